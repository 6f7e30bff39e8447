"""Whether actions, in pixels, carry out one of a key's answers."""

import itertools
import math
from collections.abc import Sequence
from operator import attrgetter
from typing import assert_never

from synth.labels.actions import Action, ActionType, Direction
from synth.labels.detours import shortcuts
from synth.labels.hotkeys import chord
from synth.labels.key import (
    Answer,
    AnswerKey,
    Button,
    Drop,
    Enter,
    Hotkey,
    Press,
    Refuse,
    Say,
    Scroll,
    Slide,
    Step,
    Write,
)
from synth.labels.regions import Point

CORRECT = "correct"

REASONS = (
    "format_error",
    "no_supported_action",
    "coordinate_out_of_range",
    "action_count_mismatch",
    "action_type_mismatch",
    "duplicate_point_location",
    "point_target_mismatch",
    "drag_start_miss",
    "drag_direction_mismatch",
    "drag_distance_mismatch",
    "drag_end_y_mismatch",
    "drop_zone_miss",
    "text_mismatch",
    "order_mismatch",
    CORRECT,
)
"""Every reason that a verdict can give, from the furthest miss to the nearest."""

LEAST_SWIPE = 12.0
"""A finger that moves fewer pixels than this taps."""

_TYPE = attrgetter("type")

Gesture = list[Action]
"""One action, or a Click with the Type that follows it."""


def judge(actions: Sequence[Action], key: AnswerKey) -> str:
    """`correct`, or the reason why the nearest answer was missed."""
    reason = _judge_directly(actions, key)
    if reason == CORRECT or not key.widget or len(actions) <= min(len(answer.steps) for answer in key.answers):
        return reason
    return max((reason, *(_judge_directly(way, key) for way in shortcuts(actions, key))), key=REASONS.index)


def _judge_directly(actions: Sequence[Action], key: AnswerKey) -> str:
    gestures = gestures_of(actions)
    return max((_judge_answer(gestures, answer) for answer in key.answers), key=REASONS.index)


def gestures_of(actions: Sequence[Action]) -> list[Gesture]:
    """The actions, with each Type joined to the Click before it."""
    gestures: list[Gesture] = []
    for action in actions:
        if action.type == "Type" and gestures and _types(gestures[-1]) == ("Click",):
            gestures[-1].append(action)
        else:
            gestures.append([action])
    return gestures


def _judge_answer(gestures: list[Gesture], answer: Answer) -> str:
    steps = answer.steps
    if Write in map(type, steps):  # Its typing is a step by itself, and no part of a click.
        gestures = [[action] for gesture in gestures for action in gesture]
    if len(gestures) == 1 and len(steps) == 2 and list(map(wanted_types, steps)) == [("Hover",), ("Scroll",)]:
        steps = steps[1:]  # A scroll that has a point of its own moves the pointer too.
    if len(gestures) != len(steps):
        return "action_count_mismatch"
    if sorted(map(_types, gestures)) != sorted(map(wanted_types, steps)):
        return "action_type_mismatch"
    presses = [gesture[0].points[0] for gesture in gestures if gesture[0].type in ("Click", "LongPress")]
    if not answer.repeats and any(math.dist(a, b) < 1 for a, b in itertools.combinations(presses, 2)):
        return "duplicate_point_location"
    in_order = [judge_step(gesture, step) for gesture, step in zip(gestures, steps, strict=True)]
    if set(in_order) == {CORRECT}:
        return CORRECT
    if len(steps) == 1:
        return in_order[0]
    table = [[judge_step(gesture, step) for step in steps] for gesture in gestures]
    if _all_matched([[index for index, reason in enumerate(row) if reason == CORRECT] for row in table]):
        return "order_mismatch" if answer.ordered else CORRECT
    misses = [max(row, key=REASONS.index) for row in table if CORRECT not in row]
    return min(misses, key=REASONS.index, default="point_target_mismatch")


def _types(gesture: Gesture) -> tuple[str, ...]:
    return tuple(map(_TYPE, gesture))


def wanted_types(step: Step) -> tuple[ActionType, ...]:
    """The types of the actions that carry out a step."""
    match step:
        case Press() | Scroll() | Button() | Say():
            return (step.type,)
        case Write():
            return ("Type",)
        case Hotkey():
            return ("Hotkey",)
        case Enter():
            return ("Click", "Type")
        case Refuse():
            return ("Refuse",)
        case Slide() | Drop():
            return ("Drag",)
    assert_never(step)


def judge_step(gesture: Gesture, step: Step) -> str:
    """`correct`, or why the gesture does not carry out the step."""
    if _types(gesture) != wanted_types(step):
        return "action_type_mismatch"
    action, points = gesture[0], gesture[0].points
    if action.at_cursor:
        return "point_target_mismatch"
    match step:
        case Press():
            return CORRECT if step.region.contains(points[0]) else "point_target_mismatch"
        case Refuse() | Button():
            return CORRECT
        case Write():
            return CORRECT if step.takes(action.text) else "text_mismatch"
        case Say():
            return CORRECT if step.text.takes(action.text) else "text_mismatch"
        case Hotkey():
            return CORRECT if chord(action.keys) == step.keys and action.amount <= 1 else "text_mismatch"
        case Enter() | Scroll() if not step.region.contains(points[0]):
            return "point_target_mismatch"
        case Slide() | Drop() if not step.region.contains(points[0]):
            return "drag_start_miss"
        case Enter():
            return CORRECT if step.takes(gesture[1].text) else "text_mismatch"
        case Drop():
            return CORRECT if step.zone.contains(step.landing(points[0], points[1])) else "drop_zone_miss"
        case Slide():
            return _judge_slide(points[0], points[1], step)
        case Scroll():
            direction = action.direction or swiped(points[0], points[-1])
            return CORRECT if direction == step.direction else "drag_direction_mismatch"
    assert_never(step)


def swiped(start: Point, end: Point) -> Direction | None:
    """The way that a finger scrolls, which is against its own motion. None if it hardly moves."""
    across, down = end[0] - start[0], end[1] - start[1]
    if max(abs(across), abs(down)) < LEAST_SWIPE:
        return None
    if abs(down) >= abs(across):
        return "down" if down < 0 else "up"
    return "right" if across < 0 else "left"


def by_finger(action: Action, size: tuple[float, float]) -> Action:
    """On a phone, a Scroll is a Swipe from its point over a third of the screen. Any other action stays as it is."""
    if action.direction is None:
        return action
    x, y = action.points[0] if action.points else (size[0] / 2, size[1] / 2)
    across, down = {"down": (0, -1), "up": (0, 1), "right": (-1, 0), "left": (1, 0)}[action.direction]
    end = min(max(x + across * size[0] / 3, 0), size[0]), min(max(y + down * size[1] / 3, 0), size[1])
    return Action("Swipe", ((x, y), end))


def _judge_slide(start: Point, end: Point, step: Slide) -> str:
    travel = end[0] - start[0]
    low = -math.inf if step.low is None else step.low
    high = math.inf if step.high is None else step.high
    if not low <= travel <= high:
        backwards = travel <= 0 < low or high < 0 <= travel
        return "drag_direction_mismatch" if backwards else "drag_distance_mismatch"
    heights = (step.end_y, start[1]) if step.level else (step.end_y,)
    return CORRECT if any(abs(end[1] - y) < step.y_tolerance for y in heights) else "drag_end_y_mismatch"


def _all_matched(fits: list[list[int]]) -> bool:
    return all(fits) and len(matching(fits)) == len(fits)


def matching(fits: list[list[int]]) -> dict[int, int]:
    """A gesture of its own for as many steps as can have one. Regions may overlap, so greed is not enough."""
    holder: dict[int, int] = {}

    def seat(gesture: int, tried: set[int]) -> bool:
        for step in fits[gesture]:
            if step not in tried:
                tried.add(step)
                if step not in holder or seat(holder[step], tried):
                    holder[step] = gesture
                    return True
        return False

    for gesture in range(len(fits)):
        seat(gesture, set())
    return holder
