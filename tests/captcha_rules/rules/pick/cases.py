"""Parts from which tests build puzzles by hand."""

import numpy as np
from built_puzzles import live
from skimage.color import rgb2lab

from captcha_rules.kit.figures import Pose
from captcha_rules.kit.ordering import Figure
from captcha_rules.suite import puzzles


def row(letters, turns=None):
    turns = turns or [0] * len(letters)
    return tuple(Figure(x, Pose((35 + 60 * i, 100), 44, turns[i])) for i, x in enumerate(letters))


def pictures(rule, count):
    """Each puzzle with its answer, and a function that gives the CIELAB pixels within some units of an option."""
    for seed, (_, puzzle, solutions) in enumerate(puzzles(rule, count)):
        widget = live(rule, puzzle, seed)

        def near(index, outer, inner=0, widget=widget):
            (x, y), unit = widget.machine.controls[str(index)].point, widget.machine.unit
            reach = int(outer * unit) + 1
            dy, dx = np.mgrid[-reach : reach + 1, -reach : reach + 1]
            ring = (np.hypot(dx, dy) <= outer * unit) & (np.hypot(dx, dy) >= inner * unit)
            return rgb2lab(widget.first_frame.canvas.pixels[int(y) + dy[ring], int(x) + dx[ring], :3])

        yield puzzle, solutions[0].indices, near
