"""Straight runs of cells in a grid. Cells are numbered row by row."""

import itertools
import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

Line = tuple[int, int, int]


class Gap(NamedTuple):
    """A line that lacks one tile: the cell, and the kind that it lacks."""

    line: Line
    cell: int
    kind: str


class Grid(NamedTuple):
    """A grid's size, with the runs and neighbours of its cells."""

    columns: int
    rows: int

    @property
    def cells(self) -> int:
        """How many cells there are."""
        return self.columns * self.rows

    @property
    def lines(self) -> list[Line]:
        """Every run of three, across or down."""
        return _lines(self)

    def runs(self, length: int) -> list[tuple[int, ...]]:
        """Every run of this length, across, down or diagonal."""
        return _runs(self, length)

    def pairs(self, neighbours_only: bool) -> list[tuple[int, int]]:
        """Every pair of cells, or only those that share a side."""
        pairs = itertools.combinations(range(self.cells), 2)
        return [(a, b) for a, b in pairs if not neighbours_only or self.adjacent(a, b)]

    def offset(self, index: int) -> tuple[float, float]:
        """How many cells a cell's centre is to the right of the grid's, and below it."""
        row, column = divmod(index, self.columns)
        return column - (self.columns - 1) / 2, row - (self.rows - 1) / 2

    def disc(self, radius: float) -> frozenset[int]:
        """The cells whose centres are within so many cells of the grid's."""
        return frozenset(index for index in range(self.cells) if math.hypot(*self.offset(index)) <= radius)

    def adjacent(self, a: int, b: int) -> bool:
        """Whether two cells share a side."""
        return abs(a - b) == self.columns or (abs(a - b) == 1 and a // self.columns == b // self.columns)

    def has_line(self, tiles: Sequence[str]) -> bool:
        """Whether three equal tiles stand in a row or a column."""
        return any(tiles[a] == tiles[b] == tiles[c] for a, b, c in self.lines)

    def gaps(self, tiles: Sequence[str]) -> list[Gap]:
        """Every run of three that one changed tile would make equal."""
        turns = ((line, line[k], line[k - 1], line[k - 2]) for line in self.lines for k in range(3))
        return [Gap(line, cell, tiles[a]) for line, cell, a, b in turns if tiles[a] == tiles[b] != tiles[cell]]


@cache
def _runs(grid: Grid, length: int) -> list[tuple[int, ...]]:
    return [
        tuple((row + down * step) * grid.columns + column + across * step for step in range(length))
        for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))
        for row in range(grid.rows - down * (length - 1))
        for column in range(grid.columns)
        if 0 <= column + across * (length - 1) < grid.columns
    ]


@cache
def _lines(grid: Grid) -> list[Line]:
    step = grid.columns
    across = [(i, i + 1, i + 2) for i in range(grid.cells) if i % step < step - 2]
    return across + [(i, i + step, i + 2 * step) for i in range(grid.cells - 2 * step)]
