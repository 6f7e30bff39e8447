"""Near misses: a true query with one attribute changed, proved to match nothing.

The words for a relation ("left of", "at the top", "second") stay as they are. Some are far more often empty than
others, so a changed one would give the refusal away.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from msgspec.structs import replace

from grounding.refer.queries.absent import (
    absent_columns,
    absent_effects,
    absent_icons,
    absent_labels,
    absent_purposes,
    absent_titles,
    common_commands,
)
from grounding.refer.queries.askable import ENTRY_ICONS
from grounding.refer.queries.comparing import compare
from grounding.refer.queries.looks import SHEET_PART, effect_of
from grounding.refer.queries.places import DIRECTIONS, OPPOSITE, neighbour, offset
from grounding.refer.queries.proposing import MOST_COUNTED, plain_look, round_bound
from grounding.refer.queries.query import Criterion, Fit, Look, Query
from grounding.refer.queries.search import Search
from grounding.refer.scene.scene import LONGEST_LANDMARK, Scene
from grounding.refer.scene.site import boilerplate_share
from grounding.refer.scene.things import INPUTS, TOGGLES, Thing
from grounding.refer.scene.values import is_bare_value
from synth.seeds import Rng

_MOST_PROOFS = 60
"""Of each attribute."""
_PAST_THE_END_SHARE, _MOST_PAST_THE_END = 0.1, 4
_EASY_SHARES = {"entry": 0.2, "region": 0.7, "beside": 0.7}
"""By scope. A comparison with a bound has that changed instead; a highest or lowest always exists."""
_EFFECT_TRIES = 3
"""With more, the few effects that nothing ever resembles would take all the refusals."""
_EFFECT_RATIO = 2
"""A screen refuses an effect whenever that is due, if no more than this many show for each that is out of sight."""
_INPUT_KINDS = ("checkbox", "switch", "field", "dropdown")
_BOUND_SHARE = 0.5
_COMMAND_SHARE = 0.45
_ASLANT = 40
"""A thing this close to an anchor's side is loosely beside it, even if it is not in line."""
_COLOR_WEIGHTS = {"green": 8, "blue": 50, "black": 8, "purple": 5, "red": 5, "orange": 1, "pink": 1}
"""Blue is the commonest on controls, and so the least often absent."""


def near_miss(search: Search, query: Query, target: Thing, rng: Rng) -> tuple[Query, str] | None:
    """A query that nothing fits, and the attribute in which it differs."""
    changes = {**_other_scopes(search, query, target, rng), **_other_looks(search, query, target, rng)}
    if query.column:
        changes["column"] = (replace(query, column=name) for name in absent_columns(search, rng))
    # In a small scope almost any other look is absent. Taken every time, such words would mostly be refused.
    bounded = query.comparison and query.comparison.test in ("over", "under")
    if bounded or not rng.chance(_EASY_SHARES.get(query.scope, 1)):
        changes = {name: queries for name, queries in changes.items() if name not in ("icon", "text", "kind")}
    if bounded and not rng.chance(_BOUND_SHARE):
        return None
    for attribute in rng.shuffled(changes):
        for changed in islice(changes[attribute], _MOST_PROOFS):
            if _takes_looking(search, changed) and search.proves_absent(changed) and not _is_slip(search, changed):
                return changed, attribute
    return None


def absent_functions(search: Search, rng: Rng) -> Iterator[Query]:
    """Queries for common commands that nothing on the screen does."""
    queries = (Query(Look(purpose=name)) for name in common_commands(search.scene.language, rng))
    return filter(search.proves_absent, queries)


def _takes_looking(search: Search, query: Query) -> bool:
    """Whether the screen comes close to it: something lies where it says to look, or the thing is there in part."""
    scene = search.scene
    if query.beside:
        side, anchor = query.beside[0], scene.named(query.beside[1])
        others = (thing for thing in scene.things if thing is not anchor and thing.clear)
        return bool(neighbour(side, anchor.box, others)) if anchor else _count(search, query.look) > 1
    if query.place or query.region:
        located = search.locator(query, [])
        is_busy = located and any(thing.is_control and located(thing) == Fit.YES for thing in scene.things)
        return bool(is_busy)
    if query.ordinal:
        return query.ordinal[1] <= 1 or _count(search, query.look) >= max(1, query.ordinal[1] - 2)
    return not query.look.color or _count(search, replace(query.look, color="")) > 0


def _is_slip(search: Search, query: Query) -> bool:
    """Whether a reader would take it for a mistake about the side, and click on what it names all the same."""
    if query.place:
        return not search.proves_absent(Query(query.look))
    anchor = search.scene.named(query.beside[1]) if query.beside else None
    if query.beside is None or anchor is None:
        return False
    side, label = query.beside
    opposite = search.run(replace(query, beside=(OPPOSITE[side], label)))
    is_opposite = opposite and any(fit >= Fit.MAYBE for _, fit in opposite.fits)
    aways = (offset(side, anchor.box, thing.box) for thing, fit in search.alike(query.look) if fit == Fit.YES)
    is_aslant = any(0 <= away.gap <= _ASLANT and away.aside <= 2 * _ASLANT for away in aways)
    return bool(is_opposite) or is_aslant or _count(search, query.look) == 1


def _count(search: Search, look: Look) -> int:
    return sum(fit == Fit.YES for _, fit in search.alike(look))


def _same_list(scene: Scene, thing: Thing) -> list[Thing]:
    own = scene.entry_of(thing)
    return [
        other for entry in scene.entries.values() if own and entry.item.list == own.item.list for other in entry.things
    ]


def _less_boilerplate(scene: Scene, things: list[Thing], rng: Rng) -> list[Thing]:
    """A refusal names what every page has no more often than a true instruction does."""
    if not scene.site.boilerplate:
        return things
    return [thing for thing in things if rng.chance(boilerplate_share(scene, thing))]


def _other_looks(search: Search, query: Query, target: Thing, rng: Rng) -> dict[str, Iterator[Query]]:
    scene, look, in_entry = search.scene, query.look, bool(query.entry or query.comparison)
    # With a scope, something that is elsewhere on the screen makes the nearer miss.
    kin = [thing for thing in scene.things if thing.kind == target.kind and thing.clear] if query.scope else []
    if in_entry:
        kin = [thing for thing in _same_list(scene, target) if thing.kind == target.kind and thing.clear]
        kin = [thing for thing in kin if not (thing.label and scene.is_unique(thing))]  # It would name another entry.
    kin = _less_boilerplate(scene, kin, rng)
    options: dict[str, Iterable[object]] = {}
    if look.text:
        elsewhere = rng.shuffled(dict.fromkeys(thing.label for thing in kin if thing.label))[:2]
        options["text"] = chain(elsewhere, absent_labels(scene, target, rng))
    if look.icon:
        elsewhere = rng.shuffled(dict.fromkeys(thing.icon for thing in kin if thing.icon))[:2]
        names = chain(elsewhere, absent_icons(scene, in_entry, rng))
        options["icon"] = (name for name in names if name in ENTRY_ICONS or not query.comparison)
    if look.purpose and (look.opens or target.kind in ("icon", "button")):
        options["purpose"] = absent_purposes(scene, look, rng)
    if look.color:
        options["color"] = sorted(_COLOR_WEIGHTS, key=lambda name: rng.expovariate(_COLOR_WEIGHTS[name]))[:2]
    if look.state in ("checked", "unchecked"):
        options["state"] = ["checked", "unchecked"]
    if look.kind in TOGGLES | INPUTS and look == Look(look.kind, state=look.state):
        options["kind"] = rng.shuffled(("checkbox", "switch") if look.state or query.comparison else _INPUT_KINDS)
    # An application has so many commands that some are always absent.
    is_command = target.kind in ("icon", "button") and rng.chance(_COMMAND_SHARE)
    if look.effect and (in_entry or "menu bar" not in scene.regions or is_command):
        # An entry is only asked for an effect that its own list has. Any other might not suit it at all.
        siblings = _same_list(scene, target)
        known = (
            {effect_of(thing): thing.candidate.declared for thing in siblings} if in_entry else absent_effects(scene)
        )
        if not in_entry and "menu bar" in scene.regions:  # It will ask for a button, which no cell is.
            known = {name: said for name, said in known.items() if not SHEET_PART.fullmatch(name)}
        takes_item = {name: "{item}" in said.intent + said.intent_zh for name, said in known.items() if said and name}
        effects = rng.shuffled(name for name, takes in takes_item.items() if takes == in_entry)
        options["effect"] = effects if in_entry else _in_proportion(scene, effects, rng)

    def changed(attribute: str) -> Iterator[Query]:
        return (replace(query, look=replace(look, **{attribute: value})) for value in options[attribute])

    return {attribute: changed(attribute) for attribute in options}


def _in_proportion(scene: Scene, effects: list[str], rng: Rng) -> list[str]:
    """Those out of sight, or none. Where they are few beside those that show, they would be refused over and over."""
    shown = set(map(effect_of, scene.things))
    hidden = [effect for effect in effects if effect not in shown]
    return hidden[:_EFFECT_TRIES] if rng.chance(_EFFECT_RATIO * len(hidden) / len(shown)) else []


def _others_like(scene: Scene, query: Query, target: Thing, rng: Rng) -> Iterator[Query]:
    """The same query about each other thing of the target's kind."""
    kin = [thing for thing in scene.things if (thing.kind, thing.label_is) == (target.kind, target.label_is)]
    kin = _less_boilerplate(scene, kin, rng)
    looks = dict.fromkeys(plain_look(thing) for thing in kin if thing.aimable)
    return (replace(query, look=look) for look in rng.shuffled(looks) if look and (look.text or look.icon))


def _usual_anchors(scene: Scene, rng: Rng) -> Iterator[str]:
    """Labels that stand next to a control, as those of true instructions do."""
    controls = [thing for thing in scene.things if thing.aimable and thing.is_control]
    found = set[Thing]()
    for control in rng.shuffled(_less_boilerplate(scene, controls, rng))[:_MOST_PROOFS]:
        for side in rng.shuffled(DIRECTIONS):
            anchor = neighbour(side, control.box, (other for other in scene.things if other is not control))
            if anchor and anchor not in found and scene.is_landmark(anchor):
                found.add(anchor)
                yield anchor.label
                break


def _other_scopes(search: Search, query: Query, target: Thing, rng: Rng) -> dict[str, Iterator[Query]]:
    scene = search.scene
    if query.region:
        return {"region": _others_like(scene, query, target, rng)}
    if query.beside:
        direction = query.beside[0]
        anchors = list(islice(_usual_anchors(scene, rng), _MOST_PROOFS // 3))
        own = scene.named(query.beside[1])
        # Nearly every link has some link above it. So for a bare kind, the neighbour may be one that is not there.
        labels = absent_labels(scene, own, rng) if own and query.look == Look(query.look.kind) else ()
        missing = (label for label in labels if 1 < len(label) <= LONGEST_LANDMARK and not is_bare_value(label))
        return {"anchor": (replace(query, beside=(direction, other)) for other in chain(anchors, missing))}
    if query.ordinal:
        beyond = sum(fit >= Fit.NEAR for _, fit in search.alike(query.look, wary=True)) + 1
        is_bare = not (query.look.text or query.look.icon)  # Nothing else of it can be changed.
        if beyond <= MOST_COUNTED if is_bare else beyond <= _MOST_PAST_THE_END and rng.chance(_PAST_THE_END_SHARE):
            return {"ordinal": iter([replace(query, ordinal=(query.ordinal[0], beyond))])}
        return {"ordinal": _others_like(scene, query, target, rng)} if query.ordinal[1] > 1 else {}
    if query.comparison:
        return {"value": (replace(query, comparison=other) for other in _other_values(scene, query.comparison))}
    if query.entry and (entry := scene.entry_of(scene.named(query.entry))):
        # An entry that is cut off may have the thing out of sight.
        siblings = [e for e in scene.entries.values() if e.item.list == entry.item.list and e.item.whole]
        titles = rng.shuffled(other.title.label for other in siblings if other.title)
        names = chain([] if query.column else titles[:2], absent_titles(scene, entry.item.noun, rng))
        return {"entry": (replace(query, entry=name) for name in names)}
    return {}


def _other_values(scene: Scene, comparison: Criterion) -> Iterator[Criterion]:
    compared = compare(scene, comparison)
    assert compared
    shown = compared.chosen[0].fields[comparison.field]
    if comparison.test in ("over", "under") and shown.value:
        edge = shown.value.number
        bound = round_bound(shown.value, shown.text, edge, edge * (1.4 if comparison.test == "over" else 0.6))
        if bound:
            yield replace(comparison, value=bound)
