"""`script_match`: known answers, and the faults that it must rule out."""

import numpy as np
import pytest
from skimage import measure

from captcha_rules.kit.cells import Cells
from captcha_rules.kit.figures import Pose
from captcha_rules.reject import Reject
from captcha_rules.rules.perceive import (
    script_match,
)
from captcha_rules.rules.perceive.script_match import scripts
from synth.seeds import Rng
from tests.captcha_rules.eyes import ink, keyed, recogniser, screens, tiles
from tests.captcha_rules.rules.perceive.cases import where
from tests.captcha_rules.solving import only_answer

SCRIPTS = script_match.ScriptMatch()
ROW = Cells(3, 1)
ROUNDS = 1


def page(question, wanted, *cells):
    """A letter in `cells` is followed by ' when it is flipped."""
    marks = (tuple(script_match.PosedLetter(word[0], 40, "'" in word) for word in cell.split()) for cell in cells)
    return script_match.ScriptPage(ROW, tuple(marks), wanted, question)


def test_either_both_and_unflipped():
    cells = "र ჯ", "र' ဃ", "ฮ ဃ"
    assert only_answer(SCRIPTS, page("either", "ჯฮ", *cells)) == [0, 2]
    assert only_answer(SCRIPTS, page("both", "रဃ", *cells)) == [1]
    assert only_answer(SCRIPTS, page("unflipped", "र", *cells)) == [0]


def test_twins_under_a_turn_or_flip_are_rejected():
    with pytest.raises(Reject, match="twin_letters"):
        SCRIPTS.solve(page("either", "Ոर", "Ո", "Ս", "र"))
    with pytest.raises(Reject, match="twin_letters"):
        SCRIPTS.solve(page("either", "Րर", "Ր", "Ղ Մ", "र Ր"))
    with pytest.raises(Reject, match="its_own_mirror"):
        SCRIPTS.solve(page("unflipped", "Ո", "Ո", "Ո'", "र"))


@pytest.mark.slow
def test_every_letter_has_a_glyph_and_a_missing_one_is_rejected(monkeypatch):
    assert all(scripts.letter_shape(letter).area > 0.03 for letter in scripts.SCRIPTS)
    monkeypatch.setitem(scripts.SCRIPTS, "ж", scripts.SCRIPTS["ฮ"])
    with pytest.raises(Reject, match="missing_glyph"):
        scripts.letter_shape("ж")


@pytest.mark.slow
def test_letters_recognised_on_the_pixels_give_the_key():
    for sample, puzzle in screens(SCRIPTS, ROUNDS):
        keys = {(mark.letter, side) for cell in puzzle.marks for mark in cell for side in (1, -1)}
        recognise = recogniser({key: Pose((0, 0), 1, 0, key[1]).apply(scripts.letter_shape(key[0])) for key in keys})
        matches = []
        for tile in tiles(sample, zoom=2):
            seen = [recognise(np.pad(part.image, 40)) for part in measure.regionprops(measure.label(ink(tile, 0.4)))]
            held = {letter for letter, side in seen if side == 1 or puzzle.question != "unflipped"}
            matches.append((all if puzzle.question == "both" else any)(letter in held for letter in puzzle.wanted))
        assert where(matches, True) == keyed(sample)


def test_one_flipped_letter_spoils_a_cell_when_all_must_be_true():
    letters = scripts.alphabet(Rng(1), 2, 2, chiral=True)
    marks = tuple(
        tuple(script_match.PosedLetter(letter, 70, letter == flipped) for letter in letters)
        for flipped in (*letters, "")
    )
    assert only_answer(SCRIPTS, script_match.ScriptPage(ROW, marks, "".join(letters), "all_true")) == [2]
