"""Compiled loops that turn noise into colour: grain, sky, land, water, and light over a picture."""

import numpy as np
from numpy.typing import NDArray

from captcha_rules.draw.compiled import compiled, compiled_part
from captcha_rules.draw.pixels import Packed

Grain = NDArray[np.uint8]


def shaded(grain: Grain, shades: Packed) -> Packed:
    """A picture in which each level of the grain is one of 256 shades."""
    words = np.empty(grain.shape, np.uint32)
    paint_bands(words, grain, shades.reshape(1, 256))
    return words


@compiled
def blend_through(stops: Packed) -> Packed:
    """256 opaque pixels that go evenly from each of these to the next."""
    shades = np.full((256, 4), 255, np.uint8)
    for level in range(256):
        place = level * (len(stops) - 1) / 255
        stop = int(place)
        for channel in range(3):
            low, high = stops[stop] >> 8 * channel & 255, stops[min(stop + 1, len(stops) - 1)] >> 8 * channel & 255
            shades[level, channel] = low + (np.int64(high) - np.int64(low)) * (place - stop)
    return shades.ravel().view(np.uint32)


@compiled
def paint_bands(words: Packed, grain: Grain, shades: Packed) -> None:
    """Cover the top of a picture with a grain. Each row of `shades` colours one band of it, from the top down."""
    height, width = min(len(grain), len(words)), min(grain.shape[1], words.shape[1])
    for row in range(height):
        band = np.uint64(row * (len(shades) / height))
        for column in range(width):
            words[row, column] = shades[band, grain[row, column]]


@compiled
def paint_land(
    words: Packed, first: int, skyline: NDArray[np.float64], grain: Grain, shades: Packed, fall: float
) -> None:
    """Paint below a skyline, in as many rows from `first` as the grain has. `fall` lightens the lower ones."""
    for depth in range(len(grain)):
        row, lift = np.uint64(first + depth), int(depth * (fall * 255 / len(grain)) - fall * 110)
        for column in range(words.shape[1]):
            covered = row + 1 - skyline[column]
            if covered > 0:
                shade = shades[np.uint64(min(max(grain[depth, column] + lift, 0), 255))]
                words[row, column] = shade if covered >= 1 else _toward(words[row, column], shade, int(256 * covered))


@compiled
def paint_water(words: Packed, ripples: Grain, shades: Packed, swell: int) -> None:
    """Fill the last rows with a mirror of those above, which the ripples shift by up to half of `swell` rows."""
    shore = len(words) - len(ripples)
    for depth in range(len(ripples)):
        for column in range(words.shape[1]):
            ripple = ripples[depth, column]
            source = max(min(shore - 1 - depth + ((ripple - 128) * swell >> 8), shore - 1), 0)
            mirrored = words[np.uint64(source), column] >> 1 & 0x7F7F7F
            words[np.uint64(shore + depth), column] = mirrored + (shades[ripple] >> 1 & 0x7F7F7F) | 0xFF000000


@compiled
def paint_relief(words: Packed, levels: bytes, light: int, dark: int) -> None:
    """Lighten each pixel whose level is over 128, and darken each whose level is under it."""
    for row in range(len(words)):
        for column in range(words.shape[1]):
            level = levels[row * words.shape[1] + column] - 128
            if level:
                words[row, column] = _toward(words[row, column], light if level > 0 else dark, abs(level) * 3 // 2)


@compiled
def paint_vignette(words: Packed, grain: Grain, shift: int, cast: int) -> None:
    """Move pixels toward a colour: more at the corners, and by the grain, which `shift` weakens."""
    height, width = words.shape
    for row in range(height):
        down = (2 * row / max(height - 1, 1) - 1) ** 2
        for column in range(width):
            across = column * (2 / max(width - 1, 1)) - 1
            amount = int((across * across + down) * 13) + (grain[row, column] >> shift)
            words[row, column] = _toward(words[row, column], cast, amount)


@compiled_part
def _toward(word: int, other: int, amount: int) -> int:
    """An opaque pixel, moved toward another by 256ths."""
    outer = (word & 0xFF00FF) * (256 - amount) + (other & 0xFF00FF) * amount & 0xFF00FF00
    middle = (word & 0xFF00) * (256 - amount) + (other & 0xFF00) * amount & 0xFF0000
    return (outer | middle) >> 8 | 0xFF000000
