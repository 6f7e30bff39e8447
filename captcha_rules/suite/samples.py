"""What must hold for one finished sample of any rule."""

import json
import re
from typing import Any

import pytest

from captcha_rules.draw.canvas import Canvas
from captcha_rules.live import revive
from synth.dataset.sample import Sample, encode_image
from synth.dataset.verify import sample_fault
from synth.labels.actions import Action
from synth.labels.dialects import venus
from synth.labels.judge import CORRECT, judge
from synth.labels.key import Drop, Placed
from synth.labels.record import Record, pixel_actions
from synth.labels.regions import Box
from synth.labels.scoring import read_key, score

CHINESE = re.compile("[\u4e00-\u9fff]")


def passes(actions: list[Action], record: Record) -> bool:
    """Whether the record's key accepts these actions, written as a response."""
    return score(venus.write(actions, (record["width"], record["height"])), record["answer_key"]).correct


class SampleChecks:
    """Tests that take a finished `sample`."""

    def test_the_record_is_sound(self, sample: Sample) -> None:
        record = sample.record
        assert sample_fault(sample, "jpg") is None
        assert 0 < json.loads(record["latent"])["chance"] <= 1
        for x1, y1, x2, y2 in (target["box"] for target in record["targets"]):
            assert min((x2 - x1) * record["width"], (y2 - y1) * record["height"]) >= 13.99
        assert len(record["elements"]) > len({tuple(target["box"]) for target in record["targets"]})

    def test_the_words_are_in_its_language_and_hold_no_coordinates(self, sample: Sample) -> None:
        record = sample.record
        for text in (record["instruction"], record["reasoning"]):
            assert ("。" in text or "，" in text or not re.search("[a-z]{2,} [a-z]{2,}", text)) == (
                record["language"] == "zh"
            )
            assert CHINESE.search(text) or record["language"] == "en"
            assert not re.search(r"[{}]|None|Name\(|\(\s*\d+\s*,\s*\d+\s*\)|\bpx\b", text)

    def test_wrong_answers_fail(self, sample: Sample) -> None:
        record, right = sample.record, pixel_actions(sample.record)
        key, size = read_key(record["answer_key"]), (record["width"], record["height"])
        first, rest = right[0], right[1:]
        shifted = [Action(a.type, tuple((x, (y + size[1] / 2) % size[1]) for x, y in a.points), a.text) for a in right]
        other_type = Action("LongPress" if first.type == "Click" else "Click", first.points[:1])
        wrong = [[], rest, shifted, [other_type, *rest], [*right, Action("Click", ((0, 0),))]]
        if key.answers[0].ordered and len(right) > 1:
            wrong.append(right[::-1])
        if right[-1].type == "Type":
            wrong.append([*right[:-1], Action("Type", text=right[-1].text + "1")])
        if first.type == "Drag":
            (x, y), (end_x, end_y) = first.points
            # A slide is wrong when it stops short, and a drop when it ends just beside its zone.
            zones = [step.zone for answer in key.answers for step in answer.steps if isinstance(step, Drop)]
            beside = [zone.box.x2 + 3 for zone in zones if zone.contains((end_x, end_y))]
            wrong.append([Action("Drag", ((x, y), (max(beside, default=x + (end_x - x) * 0.85), end_y))), *rest])
        regions = [step.region for answer in key.answers for step in answer.steps if isinstance(step, Placed)]
        for element in record["elements"]:
            x, y = Box(*element["box"]).centre
            spot = x * size[0], y * size[1]
            if not any(region.box.inset(-2).contains(spot) for region in regions):
                wrong.append([Action(first.type, (spot, *first.points[1:])), *rest])
        assert passes(right, record)
        assert [actions for actions in wrong if passes(actions, record)] == []

    def test_the_key_accepts_the_detours_that_the_widget_does(self, sample: Sample) -> None:
        record, right, machine = sample.record, pixel_actions(sample.record), revive(sample.record).machine
        key, controls = read_key(record["answer_key"]), machine.controls.values()
        clicks = [Action("Click", (one.point,)) for one in controls if one.behaviour not in ("inert", "zone")]
        clicks = clicks[:: 1 + len(clicks) // 30]  # Of a crowd, a few stand for all.
        # A click where a handle or a piece used to be lands on nothing, which no key accepts.
        after = [click for click in clicks if machine.control_at(machine.run(right), click.points[0])]
        replies = [*([*right, click] for click in after), *([click, click, *right] for click in clicks)]
        for actions in replies:
            assert (judge(actions, key) == CORRECT) == machine.solved(machine.run(actions)), actions

    def test_it_comes_back_to_life_and_can_be_solved(self, sample: Sample, monkeypatch: pytest.MonkeyPatch) -> None:
        drawn: list[str] = []
        text = Canvas.text

        def noted(canvas: Canvas, words: str, *rest: Any, **named: Any) -> Box:
            drawn.append(words)
            return text(canvas, words, *rest, **named)

        monkeypatch.setattr(Canvas, "text", noted)
        widget = revive(json.loads(json.dumps(sample.record)))
        assert sample.record["instruction"].replace(" ", "") in "".join(drawn).replace(" ", "")
        untouched = widget.image()
        assert encode_image(untouched, "jpg") == sample.image_bytes
        if sample.frames_bytes:
            assert [encode_image(frame, "jpg") for frame in widget.frames()] == sample.encoded_frames
        for action in pixel_actions(sample.record):
            assert not widget.solved or len(widget.machine.solutions) > 1
            widget.apply(action)
        assert widget.solved
        assert widget.image().tobytes() != untouched.tobytes()
