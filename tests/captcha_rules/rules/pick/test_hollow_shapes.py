"""`hollow_shapes`: known answers, and the faults that it must rule out."""

import numpy as np
import pytest

from captcha_rules.kit.figures import Pose
from captcha_rules.kit.paths.honeycombs import sides, spot
from captcha_rules.rule import Reject
from captcha_rules.rules.pick import hollow_shapes
from captcha_rules.rules.pick.hollow_shapes.tendrils import Mazes, Tendrils
from captcha_rules.suite import puzzles
from tests.captcha_rules.rules.pick.cases import pictures
from tests.captcha_rules.solving import only_answer, picked

HOLLOW = hollow_shapes.HollowShapes()
PLACES = [Pose((35 + 60 * index, 100), 50) for index in range(5)]


def test_hollow_shapes():
    fills = ("hollow", "filled", "striped", "hollow")
    shapes = tuple(hollow_shapes.FilledShape("circle", fill, PLACES[i], 0.24, False) for i, fill in enumerate(fills))
    assert [picked(HOLLOW, hollow_shapes.ShapeSheet(shapes, fill)) for fill in fills[:3]] == [[[0, 3]], [[1]], [[2]]]
    with pytest.raises(Reject, match="pinhole"):
        HOLLOW.solve(
            hollow_shapes.ShapeSheet((hollow_shapes.FilledShape("circle", "hollow", PLACES[0], 0.9, False),), "hollow")
        )


@pytest.mark.slow
def test_the_ground_shows_through_hollow_shapes_and_through_no_filled_one():
    for puzzle, answer, near in pictures(HOLLOW, 30):
        count = len(puzzle.shapes)
        ground = np.median(np.vstack([near(i, 31, 30) for i in range(count)]), axis=0)
        inked = [(np.linalg.norm(near(i, 4.5) - ground, axis=1) > 30).mean() for i in range(count)]
        fills = ["hollow" if share < 0.1 else "filled" if share > 0.95 else "striped" for share in inked]
        assert [i for i, fill in enumerate(fills) if fill == puzzle.wanted] == answer


def test_a_maze_is_hollow_only_if_its_walls_close():
    ring, tail = tuple(sides((0, 0))), ((1, 0), (2, 0))
    assert only_answer(Tendrils(), Mazes(((*ring[1:], tail), (*ring, tail), ring), ())) == [1, 2]


def test_no_two_walls_of_a_maze_are_at_right_angles_as_in_a_hooked_cross():
    for _, puzzle, _ in puzzles(hollow_shapes.HollowShapes(), 1, "expert"):
        headings = np.angle([spot(b) - spot(a) for walls in puzzle.walls for a, b in walls], deg=True)
        assert set(headings.round() % 180) == {0, 60, 120}
