"""`patch_select`: known answers, and the faults that it must rule out."""

import numpy as np
import pytest
import shapely
from built_puzzles import live

from captcha_rules.kit.cells import Cells
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.props import Prop, prop
from captcha_rules.registry import all_rules
from captcha_rules.rule import Box, Reject
from captcha_rules.rules.recognize.patch_select import Patches, Placed
from captcha_rules.rules.recognize.patch_select.patches import pieces
from captcha_rules.rules.recognize.patch_select.ropes import Netting, Ropes
from captcha_rules.suite import puzzles
from tests.captcha_rules.solving import only_answer, picked, rejected

RULES = all_rules()


def test_slivers_and_near_misses_are_rejected():
    cells = Box(0, 0, 200, 100).grid(2)
    assert list(pieces(shapely.box(20, 20, 150, 80), cells)) == [0, 1]
    assert list(pieces(shapely.box(20, 20, 90, 80), cells)) == [0]
    for right in (99.5, 104):
        with pytest.raises(Reject, match="sliver"):
            pieces(shapely.box(20, 20, right, 80), cells)


def test_patch_select():
    def scene(*spots):
        objects = (Placed(thing, "color", Pose(at, 100)) for thing, at in zip("🏀🍎", spots, strict=True))
        return Patches(tuple(objects), 4, 4, "🏀", False)

    assert picked("patch_select", scene((160, 80), (80, 240))) == [[1, 2, 5, 6]]
    assert rejected("patch_select", scene((160, 80), (80, 160))) == "shared_cell"
    assert rejected("patch_select", scene((115, 80), (80, 240))) == "sliver"


@pytest.mark.slow
def test_the_cells_in_the_key_are_those_whose_pixels_the_object_changes(monkeypatch):
    rule, paint = RULES["patch_select"], Prop.paint
    for seed, (_, puzzle, solutions) in enumerate(puzzles(rule, 15)):
        monkeypatch.setattr(Prop, "paint", paint)
        whole, target = live(rule, puzzle, seed), prop(puzzle.wanted, puzzle.target.style)
        monkeypatch.setattr(Prop, "paint", lambda self, *rest, gone=target: self is gone or paint(self, *rest))
        without = live(rule, puzzle, seed).first_frame.canvas.pixels
        changed = abs(whole.first_frame.canvas.pixels.astype(int) - without).sum(axis=2) > 24
        shares = []
        for index in range(len(puzzle.cells)):
            x1, y1, x2, y2 = map(round, whole.machine.controls[str(index)].region.box)
            shares.append(changed[y1:y2, x1:x2].mean())
        assert np.flatnonzero(shares).tolist() == solutions[0].indices
        assert min(share for share in shares if share) > 0.06


def test_a_rope_counts_in_the_squares_where_it_passes_under():
    level_on_top, bent = ((0, 5), (1, 4), (2, 7), (3, 6)), ((0, 7), (1, 2), (3, 4), (5, 6))
    weaves = (level_on_top[::-1], bent, level_on_top, level_on_top)
    assert only_answer(Ropes(), Netting(Cells(2, 2), weaves, (0, 7))) == [0]
    assert only_answer(Ropes(), Netting(Cells(2, 2), weaves, (0, 6))) == [0, 3]
    assert only_answer(Ropes(), Netting(Cells(2, 2), weaves, (0, 0))) == [2]
    huddled = ((0, 4), (1, 5), (2, 6), (3, 7))
    assert rejected(Ropes(), Netting(Cells(1, 1), (huddled,), (0, 0))) == "unclear_crossing"
