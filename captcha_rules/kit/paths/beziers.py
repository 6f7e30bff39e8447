"""Bézier curves: fitting them to points, and cutting them."""

from collections.abc import Sequence

from captcha_rules.draw.paths import Cubic


def smoothed(points: Sequence[complex]) -> list[Cubic]:
    """The cubic B-spline of the points, from the first to the last."""
    padded = [2 * points[0] - points[1], *points, 2 * points[-1] - points[-2]]
    return [
        ((a + 4 * b + c) / 6, (2 * b + c) / 3, (b + 2 * c) / 3, (b + 4 * c + d) / 6)
        for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
    ]


def opening(cubic: Cubic, share: float) -> Cubic:
    """The part of a curve from its start to the parameter `share`."""
    a, b, c, d = cubic
    ab, bc, cd = a + (b - a) * share, b + (c - b) * share, c + (d - c) * share
    abc, bcd = ab + (bc - ab) * share, bc + (cd - bc) * share
    return a, ab, abc, abc + (bcd - abc) * share
