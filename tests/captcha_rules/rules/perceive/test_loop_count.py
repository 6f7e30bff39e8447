"""`loop_count`: known answers, and the faults that it must rule out."""

import numpy as np
import pytest
import shapely
from scipy import ndimage

from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import BLACK
from captcha_rules.kit.cells import Cells
from captcha_rules.reject import Reject
from captcha_rules.rules.perceive import (
    loop_count,
)
from captcha_rules.rules.perceive.loop_count.knots import Knot, knot_curves
from captcha_rules.suite import puzzles
from tests.captcha_rules.eyes import follow, ground_of, ink, keyed, screens, tiles
from tests.captcha_rules.rules.perceive.cases import where
from tests.captcha_rules.solving import only_answer

LOOPS = loop_count.LoopCount()
ROW = Cells(3, 1)
ROUNDS = 1


def test_known_weaves():
    """A full plait has as many loops as its sides have common divisor; a Turk's head likewise, with three leads."""
    knots = Knot("plait", 0, "x" * 12), Knot("plait", 2, "x" * 17), Knot("wheel", 1, "x" * 12)
    sampler = loop_count.Sampler(ROW, knots, 3)
    assert sampler.loops() == [3, 1, 3]
    assert only_answer(LOOPS, sampler) == [0, 2]


def test_loops_that_lie_apart_are_rejected():
    with pytest.raises(Reject, match="loose_loop"):
        LOOPS.solve(loop_count.Sampler(Cells(1, 1), (Knot("wheel", 0, "xxxxx)))))"),), 2))


def test_following_a_line_notices_a_graze():
    canvas = Canvas(200, 120)
    for bow in (-1, 1):
        canvas.line([(10, 60 + 50 * bow), (60, 60 + 2 * bow), (140, 60 + 2 * bow), (190, 60 + 50 * bow)], BLACK, 9)
    with pytest.raises(AssertionError, match="graze"):
        follow(canvas.pixels[..., 3] > 127, 8)


@pytest.mark.slow
def test_loops_followed_on_the_pixels_give_the_key():
    for sample, puzzle in screens(LOOPS, ROUNDS):
        counts = []
        for tile in tiles(sample, zoom=3):
            mask = np.pad(ink(tile, 0.4), 6)
            if ground_of(tile)[0] < 50:  # A ribbon's dark edge is lost in a dark ground.
                mask = ndimage.distance_transform_edt(~mask) <= 2.9
            counts.append(follow(ndimage.gaussian_filter(mask * 1.0, 1.2) > 0.5, 8).max())
        assert counts == puzzle.loops()
        assert where(counts, puzzle.wanted) == keyed(sample)


@pytest.mark.slow
def test_ribbons_touch_only_at_square_crossings():
    """Two ribbons and their edges are at most 7 wide, so 8 between middles leaves ground in sight."""
    steps = np.linspace(0, 1, 9)[:, None]
    weights = np.array([1, 3, 3, 1]) * steps ** np.arange(4) * (1 - steps) ** np.arange(3, -1, -1)
    for order, puzzle, _ in puzzles(LOOPS, 9 * ROUNDS):
        for knot in puzzle.knots:
            curves = np.array(list(knot_curves(knot, order.rng).values()))
            arcs = shapely.linestrings((curves @ weights.T)[..., None].view(float))
            ends = curves[:, [0, 3]]
            joined = (abs(ends[:, None, :, None] - ends[None, :, None, :]) < 1e-6).any(axis=(2, 3))
            assert shapely.distance(arcs[:, None], arcs)[~joined].min() > 8, knot
            elsewhere = (abs(ends[None] - curves[:, :1, None]) > 1e-6).all(axis=2)
            joints = shapely.points(curves[:, :1].copy().view(float))
            assert shapely.distance(joints[:, None], arcs)[elsewhere].min() > 8, knot
            starts, headings = curves[:, 0], curves[:, 1] - curves[:, 0]
            crossed = np.argwhere(np.triu(abs(starts[:, None] - starts) < 1e-6, 1))
            assert len(crossed) == knot.meetings.count("x")
            assert abs(np.angle(headings[crossed[:, 0]] / headings[crossed[:, 1]], deg=True)) == pytest.approx(90)
