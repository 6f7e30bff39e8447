"""`shadow_direction`: known answers, and the faults that it must rule out."""

import cmath
import math

import pytest

from captcha_rules.rules.spatial.shadow_direction import ShadowDirection, Sunlit
from captcha_rules.suite import puzzles
from tests.captcha_rules.bare_boards import Board
from tests.captcha_rules.rules.spatial.reading import caster, measured_shadows
from tests.captcha_rules.solving import picked, rejected


def test_shadow_directions_by_hand():
    def sunlit(*headings):
        return Sunlit(tuple((caster(heading),) for heading in headings), 22, "arrow", 0)

    assert picked(ShadowDirection(), sunlit(357, 180, 4)) == [[0, 2]]
    assert rejected(ShadowDirection(), sunlit(0, 180, 340)) == "borderline"
    assert rejected(ShadowDirection(), sunlit(0, 180, 90)) == "hidden_shadow"


@pytest.mark.slow
def test_shadows_on_the_picture_point_the_way_of_the_key(blank):
    for _, puzzle, solutions in puzzles(ShadowDirection(), 12):
        board, wanted = Board(ShadowDirection(), puzzle), cmath.rect(1, math.radians(puzzle.heading))
        tips = [measured_shadows(board, *pair, puzzle.scale) for pair in zip(board.options, puzzle.scenes, strict=True)]
        errors = [max(abs(math.degrees(cmath.phase(tip / wanted))) for tip in scene) for scene in tips]
        assert [index for index, error in enumerate(errors) if error < 22] == solutions[0].indices
