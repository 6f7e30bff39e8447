"""`one_click`: known answers, and the faults that it must rule out."""

import itertools

import numpy as np
import pytest

from captcha_rules.draw.fonts import Font
from captcha_rules.registry import all_rules
from captcha_rules.rules.press import one_click
from captcha_rules.suite import puzzles
from synth.audit.rankings import label_likeness
from tests.captcha_rules.solving import picked_names


def test_one_click():
    labels = (one_click.MISLEADING[0], one_click.VERIFYING[0], one_click.UNRELATED[0])
    assert picked_names("one_click", one_click.Choices(labels, "checkbox", False, "")) == [["1"]]
    assert picked_names("one_click", one_click.Choices(labels[::2], "checkbox", False, "")) == []


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_length_of_a_label_does_not_give_one_click_away(language):
    width = Font("inter", 14).width
    for decoys in (one_click.UNRELATED, one_click.MISLEADING):
        pairs = itertools.product(one_click.VERIFYING, decoys)
        assert abs(np.mean([np.sign(width(a.said(language)) - width(b.said(language))) for a, b in pairs])) < 0.15


def lean(values, answer):
    """How much likelier than chance it is that the option with the highest value, and the lowest, is the answer."""
    values = np.round(values, 6)
    return [(values[answer] == end) / (values == end).sum() - 1 / len(values) for end in (values.max(), values.min())]


@pytest.mark.slow
@pytest.mark.parametrize("level", ["medium", "hard"])
def test_the_control_to_click_is_neither_the_most_nor_the_least_typical(level):
    drawn = list(puzzles(all_rules()["one_click"], 1200, level))
    for language in ("en", "zh"):
        leans = [
            lean(label_likeness([label.said(language) for label in puzzle.labels]), solution.indices[0])
            for _, puzzle, (solution,) in drawn
        ]
        assert np.abs(np.mean(leans, 0)).max() < 0.06
