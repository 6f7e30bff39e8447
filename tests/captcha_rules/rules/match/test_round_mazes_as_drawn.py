"""The expert mazes: flooding the picture finds what the key says."""

import numpy as np
import pytest
from scipy import ndimage

from captcha_rules.kit.paths.round_mazes import polar
from captcha_rules.live import revive
from captcha_rules.registry import all_rules
from captcha_rules.rules.match.dart_sum.maze import RINGS
from captcha_rules.rules.match.turn_to_match.lock import DISC, FRAME, STEP
from captcha_rules.screen import WIDE
from captcha_rules.screen.machine import State
from captcha_rules.suite.orders import sample_of

pytestmark = pytest.mark.slow


def flooded(live, steps=0):
    """Gives the zone that has most of the pixels near a place on the board, which is measured from its middle."""
    frame = live.render(State(steps=steps))
    board, scale = frame.parts.board, frame.canvas.zoom
    zones, _ = ndimage.label(np.asarray(frame.canvas.image().convert("RGB")).max(axis=2) > 130)
    unit = board.width * scale / WIDE

    def zone(radius, angle):
        x, y = (
            round(middle * scale + unit * way) for middle, way in zip(board.centre, polar(radius, angle), strict=True)
        )
        near = zones[y - round(7 * unit) : y + round(7 * unit), x - round(7 * unit) : x + round(7 * unit)]
        return np.bincount(near[near > 0]).argmax()

    return zone


def test_the_darts_numbers_are_those_that_their_floor_reaches():
    live = revive(sample_of(all_rules()["dart_sum"], difficulty="expert").record)
    zone = flooded(live)
    values = {zone(*RINGS.middle(cell)): value for cell, value in live.puzzle.numbers}
    assert len(values) == len(live.puzzle.numbers)
    assert [values[zone(*RINGS.place(dart))] for dart in live.puzzle.darts] == live.puzzle.scores()


def test_the_balls_share_a_floor_at_the_keys_turn_alone():
    live = revive(sample_of(all_rules()["turn_to_match"], difficulty="expert").record)
    (radius, angle), blue = DISC.middle(live.puzzle.disc.ball), FRAME.middle(live.puzzle.frame.ball)
    joined = [n for n in range(360 // STEP) if (zone := flooded(live, n))(radius, angle + STEP * n) == zone(*blue)]
    assert joined == [len(one.moves) for one in live.rule.solve(live.puzzle) if one.names[0] == "next"]
