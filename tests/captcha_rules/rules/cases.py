"""Parts from which tests build puzzles by hand."""

import numpy as np
from built_puzzles import live

from captcha_rules.kit.figures import Pose
from captcha_rules.kit.ordering import Figure
from captcha_rules.kit.solids.heaps import Heap
from captcha_rules.proof.answers import reference_actions
from captcha_rules.registry import all_rules


def wide_row(things):
    return tuple(Figure(what, Pose((40 + 60 * index, 100), 40)) for index, what in enumerate(things))


def solved_picture(rule, puzzle, seed):
    widget = live(all_rules()[rule], puzzle, seed)
    for action in reference_actions(widget.machine, widget.machine.solutions[0]):
        widget.apply(action)
    return widget, np.asarray(widget.image(), float)


STAIRS = Heap(((1, 0, 0), (2, 1, 1), (3, 2, 1)), 32)


def tight_row(things):
    return tuple(Figure(what, Pose((30 + 36 * index, 100), 30)) for index, what in enumerate(things))
