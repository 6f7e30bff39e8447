"""`arithmetic_image`: known answers, and the faults that it must rule out."""

import pytest

from captcha_rules.kit.figures import Pose
from captcha_rules.kit.lettering import Distortion
from captcha_rules.kit.ordering import Figure
from captcha_rules.kit.wording import spelled
from captcha_rules.registry import all_rules
from captcha_rules.rule import Name
from captcha_rules.rules.text import arithmetic_image
from captcha_rules.rules.text.arithmetic_image.tumbled_digits import StrewnSum, TumbledDigits
from tests.captcha_rules.solving import rejected

PLAIN = Distortion(0, 0, 0.1, 0)
LABEL = Name("Code", "验证码")


@pytest.mark.parametrize(
    ("terms", "operators", "total", "answer"),
    [
        ((7, 5), "+", None, "12"),
        ((20, 3, 4), "−×", None, "8"),
        ((20, 3, 4), "−+", None, "21"),
        ((3, 4, 2, 5), "×−×", None, "2"),
        ((30, None), "−", 12, "18"),
        ((5, None, 4), "+×", 33, "7"),
        ((5, None, 4), "+×", 34, None),
        ((0, None), "×", 0, None),
    ],
)
def test_arithmetic(terms, operators, total, answer):
    solutions = all_rules()["arithmetic_image"].solve(
        arithmetic_image.Equation(terms, operators, total, "", PLAIN, LABEL)
    )
    assert [solution.text for solution in solutions] == ([answer] if answer else [])


def test_numbers_in_words():
    assert [spelled(n).zh for n in (0, 7, 10, 15, 20, 99)] == ["零", "七", "十", "十五", "二十", "九十九"]
    assert [spelled(n).en for n in (7, 13, 40, 41)] == ["seven", "thirteen", "forty", "forty-one"]
    written = [arithmetic_image.Equation((21, 3), "×", None, words, PLAIN, LABEL).written for words in ("", "en", "zh")]
    assert written == ["21×3=?", "21×three=?", "二十一乘三=?"]


def test_turned_digits_are_added_and_mirrored_ones_are_not():
    def strewn(*digits):
        return StrewnSum(tuple(Figure(digit, Pose((0, 0), 45, 130, hand)) for digit, hand in digits))

    assert TumbledDigits().solve(strewn(("7", 1), ("5", -1), ("4", 1), ("7", 1)))[0].text == "18"
    assert rejected(TumbledDigits(), strewn(("7", 1), ("6", 1))) == "reads_both_ways"
