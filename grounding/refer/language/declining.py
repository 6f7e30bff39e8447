"""The reasoning of a refusal: what is there instead, and where the thing that was asked for really is."""

import re
from collections.abc import Iterable, Iterator

from grounding.refer.language.describing import Describer, looks_like, nearest
from grounding.refer.language.english import titled, with_article
from grounding.refer.language.phrasings import COLORS, ORDINALS, PLACE_NAMES, SAY, SIDES
from grounding.refer.language.weighing import Weighing
from grounding.refer.language.wording import Worded, state_key
from grounding.refer.queries.places import neighbour
from grounding.refer.queries.query import Direction, Fit, Look, Query
from grounding.refer.queries.search import Search
from grounding.refer.scene.listings import ListEntry
from grounding.refer.scene.purposes import cleaned, command_called, commands, terms
from grounding.refer.scene.scene import gap
from grounding.refer.scene.text import likeness
from grounding.refer.scene.things import Thing
from grounding.refer.scene.values import is_bare_value
from grounding.refer.scene.vocabulary import REGIONS

_MOST_NAMED = 3
_GROUPED = ("checkbox", "radio", "switch", "field", "dropdown", "slider", "tab")
_SEARCHED = ("dialog", "open menu", "drawer", "toolbar", "ribbon", "sidebar", "top bar", "bottom bar")
"""The parts of a screen in which a person looks first."""
_MOST_ICON_WORDS = 4
"""With its article and its noun."""
_EDGES = ("top bar", "bottom bar", "keyboard")
"""Beside these, "toward the top" or "in the lower right" would not sound like another place."""
_SIMILAR = 0.5
"""The least share of a function's words that makes another worth a mention."""
_MOST_GOAL_WORDS, _LONGEST_ZH_GOAL, _LONGEST_EXAMPLE = 7, 11, 24
_NOT_ECHOED = re.compile(r"\b(me|I|or|it|that)\b|[我或，的]|一下|一点|^[别不想看]")


def declining(
    words: Describer, search: Search, query: Query, like: Thing, said: Worded, weighing: Weighing | None
) -> Iterator[str]:
    """Why nothing fits. `like` is the target of the true query that was changed."""
    steps = _Declining(words, search, query, like, said)
    if weighing:
        return steps.in_entry(weighing.winner, weighing) if weighing.winner else iter(())
    if query.entry:
        entry = search.scene.entry_of(search.scene.named(query.entry))
        return steps.in_entry(entry) if entry else steps.no_entry()
    if query.beside:
        return steps.beside(*query.beside)
    if query.ordinal:
        return steps.counted(query.ordinal[1])
    return steps.in_place() if query.scope else steps.anywhere()


class _Declining:
    def __init__(self, words: Describer, search: Search, query: Query, like: Thing, said: Worded) -> None:
        self.words, self.search, self.query, self.like = words, search, query, like
        self.scene, self.say, self.goal, look = search.scene, words.say, said.goal, query.look
        self.asked = words.asked(look) or (f"{said.named}按钮" if words.zh else f"{titled(said.named)} button")
        if look.text and look.kind and like.label_is == "value":
            self.asked = self.say("showing", noun=words.noun(look.kind), text=words.quote(look.text))
        elif look.kind == "text" and look.text:
            self.asked = words.quote(look.text)
        elif look.icon:  # An icon that is not there is not "the" icon.
            self.asked = re.sub("(?<= with )the (.*)", lambda found: with_article(found[1]), self.asked)
        self.same = [thing for thing, fit in search.alike(look) if fit == Fit.YES]
        self.kin = [thing for thing in self.scene.things if thing.kind == like.kind and words.can_name(thing)]
        if self.goal:
            self.asked = self._means_to_goal()

    def anywhere(self) -> Iterator[str]:
        look, words = self.query.look, self.words
        if look.color or look.state:
            unlike = [*self._unlike(look)]
            yield from unlike
            if unlike and not look.state:
                return
        elif other := self._closest():
            key = "closest_label" if look.text else "nearest_function"
            rival, text = words.brief(other), words.quote(look.text)
            yield self.say(key, other=rival, where=words.place(other), text=text, **self._blanks(rival))
            return
        else:
            yield from self._nowhere()
            return
        key = "none_in_state" if look.state else "has_none"
        in_state = SAY(state_key(look), noun=self.asked).phrasings(words.language)[0] if look.state else ""
        yield self.say(key, asked=self.asked, in_state=in_state, where=self.say("anywhere"))

    def _nowhere(self) -> Iterator[str]:
        """Others of its kind are named only where a person would look among them, as among a form's checkboxes."""
        look, words = self.query.look, self.words
        regions = [name for name in _SEARCHED if name in self.scene.regions]
        if usual := words.usual_picture(look.purpose):
            yield from (usual, self.say("not_seen"))
        elif look.kind in _GROUPED and look.text and look.kind == self.like.kind and (things := self._some(self.kin)):
            yield self.say("seen_instead", **self._blanks(things))
        elif self.asked == words.quote(look.text):
            yield self.say("no_text", entry=self.asked)
        elif regions and words.rng.chance(0.6):
            region = self.like.candidate.region if self.like.candidate.region in regions else regions[0]
            where = words.the(REGIONS[region].said(words.language))
            yield self.say("looked_through", region=where, asked=self.asked, an_asked=with_article(self.asked))
        else:
            yield self.say("looked_everywhere", asked=self.asked, an_asked=with_article(self.asked))

    def in_entry(self, entry: ListEntry, weighing: Weighing | None = None) -> Iterator[str]:
        words, column = self.words, self.query.column
        if column:
            columns = [words.quote(thing.column) for thing in entry.things if thing.column]
            if columns and not any(thing.column == column for thing in self.scene.things):
                named = list(dict.fromkeys(columns))[: _MOST_NAMED + 1]
                yield self.say("no_column", columns=words.listed(named), column=words.quote(column))
            return
        held = [thing for thing in entry.things if thing.is_control and thing is not entry.title]
        where = words.place(held[0]) if held else self.say("at_entry", entry=words.quote(self.query.entry))
        if weighing:
            where = weighing.where()
            where += "那里" if words.zh and not weighing.criterion.table else ""
        doer = nearest(self.same, self.like) if self.like not in self.same else self.like
        doer = doer if self.goal and doer and words.can_name(doer) else None
        if doer and held and all(words.name(thing) != words.name(doer) for thing in held):
            yield self.say("entry_has_no_such", thing=words.name(doer), where=where)
            return
        if not weighing and not held and entry.title:
            title = entry.title
            yield self.say("entry_lacks", entry=words.quote(title.label), where=words.area(title), asked=self.asked)
        elif things := self._some(held):
            yield self.say("has_instead", where=where, **self._blanks(things))
        else:
            yield self.say("has_none", where=where, **self._blanks(""))
        yield from self._elsewhere(where)

    def no_entry(self) -> Iterator[str]:
        own = self.scene.entry_of(self.like)
        entries = (entry for entry in self.scene.entries.values() if own and entry.item.list == own.item.list)
        titles = [entry.title for entry in entries if entry.title]
        titles.sort(key=lambda title: -likeness(self.query.entry, title.label))
        named = self.words.listed(self.words.quote(title.label) for title in titles[:_MOST_NAMED])
        key = "no_window" if own and own.item.noun == "window" else "no_entry"
        yield self.say(key, entries=named, entry=self.words.quote(self.query.entry))

    def beside(self, side: Direction, label: str) -> Iterator[str]:
        words, anchor = self.words, self.scene.named(label)
        if anchor is None:
            yield self.say("no_text", entry=words.quote(label))
            return
        yield self.say("entry_is", entry=words.quote(anchor.label), where=words.place(anchor))
        other = neighbour(side, anchor.box, (thing for thing in self.scene.things if thing is not anchor))
        if other and other.clear and other.kind != "picture":
            yield self.say(
                "neighbour_instead",
                side=SIDES[side],
                thing=words.name(other),
                asked=self.asked,
                an_asked=with_article(self.asked),
            )
        else:
            yield self.say("no_neighbour", side=SIDES[side], asked=self.asked)
        yield from self._elsewhere(words.place(anchor))

    def counted(self, number: int) -> Iterator[str]:
        alike = self.search.alike(self.query.look)
        if not alike:
            yield from self.anywhere()
        elif len(self.same) == len(alike) and (things := self.words.several(self.asked, self.query.look.kind)):
            count = len(alike)
            yield self.say("too_few", things=things if count > 1 else self.asked, count=self.words.number(count))
        elif len(self.same) == len(alike) and not self.query.look.kind:
            times = "appears_once" if len(alike) == 1 else "appears_twice" if len(alike) == 2 else "appears"
            yield self.say(times, text=self.asked, count=len(alike))
        else:
            yield self.say("not_so_many", asked=self.asked, nth=ORDINALS[number - 1])

    def in_place(self) -> Iterator[str]:
        words, query = self.words, self.query
        place = PLACE_NAMES[query.place].said(words.language) if query.place else ""
        where = self.say("in_area", area=place) if place else words.region(query.region)
        located = self.search.locator(query, [])
        assert located
        if things := self._some(thing for thing in self.kin if located(thing) == Fit.YES):
            yield self.say("has_instead", where=where, **self._blanks(things))
        else:
            yield self.say("has_none", where=where, asked=self.asked)
        if query.region not in _EDGES:
            yield from self._elsewhere(where)

    def _means_to_goal(self) -> str:
        """What the goal would take, such as "Redo button" or "button to restart the router"."""
        words, look, goal = self.words, self.query.look, self.goal
        is_pressed = self.like.kind in ("icon", "button")
        noun = words.noun("button" if is_pressed else "option")
        command = None if look.opens else commands().get(command_called(look.purpose, self.scene.editors))
        if command:
            return self.say("named_button", name=titled(words.short_name(command.name_in(words.language))))
        # A goal is not repeated if it is long or names its entry, or if its "me" would become the one who reasons.
        goal = re.sub(r"\bmy\b", "the", goal)
        is_long = len(goal) > _LONGEST_ZH_GOAL if words.zh else len(goal.split()) > _MOST_GOAL_WORDS
        if not (self.query.scope in ("entry", "comparison") or is_long or _NOT_ECHOED.search(goal)):
            return self.say("control_to", noun=noun, goal=goal)
        absent = (one for one in self.scene.screen.report.absent if one.declared and one.declared.effect == look.effect)
        names = (*map(words.function, self.same), *(words.short_name(cleaned(one.text)) for one in absent))
        if name := next(filter(None, names), "") if look.effect and is_pressed else "":
            return self.say("named_button", name=titled(name))
        return self.say("suitable", noun=noun)

    def _blanks(self, things: str) -> dict[str, str]:
        """What is missing is named without its noun, if the things that are there have said that."""
        look, words = self.query.look, self.words
        text, missing = words.quote(look.text), self.say("no_such", asked=self.asked)
        is_group = bool(re.search(" and |[和、]", re.sub(r'".*?"|“.*?”', "", things)))
        if self.asked == text:
            missing = self.say("not_text", text=text)
        elif look.text and look == Look(look.kind, look.text) and words.noun(look.kind) in things and is_group:
            missing = self.say("none_showing" if self.like.label_is == "value" else "none_labelled", text=text)
        return {"things": things, "asked": self.asked, "missing": missing}

    def _some(self, things: Iterable[Thing]) -> str:
        """The few that lie nearest to where one would look. Those that are quickly named come first."""
        near = sorted(filter(self.words.can_name, things), key=lambda thing: gap(thing.box, self.like.box))
        plain = (
            thing
            for thing in near
            if thing.label_is in ("own", "caption") and not (thing.label and is_bare_value(thing.label))
        )
        brief = (thing for thing in plain if thing.label or len(self.words.mark(thing).split()) <= _MOST_ICON_WORDS)
        near = [thing for thing in brief if len(thing.label) <= _LONGEST_EXAMPLE] or near[:1]
        named = {self.words.mark(thing): thing for thing in near[: 4 * _MOST_NAMED]}
        return self.words.group([*named.values()][:_MOST_NAMED]) if named else ""

    def _elsewhere(self, here: str) -> Iterator[str]:
        look = self.query.look
        other = self.like if self.like in self.same else nearest(self.same, self.like)
        if other and self.words.can_name(other) and (look.text or look.icon) and self.words.place(other) != here:
            key = "text_elsewhere" if self.asked == self.words.quote(look.text) else "only_elsewhere"
            yield self.say(key, where=self.words.place(other))

    def _closest(self) -> Thing | None:
        """The control whose label or function has the most of the words that were asked for."""
        look, words = self.query.look, self.words

        def closeness(thing: Thing) -> float:
            if look.purpose:
                return len(terms(look.purpose) & terms(thing.purpose)) / len(terms(look.purpose))
            return likeness(look.text, thing.label) if looks_like(look.text, thing.label) else 0

        controls = (thing for thing in self.scene.things if thing.is_control and words.can_name(thing))
        best = max(controls, key=closeness, default=None)
        return best if best and closeness(best) >= _SIMILAR else None

    def _unlike(self, look: Look) -> Iterator[str]:
        """The thing that would fit but for its colour or state."""
        words, alike = self.words, dict(self.search.alike(Look(look.kind, look.text, look.icon)))
        fitting = [thing for thing, fit in alike.items() if fit == Fit.YES]
        other = self.like if self.like in fitting else nearest(fitting, self.like)
        if other is None:
            return
        thing, where = words.name(other), words.place(other)
        if look.state and other.state:
            state = self.say(state_key(Look(look.kind, state=other.state)))
            yield self.say("has_state", thing=thing, where=where, state=state)
        elif look.color and (color := self.scene.coloring(other).sure):
            yield self.say("wrong_color", thing=thing, where=where, color=COLORS[color], asked=COLORS[look.color])
