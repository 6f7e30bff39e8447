"""Strands that wander over a lattice, from above its top row to below its bottom row.

No two share a step. So where two passes meet at a node, they either cross squarely or turn away from each other.
"""

import cmath
import itertools
import math
from collections import Counter
from collections.abc import Callable, Sequence

from captcha_rules.kit.lines import Grid
from captcha_rules.reject import Reject
from synth.seeds import Rng

Node = tuple[int, int]
Strand = tuple[Node, ...]

_HEADINGS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def steps(strand: Sequence[Node]) -> list[Node]:
    """Each step, known by twice its middle."""
    return [(x1 + x2, y1 + y2) for (x1, y1), (x2, y2) in itertools.pairwise(strand)]


def crossings(strands: Sequence[Strand]) -> list[int]:
    """How many crossings each strand goes through."""
    straight = [
        [b for a, b, c in zip(strand, strand[1:], strand[2:], strict=False) if a[0] == c[0] or a[1] == c[1]]
        for strand in strands
    ]
    passes = Counter(itertools.chain(*straight))
    return [sum(passes[node] == 2 for node in nodes) for nodes in straight]


def _wander(rng: Rng, grid: Grid, start: int, goals: list[Node], taken: set[Node]) -> Strand | None:
    """By way of each goal, or near it, and out below the last."""
    x, y, heading, patience = start, 0, (0, 1), 0
    strand, taken = [(x, -1), (x, y)], set(taken)
    while len(strand) < max(56, grid.cells // 5):
        (goal_x, goal_y), patience = goals[0], patience + 1
        if len(goals) > 1 and (abs(goal_x - x) + abs(goal_y - y) <= 1 or patience > 14):
            goals, patience = goals[1:], 0
        elif (x, y) == goals[0]:
            return (*strand, (x, y + 1))
        else:
            ways = []
            for dx, dy in _HEADINGS:
                if 0 <= x + dx < grid.columns and 0 <= y + dy < grid.rows and (2 * x + dx, 2 * y + dy) not in taken:
                    cost = math.hypot(goal_x - x - dx, goal_y - y - dy) + 0.9 * rng.random()
                    if (dx, dy) == heading:
                        cost -= 0.3
                    ways.append((cost, dx, dy))
            if not ways:
                return None
            heading = dx, dy = min(ways)[1:]
            taken.add((2 * x + dx, 2 * y + dy))
            x, y = x + dx, y + dy
            strand.append((x, y))
    return None


def weave(rng: Rng, grid: Grid, ends: Sequence[tuple[int, int]], detours: int) -> list[Strand]:
    """A strand between each pair of columns. Each goes through a crossing, and makes `detours` if there is room."""
    for _ in range(6):
        if (strands := _lay(rng, grid, ends, detours)) and 0 not in crossings(strands):
            return strands
    raise Reject("crowded")


def _lay(rng: Rng, grid: Grid, ends: Sequence[tuple[int, int]], detours: int) -> list[Strand]:
    """All are laid directly first, so that a detour cannot shut a later one out."""
    # Until a strand is laid, its first and last steps are kept free for it.
    claims = {start: {(2 * start, 1), (2 * end, 2 * grid.rows - 3)} for start, end in ends}
    strands: dict[int, Strand] = {}
    for start, end in 2 * rng.shuffled(ends):
        taken = set[Node]().union(*(claim for other, claim in claims.items() if other != start))
        for count in (detours, detours, detours - 1, 1) if start in strands else (0, 0, 1, 1, 1, 1, 1, 1):
            goals = [(rng.randrange(grid.columns), rng.randrange(1, grid.rows - 1)) for _ in range(count)]
            if strand := _wander(rng, grid, start, [*goals, (end, grid.rows - 1)], taken):
                strands[start], claims[start] = strand, set(steps(strand))
                break
        if start not in strands:
            return []
    return [strands[start] for start, _ in ends]


def ripple(rng: Rng, grid: Grid) -> Callable[[Node], complex]:
    """A smooth bending of the lattice, too gentle to close a gap or flatten a crossing. The ends stay in line."""
    waves = [(cmath.rect(rng.uniform(0.6, 0.9), rng.uniform(0, math.tau)), rng.uniform(0, math.tau)) for _ in range(2)]

    def place(node: Node) -> complex:
        x, y = node
        swell = min(1, (y + 1) / 2, (grid.rows - y) / 2)
        # Each wave pushes sideways to its own direction, which shears the lattice without squeezing it.
        return complex(x, y) + swell * sum(
            0.27j * k / abs(k) * math.sin(k.real * x + k.imag * y + at) for k, at in waves
        )

    return place
