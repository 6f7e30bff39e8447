"""`shadow_plausible`: known answers, and the faults that it must rule out."""

import cmath
import itertools
import math

import pytest

from captcha_rules.kit.cells import Cells
from captcha_rules.rules.spatial.shadow_plausible import Shaded, ShadowPlausible
from captcha_rules.suite import puzzles
from tests.captcha_rules.bare_boards import Board
from tests.captcha_rules.rules.spatial.reading import caster, measured_shadows
from tests.captcha_rules.solving import picked, rejected


def test_plausible_shadows_by_hand():
    def shaded(second, wanted="wrong"):
        first = caster(0, (1, 2.1))
        return Shaded(
            ((first, caster(0, (1, 5))), (first, second), (first,)) * 2, 19, "direction", wanted, Cells(3, 2, 1.3)
        )

    for flawed in (caster(310, (1, 5)), caster(0, (1, 5), reach=1.3), caster(0, (1, 5), casts="spire")):
        assert picked(ShadowPlausible(), shaded(flawed)) == [[1, 4]]
        assert picked(ShadowPlausible(), shaded(flawed, "right")) == [[0, 2, 3, 5]]
    for slight in (caster(340, (1, 5)), caster(0, (1, 5), reach=0.9), caster(0, (1, 5), casts="pillar")):
        assert rejected(ShadowPlausible(), shaded(slight)) == "small_error"
    for lost in (caster(0, (2, 2.6)), caster(180, (1, 5))):
        assert rejected(ShadowPlausible(), shaded(lost)) == "hidden_shadow"


@pytest.mark.slow
def test_shadows_on_the_picture_disagree_where_the_key_says(blank):
    for _, puzzle, solutions in puzzles(ShadowPlausible(), 18):
        if puzzle.law != "shape":
            board, wrong = Board(ShadowPlausible(), puzzle), []
            for box, scene in zip(board.options, puzzle.scenes, strict=True):
                ratios = [
                    a / b for a, b in itertools.permutations(measured_shadows(board, box, scene, puzzle.scale), 2)
                ]
                wrong.append(any(abs(ratio) > 1.35 or cmath.phase(ratio) > math.radians(24) for ratio in ratios))
            assert [i for i, flawed in enumerate(wrong) if flawed == (puzzle.wanted == "wrong")] == solutions[0].indices
