"""Queries that might single out a thing. The search decides which do."""

import math
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from grounding.refer.queries.askable import about_entry, would_be_asked
from grounding.refer.queries.looks import effect_of
from grounding.refer.queries.places import DIRECTIONS, OPPOSITE, PLACES, in_line, neighbour, place_fit
from grounding.refer.queries.query import Criterion, Direction, Fit, Look, Query, Test
from grounding.refer.queries.search import Search
from grounding.refer.scene.listings import ListEntry
from grounding.refer.scene.scene import Scene, gap
from grounding.refer.scene.site import boilerplate_share
from grounding.refer.scene.text import is_speakable, quotable
from grounding.refer.scene.things import INPUTS, TOGGLES, WRITTEN, Thing
from grounding.refer.scene.values import Value, is_bare_value
from grounding.refer.scene.vocabulary import FIELDS, REGIONS
from synth.seeds import Rng

MOST_COUNTED = 8

_BARE_SHARE = 0.4
"""Of labels, how many are first tried without their kind."""
_TEXTS_A_SCREEN, _FEWEST_CONTROLS = 0.3, 4
"""How many static texts are asked for on a screen that has enough to press."""
_NUMBER_SHARE, _LONGEST_PARTICLE = 0.3, 4
_ICON_REACH, _ROW_GAP = 48, 24
_TALLEST_ROW, _MOST_IN_A_CARD = 120, 3
_SELDOM_SHARE = 0.3
"""How often a real page is asked a sort of query that it can seldom refuse. Many would tell refusals from the rest."""
_SECOND_SHARE, _FILTER_SHARE = 0.4, 0.3
_GOAL_SHARE = 0.6
"""How often a comparison says what to do with the entry, where the control declares that."""
_CONTENT_SHARE = 0.25
"""How often a comparison may ask for a cell or a title, where its entry has something to press."""
_ENDS: tuple[tuple[Test, Test, Test], ...] = (("most", "second_most", "over"), ("least", "second_least", "under"))

Form = Callable[[Search, Thing, Rng], Iterator[Query]]


def plain_look(thing: Thing) -> Look | None:
    """The simplest thing to say of it."""
    if thing.kind == "icon":
        return None if thing.is_sliver else Look("icon", icon=thing.icon)
    if thing.hidden_kind == "field" or _is_address(thing) or (thing.label and not is_speakable(thing.label)):
        return None
    if thing.label and thing.kind not in WRITTEN:
        return Look("" if thing.kind == "item" else thing.kind, thing.label)
    return Look(thing.kind) if thing.kind in TOGGLES | INPUTS else None


def _is_address(thing: Thing) -> bool:
    """Nobody names the address bar by what it holds."""
    return thing.label_is == "value" and thing.candidate.region == "browser bar"


def _named_look(thing: Thing) -> Look | None:
    """Only a program could tell that an icon with no name is the one icon in a part of the screen."""
    look = plain_look(thing)
    return None if look == Look("icon") else look


def _worth_naming(scene: Scene, thing: Thing) -> float:
    """How often it is asked for by its words. People ask for what they would press, and seldom for a bare value."""
    is_content = not thing.is_control or thing.hidden_kind == "field"
    if is_bare_value(thing.label):
        return 0 if is_content or thing.candidate.typed or thing.kind == "item" else _NUMBER_SHARE
    if thing.kind == "item" and thing.label.islower() and len(thing.label) <= _LONGEST_PARTICLE:
        return 0  # A word such as "by" is part of a phrase.
    if not is_speakable(thing.label):
        return 0 if is_content or thing.candidate.role == "link" else 1
    if not thing.is_control and _heads_an_input(scene, thing):
        return 0
    if not is_content or scene.control_count < _FEWEST_CONTROLS:
        return 1
    return _TEXTS_A_SCREEN / sum(not other.is_control or other.hidden_kind == "field" for other in scene.things)


def _heads_an_input(scene: Scene, text: Thing) -> bool:
    """Whether it reads as a caption, though the page ties it to nothing. Its words would mean the input too."""
    others = [other for other in scene.things if other is not text]
    following = (neighbour("right", text.box, others), neighbour("below", text.box, others))
    return any(other and other.kind in INPUTS and other.label_is != "caption" for other in following)


def _is_held_back(scene: Scene, rng: Rng) -> bool:
    return bool(scene.site.sightings) and not rng.chance(_SELDOM_SHARE)


def _by_text(search: Search, thing: Thing, rng: Rng) -> Iterator[Query]:
    if _is_address(thing):
        return
    if thing.label and rng.chance(_worth_naming(search.scene, thing)):
        kinds = ["", thing.kind] if thing.kind not in ("item", "cell") else [""]
        # A picture may show any words, so beside one only a label with its kind could be refused.
        bare_first = rng.chance(_BARE_SHARE) and thing.kind not in INPUTS and not search.scene.is_opaque
        yield from (Query(Look(kind, thing.label)) for kind in (kinds if bare_first else kinds[::-1]))


def _by_icon(search: Search, thing: Thing, rng: Rng) -> Iterator[Query]:
    if thing.icon and thing.kind in ("icon", "button", "link", "tab", "option"):
        yield Query(Look(thing.kind, icon=thing.icon))


def _by_color(search: Search, thing: Thing, rng: Rng) -> Iterator[Query]:
    filled = thing.candidate.painted and thing.is_control
    if thing.kind in ("button", "icon") and (color := search.scene.coloring(thing).sure):
        if filled:
            yield Query(Look("button", color=color))
            yield Query(Look("button", color=color, round=thing.candidate.round))
            yield Query(Look("button", thing.label, "" if thing.label else thing.icon, color))
        elif thing.icon and thing.kind == "icon":
            yield Query(Look("icon", icon=thing.icon, color=color))


def _by_state(search: Search, thing: Thing, rng: Rng) -> Iterator[Query]:
    if thing.state and (thing.kind in TOGGLES or thing.kind == "tab"):
        yield Query(Look(thing.kind, state=thing.state))


def _by_place(search: Search, thing: Thing, rng: Rng) -> Iterator[Query]:
    if (look := _named_look(thing)) and look != Look("dropdown"):  # Any button with an arrow could be one.
        if not look.text and _is_held_back(search.scene, rng):
            return
        places = [place for place in PLACES if place_fit(place, thing.box, search.scene.frame) == Fit.YES]
        yield from (Query(look, place=place) for place in rng.shuffled(places))


def _by_region(search: Search, thing: Thing, rng: Rng) -> Iterator[Query]:
    if thing.candidate.region in REGIONS and (look := _named_look(thing)):
        yield Query(look, region=thing.candidate.region)


def _by_entry(search: Search, thing: Thing, rng: Rng) -> Iterator[Query]:
    entry = search.scene.entry_of(thing)
    if not entry or not entry.title or entry.title is thing or not is_speakable(entry.title.label):
        return
    # One label "for" another says how they belong together only if the first is an action that others have too.
    is_action = _is_repeated(search.scene, entry, thing)
    if thing.kind == "item" and not (is_action and thing.candidate.role == "link"):
        return
    if _belongs_to_title(entry, thing) and (is_action or not entry.is_guessed):
        yield from (replace(query, entry=entry.title.label) for query in _within_entry(thing))


def _is_repeated(scene: Scene, entry: ListEntry, thing: Thing) -> bool:
    """Whether another entry of its list has the like, which shows that each belongs to its own."""
    siblings = (other for other in scene.entries.values() if other.item.list == entry.item.list and other is not entry)
    look = plain_look(thing)
    return look != Look("icon") and any(plain_look(one) == look for other in siblings for one in other.things)


def _belongs_to_title(entry: ListEntry, thing: Thing) -> bool:
    """A section of a form is built like a card, and a tall row like a section. What they hold has its own caption."""
    assert entry.title
    title = entry.title.box
    if entry.item.noun or (thing.box.y1 < title.y2 and title.y1 < thing.box.y2 and thing.box.height <= _TALLEST_ROW):
        return True
    if not entry.is_guessed:
        return entry.item.box.height <= _TALLEST_ROW
    is_first = all(other.box.y2 > title.y1 for other in entry.things if other.writing)
    return is_first and sum(other.is_control for other in entry.things) <= _MOST_IN_A_CARD


def _within_entry(thing: Thing) -> Iterator[Query]:
    if thing.column and thing.kind in ("cell", "link"):
        yield Query(Look(thing.kind), column=thing.column)
    elif thing.kind in INPUTS and thing.label_is != "caption":  # Its entry names it better than what it holds.
        yield from (Query(look) for look in (Look(thing.kind), plain_look(thing)) if look)
    elif thing.is_control and (look := _named_look(thing)):
        yield Query(look)


def _by_neighbour(search: Search, thing: Thing, rng: Rng) -> Iterator[Query]:
    scene = search.scene
    if thing.kind in WRITTEN | {"item"} or thing.is_sliver or not thing.is_control:
        return
    if thing.kind in TOGGLES and thing.candidate.stacked:  # A whole row of a menu, whose box may not show.
        return
    if _is_held_back(scene, rng):
        return
    for side in rng.shuffled(DIRECTIONS):
        anchor = neighbour(side, thing.box, (other for other in scene.things if other is not thing))
        if anchor and scene.is_landmark(anchor) and _is_plainly_beside(scene, thing, anchor, side):
            if scene.site.boilerplate and not rng.chance(boilerplate_share(scene, anchor)):
                continue
            look = Look(thing.kind, icon=thing.icon if thing.kind == "icon" else "")
            yield Query(look, beside=(OPPOSITE[side], anchor.label))


def _is_plainly_beside(scene: Scene, thing: Thing, anchor: Thing, side: Direction) -> bool:
    """A caption stands over all of a row of buttons. And an icon across a gap belongs to something else."""
    if anchor.candidate.stacked and side in ("left", "above"):
        return False  # Its label is only its first piece, and the others lie between.
    if thing.kind == "icon" and not thing.icon:  # One that a style sheet draws may be a switch, or a swatch.
        is_near = side in ("left", "right") and gap(thing.box, anchor.box) <= _ICON_REACH
        return is_near and bool(thing.candidate.marks) and not (thing.writing or anchor.candidate.marks)
    if side in ("left", "right") or anchor.is_control or thing.icon:
        return True
    kinds = WRITTEN | {"link"} if thing.kind == "link" else {thing.kind}  # Coloured text reads as a link.
    kin = [other for other in scene.things if other.kind in kinds and other is not thing]
    in_row = (neighbour(along, thing.box, kin) for along in ("left", "right"))
    return not any(other and gap(other.box, thing.box) <= _ROW_GAP for other in in_row)


def _by_count(search: Search, thing: Thing, rng: Rng) -> Iterator[Query]:
    bare = [Look(thing.kind)] if thing.kind in TOGGLES | INPUTS | {"tab"} else []
    for look in filter(None, [*bare, plain_look(thing)]):
        if not look.text and _is_held_back(search.scene, rng):
            continue
        if look.text and any(fit == Fit.NEAR for _, fit in search.alike(look)):
            continue  # Some would count a longer label that has these words.
        alike = [other for other, fit in search.alike(look) if fit >= Fit.MAYBE]
        for axis in ("down", "across") if thing in alike and len(alike) > 1 and look != Look("icon") else ():
            if line := in_line(alike, axis):
                number = -1 if thing is line[-1] and rng.chance(0.5) else line.index(thing) + 1
                if number <= MOST_COUNTED:
                    yield Query(look, ordinal=("down" if axis == "down" else "across", number))


def _intents(thing: Thing) -> str:
    declared = thing.candidate.declared
    legible = thing.label or thing.icon or thing.kind in TOGGLES | INPUTS | {"cell"}
    return f"{declared.intent}|{declared.intent_zh}".strip("|") if declared and legible else ""


def _by_effect(search: Search, thing: Thing, rng: Rng) -> Iterator[Query]:
    if (intents := _intents(thing)) and "{item}" not in intents:
        yield Query(Look(effect=effect_of(thing)))


def _by_effect_on_entry(search: Search, thing: Thing, rng: Rng) -> Iterator[Query]:
    if "{item}" in _intents(thing) and (entry := search.scene.entry_of(thing)) and entry.title:
        yield Query(Look(effect=effect_of(thing)), entry=entry.title.label)


def _by_purpose(search: Search, thing: Thing, rng: Rng) -> Iterator[Query]:
    if thing.purpose:
        yield Query(Look(purpose=thing.purpose))


def _by_opening(search: Search, thing: Thing, rng: Rng) -> Iterator[Query]:
    if thing.opens and thing.candidate.opens and not _is_held_back(search.scene, rng):
        yield Query(Look(purpose=thing.opens, opens=thing.candidate.opens.kind))


def _by_comparison(search: Search, thing: Thing, rng: Rng) -> Iterator[Query]:
    entry = search.scene.entry_of(thing)
    if entry is None:
        return
    controls = (other for other in entry.things if other.is_control and other is not entry.title)
    pressed = [other for other in controls if other.label or other.icon or other.kind in TOGGLES | INPUTS]
    if pressed and thing not in pressed and not rng.chance(_CONTENT_SHARE):
        return
    listing = next(group for group in search.scene.listings if entry in group.entries)
    # A post has both a title and an author, and either could be called its name.
    titled = thing is entry.title and not thing.column and listing.noun not in ("post", "comment", "review", "email")
    queries = [Query(Look())] if titled else [*_within_entry(thing)]
    if any(about_entry(intent, listing.table) for intent in _intents(thing).split("|")) and rng.chance(_GOAL_SHARE):
        queries.insert(0, Query(Look(effect=effect_of(thing))))
    for query in queries:
        is_name = any(name == "name" for name, _ in thing.candidate.fields)
        if query.look.text and (is_name or search.scene.is_unique(thing)):  # Its label would settle it.
            if thing.kind == "item":
                continue  # No noun fits it.
            query = Query(Look(thing.kind))
        fields = [name for name in listing.fields if name in entry.fields and (listing.table or name in FIELDS)]
        for name in rng.shuffled(fields):
            comparisons = _comparisons(entry, listing.entries, name, fields, rng)
            compared = (replace(query, comparison=comparison) for comparison in comparisons)
            yield from (one for one in compared if would_be_asked(listing, one))


def _comparisons(
    entry: ListEntry, entries: list[ListEntry], name: str, fields: list[str], rng: Rng
) -> Iterator[Criterion]:
    def same(field: str) -> list[ListEntry]:
        return [other for other in entries if field in other.fields and other.fields[field].text == text(field)]

    def text(field: str) -> str:
        return entry.fields[field].text

    groups = [
        field
        for field in fields
        if field != name and not entry.fields[field].value and quotable(text(field)) == text(field)
        if 2 <= len(same(field)) < len(entries)
    ]
    own = entry.fields[name].value
    for where in [None, *((field, text(field)) for field in rng.shuffled(groups)[:1] if rng.chance(_FILTER_SHARE))]:
        among = same(where[0]) if where else entries
        if own is None:
            continue
        values = sorted(value.number for other in among if name in other.fields and (value := other.fields[name].value))
        if len(values) < (2 if where else 3):
            continue
        for ordered, (first, second, beyond) in zip((values[::-1], values), _ENDS, strict=True):
            if own.number == ordered[0]:
                is_bounded = not where and rng.chance(0.65)  # A filter and a bound together make a riddle.
                if is_bounded and (bound := round_bound(own, text(name), ordered[0], ordered[1])):
                    yield Criterion(name, beyond, bound)
                yield Criterion(name, first, where=where)
            elif own.number == ordered[1] and not where and rng.chance(_SECOND_SHARE):
                yield Criterion(name, second)


def round_bound(like: Value, written: str, a: float, b: float) -> str:
    """The roundest amount strictly between two, written like another value, or nothing."""
    low, high = sorted((a, b))
    if like.sort not in ("price", "number", "%") or like.unit == "bytes" or low < 0 or low == high:
        return ""
    for power in range(int(math.log10(high)), -2 if "." in written else -1, -1):
        for step in (10.0**power, 10.0**power / 2) if power > 0 else (10.0**power,):
            if (bound := round((math.floor(low / step + 1e-9) + 1) * step, 1)) < high:
                grouping, decimals = "," if "," in written else "", 2 if like.sort == "price" else 1
                decimals = decimals if bound % 1 else 0
                digits = f"{bound:{grouping}.{decimals}f}"
                if like.sort == "price" and like.unit[0] != "元":
                    return f"{like.unit[0]}{digits}{like.unit[1:]}"
                is_word = like.unit[:1].isascii() and like.unit[:1].isalpha()
                return f"{digits} {like.unit}" if is_word else f"{digits}{like.unit}"
    return ""


FORMS: dict[str, dict[Form, float]] = {
    "element": {_by_text: 1},
    "visual": {_by_icon: 6, _by_color: 2, _by_state: 1.5},
    "spatial": {_by_entry: 4, _by_neighbour: 3, _by_count: 2.5, _by_place: 0.8, _by_region: 0.8},
    "functional": {_by_effect: 1, _by_effect_on_entry: 3, _by_purpose: 3, _by_opening: 0.6},
    "reasoning": {_by_comparison: 1},
}
"""The ways to ask in each type, with their weights."""

PARTS_TWINS: frozenset[Form] = frozenset({_by_entry, _by_neighbour, _by_count, _by_place, _by_region, _by_color})
"""The forms that are worth most on a thing that has a twin."""
