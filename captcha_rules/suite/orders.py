"""Samples and puzzles of one rule, for tests."""

import contextlib
from collections.abc import Iterator
from typing import Any

import pytest

from captcha_rules.own_pictures import OwnPictures
from captcha_rules.pipeline import MAX_ATTEMPTS, Order, make_sample, solved_puzzle
from captcha_rules.registry import AnyRule
from captcha_rules.reject import Reject
from captcha_rules.screen import Solution
from captcha_rules.source import PuzzleSource
from synth.dataset.sample import Sample
from synth.seeds import Rng


def order_for(
    rule: AnyRule, difficulty: str = "medium", language: str = "en", platform: str = "mobile", seed: int = 0
) -> Order:
    """An order for one sample of a rule, which need not be installed."""
    rng = Rng("test", rule.name, difficulty, language, seed)
    return Order(f"test-{seed}", rule.at(difficulty), difficulty, language, platform, rng)


def sample_of(rule: AnyRule, **options: Any) -> Sample:
    """One drawn and proved sample. The options are those of `order_for`."""
    return make_sample(order_for(rule, **options), OwnPictures())[0]


def puzzles(
    rule: AnyRule, count: int, difficulty: str = "all", split: str = "train"
) -> Iterator[tuple[Order, Any, list[Solution]]]:
    """As a run draws them, but without the pictures. The rule must be installed."""
    source = PuzzleSource.of(rule.name, difficulty=difficulty, split=split)
    return map(_solved, map(source.order, range(count)))


def one_of_each_variant(rule: AnyRule, difficulty: str, split: str) -> Iterator[tuple[Order, Any, list[Solution]]]:
    """Like `puzzles`, without making those whose variant has been seen."""
    source = PuzzleSource.of(rule.name, difficulty=difficulty, split=split)
    return map(_solved, {order.variant: order for order in map(source.order, range(60))}.values())


def _solved(order: Order) -> tuple[Order, Any, list[Solution]]:
    for attempt in range(MAX_ATTEMPTS):
        with contextlib.suppress(Reject):
            return order, *solved_puzzle(order, order.rng.fork(attempt))
    pytest.fail(f"{order.id} cannot be made")
