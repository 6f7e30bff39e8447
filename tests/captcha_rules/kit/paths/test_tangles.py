"""Threads cross steeply or keep apart."""

import itertools
import math

import pytest

from captcha_rules.kit.paths.tangles import SIGN, STEP, check_tangle, open_stretches, tangle
from captcha_rules.rule import Box, Reject, Rng


def straight(degrees, through=(100, 100)):
    run = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return tuple((through[0] + STEP * step * run[0], through[1] + STEP * step * run[1]) for step in range(-10, 11))


@pytest.mark.parametrize("other", [straight(25), straight(0, (100, 106))])
def test_a_shallow_crossing_or_a_close_neighbour_is_rejected(other):
    check_tangle([straight(0), straight(70), straight(0, (100, 112))])
    with pytest.raises(Reject, match="grazing"):
        check_tangle([straight(0), other])


def test_a_stretch_is_open_only_away_from_crossings():
    assert open_stretches([straight(0), straight(90)], 13)[0] == [*range(8), *range(13, 21)]


def test_threads_are_long_enough_and_leave_room_for_their_signs():
    board = Box(0, 0, 400, 400)
    threads = tangle(Rng(1), board, [700] * 4)
    check_tangle(threads)
    ends = [thread[end] for thread in threads for end in (0, -1)]
    assert min(map(len, threads)) * STEP >= 700
    assert all(board.inset(SIGN).contains(end) for end in ends)
    assert min(itertools.starmap(math.dist, itertools.combinations(ends, 2))) > 2 * SIGN
