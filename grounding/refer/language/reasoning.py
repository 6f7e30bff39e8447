"""The worked reasoning of a grounding sample, from what the search found. An easy one is a single sentence."""

from collections.abc import Iterator

from grounding.refer.language.declining import declining
from grounding.refer.language.describing import NEXT_TO, Describer, nearest, plural, with_article
from grounding.refer.language.phrasings import COLORS, ORDINALS, SIDES
from grounding.refer.language.weighing import Weighing
from grounding.refer.language.wording import Worded, state_key
from grounding.refer.queries.looks import SHEET_PART
from grounding.refer.queries.places import OPPOSITE, in_line, neighbour
from grounding.refer.queries.query import Direction, Fit, Look, Query
from grounding.refer.queries.search import Found, Search
from grounding.refer.scene.icons import icons
from grounding.refer.scene.purposes import command_called, commands, interface_words, terms, word_count
from grounding.refer.scene.scene import gap
from grounding.refer.scene.text import folded, likeness, mentions
from grounding.refer.scene.things import TOGGLES, WRITTEN, Thing
from synth.assets.words import Name
from synth.seeds import Rng

_STARTS = {"down": Name("top", "从上往下"), "across": Name("left", "从左往右")}
_LAST = Name("last", "最后一个")
_DRAWN_ALIKE = """undo redo cut copy paste save search settings help home delete close refresh filter attach emoji link
symbol bold italic underline align_left align_center align_right pan""".split()
_MOST_LISTED = 8
_MOST_COUNTED = 12
"""Nobody counts further at a glance."""
_SIMILAR = 0.5
"""The least likeness of two labels that could be mixed up."""


def explain(search: Search, query: Query, like: Thing, said: Worded, language: str, rng: Rng) -> str:
    """The steps to the answer. `like` is the target, or for a refusal the target of the query that it changes."""
    words, found = Describer(search.scene, language, rng), search.run(query)
    assert found
    steps = [Weighing(words, query.comparison).outcome()] if query.comparison else []
    if found.only:
        steps += _Finding(words, query, found, like, said).steps()
    else:
        steps += [*declining(words, search, query, like, said), words.say("refuse")]
    return words.text(steps)


class _Finding:
    """The way to a target, past the things that could be taken for it."""

    def __init__(self, words: Describer, query: Query, found: Found, target: Thing, said: Worded) -> None:
        self.words, self.query, self.target, self.said = words, query, target, said
        self.scene, self.say, self.name = words.scene, words.say, words.name(target)
        self.alike = dict(found.alike)
        same = (thing for thing, fit in found.alike if fit == Fit.YES and thing is not target)
        self.twins = [thing for thing in same if words.can_name(thing) and words.name(thing) == self.name]

    def steps(self) -> Iterator[str]:
        query = self.query
        if query.comparison:
            yield self._compared(Weighing(self.words, query.comparison).where())
        elif query.entry:
            yield from self._by_entry()
        elif query.beside:
            yield from self._by_neighbour(*query.beside)
        elif query.ordinal:
            yield from self._by_count(*query.ordinal)
        elif query.scope and self.twins:
            yield from self._by_place()
        elif query.look.effect and (part := SHEET_PART.fullmatch(query.look.effect)):
            yield from self._in_sheet(*part.groups())
        elif query.look.effect or query.look.purpose:
            yield from self._by_function()
        elif query.look.color:
            yield from self._by_color()
        elif query.look.state:
            yield from self._by_state()
        else:
            yield from self._by_look()
            yield from self._similar_label()

    def _found(self) -> str:
        where, icon = self.words.where(self.target), self.query.look.icon
        if icon and self.target.label:
            return self.say(
                "carries", icon=icons()[icon].names_in(self.words.language)[0], thing=self.name, where=where
            )
        return self.say("found", thing=self.name, where=where)

    def _repeated(self) -> Iterator[str]:
        count = len(self.twins) + 1
        if 1 < count <= _MOST_COUNTED and count == sum(fit >= Fit.MAYBE for fit in self.alike.values()):
            yield self.say("repeated", thing=self.name, times=self.words.times(count))
        elif self.twins:
            yield self.say("many", thing=self.name, asked=self.name.removeprefix("the "))

    def _by_look(self) -> Iterator[str]:
        """An icon that the instruction calls by what it means is first turned into a picture."""
        name, called = self.query.look.icon, self.said.named
        icon = icons()[name] if name and not self.target.label else None
        if icon and (icon.drawn or called in icon.means[:1]) and called not in (drawn := self._drawn(name)):
            yield self.say("usually", name=called, drawn=drawn)
            yield self.say("there_is_one", where=self.words.where(self.target))
        else:
            yield self._found()

    def _in_sheet(self, column: str, row: str) -> Iterator[str]:
        text = self.words.quote(self.target.label)
        if not (column and row):
            yield self.say("sheet_row" if row else "sheet_column", text=text, where=self.words.area(self.target))
            return
        yield self.say("sheet_cell", column=column, row=row)
        if self.target.label:
            yield self.say("cell_shows", text=text)

    def _drawn(self, name: str) -> str:
        icon, language = icons()[name], self.words.language
        if icon.drawn:
            return icon.drawn.said(language)
        return f"{icon.zh[0]}图标" if self.words.zh else with_article(f"{icon.en[0]} icon")

    def _similar_label(self) -> Iterator[str]:
        words, target, text = self.words, self.target, folded(self.query.look.text)
        others = [thing for thing in self.scene.things if text and thing.label and words.can_name(thing)]
        same = (thing for thing in others if folded(thing.label) == text and thing.kind != target.kind)
        if other := nearest(same, target):
            kind = words.kind(other) if other.kind != "item" else ""
            if kind:
                yield self.say("other_kind", where=words.seen_from(target, other), kind=kind)
            return
        others = [thing for thing in others if folded(thing.label) != text and thing.is_control == target.is_control]
        longer = (thing for thing in others if len(text) > 1 and mentions(folded(thing.label), text))
        similar = (thing for thing in others if thing.kind == target.kind and likeness(text, thing.label) >= _SIMILAR)
        for key, things in (("longer_label", longer), ("similar", similar)):
            if other := nearest(things, target):
                yield self.say(key, other=words.brief(other), where=words.seen_from(target, other))
                return

    def _by_function(self) -> Iterator[str]:
        words, target = self.words, self.target
        if meaning := self._meaning(words.place(target)):
            yield meaning
        elif self._takes_inference() and (target.label or target.icon):
            thing = self.name if target.label else words.picture(target)
            yield self.say("serves", goal=self.said.goal.replace("我的", ""), thing=thing)
            yield self.say("it_is", where=words.where(target))
        elif usual := self._usual_picture():
            yield from (usual, self.say("it_is", where=words.where(target)))
        elif words.can_name(target):
            yield self._found()
        else:
            yield self.say("one_lies", where=words.where(target))
        yield from self._similar_function()

    def _meaning(self, where: str) -> str:
        """That a picture stands for a function, if both are known and the one does not just repeat the other."""
        words, target = self.words, self.target
        name = words.function(target)
        if target.kind != "icon" or not target.icon or not name or name in words.picture(target):
            return ""
        return self.say("stands_for", thing=words.picture(target), where=where, name=name)

    def _takes_inference(self) -> bool:
        """Whether the goal lacks the target's label and its icon's name, as "share this" does not."""
        name = self.name.removeprefix("the ").removesuffix(self.words.noun("icon")).strip()
        is_said = self.said.gives_label or mentions(folded(self.said.goal), folded(name))
        return bool(self.said.goal) and not is_said

    def _usual_picture(self) -> str:
        """The app's drawing is not known, so this is said only of a command that all apps draw alike."""
        key = command_called(self.target.purpose, self.scene.editors)
        if self.target.kind != "icon" or self.target.icon or key not in _DRAWN_ALIKE:
            return ""
        name, drawn = self.words.function(self.target), self._drawn(commands()[key].icons[0])
        return "" if not name or name in drawn else self.say("usually", name=name, drawn=drawn)

    def _similar_function(self) -> Iterator[str]:
        words, target = self.words, self.target
        own = words.function(target)
        named = {
            thing: name
            for thing in self.scene.things
            if thing.kind == target.kind and words.can_name(thing) and words.name(thing) != self.name
            if (name := words.function(thing)) and name != own and name not in self.said.goal
        }
        related = (thing for thing in named if len(terms(own) & terms(named[thing])) * 2 >= len(terms(own)) > 1)
        if other := nearest(related, target):
            yield self.say("similar", other=words.name(other), where=words.seen_from(target, other))
            return
        usual = (thing for thing in named if thing.icon and command_called(named[thing], self.scene.editors))
        other = nearest((thing for thing in usual if thing.kind == "icon"), target)
        if other and gap(other.box, target.box) <= NEXT_TO and named[other] not in words.picture(other):
            yield self.say("does_else", other=words.picture(other), name=named[other])

    def _by_color(self) -> Iterator[str]:
        words, target, color = self.words, self.target, self.query.look.color
        yield self.say("has_color", thing=self.name, where=words.place(target), color=COLORS[color])
        kin = (thing for thing in self.scene.things if thing.kind == target.kind and words.can_name(thing))
        filled = (thing for thing in kin if thing.candidate.painted == target.candidate.painted)
        if other := nearest((thing for thing in filled if self.scene.coloring(thing).sure not in ("", color)), target):
            where, its = words.seen_from(target, other), COLORS[self.scene.coloring(other).sure]
            yield self.say("other_color", other=words.name(other), where=where, color=its)

    def _by_state(self) -> Iterator[str]:
        words, target = self.words, self.target
        state = self.say(state_key(self.query.look))
        yield self.say("has_state", thing=self.name, where=words.place(target), state=state)
        kin = (thing for thing in self.scene.things if thing.kind == target.kind and thing not in self.alike)
        if other := nearest(filter(words.can_name, kin), target):
            its = state_key(Look(other.kind, state=other.state)) if other.kind in TOGGLES else "inactive"
            yield self.say("other_state", other=words.name(other), state=self.say(its))

    def _by_entry(self) -> Iterator[str]:
        words, title, own = self.words, self.scene.named(self.query.entry), self.scene.entry_of(self.target)
        assert title and own
        entry = {"entry": words.quote(title.label), "where": words.area(title)}
        if self.query.column and self.target.label:
            yield self.say("entry_is", **entry)
            yield self.say("under_column", column=words.quote(self.query.column), text=words.quote(self.target.label))
            return
        yield from [*self._entry_function()] or self._repeated()
        keys = ("only_in_row", "row_has") if own.item.sort == "row" else ("entry_has", "entry_has_one")
        key = keys[1] if self.twins else keys[0]
        other = self.scene.entry_of(nearest(self.twins, self.target))
        rival = other.title.label if other and other.title and other is not own else ""
        not_that = self.say("not_that_of", entry=words.quote(rival)) if rival else ""
        thing = self._target_name()
        blanks = {"thing": thing, "bare": thing.removeprefix("the "), "other": not_that}
        yield self.say("window_is" if own.item.noun == "window" else key, **entry, **blanks)

    def _entry_function(self) -> Iterator[str]:
        words, target = self.words, self.target
        if not self._takes_inference() or not words.can_name(target):
            return
        name, but = words.function(target), self.say("but_many") if self.twins else ""
        is_one_word = name in interface_words().verbs or (words.zh and word_count(name) == 1)
        is_short = is_one_word or bool(command_called(name, self.scene.editors))
        if target.icon and not target.label and is_short and name not in words.picture(target):
            yield self.say("means", thing=words.picture(target), name=name, but=but)
        else:
            yield self.say("does_that", thing=self.name, but=but)

    def _compared(self, where: str) -> str:
        words, target, query, entry = self.words, self.target, self.query, self.scene.entry_of(self.target)
        assert query.comparison and entry
        if target.label and (query.column == query.comparison.field or target is entry.title):
            return self.say("so_click", thing=self.name if query.look.kind else words.quote(target.label))
        if query.column and target.label:
            return self.say("so_column", where=where, column=words.quote(query.column), text=words.quote(target.label))
        if target.label_is == "caption":
            return self.say("so_click", thing=self._target_name())
        return self.say("so_click_in", thing=self._target_name(), where=where)

    def _target_name(self) -> str:
        kind = self.words.noun("button" if self.target.kind == "item" else self.target.kind)
        return self.name if self.words.can_name(self.target) else kind if self.words.zh else f"the {kind}"

    def _by_neighbour(self, side: Direction, label: str) -> Iterator[str]:
        words, anchor = self.words, self.scene.named(label)
        assert anchor
        repeated = [*self._repeated()] if self.query.look.icon else []
        entry = self.scene.entry_of(anchor)
        where = words.area(anchor) if entry and entry.title is self.target else words.place(anchor)
        yield from (*repeated, self.say("entry_is", entry=words.quote(anchor.label), where=where))
        yield self.say("the_one_beside" if repeated else "neighbour", side=SIDES[side], thing=self.name)
        other = neighbour(OPPOSITE[side], anchor.box, (thing for thing in self.scene.things if thing is not anchor))
        if other and self.alike.get(other) == Fit.YES and words.can_name(other) and words.name(other) != self.name:
            yield self.say("other_side", other=words.name(other))

    def _by_count(self, axis: str, number: int) -> Iterator[str]:
        words, start = self.words, _STARTS[axis]
        line = in_line([thing for thing, fit in self.alike.items() if fit >= Fit.MAYBE], axis) or [self.target]
        counted, nth = line[: line.index(self.target) + 1], ORDINALS[number - 1] if number > 0 else _LAST
        names = [words.brief(thing) for thing in counted if words.can_name(thing)]
        if 1 < len(set(names)) == len(counted) <= _MOST_LISTED:
            kind = words.noun(self.target.kind)
            yield self.say("in_order", start=start, kinds=Name(plural(kind), kind), things=words.listed(names))
            yield self.say("nth_is", nth=nth, thing=names[-1])
        elif len(counted) == 1 and words.can_name(self.target) and not self.twins:
            yield self.say("first_is", start=start, thing=self.name, where=words.place(self.target))
        else:
            if self.query.look.text or self.query.look.icon:
                yield from self._repeated()
            kind = words.asked(self.query.look) if self.target.kind not in WRITTEN else ""
            yield self.say("nth_lies", start=start, nth=nth, asked=kind, where=words.where(self.target))

    def _by_place(self) -> Iterator[str]:
        words, other = self.words, nearest(self.twins, self.target)
        yield from self._repeated()
        yield self.say("one_lies", where=words.where(self.target))
        if other and words.area(other) != words.area(self.target):
            yield self.say("another_lies", where=words.area(other))
