"""A key accepts what its widget accepts, and the public protocol stays as strict as it was."""

import functools
import json

import pytest

import synth
from captcha_rules.live import revive
from captcha_rules.registry import all_rules
from captcha_rules.screen import TRAVEL
from captcha_rules.suite import sample_of
from synth.labels.actions import Action
from synth.labels.dialects import venus
from synth.labels.judge import CORRECT, judge
from synth.labels.record import pixel_actions
from synth.labels.scoring import read_key
from synth.seeds import Rng


@functools.cache
def made(name):
    record = sample_of(all_rules()[name], platform="web").record
    return record, revive(record).machine, read_key(record["answer_key"]), pixel_actions(record)


def submitting(name):
    record, machine, key, right = made(name)
    button = next(control for control in machine.controls.values() if control.behaviour == "submit")
    return record, key, right, Action("Click", (button.point,))


@pytest.mark.parametrize("name", ["named_object", "distorted_text"])
def test_a_right_answer_may_be_submitted(name):
    record, key, right, submit = submitting(name)
    reply = venus.write([*right, submit], key.size)
    assert synth.reward(reply, record["answer_key"]).total == 1
    assert {span.part for span in synth.distillation_signal(reply, key).spans} == {"text", "correct"}
    assert synth.score(reply, key, protocol="venus").reason == "action_count_mismatch"
    for wrong in ([submit, *right], [submit], [*right[:-1], submit], [*right, Action("Click", ((1, 1),)), submit]):
        assert judge(wrong, key) != CORRECT


def test_submitting_a_wrong_answer_costs_no_more_than_the_answer():
    _, key, (click, _), submit = submitting("distorted_text")
    typo = [click, Action("Type", text="?")]
    earned = [synth.reward(venus.write(reply, key.size), key, shaping=True).total for reply in (typo, [*typo, submit])]
    assert 0 < earned[0] == earned[1] < 1


def test_a_key_without_a_widget_takes_only_its_answers():
    record, key, right, submit = submitting("named_object")
    stored = json.loads(record["answer_key"])
    del stored["widget"]
    assert [synth.score(venus.write(reply, key.size), stored).correct for reply in (right, [*right, submit])] == [1, 0]
    with pytest.raises(synth.UsageError, match="unknown protocol"):
        synth.score("", stored, protocol="public")


def test_a_level_drag_from_off_the_middle_of_a_handle_fails_only_the_public_protocol():
    _, machine, key, (drag,) = made("slider_jigsaw")
    box = machine.controls["handle"].region.box
    level = Action("Drag", tuple((x, box.y1 + 0.3 * box.height) for x, _ in drag.points))
    assert machine.solved(machine.run([level]))
    reply = venus.write([level], key.size)
    assert [synth.score(reply, key, protocol=name).reason for name in ("widget", "venus")] == [
        CORRECT,
        "drag_end_y_mismatch",
    ]


@pytest.mark.parametrize("name", ["rotate_upright", "rotate_disc"])
def test_a_picture_may_be_left_five_degrees_off_but_not_eight(name):
    _, machine, key, (drag,) = made(name)
    start, (x, y) = drag.points
    for degrees in (-17, -8, -5, 5, 8, 17):
        turned = [Action("Drag", (start, (x + degrees / 360 * TRAVEL * machine.unit, y)))]
        assert (judge(turned, key) == CORRECT) == machine.solved(machine.run(turned)) == (abs(degrees) == 5)


def wandering(machine, right, rng):
    """Steps that each work a control, and then some or all of the right ones."""
    actions = []
    for _ in range(rng.randint(1, 3)):
        state = machine.run(actions)
        control = rng.choice([c for c in machine.controls.values() if c.behaviour not in ("inert", "zone", "dismiss")])
        dx, dy = state.moved.get(control.name, (0, 0))
        here = control.point[0] + dx, control.point[1] + dy
        zones = [zone.point for zone in machine.controls.values() if zone.behaviour == "zone"]
        if control.behaviour == "piece":
            actions.append(Action("Drag", (here, rng.choice(zones))))
        elif control.behaviour == "slide":
            actions.append(Action("Drag", (here, (here[0] + rng.spread(200), here[1]))))
        else:
            actions += [Action("Click", (here,))] * rng.randint(1, 2)
            actions += [Action("Type", text=rng.choice(" x"))] if control.behaviour == "field" else []
    for action in right:
        if action.type == "Drag":
            name = machine.control_at(machine.run([]), action.points[0]).name
            (x, y), (dx, dy) = action.points[0], machine.run(actions).moved.get(name, (0, 0))
            actions.append(Action("Drag", ((x + dx, y + dy), action.points[1])))
        elif rng.chance(0.9) or action.type == "Click":
            actions.append(action)
    return actions


@pytest.mark.slow
@pytest.mark.parametrize("name", ["icon_order", "clock_reading", "turn_to_match", "strip_align", "drag_sort"])
def test_the_key_and_the_widget_agree_on_roundabout_replies_at_any_size(name):
    _, machine, key, right = made(name)
    half, seen = (key.width / 2, key.height / 4), set()
    for seed in range(150):
        actions = wandering(machine, right, Rng(name, seed))
        seen.add(solved := machine.solved(machine.run(actions)))
        assert (judge(actions, key) == CORRECT) == solved, actions
        assert (judge([action.rescaled(key.size, half) for action in actions], key.resized(half)) == CORRECT) == solved
    assert True in seen
    assert False in seen or name in ("strip_align", "drag_sort")
