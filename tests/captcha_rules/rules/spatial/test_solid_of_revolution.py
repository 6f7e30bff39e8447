"""`solid_of_revolution`: known answers, and the faults that it must rule out."""

import math

import numpy as np
import pytest
import shapely

from captcha_rules.rule import Box
from captcha_rules.rules.spatial.solid_of_revolution import Lathe, SolidOfRevolution
from captcha_rules.rules.spatial.solid_of_revolution.turnings import ELEVATION as TURNING_ELEVATION
from captcha_rules.rules.spatial.solid_of_revolution.turnings import STYLES, Turning
from captcha_rules.screen import WIDTH
from captcha_rules.suite import puzzles
from tests.captcha_rules.bare_boards import Board
from tests.captcha_rules.solving import picked, rejected


def test_revolutions_by_hand():
    def lathe(*options):
        return Lathe("smooth", (2, 5, 8, 4), options, "solid")

    assert picked(SolidOfRevolution(), lathe((5, 2, 8, 4), (2, 5, 8, 4))) == [[1]]
    assert picked(SolidOfRevolution(), lathe((4, 8, 5, 2), (2, 5, 8, 4))) == [[0], [1]]
    for near in ((2, 6, 7, 4), (4, 8, 6, 2)):
        assert rejected(SolidOfRevolution(), lathe(near, (2, 5, 8, 4))) == "near_equal"


@pytest.mark.parametrize("style", STYLES)
def test_a_turning_shows_the_rings_that_rays_meet(style):
    turning, tilt = Turning((12, 34, 9, 25), style, 70, (0, 0)), math.radians(TURNING_ELEVATION)
    xs, ys = np.arange(-36, 37, 3.0) + 0.3, np.arange(-42, 43, 2.0) + 0.3
    x, y, t = np.meshgrid(xs, ys, np.arange(-50, 50, 0.1))
    depth, z = t * math.cos(tilt) - y * math.sin(tilt), -y * math.cos(tilt) - t * math.sin(tilt)
    ring = np.rint((0.5 - z / 70) * 99).astype(int)
    inside = (abs(z) <= 35) & (np.hypot(x, depth) <= turning.radii.take(ring, mode="clip"))
    met = np.where(inside.any(axis=2), np.take_along_axis(ring, inside.argmax(axis=2)[..., None], 2)[..., 0], 100)
    assert (abs(turning.rings_at(xs, ys) - met) <= 2).mean() > 0.96
    assert (shapely.contains_xy(turning.outline, x[..., 0], y[..., 0]) == (met < 100)).mean() > 0.98


@pytest.mark.slow
def test_the_chosen_option_has_the_widths_of_the_reference(blank):
    def widths(pixels, solid):
        colored = np.ptp(pixels, axis=2) > 30
        across = (colored.shape[1] - colored[:, ::-1].argmax(axis=1) - colored.argmax(axis=1)) * colored.any(axis=1)
        return across / (1 + solid)

    for _, puzzle, solutions in puzzles(SolidOfRevolution(), 18):
        board, solids = Board(SolidOfRevolution(), puzzle), puzzle.wanted == "solid"
        middle = Box(*board.clues[0].bounds).centre if solids else (WIDTH / 2, puzzle.lineup.head / 2)
        given = widths(board.crop(Box.around(middle, 90, 60)), not solids)
        errors = [abs(widths(board.crop(Box.around(b.centre, 90, 60)), solids) - given).mean() for b in board.options]
        assert [int(np.argmin(errors))] == solutions[0].indices
