"""Text, icons, boxes and filled outlines, painted by compiled loops. A screen has hundreds, most of them small.

Skia takes longer to set each of them up than to paint it. It also keeps few glyphs, and no two screens running have the
same type, so it would rasterise nearly every glyph anew.

Each loop paints only inside a window: the left, top, right and bottom of the pixels that it may reach.
"""

import math

import numpy as np
from numpy.typing import NDArray

from captcha_rules.draw.color import Color
from captcha_rules.draw.compiled import compiled, compiled_part
from captcha_rules.draw.pixels import Packed, Window

Floats = NDArray[np.float64]
Levels = NDArray[np.uint8]
Cells = NDArray[np.float32]
"""Rows that each sum, from the left, to how much of a pixel an outline covers. They have two spare columns."""

LINE, POLYGON, RINGS = range(3)
"""The forms of outline. A ring ends where its first corner comes again. Rings fill even-odd."""
_SLOTS = 2**19


def new_atlas(size: int = 2**25) -> tuple[NDArray[np.int64], Levels]:
    """Room for the coverage of glyphs: a table of keys and offsets, whose last row counts the bytes in use."""
    return np.zeros((_SLOTS + 1, 2), np.int64), np.zeros(size, np.uint8)


@compiled
def paint_glyphs(
    words: Packed,
    window: Window,
    line: bytes,
    outlines: bytearray,
    pen: complex,
    size: float,
    color: Color,
    weights: Levels,
    table: NDArray[np.int64],
    atlas: Levels,
) -> None:
    """Glyphs end to end, from a point of the baseline. `weights` has the opacity for each level of coverage.

    A glyph is eight floats: its first cubic in `outlines`, how many, its advance, its places to a pixel, and its box.
    """
    x, baseline, fine = pen.real, math.floor(pen.imag + 0.5), round(size * 64)
    for glyph in np.frombuffer(line, np.float64).reshape(-1, 8):
        # A tie goes the same way all along the line.
        whole, quarter = divmod(math.floor(x * glyph[3] + 0.501) * round(4 / glyph[3]), 4)
        x += glyph[2] * size
        if not glyph[1]:
            continue
        left, top = math.floor(quarter / 4 + glyph[4] * fine / 64), math.floor(glyph[5] * fine / 64)
        width, height = math.ceil(quarter / 4 + glyph[6] * fine / 64) - left, math.ceil(glyph[7] * fine / 64) - top
        key = int(glyph[0]) + 1 << 32 | fine << 2 | quarter
        slot = key * 0x2545F4914F6CDD1D >> 40 & _SLOTS - 1
        if table[slot, 0] != key:
            if width * height > len(atlas):
                raise ValueError("text is too large to draw")
            if table[_SLOTS, 1] + width * height > len(atlas):
                table[:] = 0
            table[slot, 0], table[slot, 1] = key, table[_SLOTS, 1]
            table[_SLOTS, 1] += width * height
            cubics = np.frombuffer(outlines, np.float32)[8 * int(glyph[0]) :][: 8 * int(glyph[1])]
            _rasterise(cubics, complex(quarter / 4 - left, -top), fine / 64, width, height, atlas[table[slot, 1] :])
        left, top, first = left + whole, top + baseline, table[slot, 1]
        for row in range(max(top, window[1]), min(top + height, window[3])):
            for column in range(max(left, window[0]), min(left + width, window[2])):
                level = weights[atlas[np.uint64(first + (row - top) * width + column - left)]]
                spot = np.uint64(row), np.uint64(column)
                words[spot] = _blended(words[spot], color, level)


@compiled_part
def _rasterise(cubics: Cells, origin: complex, size: float, width: int, height: int, levels: Levels) -> None:
    cells = np.zeros((height, width + 2), np.float32)
    for at in range(0, len(cubics), 8):
        a, b = complex(cubics[at], cubics[at + 1]) * size, complex(cubics[at + 2], cubics[at + 3]) * size
        c, d = complex(cubics[at + 4], cubics[at + 5]) * size, complex(cubics[at + 6], cubics[at + 7]) * size
        early, late = a - 2 * b + c, b - 2 * c + d
        bend = max(abs(early.real) + abs(early.imag), abs(late.real) + abs(late.imag))
        pieces, start = 1 + int(math.sqrt(12 * bend)), a  # These keep within a sixteenth of a pixel.
        for piece in range(1, pieces + 1):
            t = piece / pieces
            end = d if piece == pieces else a + (3 * (b - a) + (3 * early + (late - early) * t) * t) * t
            _add_edge(cells, origin + start, origin + end)
            start = end
    for row in range(height):
        covered = np.float32(0)
        for column in range(width):
            covered += cells[row, column]
            levels[np.uint64(row * width + column)] = min(int(abs(covered) * 256), 255)


@compiled
def paint_rings(
    words: Packed, window: Window, corners: Floats, factor: complex, origin: complex, color: Color, form: int
) -> None:
    """Fill an outline. Its corners are x and y by turns, and are multiplied by `factor` and moved by `origin`."""
    points = corners.view(np.complex128) * factor + origin
    left, top, right, bottom = _bounds(points, 0.0, window)
    width, height = right - left, bottom - top
    if width <= 0 or height <= 0:
        return
    cells, start = np.zeros((height, width + 2), np.float32), 0
    points -= complex(left, top)
    for end in range(1, len(points)):
        if end > start:
            _add_edge(cells, points[end - 1], points[end])
        if form == RINGS and end >= start + 3 and points[end] == points[start]:
            start = end + 1
    if start < len(points):
        _add_edge(cells, points[-1], points[start])
    for row in range(height):
        covered, column = 0.0, 0
        while column < width:
            covered += cells[row, np.uint64(column)]
            end = column + 1
            while end < width and not cells[row, np.uint64(end)]:
                end += 1
            share = abs(covered - 2 * math.floor(covered / 2 + 0.5)) if form == RINGS else min(abs(covered), 1.0)
            _fill(words, top + row, left + column, left + end, color, int(255 * share + 0.5))
            column = end


@compiled
def paint_disc(words: Packed, window: Window, centre: complex, radius: float, color: Color) -> None:
    """Fill a circle, given in pixels."""
    left, top, right, bottom = _bounds(np.full(1, centre), radius + 0.5, window)
    x, most = centre.real - 0.5, min(1.0, math.pi * radius * radius)
    for row in range(top, bottom):
        down = (row + 0.5 - centre.imag) ** 2
        rim, core = math.sqrt(max(0.0, (radius + 0.5) ** 2 - down)), max(0.0, radius - 0.5) ** 2 - down
        column, end = math.ceil(max(x - rim, left)), math.ceil(min(x + rim, right))
        while column < end:
            onward = column + 1
            if (column - x) ** 2 < core:
                onward = max(onward, math.ceil(min(x + math.sqrt(core), end)))
            covered = min(radius + 0.5 - math.sqrt((column - x) ** 2 + down), most)
            _fill(words, row, column, onward, color, int(255 * max(covered, 0.0) + 0.5))
            column = onward


@compiled
def paint_stroke(
    words: Packed,
    window: Window,
    corners: Floats,
    factor: complex,
    origin: complex,
    color: Color,
    width: float,
    form: int,
) -> None:
    """Follow corners with a round pen, `width` pixels across. They are given as to `paint_rings`, in any `form`."""
    points, reach = corners.view(np.complex128) * factor + origin, width / 2 + 0.5
    left, top, right, bottom = _bounds(points, reach, window)
    if left >= right or top >= bottom:
        return
    levels = np.zeros((bottom - top, right - left), np.uint8)
    spans = np.empty((bottom - top, 2), np.int64)
    spans[:, 0], spans[:, 1] = right - left, 0
    points -= complex(left + 0.5, top + 0.5)
    start = 0
    for end in range(1, len(points)):
        if end > start:
            _add_side(levels, spans, points[end - 1], points[end], reach, min(width, 1.0))
        if form == RINGS and end >= start + 3 and points[end] == points[start]:
            start = end + 1
    if form == POLYGON:
        _add_side(levels, spans, points[-1], points[0], reach, min(width, 1.0))
    for row in range(bottom - top):
        for column in range(spans[row, 0], spans[row, 1]):
            level = levels[row, np.uint64(column)]
            if level:
                spot = np.uint64(top + row), np.uint64(left + column)
                words[spot] = _blended(words[spot], color, level)


@compiled_part
def _add_side(levels: Levels, spans: NDArray[np.int64], a: complex, b: complex, reach: float, most: float) -> None:
    """Raise each level to how far its pixel is within `reach` of the side. `spans` has the columns that were tried."""
    across, down = b.real - a.real, b.imag - a.imag
    shrink = 1 / (across * across + down * down + 1e-12)
    slope = across / down if abs(down) > 1e-6 else 1e9
    room = reach * math.sqrt(1 + slope * slope)
    top, bottom = max(min(a.imag, b.imag) - reach, 0), min(max(a.imag, b.imag) + reach, len(levels) - 1)
    left, right = max(min(a.real, b.real) - reach, 0), min(max(a.real, b.real) + reach, levels.shape[1] - 1)
    for row in range(math.ceil(top), math.floor(bottom) + 1):
        y = row - a.imag
        start, end = (
            math.ceil(max(left, a.real + y * slope - room)),
            math.floor(min(right, a.real + y * slope + room)) + 1,
        )
        for column in range(start, end):
            x = column - a.real
            along = min(max((x * across + y * down) * shrink, 0.0), 1.0)
            gap = math.sqrt((x - along * across) ** 2 + (y - along * down) ** 2)
            spot = np.uint64(row), np.uint64(column)
            levels[spot] = max(levels[spot], int(255 * min(reach - gap, most) + 0.5))
        spans[row, 0], spans[row, 1] = min(spans[row, 0], start), max(spans[row, 1], end)


@compiled_part
def _bounds(points: NDArray[np.complex128], margin: float, window: Window) -> Window:
    """The part of the window that is near the points. It is empty if any of them is not a number."""
    x1, y1, x2, y2 = np.inf, np.inf, -np.inf, -np.inf
    for point in points:
        x1, y1, x2, y2 = min(x1, point.real), min(y1, point.imag), max(x2, point.real), max(y2, point.imag)
    total = points.sum()
    if not (len(points) and math.isfinite(total.real + total.imag + margin)):
        return 0, 0, 0, 0
    left, right = min(max(x1 - margin, window[0]), window[2]), max(min(x2 + margin, window[2]), window[0])
    top, bottom = min(max(y1 - margin, window[1]), window[3]), max(min(y2 + margin, window[3]), window[1])
    if window[0] >= window[2] or window[1] >= window[3]:
        return 0, 0, 0, 0
    return int(left), int(top), math.ceil(right), math.ceil(bottom)


@compiled_part
def _add_edge(cells: Cells, start: complex, end: complex) -> None:
    """Add to each cell what the edge covers of it, less what it covers of the one before."""
    sign, width = 1.0, cells.shape[1] - 2.0
    if start.imag > end.imag:
        start, end, sign = end, start, -1.0
    y, bottom = max(start.imag, 0.0), min(end.imag, cells.shape[0])
    slope = (end.real - start.real) / (end.imag - start.imag)
    x = start.real + slope * (y - start.imag)
    while y < bottom:
        row = np.uint64(y)
        fall = min(row + 1.0, bottom) - y
        low, high = min(x, x + slope * fall), max(x, x + slope * fall)
        x, y, rest = x + slope * fall, row + 1.0, sign * fall
        if high > width:  # What lies past the right edge covers nothing, and what lies past the left covers all.
            rest, low, high = rest * max(0.0, width - low) / max(high - low, 1e-9), min(low, width), width
        if low < 0:
            share = rest * -low / (high - low) if high > 0 else rest
            cells[row, 0] += share
            rest, low, high = rest - share, 0.0, max(high, 0.0)
        column = int(low)
        while high > column + 1:
            share = rest * (column + 1 - low) / (high - low)
            own = share * (column + 1 - low) / 2
            cells[row, np.uint64(column)] += own
            cells[row, np.uint64(column + 1)] += share - own
            rest, low, column = rest - share, column + 1.0, column + 1
        own = rest * (column + 1 - (low + high) / 2)
        cells[row, np.uint64(column)] += own
        cells[row, np.uint64(column + 1)] += rest - own


@compiled
def paint_stencil(words: Packed, window: Window, stencil: Levels, x: int, y: int, color: Color) -> None:
    """Colour through a picture of coverage, from its top left corner."""
    for row in range(max(y, window[1]), min(y + stencil.shape[0], window[3])):
        for column in range(max(x, window[0]), min(x + stencil.shape[1], window[2])):
            spot = np.uint64(row), np.uint64(column)
            words[spot] = _blended(words[spot], color, stencil[np.uint64(row - y), np.uint64(column - x)])


@compiled
def paint_box(words: Packed, window: Window, box: Window, radius: float, stroke: int, color: Color) -> None:
    """A box with rounded corners or, with a `stroke` width, the inside of its edge."""
    x1, y1, x2, y2 = box
    corner = math.ceil(radius)
    for y in range(max(y1, window[1]), min(y2, window[3])):
        depth = min(y - y1, y2 - 1 - y)
        bent = min(corner, (x2 - x1 + 1) // 2) if depth < corner else 0
        for step in range(bent):
            across, down = max(0.0, radius - step - 0.5), max(0.0, radius - depth - 0.5)
            inside = radius + 0.5 - math.sqrt(across * across + down * down)
            covered = min(inside, 1.0) - (max(inside - stroke, 0.0) if stroke else 0.0)
            if covered > 0:
                for x in range(x1 + step, x2 - step, max(1, x2 - x1 - 1 - 2 * step)):  # The left one and the right.
                    if window[0] <= x < window[2]:
                        words[y, x] = _blended(words[y, x], color, int(255 * covered + 0.5))
        start, end = max(x1 + bent, window[0]), min(x2 - bent, window[2])
        if stroke and depth >= stroke and 2 * stroke < x2 - x1:
            _fill(words, y, start, min(end, x1 + stroke), color, 255)
            start = max(start, x2 - stroke)
        _fill(words, y, start, end, color, 255)


@compiled_part
def _fill(words: Packed, y: int, start: int, end: int, color: Color, level: int) -> None:
    row, first = np.uint64(y), np.uint64(start)
    if level == 255 and color >> 24 == 255:
        word = _blended(0, color, 255)
        for step in range(end - start):
            words[row, first + np.uint64(step)] = word
    elif level:
        for step in range(end - start):
            words[row, first + np.uint64(step)] = _blended(words[row, first + np.uint64(step)], color, level)


@compiled_part
def _blended(under: int, color: Color, level: int) -> int:
    """A pixel with so much of a colour over it, out of 255. Two channels go to a multiplication."""
    share = level * (color >> 24) * 258 + 32768 >> 16
    even = (under & 0xFF00FF) * (256 - share) + (color >> 16 & 255 | (color & 255) << 16) * share + 0x800080
    odd = (under >> 8 & 0xFF00FF) * (256 - share) + (color >> 8 & 255 | 0xFF0000) * share + 0x800080
    return even >> 8 & 0xFF00FF | odd & 0xFF00FF00
