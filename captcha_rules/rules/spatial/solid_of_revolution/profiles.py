"""The radii of a solid of revolution, in numbers and in words, and its dashed axis."""

from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import Color
from captcha_rules.kit.wording import series
from captcha_rules.rule import Name, Point

Radii = tuple[int, ...]
"""From the top down, in steps of `UNIT` board units."""

UNIT, HEIGHT = 4.4, 68
RADII = range(2, 9)

_WIDTHS = (
    Name("very narrow", "很窄"),
    Name("narrow", "窄"),
    Name("narrow", "窄"),
    Name("medium", "中等"),
    Name("wide", "宽"),
    Name("wide", "宽"),
    Name("very wide", "很宽"),
)
_PLACES = (
    Name("at the top", "顶部"),
    Name("above the middle", "中部偏上处"),
    Name("in the middle", "中部"),
    Name("below the middle", "中部偏下处"),
    Name("at the bottom", "底部"),
)
_WRONG = (Name("too narrow", "太窄"), Name("too wide", "太宽"))


def widths(radii: Radii) -> Name:
    """From the top down, in words."""
    return series(_WIDTHS[RADII.index(radius)] for radius in radii)


def worst_flaw(radii: Radii, wanted: Radii) -> tuple[Name, Name]:
    """Where a solid differs most from the wanted one, and whether it is too narrow or too wide there."""
    knot = max(range(len(radii)), key=lambda knot: abs(radii[knot] - wanted[knot]))
    return _PLACES[round(4 * knot / (len(radii) - 1))], _WRONG[radii[knot] > wanted[knot]]


def paint_axis(canvas: Canvas, centre: Point, ink: Color, reach: float) -> None:
    """Paint an upright dashed line, which reaches so far above and below a point."""
    x, y = centre
    for top in range(-int(reach), int(reach) - 3, 7):
        canvas.line([(x, y + top), (x, y + top + 3.5)], ink, 1.2)
