"""Wall clocks. Angles are clockwise from the top of the picture, and lengths are in radii of the dial."""

import math
from collections.abc import Iterable
from functools import cache

import shapely
from msgspec import Struct

from captcha_rules.draw.canvas import Canvas, Shape
from captcha_rules.draw.color import BLACK, WHITE, fade, hsl, mix
from captcha_rules.draw.outlines import glyph
from captcha_rules.kit.figures import Pose
from synth.labels.regions import Point
from synth.seeds import Rng

ROMAN = "XII I II III IV V VI VII VIII IX X XI".split()

_FONTS = ("inter", "nunito", "rubik", "outfit", "lora", "roboto_slab", "domine", "oswald")
# The right half of a hand from its tail to its tip, as (half-width, share of its length).
_HANDS = (
    ((0.9, -0.14), (0.9, 0.93), (0.1, 1)),
    ((0.5, -0.15), (1.35, 0.12), (0.15, 1)),
    ((0.6, -0.12), (0.6, 0.55), (1.7, 0.68), (0.1, 1)),
    ((1.1, -0.16), (0.35, 1)),
    ((0.75, -0.13), (0.75, 0.76), (1.8, 0.74), (0.1, 1)),
)


class Hand(Struct, frozen=True):
    """Where a clock's hand points, and how long it is."""

    angle: float
    length: float


@cache
def _numeral(text: str, family: str) -> Shape:
    """Of size 1, and centred on the origin."""
    parts, x = [], 0.0
    for shape in (glyph(char, family, 600) for char in text):
        left, _, right, _ = shape.bounds
        parts += shapely.get_parts(Pose((x - left, 0), 1).apply(shape)).tolist()
        x += right - left + 0.07
    squeeze = min(1, 1.3 / x)
    return Pose(((0.07 - x) / 2 * squeeze, 0), 1, squeeze=squeeze).apply(shapely.MultiPolygon(parts))


class Dial:
    """One clock's look. `twelve` is the angle of its 12, and a `mirrored` one counts counter-clockwise."""

    def __init__(self, canvas: Canvas, rng: Rng, centre: Point, radius: float, twelve: float, mirrored: bool) -> None:
        self.canvas, self.rng, self.centre, self.radius = canvas, rng, centre, radius
        self._twelve, self._sign = twelve, -1 if mirrored else 1
        hue, dark = rng.uniform(0, 360), rng.chance(0.25)
        self._face = hsl(rng.choice((45, hue)), rng.uniform(0.1, 0.6), 0.13 if dark else rng.uniform(0.92, 0.98))
        self._ink = hsl(hue, 0.3, 0.92 if dark else 0.13)
        self._case = rng.choice((hsl(hue, 0.6, 0.42), hsl(42, 0.55, 0.5), hsl(24, 0.5, 0.3), 0xFFAEB4BC, 0xFF2A2D33))
        self._hand_color = rng.choice((self._ink, hsl(rng.choice((2, 215, 160)), 0.75, 0.66 if dark else 0.34)))
        self._font, self._hand = rng.choice(_FONTS), rng.choice(_HANDS)

    def _spot(self, angle: float, reach: float) -> Point:
        turn, length = math.radians(angle), reach * self.radius
        return self.centre[0] + length * math.sin(turn), self.centre[1] - length * math.cos(turn)

    def paint_case(self) -> None:
        """It reaches 1.14 radii, with the dial inside."""
        canvas, (x, y), radius = self.canvas, self.centre, self.radius
        canvas.circle((x + 2, y + 3), 1.14 * radius, fade(BLACK, 0.25))
        if sides := self.rng.choice((0, 0, 0, 12)):
            corners = [self._spot(self._twelve + 360 * (corner + 0.5) / sides, 1.14) for corner in range(sides)]
            canvas.polygon(corners, self._case)
        else:
            canvas.circle(self.centre, 1.12 * radius, self._case)
        canvas.circle((x - 0.6, y - 0.8), 1.07 * radius, mix(self._case, WHITE, 0.35))
        canvas.circle(self.centre, 1.04 * radius, mix(self._case, BLACK, 0.35))
        canvas.circle(self.centre, 1.01 * radius, self._face)
        if self.rng.chance(0.4):
            canvas.circle(self.centre, 0.5 * radius, mix(self._face, self._case, 0.13))

    def paint_ticks(self, every: int = 1) -> None:
        """One for `every` so many minutes, and a bolder one for every hour."""
        bars = []
        for minute in range(0, 60, every):
            angle, (inner, half) = self._twelve + 6 * minute, (0.91, 0.45) if minute % 5 else (0.87, 1.1)
            half *= 1 if every == 1 else 1.7
            bars.append(
                [self._spot(angle + side * half, r) for side, r in ((-1, inner), (-1, 0.98), (1, 0.98), (1, inner))]
            )
        self.canvas.patches(bars, self._ink)

    def paint_wedge(self, hour: int) -> None:
        """Paint a wedge over an hour's tick, so that it is plain which one a large numeral belongs to."""
        angle = self._twelve + self._sign * 30 * hour
        self.canvas.polygon([self._spot(angle - 7, 1), self._spot(angle + 7, 1), self._spot(angle, 0.83)], self._ink)

    def numeral(self, hour: int, roman: bool, size: float = 0.22) -> Shape:
        """It is turned, and mirrored, with the whole clock."""
        shape = _numeral(ROMAN[hour % 12], "domine") if roman else _numeral(str(hour), self._font)
        at = self._spot(self._twelve + self._sign * 30 * hour, 0.82 - size / 2)
        return Pose(at, size * self.radius, self._twelve, self._sign).apply(shape)

    def paint_numerals(self, shapes: Iterable[Shape]) -> None:
        """Paint the numerals' outlines in the dial's ink."""
        for shape in shapes:
            self.canvas.shape(shape, self._ink)

    def hand(self, hand: Hand) -> Shape:
        """The shorter it is, the broader. On a small dial it is no thinner than on a large one."""
        breadth = 0.024 * max(1, 55 / self.radius) / hand.length**1.1
        right = [(half * breadth, -along * hand.length) for half, along in self._hand]
        outline = shapely.Polygon(right + [(-x, y) for x, y in reversed(right)])
        return Pose(self.centre, self.radius, hand.angle).apply(outline)

    def paint_hand(self, shape: Shape) -> None:
        """Paint a hand, edged in the face's colour so that it stands apart from what it crosses."""
        self.canvas.shape(shape, self._face, stroke=1.2)
        self.canvas.shape(shape, self._hand_color)

    def paint_hub(self) -> None:
        """Paint the cap over the hands' pivot."""
        self.canvas.circle(self.centre, 0.06 * self.radius, self._hand_color)
        self.canvas.circle(self.centre, 0.028 * self.radius, mix(self._case, WHITE, 0.4))
