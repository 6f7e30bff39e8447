"""Props on a squared table, mostly one to each row and column, and how they look from its four sides."""

import itertools
import math
from collections.abc import Iterator, Sequence
from functools import cache

from msgspec import Struct

from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import BLACK, Color, fade, mix
from captcha_rules.kit.palette import COLORS
from captcha_rules.kit.render3d import Camera
from captcha_rules.kit.solids.props3d import Diorama, prop_name
from synth.assets.words import Name
from synth.labels.regions import Box, Point

PITCH = 1.25
"""The side of a square, in the props' units."""
MOST_SQUARES = 5
STAND_OFF = 1.7
"""How many squares from the table's edge a figure stands."""


class TableProp(Struct, frozen=True, order=True):
    """Its column from the left and its row from the front, as someone sees them."""

    column: int
    row: int
    kind: str
    color: str

    @property
    def name(self) -> Name:
        """Its colour and kind, in words."""
        return prop_name(self.kind, self.color)


Table = tuple[TableProp, ...]
"""From left to right."""


def side_of(table: Sequence[TableProp]) -> int:
    """How many squares a side the table is: as many as it has props, or `MOST_SQUARES`."""
    return min(len(table), MOST_SQUARES)


def from_side(table: Table, side: int) -> Table:
    """As seen after walking this many quarters round it, counter-clockwise from above."""
    for _ in range(side % 4):
        table = tuple(TableProp(item.row, side_of(table) - 1 - item.column, item.kind, item.color) for item in table)
    return tuple(sorted(table))


def mirrored(table: Table) -> Table:
    """The table with left and right exchanged."""
    return tuple(TableProp(side_of(table) - 1 - item.column, item.row, item.kind, item.color) for item in table[::-1])


def keeps_order(table: Table) -> bool:
    """Whether a figure at the front, for whom near things spread out, still sees the columns in their order."""
    bearings = [math.atan2(item.column - (side_of(table) - 1) / 2, item.row + 0.5 + STAND_OFF) for item in table]
    return all(right - left > math.radians(3) for left, right in itertools.pairwise(bearings))


@cache
def layouts(count: int) -> list[tuple[int, ...]]:
    """The row of each column, for the tables that keep their order from every side and show four different orders."""
    found = []
    for rows in itertools.permutations(range(count)):
        table = tuple(TableProp(column, row, str(column), "") for column, row in enumerate(rows))
        views = [from_side(table, side) for side in range(4)]
        if all(map(keeps_order, views)) and len({tuple(item.kind for item in view) for view in views}) == 4:
            found.append(rows)
    return found


def around(side: int, across: float, out: float) -> Point:
    """The point this far out from the table's middle toward a side, and this far to the right of someone there."""
    cos, sin = math.cos(side * math.pi / 2), math.sin(side * math.pi / 2)
    return across * cos + out * sin, across * sin - out * cos


def paint_top(canvas: Canvas, camera: Camera, count: int, color: Color) -> None:
    """Paint a squared tabletop that is `count` squares a side."""
    half = count * PITCH / 2
    corners = [camera.spot(*around(side, half, half)) for side in range(4)]
    with canvas.at((0, 0.2 * camera.scale)):
        canvas.polygon(corners, mix(color, BLACK, 0.35))
    canvas.polygon(corners, color)
    squares = [(x, y) for x in range(count) for y in range(count) if (x + y) % 2]
    steps = ((0, 0), (1, 0), (1, 1), (0, 1))
    dark = ([camera.spot((x + a) * PITCH - half, (y + b) * PITCH - half) for a, b in steps] for x, y in squares)
    canvas.patches(dark, fade(BLACK, 0.1))


def standing(table: Sequence[TableProp], camera: Camera) -> Iterator[tuple[TableProp, Point, float]]:
    """Each item from back to front, with its spot on the board and how much perspective enlarges it."""
    middle, (a, b, _) = (side_of(table) - 1) / 2, camera.toward.tolist()
    for item in sorted(table, key=lambda item: a * item.column + b * item.row):
        x, y = (item.column - middle) * PITCH, (item.row - middle) * PITCH
        yield item, camera.spot(x, y), camera.distance / (camera.distance - a * x - b * y)


def paint_view(canvas: Canvas, table: Table, box: Box, color: Color, raised: bool = False) -> None:
    """The table from its front, at about a figure's eye level, or `raised` so that its rows are further apart."""
    elevation, depth, margin = (38, 0.66, 1.0) if raised else (22, 0.42, 1.3)
    scale = min(box.width / (side_of(table) * PITCH + margin), box.height / (depth * side_of(table) * PITCH + 1.6))
    camera = Camera(elevation, 22, scale, (box.centre[0], box.centre[1] + 0.25 * scale))
    diorama = Diorama(canvas, camera.elevation, scale)
    paint_top(canvas, camera, side_of(table), color)
    for item, spot, zoom in standing(table, camera):
        diorama.prop(item.kind, COLORS[item.color].value, spot, zoom=zoom)
