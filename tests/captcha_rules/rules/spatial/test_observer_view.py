"""`observer_view`: known answers, and the faults that it must rule out."""

import numpy as np
import pytest

from captcha_rules.kit.render3d import Camera
from captcha_rules.rules.spatial.observer_view import ObserverView, Outlook
from captcha_rules.rules.spatial.observer_view.tabletops import STAND_OFF, TableProp
from captcha_rules.suite import puzzles
from tests.captcha_rules.bare_boards import Board
from tests.captcha_rules.rules.spatial.reading import blobs
from tests.captcha_rules.solving import picked, rejected


def table(*looks):
    return tuple(TableProp(column, row, "ball", color) for column, (color, row) in enumerate(looks))


def test_observers_by_hand():
    front = table(("red", 1), ("green", 0), ("blue", 2))
    right, depth_reversed = table(("green", 1), ("red", 2), ("blue", 0)), table(("green", 1), ("red", 0), ("blue", 2))
    assert picked(ObserverView(), Outlook(front, 30, (1,), (front, depth_reversed, right))) == [[2]]
    assert picked(ObserverView(), Outlook(front, 30, (0, 1, 2, 3), (right,))) == [[1]]
    assert picked(ObserverView(), Outlook(front, 30, (1,), (right, right))) == [[0], [1]]  # The pipeline rejects two.
    doubtful = table(("red", 4), ("green", 0), ("blue", 2), ("yellow", 1), ("purple", 3))
    assert rejected(ObserverView(), Outlook(doubtful, 30, (0,), (doubtful,))) == "order_in_doubt"


@pytest.mark.slow
def test_the_chosen_view_is_what_a_camera_in_the_figures_place_sees(blank):
    for _, puzzle, solutions in puzzles(ObserverView(), 24):
        board, answer, count = Board(ObserverView(), puzzle), solutions[0].indices[0], len(puzzle.table)
        side = puzzle.figures[answer if len(puzzle.figures) > 1 else 0]
        camera = Camera(0, count / 2 + STAND_OFF, 1, (0, 0), 90 * side)
        places = {item.color: np.array([item.column, item.row, 0]) - (count - 1) / 2 for item in puzzle.table}
        order = sorted(places, key=lambda color: camera.project(places[color])[0])
        nearest = min(places, key=lambda color: -(places[color] @ camera.toward))

        def fits(box, board=board, order=order, nearest=nearest):
            found = {color: max(blobs(board.crop(box), color, 20), key=lambda blob: blob.area) for color in order}
            lowest = max(found, key=lambda color: found[color].bbox[2])
            return sorted(found, key=lambda color: found[color].centroid[1]) == order and lowest == nearest

        if len(puzzle.figures) > 1:
            assert fits(board.clues[0].inset(3))
        else:
            assert [index for index, box in enumerate(board.options) if fits(box)] == [answer]
