"""`brightness_extremes`: known answers, and the faults that it must rule out."""

import numpy as np
import pytest

from captcha_rules.kit.figures import Pose
from captcha_rules.kit.shades import lch
from captcha_rules.rule import Reject
from captcha_rules.rules.pick import brightness_extremes
from captcha_rules.rules.pick.brightness_extremes.rosettes import Bouquet, Rosettes
from tests.captcha_rules.rules.pick.cases import pictures
from tests.captcha_rules.solving import only_answer, picked, rejected

EXTREMES = brightness_extremes.BrightnessExtremes()
PLACES = [Pose((35 + 60 * index, 100), 50) for index in range(5)]


def swatches(colors, *wanted):
    return brightness_extremes.Swatches(tuple(colors), tuple(PLACES[: len(colors)]), "chip", wanted, True)


def test_brightness_extremes():
    greys = [lch(lightness, 0, 0) for lightness in (50, 80, 20, 55)]
    assert picked(EXTREMES, swatches(greys, "darkest", "lightest")) == [[2, 1]]
    assert picked(EXTREMES, swatches(greys, "lightest")) == [[1]]
    # The red is lighter than the grey in CIELAB, and darker by luma.
    for colors in ([*greys, lch(74, 0, 0)], [0xFFFF0000, lch(40, 0, 0)]):
        with pytest.raises(Reject, match="small_gap"):
            EXTREMES.solve(swatches(colors, "lightest"))


@pytest.mark.slow
def test_the_extremes_stand_apart_on_screen():
    for puzzle, answer, near in pictures(EXTREMES, 24):
        lightness = np.array([near(i, 5)[:, 0].mean() for i in range(len(puzzle.colors))])
        for end, index in zip(puzzle.wanted, answer, strict=True):
            leads = (lightness[index] - np.delete(lightness, index)) * (1 if end == "lightest" else -1)
            assert leads.min() >= 9.9


def test_the_darkest_petal_must_follow_the_lightest_the_stated_way_round():
    def bouquet(clockwise, *rosettes):
        return Bouquet(tuple(tuple(lch(level, 0, 0) for level in one) for one in rosettes), (), clockwise)

    rosettes = (80, 20, 50, 50), (20, 80, 50, 50), (20, 50, 50, 80), (80, 50, 20, 50)
    assert only_answer(Rosettes(), bouquet(True, *rosettes)) == [0, 2]
    assert only_answer(Rosettes(), bouquet(False, *rosettes)) == [1]
    assert rejected(Rosettes(), bouquet(True, (80, 20, 26, 50))) == "small_gap"
