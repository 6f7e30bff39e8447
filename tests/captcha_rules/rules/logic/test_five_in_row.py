"""`five_in_row`: known answers, and the faults that it must rule out."""

import itertools

import numpy as np
import pytest

from captcha_rules.kit.lines import Grid
from captcha_rules.reject import Reject
from captcha_rules.rules.logic.five_in_row import FiveInRow, Position
from captcha_rules.screen import Drop
from captcha_rules.suite import puzzles

FIVE = FiveInRow()
ROUNDS = 1


def position(rows, player=""):
    stones = tuple({"b": "black", "w": "white", ".": ""}[mark] for mark in "".join(rows.split()))
    return Position(Grid(len(rows.split()), len(rows.split())), stones, player, dragged=False)


def moves(solutions):
    return {
        (int(first.name), int(first.zone if isinstance(first, Drop) else rest[0].name))
        for first, *rest in (solution.moves for solution in solutions)
    }


def test_every_spare_stone_is_listed_and_none_from_the_line():
    assert moves(FIVE.solve(position("b...b .b... ..... ...b. b.w.b"))) == {(4, 12), (20, 12)}
    assert FIVE.solve(position("bb.bb ..... ..w.. ..... .....")) == []


def test_a_stone_at_the_far_end_of_six_may_move_and_only_the_player_may():
    board = "b.bbbb ...... wwww.. ...... .....w ......"
    assert moves(FIVE.solve(position(board, "black"))) == {(0, 1), (5, 1)}
    assert moves(FIVE.solve(position(board))) == {(0, 1), (5, 1), (29, 16)}


def test_a_board_that_has_five_already_is_rejected():
    with pytest.raises(Reject, match="line_already_there"):
        FIVE.solve(position("....b ...b. ..b.. .b... b...."))


def wins(stones, side):
    board = np.reshape(stones, (side, side))
    slants = (np.diagonal(view, offset) for view in (board, board[::-1]) for offset in range(5 - side, side - 4))
    return any("11111" in "".join(line) for line in (*board, *board.T, *slants))


@pytest.mark.slow
def test_the_key_lists_exactly_the_moves_that_make_five():
    for _, puzzle, solutions in puzzles(FIVE, 45 * ROUNDS):
        stones, found = puzzle.stones, set()
        for start, end in itertools.permutations(range(len(stones)), 2):
            if stones[start] and not stones[end] and puzzle.player in ("", stones[start]):
                after = [
                    str(int(i == end or (stone == stones[start] and i != start))) for i, stone in enumerate(stones)
                ]
                found |= {(start, end)} if wins(after, puzzle.grid.rows) else set()
        assert moves(solutions) == found != set()
