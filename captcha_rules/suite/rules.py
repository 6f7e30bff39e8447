"""What must hold for a rule over many of its puzzles."""

import inspect
import io
import itertools
import json
import math
import string
from collections import Counter, defaultdict

import msgspec
import pytest
from PIL import Image

from captcha_rules.live import revive
from captcha_rules.own_pictures import OwnPictures
from captcha_rules.pipeline import Order, make_sample
from captcha_rules.registry import AnyRule
from captcha_rules.screen import Slide, Solution
from captcha_rules.screen.devices import DEVICES
from captcha_rules.suite.orders import one_of_each_variant, order_for, puzzles
from synth.assets.devices import Device
from synth.assets.phrases import Phrases
from synth.core.options import DIFFICULTIES, EXPERT, LANGUAGES
from synth.dataset.sample import encode_image
from synth.dataset.verify import sample_fault
from synth.seeds import digest

_EXTREMES = (Device("mobile", 360, 640, 1), Device("web", 800, 600, 1), Device("web", 1920, 1080, 1.5))

_MOST_REJECTED = {1: 4, 2: 8, 5: 15}
"""By how many samples are made at each level in each language."""

_Rows = list[tuple[float, list[Solution]]]
"""Each puzzle's chance and solutions."""


def _check_stored_and_phrased(rule: AnyRule, order: Order, puzzle: object, solutions: list[Solution]) -> None:
    assert msgspec.convert(json.loads(msgspec.json.encode(puzzle)), rule.puzzle_type) == puzzle
    for solution in solutions:
        for text in (rule.ask(puzzle), *rule.explain(puzzle, solution)):
            assert all(text.phrasings(order.language))


def _check_repeats(rule: AnyRule, made: list[object]) -> None:
    counts = Counter(digest(rule.identity(puzzle)) for puzzle in made)
    if rule.space is None:
        assert len(made) - len(counts) < len(made) / 100, "too many puzzles repeat; vary them, or declare `space`"
    else:
        space = len(made) * (len(made) - 1) / sum(count * (count - 1) for count in counts.values())
        assert 0.7 < space / rule.space < 1.4, f"`space` should be about {space:.0f}"


def _check_fixed_answer(level: str, rows: _Rows) -> None:
    """The commonest solution of one half, tried on the other."""
    fit, held = rows[::2], rows[1::2]
    guesses = {solutions[0] for _, solutions in fit}
    if not any(isinstance(guess.moves[0], Slide) for guess in guesses):
        # Only one with the same moves can pass, so the rare guesses need not be tried.
        counts = Counter(frozenset(one.moves) for _, solutions in fit for one in solutions)
        ranked = sorted(guesses, key=lambda guess: (counts[frozenset(guess.moves)], repr(guess)), reverse=True)
        leader = _pass_rate(ranked[0], fit) * len(fit)
        guesses = {ranked[0], *(guess for guess in ranked if counts[frozenset(guess.moves)] > round(leader))}
    best = max(guesses, key=lambda guess: (_pass_rate(guess, fit), repr(guess)))
    chance = sum(chance for chance, _ in held) / len(held)
    allowed = chance + 0.02 + 3 * math.sqrt(chance * (1 - chance) / len(held))
    assert _pass_rate(best, held) <= allowed, f"at {level}, a fixed answer beats chance; draw answers from `brief.aim`"


def _pass_rate(guess: Solution, rows: _Rows) -> float:
    return sum(any(_same(guess, solution) for solution in solutions) for _, solutions in rows) / len(rows)


def _same(guess: Solution, solution: Solution) -> bool:
    """A slide passes within its tolerance."""
    if isinstance(slide := solution.moves[0], Slide):
        return guess.names == solution.names and abs(guess.distance - slide.distance) <= slide.tolerance
    return guess.moves == solution.moves if guess.ordered else Counter(guess.moves) == Counter(solution.moves)


class RuleChecks:
    """Tests that take a `rule`."""

    def test_it_declares_itself(self, rule: AnyRule) -> None:
        assert rule.description.endswith(".")
        assert len(set(rule.variants)) >= 2
        assert len(set(map(repr, rule.knobs.values()))) == len(rule.knobs)
        modules = {inspect.getmodule(rule), inspect.getmodule(rule.at(EXPERT))}
        tables = [table for module in modules for table in vars(module).values() if isinstance(table, Phrases)]
        for key, text in (entry for table in tables for entry in table.entries.items()):
            assert min(len(text.en), len(text.zh)) >= 2, key
            assert all(
                field is None or field.isidentifier()
                for p in text.en + text.zh
                for _, field, _, _ in string.Formatter().parse(p)
            )

    def test_every_variant_can_be_stored_and_put_in_every_phrasing(self, rule: AnyRule) -> None:
        seen = set()
        for count, (order, puzzle, solutions) in enumerate(puzzles(rule, 90), 1):
            _check_stored_and_phrased(rule, order, puzzle, solutions)
            seen.add(order.variant)
            if count >= 6 and seen == set(rule.variants):
                break
        assert seen == set(rule.variants)

    @pytest.mark.parametrize(
        ("split", "count"),
        [("test", 1), *(pytest.param(s, 24, marks=pytest.mark.slow) for s in ("test", "validation"))],
    )
    def test_it_works_in_the_splits_that_are_kept_back(self, rule: AnyRule, split: str, count: int) -> None:
        """Their share of a pool is a tenth, which may be too little to make a puzzle from. Each variant is drawn."""
        orders = {order.variant: order for order, _, _ in puzzles(rule, count, split=split)}
        for order in orders.values():
            made, _ = make_sample(order, OwnPictures())
            assert sample_fault(made, "jpg") is None
            assert encode_image(revive(made.record).image(), "jpg") == made.image_bytes

    @pytest.mark.slow
    def test_every_variant_of_an_expert_level_can_be_made_and_phrased(self, rule: AnyRule) -> None:
        """Without pictures, and in the `test` split, whose pools are the smallest."""
        if rule.expert is None:
            pytest.skip("it has no expert level")
        seen = set()
        for order, puzzle, solutions in one_of_each_variant(rule, EXPERT, "test"):
            _check_stored_and_phrased(order.rule, order, puzzle, solutions[:3])
            seen.add(order.variant)
        assert seen == set(rule.variants)

    @pytest.mark.slow
    def test_puzzles_seldom_repeat_and_no_fixed_answer_beats_chance(self, rule: AnyRule) -> None:
        """One test, so that the puzzles are made once however tests are shared among processes."""
        made = list(puzzles(rule, 1800))
        for row in made[:90]:
            _check_stored_and_phrased(rule, *row)
        _check_repeats(rule, [puzzle for _, puzzle, _ in made[:1500]])
        by_level: dict[str, _Rows] = defaultdict(list)
        for order, puzzle, solutions in made:
            by_level[order.difficulty].append((rule.chance(puzzle), solutions))
        for level, rows in by_level.items():
            _check_fixed_answer(level, rows)

    @pytest.mark.slow
    @pytest.mark.parametrize("device", _EXTREMES, ids=str)
    def test_it_fits_the_extreme_devices_and_is_seldom_rejected(
        self, rule: AnyRule, device: Device, monkeypatch: pytest.MonkeyPatch
    ) -> None:
        widgets = [rule.widget(puzzle) for _, puzzle, _ in puzzles(rule, 18)]
        # Where a board is not offered on the device, it gets the smallest on which it is.
        offered = sorted(DEVICES[device.platform], key=lambda other: (other != device, other.height))
        chosen = {next(other for other in offered if widget.suits(other)) for widget in widgets}
        monkeypatch.setitem(DEVICES, device.platform, tuple(sorted(chosen)))
        # An animated sample is many pictures, and on the largest screen each costs several times as much.
        rejected, rounds = Counter[str](), 1 if rule.animated else 2 if device.scale > 1 else 5
        for seed, (difficulty, language) in enumerate(list(itertools.product(DIFFICULTIES, LANGUAGES)) * rounds):
            made, rejections = make_sample(order_for(rule, difficulty, language, device.platform, seed), OwnPictures())
            assert Image.open(io.BytesIO(made.image_bytes)).size in {(one.width, one.height) for one in chosen}
            rejected += rejections
        assert rejected.total() <= _MOST_REJECTED[rounds], rejected
        assert not rejected.keys() & {"scorer_and_widget_disagree", "reference_fails_scorer", "reference_fails_widget"}
