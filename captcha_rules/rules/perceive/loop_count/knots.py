"""Knotwork: closed ribbons woven along the edges of a plane graph, in a square of side 100 about the origin.

Two strands meet at the middle of each edge, and either cross at a right angle or turn well away from each other. So
there are no grazing crossings, and the length of ribbon says nothing of the number of loops.
"""

import cmath
import itertools
import math
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import Color
from captcha_rules.draw.curves import stroke_curves
from captcha_rules.draw.paths import Cubic
from captcha_rules.kit.paths.beziers import opening
from captcha_rules.reject import Reject
from synth.seeds import Rng

# Edge e has the ports 4e to 4e + 3: left and right as seen from its first end, then as seen from its second. Strands
# that cross, turn back round each end, or run along the edge lead from port p to port p ^ this.
_THROUGH = {"x": 2, ")": 1, "=": 3}
_AWAY = 0.42
"""How far a strand that does not cross stays from the middle of the edge, in half edges."""


class KnotGraph(NamedTuple):
    """The plane graph that a knot is woven along."""

    edges: list[tuple[complex, complex]]
    corners: dict[int, int]
    """For each port, the one that its strand reaches by going round a vertex."""
    choices: list[str]
    """For each edge, the ways of not crossing that there is room for."""
    bow: float
    """How much further out the middles of the rim's edges lie than if they were straight."""


class Knot(Struct, frozen=True):
    """A graph by name and size, and how the strands meet on each of its edges."""

    frame: str
    size: int
    meetings: str
    """For each edge of the frame, a key of `_THROUGH`."""

    def loops(self) -> list[list[int]]:
        """For each ribbon, the ports by which it leaves the edges that it meets."""
        corners, loops, seen = _frame(self.frame, self.size).corners, [], set[int]()
        for port in corners:
            loop = []
            while port not in seen:
                loop.append(port)
                end = corners[port]
                seen.update((port, end))
                port = end ^ _THROUGH[self.meetings[end >> 2]]
            if loop:
                loops.append(loop)
        return loops

    def crossings(self) -> list[list[int]]:
        """For each ribbon, the edges at which it passes over or under, in order."""
        return [[port >> 2 for port in loop if self.meetings[port >> 2] == "x"] for loop in self.loops()]


def is_tangled(crossings: list[list[int]]) -> bool:
    """Whether the ribbons all hang together, so that none can be counted at a glance."""
    reached, apart = set(crossings[0]), crossings[1:]
    while linked := [loop for loop in apart if reached.intersection(loop)]:
        reached.update(*linked)
        apart = [loop for loop in apart if loop not in linked]
    return bool(reached) and not apart


def sample_knot(rng: Rng, frame: str, size: int, loops: int, crossings: int) -> Knot:
    """A random knot with just so many loops and crossings."""
    choices = _frame(frame, size).choices
    for _ in range(400):
        meetings = ["x"] * len(choices)
        for edge in rng.sample(range(len(choices)), len(choices) - crossings):
            meetings[edge] = rng.choice(choices[edge])
        knot = Knot(frame, size, "".join(meetings))
        if len(knot.loops()) == loops and is_tangled(knot.crossings()):
            return knot
    raise Reject("no_such_knot")


def _graph(name: str, size: int) -> list[tuple[complex, complex]]:
    """`size` is 0, 1 or 2."""
    if name == "plait":
        columns, rows, pitch = ((3, 3, 32), (3, 3, 32), (4, 3, 25))[size]
        spots = [complex(x - (columns - 1) / 2, y - (rows - 1) / 2) for x in range(columns) for y in range(rows)]
        return [(a * pitch, b * pitch) for a, b in itertools.combinations(spots, 2) if abs(a - b) < 1.1]
    if name == "star":
        points = 4 + size // 2
        ring = [cmath.rect(38 if step % 2 else 29, step * math.pi / points) for step in range(2 * points)]
        spokes = ring[::2]
    else:
        count = 5 + size
        ring = spokes = [cmath.rect(37, step * math.tau / count) for step in range(count)]
    return [*zip(ring, ring[1:] + ring[:1], strict=True), *((0j, spot) for spot in spokes)]


@cache
def _frame(name: str, size: int) -> KnotGraph:
    edges, corners = _graph(name, size), {}
    fans: dict[complex, list[tuple[float, int]]] = {}
    for index, (a, b) in enumerate(edges):
        fans.setdefault(a, []).append((cmath.phase(b - a), 4 * index))
        fans.setdefault(b, []).append((cmath.phase(a - b), 4 * index + 2))
    for fan in map(sorted, fans.values()):
        for (_, port), (_, following) in zip(fan, fan[1:] + fan[:1], strict=True):
            corners[port], corners[following + 1] = following + 1, port
    bow = {"wheel": 1.16 - 0.04 * size}.get(name, 1.0)
    # A wheel's faces are triangles, too tight for a strand that runs beside a spoke.
    return KnotGraph(edges, corners, [")" if name == "wheel" and a == 0 else ")=" for a, _ in edges], bow)


def _leaving(frame: KnotGraph, port: int, meeting: str) -> tuple[complex, complex]:
    """Where the strand of a port starts, and its heading."""
    near, far = frame.edges[port >> 2][:: -1 if port & 2 else 1]
    middle, back = (near + far) / 2, (near - far) / 2
    middle *= frame.bow if near and far else 1
    side = back * (1j if port & 1 else -1j)
    spot, heading = {"x": (0j, back + side), ")": (_AWAY * back, side), "=": (_AWAY * side, back)}[meeting]
    return middle + spot, heading / abs(heading)


@lru_cache(maxsize=8192)
def _arc(name: str, size: int, port: int, first: str, last: str) -> Cubic:
    frame = _frame(name, size)
    (start, out), (end, back) = _leaving(frame, port, first), _leaving(frame, frame.corners[port], last)
    bend = (abs(cmath.phase(out / (end - start))) + abs(cmath.phase(back / (start - end)))) / 2
    handle = abs(end - start) * 2 / 3 / (1 + math.cos(min(bend, 2.3)))  # Close to an arc of a circle.
    return start, start + out * handle, end + back * handle, end


def knot_curves(knot: Knot, rng: Rng) -> dict[int, Cubic]:
    """The arc that leaves by each port of `Knot.loops`, with the whole turned, gently bent and fitted to the square."""
    corners, meetings = _frame(knot.frame, knot.size).corners, knot.meetings
    turn = 1j ** rng.randrange(4) * cmath.rect(1, rng.spread(0.12 if knot.frame == "plait" else math.pi))
    # A quadratic map keeps angles, so crossings stay square.
    warp, curves = cmath.rect(rng.uniform(0.0004, 0.0014), rng.uniform(0, math.tau)), {}
    for port in itertools.chain(*knot.loops()):
        a, b, c, d = _arc(knot.frame, knot.size, port, meetings[port >> 2], meetings[corners[port] >> 2])
        start, end = a + warp * a * a, d + warp * d * d
        curves[port] = start, start + (b - a) * (1 + 2 * warp * a), end + (c - d) * (1 + 2 * warp * d), end
    spots = [turn * z for a, b, c, d in curves.values() for z in (a, (a + 3 * (b + c) + d) / 8)]
    xs, ys = [z.real for z in spots], [z.imag for z in spots]
    centre, scale = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2, 100 / max(max(xs) - min(xs), max(ys) - min(ys))
    return {port: [(z * turn - centre) * scale for z in cubic] for port, cubic in curves.items()}


def paint_knot(canvas: Canvas, knot: Knot, curves: dict[int, Cubic], coats: list[tuple[Color, float]]) -> None:
    """Each ribbon goes over and under in turn. The first coat is the widest: the ribbon's edge."""
    stroke_curves(canvas, curves.values(), coats)
    bridges = [
        (curves[last][::-1], curves[port])
        for loop in knot.loops()
        for last, port in zip(loop[-1:] + loop[:-1], loop, strict=True)
        if knot.meetings[port >> 2] == "x" and port & 1
    ]
    reach = coats[0][1] * 0.55
    halves = [[opening(arc, reach / 3 / abs(arc[1] - arc[0])) for arc in bridge] for bridge in bridges]
    stroke_curves(canvas, [arc for before, after in halves for arc in (before[::-1], after)], coats)
