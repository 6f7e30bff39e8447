"""One puzzle from start to finish: sample, solve, draw, check the pixels, replay. What fails is counted and redrawn."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from captcha_rules.draw.jpeg import encode_screen
from captcha_rules.live import LivePuzzle, PuzzleLatent
from captcha_rules.own_pictures import OwnPictures
from captcha_rules.proof.answers import answer_key, reference_actions
from captcha_rules.proof.checks import check_geometry, check_pixels
from captcha_rules.proof.motion import proved_frames
from captcha_rules.proof.replay import check_replay
from captcha_rules.registry import AnyRule
from captcha_rules.reject import Reject, require
from captcha_rules.rule import Brief
from captcha_rules.screen.compose import sample_screen
from captcha_rules.screen.machine import Control
from captcha_rules.screen.moves import Solution
from synth.core.errors import SynthError
from synth.core.options import EXPERT
from synth.dataset.declared import Option
from synth.dataset.frames import pack_frames
from synth.dataset.sample import Sample
from synth.labels.record import Element
from synth.labels.recording import Heading, make_record
from synth.seeds import Rng, digest, recording_pools

MAX_ATTEMPTS = 200

_TAP = {"Click": "Tap", "click": "tap", "clicking": "tapping"}
_CLICK = re.compile(rf"\b({'|'.join(_TAP)})\b(?![^“]*”)")  # Quoted words are on screen, and stay.

Lap = Callable[[str], object]
"""Told the name of each stage as it ends, for benchmarks."""


class RuleError(SynthError):
    """A rule cannot make a sample."""


class Order(NamedTuple):
    """The sample that is wanted. Retries change none of it, so rejections cannot skew the mix."""

    id: str
    rule: AnyRule
    difficulty: str
    language: str
    platform: str
    rng: Rng
    image_format: str = "jpg"

    @property
    def variant(self) -> str:
        """The rule's variant for this sample."""
        variants = self.rule.variants
        return variants[0] if len(variants) == 1 else self.rng.fork("variant").choice(variants)


def make_sample(order: Order, own: OwnPictures, lap: Lap = lambda stage: None) -> tuple[Sample, Counter[str]]:
    """A proved sample, and the reasons for the attempts that were rejected on the way."""
    sample, _, rejections = make_playable(order, own, lap)
    return sample, rejections


def make_playable(
    order: Order, own: OwnPictures, lap: Lap = lambda stage: None, redraws: int = 0
) -> tuple[Sample, LivePuzzle, Counter[str]]:
    """As `make_sample`, with the widget that was drawn for it. Each redraw gives another."""
    name, rejections = order.rule.name, Counter[str]()
    for attempt in range(redraws * MAX_ATTEMPTS, (redraws + 1) * MAX_ATTEMPTS):
        try:
            with recording_pools() as used:
                return *_attempt(order, order.rng.fork(attempt), own, lap, used), rejections
        except Reject as rejection:
            rejections[rejection.reason] += 1
            lap("rejected")
        except SynthError:
            raise
        except Exception as error:
            raise RuleError(
                f"rule {name} raised {error!r} on {order.id}; fix it, or use --types all,-{name}"
            ) from error
    reason, count = rejections.most_common(1)[0]
    raise RuleError(
        f"rule {name} failed {MAX_ATTEMPTS} times running on {order.id}, most often with {reason} ({count} times); "
        f"fix it or its input pictures, or use --types all,-{name}"
    )


def solved_puzzle(order: Order, rng: Rng) -> tuple[Any, list[Solution]]:
    """One attempt at a puzzle and its solutions, before anything is drawn."""
    rule = order.rule
    level = rule.knobs[order.difficulty]
    puzzle = rule.sample(rng.fork("puzzle"), Brief(level, order.variant, order.language, order.rng.fork("aim")))
    solutions = rule.solve(puzzle)
    require(solutions and all(solution.moves for solution in solutions), "unsolvable")
    require(len(solutions) == 1 or not rule.unique, "ambiguous")
    return puzzle, solutions


def _attempt(order: Order, rng: Rng, own: OwnPictures, lap: Lap, used: set[str]) -> tuple[Sample, LivePuzzle]:
    rule, language = order.rule, order.language
    puzzle, solutions = solved_puzzle(order, rng)
    fewest = min(len(solution.moves) for solution in solutions)
    solution = rng.choice([solution for solution in solutions if len(solution.moves) == fewest])
    instruction = rule.ask(puzzle).pick(rng, language)
    if order.platform == "mobile" and rng.chance(0.7):
        instruction = _CLICK.sub(lambda word: _TAP[word[0]], instruction)
    lap("sample and solve")

    backdrop = own.pick_backdrop(rng, order.platform)
    widget = rule.widget(puzzle).roomy() if order.difficulty == EXPERT else rule.widget(puzzle)
    screen = sample_screen(rng.fork("screen"), widget, language, order.platform, backdrop)
    live = LivePuzzle(rule, puzzle, solutions, instruction, screen, own)
    frame, machine = live.first_frame, live.machine
    lap("draw")

    image = encode_screen(frame.canvas.pixels, order.image_format)
    lap("encode")

    key = answer_key(machine, (screen.device.width, screen.device.height))
    check_geometry(frame, {name for option in solutions for name in option.names})
    check_pixels(frame, image, order.image_format)
    frames = pack_frames(proved_frames(live, frame, order.image_format), order.image_format)
    lap("check pixels")

    actions = reference_actions(machine, solution)
    check_replay(machine, key, solution, actions, rng)
    lap("replay")

    sentences = [text.pick(rng, language) for text in rule.explain(puzzle, solution)]
    latent = PuzzleLatent(
        puzzle=puzzle,
        variant=order.variant,
        screen=screen,
        panel=frame.panel,
        photos=own.photos_fingerprint,
        identity=digest(rule.name, rule.identity(puzzle)),
        chance=rule.chance(puzzle),
        space=rule.space,
        exempt=rule.exempt,
        options=tuple(_option(*pair) for pair in enumerate(frame.controls) if not pair[1].name.startswith("_")),
        pools=tuple(sorted(used)),
        thumbnails=own.thumbnails(sorted(used)),
        frame_ms=widget.frame_ms,
    )
    record = make_record(
        Heading(order.id, order.id, rule.name, rule.family, order.difficulty, language, order.platform),
        instruction=instruction,
        reasoning=("" if language == "zh" else " ").join(sentences),
        actions=actions,
        targets=[_element(machine.controls[name]) for name in solution.names],
        elements=[_element(control) for control in frame.controls],
        key=key,
        latent=latent,
    )
    lap("record")
    return Sample(record, image, order.image_format, frames_bytes=frames or None), live


def _element(control: Control) -> Element:
    return Element(control.region.box, control.role, control.label)


def _option(index: int, control: Control) -> Option:
    x, y = control.point
    return Option(index, control.behaviour, (round(x, 1), round(y, 1)), round(control.reach, 2))
