"""Reasoning works a count out before it states it, and its lists can be read."""

import re

import pytest

from captcha_rules.registry import all_rules
from captcha_rules.suite import puzzles


def explained(name, language="en", count=4):
    rule = all_rules()[name]
    for _, puzzle, (solution,) in puzzles(rule, count, "hard"):
        yield puzzle, " ".join(text.phrasings(language)[0] for text in rule.explain(puzzle, solution))


def sums(words):
    """The results of the sums in a text, each of which must be right."""
    found = re.findall(r"(\d+(?: [+−] \d+)+) = (\d+)", words)
    assert all(
        sum(map(int, terms.replace("+ ", "").replace("− ", "-").split())) == int(total) for terms, total in found
    )
    return [int(total) for _, total in found]


def test_holes_are_openings_less_slits():
    assert all(sums(words) == puzzle.holes() for puzzle, words in explained("hole_count"))


def test_loops_account_for_every_crossing():
    for puzzle, words in explained("loop_count"):
        assert sums(words) == [20] * sum(loops > 1 for loops in puzzle.loops())
        assert list(map(int, re.findall(r": (\d) closed loop", words))) == puzzle.loops()


def test_objects_are_counted_by_halves():
    for puzzle, words in explained("object_counts"):
        assert sums(words) == [count for panel in range(6) for count in puzzle.counts(panel)]


def test_every_route_is_written_out():
    assert all(
        len(re.findall(r"A-\S*B", words)) == sum(puzzle.counts()) for puzzle, words in explained("subway_routes")
    )


@pytest.mark.parametrize(("name", "item"), [("color_count", r"\w+"), ("layered_stack", r"\w+ over \w+")])
def test_every_cell_is_itemised(name, item):
    for puzzle, words in explained(name):
        assert len(re.findall(rf"Row \d, column \d: {item}(?:(?:,| and) \w+)* \(\d\)", words)) == puzzle.cells.total


def test_a_tangled_line_is_told_by_a_few_exact_places():
    for puzzle, words in explained("tangled_lines"):
        assert 1 <= len(re.findall(r"\d+% across and \d+% down", words)) / len(puzzle.asked) <= 4


def test_a_chinese_list_of_seats_has_one_item_for_each_plan():
    for _, words in explained("seat_coordinates", "zh", 9):
        assert len(re.split("[、；]", words.partition("：")[2].partition("。")[0])) == 6
