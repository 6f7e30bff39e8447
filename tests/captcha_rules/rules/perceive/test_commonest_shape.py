"""`commonest_shape`: known answers, and the faults that it must rule out."""

from collections import Counter

import numpy as np
import pytest
from scipy import ndimage

from captcha_rules.kit.shapes import swatches
from captcha_rules.reject import Reject
from captcha_rules.rules.perceive import (
    commonest_shape,
)
from captcha_rules.rules.perceive.commonest_shape.burrs import Burrs, BurrTiles
from tests.captcha_rules.eyes import ink, keyed, recogniser, screens, tiles
from tests.captcha_rules.rules.perceive.cases import tray, where
from tests.captcha_rules.solving import only_answer, rejected

COMMONEST = commonest_shape.CommonestShape()
ROUNDS = 1


def test_the_commonest_outline_wins_whatever_its_turn_or_fill_and_a_tie_is_rejected():
    assert only_answer(COMMONEST, tray("L", "T", "T", "L", "T")) == [1, 2, 4]
    with pytest.raises(Reject, match="tie"):
        COMMONEST.solve(tray("L", "T", "T", "L", "U"))


@pytest.mark.slow
def test_outlines_recognised_on_the_pixels_give_the_key():
    recognisers = {
        key: recogniser({member: swatches.swatch(member) for member in family})
        for family in swatches.FAMILIES.values()
        for key in family[:1]
    }
    for sample, puzzle in screens(COMMONEST, ROUNDS):
        (family,) = (family for family in swatches.FAMILIES.values() if puzzle.tiles[0].outline in family)
        masks = (ndimage.binary_fill_holes(ink(tile, 0.35)) for tile in tiles(sample, zoom=2))
        seen = [recognisers[family[0]](np.pad(mask, 30)) for mask in masks]
        assert where(seen, Counter(seen).most_common(1)[0][0]) == keyed(sample)


def test_a_turned_burr_is_the_same_shape_and_a_mirrored_one_is_not():
    burr, turned, mirrored = (0, 1, 2, 2, 0), (2, 2, 0, 0, 1), (0, 2, 2, 1, 0)
    assert only_answer(Burrs(), BurrTiles((burr, mirrored, turned), (0, 0, 0))) == [0, 2]
    assert rejected(Burrs(), BurrTiles((burr, mirrored), (0, 0))) == "tie"
