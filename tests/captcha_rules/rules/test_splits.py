"""The types that are made of words keep to each split."""

import itertools
import re

import pytest

from captcha_rules.registry import all_rules
from captcha_rules.rule import Brief, Reject, Rng
from captcha_rules.rules.text.commonsense_question import quiz
from captcha_rules.suite import puzzles
from synth.seeds import SPLITS
from tests.captcha_rules.solving import picked

RULES = all_rules()


def drawn(name, split, rounds):
    """Solved puzzles of every level, variant and language."""
    rule = RULES[name]
    for seed, (level, variant, language) in enumerate(
        [*itertools.product(rule.levels, rule.variants, ("en", "zh"))] * rounds
    ):
        for attempt in range(20):
            try:
                puzzle = rule.sample(
                    Rng(seed, attempt, split=split), Brief(level, variant, language, Rng(seed, split=split))
                )
                if len(rule.solve(puzzle)) == 1:
                    yield puzzle
                    break
            except Reject:
                continue
        else:
            pytest.fail(f"no {variant} puzzle in {split}")


def asked_of_the_tables(name, puzzle):
    if name == "distorted_words":
        return {word.lower() for word in puzzle.words}
    if name == "phrase_order":
        pieces = [puzzle.figures[index].what for index in picked(name, puzzle)[0]]
        return {(*puzzle.start * (puzzle.asked_as == "finish"), *pieces)}
    if name == "letter_order":
        return {puzzle.prompt} if puzzle.asked_as == "word" else set()
    if name == "word_problem":
        return set(re.findall(r"^There are \S+ (\w+) ", puzzle.text))
    if puzzle.signs:
        kept_back = set(puzzle.items) - set(quiz._COUNTS.share("train"))
        return kept_back or set(puzzle.items)
    subject = next(filter(puzzle.fits, puzzle.items)) if puzzle.backwards else puzzle.topic
    return {(puzzle.table.partition("_")[0], subject)}


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["distorted_words", "phrase_order", "letter_order", "word_problem", "commonsense_question"]
)
def test_every_split_works_and_asks_for_its_own_share(name):
    shares = [set().union(*(asked_of_the_tables(name, p) for p in drawn(name, split, 6))) for split in SPLITS]
    assert all(shares)
    assert all(a.isdisjoint(b) for a, b in itertools.combinations(shares, 2))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["word_problem", "arithmetic_image"])
def test_no_sum_of_a_test_set_is_a_training_one_in_other_words(name):
    def numbers(puzzle, solution):
        if name == "word_problem":
            return tuple(sorted(one.number for one in puzzle.sentences if one.sign not in ("", "?")))
        return tuple(sorted(term or int(solution.text) for term in puzzle.terms))

    train, test = (
        [numbers(puzzle, solution) for _, puzzle, (solution,) in puzzles(RULES[name], count, "easy", split)]
        for split, count in (("train", 1500), ("test", 100))
    )
    assert set(train).isdisjoint(test)
    assert len(set(test)) >= 85
