"""`swap_to_line`: known answers, and the faults that it must rule out."""

import itertools
from collections import Counter

import numpy as np
import pytest

from captcha_rules.kit.lines import Grid
from captcha_rules.registry import all_rules
from captcha_rules.rule import Rng
from captcha_rules.rules.logic.swap_to_line import Board
from captcha_rules.suite import puzzles
from tests.captcha_rules.solving import picked_names, rejected


def test_swap_to_line():
    def board(rows, near):
        return Board(Grid(3, 3), tuple(rows.replace(" ", "")), near)

    assert picked_names("swap_to_line", board("aab cda efg", True)) == [["2", "5"]]
    assert picked_names("swap_to_line", board("aab cde afg", True)) == []
    assert picked_names("swap_to_line", board("aab cde afg", False)) == [["1", "3"], ["2", "6"]]
    assert rejected("swap_to_line", board("aaa bcd efg", False)) == "line_already_there"


@pytest.mark.parametrize("near", [True, False])
def test_swaps_are_exactly_those_that_brute_force_finds(near):
    def lined_up(tiles):
        rows = np.array(tiles).reshape(3, 4)
        return any(len(set(row[k : k + 3])) == 1 for row in (*rows, *rows.T) for k in range(len(row) - 2))

    rng, tried = Rng("swaps"), 0
    for tiles in (rng.choices("abcd", k=12) for _ in range(120)):
        if lined_up(tiles):
            continue
        valid = []
        for a, b in itertools.combinations(range(12), 2):
            swapped = [tiles[{a: b, b: a}.get(index, index)] for index in range(12)]
            if lined_up(swapped) and (not near or abs(a // 4 - b // 4) + abs(a % 4 - b % 4) == 1):
                valid.append([str(a), str(b)])
        assert picked_names("swap_to_line", Board(Grid(4, 3), tuple(tiles), near)) == valid
        tried += bool(valid)
    assert tried > 30


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_kind_to_line_up_is_never_alone_the_commonest(level):
    for _, board, _ in puzzles(all_rules()["swap_to_line"], 60, level):
        counts = Counter(board.tiles)
        assert sum(count >= 3 for count in counts.values()) >= 2
        assert max(counts.values()) == 3
