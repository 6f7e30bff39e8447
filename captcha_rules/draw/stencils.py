"""Shapes that are painted over and over."""

from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import Color
from captcha_rules.draw.paths import Shape, corners_of_shape
from captcha_rules.draw.raster import RINGS


class Stencil:
    """A shape traced once. Keep it in a cache, and place it with `Canvas.at`."""

    def __init__(self, shape: Shape) -> None:
        self._shape, self._corners = shape, corners_of_shape(shape).ravel()

    def paint(self, canvas: Canvas, color: Color, stroke: float = 0.0) -> None:
        """Fill the shape, or with a `stroke` width draw its edge."""
        if canvas._masked:
            canvas.shape(self._shape, color, stroke)
        else:
            canvas._outline(self._corners, RINGS, color, stroke)
