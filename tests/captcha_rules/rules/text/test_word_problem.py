"""`word_problem`: known answers, and the faults that it must rule out."""

import re

import pytest

from captcha_rules.kit.figures import Pose
from captcha_rules.kit.ordering import Figure
from captcha_rules.kit.wording import spelled
from captcha_rules.registry import all_rules
from captcha_rules.rule import Name
from captcha_rules.rules.text.word_problem import Problem
from captcha_rules.rules.text.word_problem.fruit_stall import FruitStall, Stall
from captcha_rules.rules.text.word_problem.stories import Sentence
from captcha_rules.suite import puzzles
from tests.captcha_rules.solving import rejected

RULES = all_rules()
LABEL = Name("Answer", "答案")


def test_word_problem():
    def problem(*steps):
        return Problem("share", tuple(Sentence("…", *step) for step in (*steps, ("?", 0))), 0, LABEL)

    assert RULES["word_problem"].solve(problem(("=", 20), ("−", 2), ("", 9), ("÷", 3)))[0].text == "6"
    assert rejected("word_problem", problem(("=", 20), ("÷", 3))) == "remainder"
    assert rejected("word_problem", problem(("=", 2), ("−", 5), ("+", 9))) == "negative_amount"


NUMBERS = {word: number for number in range(100) for word in (*spelled(number), str(number))} | {"两": 2}
NUMBERS |= {str(number): number for number in range(400)}


def read_story(text):
    """The answer from the words alone, in either language."""
    *sentences, question = re.split(r"\. |。", text)
    amount, owner = None, None
    for sentence in sentences:
        if re.search("years old|lives at|to school|岁|分钟|男生", sentence):
            continue
        plain = re.sub("^一盒", "", sentence)
        (number,) = (NUMBERS[w] for w in re.findall(r"\d+|[a-z-]+|[一二两三四五六七八九十]+", plain) if w in NUMBERS)
        subject = re.match(r"[A-Z][a-z]+|..", sentence)[0]
        if amount is None:
            amount, owner = number, subject
        elif re.search("than|times|比|倍", sentence):
            known = subject == owner
            if re.search("times|倍", sentence):
                amount = amount / number if known else amount * number
            else:
                amount += number if bool(re.search("more|多", sentence)) != known else -number
            owner = re.search(r".[A-Z][a-z]+|[比是]..", sentence[1:])[0][1:] if known else subject
            last = owner
        elif re.search("boxes|盒", sentence):
            amount *= number
        elif re.search("equally|平均分|平分", sentence):
            amount /= number
        elif re.search(r" to |away|loses|sells|removed|丢|卖|走|送出", sentence) or sentence.startswith(f"{owner}送给"):
            amount -= number
        else:
            amount += number
    assert not re.search("than|times|比|倍", text) or last in question
    return amount


@pytest.mark.slow
def test_a_reader_of_the_story_gets_the_keys_answer():
    for _, puzzle, solutions in puzzles(RULES["word_problem"], 600):
        assert read_story(puzzle.text) == int(solutions[0].text), puzzle.text


def test_a_stall_takes_each_thing_at_the_price_that_the_story_gives():
    goods = tuple(Figure(kind, Pose((0, 0), 27)) for kind in "🍐🍋🍐🍐🍋")
    stall = Stall(goods, (("🍐", 7), ("🍋", 12)), "en")
    assert "seven coins for each pear and twelve coins for each lemon" in stall.text
    assert FruitStall().solve(stall)[0].text == "45"
    assert rejected(FruitStall(), Stall(goods, (("🍐", 7),), "en")) == "no_price"
