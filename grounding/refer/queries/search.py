"""Running a query over all that a screen shows."""

from collections.abc import Callable
from typing import NamedTuple

from grounding.refer.queries.comparing import compare
from grounding.refer.queries.looks import fits_of_look
from grounding.refer.queries.places import beside_fit, in_line, neighbour, place_fit
from grounding.refer.queries.query import Fit, Look, Query
from grounding.refer.scene.listings import ListEntry, are_level
from grounding.refer.scene.scene import Scene
from grounding.refer.scene.things import Thing
from grounding.refer.scene.vocabulary import LIKE_REGIONS

Fits = list[tuple[Thing, Fit]]


class Found(NamedTuple):
    """The outcome of a search."""

    fits: Fits
    """All that answer the query at all."""
    alike: Fits
    """All that have its look, wherever they are."""

    @property
    def only(self) -> Thing | None:
        """The one thing that is meant, if no reading gives another."""
        likely = [(thing, fit) for thing, fit in self.fits if fit >= Fit.MAYBE]
        return likely[0][0] if len(likely) == 1 and likely[0][1] == Fit.YES else None


class Search:
    """Runs queries over one scene."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._alike: dict[tuple[Look, bool], Fits] = {}

    def run(self, query: Query, wary: bool = False) -> Found | None:
        """What fits, or None if the query itself is unclear on this screen, as when its anchor appears twice."""
        alike = self.alike(query.look, wary)
        located = self.locator(query, alike)
        if located is None:
            return None
        return Found([(thing, fit) for thing, like in alike if (fit := min(like, located(thing)))], alike)

    def target(self, query: Query) -> Thing | None:
        """The one thing that a query means, if there is one."""
        found = self.run(query)
        return found.only if found else None

    def proves_absent(self, query: Query) -> bool:
        """Whether nothing fits even nearly. The plain search goes first, since it is cheaper and finds most fits."""
        compared = compare(self.scene, query.comparison) if query.comparison else None
        if compared and compared.chosen and len({entry.item.list for entry in compared.listing.entries}) > 1:
            return False  # What the winner's table lacks, a reader would look for in the other table.
        return all((found := self.run(query, wary)) and not found.fits for wary in (False, True))

    def alike(self, look: Look, wary: bool = False) -> Fits:
        """All that have a look, wherever they are."""
        key = look, wary and bool(look.text)
        if key not in self._alike:
            self._alike[key] = fits_of_look(self.scene, *key)
        return self._alike[key]

    def locator(self, query: Query, alike: Fits) -> Callable[[Thing], Fit] | None:
        """How well a thing lies where the query says, or None if that is unclear."""
        scene = self.scene
        if query.comparison:
            compared = compare(scene, query.comparison)
            if compared is None or len(compared.chosen) > 1:
                return None
            if not compared.chosen:
                return lambda thing: Fit.NO
            return lambda thing: self._in_entry(compared.chosen[0], query, thing)
        if query.entry:
            if entry := scene.entry_of(scene.named(query.entry)):
                return lambda thing: self._in_entry(entry, query, thing)
            return None if self.alike(Look(text=query.entry), wary=True) else lambda thing: Fit.NO
        if query.beside:
            direction, anchor = query.beside[0], scene.named(query.beside[1])
            if anchor is None:
                return None if self.alike(Look(text=query.beside[1]), wary=True) else lambda thing: Fit.NO
            nearest = neighbour(direction, anchor.box, (thing for thing in scene.things if thing is not anchor))
            return lambda thing: beside_fit(direction, anchor, thing, nearest)
        if query.ordinal:
            return _counted(alike, *query.ordinal)
        if query.region:
            extent = scene.regions.get(query.region)
            return (lambda thing: _in_region(query.region, extent.overlaps(thing.box), thing)) if extent else None
        if query.place:
            return lambda thing: place_fit(query.place, thing.box, scene.frame)
        return lambda thing: Fit.YES

    def _in_entry(self, entry: ListEntry, query: Query, thing: Thing) -> Fit:
        if thing.item != entry.index:
            other, box = self.scene.entry_of(thing), entry.item.box
            if other and other.item.list == entry.item.list:
                return Fit.NO
            if thing.pictured:
                return Fit.NO
            if box.inset(2).overlaps(thing.box):
                return Fit.MAYBE
            # A grid with pinned columns may be two lists, side by side, that read as one.
            if other and box.width > 3 * box.height and are_level(box, other.item.box):
                return Fit.MAYBE
            return Fit.NEAR if entry.item.sort == "row" and box.y1 < thing.box.centre[1] < box.y2 else Fit.NO
        if query.column:
            return Fit.YES if thing.column == query.column else Fit.NO
        if query.look == Look():  # With nothing else asked, the entry's title is meant.
            return Fit.YES if thing is entry.title else Fit.NO
        return Fit.YES


def _in_region(region: str, within: bool, thing: Thing) -> Fit:
    if thing.candidate.region == region:
        return Fit.YES
    if within and thing.candidate.reason != "occlusion":
        return Fit.MAYBE
    if {region, thing.candidate.region} == {"sidebar", "side panel"}:  # Chinese has one word for both.
        return Fit.MAYBE
    return Fit.NEAR if any({region, thing.candidate.region} <= group for group in LIKE_REGIONS) else Fit.NO


def _counted(alike: Fits, axis: str, number: int) -> Callable[[Thing], Fit] | None:
    if len({thing.candidate.region == "browser bar" for thing, _ in alike}) > 1:
        return None  # Some would count the browser's own controls, and some only the page's.
    if number > len(alike) and not any(thing.pictured for thing, _ in alike):
        return lambda thing: Fit.NO
    counted = [thing for thing, fit in alike if fit >= Fit.MAYBE]
    line = in_line(counted, axis)
    if not line or number > len(line) or any(fit == Fit.MAYBE for _, fit in alike):
        return None if alike else lambda thing: Fit.NO
    counted_to = line[number - 1] if number > 0 else line[-1]
    return lambda thing: Fit.YES if thing is counted_to else Fit.NO
