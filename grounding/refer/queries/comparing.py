"""Which entry of a table or list a comparison picks."""

from typing import NamedTuple

from grounding.refer.queries.places import offset
from grounding.refer.queries.query import Criterion
from grounding.refer.scene.listings import ListEntry, Listing
from grounding.refer.scene.scene import Scene
from grounding.refer.scene.text import folded
from grounding.refer.scene.things import Thing
from grounding.refer.scene.values import read_value


class Compared(NamedTuple):
    """The outcome of a comparison."""

    listing: Listing
    """Tables that share the heading are read as one."""
    among: list[ListEntry]
    """Those that took part, in the screen's order."""
    chosen: list[ListEntry]


def compare(scene: Scene, comparison: Criterion) -> Compared | None:
    """What a comparison picks, or None if that is open: an unreadable value, a tie, or a second list like it."""
    name = comparison.field
    listings = [group for group in scene.listings if any(name in entry.fields for entry in group.entries)]
    if not listings or (len(listings) > 1 and not all(group.table for group in listings)):
        return None
    listing = Listing([entry for group in listings for entry in group.entries], listings[0].table)
    if _heads_another_column(scene, name, listing):
        return None
    # An entry that is cut off before its value cannot be judged by anyone, and one that is whole must have it.
    needed = [name, *([comparison.where[0]] if comparison.where else [])]
    among = [entry for entry in listing.entries if entry.item.whole or name in entry.fields]
    if not all(field in entry.fields for entry in among for field in needed):
        return None
    if len(among) < len(listing.entries) and _is_sorted(among, name):
        return None  # Its place tells a reader what its value would be.
    if comparison.where:
        among = _having(among, *comparison.where)
    chosen = _ranked(among, comparison)
    if chosen is None:
        return None
    # An entry that the screen's edge cuts is still compared, so the answer is the same with or without it.
    whole = [entry for entry in listing.entries if entry.item.whole]
    deciding = (*whole, *(among if comparison.test.startswith("second") else chosen))
    if not all(entry.item.whole and entry.fields[field].legible for entry in deciding for field in needed):
        return None
    return Compared(listing, among, chosen)


def _heads_another_column(scene: Scene, name: str, listing: Listing) -> bool:
    """Whether the field's name also stands over values that were not read, in a table of whatever build."""
    lists, items = {entry.item.list for entry in listing.entries}, scene.screen.report.items

    def is_outside(thing: Thing) -> bool:
        return thing.candidate.item is None or items[thing.candidate.item].list not in lists

    for heading in filter(is_outside, scene.by_name.get(folded(name), [])):
        if heading.candidate.cell:
            return True
        under = (thing for thing in scene.things if offset("below", heading.box, thing.box).in_line)
        first = min(under, key=lambda thing: thing.box.y1, default=None)
        if first and read_value(first.candidate.text) and is_outside(first) and listing.table:
            return True
    return False


def _is_sorted(entries: list[ListEntry], field: str) -> bool:
    numbers = [value.number for entry in entries if (value := entry.fields[field].value)]
    return len(numbers) > 2 and sorted(numbers) in (numbers, numbers[::-1])


def _having(entries: list[ListEntry], field: str, text: str) -> list[ListEntry]:
    return [entry for entry in entries if folded(entry.fields[field].text) == folded(text)]


def _ranked(among: list[ListEntry], comparison: Criterion) -> list[ListEntry] | None:
    test, bound = comparison.test, read_value(comparison.value)
    values = [value for entry in among if (value := entry.fields[comparison.field].value)]
    if len(values) < len(among) or len({value.unit for value in (*values, *filter(None, [bound]))}) > 1:
        return None
    sign = 1 if test in ("most", "second_most", "over") else -1
    ranks = sorted(zip((sign * value.number for value in values), among, strict=True), key=lambda pair: -pair[0])
    if test in ("over", "under"):
        if bound is None or any(number == sign * bound.number for number, _ in ranks):
            return None
        return [entry for number, entry in ranks if number > sign * bound.number]
    place = 1 if test.startswith("second") else 0
    if len(ranks) <= place:
        return None if ranks else []
    leaders = [number for number, _ in ranks[: place + 2]]
    return [ranks[place][1]] if len(set(leaders)) == len(leaders) else None
