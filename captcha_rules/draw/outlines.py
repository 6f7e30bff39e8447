"""Glyphs and art as geometry, so that what is warped, drawn and labelled is one and the same shape."""

from functools import lru_cache, reduce

import numpy as np
import shapely
import skia
from shapely import affinity
from skimage.measure import find_contours

from captcha_rules.draw.canvas import Canvas, Shape
from captcha_rules.draw.fonts import Font
from synth.labels.regions import Box

_EM = 256
_CURVE_STEPS = np.linspace(0, 1, 7)[1:, None]


@lru_cache(maxsize=4096)
def glyph(char: str, family: str, weight: int = 700, on_baseline: bool = False) -> Shape:
    """One character in a font of size 1, centred on the origin, or with `on_baseline` only centred sideways."""
    (run,) = Font(family, _EM, weight).runs(char)
    # Variable fonts overlap their strokes; simplified, the contours fill even-odd.
    path = skia.Simplify(run.font.getPath(run.font.textToGlyphs(char)[0]))
    contours: list[list[tuple[float, float]]] = []
    for verb, controls in path:
        points = [(point.x(), point.y()) for point in controls]
        if verb == skia.Path.kMove_Verb:
            contours.append(points)
        elif len(points) == 2:
            contours[-1].append(points[1])
        elif len(points) > 2:
            curve = list(np.array(points))
            while len(curve) > 1:  # De Casteljau's construction
                curve = [a + (b - a) * _CURVE_STEPS for a, b in zip(curve, curve[1:], strict=False)]  # noqa: RUF007
            contours[-1] += curve[0].tolist()
    shape = _even_odd([np.array(contour) / _EM for contour in contours])
    x, y = Box(*shape.bounds).centre
    return affinity.translate(shape, -x, 0.36 if on_baseline else -y)


@lru_cache(maxsize=1024)
def silhouette(svg: bytes) -> Shape:
    """What a piece of art paints when it is drawn in a unit square centred on the origin."""
    size, margin = 192, 2
    canvas = Canvas(size + 2 * margin, size + 2 * margin)
    canvas.svg(svg, Box.sized(margin, margin, size, size))
    contours = find_contours(canvas.pixels[..., 3], 127.5)
    return _even_odd([(contour[:, ::-1] + 0.5 - margin) / size - 0.5 for contour in contours])


def _even_odd(contours: list[np.ndarray]) -> Shape:
    areas: list[Shape] = [
        shapely.Polygon(contour).simplify(0.003).buffer(0) for contour in contours if len(contour) > 2
    ]
    return reduce(lambda a, b: a.symmetric_difference(b), areas).buffer(0)
