"""`number_sum`: known answers, and the faults that it must rule out."""

import itertools
from collections import Counter

import numpy as np
import pytest

from captcha_rules.rule import Reject
from captcha_rules.rules.pick import number_sum
from captcha_rules.rules.pick.number_sum.bean_plates import BeanPlates, Beans
from captcha_rules.suite import puzzles
from tests.captcha_rules.rules.pick.cases import row
from tests.captcha_rules.solving import only_answer, picked, rejected

SUM = number_sum.NumberSum()


def numbers(values, total, picks):
    return number_sum.Numbers(values, tuple(figure.pose for figure in row(values)), total, picks)


def test_number_sum_lists_every_subset():
    assert sorted(picked(SUM, numbers((1, 2, 3, 4, 6), 7, 2))) == [[0, 4], [2, 3]]
    assert sorted(picked(SUM, numbers((1, 2, 3, 4, 6), 7, 0))) == [[0, 1, 3], [0, 4], [2, 3]]
    assert SUM.chance(numbers((1, 2, 3, 4, 6), 7, 0)) == pytest.approx(2 / 10)
    with pytest.raises(Reject, match="one_number_is_enough"):
        SUM.solve(numbers((1, 2, 3), 3, 0))


@pytest.mark.slow
def test_number_sum_agrees_with_brute_force_and_favours_no_rank():
    ranks = Counter()
    for _, puzzle, solutions in puzzles(SUM, 500, "medium"):
        sizes = [puzzle.picks] if puzzle.picks else range(1, 8)
        subsets = (some for size in sizes for some in itertools.combinations(range(7), size))
        valid = [list(some) for some in subsets if sum(puzzle.values[i] for i in some) == puzzle.total]
        assert sorted(solution.indices for solution in solutions) == sorted(valid)
        ranks.update(sorted(puzzle.values).index(puzzle.values[i]) for i in valid[0])
    assert np.array([ranks[rank] for rank in range(7)]) / ranks.total() == pytest.approx(1 / 7, abs=0.03)


def test_five_plates_make_the_total_and_beans_lie_apart():
    plates = tuple(tuple((14 * bean, 0) for bean in range(count)) for count in (1, 2, 3, 4, 5, 6))
    assert only_answer(BeanPlates(), Beans(plates, 18)) == [0, 1, 3, 4, 5]
    assert rejected(BeanPlates(), Beans((*plates, ((0, 0), (9, 0))), 18)) == "beans_touch"
