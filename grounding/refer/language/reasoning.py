"""The worked reasoning of a grounding sample, from what the search found. An easy one is a single sentence."""

import re
from collections.abc import Iterator

from grounding.refer.language.criteria import after_counter, is_named_for_author
from grounding.refer.language.declining import declining
from grounding.refer.language.describing import NEARBY, NEXT_TO, Describer, looks_like, nearest
from grounding.refer.language.english import titled, with_article
from grounding.refer.language.phrasings import COLORS, ORDINALS, SIDES
from grounding.refer.language.weighing import Weighing
from grounding.refer.language.wording import Worded, state_key
from grounding.refer.queries.looks import SHEET_PART
from grounding.refer.queries.places import in_line
from grounding.refer.queries.query import Direction, Fit, Look, Query
from grounding.refer.queries.search import Found, Search
from grounding.refer.scene.icons import icons
from grounding.refer.scene.purposes import command_called, terms
from grounding.refer.scene.scene import gap
from grounding.refer.scene.text import folded, likeness, mentions
from grounding.refer.scene.things import INPUTS, TOGGLES, WRITTEN, Thing
from grounding.refer.scene.vocabulary import COUNTERS, NOUNS
from synth.assets.words import Name
from synth.seeds import Rng

_STARTS = {"down": Name("top", "从上往下"), "across": Name("left", "从左往右")}
_LAST = Name("last", "最后一个")
_ASKS_WHERE = re.compile(r"(?i)^(where|which|find)\b|^找到|哪[里个]?[^”]*？$")
_OPENS = re.compile("read |keep reading |edit |continue |阅读|看|接着看|继续|修改|编辑")
_ANYWHERE = ("sidebar", "side panel", "drawer", "dialog", "open menu")
"""Regions whose name does not say how high a thing is."""
_MOST_LISTED = 5
_MOST_COUNTED = 12
"""Nobody counts further at a glance."""
_RELATED = 0.5
"""The least likeness of the names of two functions that could be mixed up."""


def explain(search: Search, query: Query, like: Thing, said: Worded, language: str, rng: Rng) -> str:
    """The steps to the answer. `like` is the target, or for a refusal the target of the query that it changes."""
    words, found = Describer(search.scene, language, rng), search.run(query)
    assert found
    weighing = Weighing(words, query.comparison) if query.comparison else None
    lacks_column = query.column and not any(thing.column == query.column for thing in search.scene.things)
    steps = [weighing.outcome()] if weighing and not (lacks_column and weighing.winner) else []
    if not found.only:
        steps += declining(words, search, query, like, said, weighing)
        if words.zh and len(steps) == 1:  # One reason and its outcome are one sentence.
            steps[0] = steps[0].removesuffix("。") + "，"
        steps.append(words.say("refuse_question" if _ASKS_WHERE.search(said.instruction) else "refuse"))
    elif weighing:
        steps.append(weighing.conclusion(query, like))
    else:
        steps += _Finding(words, query, found, like, said).steps()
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
        if query.entry and self.target.label == query.entry:
            is_opened = self.target.kind == "link" and _OPENS.match(self.said.goal)
            title = self.words.quote(query.entry)
            yield self.say("opens_it", text=title, where=self._where()) if is_opened else self._found()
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
            yield from self._among_similar() or self._by_look()

    def _where(self) -> str:
        """Before a word on a look-alike, a neighbour would leave unclear which thing "it" is."""
        return self.words.place(self.target) if self.words.look_alikes else self.words.where(self.target)

    def _found(self) -> str:
        where, icon = self._where(), self.query.look.icon
        if not self.words.can_name(self.target) and not self.target.label:
            return self.say("found_unnamed", thing=self.name, where=self.words.place(self.target))
        if icon and self.target.label:
            called = icons()[icon].names_in(self.words.language)[0]
            is_alike = likeness(called, self.target.label) > 0  # Not "the Camera button has the camera icon".
            thing = self.words.brief(self.target)
            return self.say("that_is" if is_alike else "carries", icon=called, thing=thing, where=where)
        is_echo = (self.query.region or self.query.place) and where == self.words.area(self.target)
        if is_echo and len(self.alike) == 1 and self.target.kind not in (*WRITTEN, "item"):
            return self.say("found_alone", bare=self.name.removeprefix("the "), where=where)
        if self.query.place and self.target.candidate.region in _ANYWHERE:  # It must meet the place asked for.
            where = self.say("and_area", where=self.words.area(self.target), area=self.words.ninth(self.target))
        elif is_echo and self.query.region == "dialog":
            where = self.say("and_area", where=where, area=self.words.ninth(self.target))
        return self.say("found", thing=self.name, where=where)

    def _repeated(self, is_inferred: bool = False) -> Iterator[str]:
        """That it has twins. If the instruction gave only a goal, this also says that it is the control for that."""
        count, things = len(self.twins) + 1, self.words.several(self.name, self.target.kind)
        if self.twins and not things:
            yield self.say("repeated_text", thing=self.name)
        elif self.twins and self.query.entry and (noun := self._each_entry()):
            key = "needed_each_has" if is_inferred else "each_has"
            yield self.say(key, noun=noun, bare=self.name.removeprefix("the "))
        elif self.twins and is_inferred:
            yield self.say("needed_many", thing=self.name, things=things)
        elif 1 < count <= _MOST_COUNTED and count == sum(fit >= Fit.MAYBE for fit in self.alike.values()):
            yield self.say("repeated", things=things, count=self.words.number(count))
        elif self.twins:
            yield self.say("many", things=things)

    def _each_entry(self) -> str:
        """What to call the entries of the target's sort, if every one that can be read has the like of it."""
        own = self.scene.entry_of(self.target)
        assert own
        sort, noun = own.item.sort, own.item.noun
        having = {
            thing.item
            for thing in self.scene.things
            if thing in self.alike and thing.icon == self.target.icon and thing.label == self.target.label
        }
        entries = (one for one in self.scene.entries.values() if (one.item.sort, one.item.noun) == (sort, noun))
        if not all(entry.index in having for entry in entries if entry.title):
            return ""
        if sort == "row" or noun not in NOUNS or noun in ("item", "row", "call"):
            is_row = sort == "row" or self.scene.is_line(own)
            return (Name("row", "一行") if is_row else Name("item", "一项")).said(self.words.language)
        if noun == "person":
            return Name("entry", "个人").said(self.words.language)
        return COUNTERS.get(noun, "个") + after_counter(NOUNS[noun].zh) if self.words.zh else noun

    def _by_look(self) -> Iterator[str]:
        """An icon that the instruction calls by what it means is named by its picture."""
        name, called = self.query.look.icon, self.said.named
        if name and not self.target.label and called in icons()[name].means and called not in self.name:
            yield self.say("that_is", thing=self.name, where=self._where())
        else:
            yield self._found()

    def _in_sheet(self, column: str, row: str) -> Iterator[str]:
        text = self.words.quote(self.target.label)
        if not (column and row):
            yield self.say("sheet_row" if row else "sheet_column", text=text, where=self.words.area(self.target))
            return
        yield self.say("sheet_cell", column=column, row=row, where=self.words.ninth(self.target))
        if self.target.label:
            yield self.say("cell_shows", text=text)

    def _among_similar(self) -> list[str]:
        """The target beside a thing with the same words or nearly, if there is one."""
        words, target, text = self.words, self.target, folded(self.query.look.text)
        others = [thing for thing in self.scene.things if text and thing.label and words.can_name(thing)]
        same = (thing for thing in others if folded(thing.label) == text and thing.kind != target.kind)
        if other := nearest(same, target):
            if other.kind == "item" or target.kind == "item":
                return []
            kind = self.say("plain_text") if other.kind in ("text", "cell") else words.kind(other)
            kind = self.say("menu_item") if (other.kind, other.candidate.region) == ("option", "open menu") else kind
            warning = self.say("other_kind", where=words.seen_from(target, other), kind=kind)
            return [self._found(), warning]
        others = [thing for thing in others if folded(thing.label) != text and thing.is_control == target.is_control]
        other = nearest((thing for thing in others if looks_like(text, thing.label)), target)
        if other is None:
            return []
        there, rival = words.seen_from(target, other), words.brief(other)
        if words.rng.chance(0.5) and "的" not in self.name:
            return [self.say("not_similar", thing=self.name, where=self._where(), other=rival, there=there)]
        return [self._found(), self.say("rival", other=rival, where=there)]

    def _by_function(self) -> Iterator[str]:
        words, target = self.words, self.target
        warning = [*self._similar_function()]
        if meaning := self._meaning():
            yield meaning
        elif self._takes_inference() and (target.label or target.icon or target.kind in INPUTS | TOGGLES):
            key = "serves_showing" if target.label_is == "value" else "serves"
            yield self.say(key, thing=words.target(target), where=self._where())
        elif (
            self.said.goal
            and target.kind == "icon"
            and not target.icon
            and (usual := words.usual_picture(target.purpose))
        ):
            yield from (usual, self.say("it_is", where=self._where()))
        elif words.can_name(target):
            yield self._found()
        else:
            yield self.say("one_lies", where=self._where())
        yield from warning

    def _meaning(self) -> str:
        """That a picture stands for a function, if both are known and the one does not just repeat the other."""
        words, target = self.words, self.target
        name = words.function(target)
        if target.kind != "icon" or not target.icon or not name:
            return ""
        if drawn := icons()[target.icon].drawn:
            return self.say("drawing_stands_for", drawn=drawn, where=self._where(), name=titled(name))
        if terms(name) & terms(folded(self.name)) or name in self.name:
            return ""
        return self.say("stands_for", thing=self.name, where=self._where(), name=titled(name))

    def _takes_inference(self) -> bool:
        """Whether the goal lacks the target's label and its icon's name, as "share this" does not."""
        name = self.name.removeprefix("the ").removesuffix(self.words.noun("icon")).strip()
        is_said = self.said.gives_label or mentions(folded(self.said.goal), folded(name))
        return bool(self.said.goal) and not is_said

    def _similar_function(self) -> Iterator[str]:
        words, target = self.words, self.target
        own = words.function(target)
        named = {
            thing: name
            for thing in self.scene.things
            if thing.kind == target.kind and words.can_name(thing) and words.name(thing) != self.name
            if (name := words.function(thing)) and name != own and name not in self.said.goal
        }
        related = (thing for thing in named if len(terms(own)) > 1 and likeness(own, named[thing]) >= _RELATED)
        if (other := nearest(related, target)) and gap(other.box, target.box) <= NEARBY:
            rival = (
                words.name(other)
                if not other.icon or other.label
                else self.say("button_for", name=titled(named[other]))
            )
            yield self.say("other_function", other=rival, where=words.seen_from(target, other))
            return
        usual = (thing for thing in named if thing.icon and command_called(named[thing], self.scene.editors))
        other = nearest((thing for thing in usual if thing.kind == "icon"), target)
        if not other or not target.icon or icons()[other.icon].families[0] != icons()[target.icon].families[0]:
            return
        if gap(other.box, target.box) <= NEXT_TO:
            rival = self.say("button_for", name=titled(named[other]))
            yield self.say("other_function", other=rival, where=words.seen_from(target, other))

    def _by_color(self) -> Iterator[str]:
        words, target, color = self.words, self.target, self.query.look.color
        if not words.can_name(target):
            asked = words.asked(self.query.look)
            one = f"一个{asked}" if words.zh else with_article(asked)
            yield self.say("found_unnamed", thing=one, where=words.place(target))
            return
        kin = (thing for thing in self.scene.things if words.can_name(thing) and words.name(thing) == self.name)
        filled = (thing for thing in kin if thing.candidate.painted == target.candidate.painted)
        other = nearest((thing for thing in filled if self.scene.coloring(thing).sure not in ("", color)), target)
        there, look = words.seen_from(target, other) if other else "", self.query.look
        if look.icon and not target.label:
            look = Look("icon", icon=look.icon, color=color)
        if not look.text and (not look.icon or look.kind != "icon"):
            yield self.say("has_color", thing=self.name, where=self._where(), color=COLORS[color])
        else:
            yield self.say("found", thing=words.the(words.asked(look)), where=self._where())
        if other:
            yield self.say("other_color", where=there, color=COLORS[self.scene.coloring(other).sure])

    def _by_state(self) -> Iterator[str]:
        state = self.say(state_key(self.query.look))
        if self.words.can_name(self.target):
            yield self.say("state_at", thing=self.name, where=self._where(), state=state)
        else:
            yield self.say("one_has_state", thing=self.name, where=self.words.place(self.target), state=state)

    def _by_entry(self) -> Iterator[str]:
        words, title, own = self.words, self.scene.named(self.query.entry), self.scene.entry_of(self.target)
        assert title and own
        entry = words.quote(title.label)
        if self.query.column and self.target.label:
            yield self.say("entry_is", entry=entry, where=words.area(title))
            yield self.say("under_column", column=words.quote(self.query.column), text=words.quote(self.target.label))
            return
        is_inferred = self._takes_inference()
        opening = [*self._repeated(is_inferred)]
        if not opening and is_inferred and words.can_name(self.target):
            opening = [self.say("needed", thing=self.name)]
        yield from opening
        thing = self.say("that_one") if opening else words.target(self.target)
        key = "in_window" if own.item.noun == "window" else "of_row" if own.item.sort == "row" else "of_entry"
        whose = self.say("of_line" if key == "of_entry" and self.scene.is_line(own) else key, entry=entry)
        if words.zh and key == "of_entry" and is_named_for_author(own):
            whose = self.say("by_author", entry=entry, noun=NOUNS[own.item.noun])
        other = self.scene.entry_of(nearest(self.twins, self.target))
        if other and other.title and looks_like(title.label, other.title.label):
            rival, there = words.quote(other.title.label), words.seen_from(title, other.title)
            yield self.say("not_rival", thing=thing, whose=whose, rival=rival, there=there)
        elif opening:
            name = self.name if self.target.label else self.name.rpartition("的")[2]  # Not 那一行的开着的小锁.
            yield self.say("entry_has_one", whose=whose, thing=name, where=words.area(self.target))
        elif title.box.overlaps(self.target.box) or key == "in_window":
            yield self.say("entry_has_it", thing=thing, whose=whose, where=words.area(self.target))
        else:
            bare, there = thing.removeprefix("the "), words.seen_from(title, self.target)
            yield self.say("entry_has", entry=entry, where=words.area(title), bare=bare, there=there)

    def _by_neighbour(self, side: Direction, label: str) -> Iterator[str]:
        words, anchor = self.words, self.scene.named(label)
        assert anchor
        entry = self.scene.entry_of(anchor)
        is_doubled = side in ("above", "below") and entry and entry.item.sort != "row"  # Two unders would be muddled.
        where = words.area(anchor) if is_doubled or (entry and entry.title is self.target) else words.place(anchor)
        yield self.say("entry_is", entry=words.quote(anchor.label), where=where)
        if self.query.look.icon and self.twins:
            yield self.say("the_one_beside", side=SIDES[side], things=words.several(self.name, self.target.kind))
        else:
            key = "neighbour" if words.can_name(self.target) else "some_neighbour"
            yield self.say(key, side=SIDES[side], thing=self.name)

    def _by_count(self, axis: str, number: int) -> Iterator[str]:
        words, start = self.words, _STARTS[axis]
        line = in_line([thing for thing, fit in self.alike.items() if fit >= Fit.MAYBE], axis) or [self.target]
        counted, nth = line[: line.index(self.target) + 1], ORDINALS[number - 1] if number > 0 else _LAST
        names = [words.brief(thing) for thing in counted if words.can_name(thing) and thing.label_is != "value"]
        is_named = words.can_name(self.target) and not self.twins and not self.query.look.text
        if number < 0 and is_named:
            yield self.say(f"end_{axis}", thing=self.name, where=words.place(self.target))
        elif 1 < len(set(names)) == len(counted) <= _MOST_LISTED and is_named:
            key, kind = "in_order" if len(names) > 2 else "second_is", words.noun(self.target.kind)
            before = words.listed(names[:-1])
            yield self.say(key, start=start, kind=kind, first=before, things=before, nth=nth, thing=names[-1])
        elif len(counted) == 1 and words.can_name(self.target) and not self.twins:
            yield self.say(f"first_{axis}", thing=self.name, where=words.place(self.target))
        else:
            repeated = [*self._repeated()] if self.query.look.text or self.query.look.icon else []
            yield from repeated
            asked = words.asked(self.query.look)
            if repeated or self.target.kind in WRITTEN:
                asked = "" if words.zh else "one"
            key = {-1: f"last_{axis}", 1: "top_lies" if axis == "down" else "leftmost_lies"}.get(number, "nth_lies")
            yield self.say(key, start=start, nth=nth, asked=asked, where=words.where(self.target))

    def _by_place(self) -> Iterator[str]:
        yield from self._repeated()
        yield self.say("one_lies", where=self.words.where(self.target))
