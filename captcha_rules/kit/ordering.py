"""What the click-in-order puzzles share: figures scattered over a picture, and the walk through them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import shapely
from msgspec import Struct
from msgspec.structs import replace

from captcha_rules.draw.canvas import Canvas, Shape
from captcha_rules.draw.color import BLACK, Color, fade, hsl
from captcha_rules.kit.figures import Pose, random_pose
from captcha_rules.kit.scatter import jostled, scatter
from captcha_rules.kit.wording import joined, pinpoint, where
from captcha_rules.reject import Reject
from synth.assets.words import Name
from synth.labels.regions import Box, Point
from synth.seeds import Rng


class Figure(Struct, frozen=True):
    """A character, icon or shape, and how it lies on the board."""

    what: str
    pose: Pose

    @property
    def mirrored(self) -> bool:
        """Whether it is the mirror image of what it shows."""
        return self.pose.squeeze < 0


class OrderLevel(NamedTuple):
    """How many figures are asked for and how many are decoys, and how they are distorted."""

    wanted: tuple[int, ...]
    decoys: int
    size: float
    turn: float
    skew: float
    mirrors: int = 0
    """How many mirror images of each figure lie among the rest."""

    @property
    def most(self) -> int:
        """The most figures that a board has."""
        return (max(self.wanted) + self.decoys) * (1 + self.mirrors)


def strew(
    rng: Rng, aim: Rng, pool: Sequence[str], board: Box, level: OrderLevel
) -> tuple[tuple[str, ...], tuple[Figure, ...]]:
    """The things to click, and figures of them and of decoys, too far apart to touch and in no telling order."""
    count = aim.choice(level.wanted)
    things = rng.sample(pool, count + level.decoys)
    place = jostled if level.mirrors else scatter
    spots = place(rng, len(things) * (1 + level.mirrors), board.inset(level.size * 0.76), level.size * 1.42 + 6)
    shown = rng.shuffled((thing, hand) for thing in things for hand in (1, *[-1] * level.mirrors))
    figures = []
    for (thing, hand), spot in zip(shown, spots, strict=True):
        pose = random_pose(rng, spot, level.size, level.turn, level.skew)
        figures.append(Figure(thing, replace(pose, squeeze=hand * pose.squeeze)))
    return tuple(things[:count]), tuple(figures)


def matches(wanted: Sequence[str], figures: Sequence[Figure]) -> list[list[int]]:
    """For each wanted thing, the figures that show it, and not its mirror image."""
    return [
        [index for index, figure in enumerate(figures) if figure.what == what and not figure.mirrored]
        for what in wanted
    ]


def whereabouts(figures: Sequence[Figure], called: Sequence[Name], board: Box) -> Name:
    """A clause for each figure that says where on the board it is, and on a large board more exactly."""
    place = pinpoint if board.height > 400 else where
    places = [place(figure.pose.at, board) for figure in figures]
    return joined(Name(f"{n.en} is {p.en}", f"{n.zh}在{p.zh}") for n, p in zip(called, places, strict=True))


def order_chance(wanted: Sequence[str], figures: Sequence[Figure]) -> float:
    """How often clicks on the right number of figures, in a random order, pass."""
    return 1 / math.perm(len(figures), len(wanted))


def spread_boxes(rng: Rng, sizes: Sequence[Point], turns: Sequence[float], area: Box) -> list[Point]:
    """A centre for each turned box, so that all lie in the area and none touches another."""
    extents = []
    for (width, height), turn in zip(sizes, turns, strict=True):
        cos, sin = abs(math.cos(math.radians(turn))), abs(math.sin(math.radians(turn)))
        extents.append((width * cos + height * sin + 4, width * sin + height * cos + 4))
    for _ in range(20):
        placed: dict[int, Box] = {}
        for index in sorted(rng.shuffled(range(len(sizes))), key=lambda other: -sizes[other][0]):
            room = area.inset(extents[index][0] / 2 - 2, extents[index][1] / 2 - 2)
            spots = ((rng.uniform(room.x1, room.x2), rng.uniform(room.y1, room.y2)) for _ in range(40))
            boxes = (Box.around(spot, *extents[index]) for spot in spots)
            box = next((box for box in boxes if not any(map(box.overlaps, placed.values()))), None)
            if box is None:
                break
            placed[index] = box
        else:
            return [(round(box.centre[0], 1), round(box.centre[1], 1)) for _, box in sorted(placed.items())]
    raise Reject("crowded")


class Chip(NamedTuple):
    """A painted backing for a figure, and the ink that shows on it."""

    outline: Shape
    ink: Color


def paint_chip(canvas: Canvas, rng: Rng, pose: Pose, width: float, height: float, corner: float) -> Chip:
    """A blank tile in a random hue, like a fridge magnet. `corner` is its radius, as a share of its height."""
    radius, hue, dark = corner * height, rng.uniform(0, 360), rng.chance(0.3)
    x, y = width / 2 - radius, height / 2 - radius
    points = [
        (dx * x + radius * math.cos(angle), dy * y + radius * math.sin(angle))
        for quarter, (dx, dy) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1)))
        for angle in ((quarter + step / 5) * math.pi / 2 for step in range(6))
    ]
    outline = Pose(pose.at, 1, pose.turn).apply(shapely.Polygon(points))
    with canvas.at((0.8, 1.8)):
        canvas.shape(outline, fade(BLACK, 0.45))
    canvas.shape(outline, hsl(hue, 0.6, 0.24 if dark else rng.uniform(0.82, 0.94)))
    return Chip(outline, hsl(hue, 0.6, 0.95 if dark else 0.16))
