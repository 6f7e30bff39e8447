"""`distorted_text`: known answers, and the faults that it must rule out."""

from captcha_rules.kit.figures import Pose
from captcha_rules.kit.lettering import Distortion
from captcha_rules.kit.ordering import Figure
from captcha_rules.registry import all_rules
from captcha_rules.rule import Name
from captcha_rules.rules.text import distorted_text
from captcha_rules.rules.text.distorted_text.necklace import BeadStrings, Necklace
from tests.captcha_rules.solving import rejected

PLAIN = Distortion(0, 0, 0.1, 0)
LABEL = Name("Code", "验证码")


def test_distorted_text():
    assert all_rules()["distorted_text"].solve(distorted_text.Code("Ah4e", "mixed", PLAIN, LABEL))[0].text == "Ah4e"
    for text, alphabet in (("A0E", "capitals"), ("AlE", "mixed"), ("AsE", "mixed"), ("arna", "lowercase")):
        assert rejected("distorted_text", distorted_text.Code(text, alphabet, PLAIN, LABEL)) == "confusable_character"
    assert not set(distorted_text.ALPHABETS["mixed"].lower()) & set("ckopsuvwxz01i")


def test_only_the_beads_of_the_stars_string_are_read_and_from_the_star():
    across, down = tuple((x, 60) for x in range(120, -1, -6)), tuple((60, y) for y in range(0, 121, 6))
    beads = tuple(Figure(char, Pose(at, 23)) for char, at in (("A", (12, 60)), ("K", (60, 12)), ("7", (96, 60))))
    assert Necklace().solve(BeadStrings((down, across), beads, (120, 60)))[0].text == "7A"
    on_both = Figure("E", Pose((54, 60), 23))
    assert rejected(Necklace(), BeadStrings((down, across), (*beads, on_both), (120, 60))) == "bead_on_two_strings"
