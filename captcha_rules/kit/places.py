"""Places for an object to stand in, indoors and out, and their clutter. Nothing here is ever asked for by name."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import BLACK, WHITE, Color, as_word, channels, hsl, mix
from captcha_rules.kit.noise import texture
from captcha_rules.kit.scenery import Landscape, daylight, ramp, shades_of
from captcha_rules.kit.shading import shaded
from synth.labels.regions import Box, Point
from synth.seeds import Rng

_Tone = tuple[float, float, float]
"""Hue, saturation and lightness."""


def _unlike(rng: Rng, tones: Sequence[_Tone], color: Color) -> _Tone:
    """One of the tones, from the half that lies farthest from the colour."""
    return rng.choice(
        sorted(tones, key=lambda tone: math.dist(channels(hsl(*tone)), channels(color)))[len(tones) // 2 :]
    )


def _surface(scene: Landscape, top: float, bottom: float, colors: list[Color], grain: str) -> Box:
    """Fill a level band of the picture with a grained surface."""
    first, last = round(top * scene.height), round(bottom * scene.height)
    grains = texture(scene.rng, grain, scene.width, last - first, scene.unit)
    scene.canvas.words[first:last] = shaded(grains, ramp(*colors))
    return Box(0, first, scene.width, last)


def _fill(scene: Landscape, box: Box, color: Color) -> None:
    """An opaque rectangle, written straight to the pixels: a place has dozens, and skia's cost ten times as much."""
    x1, y1, x2, y2 = (int(edge) if edge > 0 else 0 for edge in box)
    scene.canvas.words[y1:y2, x1:x2] = as_word(color)


def _floor(scene: Landscape, horizon: float, unlike: Color, tones: Sequence[_Tone]) -> None:
    """Boards or flagstones, in perspective."""
    rng, (hue, saturation, lightness) = scene.rng, _unlike(scene.rng, tones, unlike)
    boards = saturation > 0.3
    colors = [scene.lit(hsl(hue, saturation, lightness * gain)) for gain in (0.68, 1, 1.25)]
    box = _surface(scene, horizon, 1, colors, "ripple" if boards else "grass")
    joint, vanish = mix(colors[0], BLACK, 0.15), rng.uniform(0.2, 0.8) * box.width
    pitch, zigzag = box.width / rng.uniform(5, 8), []
    for index, x in enumerate(np.arange(-rng.random() * pitch, box.width, pitch).tolist()):
        zigzag += [(x, box.y1), (vanish + (x - vanish) * 2.2, box.y2 + 2)][:: 1 if index % 2 else -1]
    scene.canvas.line(zigzag, joint, 0.99)  # Its turns lie under the skirting or below the picture.
    for depth in () if boards else (0.1, 0.26, 0.5, 0.84):
        _fill(scene, Box.sized(0, box.y1 + depth * box.height, box.width, 1), joint)


_WALLS = [(40, 0.4, 0.8), (200, 0.3, 0.72), (140, 0.2, 0.62), (15, 0.4, 0.66), (215, 0.3, 0.56), (280, 0.14, 0.7)]
_BOARDS = [(28, 0.45, 0.4), (34, 0.5, 0.58), (18, 0.42, 0.36), (200, 0.1, 0.68), (40, 0.15, 0.74), (170, 0.18, 0.5)]
_BRICKS = [(12, 0.45, 0.5), (40, 0.45, 0.68), (210, 0.12, 0.7), (190, 0.3, 0.56), (48, 0.2, 0.8), (150, 0.2, 0.5)]
_PAVING = [(215, 0.08, 0.44), (38, 0.24, 0.7), (210, 0.08, 0.72), (15, 0.28, 0.58), (90, 0.12, 0.54)]
_GROUNDS = (
    (92, 0.42, 0.42, "grass"),
    (70, 0.4, 0.46, "grass"),
    (40, 0.44, 0.6, "ripple"),
    (30, 0.22, 0.48, "grass"),
    (215, 0.06, 0.54, "ripple"),
)


def _room(rng: Rng, size: tuple[int, int], horizon: float, unlike: Color) -> Landscape:
    scene = Landscape(rng, size, daylight(rng, dark=False))
    unit, (hue, saturation, lightness) = scene.unit, _unlike(rng, _WALLS, unlike)
    colors = [scene.lit(hsl(hue + rng.spread(8), saturation, lightness + step)) for step in (-0.1, 0, 0.08)]
    wall = _surface(scene, 0, horizon, colors, "cloud")
    if rng.chance(0.5):
        pitch = unit * rng.uniform(9, 16)
        for x in np.arange(0, wall.width, pitch).tolist():
            _fill(scene, Box.sized(x, 0, pitch * 0.3, wall.y2), colors[0])
    window = Box.sized(rng.uniform(-0.15, 0.85) * wall.width, -unit * 4, unit * rng.uniform(24, 40), wall.y2 * 0.72)
    trim = scene.lit(rng.choice((0xFFF2EFE8, 0xFFF2EFE8, 0xFF5A4030)))
    _fill(scene, window.inset(-unit * 2).moved(unit, unit), mix(colors[0], BLACK, 0.25))
    _fill(scene, window.inset(-unit * 2), trim)
    for pane, shade in zip(window.grid(2, 2, unit * 1.6), (0.2, 0.3, 0.7, 0.8), strict=True):
        _fill(scene, pane, mix(scene.light.zenith, scene.light.horizon, shade))
    _floor(scene, horizon, unlike, _BOARDS)
    _fill(scene, wall._replace(y1=wall.y2 - unit * 4), trim)
    _fill(scene, Box.sized(0, wall.y2, wall.width, unit + 1), mix(trim, BLACK, 0.7))
    for _ in range(rng.randint(0, 2)):
        _block(scene, (rng.random() * wall.width, wall.y2 + unit * rng.uniform(2, 5)), unit * rng.uniform(9, 15))
    return scene


def _block(scene: Landscape, foot: Point, side: float) -> None:
    color = scene.lit(hsl(scene.rng.uniform(20, 40), 0.25, scene.rng.uniform(0.4, 0.6)))
    front = Box(foot[0] - side, foot[1] - side * scene.rng.uniform(0.8, 1.5), foot[0] + side * 0.6, foot[1])
    _fill(scene, front, color)
    _fill(scene, front._replace(x1=front.x2 - side * 0.4), mix(color, BLACK, 0.25))
    _fill(scene, front._replace(y2=front.y1 + side * 0.18), mix(color, WHITE, 0.25))


def _street(rng: Rng, size: tuple[int, int], horizon: float, unlike: Color) -> Landscape:
    scene = Landscape(rng, size, daylight(rng, dark=False))
    canvas, unit = scene.canvas, scene.unit
    if rng.chance(0.35):
        scene.sky(horizon)
        scene.towers(horizon, horizon * 0.9, rng.uniform(0.5, 0.6))
    else:
        tone = _unlike(rng, _BRICKS, unlike)
        wall, course = _surface(scene, 0, horizon, shades_of(scene, *tone, 0.25), "grass"), max(5, round(unit * 8))
        bricks = canvas.words[: int(wall.y2)]
        mortar = as_word(scene.lit(0xFFB9B2A6))
        bricks[::course] = mortar
        for row, top in enumerate(range(0, len(bricks), course)):
            bricks[top : top + course, row % 2 * course :: 2 * course] = mortar
    _floor(scene, horizon, unlike, _PAVING)
    _fill(scene, Box.sized(0, horizon * scene.height - unit, scene.width, unit * 3), scene.lit(0xFF8E8B86))
    for _ in range(rng.randint(0, 2)):
        bush(canvas, rng, (rng.random() * scene.width, horizon * scene.height), unit * 11, scene.lit(_leaf(rng), 0.1))
    return scene


def _country(rng: Rng, size: tuple[int, int], horizon: float, unlike: Color) -> Landscape:
    scene = Landscape(rng, size, daylight(rng, dark=False))
    scene.sky(horizon)
    hills = shades_of(scene, rng.choice((25, 110, 140, 215)), 0.34, 0.36, rng.uniform(0.4, 0.7))
    if rng.chance(0.6):
        scene.land(scene.ridge(horizon, rng.uniform(0.1, 0.3), rng.uniform(0.3, 0.6)), hills, "rock", -0.2, horizon)
    else:
        _surface(scene, max(0, horizon - rng.uniform(0.04, 0.12)), horizon, hills, "ripple")
    grains: dict[_Tone, str] = {ground[:3]: ground[3] for ground in _GROUNDS}
    tone = _unlike(rng, list(grains), unlike)
    _surface(scene, horizon, 1, shades_of(scene, *tone), grains[tone])
    canvas, unit, level = scene.canvas, scene.unit, horizon * scene.height
    roll = rng.random()
    if roll < 0.35:
        scene.pines(np.full(scene.width, horizon), rng.uniform(14, 24), scene.lit(0xFF24482C, 0.25), rng.randint(2, 5))
    elif roll < 0.6:
        wood, pitch = scene.lit(rng.choice((0xFFE8E2D4, 0xFF7A5A3C)), 0.15), unit * rng.uniform(12, 20)
        for x in np.arange(rng.random() * pitch, scene.width, pitch).tolist():
            _fill(scene, Box.sized(x, level - unit * 9, unit * 1.8, unit * 13), wood)
        for rail in (-6.5, -1.5):
            _fill(scene, Box.sized(0, level + unit * rail, scene.width, unit * 1.4), wood)
    else:
        for _ in range(2):
            bush(canvas, rng, (rng.random() * scene.width, level + unit * 3), unit * 9, scene.lit(_leaf(rng), 0.2))
    for _ in range(rng.randint(0, 2)):
        depth = rng.random()
        spot = rng.random() * scene.width, level + depth * (scene.height - level)
        stone(canvas, rng, spot, unit * (2 + 4 * depth), scene.lit(0xFF8C8780))
    return scene


def open_ground(rng: Rng, size: tuple[int, int], horizon: float, unlike: Color) -> Landscape:
    """A bright, level place with nothing in it that has a name, where an object of colour `unlike` stands out."""
    scene = Landscape(rng, size, daylight(rng, dark=False))
    scene.sky(horizon)
    hills = shades_of(scene, rng.choice((25, 110, 140, 215)), 0.34, 0.36, rng.uniform(0.45, 0.7))
    scene.land(scene.ridge(horizon + 0.03, rng.uniform(0.1, 0.3), rng.uniform(0.3, 0.6)), hills, "rock", -0.2, horizon)
    grounds = sorted(_GROUNDS, key=lambda ground: math.dist(channels(hsl(*ground[:3])), channels(unlike)))
    hue, saturation, lightness, grain = rng.choice(grounds[2:])
    scene.land(np.full(scene.width, horizon), shades_of(scene, hue + rng.spread(8), saturation, lightness), grain, -0.3)
    return scene


def _leaf(rng: Rng) -> Color:
    return hsl(rng.uniform(75, 130), 0.42, 0.36)


def bush(canvas: Canvas, rng: Rng, foot: Point, size: float, color: Color) -> None:
    """Two layers of leaves, about `size` high."""
    for scale, shade in ((1.0, 0.4), (0.68, 0.0)):
        x, y, reach = foot[0], foot[1] - size * (1 - scale) / 2, size * scale
        edge = [(x + dx * reach, y - dy * reach * (0.85 + 0.3 * rng.random())) for dx, dy in _LEAFY]
        canvas.polygon(edge, mix(color, BLACK, shade))


_LEAFY = [
    (1.3 * radius * math.cos(step * math.pi / 16), radius * math.sin(step * math.pi / 16))
    for step, radius in enumerate([1.0, 0.76] * 8 + [1.0])
]


def stone(canvas: Canvas, rng: Rng, foot: Point, size: float, color: Color) -> None:
    """Paint a rough stone that rests at `foot`."""
    corners = ((-1, 0), (-0.8, -0.55), (-0.2, -0.9), (0.55, -0.7), (1, -0.1), (0.3, 0.15))
    edge = [(foot[0] + size * (x + rng.spread(0.15)), foot[1] + size * (y + rng.spread(0.12))) for x, y in corners]
    canvas.polygon(edge, mix(color, BLACK, 0.3))
    canvas.polygon(edge[:4], color)


def frond(canvas: Canvas, rng: Rng, root: Point, tip: Point, color: Color) -> None:
    """A leafy shoot close to the lens."""
    start, stem = complex(*root), complex(*tip) - complex(*root)
    for side, shade in ((1, 0.0), (-1, 0.3)):
        leaves = []
        for along in (0.15, 0.4, 0.62, 0.78):
            base, blade = start + stem * along, stem * complex(0.22, side * rng.uniform(0.14, 0.24) * (1.15 - along))
            points = (base + blade * step for step in (0, 0.3 + 0.2j, 0.7 + 0.16j, 1.1, 0.7 - 0.16j, 0.3 - 0.2j))
            leaves.append([(point.real, point.imag) for point in points])
        canvas.patches(leaves, mix(color, BLACK, shade))
    canvas.line(
        [root, (root[0] + stem.real * 0.8, root[1] + stem.imag * 0.8)], mix(color, BLACK, 0.45), 0.99 / canvas.zoom
    )


PLACES: dict[str, Callable[[Rng, tuple[int, int], float, Color], Landscape]] = {
    "country": _country,
    "room": _room,
    "street": _street,
}
"""Each paints a picture of a size, with the ground starting at a share of its height, against which a colour shows."""
