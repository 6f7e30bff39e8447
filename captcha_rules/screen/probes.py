"""Evidence for the pixel checks: the colours at points inside a shape, before and after it was painted."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from captcha_rules.draw.canvas import Canvas, Shape
from captcha_rules.draw.compiled import compiled, compiled_part
from captcha_rules.draw.pixels import Packed, Window
from captcha_rules.reject import require
from synth.labels.regions import Box, Point

GRID = 16
LETTERING = 0.04
"""The least share of its box that a line of text or a line icon inks."""
X, Y, INSIDE, BEFORE, AFTER = range(5)

# A sheared lattice: no two points share a row or a column, so thin upright strokes are not stepped over.
_ROW, _COLUMN = np.divmod(np.arange(GRID * GRID), GRID)
_ACROSS = (_COLUMN + (_ROW * 7 % GRID + 0.5) / GRID) / GRID
_DOWN = (_ROW + (_COLUMN * 5 % GRID + 0.5) / GRID) / GRID


class Probe(NamedTuple):
    """The colours at sample points of one option or clue."""

    name: str
    """The control that this proves; empty for a clue."""
    fill: float
    """The share of the shape that must stand out from what was there before."""
    points: Packed
    """A column for each point, and the rows `X`, `Y`, `INSIDE`, `BEFORE` and `AFTER`."""

    def spans(self, point: Point) -> bool:
        """Whether a point, in pixels, is within the box of the shape."""
        places = self.points[[X, Y]]
        return Box(*places.min(axis=1), *places.max(axis=1)).contains(point)


class Probing:
    """Watches its block paint `shape`. If the frame or a clip would cut it, the attempt is rejected or, where it need
    not be `whole`, the part that shows is watched.
    """

    __slots__ = "_found", "_probe", "_words"

    def __init__(
        self, canvas: Canvas, found: list[Probe], shape: Shape | Box, name: str, fill: float, whole: bool = True
    ) -> None:
        if isinstance(shape, Box):
            points, cut = _in_box(canvas.words, canvas.edges, canvas.edges_in_pixels(shape))
        else:
            points, cut = _in_rings(canvas.words, canvas.edges, canvas.corners_in_pixels(shape))
        require(not (cut and whole), "clipped")
        self._words, self._found, self._probe = canvas.words, found, Probe(name, fill, points)

    def __enter__(self) -> None:
        _read(self._words, self._probe.points, BEFORE)

    def __exit__(self, error: object, *_: object) -> None:
        if error is None:
            _read(self._words, self._probe.points, AFTER)
            self._found.append(self._probe)


@compiled
def _in_box(words: Packed, window: Window, box: tuple[float, float, float, float]) -> tuple[Packed, bool]:
    """The lattice over a box, and whether the window cuts the box."""
    (left, top, right, bottom), (x1, y1, x2, y2) = window, box
    points = np.zeros((5, GRID * GRID), np.uint32)
    for at in range(GRID * GRID):
        x, y = int(_ACROSS[at] * (x2 - x1) + x1), int(_DOWN[at] * (y2 - y1) + y1)
        points[INSIDE, at] = (left <= x) & (x < right) & (top <= y) & (y < bottom)
        points[X, at] = max(0, min(max(x, left), right - 1, words.shape[1] - 1))
        points[Y, at] = max(0, min(max(y, top), bottom - 1, words.shape[0] - 1))
    return points, not (left <= x1 and top <= y1 and x2 <= right and y2 <= bottom)


@compiled
def _in_rings(words: Packed, window: Window, corners: NDArray[np.complex128]) -> tuple[Packed, bool]:
    """The same for a shape, each of whose rings ends where its first corner comes again. They fill even-odd."""
    x1, y1, x2, y2 = np.inf, np.inf, -np.inf, -np.inf
    for corner in corners:
        x1, y1, x2, y2 = min(x1, corner.real), min(y1, corner.imag), max(x2, corner.real), max(y2, corner.imag)
    points, cut = _in_box(words, window, (x1, y1, x2, y2))
    within, start = np.zeros(GRID * GRID, np.bool_), 0
    for end in range(3, len(corners)):
        if end >= start + 3 and corners[end] == corners[start]:
            for side in range(start, end):
                _cross(points, within, corners[side], corners[side + 1])
            start = end + 1
    for at in range(GRID * GRID):
        points[INSIDE, at] &= within[at]
    return points, cut or not len(corners)


@compiled_part
def _cross(points: Packed, within: NDArray[np.bool_], a: complex, b: complex) -> None:
    """Flip each point that has this side to its right. A point is the middle of its pixel."""
    ax, ay, by = np.float32(a.real - 0.5), np.float32(a.imag - 0.5), np.float32(b.imag - 0.5)
    slope = np.float32((b.real - a.real) / (b.imag - a.imag))
    for at in range(GRID * GRID):
        x, y = np.float32(np.int32(points[X, at])), np.float32(np.int32(points[Y, at]))
        within[at] ^= ((ay > y) != (by > y)) & (x < ax + (y - ay) * slope)


@compiled
def _read(words: Packed, points: Packed, row: int) -> None:
    for at in range(GRID * GRID):
        points[row, at] = words[points[Y, at], points[X, at]]
