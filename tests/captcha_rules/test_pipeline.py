"""Each check of the pipeline, on a rule that is broken in just the way that it must catch."""

import io
import json
from collections import Counter

import numpy as np
import pytest
import shapely
from msgspec.structs import replace
from PIL import Image
from skimage.color import rgb2lab
from toy_rules import BLUE, RED, Discs, Toy

from captcha_rules import pipeline
from captcha_rules.draw.canvas import as_image
from captcha_rules.draw.color import WHITE
from captcha_rules.own_pictures import OwnPictures
from captcha_rules.pipeline import RuleError, make_sample
from captcha_rules.proof import replay
from captcha_rules.proof.checks import saved_colors
from captcha_rules.proof.contrast import lab
from captcha_rules.rule import Box, Reject, Text
from captcha_rules.screen import Button, Hold, Slide, Solution, Track, Widget, clicks, only
from captcha_rules.suite import order_for, sample_of
from synth.dataset.sample import IMAGE_FORMATS, encode_image
from synth.labels.regions import Region


def broken(**parts):
    return type("Broken", (Discs,), parts)()


def then(extra):
    """The sound drawing, and something more."""
    return lambda self, puzzle, stage: (Discs.draw(self, puzzle, stage), extra(stage))


def twice(stage):
    with stage.option(0, Box(100, 95, 130, 115), "disc", "green"):
        stage.canvas.rect(Box(100, 95, 130, 115), 0xFF00A000)


def speck(stage):
    with stage.option("speck", Box(100, 100, 104, 104), "disc", "speck"):
        stage.canvas.rect(Box(100, 100, 104, 104), RED)


def hairline(stage):
    with stage.clue(shapely.LineString([(100, 90), (130, 115)]).buffer(0.05)):
        stage.canvas.line([(100, 90), (130, 115)], RED)


def outside(stage):
    stage._ui.controls.append(stage._ui.controls[-1]._replace(name="stray", region=Region(Box(-9, 0, 20, 20))))


def unproved(self, puzzle, stage):
    stage._ui.add(Box(10, 10, 60, 60), "disc", "red", "pick", str(puzzle.answer))


BROKEN = [
    ("unsolvable", broken(solve=lambda self, puzzle: [])),
    ("unsolvable", broken(solve=lambda self, puzzle: [clicks()])),
    ("ambiguous", broken(solve=lambda self, puzzle: [clicks(0), clicks(1)])),
    ("target_not_drawn", broken(solve=lambda self, puzzle: [clicks(7)])),
    ("target_not_proved", broken(draw=unproved)),
    ("name_used_twice", broken(draw=then(twice))),
    ("outside_image", broken(draw=then(outside))),
    ("clipped", broken(spots=((60, 60), (160, 60), (310, 60)))),
    ("too_small", broken(draw=then(speck))),
    ("too_small", broken(draw=then(hairline))),
    ("regions_overlap", broken(spots=((110, 60), (160, 60), (210, 60)))),
    ("faint", broken(paint=lambda self, canvas, spot, color: None)),
    ("faint", broken(paint=lambda self, canvas, spot, color: canvas.circle(spot, 24, 0xFFF2F2F2))),
    ("faint", broken(paint=lambda self, canvas, spot, color: canvas.circle((spot[0], spot[1] + 30), 24, color))),
    ("covered", broken(draw=then(lambda stage: stage.canvas.rect(Box(0, 0, 320, 60), WHITE)))),
    (
        "lookalike",
        broken(paint=lambda self, canvas, spot, color: canvas.circle(spot, 24, BLUE + (color == RED) * 0x080000)),
    ),
    ("missing_glyph", broken(ask=lambda self, puzzle: Text(("Click \u0e2d",), ()))),
    ("text_overflow", broken(ask=lambda self, puzzle: Text(("W" * 60,), ()))),
    ("text_overflow", broken(widget=lambda self, puzzle: Widget(120, (Button("long", "word " * 20),)))),
    ("does_not_fit", broken(widget=lambda self, puzzle: Widget(1500))),
    ("reference_fails_widget", broken(solve=lambda self, puzzle: only(Hold("0")))),
    ("reference_fails_widget", broken(solve=lambda self, puzzle: [clicks(0, 0, 1)])),
    (
        "reference_fails_widget",
        broken(
            widget=lambda self, puzzle: Widget(0, (Track("h", "h", travel=100),)),
            solve=lambda self, puzzle: only(Slide("h", 150)),
        ),
    ),
]


def test_the_sound_rule_passes_at_once():
    for seed in range(5):
        assert make_sample(order_for(Discs(), seed=seed), OwnPictures())[1] == Counter()


def assert_stops_with(reason, rule, monkeypatch):
    monkeypatch.setattr(pipeline, "MAX_ATTEMPTS", 4)
    with pytest.raises(RuleError, match=f"rule {rule.name} failed 4 times .* most often with {reason} "):
        sample_of(rule)


@pytest.mark.parametrize(("reason", "rule"), BROKEN, ids=[reason for reason, _ in BROKEN])
def test_a_broken_rule_is_caught(reason, rule, monkeypatch):
    assert_stops_with(reason, rule, monkeypatch)


@pytest.mark.parametrize(
    ("reason", "region"),
    [
        ("reference_fails_scorer", lambda box: box.moved(0, 200)),
        ("scorer_and_widget_disagree", lambda box: box.inset(-20)),
    ],
)
def test_a_wrong_key_is_caught(reason, region, monkeypatch):
    def wrong_key(*arguments, sound=pipeline.answer_key):
        key = sound(*arguments)
        (step,) = key.answers[0].steps
        return replace(
            key, answers=(replace(key.answers[0], steps=(replace(step, region=Region(region(step.region.box))),)),)
        )

    monkeypatch.setattr(pipeline, "answer_key", wrong_key)
    assert_stops_with(reason, Discs(), monkeypatch)


def test_a_replay_with_no_wrong_answer_is_caught(monkeypatch):
    monkeypatch.setattr(replay, "near_misses", lambda machine, actions, rng: [actions])
    assert_stops_with("nothing_is_wrong", Discs(), monkeypatch)


def test_coarse_rounding_is_caught(monkeypatch):
    def a_little_far(*arguments, sound=pipeline.reference_actions):
        (drag,) = sound(*arguments)
        (x, y), (end_x, _) = drag.points
        return [replace(drag, points=((x, y), (x + (end_x - x) * 1.038, y)))]

    monkeypatch.setattr(pipeline, "reference_actions", a_little_far)
    slider = broken(
        widget=lambda self, puzzle: Widget(0, (Track("h", "h"),)),
        solve=lambda self, puzzle: [Solution((Slide("h", 200),))],
    )
    assert_stops_with("rounding_too_coarse", slider, monkeypatch)


def test_options_that_differ_in_size_alone_are_not_lookalikes():
    def draw(self, puzzle, stage):
        stage.canvas.fill(WHITE)
        for index, spot in enumerate(self.spots):
            with stage.option(index, shapely.Point(spot).buffer(12 + 9 * index), "disc", str(index)):
                stage.canvas.circle(spot, 12 + 9 * index, RED)

    assert make_sample(order_for(broken(draw=draw)), OwnPictures())[1] == Counter()


def test_a_crash_names_the_rule():
    with pytest.raises(RuleError, match=r"rule broken raised ZeroDivisionError.*--types all,-broken"):
        sample_of(broken(chance=lambda self, puzzle: 1 / 0))


def test_rejections_are_counted_and_do_not_skew_the_answer():
    def sample(self, rng, brief) -> Toy:
        puzzle = Toy(brief.aim.randrange(3))
        if puzzle.answer == 0 and rng.chance(0.9):
            raise Reject("awkward")
        return puzzle

    rejections = Counter()
    for seed in range(12):
        made, rejected = make_sample(order_for(broken(sample=sample), seed=seed), OwnPictures())
        untroubled = sample_of(broken(), seed=seed)
        assert json.loads(made.record["latent"])["puzzle"] == json.loads(untroubled.record["latent"])["puzzle"]
        rejections += rejected
    assert rejections["awkward"] > 12


@pytest.mark.parametrize("image_format", IMAGE_FORMATS)
@pytest.mark.parametrize(("height", "width", "count"), [(61, 83, 3000), (64, 80, 40), (900, 900, 40000)])
def test_the_checks_read_exactly_the_saved_pixels(image_format, height, width, count):
    generator = np.random.default_rng(0)
    pixels = generator.integers(0, 256, (height, width, 4), np.uint8)
    xs, ys = (generator.integers(0, side, (1, count), np.uint32) for side in (width, height))
    saved = encode_image(as_image(pixels), image_format)
    read = saved_colors(pixels, saved, image_format, xs, ys, np.ones(xs.shape, bool))[..., None].view(np.uint8)
    assert (read[..., :3] == np.asarray(Image.open(io.BytesIO(saved)))[ys, xs]).all()


def test_the_quick_lab_is_that_of_scikit_image():
    colors = np.random.default_rng(0).integers(0, 256, (2000, 4), np.uint8)
    colors[:2] = [[0] * 4, [255] * 4]
    assert abs([lab(word) for word in colors.view(np.uint32)[:, 0]] - rgb2lab(colors[:, :3])).max() < 0.02
