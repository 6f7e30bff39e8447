"""One closed line that winds all over a board without touching itself, and which side of it a point is on."""

import cmath
import itertools
import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.spatial import Delaunay, KDTree

from captcha_rules.reject import require
from synth.assets.words import Name
from synth.labels.regions import Box, Point
from synth.seeds import Rng

Loop = tuple[Point, ...]

ROOM = 15
"""The line keeps this far from each of the spots that it winds round."""
MIN_GAP = 7
"""Between any two stretches of the line."""

_PITCH = 17
_SIDES = (Name("top", "上"), Name("right", "右"), Name("bottom", "下"), Name("left", "左"))
_Edge = tuple[int, int]


def _sites(rng: Rng, board: Box, spots: Sequence[Point]) -> NDArray[np.float64]:
    """The spots, and then a shaken lattice of triangles that keeps clear of them and runs on past the board."""
    across, down = np.mgrid[-40:40, -40:40].reshape(2, -1)
    lattice = (across + down * cmath.rect(1, math.pi / 3)) * cmath.rect(_PITCH, rng.uniform(0, math.tau))
    points = np.column_stack([lattice.real, lattice.imag]) + board.centre
    points += np.random.default_rng(rng.getrandbits(32)).uniform(-2, 2, points.shape)
    points = points[shapely.contains_xy(shapely.box(*board.inset(-2 * _PITCH)), points)]
    return np.concatenate([spots, points[KDTree(spots).query(points)[0] >= 2 * ROOM + 8]])


def _grow(rng: Rng, neighbours: list[list[int]], allowed: set[int], first: int, spots: int) -> set[int]:
    """A tree of sites with long branches, none of which touches another. It takes each allowed spot that it meets."""
    inside, trail = {first}, [first]
    while trail:
        free = [
            site
            for site in neighbours[trail[-1]]
            if site in allowed and site not in inside and len(inside.intersection(neighbours[site])) == 1
        ]
        if not free:
            trail.pop()
            continue
        site = min(free) if min(free) < spots else rng.choice(free)
        inside.add(site)
        trail.append(site)
    return inside


def _border(triangles: list[list[int]], inside: set[int]) -> list[_Edge]:
    """The edges that lead out of the tree, in order round it."""
    links: dict[_Edge, list[_Edge]] = defaultdict(list)
    for triangle in triangles:
        edges = [(a, b) for a, b in itertools.permutations(triangle, 2) if a in inside and b not in inside]
        for edge, other in itertools.permutations(edges, 2):
            links[edge].append(other)
    border = [min(links), links[min(links)][0]]
    while (onward := next(edge for edge in links[border[-1]] if edge != border[-2])) != border[0]:
        border.append(onward)
    return border


def wind_loop(rng: Rng, board: Box, spots: Sequence[Point], within: Sequence[bool]) -> Loop:
    """A line round those spots that are to be `within` it, as far as it reaches them, and round no others."""
    sites = _sites(rng, board, spots)
    mesh = Delaunay(sites)
    starts, others = mesh.vertex_neighbor_vertices
    neighbours = [sorted(others[start:end].tolist()) for start, end in itertools.pairwise(starts)]
    allowed = set(np.flatnonzero(shapely.contains_xy(shapely.box(*board.inset(14)), sites)).tolist())
    allowed -= {index for index, wanted in enumerate(within) if not wanted}
    inside = _grow(rng, neighbours, allowed, within.index(True), len(spots))
    points = sites[np.array(_border(mesh.simplices.tolist(), inside))].mean(axis=1)
    onward = np.roll(points, -1, axis=0)
    rounded = np.stack([0.75 * points + 0.25 * onward, 0.25 * points + 0.75 * onward], axis=1).reshape(-1, 2)
    rounded = shapely.get_coordinates(shapely.segmentize(shapely.LinearRing(rounded), 9))[:-1]
    distances, nearest = KDTree(spots).query(rounded)
    # Where the line cuts a corner by a spot, it is pushed out.
    rounded += (rounded - sites[nearest]) * np.maximum(0, (ROOM + 1.5) / distances - 1)[:, None]
    return tuple((x, y) for x, y in rounded.round(1).tolist())


def enclosed(loop: Loop, spots: Sequence[Point]) -> list[bool]:
    """Whether each spot is inside. A line that comes too near a spot, or itself, is rejected."""
    ring, points = shapely.LinearRing(loop), shapely.points(spots)
    require(ring.is_simple and shapely.distance(ring, points).min() >= ROOM, "on_the_line")
    dense = shapely.get_coordinates(shapely.segmentize(ring, 3))
    along = np.cumsum([0, *np.hypot(*np.diff(dense, axis=0).T)])
    first, second = KDTree(dense).query_pairs(MIN_GAP, output_type="ndarray").T
    apart = along[second] - along[first]
    require((np.minimum(apart, along[-1] - apart) < 3 * MIN_GAP).all(), "pinched")
    return [bool(inside) for inside in shapely.contains(shapely.Polygon(ring), points)]


def way_out(loop: Loop, spot: Point) -> Name:
    """Such as "5 toward the left": the fewest crossings on a level or upright way from a spot to the board's edge."""
    points, ways = np.array(loop) - spot, []
    for quarter in range(4):
        turned = points @ (1, 1j) * 1j ** (1 - quarter)
        here, onward = turned, np.roll(turned, -1)
        crossing = (here.imag > 0) != (onward.imag > 0)
        ways.append((int((crossing & (here.real + onward.real > 0)).sum()), quarter))
    count, quarter = min(ways)
    side = _SIDES[quarter]
    return Name(f"{count} toward the {side.en}", f"向{side.zh}穿过{count}次")
