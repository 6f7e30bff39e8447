"""`strip_align`: known answers, and the faults that it must rule out."""

import numpy as np
import pytest
from built_puzzles import live
from msgspec.structs import replace

from captcha_rules.kit.figures import Pose
from captcha_rules.reject import Reject
from captcha_rules.rules.drag import strip_align
from captcha_rules.rules.drag.strip_align import Landmark, StripAlign, Strips
from tests.captcha_rules.pictured import pictured
from tests.captcha_rules.rules.drag.gestures import best_roll, slide

STRIPS = Strips("band", (Landmark("🐘", Pose((100, 130), 96)),), (120, 146), 200, False, "pill")


def strip_shifts(shot):
    """Pixels rightward, measured across the cuts that each strip shares with the fixed picture."""
    board, cuts, gap = shot.board, [round(cut * shot.unit) for cut in shot.puzzle.cuts], int(shot.unit / 2 + 1.5)
    sides = [(board[cuts[0] + gap], board[cuts[0] - gap - 1]), (board[cuts[-1] - gap - 1], board[cuts[-1] + gap])]
    return [best_roll(*pair) for pair in sides[: len(cuts)]]


def test_every_phrasing_says_how_far_a_strip_moves():
    for form in StripAlign.variants:
        words = StripAlign().ask(replace(STRIPS, form=form))
        assert all("exactly as far as the handle" in text for text in words.phrasings("en"))
        assert all(any(part in text for part in ("等距", "多远", "距离")) for text in words.phrasings("zh"))


def test_a_strip_wraps_around():
    assert StripAlign().solve(STRIPS)[0].distance == 120
    assert StripAlign().solve(replace(STRIPS, leftward=True))[0].distance == 200


def test_strips_with_twin_or_uncut_landmarks_are_rejected():
    with pytest.raises(Reject, match="periodic"):
        StripAlign().solve(replace(STRIPS, landmarks=(*STRIPS.landmarks, Landmark("🐘", Pose((260, 130), 96)))))
    with pytest.raises(Reject, match="landmark_not_cut"):
        StripAlign().solve(replace(STRIPS, cuts=(20, 46)))


def test_a_flat_strip_is_rejected(monkeypatch):
    monkeypatch.setattr(strip_align, "_whole", lambda puzzle, rng, size: np.full((*size[::-1], 4), 255, np.uint8))
    with pytest.raises(Reject, match="flat_or_periodic"):
        live(StripAlign(), STRIPS)


@pytest.mark.slow
def test_the_shift_measured_on_the_cuts_is_the_keys_and_mends_them():
    for shot in pictured(StripAlign(), 18):
        width = shot.board.shape[1]
        for shift, sign in zip(strip_shifts(shot), (1, -1 if shot.puzzle.form == "opposed" else 1), strict=False):
            assert shot.passes(slide(shot, sign * shift % width - width * shot.puzzle.leftward))
        shot.play()
        assert all(min(shift, width - shift) <= 4 * shot.unit for shift in strip_shifts(shot))
