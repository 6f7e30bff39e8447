"""Shapes and colours as skia wants them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import shapely
import skia
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from captcha_rules.draw.color import Color

Shape = BaseGeometry
Cubic = Sequence[complex]
"""The four control points of a Bézier curve, each as x + yj."""

_MOVE, _LINE, _QUAD, _CUBIC = (
    int(verb) for verb in (skia.Path.kMove_Verb, skia.Path.kLine_Verb, skia.Path.kQuad_Verb, skia.Path.kCubic_Verb)
)


_last_corners: list[Any] = [None, None]


def rings(shape: Shape) -> list[list[list[float]]]:
    """The corners of each outer and inner boundary."""
    points: list[list[float]] = shapely.get_coordinates(shape).tolist()
    found, start = [], 0
    while start < len(points):  # A ring ends where its first corner comes again.
        end = points.index(points[start], start + 3)
        found.append(points[start:end])
        start = end + 1
    return found


def corners_of_shape(shape: Shape) -> NDArray[np.float64]:
    """Rows of x and y, ring after ring. One shape is often painted and probed in turn, so the last are kept."""
    corners: NDArray[np.float64]
    known, corners = _last_corners
    if known is not shape:
        corners = shapely.get_coordinates(shape)
        _last_corners[:] = shape, corners
    return corners


def with_corners(shape: Shape, corners: NDArray[np.float64]) -> Shape:
    """A shape like this one, with these rows of x and y in place of its corners."""
    moved: Shape = shapely.set_coordinates(shape, corners)
    return moved


def trace(path: Any, points: Iterable[Sequence[float]]) -> Any:
    """Add a line through the points to a skia path, and return the path."""
    step, onward = path.moveTo, path.lineTo  # Eight times faster than addPoly, which converts tuples slowly.
    for x, y in points:
        step(x, y)
        step = onward
    return path


def cubics_of(path: Any) -> list[Cubic]:
    """A glyph's outline, with each of its contours closed."""
    points = iter([complex(point.fX, point.fY) for point in path.getPoints(path.countPoints())])
    cubics: list[Cubic] = []
    first = pen = 0j
    for verb in (*map(int, path.getVerbs(path.countVerbs())), None):
        if verb == _CUBIC:
            cubics.append((pen, next(points), next(points), pen := next(points)))
        elif verb == _QUAD:
            control, end = next(points), next(points)
            cubics.append((pen, (pen + 2 * control) / 3, (end + 2 * control) / 3, pen := end))
        elif (end := next(points) if verb == _LINE else first) != pen:
            cubics.append((pen, (2 * pen + end) / 3, (pen + 2 * end) / 3, pen := end))
        if verb == _MOVE:
            first = pen = next(points)
    return cubics


_last_path: list[Any] = [None, None]


def path_of(shape: Shape) -> Any:
    """A shape is often drawn several times running (shadow, edge, fill), so the last path is kept."""
    known, path = _last_path
    if known is not shape:
        path = skia.Path()
        path.setFillType(skia.PathFillType.kEvenOdd)
        for ring in rings(shape):
            trace(path, ring).close()
        _last_path[:] = shape, path
    return path


class Paints:
    """One paint for fills and one for strokes, recoloured for each use: most colours are used too seldom to keep."""

    def __init__(self) -> None:
        self._fill, self._stroke = _plain_paint(), None

    def get(self, color: Color, stroke: float = 0.0, blur: float = 0.0) -> Any:
        """It holds until the next call."""
        if blur:
            paint = _stroke_paint() if stroke else _plain_paint()
            paint.setMaskFilter(_blur(blur))
        elif stroke:
            paint = self._stroke = self._stroke or _stroke_paint()
        else:
            paint = self._fill
        if stroke:
            paint.setStrokeWidth(stroke)
        paint.setColor(color)
        return paint


def _plain_paint() -> Any:
    paint = skia.Paint()  # Its keyword arguments cost more than its setters.
    paint.setAntiAlias(True)
    return paint


def _stroke_paint() -> Any:
    paint = _plain_paint()
    paint.setStyle(skia.Paint.kStroke_Style)
    paint.setStrokeCap(skia.Paint.kRound_Cap)
    paint.setStrokeJoin(skia.Paint.kRound_Join)
    return paint


@lru_cache(maxsize=64)
def _blur(sigma: float) -> Any:
    return skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, sigma)
