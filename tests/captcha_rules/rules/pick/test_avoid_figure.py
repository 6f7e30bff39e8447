"""`avoid_figure`: known answers, and the faults that it must rule out."""

import itertools
from collections import Counter

import numpy as np
import pytest
from msgspec.structs import replace

from captcha_rules.kit.figures import Pose
from captcha_rules.kit.ordering import Figure
from captcha_rules.rule import Reject
from captcha_rules.rules.pick import avoid_figure
from captcha_rules.rules.pick.avoid_figure.paddock import FencedHerd, Paddock
from captcha_rules.suite import puzzles
from tests.captcha_rules.solving import only_answer, picked, rejected

AVOID = avoid_figure.AvoidFigure()


def herd(by, banned, *animals):
    placed = (avoid_figure.Animal(kind, Pose((40 + 80 * i, 99), 70), *rest) for i, (kind, *rest) in enumerate(animals))
    return avoid_figure.Herd(tuple(placed), "lawn", by, banned)


def test_avoid_figure_lists_every_figure_that_is_allowed():
    assert picked(AVOID, herd("kinds", ("🐄",), "🐄", "🐖", "🐄", "🐑")) == [[1], [3]]
    assert picked(AVOID, herd("badges", ("star",), ("🐄", "heart"), ("🐄", "star"))) == [[0]]
    assert picked(AVOID, herd("rings", (), ("🐄", "", (10, 0)), ("🐄", "", (10, 60)))) == [[1]]
    with pytest.raises(Reject, match="narrow_gap"):
        AVOID.solve(herd("rings", (), ("🐄", "", (10, 0)), ("🐄", "", (10, 15))))
    with pytest.raises(Reject, match="nothing_to_avoid"):
        AVOID.solve(herd("kinds", ("🐄",), "🐖", "🐑"))


@pytest.mark.slow
def test_no_fixed_spot_passes_as_often_as_a_random_figure():
    spots = np.mgrid[0:320:10, 0:244:10].reshape(2, -1).T
    passes, chance = np.zeros(len(spots)), 0
    for _, puzzle, solutions in puzzles(AVOID, 400):
        chance += AVOID.chance(puzzle)
        for pose in (puzzle.animals[solution.indices[0]].pose for solution in solutions):
            passes += np.hypot(*(spots - pose.at).T) <= pose.size / 2
    assert passes.max() < 1.1 * chance


def test_gaps_are_counted_and_both_marks_must_be_allowed():
    fenced = herd("rings", ("🐖",), *((kind, "", (0, 50), gaps) for kind in "🐄🐖" for gaps in (1, 2)))
    assert picked(AVOID, replace(fenced, banned_gaps=(0, 1))) == [[1]]


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_the_allowed_fence_is_as_common_as_any_other_and_may_have_any_number_of_gaps(level):
    allowed = set()
    for _, puzzle, solutions in puzzles(AVOID, 90, level):
        if puzzle.by == "rings":
            counts = Counter(animal.gaps for animal in puzzle.animals)
            allowed.add(puzzle.animals[solutions[0].indices[0]].gaps)
            assert len(set(counts.values())) == 1
    assert allowed == set(counts)


def test_an_animal_is_safe_only_if_the_fence_before_it_has_no_gap():
    rim = [(0, 0), (50, 0), (100, 0), (150, 0), (150, 50), (100, 50), (50, 50), (0, 50), (0, 0)]
    fences = (*itertools.pairwise(rim), ((50, 0), (50, 25)), ((100, 0), (100, 50)))
    animals = tuple(Figure("🐄", Pose((x, 25), 27)) for x in (75, 125))
    assert only_answer(Paddock(), FencedHerd(fences, animals, ((25, 25),))) == [1]
    assert only_answer(Paddock(), FencedHerd((*fences, ((50, 25), (50, 50))), animals, ((25, 25),))) == [0, 1]
    assert rejected(Paddock(), FencedHerd(fences, animals, ((200, 25),))) == "loose_tiger"
