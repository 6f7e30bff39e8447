"""`shape_select`: known answers, and the faults that it must rule out."""

import pytest

from captcha_rules.kit.figures import Pose
from captcha_rules.kit.ordering import Figure
from captcha_rules.rule import Reject
from captcha_rules.rules.pick import shape_select
from captcha_rules.rules.pick.shape_select.shards import Shards, Splinters
from tests.captcha_rules.solving import only_answer, picked, rejected

SHAPES = shape_select.ShapeSelect()
PLACES = [Pose((35 + 60 * index, 100), 50) for index in range(5)]


def pieces(kinds, wanted, by="named", turn=0):
    return shape_select.CutoutBoard(
        tuple(Figure(k, Pose(PLACES[i].at, 50, turn)) for i, k in enumerate(kinds)), wanted, by
    )


def test_shape_select():
    assert picked(SHAPES, pieces(["star", "star6", "star", "circle"], "star")) == [[0, 2]]
    assert picked(SHAPES, pieces(["square", "pentagon", "trapezoid"], "square", "sides")) == [[0, 2]]
    for puzzle, reason in (
        (pieces(["square", "rectangle"], "rectangle"), "special_case"),
        (pieces(["square", "diamond"], "diamond"), "special_case"),
        (pieces(["circle", "oval"], "oval"), "special_case"),
        (pieces(["square", "heart"], "square", turn=45), "square_on_end"),
        (pieces(["square", "star4"], "square", "sides"), "sides_unclear"),
    ):
        with pytest.raises(Reject, match=reason):
            SHAPES.solve(puzzle)


def test_a_shards_sides_are_counted_and_a_faint_corner_is_rejected():
    square = ((0, 0), (40, 0), (40, 40), (0, 40))
    assert only_answer(Shards(), Splinters((square, (*square, (18, 20))), (), 5)) == [1]
    assert rejected(Shards(), Splinters(((*square, (4, 20)),), (), 5)) == "sides_unclear"
