"""Square art on a board: an object in any pose, or a sprite that is shown many times."""

from functools import lru_cache

import numpy as np

from captcha_rules.draw.canvas import Canvas, Shape
from captcha_rules.draw.color import Color, channels
from captcha_rules.draw.outlines import silhouette
from captcha_rules.draw.pixels import Packed, lay_over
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
def _sprite(svg: bytes, side: int, color: Color | None) -> Packed:
    canvas = Canvas(side, side)
    canvas.svg(svg, Box(0, 0, side, side))
    if color is not None:
        canvas.pixels[:] = canvas.pixels[..., 3:] * np.array([*channels(color), 255]) // 255
    return canvas.words


def stamp(
    canvas: Canvas, svg: bytes, centre: Point, size: float, color: Color | None = None, mirrored: bool = False
) -> None:
    """Upright square art on whole pixels; with `color`, its silhouette. Only a box can clip it, not a shape.

    It is rasterised once, so each stamp costs a fifth of drawing it.
    """
    x, y, _, _ = canvas.snapped(Box.around(centre, size))
    if side := round(size * canvas.zoom):
        lay_over(canvas.words, canvas.edges, _sprite(svg, side, color), x, y, bool(mirrored))
