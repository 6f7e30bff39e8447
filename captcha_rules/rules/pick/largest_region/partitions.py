"""Cutting a board into curved regions of chosen areas: straight cuts, then a swirl that keeps every area."""

import cmath
import itertools
import math
from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray

from captcha_rules.draw.canvas import Shape
from captcha_rules.kit.lines import Grid
from captcha_rules.kit.polyominoes import STEPS
from captcha_rules.reject import Reject
from synth.labels.regions import Box, Point
from synth.seeds import Rng

Cell = list[complex]
"""The corners of a convex polygon."""
Eddies = tuple[tuple[int, int, float], ...]
"""For each wave of a swirl, its half periods across and down, and how far it moves a point."""


def _area(cell: Cell) -> float:
    return sum((a.conjugate() * b).imag for a, b in zip(cell, cell[1:] + cell[:1], strict=True)) / 2


def _below(cell: Cell, heights: list[float], level: float) -> Cell:
    kept, last, was = [], cell[-1], heights[-1] - level
    for corner, height in zip(cell, heights, strict=True):
        now = height - level
        if (now < 0) != (was < 0):
            kept.append(last + (corner - last) * (was / (was - now)))
        if now < 0:
            kept.append(corner)
        last, was = corner, now
    return kept


def cut(rng: Rng, cell: Cell, shares: Sequence[float]) -> list[Cell]:
    """Convex pieces whose areas are about in proportion to `shares`, and in their order."""
    if len(shares) == 1:
        return [cell]
    split = max(1, min(len(shares) - 1, round(len(shares) * rng.uniform(0.2, 0.8))))
    far = max(cell, key=lambda corner: abs(corner - cell[0]))
    longest = max((corner - far for corner in cell), key=abs)
    across = cmath.rect(1, -cmath.phase(longest) + rng.spread(1.0) + math.pi * rng.randrange(2))
    heights, whole = [(corner * across).real for corner in cell], _area(cell)
    wanted, low, high = whole * sum(shares[:split]) / sum(shares), (min(heights), 0.0), (max(heights), whole)
    for _ in range(5):  # False position.
        level = low[0] + (high[0] - low[0]) * (wanted - low[1]) / (high[1] - low[1])
        area = _area(first := _below(cell, heights, level))
        if abs(area - wanted) < 0.008 * min(wanted, whole - wanted):
            break
        low, high = ((level, area), high) if area < wanted else (low, (level, area))
    return cut(rng, first, shares[:split]) + cut(rng, _below(cell, [-h for h in heights], -level), shares[split:])


def stragglers(rng: Rng, board: Box, grid: Grid, lengths: Sequence[int]) -> tuple[tuple[Point, ...], ...]:
    """The corners of regions of so many squares each: stretches of one random walk through every square of a grid."""
    walk = [(x, y) for y in range(grid.rows) for x in range(grid.columns)[:: -1 if y % 2 else 1]]
    squares, size = set(walk), (board.width / grid.columns, board.height / grid.rows)
    for attempt in range(200):
        for _ in range(300 if attempt else 14_000):  # An end joins a neighbour, and the walk is turned round there.
            if rng.chance(0.02):
                walk.reverse()
            dx, dy = rng.choice(STEPS)
            if (neighbour := (walk[0][0] + dx, walk[0][1] + dy)) in squares:
                place = walk.index(neighbour)
                walk[:place] = walk[place - 1 :: -1]
        stretches = [walk[start:end] for start, end in itertools.pairwise(itertools.accumulate([0, *lengths]))]
        if not any(map(_surrounds, stretches)):
            shapes = (shapely.union_all([shapely.box(x, y, x + 1, y + 1) for x, y in part]) for part in stretches)
            rings = ((shapely.get_coordinates(shape.simplify(0))[:-1] * size).round(2).tolist() for shape in shapes)
            return tuple(tuple((x, y) for x, y in ring) for ring in rings)
    raise Reject("crowded")


def _surrounds(squares: Sequence[tuple[int, int]]) -> bool:
    """Whether joined squares close round others, even at a corner, by Euler's formula."""
    corners = {(x + dx, y + dy) for x, y in squares for dx in (0, 1) for dy in (0, 1)}
    sides = {(2 * x + dx, 2 * y + dy) for x, y in squares for dx, dy in STEPS}
    return len(corners) - len(sides) + len(squares) != 1


def eddies(rng: Rng, strength: float) -> Eddies:
    """A random swirl of three waves."""
    waves = ((rng.randint(2, 3), 2), (rng.randint(3, 5), 3), (rng.randint(6, 7), rng.randint(4, 5)))
    return tuple((m, n, round(rng.choice((-1, 1)) * rng.uniform(0.7, 1) * strength / (m + n), 1)) for m, n in waves)


def swirled(points: NDArray[np.float64], swirl: Eddies, board: Box) -> NDArray[np.float64]:
    """Points carried by a flow with no sources, which slides along the edges of a board whose corner is the origin."""
    table = np.array(swirl)
    pace = table[:, :2].T * math.pi / np.array([[board.width], [board.height]])
    push = table[:, 2] / np.hypot(*pace) * pace[::-1] * [[1], [-1]] / 2

    def step(at: NDArray[np.float64]) -> NDArray[np.float64]:
        phase = (at[:, :, None] * pace).astype(np.float32)
        moves: NDArray[np.float64] = np.einsum("pak,ak->pa", np.sin(phase) * np.cos(phase)[:, ::-1], push)
        return moves

    for _ in range(2):
        points = points + step(points + step(points) / 2)
    return points.clip(0, (board.width, board.height))


def curved(cells: Sequence[Sequence[Sequence[float]]], swirl: Eddies, board: Box) -> list[Shape]:
    """The cells after the swirl has bent their edges."""
    dense = shapely.segmentize([shapely.Polygon(cell) for cell in cells], 6)
    bent = shapely.transform(dense, lambda points: swirled(points, swirl, board))
    return list(shapely.simplify(bent, 0.12, preserve_topology=False))


def box_areas(cells: Sequence[Cell], swirl: Eddies, board: Box) -> NDArray[np.float64]:
    """A quick estimate of the area of the box around each cell once it is swirled."""
    starts, ends = (np.array([z for cell in cells for z in cell[shift:] + cell[:shift]]) for shift in (0, 1))
    along = starts[:, None] + (ends - starts)[:, None] * np.arange(3) / 3
    points = swirled(along.reshape(-1, 1).view(float), swirl, board)
    firsts = np.cumsum([0, *(3 * len(cell) for cell in cells[:-1])])
    areas: NDArray[np.float64] = (np.maximum.reduceat(points, firsts) - np.minimum.reduceat(points, firsts)).prod(1)
    return areas
