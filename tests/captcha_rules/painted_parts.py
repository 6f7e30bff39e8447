"""A rule's board drawn large and alone, with the pixels that each clue and option painted."""

from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
from skimage.color import rgb2hsv

from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import WHITE, channels
from captcha_rules.kit.palette import COLORS
from captcha_rules.suite import puzzles
from synth.labels.regions import Box
from synth.seeds import Rng

ZOOM = 2


class Part(NamedTuple):
    shape: object
    mask: np.ndarray
    """The pixels that changed, other than by falling into shadow."""


class Board:
    """Stands in for the stage."""

    def __init__(self, rule, puzzle, seed=0):
        self.box, self.rng = Box(0, 0, 320, rule.widget(puzzle).board), Rng("board", seed)
        self.canvas = Canvas(320 * ZOOM, round(self.box.height * ZOOM), ZOOM, WHITE)
        self.clues, self.options = [], []
        rule.draw(puzzle, self)
        self.rgb = self.canvas.pixels[..., :3].astype(int)

    @contextmanager
    def _watch(self, parts, shape):
        before = self.canvas.pixels.astype(np.int16)
        yield
        changed = (
            np.minimum(abs(self.canvas.pixels - before), abs(self.canvas.pixels - before * 25 // 32))[..., :3] > 16
        )
        parts.append(Part(shape, changed[..., 0] | changed[..., 1] | changed[..., 2]))

    def clue(self, shape, fill=0):
        return self._watch(self.clues, shape)

    def option(self, name, shape, role, label, area=None, fill=0):
        return self._watch(self.options, shape)

    def colored(self, part):
        """The (x, y) of the pixels in a part's box that have each named colour's hue, or are its grey."""
        x1, y1, x2, y2 = (round(ZOOM * edge) for edge in part.shape.buffer(3).bounds)
        hue, saturation, value = np.moveaxis(rgb2hsv(self.rgb[y1:y2, x1:x2] / 255), 2, 0)
        found = {"gray": (saturation < 0.02) & (abs(value - 0.46) < 0.12)}
        for name in sorted(COLORS.keys() - found.keys()):
            own = rgb2hsv(np.array(channels(COLORS[name].value)) / 255)[0]
            found[name] = (abs((hue - own + 0.5) % 1 - 0.5) < 0.035) & (saturation > 0.45) & (value > 0.45)
        return {name: np.argwhere(mask)[:, ::-1] + (x1, y1) for name, mask in found.items()}


def boards(rule, count, variants=None, difficulty="all"):
    """Sampled puzzles with their first solution and their board."""
    chosen = (row for row in puzzles(rule, 20 * count, difficulty) if row[0].variant in (variants or rule.variants))
    for seed in range(count):
        _, puzzle, solutions = next(chosen)
        yield puzzle, solutions[0], Board(rule, puzzle, seed)
