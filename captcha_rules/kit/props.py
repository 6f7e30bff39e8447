"""Flat art made ready to stand in a scene: its outline, its colour, and shading that gives it body."""

import math
from functools import cache

import numpy as np
import scipy  # Its parts are imported when they are first used.
import shapely
from numpy.typing import NDArray
from PIL import Image
from skimage.measure import find_contours

from captcha_rules.draw.canvas import Canvas, Shape
from captcha_rules.draw.color import BLACK, WHITE, Color, as_word, fade, rgb
from captcha_rules.draw.lineart import line_art
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.shading import paint_relief
from synth.assets.objects import art
from synth.labels.regions import Box

STYLES = ("color", "line")

_SIDE, _MARGIN = 96, 6
_FULL = _SIDE + 2 * _MARGIN
_UNIT = Box.around((0, 0), 1)


class Prop:
    """Square art of side 1 about the origin, lit from its own top left. A `hollow` one is lines that need a filling."""

    def __init__(self, svg: bytes, hollow: bool = False) -> None:
        self.svg, self.hollow = svg, hollow
        canvas = Canvas(_FULL, _FULL)
        canvas.svg(svg, Box.sized(_MARGIN, _MARGIN, _SIDE, _SIDE))
        cover = np.divide(canvas.pixels[..., 3], 255, dtype=np.float32)
        totals = canvas.pixels.reshape(-1, 4).sum(axis=0, dtype=np.float64)
        self.color: Color = WHITE if hollow else rgb(*(255 * totals[:3] / totals[3]).tolist())
        if hollow:  # Small gaps in the lines are closed, or the filling would leak out.
            closed = scipy.ndimage.binary_fill_holes(scipy.ndimage.maximum_filter(cover > 0.4, 7))
            cover = np.maximum(
                cover, scipy.ndimage.uniform_filter(scipy.ndimage.minimum_filter(closed, 9).astype(np.float32), 3)
            )
        loops = [(loop[:, ::-1] + 0.5 - _MARGIN) / _SIDE - 0.5 for loop in find_contours(cover, 0.5) if len(loop) > 8]
        lines = shapely.simplify(shapely.MultiLineString(loops), 0.006)
        self.outline: Shape = shapely.build_area(lines)
        self._relief = _relief(cover, None if hollow else canvas.pixels[..., :3])
        self._hull = shapely.get_coordinates(self.outline.convex_hull.simplify(0.008))

    def hull(self, pose: Pose) -> NDArray[np.float64]:
        """The few corners that enclose it in a pose."""
        cos, sin = (pose.size * part(math.radians(pose.turn)) for part in (math.cos, math.sin))
        turned: NDArray[np.float64] = self._hull @ np.array([[cos * pose.squeeze, sin * pose.squeeze], [-sin, cos]])
        return turned + pose.at

    def paint(self, canvas: Canvas, pose: Pose, outline: Shape, filling: Color, light: Color = WHITE) -> None:
        """`outline` is this prop's, in that pose. A negative squeeze mirrors the art, and the light with it."""
        if self.hollow:
            canvas.shape(outline, filling)
        else:  # Without an edge, a grey hammer head is lost in grey hills.
            canvas.shape(outline, fade(BLACK, 0.6), stroke=0.99 / canvas.zoom)
        with canvas.at(pose.at, pose.size, pose.turn):
            canvas.svg(self.svg, _UNIT, mirrored=pose.squeeze < 0)
        self._shade(canvas, pose, Box(*outline.bounds).inset(-pose.size * 0.04), light)

    def _shade(self, canvas: Canvas, pose: Pose, box: Box, light: Color) -> None:
        x1, y1, window = words_in(canvas, box)
        if not window.size:
            return
        x, y = canvas.box_in_pixels(Box.around(pose.at, 0)).centre
        step, turn = _SIDE / (pose.size * canvas.zoom), math.radians(pose.turn)
        cos, sin, side = math.cos(turn) * step, math.sin(turn) * step, math.copysign(1, pose.squeeze)
        across = side * cos, side * sin, side * (cos * (x1 - x) + sin * (y1 - y)) + _FULL / 2
        down = -sin, cos, cos * (y1 - y) - sin * (x1 - x) + _FULL / 2
        sampling = Image.Resampling.NEAREST if step > 0.7 else Image.Resampling.BILINEAR
        relief = self._relief.transform(
            window.shape[::-1], Image.Transform.AFFINE, (*across, *down), sampling, fillcolor=128
        )
        paint_relief(window, relief.tobytes(), as_word(light), as_word(0xFF14101E))


def _relief(cover: NDArray[np.float32], colors: NDArray[np.uint8] | None) -> Image.Image:
    """Light and shade around 128, as if the art were a cushion with a seam wherever its colour changes."""
    height = scipy.ndimage.gaussian_filter(cover, 5, truncate=2.5) * 5 + scipy.ndimage.uniform_filter(cover, 4) * 1.1
    if colors is not None:
        tone = colors.sum(axis=2, dtype=np.float32)
        seams = np.minimum(np.hypot(*np.gradient(tone)) / 40, 1)
        height -= scipy.ndimage.gaussian_filter(seams, 1.6, truncate=2.5) * 0.9
    down, across = np.gradient(height)
    slant = np.linspace(9, -17, _FULL, dtype=np.float32)[:, None]
    facing = (0.75 * down + 0.6 * across) * (105 if colors is not None else 60) + slant
    return Image.fromarray((128 + np.clip(facing, -62, 48) * cover).astype(np.uint8))


@cache
def prop(thing: str, style: str) -> Prop:
    """An object's line art if `style` is `line`, and otherwise its colour art."""
    return Prop(line_art(thing), hollow=True) if style == "line" else Prop(art(thing))


def words_in(canvas: Canvas, box: Box) -> tuple[int, int, NDArray[np.uint32]]:
    """The top left pixel of the part of a box that drawing can reach, and that part's pixels, one word each."""
    x1, y1, x2, y2 = canvas.snapped(box)
    reach = canvas.window
    x1, y1, x2, y2 = (int(v) for v in (max(x1, reach.x1), max(y1, reach.y1), min(x2, reach.x2), min(y2, reach.y2)))
    return x1, y1, canvas.words[y1 : max(y1, y2), x1 : max(x1, x2)]
