"""Lengthening strands until they fill their lattice."""

from collections.abc import Sequence

from captcha_rules.kit.lines import Grid
from captcha_rules.kit.paths.strands import Node, Strand, steps
from synth.seeds import Rng

_HEADINGS = ((0, 1), (1, 0), (0, -1), (-1, 0))
_STRAIGHT_ON = 0.72


def _roam(rng: Rng, grid: Grid, strand: Strand, start: int, taken: set[Node]) -> Strand | None:
    """The strand with a longer way, over free steps, from its node `start` to one of its own nearby."""
    rejoins = {strand[end]: end for end in range(start, min(start + 9, len(strand) - 1))}
    (x, y), heading, way, used = strand[start], (0, 0), list[Node](), set[Node]()
    while len(way) < 60:
        free = [
            (dx, dy)
            for dx, dy in _HEADINGS
            if 0 <= x + dx < grid.columns and 0 <= y + dy < grid.rows
            if (step := (2 * x + dx, 2 * y + dy)) not in taken and step not in used
        ]
        if not free:
            return None
        heading = dx, dy = heading if heading in free and rng.random() < _STRAIGHT_ON else rng.choice(free)
        used.add((2 * x + dx, 2 * y + dy))
        x, y = x + dx, y + dy
        way.append((x, y))
        if (x, y) in rejoins and len(way) >= rejoins[x, y] - start:
            return (*strand[: start + 1], *way, *strand[rejoins[x, y] + 1 :])
    return None


def lengthened(rng: Rng, grid: Grid, strands: Sequence[Strand], tries: int) -> list[Strand]:
    """The same ends, joined by longer strands. Short ones are tried most, and still no two share a step."""
    longer, taken = list(strands), {step for strand in strands for step in steps(strand)}
    for _ in range(tries):
        index = min(rng.sample(range(len(longer)), 3), key=lambda index: len(longer[index]))
        old = longer[index]
        if new := _roam(rng, grid, old, rng.randrange(1, len(old) - 1), taken):
            taken.difference_update(steps(old))
            taken.update(steps(new))
            longer[index] = new
    return longer
