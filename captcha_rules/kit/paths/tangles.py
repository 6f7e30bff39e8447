"""Threads that wind freely over a board, from its edge to its edge. Wherever two come near, they cross steeply."""

import cmath
import itertools
import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import scipy
import shapely
from numpy.typing import NDArray

from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import Color
from captcha_rules.reject import Reject, require
from synth.labels.regions import Box, Point
from synth.seeds import Rng

Thread = tuple[Point, ...]
"""Points that are about STEP apart."""

STEP = 6
MIN_GAP, MIN_ANGLE = 8, 40
"""Passes that are nearer than the gap meet at this many degrees or more."""
SIGN = 17
"""Each end has room for a sign of this radius."""

_MARGIN = 2 * SIGN + 6
_BENDS = (0, 1 / 110, -1 / 110, 1 / 50, -1 / 50, 1 / 22, -1 / 22)
_LEG, _LAG = 6, 3
"""Steps in one bend, and how many of its last steps are not yet in a thread's own way."""
_MEMORY = 24
"""How many bends a thread can take back."""
_CELL, _BERTH, _SECTORS = 2, 5, 18
"""The side of a cell of the map, a thread's berth in cells, and how many headings the map tells apart."""
_NEAR = np.hypot(*np.mgrid[-_BERTH : _BERTH + 1, -_BERTH : _BERTH + 1]) <= _BERTH

_Path = NDArray[np.complex128]
_Barred = NDArray[np.uint32]
"""For each cell of the board, a bit for each heading that would run alongside a thread there."""


@cache
def _ways() -> tuple[_Path, NDArray[np.float64], NDArray[np.float64]]:
    """Every run of three bends from the origin: its points, its headings, and how sharp it is."""
    bends = np.array(list(itertools.product(_BENDS, repeat=3)))
    headings = np.cumsum(bends.repeat(_LEG, axis=1) * STEP, axis=1)
    return np.cumsum(STEP * np.exp(1j * headings), axis=1), headings, abs(bends).sum(axis=1)


def _bar(barred: _Barred, at: complex, heading: float) -> None:
    sector = int(heading % math.pi / math.pi * _SECTORS)
    bits = sum(1 << (sector + turn) % _SECTORS for turn in range(-5, 6))
    x, y = int(at.real / _CELL) - _BERTH, int(at.imag / _CELL) - _BERTH
    barred[y : y + len(_NEAR), x : x + len(_NEAR)][_NEAR] |= bits


def _depth(points: _Path, board: Box) -> NDArray[np.float64]:
    """How far inside the board each point is."""
    x, y = points.real, points.imag
    return np.minimum(np.minimum(x, board.x2 - x), np.minimum(y, board.y2 - y))


def _entrance(rng: Rng, board: Box, ends: Sequence[complex]) -> tuple[complex, float]:
    rim = board.inset(SIGN + 3)
    while True:
        x, y = rng.uniform(70, board.x2 - 70), rng.uniform(70, board.y2 - 70)
        doors = (complex(rim.x1, y), complex(x, rim.y1), complex(rim.x2, y), complex(x, rim.y2))
        side = rng.randrange(4)
        if all(abs(doors[side] - end) >= _MARGIN for end in ends):
            return doors[side], side * math.pi / 2 + rng.spread(0.3)


class _Growing(NamedTuple):
    """A thread so far, and the map with all but its last steps on it."""

    path: list[complex]
    headings: list[float]
    barred: _Barred

    def longer(self, points: _Path, headings: NDArray[np.float64], lag: int = _LAG) -> "_Growing":
        """The same, after more steps."""
        grown = _Growing(self.path + points.tolist(), self.headings + headings.tolist(), self.barred.copy())
        for index in range(max(0, len(self.path) - _LAG), len(grown.path) - lag):
            _bar(grown.barred, grown.path[index], grown.headings[index])
        return grown


def _wind(rng: Rng, board: Box, barred: _Barred, ends: Sequence[complex], length: float) -> _Growing | None:
    """One thread. It looks three bends ahead and takes the first, and backs out of dead ends."""
    start, heading = _entrance(rng, board, ends)
    trail = [_Growing([], [], barred).longer(start + cmath.rect(STEP, heading) * np.arange(5), np.full(5, heading))]
    shapes, turns, sharpness = _ways()
    dice, signs = np.random.default_rng(rng.getrandbits(32)), np.array([*ends, start])
    for _ in range(int(length / 10)):
        thread = trail[-1]
        points, angles = thread.path[-1] + shapes * cmath.rect(1, thread.headings[-1]), thread.headings[-1] + turns
        rows, columns = (points.imag / _CELL).astype(int), (points.real / _CELL).astype(int)
        bits = thread.barred.take(rows * barred.shape[1] + columns, mode="clip")
        clear = np.logical_and.accumulate(bits >> (angles % math.pi / math.pi * _SECTORS).astype(int) & 1 == 0, axis=1)
        depth = _depth(points, board)
        run = np.logical_and.accumulate(clear & (depth >= _MARGIN), axis=1).sum(axis=1)
        if len(thread.path) * STEP >= length:
            lasts = (depth < SIGN + STEP + 1).argmax(axis=1)
            for way in np.flatnonzero((run < lasts) & (lasts < run + 4)):
                last = lasts[way]
                if clear[way, last] and abs(signs - points[way, last]).min() >= _MARGIN:
                    return thread.longer(points[way, : last + 1], angles[way, : last + 1], lag=0)
        way = (run + 4 * dice.random(len(run)) - 16 * sharpness).argmax()
        if run[way] >= _LEG:
            trail = [*trail[-_MEMORY:], thread.longer(points[way, :_LEG], angles[way, :_LEG])]
        elif len(trail) > 1:
            trail = trail[: -rng.randint(2, 6)] or trail[:1]
        else:
            break
    return None


def tangle(rng: Rng, board: Box, lengths: Sequence[float]) -> tuple[Thread, ...]:
    """Threads of these lengths or more, in no telling order or direction, on a board whose corner is the origin."""
    barred, paths = np.zeros((int(board.y2 / _CELL) + 8, int(board.x2 / _CELL) + 8), np.uint32), list[list[complex]]()
    for _ in range(8 * len(lengths)):
        if thread := _wind(rng, board, barred, [path[end] for path in paths for end in (0, -1)], lengths[len(paths)]):
            barred = thread.barred
            paths.append(thread.path[:: rng.choice((1, -1))])
        if len(paths) == len(lengths):
            return tuple(tuple((round(z.real, 1), round(z.imag, 1)) for z in path) for path in rng.shuffled(paths))
    raise Reject("crowded")


def _strangers(threads: Sequence[Thread], reach: float) -> NDArray[np.intp]:
    """The pairs of points, numbered through all the threads, that are within `reach` and not of one pass."""
    owners = np.repeat(np.arange(len(threads)), list(map(len, threads)))
    pairs: NDArray[np.intp] = scipy.spatial.KDTree(np.concatenate(threads)).query_pairs(reach, output_type="ndarray")
    first, second = pairs.T
    return pairs.compress((owners[first] != owners[second]) | (second - first > 2 * reach / STEP), axis=0)


def check_tangle(threads: Sequence[Thread]) -> None:
    """Reject threads that run alongside each other anywhere, so that an eye could slip from one to the other."""
    headings = np.concatenate([np.angle(np.gradient(np.array(thread) @ (1, 1j))) for thread in threads])
    first, second = _strangers(threads, MIN_GAP).T
    require((abs(np.sin(headings[first] - headings[second])) >= math.sin(math.radians(MIN_ANGLE))).all(), "grazing")


def open_stretches(threads: Sequence[Thread], radius: float) -> list[list[int]]:
    """For each thread, its points that have no other pass within `radius`."""
    crowded, starts = set(_strangers(threads, radius).ravel().tolist()), itertools.accumulate([0, *map(len, threads)])
    return [
        [index for index in range(len(thread)) if start + index not in crowded]
        for start, thread in zip(starts, threads, strict=False)
    ]


def waypoints(thread: Thread) -> list[Point]:
    """The far points of a thread's bends, by which its course can be told."""
    return [(x, y) for x, y in shapely.LineString(thread).simplify(30, preserve_topology=False).coords[1:-1]]


def paint_threads(canvas: Canvas, rng: Rng, threads: Sequence[Thread], color: Color, edge: Color) -> None:
    """Each is edged, and they are laid in short pieces, so that who passes over whom at a crossing tells nothing."""
    pieces = [(thread, start) for thread in threads for start in range(0, len(thread) - 1, 12)]
    for thread, start in rng.shuffled(pieces):
        canvas.line(thread[start : start + 13], edge, 6.4)
        canvas.line(thread[max(0, start - 1) : start + 14], color, 3.4)
