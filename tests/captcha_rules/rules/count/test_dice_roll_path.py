"""`dice_roll_path`: known answers, and the faults that it must rule out."""

import itertools
from collections import Counter

import numpy as np
import pytest
import shapely
from skimage.measure import label, regionprops

from captcha_rules.draw.canvas import Canvas
from captcha_rules.kit.symmetry import BOTTOM, TOP
from captcha_rules.reject import Reject
from captcha_rules.rules.count.dice_roll_path import DiceRollPath, Roll
from captcha_rules.rules.count.dice_roll_path.rolling import rolled
from captcha_rules.suite import puzzles
from tests.captcha_rules.painted_parts import ZOOM, boards
from tests.captcha_rules.solving import typed

STRAIGHT = ((0, 0), (1, 0), (2, 0))
BENT = ((0, 0), (1, 0), (1, 1), (2, 1))


@pytest.mark.parametrize(
    ("puzzle", "expected"),
    [
        (Roll((1, 2, 3), STRAIGHT[:2]), "4"),
        (Roll((1, 2, 4), STRAIGHT[:2]), "3"),
        (Roll((1, 2, 3), STRAIGHT), "6"),
        (Roll((1, 2, 3), BENT), "6"),
        (Roll((1, 2, 3), BENT[:3], side=BOTTOM), "5"),
        (Roll((1, 2, 3), BENT, coins=(1, 2)), "6"),
    ],
)
def test_known_rolls(puzzle, expected):
    assert typed(DiceRollPath().solve(puzzle)[0]) == [expected]


@pytest.mark.parametrize(
    ("puzzle", "reason"),
    [
        (Roll((1, 2, 6), STRAIGHT), "impossible_die"),
        (Roll((1, 2, 3), ((0, 0), (0, 1), (-1, 1))), "path_hidden"),
        (Roll((1, 2, 3), (*BENT[:3], (0, 1))), "path_hidden"),
        (Roll((1, 2, 3), ((0, 0), (0, 1), (1, 1)), coins=(1,)), "coin_hidden"),
    ],
)
def test_unfair_rolls_are_rejected(puzzle, reason):
    with pytest.raises(Reject, match=reason):
        DiceRollPath().solve(puzzle)


@pytest.mark.slow
def test_the_die_starts_in_every_pose_and_any_side_may_decide():
    made = [puzzle for _, puzzle, _ in puzzles(DiceRollPath(), 600)]
    poses = Counter(puzzle.seen for puzzle in made)
    assert (len(poses), max(poses.values()) < 30) == (48, True)
    sides = Counter(rolled(p.path)[-1][TOP] for p in made if not p.coins and p.side == TOP)
    assert min(sides[side] for side in range(6)) > sides.total() / 10


def pips_by_face(board):
    """The top, left and right, told apart by the three edges that meet at the nearest corner."""
    outline = board.clues[-1].shape
    ys, xs = np.indices(board.rgb.shape[:2])
    inside = shapely.contains_xy(outline.buffer(-0.06 * outline.length / 6), xs / ZOOM, ys / ZOOM)
    light = board.rgb.min(axis=2)
    body = np.median(board.rgb[inside], axis=0)
    spots = inside & ((light > 150) if body[0] > 2 * body[1] else (board.rgb.max(axis=2) < 60))
    ring = np.array(outline.simplify(0.1).exterior.coords[:-1])
    left, low, right = np.split(ring[ring[:, 0].argsort()], 3)
    (left_top, left_low), (right_top, _), (peak, foot) = (pair[pair[:, 1].argsort()] for pair in (left, right, low))
    near = foot - (left_low - left_top)
    top, counts = shapely.Polygon([near, left_top, peak, right_top]), [0, 0, 0]
    for spot in regionprops(label(spots)):
        y, x = np.array(spot.centroid) / ZOOM
        counts[0 if shapely.contains_xy(top, x, y) else 1 if x < near[0] else 2] += spot.area > 20
    return counts


@pytest.mark.slow
def test_rolling_the_drawn_die_along_the_drawn_line_gives_the_key(monkeypatch):
    lines, line = [], Canvas.line
    monkeypatch.setattr(Canvas, "line", lambda self, points, *rest: lines.append(points) or line(self, points, *rest))
    for puzzle, solution, board in boards(DiceRollPath(), 24):
        (top, left, right), coins, total = pips_by_face(board), [part.shape for part in board.clues[1:-1]], 0
        for (x1, y1), (x2, y2) in itertools.pairwise(lines[-1]):
            top, left, right = {
                (True, True): (7 - right, left, top),  # Down and to the right: the right face goes under.
                (False, False): (right, left, 7 - top),
                (False, True): (7 - left, top, right),
                (True, False): (left, 7 - top, right),
            }[x2 > x1, y2 > y1]
            total += top * any(shapely.contains_xy(coin, x2, y2) for coin in coins)
        assert typed(solution) == [str(total if coins else top if puzzle.side == TOP else 7 - top)]
