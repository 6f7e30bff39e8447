"""`color_select`: known answers, and the faults that it must rule out."""

import numpy as np
import pytest
from skimage.color import rgb2lab

from captcha_rules.draw.color import hsl
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.shades import shade
from captcha_rules.rule import Reject, Rng
from captcha_rules.rules.pick import color_select
from captcha_rules.rules.pick.color_select.parasols import Parasols, Umbrellas
from tests.captcha_rules.rules.pick.cases import pictures
from tests.captcha_rules.solving import only_answer, picked

COLOR = color_select.ColorSelect()
PLACES = [Pose((35 + 60 * index, 100), 50) for index in range(5)]


def balloons(colors, wanted, every=False):
    things = tuple(color_select.ColoredThing("balloon", color, PLACES[i]) for i, color in enumerate(colors))
    return color_select.Things(things, "balloon", wanted, every)


def test_color_select():
    colors = [shade(Rng(index), name) for index, name in enumerate(("red", "blue", "red", "pink"))]
    assert picked(COLOR, balloons(colors, "blue")) == [[1]]
    assert picked(COLOR, balloons(colors, "red", every=True)) == [[0, 2]]
    assert picked(COLOR, balloons(colors, "red")) == [[0], [2]]
    for between in (hsl(15, 0.9, 0.5), hsl(175, 0.7, 0.4), hsl(250, 0.7, 0.5)):
        with pytest.raises(Reject, match="between_names"):
            COLOR.solve(balloons([*colors, between], "blue"))


@pytest.mark.slow
def test_the_colours_on_screen_are_nearest_to_everyday_samples_of_their_names():
    samples = {
        "red": (229, 0, 0),
        "orange": (249, 115, 6),
        "yellow": (255, 235, 20),
        "green": (21, 176, 26),
        "blue": (20, 100, 225),
        "purple": (126, 30, 156),
        "pink": (255, 129, 192),
        "brown": (101, 55, 0),
        "black": (0, 0, 0),
    }
    known = rgb2lab(np.array(list(samples.values()), np.uint8))
    for puzzle, answer, near in pictures(COLOR, 30):
        seen = (np.median(near(i, 9), axis=0) for i in range(len(puzzle.things)))
        called = [list(samples)[np.linalg.norm(known - color, axis=1).argmin()] for color in seen]
        named = ((puzzle.kind, puzzle.color), *puzzle.then)
        assert [i for look in named for i, t in enumerate(puzzle.things) if (t.kind, called[i]) == look] == answer


def test_a_run_of_colours_must_go_clockwise_and_may_pass_the_first_panel():
    panels = ("red blue black green", "black blue red green", "black green red blue", "red blue green black")
    puzzle = Umbrellas(tuple(tuple(one.split()) for one in panels), (), ("red", "blue", "black"))
    assert only_answer(Parasols(), puzzle) == [0, 2]
