"""The environment pays for answers, not for trying things until one works."""

import json
import math
from collections import Counter

import pytest
from built_puzzles import live
from guessing import STRATEGIES, Blind, without_drawing
from toy_rules import Bins, Dial, Discs, TwoFields

from captcha_rules.episodes.attempt import PuzzleAttempt
from captcha_rules.episodes.play import Play
from captcha_rules.registry import choose_rules
from captcha_rules.screen import clicks
from synth.labels.actions import REFUSE, Action
from synth.train.environment import SUBMIT, PuzzleEnv


def attempt_at(rule, max_steps=None):
    return PuzzleAttempt(Play(live(rule, rule.puzzle_type(0))), max_steps)


def click(attempt, name):
    return Action("Click", (attempt.play.machine.controls[str(name)].point,))


def clicking(attempt, *names):
    return [attempt.step([click(attempt, name)]) for name in names]


@pytest.mark.slow
def test_blind_strategies_earn_the_chance_rate_over_all_types(monkeypatch):
    without_drawing(monkeypatch)
    env = PuzzleEnv(size=None, max_steps=40, platform="web", difficulty="easy", lang="en")
    earned, chance, plays = Counter(), 0, 3
    for index in range(len(choose_rules("all"))):
        chance += plays * json.loads(env.source.unit(index).samples[0].record["latent"])["chance"]
        for seed in range(plays):
            for strategy in STRATEGIES:
                env.reset(options={"index": index})
                total, outcomes = Blind(env, f"{index} {seed}").play(strategy)
                assert set(outcomes) <= {"pending", "ineffective"}
                earned[strategy] += total
    assert chance / 3 < max(earned.values()) < chance + 3 * math.sqrt(chance)


@pytest.mark.slow
def test_one_arrow_again_and_again_earns_nothing_on_its_way_round(monkeypatch):
    without_drawing(monkeypatch)
    env, limits = PuzzleEnv("turn_to_match", size=None, difficulty="hard", platform="web"), set()
    for index in range(4):
        env.reset(options={"index": index})
        total, outcomes = Blind(env, index).play("again_and_again")
        assert (total, set(outcomes)) == (env.play.solved, {"pending"})
        limits.add(len(outcomes))
    assert len(limits) == 1
    env.reset(options={"index": 0})
    assert env.step({"type": SUBMIT})[1:3] == (0.0, True)


def test_the_first_whole_answer_is_the_only_one():
    attempt = attempt_at(Discs())
    assert clicking(attempt, 1, 1, 0) == ["incorrect", "ineffective", "ineffective"]
    assert (attempt.terminated, attempt.won, attempt.result) == (True, False, "failed")


def test_picks_can_be_taken_back_until_the_answer_is_whole():
    class Pair(Discs):
        def solve(self, puzzle):
            return [clicks(0, 1)]

    assert clicking(attempt_at(Pair()), 2, 2, 1, 0) == ["pending", "pending", "pending", "correct"]
    assert clicking(attempt_at(Pair()), 1, 2) == ["pending", "incorrect"]


def test_a_longer_solution_gives_no_free_tries_at_a_shorter_one():
    class Either(Discs):
        def solve(self, puzzle):
            return [clicks(0), clicks(1, 2, ordered=True)]

    assert clicking(attempt_at(Either()), 1, 2) == ["pending", "correct"]
    assert clicking(attempt_at(Either()), 2) == ["incorrect"]


def test_text_is_judged_when_every_field_has_some():
    attempt = attempt_at(TwoFields())
    texts = (("red", "on"), ("blue", "2"))
    assert [attempt.step([click(attempt, name), Action("Type", text=text)]) for name, text in texts] == [
        "pending",
        "incorrect",
    ]


def test_drops_are_judged_with_the_last_piece():
    attempt = attempt_at(Bins())
    controls = attempt.play.machine.controls
    drags = [Action("Drag", (controls[piece].point, controls["left"].point)) for piece in "01"]
    assert [attempt.step([drag]) for drag in drags] == ["pending", "incorrect"]


def test_arrows_are_judged_when_the_player_stops():
    attempt = attempt_at(Dial())
    assert [attempt.step([]), *clicking(attempt, "back", "back")] == ["ineffective", "pending", "pending"]
    assert (attempt.step([]), attempt.result) == ("correct", "completed")
    attempt = attempt_at(Dial())
    assert [*clicking(attempt, "back", "back", "back"), attempt.step([])] == [*["pending"] * 3, "incorrect"]
    attempt = attempt_at(Dial())
    assert attempt.step([click(attempt, "next")] * 3) == "correct"
    attempt = attempt_at(Dial(), max_steps=2)
    assert (clicking(attempt, "back", "back")[-1], attempt.truncated) == ("correct", True)
    attempt = attempt_at(Dial())
    assert [*clicking(attempt, "back", "back"), attempt.step([REFUSE])][-1] == "incorrect"
