"""Fractal noise. Fields are computed once and windows are cut from them, which is what makes scenery cheap."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from synth.seeds import Rng

_SIDE = 768
_PEAKS, _OCTAVES = 4096, 5
_SWELLS = ((1.5, 3.5), (4.0, 7.0))

# Per grain: how fast detail fades, how far features stretch sideways, the largest feature's frequency, the contrast.
_GRAINS = {
    "cloud": (1.6, 2.8, 3.0, 44),
    "rock": (1.9, 0.8, 7.0, 46),
    "grass": (0.8, 2.6, 4.0, 30),
    "ripple": (0.95, 9.0, 30.0, 28),
    "white": (0.0, 1.0, 1.0, 50),
}


@cache
def _field(grain: str, side: int) -> NDArray[np.uint8]:
    """A field that tiles, with features in proportion to its side."""
    falloff, stretch, lowest, contrast = _GRAINS[grain]
    white = np.random.RandomState(list(_GRAINS).index(grain)).standard_normal((side, side))
    frequency = np.hypot(np.fft.fftfreq(side)[:, None], np.fft.rfftfreq(side) * stretch) * side
    field = np.fft.irfft2(np.fft.rfft2(white) / np.hypot(frequency, lowest) ** falloff)
    if grain == "rock":  # Creases, lit from one side.
        creased = abs(field - field.mean())
        field = np.roll(creased, (1, 2), (0, 1)) - creased + creased * (12 / side)
    result: NDArray[np.uint8] = np.clip((field - field.mean()) / field.std() * contrast + 128, 0, 255).astype(np.uint8)
    return result


def texture(rng: Rng, grain: str, width: int, height: int, unit: float) -> NDArray[np.uint8]:
    """A random window of noise around 128. `unit` is a hundredth of the picture's side, and sets the features' size."""
    side = _SIDE // 2 if unit < 1.7 else _SIDE if unit < 4.5 else _SIDE * 2
    field = _field(grain, side)
    x, y = rng.randrange(side), rng.randrange(side)
    if width < side and height < side:
        x, y = x % (side - width), y % (side - height)
        return field[y : y + height, x : x + width]
    rows = field.take(np.arange(y, y + height), 0, mode="wrap")
    return np.tile(rows, (1, (x + width) // side + 1))[:, x : x + width]


@cache
def _range(roughness: float) -> NDArray[np.float64]:
    """A very long skyline, by midpoint displacement."""
    generator = np.random.RandomState(round(roughness * 100))
    knots = generator.random_sample(_PEAKS)
    for octave in range(1, _OCTAVES + 1):
        finer = np.repeat(knots, 2)[:-1]
        finer[1::2] = (knots[:-1] + knots[1:]) / 2 + generator.uniform(-0.5, 0.5, len(knots) - 1) * roughness**octave
        knots = finer
    return knots


def ridge_line(rng: Rng, width: int, span: float, roughness: float) -> NDArray[np.float64]:
    """Heights in 0-1 for each column. `span` is the picture's width over its height; low roughness rolls gently."""
    columns = np.arange(width, dtype=np.float64)
    if roughness < 0.3:
        slow, quick = (np.sin(columns * (span / width * rng.uniform(*pace)) + rng.uniform(0, 7)) for pace in _SWELLS)
        line: NDArray[np.float64] = 0.5 + 0.35 * slow + roughness / 2 * quick
        return line
    whole, count = _range(round(roughness * 20) / 20), (int(span * 2.5) + 2) << _OCTAVES
    start = rng.randrange(len(whole) - count)
    knots = whole[start : start + count]
    low = float(knots.min())
    line = np.interp(columns * ((count - 1) / width), np.arange(count), knots - low) / max(
        float(knots.max()) - low, 0.6
    )
    return line
