"""Things to lay a puzzle on: wood, cork, felt, paper, brick and more, each with its grain and in a fresh tint."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import BLACK, WHITE, Color, channels, fade, hsl, mix, rgb
from captcha_rules.kit.noise import texture
from captcha_rules.kit.shading import shaded
from synth.labels.regions import Box
from synth.seeds import Rng

_Span = tuple[float, float]
_RAMP = np.linspace(-1, 1, 256)[:, None]


def _planks(canvas: Canvas, rng: Rng, box: Box, color: Color) -> None:
    pitch = rng.randint(44, 70)
    for y in range(int(box.y1) - rng.randrange(pitch), int(box.y2), pitch):
        canvas.rect(Box(box.x1, y, box.x2, y + 1), mix(color, BLACK, 0.3))
        canvas.rect(Box.sized(rng.uniform(box.x1, box.x2), y, 1, pitch), mix(color, BLACK, 0.25))


def _squares(low: int, high: int, ink: Color, width: float = 1) -> Callable[[Canvas, Rng, Box, Color], None]:
    def paint(canvas: Canvas, rng: Rng, box: Box, color: Color) -> None:
        pitch = rng.randint(low, high)
        offsets = range(rng.randrange(pitch), int(max(box.width, box.height)), pitch)
        canvas.bars((Box.sized(box.x1 + offset, box.y1, width, box.height) for offset in offsets), ink)
        canvas.bars((Box.sized(box.x1, box.y1 + offset, box.width, width) for offset in offsets), ink)

    return paint


def _courses(canvas: Canvas, rng: Rng, box: Box, color: Color) -> None:
    pitch, mortar = rng.randint(22, 28), mix(color, BLACK, 0.5)
    for row, y in enumerate(range(int(box.y1) - rng.randrange(pitch), int(box.y2), pitch)):
        joints = range(int(box.x1) + row % 2 * pitch + 9, int(box.x2), 2 * pitch)
        canvas.bars([Box(box.x1, y, box.x2, y + 2), *(Box.sized(x, y, 2, pitch) for x in joints)], mortar)


def _tufts(canvas: Canvas, rng: Rng, box: Box, color: Color) -> None:
    spots = [(rng.uniform(box.x1, box.x2), rng.uniform(box.y1, box.y2)) for _ in range(22)]
    blades = ([(x - 1, y), (x + lean, y - 7), (x + 1, y)] for x, y in spots for lean in (-3.5, 0.5, 4))
    canvas.patches(blades, mix(color, 0xFF1F4A16, 0.3))


class _Surface(NamedTuple):
    grain: str
    depth: float
    """How far the grain moves the colour either way."""
    hue: _Span
    saturation: _Span
    lightness: _Span
    pattern: Callable[[Canvas, Rng, Box, Color], None] | None = None


_ANY = (0, 360)
SURFACES = {
    "pine": _Surface("ripple", 0.3, (30, 40), (0.45, 0.6), (0.68, 0.78), _planks),
    "walnut": _Surface("ripple", 0.6, (18, 30), (0.35, 0.5), (0.22, 0.32), _planks),
    "cork": _Surface("white", 0.26, (26, 34), (0.4, 0.5), (0.5, 0.58)),
    "felt": _Surface("white", 0.16, (130, 225), (0.45, 0.65), (0.2, 0.28)),
    "velvet": _Surface("cloud", 0.4, (250, 360), (0.35, 0.55), (0.17, 0.25)),
    "linen": _Surface("grass", 0.1, _ANY, (0.15, 0.35), (0.86, 0.91), _squares(5, 7, fade(BLACK, 0.035))),
    "paper": _Surface("rock", 0.06, (34, 52), (0.35, 0.6), (0.87, 0.92)),
    "graph": _Surface("cloud", 0.03, (40, 60), (0.2, 0.5), (0.94, 0.96), _squares(11, 15, 0x404F8FD0)),
    "blueprint": _Surface("cloud", 0.2, (208, 222), (0.6, 0.75), (0.26, 0.33), _squares(12, 16, fade(WHITE, 0.16))),
    "slate": _Surface("cloud", 0.36, (140, 215), (0.08, 0.25), (0.16, 0.22)),
    "steel": _Surface("ripple", 0.16, (200, 225), (0.03, 0.1), (0.76, 0.84)),
    "enamel": _Surface("cloud", 0.05, _ANY, (0.25, 0.5), (0.87, 0.92)),
    "tiles": _Surface("cloud", 0.08, _ANY, (0.2, 0.45), (0.8, 0.88), _squares(38, 54, fade(WHITE, 0.75), 2)),
    "brick": _Surface("rock", 0.55, (-60, 20), (0.15, 0.35), (0.15, 0.2), _courses),
    "concrete": _Surface("rock", 0.2, (20, 220), (0.0, 0.05), (0.46, 0.56)),
    "sand": _Surface("grass", 0.16, (36, 46), (0.5, 0.65), (0.76, 0.83)),
    "lawn": _Surface("grass", 0.24, (78, 112), (0.36, 0.48), (0.6, 0.68), _tufts),
    "water": _Surface("ripple", 0.22, (186, 205), (0.5, 0.65), (0.74, 0.8)),
    "sky": _Surface("cloud", -0.5, (198, 214), (0.65, 0.85), (0.84, 0.88)),
}


def paint_surface(canvas: Canvas, rng: Rng, box: Box, kind: str) -> Color:
    """Cover a box with one of SURFACES, and return its mean colour. The pattern may run on past the box."""
    surface = SURFACES[kind]
    color = hsl(*(rng.uniform(*span) for span in (surface.hue, surface.saturation, surface.lightness)))
    base = np.array([*channels(color), 255], float)
    # A negative depth swings toward white and back, as clouds do, instead of toward black.
    swing = base * (1, 1, 1, 0) * surface.depth if surface.depth > 0 else (255 - base) * -4 * surface.depth
    table = np.clip(base + _RAMP * swing, 0, 255).astype(np.uint8).view(np.uint32)[:, 0]
    width, height = canvas.size_of(box)
    grain = texture(rng, surface.grain, width, height, min(4.4, width / 160))
    color = rgb(*(base + _RAMP[int(grain[::16, ::16].mean())] * swing).clip(0, 255)[:3].tolist())
    canvas.paste(shaded(grain, table).view(np.uint8).reshape(height, width, 4), box)
    if surface.pattern:
        surface.pattern(canvas, rng, box, color)
    return color
