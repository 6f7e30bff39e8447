"""Which side of a winding line a spot is on."""

import pytest

from captcha_rules.kit.paths.loops import enclosed, way_out, wind_loop
from captcha_rules.kit.scatter import scatter
from captcha_rules.rule import Box, Reject, Rng


def cup(mouth):
    left, right = 100 - mouth / 2, 100 + mouth / 2
    return (0, 0), (left, 0), (left, 150), (right, 150), (right, 0), (200, 0), (200, 200), (0, 200)


def test_the_mouth_of_a_cup_is_outside_it():
    assert enclosed(cup(60), [(30, 100), (100, 100), (100, 175)]) == [True, False, True]
    assert way_out(cup(60), (100, 100)).en == "0 toward the top"


def test_a_spot_by_the_line_or_a_line_by_itself_is_rejected():
    with pytest.raises(Reject, match="on_the_line"):
        enclosed(cup(60), [(60, 100)])
    with pytest.raises(Reject, match="pinched"):
        enclosed(cup(5), [(30, 100)])


@pytest.mark.parametrize("seed", range(3))
def test_the_crossings_on_the_way_out_are_odd_just_for_the_spots_inside(seed):
    board, rng = Box(0, 0, 360, 360), Rng(seed)
    spots = scatter(rng, 6, board.inset(72), 72)
    loop = wind_loop(rng, board, spots, [True, False] * 3)
    sides = enclosed(loop, spots)
    assert sides[0] and not any(sides[1::2])
    assert [int(way_out(loop, spot).en.split()[0]) % 2 == 1 for spot in spots] == sides
