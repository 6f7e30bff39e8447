"""`twin_pair`: known answers, and the faults that it must rule out."""

import itertools
import math
from collections import Counter

import numpy as np
import pytest

from captcha_rules import pipeline
from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import WHITE
from captcha_rules.live import revive
from captcha_rules.rule import Box
from captcha_rules.rules.pick import twin_pair
from captcha_rules.rules.pick.twin_pair.ladybugs import Ladybugs, Swarm
from captcha_rules.rules.pick.twin_pair.near_copies import SUBJECTS
from captcha_rules.suite import puzzles
from captcha_rules.suite.orders import sample_of
from tests.captcha_rules.pictured import pictured
from tests.captcha_rules.solving import only_answer, picked, rejected

TWINS = twin_pair.TwinPair()


def test_twin_pair_finds_a_second_pair_too():
    a, b, c, d, e = (0, 0, 0, 0, 0), (0, 0, 0, 0, 1), (0, 1, 0, 0, 0), (1, 0, 0, 0, 0), (0, 0, 2, 0, 0)
    colors = (("red", "blue"), ("green", "pink"))
    assert picked(TWINS, twin_pair.Crowd("fish", (a, b, c, d, b, e), colors, 3, 0)) == [[1, 4]]
    assert picked(TWINS, twin_pair.Crowd("fish", (a, b, c, d, b, a), colors, 3, 0)) == [[0, 5], [1, 4]]
    assert TWINS.unique


@pytest.mark.parametrize("subject", SUBJECTS)
def test_any_change_of_one_part_shows_at_the_smallest_size(subject):
    painted = {}
    for forms in itertools.product(range(3), repeat=3):
        canvas = Canvas(64, 64, background=WHITE)
        with canvas.at((32, 32), 60):
            SUBJECTS[subject].paint(canvas, 0xFFDB2B2B, 0xFF2069E8, *forms)
        painted[forms] = canvas.pixels.astype(int)
    for first, second in itertools.combinations(painted.values(), 2):
        assert (abs(first - second).max(axis=2) > 60).sum() >= 80


@pytest.mark.slow
def test_the_twins_are_seldom_the_two_most_typical():
    typical = []
    for _, puzzle, (solution,) in puzzles(TWINS, 200, "easy"):
        codes = np.array(puzzle.codes)
        distances = (codes[:, None] != codes).sum(axis=(1, 2))
        typical.append(distances[solution.indices[0]] < np.delete(distances, solution.indices).min())
    assert np.mean(typical) < 0.13


@pytest.mark.slow
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_guessing_within_one_colour_group_seldom_finds_the_twins(level):
    passes = []
    for _, puzzle, (solution,) in puzzles(TWINS, 150, level):
        sizes = Counter(code[:2] for code in puzzle.codes)
        own = sizes[puzzle.codes[solution.indices[0]][:2]]
        ranked = sorted(size for size in sizes.values() if size > 1)
        picks = (ranked[0], ranked[len(ranked) // 2], ranked[-1])
        passes.append([(size == own) / ranked.count(size) / math.comb(size, 2) for size in picks])
    assert np.mean(passes, axis=0).max() < 0.1


@pytest.mark.slow
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_guessing_among_those_with_the_rarest_shared_trait_seldom_finds_the_twins(level):
    passes, forms = [], set()
    for _, puzzle, (solution,) in puzzles(TWINS, 150, level):
        sizes = Counter(trait for code in puzzle.codes for trait in enumerate(code))
        least = min(size for size in sizes.values() if size > 1)
        twin = set(enumerate(puzzle.codes[solution.indices[0]]))
        passes.append(np.mean([trait in twin for trait in sizes if sizes[trait] == least]) / math.comb(least, 2))
        forms |= {puzzle.codes[0][2:]}
    assert np.mean(passes) < 0.1
    assert len(forms) > 20


@pytest.mark.slow
def test_the_twins_cells_are_seldom_the_nearest_two_in_colour():
    nearest = []
    for shot in pictured(TWINS, 24, lambda puzzle: puzzle.columns == 3):
        figures = [control for control in shot.controls.values() if control.role == "figure"]
        colors = {one.name: shot.crop(one.region.box).mean(axis=(0, 1)) for one in figures}
        pair = min(itertools.combinations(colors, 2), key=lambda pair: math.dist(*map(colors.get, pair)))
        nearest.append(list(pair) == shot.machine.solutions[0].names)
    assert sum(nearest) <= 3


def test_no_label_sets_the_twins_apart_but_the_pixel_check_still_knows_them():
    sample = sample_of(TWINS, difficulty="easy")
    figures = [control for control in revive(sample.record).first_frame.controls if control.role == "figure"]
    assert len({element["label"] for element in sample.record["elements"] if element["role"] == "figure"}) == 1
    assert len({figure.looks for figure in figures}) == len(figures) - 1 == 8


def test_figures_that_should_differ_but_are_painted_alike_are_rejected(monkeypatch):
    def blank(canvas, *traits):
        canvas.rect(Box(-0.7, -0.7, 0.7, 0.7), 0xFF101010)

    for name, subject in SUBJECTS.items():
        monkeypatch.setitem(SUBJECTS, name, subject._replace(paint=blank))
    monkeypatch.setattr(pipeline, "MAX_ATTEMPTS", 2)
    with pytest.raises(pipeline.RuleError, match="lookalike"):
        sample_of(TWINS, difficulty="easy")


def test_a_ladybugs_mirror_image_is_not_its_twin():
    assert only_answer(Ladybugs(), Swarm(((-1, 2, 3), (-4, 1, 5), (-3, -2, 1), (-4, 1, 5)), ())) == [1, 3]
    assert rejected(Ladybugs(), Swarm(((-2, 2), (-2, 2)), ())) == "its_own_mirror"
