"""Dice and heaps of cubes: cases built by hand, and answers measured on the picture."""

import itertools
import math

import numpy as np
import pytest
import shapely
from bare_boards import ZOOM, Board, picked, rejected
from helpers import puzzles
from msgspec.structs import replace
from skimage.measure import label, regionprops

from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import BLACK, WHITE, channels
from captcha_rules.kit.blocks3d import TOP, Stack
from captcha_rules.kit.cells import Grounds
from captcha_rules.kit.palette import COLORS
from captcha_rules.kit.render3d import FAR, Camera
from captcha_rules.kit.solids.heaps import ELEVATION, Heap, top_share
from captcha_rules.rule import Box, Name, Rng
from captcha_rules.rules.count.cube_count import CubeCount, Pile
from captcha_rules.rules.count.dice_sum import DiceSum, Throw, Thrown
from captcha_rules.rules.spatial.orthographic_views import Model, OrthographicViews

LABEL = Name("Answer", "答案")


@pytest.fixture
def blank(monkeypatch):
    monkeypatch.setattr(Grounds, "paint", lambda *_: WHITE)


# Dice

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


# Heaps of cubes

STAIRS = Heap(((1, 0, 0), (2, 1, 1), (3, 2, 1)), 32)


def test_cubes_by_hand():
    texts = [CubeCount().solve(Pile(STAIRS, asked, 3, LABEL))[0].text for asked in ("total", "missing", "layer")]
    assert texts == ["11", "16", "3"]


@pytest.mark.parametrize("behind", [0, 1])
def test_a_hidden_column_or_a_place_for_one_is_rejected(behind):
    heap = Heap(((3, 3), (behind, 3)), 32)
    assert rejected(CubeCount(), Pile(heap, "total", 3, LABEL)) == "hidden_column"
    assert rejected(OrthographicViews(), Model(heap, "top", (((1, 1), (1, 1)),))) == "hidden_column"


@pytest.mark.parametrize("azimuth", [28, -34, 54, -58])
def test_the_quick_measure_of_tops_agrees_with_the_renderer(azimuth):
    rng = Rng("tops", azimuth)
    heap = Heap(tuple(tuple(rng.randint(1, 5) for _ in range(5)) for _ in range(4)), azimuth)
    seen = Stack(heap.blocks, Camera(ELEVATION, FAR, 30, (0, 0), azimuth)).seen
    for x, y in itertools.product(range(5), range(4)):
        height = heap.heights[y][x]
        assert top_share(heap.heights, x, y, height, azimuth) == pytest.approx(seen[(x, y, height - 1), TOP], abs=0.12)
        twin = top_share([row[::-1] for row in heap.heights], 4 - x, y, height, -azimuth)
        assert twin == top_share(heap.heights, x, y, height, azimuth)


@pytest.mark.slow
def test_no_column_can_change_without_changing_the_picture():
    def picture(heap):
        canvas = Canvas(130, 130, background=WHITE)
        Stack(heap.blocks, Camera(ELEVATION, FAR, 12, (65, 115), heap.azimuth)).paint(canvas, 0xFF4080E0, BLACK)
        return canvas.pixels[..., 2].astype(int)

    for _, puzzle, _ in puzzles(CubeCount(), 5, "hard"):
        heap, drawn = puzzle.heap, picture(puzzle.heap)
        for x, y, step in itertools.product(*map(range, heap.size), (-1, 1)):
            rows = [list(row) for row in heap.heights]
            rows[y][x] += step
            if rows[y][x] >= 0:
                assert (abs(picture(Heap(rows, heap.azimuth)) - drawn) > 20).sum() > 15


@pytest.mark.parametrize(
    ("side", "view"),
    [("front", (3, 2, 1)), ("back", (1, 2, 3)), ("right", (1, 2, 3)), ("left", (3, 2, 1))],
)
def test_views_by_hand(side, view):
    assert picked(OrthographicViews(), Model(STAIRS, side, ((view[::-1],), (view,), ((2, 2, 2),)))) == [[1]]


@pytest.mark.slow
def test_the_chosen_view_is_what_a_camera_on_that_side_sees(blank):
    def squares(mask):
        """A silhouette, cut to its bounds and reduced to a coarse grid."""
        ys, xs = np.nonzero(mask)
        cut, steps = mask[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1], (np.arange(60) + 0.5) / 60
        return cut[(steps * cut.shape[0]).astype(int)][:, (steps * cut.shape[1]).astype(int)]

    angles = {"front": (0, 0), "right": (0, 90), "back": (0, 180), "left": (0, 270), "top": (90, 0)}
    for _, puzzle, solutions in puzzles(OrthographicViews(), 24):
        canvas, board = Canvas(200, 200), Board(OrthographicViews(), puzzle)
        Stack.within(puzzle.heap.blocks, Box(2, 2, 198, 198), *angles[puzzle.side]).paint(canvas, BLACK)
        true = squares(canvas.pixels[..., 3] > 127)
        drawn = [squares(board.crop(box.inset(3)).min(axis=2) < 150) for box in board.options]
        assert [[int(np.argmin([(view != true).mean() for view in drawn]))]] == [s.indices for s in solutions]
