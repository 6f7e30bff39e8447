"""Procedural landscapes, painted fresh at any size."""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from captcha_rules.draw.canvas import Canvas, Pixels
from captcha_rules.draw.color import BLACK, WHITE, Color, as_word, channels, fade, hsl, mix
from captcha_rules.draw.pixels import as_words
from captcha_rules.kit.noise import ridge_line, texture
from captcha_rules.kit.shading import blend_through, paint_bands, paint_land, paint_water, shaded
from synth.assets.words import Name
from synth.labels.regions import Box
from synth.seeds import Rng


class Light(NamedTuple):
    """The colours of one time of day."""

    zenith: Color
    horizon: Color
    cloud: Color
    dusk: float
    """How far the land is sunk in the sky's own colour: 0 at noon."""


def daylight(rng: Rng, dark: bool = True) -> Light:
    """A time of day; without `dark`, a bright one."""
    return rng.choice(_lights(rng.randrange(-10, 11, 5), rng.choice((-0.04, 0, 0.04)))[: None if dark else 4])


@cache
def _lights(hue: int, shift: float) -> list[Light]:
    return [
        Light(hsl(212 + hue, 0.72, 0.50 + shift), hsl(198 + hue, 0.62, 0.86), WHITE, 0.0),
        Light(hsl(204 + hue, 0.62, 0.58 + shift), hsl(48, 0.55, 0.90), WHITE, 0.04),
        Light(hsl(214 + hue, 0.42, 0.54 + shift), hsl(34 + hue, 0.88, 0.78), hsl(30, 0.9, 0.92), 0.16),
        Light(hsl(212 + hue, 0.16, 0.60 + shift), hsl(205, 0.16, 0.86), hsl(210, 0.1, 0.93), 0.12),
        Light(hsl(240 + hue, 0.36, 0.36 + shift), hsl(22 + hue, 0.92, 0.66), hsl(350, 0.7, 0.76), 0.46),
        Light(hsl(224 + hue, 0.52, 0.22 + shift), hsl(290 + 3 * hue, 0.30, 0.60), hsl(265, 0.25, 0.60), 0.58),
    ]


class Landscape:
    """A picture being painted from back to front. Heights are shares of the picture's, measured from the top."""

    def __init__(self, rng: Rng, size: tuple[int, int], light: Light) -> None:
        self.rng, self.light = rng, light
        self.width, self.height = size
        self.canvas = Canvas(*size)
        self.unit = math.sqrt(self.width * self.height) / 100
        self._words = self.canvas.words

    def lit(self, color: Color, distance: float = 0.0) -> Color:
        """A surface's colour in this light, seen through `distance` (0-1) of haze."""
        dimmed = mix(color, mix(self.light.zenith, BLACK, 0.62), self.light.dusk)
        return mix(dimmed, mix(self.light.horizon, self.light.zenith, 0.4), distance)

    def sky(self, horizon: float) -> None:
        """Paint the sky down to the horizon."""
        rng, light, rows = self.rng, self.light, min(self.height, math.ceil(horizon * self.height) + 2)
        table = _sky_table(light, rng.choice((105, 125, 145, 165)))
        paint_bands(self._words, texture(rng, "cloud", self.width, rows, self.unit), table)
        if rng.chance(0.4):
            sun = self.width * rng.uniform(0.1, 0.9), rows * (0.2 + light.dusk * rng.uniform(0.5, 0.9))
            for radius, opacity in ((9, 0.07), (6, 0.1), (4, 0.16), (3, 0.95)):
                self.canvas.circle(sun, self.unit * radius, fade(0xFFF6DC, opacity))

    def land(self, top: NDArray[np.float64], colors: list[Color], grain: str, fall: float, until: float = 1.0) -> None:
        """Fill from a skyline down to `until`. The grain and the depth below the skyline pick among `colors`."""
        line = top * self.height
        first, last = max(0, int(line.min())), min(self.height, math.ceil(until * self.height) + 1)
        if first >= last:
            return
        grains = texture(self.rng, grain, self.width, last - first, self.unit)
        paint_land(self._words, first, line, grains, ramp(*colors), float(fall))

    def ridge(self, base: float, height: float, roughness: float) -> NDArray[np.float64]:
        """A random skyline above `base`, as a height for each column of pixels."""
        return base - height * ridge_line(self.rng, self.width, self.width / self.height, roughness)

    def water(self, level: float, tint: Color) -> None:
        """A rippled mirror of all that stands above `level`."""
        shore = round(level * self.height)
        rows = self.height - shore
        ripples = texture(self.rng, "ripple", self.width, rows, self.unit)
        body = ramp(mix(self.lit(tint), BLACK, 0.4), self.lit(tint), self.lit(tint, 0.5))
        paint_water(self._words, ripples, body, round(self.unit * 8))

    def pines(self, line: NDArray[np.float64], size: float, color: Color, count: int) -> None:
        """Paint pines at random places along a skyline."""
        for _ in range(count):
            x = self.rng.randrange(self.width)
            tall = size * self.unit * self.rng.uniform(0.6, 1.25)
            y = line[x] * self.height + tall * self.rng.uniform(0.08, 0.3)
            outline = [(x + dx * tall, y - dy * tall) for dx, dy in _PINE]
            self.canvas.polygon(outline, mix(color, BLACK, self.rng.uniform(0, 0.3)))

    def tree(self, x: float, y: float, size: float, leaves: Color) -> None:
        """Paint a leafy tree whose trunk stands at a point."""
        rng, tall = self.rng, size * self.unit
        self.canvas.line([(x, y), (x, y - tall * 0.5)], self.lit(0xFF4A3626), tall * 0.08)
        for step in range(9):
            spot = x + rng.spread(0.24) * tall, y - tall * (0.48 + 0.04 * step + rng.spread(0.05))
            self.canvas.circle(spot, tall * (0.21 - 0.011 * step), mix(leaves, BLACK, 0.45 - 0.05 * step))

    def cottage(self, x: float, y: float, size: float) -> None:
        """Paint a small house that stands at a point."""
        wide = size * self.unit
        wall = Box(x - wide / 2, y - wide / 2, x + wide / 2, y)
        self.canvas.rect(wall, self.lit(hsl(self.rng.uniform(10, 60), 0.4, 0.88)))
        eaves = [(x + dx * wide, wall.y1 - dy * wide) for dx, dy in ((-0.6, 0), (-0.35, 0.35), (0.35, 0.35), (0.6, 0))]
        self.canvas.polygon(eaves, self.lit(hsl(self.rng.uniform(0, 25), 0.55, 0.38)))
        for window in wall.inset(wide * 0.14).grid(3, gap=wide * 0.14):
            self.canvas.rect(window, self.lit(0xFF3B4A5C))

    def towers(self, base: float, tallest: float, distance: float) -> None:
        """Paint a row of tall buildings across the picture."""
        rng, x = self.rng, -self.rng.uniform(0, 6) * self.unit
        while x < self.width:
            wide, tall = self.unit * rng.uniform(7, 15), self.height * tallest * rng.uniform(0.35, 1)
            box = Box(x, base * self.height - tall, x + wide, base * self.height + 1)
            wall = self.lit(
                hsl(rng.choice((28, 205, 215, 220)), rng.uniform(0.1, 0.3), rng.uniform(0.4, 0.76)), distance
            )
            self.canvas.rect(box, wall)
            self.canvas.rect(box._replace(x1=box.x2 - wide * 0.24), mix(wall, BLACK, 0.24 * (1 - distance)))
            if rng.chance(0.3):
                self.canvas.rect(Box.around((x + wide / 2, box.y1), wide * rng.choice((0.06, 0.5)), wide * 0.6), wall)
            if distance < 0.5:
                self._windows(box._replace(x2=box.x2 - wide * 0.24).inset(self.unit * 0.9), wall)
            x += wide + self.unit * rng.uniform(-1, 2.5)

    def _windows(self, front: Box, wall: Color) -> None:
        x1, y1, x2, y2 = (max(0, round(edge)) for edge in front)
        pitch = max(3, round(self.unit * self.rng.uniform(1.5, 2.4)))
        window = self._words[y1:y2, x1:x2]
        rows, columns = (np.arange(count) for count in window.shape)
        lamp = 0xFFFFDE96 if self.light.dusk > 0.3 else mix(wall, self.light.horizon, 0.7)
        panes = ramp(*[mix(wall, BLACK, 0.45)] * 3, lamp, lamp)
        which = texture(self.rng, "white", len(columns), len(rows), 2)[rows // pitch][:, columns // pitch]
        np.copyto(
            window, shaded(which, panes), where=(rows % pitch < pitch * 0.55)[:, None] & (columns % pitch < pitch * 0.6)
        )


_HALF_PINE = [(0.03, 0), (0.03, 0.1), (0.24, 0.1), (0.11, 0.33), (0.19, 0.31), (0.07, 0.56), (0.13, 0.54), (0.04, 0.78)]
_PINE = [*_HALF_PINE, (0.07, 0.77), (0, 1), (-0.07, 0.77), *((-x, y) for x, y in reversed(_HALF_PINE))]
_SKY_BANDS, _SKY_SHADES = 64, 64


def ramp(*colors: Color) -> NDArray[np.uint32]:
    """256 pixels that blend through the colours."""
    return blend_through(np.array(list(map(as_word, colors)), np.uint32))


@cache
def _sky_table(light: Light, cover: int) -> NDArray[np.uint32]:
    """The colour for each band of height and each density of cloud."""
    low = np.linspace(0, 1, _SKY_BANDS, dtype=np.float32)[:, None, None] ** 1.3
    thick = np.clip((np.arange(_SKY_SHADES, dtype=np.float32) * 4 - cover) / 75, 0, 1)[:, None] * (0.92 - 0.5 * low)
    top, bottom, white = np.array([channels(color) for color in light[:3]], np.float32)
    clear = top + (bottom - top) * low
    pixels = np.full((_SKY_BANDS, _SKY_SHADES, 4), 255, np.uint8)
    pixels[..., :3] = clear + (white - clear) * thick
    return as_words(pixels).repeat(256 // _SKY_SHADES, axis=1)


def shades_of(scene: Landscape, hue: float, saturation: float, lightness: float, distance: float = 0.0) -> list[Color]:
    """A dark, a middle and a light tone of one hue, in the landscape's light."""
    steps = ((10, 0.5), (0, 1.0), (-14, 1.45))
    return [scene.lit(hsl(hue + turn, saturation, lightness * gain), distance) for turn, gain in steps]


def _mountains(scene: Landscape, base: float) -> None:
    rng = scene.rng
    snow = [scene.lit(WHITE, 0.15)] * rng.choice((0, 1, 1))
    rock = shades_of(scene, rng.choice((25, 215, 225)), 0.14, 0.38, 0.3) + snow
    scene.land(scene.ridge(base - 0.04, base * rng.uniform(0.5, 0.75), 0.58), rock, "rock", -0.55, base)
    slopes = shades_of(scene, rng.uniform(85, 150), 0.3, 0.27, 0.16)
    scene.land(scene.ridge(base + 0.02, base * 0.36, 0.5), slopes, "rock", -0.2, base)


def _lake(scene: Landscape) -> None:
    rng, shore = scene.rng, scene.rng.uniform(0.58, 0.72)
    scene.sky(shore)
    _mountains(scene, shore)
    scene.pines(np.full(scene.width, shore - 0.012), 8, scene.lit(0xFF24482C), rng.randint(12, 30))
    scene.water(shore, hsl(rng.uniform(180, 215), 0.55, 0.34))


def _forest(scene: Landscape) -> None:
    hue = scene.rng.uniform(95, 170)
    scene.sky(0.56)
    for base, distance, size in ((0.52, 0.62, 0), (0.7, 0.36, 8), (0.95, 0.06, 20)):
        line = scene.ridge(base, 0.24, 0.45)
        scene.land(line, shades_of(scene, hue, 0.36, 0.24, distance), "grass", 0.3, base + 0.27)
        scene.pines(line, size, scene.lit(hsl(hue + 15, 0.4, 0.2), distance), 18 if size else 0)


def _farmland(scene: Landscape) -> None:
    rng = scene.rng
    scene.sky(0.54)
    scene.land(scene.ridge(0.52, 0.2, 0.5), shades_of(scene, 150, 0.2, 0.34, 0.5), "rock", 0, 0.66)
    for base, distance, size in ((0.63, 0.18, 8), (0.82, 0.0, 18)):
        line = scene.ridge(base, 0.12, 0.2)
        scene.land(line, shades_of(scene, rng.uniform(52, 105), 0.5, 0.38, distance), "grass", -0.25, base + 0.21)
        spots = [(x, line[x] * scene.height + size * scene.unit / 6) for x in rng.sample(range(scene.width), 4)]
        scene.cottage(*spots[0], size * 0.8)
        for spot in spots[1:]:
            scene.tree(*spot, size * rng.uniform(0.8, 1.3), scene.lit(hsl(rng.uniform(70, 125), 0.48, 0.36), distance))


def _plain(scene: Landscape) -> None:
    rng, horizon = scene.rng, scene.rng.uniform(0.5, 0.6)
    scene.sky(horizon)
    scene.land(scene.ridge(horizon + 0.04, 0.2, 0.5), shades_of(scene, 150, 0.2, 0.34, 0.55), "rock", 0, horizon)
    for top, size in ((horizon, 11), (horizon + rng.uniform(0.14, 0.2), 20)):
        scene.land(np.full(scene.width, top), shades_of(scene, rng.uniform(45, 105), 0.5, 0.4), "grass", -0.25)
        spots = [
            (scene.width * (place + rng.random()) / 4, top * scene.height + size * scene.unit / 5)
            for place in rng.shuffled(range(4))
        ]
        scene.cottage(*spots[0], size * 0.85)
        for spot in spots[1:]:
            scene.tree(*spot, size * rng.uniform(0.8, 1.2), scene.lit(hsl(rng.uniform(70, 125), 0.48, 0.36)))


def _desert(scene: Landscape) -> None:
    rng, hue = scene.rng, scene.rng.uniform(22, 38)
    scene.sky(0.56)
    buttes = np.maximum(scene.ridge(0.62, 0.5, 0.55), rng.uniform(0.26, 0.36))
    scene.land(np.minimum(buttes, 0.54), shades_of(scene, hue - 12, 0.45, 0.42, 0.22), "rock", 0.1, 0.72)
    for base in (0.68, 0.88):
        scene.land(scene.ridge(base, 0.14, 0.12), shades_of(scene, hue, 0.58, 0.56), "ripple", -0.7, base + 0.22)


def _coast(scene: Landscape) -> None:
    rng, level = scene.rng, scene.rng.uniform(0.46, 0.6)
    scene.sky(level)
    scene.land(scene.ridge(level + 0.14, 0.42, 0.55), shades_of(scene, 120, 0.22, 0.3, 0.25), "rock", -0.2, level)
    scene.water(level, hsl(rng.uniform(178, 208), 0.75, 0.38))
    for _ in range(rng.randint(1, 3)):
        x, y = rng.uniform(0.1, 0.9) * scene.width, (level + rng.uniform(0.03, 0.16)) * scene.height
        with scene.canvas.at((x, y), scene.unit * rng.uniform(0.7, 1.3)):
            scene.canvas.polygon([(-4, -1), (4.5, -1), (3, 0.6), (-3, 0.6)], scene.lit(0xFF33302E))
            scene.canvas.patches(
                [[(0, -11), (4, -1.6), (0, -1.6)], [(-0.5, -9), (-0.5, -1.6), (-3.5, -1.6)]], scene.lit(WHITE)
            )
    beach = scene.ridge(0.96, 0.18, 0.25)
    scene.land(beach - 0.018, [scene.lit(0xFF9CCBD2), scene.lit(WHITE), scene.lit(WHITE)], "grass", 0)
    scene.land(beach, shades_of(scene, 42, 0.45, 0.62), "ripple", 0.4)


def _city(scene: Landscape) -> None:
    quay = scene.rng.uniform(0.68, 0.8)
    scene.sky(quay)
    scene.towers(quay, 0.6, 0.55)
    scene.towers(quay, 0.46, 0.08)
    scene.land(np.full(scene.width, quay - 0.02), shades_of(scene, 110, 0.2, 0.22), "grass", 0, quay)
    scene.water(quay, hsl(208, 0.45, 0.3))


LANDSCAPES: dict[str, tuple[Name, Callable[[Landscape], None]]] = {
    "lake": (Name("mountains above a lake", "湖边的群山"), _lake),
    "forest": (Name("wooded hills", "长着松树的山丘"), _forest),
    "farmland": (Name("rolling fields", "起伏的田野"), _farmland),
    "plain": (Name("a plain with trees and cottages", "有树和农舍的平原"), _plain),
    "desert": (Name("a desert", "一片沙漠"), _desert),
    "coast": (Name("a sea coast", "一段海岸"), _coast),
    "city": (Name("a city skyline", "城市的天际线"), _city),
}


def landscape(rng: Rng, size: tuple[int, int], kind: str | None = None, dark: bool = True) -> Pixels:
    """A new landscape, of the `kind` in `LANDSCAPES` or else of a random one."""
    scene = Landscape(rng, size, daylight(rng, dark))
    LANDSCAPES[kind or rng.choice(list(LANDSCAPES))][1](scene)
    return scene.canvas.pixels
