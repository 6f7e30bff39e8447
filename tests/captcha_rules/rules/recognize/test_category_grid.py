"""`category_grid`: known answers, and the faults that it must rule out."""

import numpy as np
import pytest

from captcha_rules.registry import all_rules
from captcha_rules.rules.recognize import category_grid
from captcha_rules.rules.recognize.category_grid import CategoryBoard
from captcha_rules.suite import puzzles
from synth.assets.objects import CATEGORIES, name_of
from tests.captcha_rules.solving import picked, picked_names, rejected


def test_fruit_and_desserts_are_kept_apart_unless_both_are_asked_for():
    def grid(*classes):
        return CategoryBoard("🍩🍓🔨", 3, classes, False, 0.7, 0)

    assert rejected("category_grid", grid("dessert")) == rejected("category_grid", grid("fruit")) == "unclear_class"
    assert picked("category_grid", grid("fruit", "dessert")) == [[0, 1]]
    assert picked("category_grid", grid("tool")) == [[2]]


@pytest.mark.slow
@pytest.mark.parametrize(("level", "classes"), [("easy", 3), ("medium", 4), ("hard", 4)])
def test_the_commonest_or_rarest_class_is_named_no_more_often_than_another(level, classes):
    named = []
    for _, grid, _ in puzzles(all_rules()["category_grid"], 450, level):
        shown = [name for thing in grid.things for name, category in CATEGORIES.items() if thing in category.members]
        assert len(set(shown)) == classes
        if len(grid.classes) == 1:
            named.append([pick(sorted(shown), key=shown.count) in grid.classes for pick in (min, max)])
    assert np.mean(named, axis=0) == pytest.approx([1 / classes] * 2, abs=0.07)


def test_a_category_grid_shows_nothing_twice():
    assert all(len(set(grid.things)) == len(grid.things) for _, grid, _ in puzzles(all_rules()["category_grid"], 200))


def test_category_grid():
    def grid(things, classes, inverted=False):
        return category_grid.CategoryBoard(things, 2, classes, inverted, 0.7, 0)

    assert picked_names("category_grid", grid("🍎🐕🍌🚗", ("fruit",))) == [["0", "2"]]
    assert picked_names("category_grid", grid("🍎🐕🍌🚗", ("fruit",), inverted=True)) == [["1", "3"]]
    assert picked_names("category_grid", grid("🍎🐕🍌🚗", ("mammal", "road"))) == [["1", "3"]]
    assert rejected("category_grid", grid("🍎🍅🍌🚗", ("fruit",))) == "unclear_class"
    members = "".join(category.members for category in CATEGORIES.values())
    assert len(set(members)) == len(members)


def test_no_two_things_on_an_easy_board_share_a_word():
    for _, grid, _ in puzzles(all_rules()["category_grid"], 60, "easy"):
        characters = [character for thing in grid.things for character in set(name_of(thing).zh)]
        assert len(set(characters)) == len(characters)
