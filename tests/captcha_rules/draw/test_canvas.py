import numpy as np
import pytest

from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import BLACK, WHITE
from captcha_rules.draw.fonts import Font
from captcha_rules.draw.outlines import glyph
from captcha_rules.draw.pixels import flood
from captcha_rules.reject import Reject
from synth.assets.fonts import CJK_SANS
from synth.labels.regions import Box


def test_a_window_of_a_picture_is_pasted_as_it_is():
    picture = np.random.default_rng(0).integers(0, 256, (80, 80, 4), np.uint8)
    picture[..., 3] = 255
    canvas = Canvas(60, 60, 2)
    canvas.paste(picture[10:50, 20:60], Box.sized(5, 5, 20, 20))
    assert (canvas.pixels[10:50, 10:50] == picture[10:50, 20:60]).all()


@pytest.mark.parametrize("box", [Box(10, 10, 50, 50), Box(-20, -20, 50, 50)])
def test_a_rounded_clip_keeps_its_corners_and_nothing_else(box):
    clipped, drawn = Canvas(60, 60, background=WHITE), Canvas(60, 60, background=WHITE)
    with clipped.clip(box, 12):
        clipped.fill(BLACK)
    drawn.rect(box, BLACK, 12)
    assert clipped.pixels[49, 49, 0] == 255
    assert abs(clipped.pixels.astype(int) - drawn.pixels).max() < 64


def test_only_what_lies_wholly_beneath_a_cover_is_skipped():
    canvas = Canvas(60, 60, background=WHITE)
    with canvas.beneath(Box(10, 10, 50, 50)):
        canvas.rect(Box(10, 10, 50, 20), BLACK)
        canvas.rect(Box(9, 30, 50, 40), BLACK)
    assert (canvas.pixels[15, 30, 0], canvas.pixels[35, 30, 0]) == (255, 0)


def test_chinese_text_changes_face_for_what_is_not_latin():
    font = Font("roboto", 14)
    runs = font.runs("“验证”ab 码")
    assert [run.text for run in runs] == ["“验证”", "ab ", "码"]
    assert runs[0].font is runs[2].font is Font(CJK_SANS, 14).runs("码")[0].font is not runs[1].font
    assert len(font.runs("“ab”")) == 1


@pytest.mark.parametrize("char", ["\u0e01", "\U000f0000"])
def test_a_character_that_no_face_has_is_rejected(char):
    with pytest.raises(Reject, match="missing_glyph"):
        Font("roboto", 14).width(char)
    with pytest.raises(Reject, match="missing_glyph"):
        glyph(char, "roboto")


def test_a_large_picture_is_filled_to_its_ends_and_no_further():
    for start, length in np.ndindex(9, 9):
        words = np.zeros(64, np.uint32)
        flood(words[start : start + 24 + length].reshape(1, -1), 7)
        assert np.flatnonzero(words).tolist() == list(range(start, start + 24 + length))
    assert (Canvas(601, 503, background=0xFF102030).pixels == (0x10, 0x20, 0x30, 0xFF)).all()
