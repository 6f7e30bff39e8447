"""`distorted_words`: known answers, and the faults that it must rule out."""

import shapely

from captcha_rules.kit.lettering import Distortion
from captcha_rules.registry import all_rules
from captcha_rules.rule import Name
from captcha_rules.rules.text import distorted_words
from captcha_rules.rules.text.distorted_words import WarpedWords, clear_break
from captcha_rules.rules.text.distorted_words.flawed_words import TumbledWord, WordList
from tests.captcha_rules.solving import rejected

RULES = all_rules()
PLAIN = Distortion(0, 0, 0.12, 0)
LABEL = Name("Answer", "答案")


def test_distorted_words():
    assert (
        RULES["distorted_words"].solve(WarpedWords(("lamp", "tiger"), False, False, PLAIN, LABEL))[0].text
        == "lamp tiger"
    )
    assert (
        rejected("distorted_words", WarpedWords(("corn", "tiger"), False, False, PLAIN, LABEL))
        == "confusable_character"
    )

    def letters(*lefts):
        return [shapely.box(x, 0, x + 20, 30) for x in lefts]

    assert clear_break(letters(0, 22, 60, 82), 2)
    assert not clear_break(letters(0, 22, 48, 70), 2)
    assert not clear_break(letters(0, 32, 70, 92), 2)


def test_more_than_two_words_are_typed_in_alphabetical_order():
    puzzle = WarpedWords(("tiger", "lamp", "river", "apple"), False, False, PLAIN, LABEL)
    assert RULES["distorted_words"].solve(puzzle)[0].text == "apple lamp river tiger"


def test_a_word_with_a_mirrored_letter_is_left_out():
    def words(**mirrored):
        return WordList(tuple(TumbledWord(text, (90,) * len(text), place) for text, place in mirrored.items()))

    rule = distorted_words.DistortedWords().at("expert")
    assert rule.solve(words(SPARK=None, FROG=0, GRIP=None, PEARL=4))[0].text == "SPARK GRIP"
    assert rejected(rule, words(SPARK=None, FROG=2)) == "its_own_mirror"
