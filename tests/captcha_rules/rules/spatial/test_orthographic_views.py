"""`orthographic_views`: known answers, and the faults that it must rule out."""

import numpy as np
import pytest

from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import BLACK, WHITE
from captcha_rules.kit.cells import Grounds
from captcha_rules.rule import Box
from captcha_rules.rules.spatial.orthographic_views import Model, OrthographicViews
from captcha_rules.suite import puzzles
from tests.captcha_rules.bare_boards import Board
from tests.captcha_rules.measuring_3d import stack_within
from tests.captcha_rules.rules.cases import STAIRS
from tests.captcha_rules.solving import picked


@pytest.fixture
def blank(monkeypatch):
    monkeypatch.setattr(Grounds, "paint", lambda *_: WHITE)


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
        stack_within(puzzle.heap.blocks, Box(2, 2, 198, 198), *angles[puzzle.side]).paint(canvas, BLACK)
        true = squares(canvas.pixels[..., 3] > 127)
        drawn = [squares(board.crop(box.inset(3)).min(axis=2) < 150) for box in board.options]
        assert [[int(np.argmin([(view != true).mean() for view in drawn]))]] == [s.indices for s in solutions]
