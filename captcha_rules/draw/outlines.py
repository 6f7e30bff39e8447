"""Glyphs and art as geometry, so that what is warped, drawn and labelled is one and the same shape."""

import itertools
import math
from functools import lru_cache

import numpy as np
import shapely
import skia
from numpy.typing import NDArray
from skimage.measure import find_contours

from captcha_rules.draw.canvas import Canvas, Shape
from captcha_rules.draw.fonts import Font
from synth.labels.regions import Box

_EM = 256
_MOVE = int(skia.Path.kMove_Verb)
_DEGREES = {int(skia.Path.kLine_Verb): 1, int(skia.Path.kQuad_Verb): 2, int(skia.Path.kCubic_Verb): 3}
# What each control point of a curve weighs, at six steps along it.
_BEZIER = {
    n: np.array(
        [[math.comb(n, k) * t**k * (1 - t) ** (n - k) for k in range(n + 1)] for t in np.arange(1, 7) / 6], complex
    )
    for n in (2, 3)
}


@lru_cache(maxsize=8192)
def glyph(char: str, family: str, weight: int = 700, on_baseline: bool = False) -> Shape:
    """One character in a font of size 1, centred on the origin, or with `on_baseline` only centred sideways."""
    face = Font(family, _EM, weight).face_for(char)
    # Variable fonts overlap their strokes; simplified, the contours fill even-odd.
    path = skia.Simplify(face.getPath(face.textToGlyphs(char)[0]))
    points = iter([complex(point.fX, point.fY) / _EM for point in path.getPoints(path.countPoints())])
    contours: list[list[complex]] = []
    for verb in map(int, path.getVerbs(path.countVerbs())):
        if verb == _MOVE:
            contours.append([next(points)])
        elif degree := _DEGREES.get(verb):
            controls = [contours[-1][-1], *itertools.islice(points, degree)]
            contours[-1] += (_BEZIER[degree] @ controls).tolist() if degree > 1 else controls[1:]
    shape = _even_odd([np.array(contour)[:, None].view(float) for contour in contours])
    x, y = Box(*shape.bounds).centre
    return shapely.transform(shape, lambda corners: corners - (x, -0.36 if on_baseline else y))


@lru_cache(maxsize=1024)
def silhouette(svg: bytes) -> Shape:
    """What a piece of art paints when it is drawn in a unit square centred on the origin."""
    size, margin = 192, 2
    canvas = Canvas(size + 2 * margin, size + 2 * margin)
    canvas.svg(svg, Box.sized(margin, margin, size, size))
    contours = find_contours(canvas.pixels[..., 3], 127.5)
    return _even_odd([(contour[:, ::-1] + 0.5 - margin) / size - 0.5 for contour in contours])


def _even_odd(contours: list[NDArray[np.float64]]) -> Shape:
    closed = [np.concatenate([contour, contour[:1]]) for contour in contours if len(contour) > 2]
    numbers = np.arange(len(closed)).repeat([len(loop) for loop in closed])
    loops = np.asarray(shapely.linestrings(np.concatenate(closed), indices=numbers))
    lines: Shape = shapely.simplify(shapely.multilinestrings(list(loops)), 0.003, preserve_topology=False)
    return shapely.build_area(lines if lines.is_simple else shapely.node(lines))
