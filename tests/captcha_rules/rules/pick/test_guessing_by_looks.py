"""How common a look is does not give the answer away."""

import numpy as np
import pytest

from captcha_rules.rules.pick import color_select, hollow_shapes, shape_select
from captcha_rules.suite import puzzles

SHAPES = shape_select.ShapeSelect()
HOLLOW = hollow_shapes.HollowShapes()
COLOR = color_select.ColorSelect()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "looks"),
    [
        (SHAPES, lambda puzzle: [piece.what for piece in puzzle.pieces]),
        (HOLLOW, lambda puzzle: [shape.fill for shape in puzzle.shapes]),
        (COLOR, lambda puzzle: [thing.label for thing in puzzle.things]),
    ],
    ids=["shape", "fill", "colour"],
)
def test_picking_the_commonest_or_the_rarest_look_passes_at_the_declared_chance(rule, looks):
    trials = []
    for _, puzzle, (solution,) in puzzles(rule, 400):
        seen = looks(puzzle)
        hits = (pick(seen, key=seen.count) == seen[solution.indices[0]] for pick in (min, max))
        trials.append((rule.chance(puzzle), *hits))
    chance, *rates = np.mean(trials, axis=0)
    assert rates == pytest.approx([chance, chance], abs=0.07)
