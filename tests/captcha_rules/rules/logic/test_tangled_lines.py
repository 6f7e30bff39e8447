"""`tangled_lines`: known answers, and the faults that it must rule out."""

import itertools

import numpy as np
import pytest
from msgspec.structs import replace
from scipy import ndimage
from skimage.morphology import skeletonize

from captcha_rules.kit.lines import Grid
from captcha_rules.kit.paths.beziers import smoothed
from captcha_rules.kit.paths.strands import crossings, ripple
from captcha_rules.live import revive
from captcha_rules.reject import Reject
from captcha_rules.rules.logic.tangled_lines import Tangle, TangledLines
from captcha_rules.suite import puzzles
from tests.captcha_rules.eyes import boxes, follow, ground_of, keyed, lab, screens

TANGLE = TangledLines()
ROUNDS = 1


CROSSED = ((0, -1), (0, 0), (0, 1), (1, 1), (2, 1), (2, 2), (2, 3)), ((1, -1), (1, 0), (1, 1), (1, 2), (1, 3))


def test_a_line_goes_straight_through_a_crossing():
    tangle = Tangle(Grid(3, 3), CROSSED, ("star", "moon"), False, (0,), backward=False)
    assert crossings(CROSSED) == [1, 1]
    assert TANGLE.solve(tangle)[0].indices == [1]
    assert TANGLE.solve(replace(tangle, asked=(1, 0)))[0].indices == [0, 1]
    assert TANGLE.solve(replace(tangle, backward=True))[0].indices == [1]


def test_lines_that_run_together_are_rejected():
    along = ((1, -1), (1, 0), (1, 1), (2, 1), (2, 0), (1, 0), (0, 0), (0, 1), (0, 2), (0, 3))
    with pytest.raises(Reject, match="grazing"):
        TANGLE.solve(Tangle(Grid(3, 3), (CROSSED[0], along), ("star", "moon"), False, (0,), backward=False))


@pytest.mark.slow
def test_curves_cross_steeply_and_keep_clear_of_other_ends():
    steps = np.linspace(0, 1, 5)[:-1, None]
    weights = np.array([1, 3, 3, 1]) * steps ** np.arange(4) * (1 - steps) ** np.arange(3, -1, -1)
    for order, puzzle, _ in puzzles(TANGLE, 45 * ROUNDS):
        place = ripple(order.rng, puzzle.grid)
        knots = [[puzzle.on_board(place(node)) for node in strand] for strand in puzzle.strands]
        curves = [(np.array(smoothed(points)) @ weights.T).ravel() for points in knots]
        for (one, points), (other, _) in itertools.permutations(zip(curves, knots, strict=True), 2):
            assert abs(other - points[0]).min() > 13 + 5
            assert abs(other - points[-1]).min() > 20 + 5
            near = np.argwhere(abs(one[:-1, None] - other[:-1]) < 5.5)
            turns = np.diff(one)[near[:, 0]] / np.diff(other)[near[:, 1]]
            assert (abs(np.sin(np.angle(turns))) > 0.5).all()


@pytest.mark.slow
def test_lines_followed_on_the_pixels_give_the_key():
    for sample, puzzle in screens(TANGLE, ROUNDS):
        role, unit = "letter" if puzzle.backward else "picture", revive(sample.record).first_frame.unit
        starts, ends = ([puzzle.on_board(complex(*s[i])) * unit for s in puzzle.strands] for i in (0, -1))
        x1, y1, x2, y2 = boxes(sample, role)[0]
        origin = complex(x1 + x2, y1 + y2) / 2 - (starts if puzzle.backward else ends)[0]
        left, top = round(origin.real) + 4, round(origin.imag) + 4
        picture = lab(sample, (left, top, left + round(320 * unit) - 8, top + round(290 * unit) - 8), zoom=2)
        rows, columns = np.indices(picture.shape[:2])
        spots = (columns + 1j * rows) / 2 + complex(left, top) - origin
        ends = sorted(ends, key=lambda z: z.real + z.imag)
        rims = [abs(spots - z) - radius * unit for group, radius in ((starts, 15), (ends, 22)) for z in group]
        mask = ndimage.gaussian_filter(np.linalg.norm(picture - ground_of(picture), axis=2), 1) > 18
        lines = follow(skeletonize(mask) & (np.min(rims, axis=0) > 0), 6)
        reached = [np.bincount(lines[(rim < 7) & (lines > 0)]).argmax() for rim in rims]
        letters, pictures = reached[: len(starts)], reached[len(starts) :]
        given, sought = (pictures, letters) if puzzle.backward else (letters, pictures)
        chosen = [sought.index(given[index]) for index in puzzle.asked]
        assert keyed(sample, role) == (chosen if puzzle.backward else [puzzle.ends().index(end) for end in chosen])
