"""`brightness_extremes`: known answers, and the faults that it must rule out."""

import numpy as np
import pytest

from captcha_rules.kit.figures import Pose
from captcha_rules.kit.shades import lch
from captcha_rules.rule import Reject
from captcha_rules.rules.pick import brightness_extremes
from captcha_rules.rules.pick.brightness_extremes.mosaic import Mosaic, Pavement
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


def test_a_tile_of_a_mosaic_is_compared_with_its_neighbours_alone():
    def row(end, *lightnesses):
        tiles = tuple(((x, 0), (x + 1, 0), (x + 1, 1), (x, 1)) for x in range(len(lightnesses)))
        return Pavement(tiles, tuple(lch(lightness, 0, 0) for lightness in lightnesses), end)

    assert only_answer(Mosaic(), row("darkest", 20, 35, 80, 60, 75)) == [0, 3]
    assert only_answer(Mosaic(), row("lightest", 20, 35, 80, 60, 75)) == [2, 4]
    assert rejected(Mosaic(), row("darkest", 20, 50, 56)) == "small_gap"
