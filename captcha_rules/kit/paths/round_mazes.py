"""Mazes of rings. Cells are numbered clockwise from the top, ring by ring from the inside."""

import cmath
import itertools
import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import Color
from synth.labels.regions import Point
from synth.seeds import Rng

Door = tuple[int, int]
"""Two neighbouring cells, the lower first. It is either open or walled up."""


def polar(radius: float, degrees: float) -> Point:
    """The point this far from the origin, at an angle clockwise from the top."""
    spot = cmath.rect(radius, math.radians(degrees - 90))
    return spot.real, spot.imag


class Rings(NamedTuple):
    """The cells of a round maze about the origin."""

    counts: tuple[int, ...]
    """Of each ring's cells. For walls to meet, each is a multiple of the one before."""
    hub: float
    """The radius at which the first ring starts."""
    band: float
    """The width of a ring."""

    @property
    def radius(self) -> float:
        """Of the outer wall."""
        return self.hub + self.band * len(self.counts)

    @property
    def cells(self) -> list[tuple[int, int]]:
        """Each cell's ring, and its place in that ring."""
        return _cells(self.counts)

    @property
    def doors(self) -> list[Door]:
        """Every pair of neighbours."""
        return _doors(self.counts)

    def middle(self, cell: int) -> tuple[float, float]:
        """A cell's distance from the origin, and its angle."""
        ring, place = self.cells[cell]
        return self.hub + self.band * (ring + 0.5), 360 * (place + 0.5) / self.counts[ring]

    def is_along(self, door: Door) -> bool:
        """Whether a door joins two cells of one ring."""
        return self.cells[door[0]][0] == self.cells[door[1]][0]

    def place(self, door: Door) -> tuple[float, float]:
        """The distance and angle of a door's middle."""
        (_, first), (radius, second) = map(self.middle, door)
        if not self.is_along(door):
            return radius - self.band / 2, second
        return radius, (first + second) / 2 if door[1] == door[0] + 1 else 0.0

    def paint_walls(self, canvas: Canvas, opened: Collection[Door], color: Color, width: float) -> None:
        """Paint the hub's wall, the outer wall, and one across each door that is not open."""
        for radius in (self.hub, self.radius):
            canvas.circle((0, 0), radius, color, stroke=width)
        for door in self.doors:
            if door not in opened:
                radius, angle = self.place(door)
                if self.is_along(door):
                    wall = [polar(radius + way * self.band / 2, angle) for way in (-1, 1)]
                else:
                    span = 360 / self.counts[self.cells[door[1]][0]]
                    wall = [polar(radius, angle + span * step / 4) for step in range(-2, 3)]
                canvas.line(wall, color, width)


def winding_zones(rng: Rng, rings: Rings, seeds: Sequence[int]) -> list[Door]:
    """The open doors of zones that grow from these cells by turns, each at its newest cell that has room."""
    return grown_zones(rng, {door: 2 if rings.is_along(door) else 1 for door in rings.doors}, seeds)


def grown_zones(rng: Rng, doors: Mapping[Door, int], seeds: Sequence[int]) -> list[Door]:
    """`winding_zones` in a maze of any form, given the odds that each door is taken."""
    ways: dict[int, dict[tuple[int, Door], int]] = defaultdict(dict)
    for door, weight in doors.items():
        for cell, other in (door, door[::-1]):
            ways[cell][other, door] = weight
    trails, taken, opened = [[seed] for seed in seeds], set(seeds), []
    while any(trails):
        for trail in trails:
            while trail and all(cell in taken for cell, _ in ways[trail[-1]]):
                trail.pop()
            if trail:
                cell, door = rng.weighted({way: odds for way, odds in ways[trail[-1]].items() if way[0] not in taken})
                trail.append(cell)
                taken.add(cell)
                opened.append(door)
    return opened


def steps_from(start: int, opened: Iterable[Door]) -> dict[int, int]:
    """How many open doors away each cell is that can be reached."""
    onward: dict[int, list[int]] = {start: []}
    for a, b in opened:
        onward.setdefault(a, []).append(b)
        onward.setdefault(b, []).append(a)
    found, queue = {start: 0}, [start]
    for cell in queue:
        for other in onward[cell]:
            if other not in found:
                found[other] = found[cell] + 1
                queue.append(other)
    return found


@cache
def _cells(counts: tuple[int, ...]) -> list[tuple[int, int]]:
    return [(ring, place) for ring, count in enumerate(counts) for place in range(count)]


@cache
def _doors(counts: tuple[int, ...]) -> list[Door]:
    firsts, doors = [0, *itertools.accumulate(counts)], []
    for cell, (ring, place) in enumerate(_cells(counts)):
        onward = firsts[ring] + (place + 1) % counts[ring]
        doors.append((min(cell, onward), max(cell, onward)))
        if ring:
            doors.append((firsts[ring - 1] + int((place + 0.5) * counts[ring - 1] / counts[ring]), cell))
    return doors
