"""Mazes of hexagons. They have no right angles, so no turn of one makes a hooked cross."""

import cmath
import itertools
import math
from collections.abc import Callable
from typing import NamedTuple

from captcha_rules.kit.paths.round_mazes import Door

Post = tuple[int, int]
"""A point of a lattice of triangles with side 1: a cell's middle, or one of its corners."""
Side = tuple[Post, Post]
"""Two neighbouring corners, in order."""

_AROUND = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_SIXTH = cmath.rect(1, math.pi / 3)


def spot(post: Post) -> complex:
    """Where a point of the lattice lies."""
    return post[0] + post[1] * _SIXTH


def sides(cell: Post) -> list[Side]:
    """The six sides of a cell."""
    corners = [(cell[0] + u, cell[1] + v) for u, v in _AROUND]
    return [(min(pair), max(pair)) for pair in itertools.pairwise([*corners, corners[0]])]


class Honeycomb(NamedTuple):
    """Numbered cells, all their sides, and the side that each two neighbours share."""

    cells: list[Post]
    walls: list[Side]
    doors: dict[Door, Side]


def honeycomb(holds: Callable[[complex], bool], reach: int) -> Honeycomb:
    """The cells, up to `reach` steps from the origin, whose middles pass a test."""
    steps = itertools.product(range(-reach, reach + 1), repeat=2)
    cells = [cell for a, b in steps if holds(spot(cell := (a - b, a + 2 * b)))]
    owners, doors = dict[Side, int](), {}
    for index, cell in enumerate(cells):
        for side in sides(cell):
            if owners.setdefault(side, index) != index:
                doors[owners[side], index] = side
    return Honeycomb(cells, list(owners), doors)
