"""Smooth strokes."""

from collections.abc import Iterable

import skia

from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import Color
from captcha_rules.draw.paths import Cubic


def stroke_curves(canvas: Canvas, cubics: Iterable[Cubic], coats: Iterable[tuple[Color, float]]) -> None:
    """Stroke the curves once for each colour and width.

    The first coat is cut off square and the rest run on past it, so a piece laid over its own line shows no seam.
    """
    path, end = skia.Path(), complex("inf")
    for a, b, c, d in cubics:
        if abs(a - end) > 1e-6:
            path.moveTo(a.real, a.imag)
        path.cubicTo(b.real, b.imag, c.real, c.imag, d.real, d.imag)
        end = d
    paint = skia.Paint(AntiAlias=True, Style=skia.Paint.kStroke_Style)
    for color, width in coats:
        paint.setColor(color)
        paint.setStrokeWidth(width)
        canvas._skia.drawPath(path, paint)
        paint.setStrokeCap(skia.Paint.kSquare_Cap)
