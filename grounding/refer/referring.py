"""Choosing a screen's instructions: which types, which targets, and which are refusals."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain, islice
from typing import NamedTuple

from grounding.refer.balance import RefusalBalance, asking_share, is_refusable, refusal_weight
from grounding.refer.difficulty import count_distractors, difficulty_of
from grounding.refer.language.reasoning import explain
from grounding.refer.language.wording import Wording
from grounding.refer.queries.looks import effect_of
from grounding.refer.queries.proposing import FORMS, PARTS_TWINS, Form
from grounding.refer.queries.query import Query
from grounding.refer.queries.refusing import absent_functions, near_miss
from grounding.refer.queries.search import Search
from grounding.refer.scene.lookalikes import find_lookalikes
from grounding.refer.scene.scene import Scene
from grounding.refer.scene.site import boilerplate_share
from grounding.refer.scene.text import folded
from grounding.refer.scene.things import Thing
from synth.core.options import LANGUAGES
from synth.seeds import Rng

_TRIES = 12
"""Of a slot, before the screen counts as having no more."""
_TRIES_OF_A_FORM = 4
_MOST_SEARCHES = 30
"""In one form, before that form counts as used up."""
_BARS = ("top bar", "browser bar", "bottom bar", "menu bar", "taskbar", "dock")
_UBIQUITOUS = {"x", "search", "chevron-down", "globe", "cancel", "取消", "home", "首页"}
_UBIQUITOUS |= {"search_box", "account_menu", "more_menu", "resize_window", "minimize", "undo", "help", "notifications"}
"""Icons, labels and effects."""
_UBIQUITOUS_SHARE = 0.45
_CORNER, _CORNER_SHARE = (0, 0), 0.11
_CORNER_LAST_SHARE = 0.55
"""Of pages with one screen, those on which the corner is tried last. They have no later screens to even it out."""
_TYPED_SHARE = 0.3
_CONTENT_LAST_SHARE = 0.9
_COMPARISON_WEIGHT = 1.5
"""Few screens have values to compare, so those that do make up in part for the rest."""
_LOOKALIKE_WEIGHT = 40
"""How much more often a thing with a look-alike is tried, which gives one to about half of the targets."""


class Quota(NamedTuple):
    """How many instructions a screen should give, and of what sorts."""

    per_screen: int
    refusals: float
    types: Mapping[str, int]
    difficulties: tuple[str, ...]
    languages: tuple[str, ...]
    levels: Mapping[str, Mapping[str, int]] = {}
    """Weights by type and difficulty. A query of a lighter one is passed over in proportion."""


class Reference(NamedTuple):
    """One finished instruction, with its target or none."""

    query: Query
    target: Thing | None
    changed: str
    """For a refusal, the attribute that was changed in a true query."""
    difficulty: str
    language: str
    wordings: dict[str, str]
    pattern: str
    reasoning: str
    distractors: int
    type: str
    """The record's `type`."""


class ProvedQuery(NamedTuple):
    """A query that is proved to mean its target."""

    form: Form
    query: Query
    target: Thing


class Referrer:
    """Draws the instructions of one screen."""

    def __init__(
        self,
        scene: Scene,
        wanted: Quota,
        touch: bool,
        rng: Rng,
        asked: set[str] | None = None,
        balance: RefusalBalance | None = None,
        spread: Counter[tuple[int, int]] | None = None,
    ) -> None:
        """A visit's screens share `asked`, `balance` and `spread`, and each adds to them.

        `asked` has the keys of the controls that were targets before, which come last. `spread` counts the targets in
        each cell of a 4x4 grid.
        """
        self.search, self.wanted, self.touch, self.rng = Search(scene), wanted, touch, rng
        self.asked = set() if asked is None else asked
        is_real = bool(scene.site.sightings) and 0 < wanted.refusals < 1
        self.balance = (balance or RefusalBalance()) if is_real else None
        """On a real page, it decides which instructions are refusals. Elsewhere, they have their own slots."""
        self.rejections = Counter[str]()
        self._drops_unproved = any(thing.pictured for thing in scene.things)
        """If so, a refusal that cannot be proved is not made up for, since the few words that can be would take all."""
        self._used: set[Thing | Query] = set()
        self._forms = {name: dict(FORMS[name]) for name in wanted.types}
        self._spread = Counter[tuple[int, int]]() if spread is None else spread
        corner_last = not scene.site.sightings and rng.fork("corner").chance(_CORNER_LAST_SHARE)
        self._cells: set[tuple[int, int]] = {_CORNER} if corner_last else set()
        self._spare: list[ProvedQuery] = []
        things = [
            thing
            for thing in scene.things
            if thing.aimable and rng.chance(_share(thing) * boilerplate_share(scene, thing))
        ]
        # What can never be refused would tell by its words, so it is not asked for again on every screen.
        things = [thing for thing in things if thing.candidate.key not in self.asked or is_refusable(scene, thing)]
        self._has_named_icons = any(thing.kind == "icon" and thing.purpose for thing in things)
        crowd = Counter(map(self._cell, things))
        # Pages crowd their controls into a few places.
        weights = {thing: _appeal(thing) / crowd[self._cell(thing)] ** 0.7 for thing in things}
        weights = {thing: weight / (1 + self._spread[self._cell(thing)]) for thing, weight in weights.items()}
        self._repeats = {thing for thing in things if thing.candidate.key and thing.candidate.key in self.asked}
        self._last = set(self._repeats)
        if any(thing.candidate.key for thing in things):  # A real page's content would outnumber its controls.
            self._last |= {thing for thing in things if _is_content(thing) and rng.chance(_CONTENT_LAST_SHARE)}
        twins, similar = find_lookalikes(scene.things)
        self._streams = {
            form: self._proved(form, weights, twins if form in PARTS_TWINS else similar)
            for forms in self._forms.values()
            for form in forms
        }

    def references(self) -> list[Reference]:
        """As many as are wanted, or as the screen holds. Refusals keep their share of a screen that runs short."""
        made = self._absent_functions(self.balance) if self.balance and "functional" in self.wanted.types else []
        start, share = self.rng.random(), 0 if self.balance else self.wanted.refusals
        owed = 0
        for slot in range(self.wanted.per_screen - len(made)):
            owed += int(start + (slot + 1) * share) - int(start + slot * share)
            reference = self._refusal() if owed else None
            if owed and (reference or self._drops_unproved):
                owed -= 1
            if reference is None and self.wanted.refusals < 1:
                reference = self._positive()
            if reference is None:
                break
            made.append(reference)
        return made

    def _absent_functions(self, balance: RefusalBalance) -> list[Reference]:
        scene, made = self.search.scene, list[Reference]()
        pressed = [thing for thing in scene.things if thing.aimable and thing.kind in ("icon", "button")]
        due = balance.spare_functions(self.wanted.refusals * self.wanted.per_screen, self.rng)
        if not (due and pressed):
            return made
        for query in absent_functions(self.search, self.rng):
            like = self.rng.choice([thing for thing in pressed if thing.kind == "icon" and thing.is_control] or pressed)
            if balance.admit(query) and (reference := self._worded(query, like, "purpose")):
                made.append(reference)
                if len(made) == due:
                    break
        return made

    def _positive(self) -> Reference | None:
        for attempt in range(_TRIES):
            # A query that had no near miss still serves as a positive, once the rest are used up.
            drawn = self._draw() or (self._spare.pop() if self._spare else None)
            if drawn is None:
                return None
            _, query, target = drawn
            if target in self._used:
                continue
            # A toolbar's icons all lie in one part, and each should get its turn.
            is_taken = self._cell(target) in self._cells or self._is_overfull(target)
            crowded = is_taken and (not query.look.purpose or target in self._last)
            if crowded and attempt < _TRIES // 3 and self._forms:
                self._spare.append(drawn)  # A part of the screen gets a second target only after others were tried.
            elif reference := self._balanced(drawn, self.balance) if self.balance else self._asked(drawn):
                return reference
        return None

    def _asked(self, drawn: ProvedQuery) -> Reference | None:
        _, query, target = drawn
        if reference := self._worded(query, target, ""):
            self._used |= {query, target}
            self._cells.add(self._cell(target))
            self._spread[self._cell(target)] += 1
            if target.candidate.key:
                self.asked.add(target.candidate.key)
        return reference

    def _balanced(self, drawn: ProvedQuery, balance: RefusalBalance) -> Reference | None:
        """A refusal if one of its sort is due and can be proved, and else the query itself."""
        share = self.wanted.refusals
        refusal = self._refused(drawn) if balance.is_due(drawn.query, share, self.rng) else None
        if refusal:
            self._spare.append(drawn)
        if reference := refusal or self._asked(drawn):
            balance.count(drawn.query, share, bool(refusal))
        return reference

    def _refusal(self) -> Reference | None:
        """A form is drawn as for a positive and gets several tries, or those that are easy to refuse would take all."""
        unscoped_only = False
        for _ in range(_TRIES):
            first = self._draw()
            if first is None:
                return None
            passes = self.wanted.refusals < 1 and not self.rng.chance(refusal_weight(first.query))
            if passes or (unscoped_only and first.query.scope):
                self._spare.append(first)
                continue
            more = islice(self._streams[first.form], _TRIES_OF_A_FORM - 1)
            for drawn in chain([first], (ProvedQuery(first.form, *proved) for proved in more)):
                if _relation(drawn.query) == _relation(first.query) and (reference := self._refused(drawn)):
                    return reference
                self._spare.append(drawn)
            # A query that says where to look is the easier to refuse, and must not take the others' share too.
            if self.wanted.refusals < 1 and not first.query.scope:
                if self._drops_unproved:
                    return None
                unscoped_only = True
        return None

    def _refused(self, drawn: ProvedQuery) -> Reference | None:
        if drawn.target in self._used:
            return None
        miss = near_miss(self.search, drawn.query, drawn.target, self.rng)
        if miss is None or miss[0] in self._used or (self.balance and not self.balance.admit(miss[0])):
            self.rejections["no_near_miss"] += 1
            return None
        query, changed = miss
        if reference := self._worded(query, drawn.target, changed):
            self._used.add(query)
        return reference

    def _draw(self) -> ProvedQuery | None:
        """A proved query. Its type and form go by their weights, among those that the screen still has."""
        while self._forms:
            name = self.rng.weighted({name: self._weight(name) for name in self._forms})
            forms = self._forms[name]
            while forms:
                form = self.rng.weighted(forms)
                if proved := next(self._streams[form], None):
                    return ProvedQuery(form, *proved)
                del forms[form]
            del self._forms[name]
        return None

    def _weight(self, name: str) -> float:
        """Icons whose looks cannot be described are asked for by purpose, so `functional` then takes their share."""
        types = self.wanted.types
        if name == "functional" and self._has_named_icons and "visual" not in self._forms:
            return types[name] + types.get("visual", 0)
        return types[name] * _COMPARISON_WEIGHT if name == "reasoning" else types[name]

    def _proved(self, form: Form, weights: dict[Thing, float], alike: set[Thing]) -> Iterator[tuple[Query, Thing]]:
        rng, misses = self.rng.fork(form.__name__), 0
        weights = {thing: weight * _LOOKALIKE_WEIGHT if thing in alike else weight for thing, weight in weights.items()}
        for thing in sorted(weights, key=lambda thing: (thing in self._last, rng.expovariate(weights[thing]))):
            if thing in self._used or (thing in self._repeats and self._is_overfull(thing)):
                continue
            for query in form(self.search, thing, rng):
                if self.wanted.refusals and not rng.chance(asking_share(query)):
                    continue
                if self.search.target(query) is thing:
                    yield query, thing
                    break
                self.rejections["ambiguous"] += 1
                if (misses := misses + 1) > _MOST_SEARCHES:
                    return

    def _worded(self, query: Query, like: Thing, changed: str) -> Reference | None:
        scene, rng = self.search.scene, self.rng
        found = self.search.run(query)
        assert found
        worded = {language: Wording(scene, like, language, rng).word(query, self.touch) for language in LANGUAGES}
        languages = [language for language in self.wanted.languages if worded[language]]
        languages = [name for name in languages if (words := worded[name]) and not words.is_mixed] or languages
        if not languages:
            self.rejections["no_wording"] += 1
            return None
        language = rng.choice(languages)
        said = worded[language]
        assert said
        # A goal that has the target's own label in it takes no inference, and is not called functional.
        is_given = said.gives_label and query.type == "functional" and not changed
        name = ("spatial" if query.entry else "element") if is_given else query.type
        distractors = count_distractors(found, like)
        difficulty = difficulty_of(query, like, distractors, bool(changed), is_given)
        weights = self.wanted.levels.get(name, {})
        unwanted = difficulty in weights and not rng.chance(weights[difficulty] / max(weights.values()))
        if unwanted or difficulty not in self.wanted.difficulties or name not in self.wanted.types:
            self.rejections["other_difficulty" if name in self.wanted.types else "no_wording"] += 1
            return None
        return Reference(
            query=query,
            target=None if changed else like,
            changed=changed,
            difficulty=difficulty,
            language=language,
            wordings={other: words.instruction for other, words in worded.items() if words},
            pattern=said.pattern,
            reasoning=explain(self.search, query, like, said, language, rng),
            distractors=distractors,
            type="refusal" if changed else name,
        )

    def _is_overfull(self, thing: Thing) -> bool:
        """Whether it is in the corner where menus and toolbars begin, and that has had its share of the targets."""
        return self._cell(thing) == _CORNER and self._spread[_CORNER] > 1 + _CORNER_SHARE * self._spread.total()

    def _cell(self, thing: Thing) -> tuple[int, int]:
        (x, y), frame = thing.box.centre, self.search.scene.frame
        return int(4 * x / frame.x2), int(4 * y / frame.y2)


def _relation(query: Query) -> object:
    """The words that say where, such as "left of" or "third"."""
    return query.beside[0] if query.beside else query.ordinal or query.place


def _share(thing: Thing) -> float:
    """How often it may be a target. What is on nearly every page is hardly ever refused, so its words would tell."""
    if thing.candidate.key and thing.candidate.typed:
        return _TYPED_SHARE
    share = _UBIQUITOUS_SHARE if thing.candidate.region in _BARS else 1
    names = {folded(thing.label) or thing.icon, effect_of(thing)}
    return share * _UBIQUITOUS_SHARE if names & _UBIQUITOUS else share


def _is_content(thing: Thing) -> bool:
    """Static text, or what was typed, as in an editor's document or a grid of inputs."""
    return not thing.is_control or thing.candidate.typed


def _appeal(thing: Thing) -> float:
    if thing.kind == "cell" or not thing.is_control:
        return 0.3 if thing.kind == "cell" else 0.1
    return 0.55 if thing.kind == "icon" else 1
