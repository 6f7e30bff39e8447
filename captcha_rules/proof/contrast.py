"""Whether probes plainly differ: in colour, by their distance in CIELAB, and in outline."""

import numpy as np
from numpy.typing import NDArray

from captcha_rules.draw.compiled import compiled, compiled_part
from captcha_rules.draw.pixels import Marks, Packed

MIN_CONTRAST = 15.0
"""The distance in CIELAB at which two colours count as plainly different."""

_STEPS = 2048
# sRGB's own numbers. Scikit-image has them too, but is slow to import.
_XYZ = np.array([[0.412453, 0.212671, 0.019334], [0.35758, 0.71516, 0.119193], [0.180423, 0.072169, 0.950227]])
_LEVELS = np.linspace(0, 1, 256)
_LINEAR = np.where(_LEVELS > 0.04045, ((_LEVELS + 0.055) / 1.055) ** 2.4, _LEVELS / 12.92)
# What each level of each channel adds to X, Y and Z, in steps of the curve below. White is 1 in all three.
_SHARES = _LINEAR[:, None, None] * _XYZ / _XYZ.sum(axis=0) * _STEPS
_LIGHT = np.arange(_STEPS + 2) / _STEPS
_CURVE = np.where(_LIGHT > 0.008856, np.cbrt(_LIGHT), 7.787 * _LIGHT + 16 / 116)


@compiled_part
def lab(color: int) -> tuple[float, float, float]:
    """A pixel's L*, a* and b*, from tables."""
    x, y, z = _curved(color, 0), _curved(color, 1), _curved(color, 2)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@compiled_part
def _curved(color: int, axis: int) -> float:
    light = _SHARES[color & 255, 0, axis] + _SHARES[color >> 8 & 255, 1, axis] + _SHARES[color >> 16 & 255, 2, axis]
    step = int(light)
    level: float = _CURVE[step] + (_CURVE[step + 1] - _CURVE[step]) * (light - step)
    return level


@compiled_part
def _differ(a: int, b: int) -> bool:
    if a == b:
        return False
    ours, theirs = lab(a), lab(b)
    return (ours[0] - theirs[0]) ** 2 + (ours[1] - theirs[1]) ** 2 + (ours[2] - theirs[2]) ** 2 >= MIN_CONTRAST**2


@compiled
def differing(a: Packed, b: Packed, where: Marks) -> Marks:
    """Of the marked places in two tables of colours, those at which they plainly differ."""
    found = np.zeros(where.shape, np.bool_)
    for row in range(where.shape[0]):
        for at in range(where.shape[1]):
            if where[row, at]:
                found[row, at] = _differ(a[row, at], b[row, at])
    return found


@compiled
def counted(marks: Marks) -> NDArray[np.int64]:
    """How many places of each row are marked. Numpy takes several times as long."""
    counts = np.zeros(len(marks), np.int64)
    for row in range(marks.shape[0]):
        for at in range(marks.shape[1]):
            counts[row] += marks[row, at]
    return counts


@compiled
def same_outline(xs: Packed, ys: Packed, inked: Marks, pairs: NDArray[np.intp], ratio: float, share: float) -> Marks:
    """Whether each pair of rows is within a ratio in size, and inked alike but for a share of where either is."""
    sides = np.empty((len(xs), 2), np.float64)
    for row in range(len(xs)):
        sides[row, 0], sides[row, 1] = _span(xs, row), _span(ys, row)
    same = np.zeros(len(pairs), np.bool_)
    for pair in range(len(pairs)):
        first, second = pairs[pair, 0], pairs[pair, 1]
        wider, taller = sides[first, 0] / sides[second, 0], sides[first, 1] / sides[second, 1]
        if max(wider, taller, 1 / wider, 1 / taller) < ratio:
            unlike = either = 0
            for at in range(inked.shape[1]):
                unlike += inked[first, at] != inked[second, at]
                either += inked[first, at] | inked[second, at]
            same[pair] = unlike < share * either
    return same


@compiled_part
def _span(places: Packed, row: int) -> int:
    low = high = places[row, 0]
    for at in range(places.shape[1]):
        low, high = min(low, places[row, at]), max(high, places[row, at])
    return int(high) - int(low) + 1


@compiled
def all_differ(colors: Packed, inked: Marks, pairs: NDArray[np.intp], share: float) -> bool:
    """Whether each pair of rows plainly differs at this share of the places where either is inked."""
    for pair in range(len(pairs)):
        first, second = pairs[pair, 0], pairs[pair, 1]
        either = inked[first] | inked[second]
        needed = share * either.sum()
        for at in range(len(either)):
            if needed > 0 and either[at] and _differ(colors[first, at], colors[second, at]):
                needed -= 1
        if needed > 0:
            return False
    return True
