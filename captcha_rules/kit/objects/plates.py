"""Small objects that carry a letter or a number: tiles, magnets, stamps, dials, coins, blocks, balls and more."""

import cmath
import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import shapely

from captcha_rules.draw.canvas import Canvas, Shape
from captcha_rules.draw.color import BLACK, WHITE, Color, fade, hsl, mix
from captcha_rules.draw.outlines import glyph
from captcha_rules.kit.easel import Easel
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.shades import lch
from captcha_rules.kit.strewn import surround
from captcha_rules.kit.surfaces import paint_surface
from synth.assets.words import Name
from synth.labels.regions import Box, Point
from synth.seeds import Rng

FAMILIES = ("inter", "roboto", "open_sans", "nunito", "public_sans", "rubik", "dm_sans", "roboto_slab", "domine")

_O, _INK, _IVORY = (0.0, 0.0), 0xFF1C1A22, 0xFFF8F3E6


def _polar(radius: float, degrees: float) -> Point:
    """Clockwise from the top."""
    point = cmath.rect(radius, math.radians(degrees - 90))
    return point.real, point.imag


def _rounded(half: float, radius: float) -> Shape:
    return shapely.box(radius - half, radius - half, half - radius, half - radius).buffer(radius, quad_segs=3)


_SQUARE, _DISC = _rounded(0.5, 0.13), shapely.Point(_O).buffer(0.5, quad_segs=6)
_FACE = _rounded(0.42, 0.09)
_TOOTHED = shapely.Polygon(
    [
        (z.real, z.imag)
        for side in range(4)
        for step in range(12)
        for z in [complex(-0.47 + step * 0.94 / 12, -0.5 + 0.045 * (step % 2)) * 1j**side]
    ]
)
_CRIMPED = shapely.Polygon([_polar(0.5 - 0.035 * (step % 2), 7.5 * step) for step in range(48)])
_TAG = shapely.Polygon([(-0.4, -0.27), (-0.18, -0.5), (0.18, -0.5), (0.4, -0.27), (0.4, 0.42), (-0.4, 0.42)])
_BAND = _DISC & shapely.box(-1, -0.35, 1, 0.35)
_INLAYS = [
    [_polar(r, a + d) for r, d in ((0.495, -11), (0.495, 11), (0.38, 11), (0.38, -11))] for a in range(0, 360, 60)
]


# Each paints an object of size 1 and returns the colour of its ink. `hue` is the object's own, and `tone`, in 0-1,
# is shared by the whole board.


def _tile(canvas: Canvas, rng: Rng, hue: float, tone: float) -> Color:
    wood = hsl(40 - 8 * tone + rng.spread(3), 0.6, 0.88 - 0.16 * tone + rng.spread(0.03))
    canvas.shape(_SQUARE, mix(wood, 0xFF5A3510, 0.25))
    with canvas.at(_O, 1.09):
        canvas.shape(_FACE, wood)
    for _ in range(4):
        x = rng.spread(0.36)
        canvas.line([(x, -0.42), (x + rng.spread(0.04), 0.42)], fade(0xFF7A4A14, 0.1), 0.018)
    return 0xFF2B1C10


def _stamp(canvas: Canvas, rng: Rng, hue: float, tone: float) -> Color:
    deep, pale = lch(36, 48, hue), lch(90, 16, hue)
    canvas.shape(_TOOTHED, _IVORY)
    for half, color in ((0.39, deep), (0.355, pale), (0.335, deep if tone < 0.5 else pale)):
        canvas.polygon([(-half, -half), (half, -half), (half, half), (-half, half)], color)
    return WHITE if tone < 0.5 else deep


def _block(canvas: Canvas, rng: Rng, hue: float, tone: float) -> Color:
    paint = lch(44, 62, hue)
    canvas.shape(_SQUARE, 0xFFD9B47C)
    with canvas.at(_O, 1.07):
        canvas.shape(_FACE, paint)
    if tone < 0.4:
        return _IVORY
    with canvas.at(_O, 0.9):
        canvas.shape(_FACE, 0xFFFAEBCB)
    return paint


def _keycap(canvas: Canvas, rng: Rng, hue: float, tone: float) -> Color:
    top = lch(26, 5, hue) if tone < 0.35 else lch(90, 26 if tone > 0.6 else 0, hue)
    canvas.shape(_SQUARE, mix(top, BLACK, 0.34))
    canvas.polygon([(-0.45, -0.45), (0.45, -0.45), (-0.45, 0.45)], mix(top, BLACK, 0.14))
    canvas.shape(_FACE, mix(top, WHITE, 0.3))
    with canvas.at((0, 0.01), 0.95):
        canvas.shape(_FACE, top)
    return _IVORY if tone < 0.35 else _INK


def _scrap(canvas: Canvas, rng: Rng, hue: float, tone: float) -> Color:
    light = rng.chance(0.6)
    corners = [
        (x * rng.uniform(0.4, 0.48), y * rng.uniform(0.42, 0.48)) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))
    ]
    with canvas.at((0.03, 0.04)):
        canvas.polygon(corners, fade(BLACK, 0.3))
    canvas.polygon(corners, _IVORY)
    with canvas.at(_O, 0.93):
        canvas.polygon(corners, lch(88 if light else 30, rng.choice((0, 30, 55)), hue))
    return lch(22 if light else 95, 45, hue + 150)


def _dial(canvas: Canvas, rng: Rng, hue: float, tone: float) -> Color:
    face = lch(92, 10, hue) if tone < 0.5 else lch(24, 16, hue)
    for radius, color in ((0.5, 0xFF50555E), (0.48, 0xFFC9CDD4), (0.455, face), (0.345, mix(face, 0xFF808080, 0.3))):
        canvas.circle(_O, radius, color)
    canvas.circle(_O, 0.33, face)
    return _INK if tone < 0.5 else lch(90, 40, hue)


def _coin(canvas: Canvas, rng: Rng, hue: float, tone: float) -> Color:
    metal = rng.choice((0xFFF0C85A, 0xFFD5D9E0, 0xFFE9AA80))
    for radius, color in ((0.5, mix(metal, BLACK, 0.35)), (0.48, mix(metal, WHITE, 0.35)), (0.45, metal)):
        canvas.circle(_O, radius, color)
    canvas.circle(_O, 0.34, mix(metal, WHITE, 0.3))
    return mix(metal, BLACK, 0.75)


def _cap(canvas: Canvas, rng: Rng, hue: float, tone: float) -> Color:
    paint = lch(42, 58, hue)
    canvas.shape(_CRIMPED, mix(paint, BLACK, 0.35))
    canvas.circle(_O, 0.45, paint)
    canvas.circle(_O, 0.34, mix(paint, BLACK, 0.18))
    return WHITE


def _ball(canvas: Canvas, rng: Rng, hue: float, tone: float) -> Color:
    paint, striped = hsl(hue, 0.8, rng.uniform(0.36, 0.5)), rng.chance(0.45)
    canvas.circle(_O, 0.5, _IVORY if striped else paint)
    if striped:
        with canvas.at(_O, turn=rng.spread(50)):
            canvas.shape(_BAND, paint)
    for radius in (0.46, 0.48):
        canvas.circle(_O, radius, fade(BLACK, 0.13), stroke=1 - 2 * radius)
    canvas.circle(_O, 0.31, WHITE)
    canvas.circle((-0.24, -0.3), 0.055, fade(WHITE, 0.8))
    return _INK


def _chip(canvas: Canvas, rng: Rng, hue: float, tone: float) -> Color:
    paint = lch(46, 60, hue)
    canvas.circle(_O, 0.5, paint)
    with canvas.at(_O, turn=rng.spread(30)):
        canvas.patches(_INLAYS, _IVORY)
    canvas.circle(_O, 0.345, mix(paint, BLACK, 0.3))
    canvas.circle(_O, 0.32, _IVORY)
    return mix(paint, BLACK, 0.65)


def _tag(canvas: Canvas, rng: Rng, hue: float, tone: float) -> Color:
    card = lch(84, 48, hue) if tone < 0.6 else hsl(36 + rng.spread(5), 0.6, 0.8)
    canvas.shape(_TAG, mix(card, BLACK, 0.3))
    with canvas.at(_O, 0.95):
        canvas.shape(_TAG, card)
    canvas.circle((0, -0.34), 0.08, _IVORY)
    canvas.circle((0, -0.34), 0.045, _INK)
    canvas.line([(0, -0.34), (0.06, -0.47), (0.17, -0.55)], 0xFFB5382E, 0.03)
    canvas.line([(-0.26, 0.3), (0.26, 0.3)], fade(_INK, 0.25), 0.02)
    return _INK


class _Look(NamedTuple):
    paint: Callable[[Canvas, Rng, float, float], Color] | None
    """Without it, the character is the whole object."""
    outline: Shape
    type_size: float
    depth: float
    """How far it stands out from the ground."""
    surfaces: tuple[str, ...]


LOOKS = {
    "tile": _Look(_tile, _SQUARE, 0.8, 0.06, ("felt", "walnut", "velvet")),
    "magnet": _Look(None, _SQUARE, 1.15, 0.05, ("steel", "enamel", "tiles")),
    "stamp": _Look(_stamp, _SQUARE, 0.7, 0.02, ("cork", "walnut", "slate")),
    "block": _Look(_block, _SQUARE, 0.7, 0.1, ("pine", "linen", "lawn")),
    "keycap": _Look(_keycap, _SQUARE, 0.7, 0.06, ("steel", "blueprint", "concrete")),
    "scrap": _Look(_scrap, _SQUARE, 0.8, 0, ("cork", "paper", "concrete")),
    "dial": _Look(_dial, _DISC, 0.6, 0.03, ("steel", "slate", "walnut")),
    "coin": _Look(_coin, _DISC, 0.6, 0.04, ("velvet", "felt")),
    "cap": _Look(_cap, _DISC, 0.6, 0.04, ("sand", "pine", "tiles")),
    "ball": _Look(_ball, _DISC, 0.41, 0.07, ("felt",)),
    "chip": _Look(_chip, _DISC, 0.42, 0.05, ("velvet", "walnut", "felt")),
    "tag": _Look(_tag, _TAG, 0.5, 0.03, ("linen", "cork", "slate")),
}


@lru_cache(maxsize=2048)
def _lettering(text: str, family: str) -> Shape:
    """A few characters, centred. A lone 6 or 9 is underlined, as on a billiard ball."""
    glyphs = [glyph(char, family) for char in text]
    widths = [Box(*shape.bounds).width + 0.08 for shape in glyphs]
    middles = (sum(widths[:index]) + (width - sum(widths)) / 2 for index, width in enumerate(widths))
    parts = [Pose((x, 0), 1).apply(shape) for x, shape in zip(middles, glyphs, strict=True)]
    underline: list[Shape] = [shapely.box(-0.25, 0.45, 0.25, 0.53)] if text in ("6", "9") else []
    return shapely.MultiPolygon(list(shapely.get_parts(parts + underline)))


class Plates:
    """One of `looks` for a whole board. Construct it to paint the ground."""

    def __init__(self, stage: Easel, looks: Sequence[str]) -> None:
        self.stage, self.name, rng = stage, stage.rng.choice(looks), stage.rng
        self._look, self._family, self._tone = LOOKS[self.name], rng.choice(FAMILIES), rng.random()
        paint_surface(stage.canvas, rng, stage.box, rng.choice(self._look.surfaces))

    def lay(
        self, index: int, text: str, pose: Pose, label: Name | str = "", role: str = "letter", ticks: int = 0
    ) -> None:
        """An option whose text is proved on the object that carries it, and is its label unless one is given.

        With `ticks`, a round object stays put under its turned text, and has that many marks around its rim.
        """
        canvas, rng, look = self.stage.canvas, self.stage.rng, self._look
        family = rng.choice(FAMILIES) if self.name == "scrap" else self._family
        size = pose.size * look.type_size * min(1, 2.1 / len(text))
        written = Pose(pose.at, size, pose.turn, pose.squeeze).apply(_lettering(text, family))
        body, hue = Pose(pose.at, pose.size, 0 if ticks else pose.turn), rng.uniform(0, 360)
        area, depth = body.apply(surround(look.outline)), look.depth * pose.size
        if look.paint is None:
            ink = lch(rng.uniform(42, 54), 70, hue)
            for step, color in ((1.5, fade(BLACK, 0.2)), (0.7, mix(ink, BLACK, 0.45)), (-0.3, mix(ink, WHITE, 0.6))):
                with canvas.at((0.6 * depth * step, depth * step)):
                    canvas.shape(written, color)
        else:
            if depth:
                with canvas.at((pose.at[0] + 0.6 * depth, pose.at[1] + depth), body.size, body.turn):
                    canvas.shape(look.outline, fade(BLACK, 0.34))
            with canvas.at(body.at, body.size, body.turn):
                ink = look.paint(canvas, rng, hue, self._tone)
                if ticks:
                    canvas.patches(_ticks(ticks), fade(ink, 0.8))
        with self.stage.option(index, written, role, label or text, area):
            canvas.shape(written, ink)


@lru_cache(maxsize=8)
def _ticks(count: int) -> list[list[Point]]:
    corners = ((0.44, -2), (0.44, 2), (0.365, 2), (0.365, -2))
    return [[_polar(radius, 360 * tick / count + side) for radius, side in corners] for tick in range(count)]
