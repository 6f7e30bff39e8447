"""`phrase_order`: known answers, and the faults that it must rule out."""

import itertools
from collections import Counter

import pytest

from captcha_rules.registry import all_rules, choose_rules
from captcha_rules.rules.order.phrase_order import _POOLS, JumbledSaying, stay_apart
from captcha_rules.rules.order.phrase_order.sayings import NEVER_ASKED, SAYINGS
from captcha_rules.suite import puzzles
from tests.captcha_rules.rules.cases import tight_row
from tests.captcha_rules.solving import picked, rejected

RULES = all_rules()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_sayings_are_many_and_have_one_order(language):
    sayings = SAYINGS[language]
    assert len(sayings) >= 300
    assert [saying for saying in sayings if len(set(saying)) < len(saying)] == []
    bags = Counter(frozenset(saying) for saying in (*sayings, *NEVER_ASKED[language]))
    assert [saying for saying in sayings if bags[frozenset(saying)] > 1] == []


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_test_split_has_a_saying_for_each_such_puzzle_in_a_set_of_10000(language):
    assert len(_POOLS[language].share("test")) >= 10_000 / len(choose_rules("all")) / 2


def test_phrase_order():
    def jumble(pieces, asked_as, start, count):
        return JumbledSaying(tight_row(pieces), asked_as, tuple(start), count)

    assert picked("phrase_order", jumble("足画添蛇", "whole", "", 4)) == [[1, 3, 2, 0]]
    assert picked("phrase_order", jumble("足琴添弹", "finish", "画蛇", 2)) == [[2, 0]]
    words = "the ice of break cake piece".split()
    assert picked("phrase_order", jumble(words, "mixed", ["piece"], 3)) == [[5, 2, 4]]
    # A second saying from the same start is found, so the pipeline rejects the puzzle.
    assert len(picked("phrase_order", jumble("on thin ice air".split(), "mixed", ["on"], 3))) == 2
    assert rejected("phrase_order", jumble("津津有味", "whole", "", 4)) == "repeated_piece"
    assert rejected("phrase_order", jumble("未末绸缪", "finish", "未雨", 2)) == "lookalike"


def test_sayings_that_could_lend_each_other_a_word_stay_off_one_board():
    def apart(first, second, given=0):
        return stay_apart(tuple(first.split()), tuple(second.split()), given)

    assert apart("break the ice", "piece of cake")
    assert not apart("break the ice", "ring a bell")
    assert not apart("rule of thumb", "piece of cake")
    assert not apart("a dark horse", "wild goose chase")
    assert apart("a heart of gold", "old habits die hard", given=2)


@pytest.mark.slow
def test_no_other_order_of_the_pieces_is_a_saying():
    known = {saying for table in (*SAYINGS.values(), *NEVER_ASKED.values()) for saying in table}
    for _, puzzle, solutions in puzzles(RULES["phrase_order"], 60):
        given = puzzle.start * (puzzle.asked_as == "finish")
        orders = [
            list(order)
            for order in itertools.permutations(range(len(puzzle.figures)), puzzle.count)
            if (saying := (*given, *(puzzle.figures[i].what for i in order))) in known
            and saying[: len(puzzle.start)] == puzzle.start
        ]
        assert orders == [solutions[0].indices]
