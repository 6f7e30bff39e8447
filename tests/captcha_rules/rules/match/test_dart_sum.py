"""`dart_sum`: known answers, and the faults that it must rule out."""

import itertools

import numpy as np
import pytest
from msgspec.structs import replace
from shapely import LineString
from skimage.measure import label, regionprops
from skimage.segmentation import flood

from captcha_rules.draw.canvas import Canvas
from captcha_rules.kit.cells import Cells
from captcha_rules.reject import Reject
from captcha_rules.rules.match import dart_sum
from captcha_rules.rules.match.dart_sum import Darts, DartSum
from captcha_rules.rules.match.dart_sum.darts import Dart, Dartboard, throw
from captcha_rules.suite import puzzles
from synth.labels.regions import Box
from synth.seeds import Rng
from tests.captcha_rules.pictured import Pictured
from tests.captcha_rules.solving import single_picks

PAIR = Cells(2, 1, 0.8)


@pytest.mark.parametrize(
    ("form", "darts", "scores", "on_border"),
    [
        ("sectors", (Dart((18, 7.5), 22), Dart((-18, -7.5), 202)), [1, 5], Dart((20, 1), 10)),
        ("rings", (Dart((-13, 19), 0), Dart((49, -13), 90)), [2, 4], Dart((-8, 28), 0)),
        ("squares", (Dart((-13, 6), 0), Dart((25, -30), 0)), [5, 3], Dart((10, 6), 0)),
    ],
)
def test_darts_score_their_zones_and_none_may_touch_a_border(form, darts, scores, on_border):
    board = Dartboard(form, tuple(range(1, 10)), darts)
    assert board.scores() == scores
    assert single_picks(DartSum(), Darts(PAIR, (replace(board, darts=darts[:1]), board), sum(scores))) == [1]
    with pytest.raises(Reject, match="dart_on_border"):
        DartSum().solve(Darts(PAIR, (replace(board, darts=(on_border,)),), 1))


@pytest.mark.slow
def test_the_totals_measured_on_the_pixels_are_the_keys(monkeypatch, lettering):
    for seed, (_, puzzle, _) in enumerate(puzzles(DartSum(), 9)):
        shot = Pictured(DartSum(), puzzle, seed)
        with monkeypatch.context() as patch:
            patch.setattr(dart_sum, "paint_dart", lambda *_: None)
            undarted = Pictured(DartSum(), puzzle, seed)
            patch.setattr(Canvas, "text", lambda self, words, at, *_: Box.around(at, 1))
            patch.setattr(dart_sum, "paint_dart_shadow", lambda *_: None)
            bare = Pictured(DartSum(), puzzle, seed)
        totals = []
        for box in (panel.region.box for panel in shot.panels):
            darts = label(abs(shot.crop(box) - undarted.crop(box)).max(axis=2) > 8)
            colors = bare.crop(box) @ (65536, 256, 1)
            totals.append(0)
            for dart in regionprops(darts):
                zone = flood(colors, tuple(map(round, dart.centroid)), connectivity=1)
                numbers = [(n, np.array([y - box.y1, x - box.x1])) for n, (x, y) in lettering(shot, box)]
                if puzzle.boards[0].form == "sectors":  # Numbered outside the face, so read a little way in.
                    hub = np.mean([at for _, at in numbers], axis=0)
                    numbers = [(n, hub + 0.7 * (at - hub)) for n, at in numbers]
                (number,) = (n for n, (y, x) in numbers if zone[int(y), int(x)])
                assert zone[darts == dart.label].mean() > 0.97
                totals[-1] += int(number)
        assert [total == puzzle.total for total in totals] == shot.keyed()


def test_darts_in_one_ring_do_not_touch():
    for seed in range(30):
        darts = throw(Rng(seed), "rings", (1, 2, 1, 2), 0)
        for a, b in itertools.combinations(darts, 2):
            assert LineString((a.tip, a.tail)).distance(LineString((b.tip, b.tail))) > 9
