"""Pictures as arrays, and what is quicker done to them directly than by skia."""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from captcha_rules.draw.compiled import compiled, compiled_part, stream

Pixels = NDArray[np.uint8]
"""Rows of RGBA."""
Packed = NDArray[np.uint32]
"""The same bytes, one number to a pixel."""
Marks = NDArray[np.bool_]
"""Which places of a table count."""
Window = tuple[int, int, int, int]
"""The left, top, right and bottom of an area of pixels."""


def as_image(pixels: Pixels) -> Image.Image:
    """The pixels as a Pillow image, without their alpha."""
    height, width = pixels.shape[:2]
    return Image.frombuffer("RGBX", (width, height), np.ascontiguousarray(pixels), "raw", "RGBX", 0, 1)


def as_pixels(image: Image.Image) -> Pixels:
    """A Pillow image as a writable array."""
    return np.frombuffer(bytearray(image.tobytes("raw", "RGBX")), np.uint8).reshape(image.height, image.width, 4)


def as_words(pixels: Pixels) -> Packed:
    """The same memory, as rows of one number to a pixel."""
    return pixels.view(np.uint32)[..., 0]


@compiled
def flood(words: Packed, word: int) -> None:
    """Fill a picture that is larger than the processor's cache, in half the time of a plain loop."""
    flat = words.ravel()
    flat[:8] = flat[-8:] = word
    for at in range(-np.int64(flat.ctypes.data) % 32 // 4, len(flat) - 7, 8):
        stream(flat, at, word)


@compiled
def darken(words: Packed, area: Window, depth: int) -> None:
    """By half, give or take `depth` sixteenths (-2 to 2)."""
    left, kept = max(area[0], 0), (128 - 16 * depth) & 255
    for y in range(max(area[1], 0), min(area[3], words.shape[0])):
        row = words[y, left : max(left, area[2])]
        for at in range(len(row)):
            even, odd = np.uint32((row[at] & 0xFF00FF) * kept), np.uint32((row[at] & 0xFF00) * kept)
            row[at] = (even & 0xFF00FF00 | odd & 0xFF0000) >> 8 | 0xFF000000


@compiled
def copy_in(words: Packed, window: Window, picture: Packed, x: int, y: int) -> None:
    """Put an opaque picture's top left corner at a pixel, and copy what falls in the window."""
    left, right = max(x, window[0]), min(x + picture.shape[1], window[2])
    for row in range(max(y, window[1]), min(y + picture.shape[0], window[3])):
        target, source = words[row, left:], picture[row - y, left - x :]
        for at in range(right - left):
            target[at] = source[at] | 0xFF000000


@compiled
def lay_over(words: Packed, window: Window, sprite: Packed, x: int, y: int, mirrored: bool) -> None:
    """The same for a picture that may be transparent, whose colours are multiplied by their opacity."""
    height, width = sprite.shape
    for row in range(max(y, window[1]), min(y + height, window[3])):
        for column in range(max(x, window[0]), min(x + width, window[2])):
            word = sprite[row - y, x + width - 1 - column if mirrored else column - x]
            if word:
                under, clear = words[row, column], 256 - (word >> 24)
                even, odd = (under & 0xFF00FF) * clear >> 8 & 0xFF00FF, (under >> 8 & 0xFF00FF) * clear & 0xFF00FF00
                words[row, column] = word + (even | odd)


@compiled
def corners_of(words: Packed, area: Window, radius: int) -> Packed:
    """The four corners of an area as they are now. Putting them back later rounds off whatever was painted in it."""
    size = max(0, min(radius, (area[2] - area[0]) // 2, (area[3] - area[1]) // 2))
    corners = np.zeros((4, size, size), np.uint32)
    for corner, row, column in np.ndindex(corners.shape):
        x, y = _corner_pixel(area, corner, row, column)
        if 0 <= x < words.shape[1] and 0 <= y < words.shape[0]:
            corners[corner, row, column] = words[y, x]
    return corners


@compiled
def put_back(words: Packed, area: Window, corners: Packed) -> None:
    """Restore what `corners_of` gave, outside four arcs, and blend along them."""
    size = corners.shape[1]
    for corner, row, column in np.ndindex(corners.shape):
        x, y = _corner_pixel(area, corner, row, column)
        outside = math.sqrt((size - 0.5 - row) ** 2 + (size - 0.5 - column) ** 2) - size + 0.5
        if outside > 0 and 0 <= x < words.shape[1] and 0 <= y < words.shape[0]:
            words[y, x] = _between(words[y, x], int(corners[corner, row, column]), int(256 * min(outside, 1.0) + 0.5))


@compiled_part
def _corner_pixel(area: Window, corner: int, row: int, column: int) -> tuple[int, int]:
    return area[2] - 1 - column if corner % 2 else area[0] + column, area[3] - 1 - row if corner > 1 else area[1] + row


@compiled_part
def _between(word: int, other: int, share: int) -> int:
    even = (word & 0xFF00FF) * (256 - share) + (other & 0xFF00FF) * share + 0x800080
    odd = (word >> 8 & 0xFF00FF) * (256 - share) + (other >> 8 & 0xFF00FF) * share + 0x800080
    return even >> 8 & 0xFF00FF | odd & 0xFF00FF00
