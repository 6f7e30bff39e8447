"""Square art on a board: an object in any pose, or a sprite that is shown many times."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from captcha_rules.draw.canvas import Canvas, Shape
from captcha_rules.draw.color import Color
from captcha_rules.draw.outlines import silhouette
from captcha_rules.kit.figures import Pose
from synth.assets.objects import art
from synth.labels.regions import Box, Point


def css(color: Color) -> str:
    """A colour as SVG spells it."""
    return f"#{color & 0xFFFFFF:06x}"


def art_outline(thing: str, pose: Pose) -> Shape:
    """What `paint_art` covers."""
    return pose.apply(silhouette(art(thing)))


def paint_art(canvas: Canvas, thing: str, pose: Pose) -> None:
    """An object, known by its emoji. A negative squeeze mirrors it."""
    with canvas.at(pose.at, turn=pose.turn):
        canvas.svg(art(thing), Box.around((0, 0), pose.size), mirrored=pose.squeeze < 0)


@lru_cache(maxsize=1024)
def _sprite(svg: bytes, side: int, color: Color | None) -> tuple[NDArray[np.uint16], NDArray[np.uint16]]:
    """Its premultiplied pixels, and how much of the ground each lets through, out of 256."""
    canvas = Canvas(side, side)
    canvas.svg(svg, Box(0, 0, side, side))
    pixels = canvas.pixels.astype(np.uint16)
    alpha = pixels[..., 3:].repeat(4, axis=2)
    if color is not None:
        pixels = alpha * np.array([color >> 16 & 255, color >> 8 & 255, color & 255, 255], np.uint16) // 255
    return pixels, 256 - alpha


def stamp(
    canvas: Canvas, svg: bytes, centre: Point, size: float, color: Color | None = None, mirrored: bool = False
) -> None:
    """Upright square art on whole pixels; with `color`, its silhouette. Only a box can clip it, not a shape.

    It is rasterised once, so each stamp costs a fifth of drawing it.
    """
    side = round(size * canvas.zoom)
    x, y, _, _ = canvas.snapped(Box.around(centre, size))
    left, top, right, bottom = map(int, canvas.window)
    x1, y1, x2, y2 = max(x, left), max(y, top), min(x + side, right), min(y + side, bottom)
    if x1 < x2 and y1 < y2:
        paint, clear = (
            layer[:, :: -1 if mirrored else 1][y1 - y : y2 - y, x1 - x : x2 - x] for layer in _sprite(svg, side, color)
        )
        ground = canvas.pixels[y1:y2, x1:x2]
        ground[:] = (ground * clear >> 8) + paint
