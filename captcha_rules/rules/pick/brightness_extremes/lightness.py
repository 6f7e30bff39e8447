"""When one colour is plainly darker or lighter than others."""

from collections.abc import Sequence

from captcha_rules.draw.color import Color, brightness
from captcha_rules.kit.shades import lab
from captcha_rules.rule import Name, require

MIN_GAP = 10
"""In CIELAB lightness, from either extreme to the next. Luma must agree, by two thirds as much."""

ENDS = {"darkest": Name("darkest", "最深"), "lightest": Name("lightest", "最浅")}


def leads(best: Color, rest: Sequence[Color], end: str) -> bool:
    """Whether a colour is the `darkest` or the `lightest` by a clear gap."""
    sign = 1 if end == "lightest" else -1
    gaps = ((lab(best)[0] - lab(other)[0], 150 * (brightness(best) - brightness(other))) for other in rest)
    return all(sign * gap >= MIN_GAP for pair in gaps for gap in pair)


def require_lead(best: Color, rest: Sequence[Color], end: str) -> None:
    """Reject a colour that does not lead."""
    require(leads(best, rest, end), "small_gap")
