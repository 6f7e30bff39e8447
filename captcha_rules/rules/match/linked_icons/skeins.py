"""Icons down two sides of a panel, joined by lines that wind across each other."""

from contextlib import suppress

from msgspec import Struct

from captcha_rules.draw.color import Color
from captcha_rules.draw.curves import stroke_curves
from captcha_rules.kit.lines import Grid
from captcha_rules.kit.paths.beziers import smoothed
from captcha_rules.kit.paths.strands import Strand, crossings, ripple, steps, weave
from captcha_rules.rule import Box, Point, Reject, Rng, require
from captcha_rules.rules.match.linked_icons.links import ICON, Link
from captcha_rules.screen import Stage

LINES = 5
_LATTICE = Grid(2 * LINES - 1, 9)
_LANES = range(0, _LATTICE.columns, 2)


class Skein(Struct, frozen=True):
    """One panel: its lines, and the icons on its left and on its right, from the top down."""

    strands: tuple[Strand, ...]
    left: tuple[int, ...]
    right: tuple[int, ...]

    @property
    def links(self) -> tuple[Link, ...]:
        """The icons at the two ends of each line."""
        return tuple(Link(self.left[line[0][0] // 2], self.right[line[-1][0] // 2]) for line in self.strands)

    def fault(self) -> str:
        """Why its lines could be misread, or need no following; empty when neither is so."""
        taken = [step for strand in self.strands for step in steps(strand)]
        if len(set(taken)) < len(taken):
            return "grazing"
        return "" if min(crossings(self.strands)) else "untangled"

    def spots(self, box: Box) -> dict[int, Point]:
        """Where each icon is in a panel."""
        sides = ((self.left, box.x1 + 4 + ICON / 2), (self.right, box.x2 - 4 - ICON / 2))
        return {
            icon: (x, _in_panel(complex(lane), box).imag)
            for icons, x in sides
            for icon, lane in zip(icons, _LANES, strict=True)
        }

    def paint(self, stage: Stage, box: Box, color: Color, width: float) -> None:
        """Paint the lines, as a clue that must show."""
        place = ripple(stage.rng, _LATTICE)
        with stage.clue(box.inset(ICON + 16, 16), fill=0.04):
            for strand in self.strands:
                points = [_in_panel(place(node), box) for node in strand]
                stroke_curves(stage.canvas, smoothed(points), [(color, width)])


def _in_panel(z: complex, box: Box) -> complex:
    """The lattice lies on its side, between the icons."""
    room = box.inset(ICON + 6, 17)
    along, across = (z.imag + 1) / (_LATTICE.rows + 1), z.real / (_LATTICE.columns - 1)
    return complex(room.x1 + along * room.width, room.y1 + across * room.height)


def wind(rng: Rng, wanted: Link, joined: bool) -> Skein:
    """A panel in which the wanted pair is joined, or is not. The line to follow is the one with most crossings."""
    tries = []
    for _ in range(4):
        with suppress(Reject):
            tries.append(tuple(weave(rng, _LATTICE, list(zip(_LANES, rng.shuffled(_LANES), strict=True)), detours=5)))
    require(tries, "crowded")
    strands = max(tries, key=lambda strands: max(crossings(strands)))
    tangled = max(range(LINES), key=crossings(strands).__getitem__)
    while True:
        skein = Skein(strands, tuple(rng.shuffled(range(LINES))), tuple(rng.shuffled(range(LINES, 2 * LINES))))
        if skein.left[tangled] == wanted.start and (wanted in skein.links) == joined:
            return skein
