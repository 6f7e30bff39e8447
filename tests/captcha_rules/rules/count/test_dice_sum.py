"""`dice_sum`: known answers, and the faults that it must rule out."""

import math

import numpy as np
import pytest
import shapely
from msgspec.structs import replace
from skimage.measure import label, regionprops

from captcha_rules.draw.color import WHITE, channels
from captcha_rules.kit.palette import COLORS
from captcha_rules.rule import Name
from captcha_rules.rules.count.dice_sum import DiceSum, Throw, Thrown
from captcha_rules.suite import puzzles
from tests.captcha_rules.bare_boards import ZOOM, Board
from tests.captcha_rules.solving import rejected

LABEL = Name("Answer", "答案")


WHITE_DIE, RED_DIE = Thrown((1, 2, 3, 6, 5, 4), (-2, 0), 30, "white"), Thrown((5, 1, 3, 2, 6, 4), (2, 0), 30, "red")


def throw(*dice, asked="tops", color=""):
    return Throw(dice, asked, color, 40, 50, LABEL)


def test_dice_by_hand():
    totals = [("tops", ""), ("one_color", "red"), ("bottoms", "")]
    texts = [DiceSum().solve(throw(WHITE_DIE, RED_DIE, asked=asked, color=color))[0].text for asked, color in totals]
    assert texts == ["6", "5", "8"]
    assert rejected(DiceSum(), throw(replace(WHITE_DIE, faces=(1, 6, 3, 2, 5, 4)))) == "impossible_die"
    assert rejected(DiceSum(), throw(WHITE_DIE, replace(RED_DIE, at=(-1.5, 0.5)))) == "covered_top"


@pytest.mark.slow
def test_the_pips_on_the_picture_make_the_answer():
    for _, puzzle, solutions in puzzles(DiceSum(), 9):
        board = Board(DiceSum(), replace(puzzle, dice=tuple(replace(die, numerals=False) for die in puzzle.dice)))
        gray, total = board.canvas.pixels[..., :3].mean(axis=2), 0
        ys, xs = (np.indices(gray.shape) + 0.5) / ZOOM
        for top in board.clues:
            face = shapely.contains_xy(top.buffer(-0.1 * puzzle.scale), xs, ys)
            count = sum(pip.area > 12 for pip in regionprops(label(face & (abs(gray - np.median(gray[face])) > 60))))
            paint = np.median(board.canvas.pixels[face][:, :3], axis=0)
            paints = {name: color.value for name, color in COLORS.items()} | {"white": WHITE}
            color = min(paints, key=lambda name: math.dist(paint, channels(paints[name])))
            total += (7 - count if puzzle.asked == "bottoms" else count) * (puzzle.color in ("", color))
        assert str(total) == solutions[0].text
