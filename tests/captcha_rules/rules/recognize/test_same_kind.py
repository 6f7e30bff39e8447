"""`same_kind`: known answers, and the faults that it must rule out."""

import pytest
from built_puzzles import live

from captcha_rules.kit.props import STYLES, Prop
from captcha_rules.kit.tiles import Carelessness
from captcha_rules.registry import all_rules
from captcha_rules.rules.recognize.same_kind import Gallery
from captcha_rules.rules.recognize.same_kind.keys import KeyRack, Keys, LaidKey
from tests.captcha_rules.solving import only_answer, picked, rejected

RULES = all_rules()
FRAMING = Carelessness((0.8, 0.9), 0)


def test_same_kind():
    assert picked("same_kind", Gallery("🐕🍎🚗🔑", 2, "🔑🍎", "line", FRAMING)) == [[3, 1]]
    assert rejected("same_kind", Gallery("🦆🦢🚗🔑", 2, "🦆", "line", FRAMING)) == "lookalike"


@pytest.mark.parametrize("style", STYLES)
def test_the_example_is_in_another_style_than_the_tiles(style, monkeypatch):
    painted, paint = [], Prop.paint
    monkeypatch.setattr(Prop, "paint", lambda self, *rest: painted.append(self.hollow) or paint(self, *rest))
    live(RULES["same_kind"], Gallery("🐕🍎🚗🔑🐘🎸", 3, "🔑", style, FRAMING))
    assert painted.count(style == "line") == 1
    assert painted.count(style != "line") == 6


def test_a_key_matches_at_any_turn_but_only_if_every_tooth_does():
    keys = LaidKey((1, 3, 2), 200, True), LaidKey((2, 3, 1), 0, False), LaidKey((1, 3, 2), 0, False)
    assert only_answer(Keys(), KeyRack((*keys, LaidKey((1, 3, 1), 0, False)), (1, 3, 2))) == [0, 2]
