"""The proofs of an animated puzzle reject what they should, and one frame is no better than a guess."""

import numpy as np
import pytest
from built_puzzles import live
from msgspec.structs import replace

from captcha_rules.draw.canvas import Canvas
from captcha_rules.episodes.episode import make_episode
from captcha_rules.kit.pictures import PictureSupply
from captcha_rules.own_pictures import OwnPictures
from captcha_rules.pipeline import make_sample
from captcha_rules.proof.motion import proved_frames
from captcha_rules.registry import all_rules, choose_rules
from captcha_rules.reject import Reject
from captcha_rules.rules.motion.lamp_loop import LampLoop, Lamps
from captcha_rules.screen import WIDTH, Stage
from captcha_rules.screen.machine import State
from captcha_rules.screen.theme import sample_theme
from captcha_rules.screen.ui import Ui
from captcha_rules.suite import order_for, puzzles
from synth.dataset.verify import sample_fault
from synth.labels.regions import Box
from synth.seeds import Rng

LAMPS = Lamps((2, 0, 1, 3), ((0, 1, 2, 3), (0, 1, 3, 2), (0, 2, 1, 3)), directed=True)


def proved(rule):
    widget = live(rule, LAMPS)
    return proved_frames(widget, widget.first_frame, "jpg")


class Telling(LampLoop):
    def draw(self, puzzle, stage):
        super().draw(puzzle, stage)
        if stage.frame == 2:
            stage.canvas.circle((10 + 5 * self.solve(puzzle)[0].indices[0], 10), 1, 0xFFFF0000)


class OwnRival(LampLoop):
    def rival(self, puzzle, frame):
        return puzzle


class Backwards(LampLoop):
    def draw(self, puzzle, stage):
        super().draw(replace(puzzle, route=puzzle.route[::-1]), stage)

    def rival(self, puzzle, frame):
        return super().rival(puzzle, len(puzzle.route) - 1 - frame)


class Peeking(LampLoop):
    def watch(self, puzzle, footage):
        return self.solve(puzzle)


class Wandering(LampLoop):
    def draw(self, puzzle, stage):
        with stage.canvas.at((2 * (stage.frame % 2), 0)):
            super().draw(puzzle, stage)


def test_a_sound_animation_is_proved():
    assert len(set(proved(LampLoop()))) == 4


@pytest.mark.parametrize(
    ("rule", "reason"),
    [
        (Telling, "one_frame_tells"),
        (OwnRival, "one_frame_tells"),
        (Backwards, "motion_unreadable"),
        (Peeking, "motion_unreadable"),
        (Wandering, "option_moves"),
    ],
)
def test_a_faulty_one_is_rejected(rule, reason):
    with pytest.raises(Reject, match=reason):
        proved(rule())


def test_all_keeps_to_still_pictures():
    animated = {name for name, rule in all_rules().items() if rule.animated}
    assert len(animated) >= 6
    assert set(choose_rules("motion")) == animated
    assert set(choose_rules("all")) == set(choose_rules("-motion")) == all_rules().keys() - animated
    assert animated.isdisjoint(choose_rules("-press"))


@pytest.mark.slow
@pytest.mark.parametrize("name", choose_rules("motion"))
def test_each_step_of_an_episode_has_frames_that_show_its_marks(name):
    puzzle, _ = make_sample(order_for(all_rules()[name], "easy"), OwnPictures())
    steps, rejections = make_episode(puzzle, OwnPictures(), 0.3, Rng(name))
    assert not rejections
    assert [sample_fault(step, "jpg") for step in steps] == [None] * len(steps)
    assert steps[0].frames_bytes == puzzle.frames_bytes
    if len(steps) > 1 and steps[0].record["outcome"] == "correct":
        assert set(steps[1].encoded_frames).isdisjoint(puzzle.encoded_frames)


def single_frame_score(rule, count=240):
    """In standard errors, how much higher right options score than wrong ones, by a classifier fitted to other puzzles.

    It sees a small picture of the option and one of the board, in the frame that suits it best of three.
    """
    made, theme, scores = list(puzzles(all_rules()[rule.name], count, "easy")), sample_theme(Rng()), []
    for share in (0, 0.5, 1):
        rows, labels = [], []
        for _, puzzle, (solution,) in made:
            widget = rule.widget(puzzle)
            ui = Ui(Canvas(80, int(widget.board / 4) + 1, 0.25), theme, "en", State())
            frame = round(share * (len(widget.frame_ms) - 1))
            rule.draw(puzzle, Stage(ui, Box(0, 0, WIDTH, widget.board), Rng(), PictureSupply(), frame))
            picture = ui.canvas.image().convert("L")
            for control in ui.controls:
                near = control.region.box.inset(-control.region.box.width)
                rows.append(np.ravel([picture.crop(box).resize((6, 6)) for box in (control.region.box, near)]))
                labels.append(control.name in solution.names)
        rows, labels, half = np.array(rows, float), np.array(labels), len(rows) // 2
        rows -= rows.mean(axis=0)
        fit = rows[:half]
        weights = np.linalg.solve(fit.T @ fit + 1e4 * np.eye(fit.shape[1]), fit.T @ (labels[:half] - labels.mean()))
        scores.append(np.corrcoef(rows[half:] @ weights, labels[half:])[0, 1] * np.sqrt(len(rows) - half))
    return max(scores)


@pytest.mark.slow
@pytest.mark.parametrize("name", choose_rules("motion,-noise_text"))
def test_a_classifier_of_single_frames_is_at_chance(name):
    assert single_frame_score(all_rules()[name]) < 3.3


@pytest.mark.slow
def test_that_classifier_finds_a_faint_hint():
    class Hinting(LampLoop):
        name = "lamp_loop"

        def draw(self, puzzle, stage):
            super().draw(puzzle, stage)
            stage.canvas.circle((20 + 106 * self.solve(puzzle)[0].indices[0], 128), 6, 0xFF808080)

    assert single_frame_score(Hinting(), 120) > 5
