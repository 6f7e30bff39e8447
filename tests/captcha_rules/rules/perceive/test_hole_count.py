"""`hole_count`: known answers, and the faults that it must rule out."""

import numpy as np
import pytest
import shapely
from scipy import ndimage
from skimage import measure

from captcha_rules.kit.cells import Cells
from captcha_rules.reject import Reject
from captcha_rules.rules.perceive import (
    hole_count,
)
from captcha_rules.rules.perceive.hole_count import channels, fretwork
from captcha_rules.rules.perceive.hole_count.fretwork import OUTSIDE, Plate
from captcha_rules.suite import puzzles
from tests.captcha_rules.eyes import ink, keyed, screens, tiles
from tests.captcha_rules.rules.perceive.cases import where
from tests.captcha_rules.solving import only_answer

HOLES = hole_count.HoleCount()
ROW = Cells(3, 1)
ROUNDS = 1


def test_a_slit_joins_two_holes_or_opens_one():
    slits = ((), ((0, 1),), ((OUTSIDE, 0), (0, 1)))
    tray = hole_count.Tray(ROW, tuple(Plate("pebble", 5, 1, cut, 8) for cut in slits), 4)
    assert tray.holes() == [5, 4, 3]
    assert only_answer(HOLES, tray) == [1]


@pytest.mark.parametrize(
    ("cut", "reason"),
    [((9, 9, 12, 12), "pinhole"), ((5, 9, 55, 11), "pinhole"), ((-1, 20, 61, 30), "in_pieces")],
)
def test_pinholes_hairlines_and_broken_plates_are_rejected(cut, reason):
    with pytest.raises(Reject, match=reason):
        fretwork.count_holes(shapely.box(0, 0, 60, 60) - shapely.box(*cut))


@pytest.mark.slow
def test_holes_counted_on_the_pixels_give_the_key_even_when_the_ink_spreads_or_thins():
    for sample, puzzle in screens(HOLES, ROUNDS):
        masks = [np.pad(ink(tile), 4) for tile in tiles(sample, zoom=2)]
        for change in (np.asarray, ndimage.binary_dilation, ndimage.binary_erosion):
            counts = [measure.label(~change(mask), connectivity=1).max() - 1 for mask in masks]
            assert counts == puzzle.holes()
            assert where(counts, puzzle.wanted) == keyed(sample)
        assert {measure.label(mask).max() for mask in masks} == {1}


def test_a_channel_is_one_hole_unless_it_leads_out():
    rim = channels.RIM[0]
    whole = tuple(door for door in channels.COMB.doors if rim not in door)
    discs = [channels.CutDisc(cuts, outlets, 0) for cuts, outlets in ((whole, ()), (whole, (rim,)))]
    assert only_answer(channels.Channels(), channels.CutDiscs(tuple(discs), 2)) == [0]
    assert only_answer(channels.Channels(), channels.CutDiscs(tuple(discs), 1)) == [1]


def test_a_drawn_disc_has_the_holes_that_are_counted_with_thick_walls_between():
    for _, puzzle, _ in puzzles(hole_count.HoleCount(), 1, "expert"):
        for disc in puzzle.discs:
            assert len(disc.shape.interiors) == len(disc.shape.buffer(-0.015).interiors) == disc.holes
