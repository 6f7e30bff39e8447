"""`named_object`: known answers, and the faults that it must rule out."""

from captcha_rules.kit.figures import Pose
from captcha_rules.kit.ordering import Figure
from captcha_rules.kit.tiles import Carelessness
from captcha_rules.rules.recognize.named_object import Album
from captcha_rules.rules.recognize.named_object.tumbled import Stickers, Tumbled
from tests.captcha_rules.solving import only_answer, picked, rejected

FRAMING = Carelessness((0.8, 0.9), 0)


def test_named_object():
    assert picked("named_object", Album("🐕🍎🚗🔑", 2, "🚗", "one", FRAMING)) == [[2]]
    assert picked("named_object", Album("🐕🍎🚗🔑", 2, "🔑🐕", "in_order", FRAMING)) == [[3, 0]]
    assert picked("named_object", Album("🐕🍎🍎🐕", 2, "🐕", "every", FRAMING)) == [[0, 3]]
    assert len(picked("named_object", Album("🐕🍎🍎🐕", 2, "🐕", "one", FRAMING))) == 2
    assert rejected("named_object", Album("👟👢🚗🔑", 2, "👟", "one", FRAMING)) == "lookalike"
    assert rejected("named_object", Album("🚕🍎🚗🔑", 2, "🚗", "one", FRAMING)) == "lookalike"


def test_which_way_a_tumbled_animal_faces_does_not_hang_on_its_turn():
    lying = (("🐎", 0, 1), ("🐎", 180, 1), ("🐎", 180, -1), ("🦒", 0, 1))
    animals = tuple(Figure(what, Pose((0, 0), 54, turn, hand)) for what, turn, hand in lying)
    assert only_answer(Tumbled(), Stickers(animals, "🐎", leftward=True)) == [0, 1]
    assert only_answer(Tumbled(), Stickers(animals, "🐎🦒", leftward=False)) == [2]
    assert rejected(Tumbled(), Stickers((Figure("🦀", animals[0].pose),), "🦀", leftward=True)) == "no_facing"
