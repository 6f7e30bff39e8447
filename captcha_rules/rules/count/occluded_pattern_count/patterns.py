"""Regular patterns on a grid, and what the visible part of one says about the rest.

A pattern is a tuple of rows. Each character stands for a kind of figure, and `HIDDEN` for a covered place.
`OUTSIDE` is a place that is off the board.
"""

from collections.abc import Sequence

from captcha_rules.kit.polyominoes import Cell
from captcha_rules.reject import require

HIDDEN, OUTSIDE = "?", " "
EVIDENCE = 8
"""A shift counts as a repeat of the pattern when this many visible pairs agree with it, and none disagrees."""


def _visible(rows: Sequence[str]) -> dict[Cell, str]:
    return {(x, y): kind for y, row in enumerate(rows) for x, kind in enumerate(row) if kind not in (HIDDEN, OUTSIDE)}


def hidden_cells(rows: Sequence[str]) -> list[Cell]:
    """Row by row."""
    return [(x, y) for y, row in enumerate(rows) for x, kind in enumerate(row) if kind == HIDDEN]


def repeats(rows: Sequence[str]) -> list[Cell]:
    """Every shift to the right or downward that the visible part bears out: level ones first, then short ones."""
    seen, width, found = _visible(rows), len(rows[0]), []
    for dy in range(len(rows)):
        for dx in sorted(range(1 - width if dy else 1, width), key=abs):
            pairs = 0
            for (x, y), kind in seen.items():
                if other := seen.get((x + dx, y + dy)):
                    if other != kind:
                        break
                    pairs += 1
            else:
                if pairs >= EVIDENCE:
                    found.append((dx, dy))
    return found


def continued(rows: Sequence[str]) -> dict[Cell, str]:
    """What is hidden in a repeating pattern. Every repeat that reaches a place must say the same of it."""
    seen, shifts, filled = _visible(rows), repeats(rows), {}
    for x, y in hidden_cells(rows):
        kinds = {seen.get((x + way * dx, y + way * dy)) for dx, dy in shifts for way in (1, -1)}
        said = [kind for kind in kinds if kind]
        require(said, "no_way_to_continue")
        require(len(said) == 1, "two_ways_to_continue")
        filled[x, y] = said[0]
    return filled


def reflected(rows: Sequence[str]) -> dict[Cell, str]:
    """What is hidden in a pattern whose left and right halves are mirror images."""
    pairs = [pair for row in rows for pair in zip(row, row[::-1], strict=True) if HIDDEN not in pair]
    require(all(left == right for left, right in pairs), "not_symmetric")
    filled = {(x, y): rows[y][-1 - x] for x, y in hidden_cells(rows)}
    require(HIDDEN not in filled.values(), "no_way_to_continue")
    return filled
