"""What the expert levels call clockwise is clockwise in the picture."""

import cmath

import numpy as np
import pytest
import shapely
from scipy import ndimage

from captcha_rules.registry import all_rules
from captcha_rules.rules.count.dice_sum.showing import ShownDice, ShownDie
from captcha_rules.rules.logic.five_in_row.threats import CrowdedPosition
from tests.captcha_rules.bare_boards import ZOOM, Board


@pytest.mark.parametrize("roll", [0, 100, 215])
def test_the_faces_of_a_rolled_die_run_as_it_is_read(roll):
    die = ShownDie((1, 2, 3), (60, 60), 45, roll)
    board = Board(all_rules()["dice_sum"].at("expert"), ShownDice((die,), True))
    gray = board.canvas.pixels[: 120 * ZOOM, : 120 * ZOOM, :3].mean(axis=2)
    ys, xs = (np.indices(gray.shape) + 0.5) / ZOOM
    inside = shapely.contains_xy(board.clues[0].buffer(-3), xs, ys)
    pips, count = ndimage.label(
        ndimage.binary_erosion(inside & (abs(gray - np.median(gray[inside])) > 70), iterations=2)
    )
    spots = [complex(x, y) / ZOOM - (60 + 60j) for y, x in ndimage.center_of_mass(inside, pips, range(1, count + 1))]
    # With y down, the angle grows clockwise. The top face is a third of the turn, about straight up before the roll.
    thirds = [int((np.degrees(cmath.phase(spot)) + 150 - roll) % 360 // 120) for spot in spots]
    assert [thirds.count(third) for third in range(3)] == die.read(clockwise=True) == [1, 3, 2]


@pytest.mark.parametrize("clockwise", [False, True])
def test_an_arrow_at_the_top_of_a_clockwise_stone_points_right(clockwise, monkeypatch):
    monkeypatch.setattr(Board, "picture", lambda self: None, raising=False)
    stones = tuple("black" if spot == 180 else "" for spot in range(361))
    board = Board(all_rules()["five_in_row"].at("expert"), CrowdedPosition(stones, 0, (clockwise,) * 361, (0,) * 361))
    x, y = (round(ZOOM * place) for place in board.box.centre)
    light = board.canvas.pixels[y - 10 * ZOOM : y, :, :3].min(axis=2) > 200
    # The head reaches ahead of the middle, and is broader than the shaft behind it.
    assert (light[:, x + 2 * ZOOM : x + 4 * ZOOM].sum() > light[:, x - 4 * ZOOM : x - 2 * ZOOM].sum()) == clockwise
