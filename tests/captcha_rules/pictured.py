"""Puzzles as pictures, for tests that measure the answer on the pixels."""

import copy
import itertools

import numpy as np
from built_puzzles import live

from captcha_rules.proof.answers import answer_key, reference_actions
from captcha_rules.reject import Reject
from captcha_rules.suite import puzzles
from synth.labels.actions import Action
from synth.labels.judge import CORRECT, judge


class Pictured:
    """A puzzle on a screen, with where its board and cue are."""

    def __init__(self, rule, puzzle, seed=0):
        self.puzzle, self.boxes, rule = puzzle, {}, copy.copy(rule)
        for part in ("draw", "draw_cue"):
            setattr(rule, part, self._noting(part, getattr(rule, part)))
        self.widget = live(rule, puzzle, seed)
        self.machine = self.widget.machine
        self.controls, self.unit = self.machine.controls, self.machine.unit
        self.pixels = self.widget.first_frame.canvas.pixels[..., :3].astype(float)
        self.key = answer_key(self.machine, self.pixels.shape[1::-1])

    def _noting(self, part, draw):
        def noted(puzzle, stage):
            self.boxes[part] = stage.canvas.box_in_pixels(stage.box)
            draw(puzzle, stage)

        return noted

    def crop(self, box):
        x1, y1, x2, y2 = (int(edge + 0.5) for edge in box)
        return self.pixels[y1:y2, x1:x2]

    @property
    def board(self):
        return self.crop(self.boxes["draw"])

    @property
    def panels(self):
        return [control for control in self.controls.values() if control.role == "panel"]

    def passes(self, *actions):
        return judge(actions, self.key) == CORRECT

    def keyed(self):
        """For each panel, whether the key accepts a click on it."""
        return [self.passes(Action("Click", (panel.point,))) for panel in self.panels]

    def play(self, actions=None):
        """Take these actions, or the reference answer's, and look again."""
        for action in actions or reference_actions(self.machine, self.machine.solutions[0]):
            self.widget.apply(action)
        self.pixels = np.asarray(self.widget.image(), float)


def pictured(rule, count, wanted=lambda puzzle: True):
    def drawn():
        for seed, (_, puzzle, _) in enumerate(puzzles(rule, 40 * count)):
            try:
                if wanted(puzzle):
                    yield Pictured(rule, puzzle, seed)
            except Reject:
                continue

    shots = list(itertools.islice(drawn(), count))
    assert len(shots) == count
    return shots


def near(pixels, color, distance=40):
    return np.linalg.norm(pixels - [color >> 16 & 255, color >> 8 & 255, color & 255], axis=-1) < distance
