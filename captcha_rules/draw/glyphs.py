"""Glyphs as `raster` wants them, and the weight that text is given so that it looks as a browser's does."""

import threading
from functools import cache
from typing import Any

import numpy as np

from captcha_rules.draw.color import Color, channels
from captcha_rules.draw.paths import cubics_of
from captcha_rules.draw.raster import Levels

_CONTRAST = 0.5

OUTLINES = bytearray()
"""The cubics of all glyphs so far, each as eight 32-bit floats."""
_ADDING = threading.Lock()


def packed_glyph(font: Any, char: str, advance: float) -> bytes:
    """One character of a skia font, at size 1."""
    path = font.getPath(font.unicharToGlyph(ord(char)))
    curves = np.array(cubics_of(path) if path else [], np.complex128).view(np.float64) / font.getSize()
    points = curves.reshape(-1, 2).astype(np.float32)
    box = (*points.min(axis=0), *points.max(axis=0)) if len(points) else (0, 0, 0, 0)
    with _ADDING:
        first = len(OUTLINES) // 32
        OUTLINES.extend(points.tobytes())
    return np.array([first, len(points) // 4, advance, 4 if font.isSubpixel() else 1, *box], np.float64).tobytes()


def text_weights(color: Color) -> Levels:
    """The opacity of text of this colour, for each level of coverage."""
    return _weights(color & 0xE0E0E0)


@cache
def _weights(color: Color) -> Levels:
    """Ink of this lightness is mixed with its opposite as light would be, and dark ink is made a little bolder."""
    red, green, blue = (round(255 / 7 * (level >> 5)) for level in channels(color))
    ink = (54 * red + 183 * green + 19 * blue >> 13) / 7  # Skia knows eight levels of lightness.
    ground = 1 - ink
    light, behind = (tone / 12.92 if tone < 0.04045 else ((tone + 0.055) / 1.055) ** 2.4 for tone in (ink, ground))
    covered = np.linspace(0, 1, 256)
    covered += covered * (1 - covered) * _CONTRAST * behind
    mixed = behind + (light - behind) * covered
    tones = np.where(mixed < 0.0031308, 12.92 * mixed, 1.055 * mixed ** (1 / 2.4) - 0.055)
    levels: Levels = np.rint(255 * (tones - ground) / (ink - ground)).astype(np.uint8)
    return levels
