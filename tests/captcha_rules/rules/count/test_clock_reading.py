"""`clock_reading`: known answers, and the faults that it must rule out."""

import numpy as np
import pytest
import shapely
from built_puzzles import live

from captcha_rules.draw.canvas import Canvas
from captcha_rules.reject import Reject
from captcha_rules.rules.count.clock_reading import Clock, ClockReading
from captcha_rules.rules.count.clock_reading.dials import Dial, Hand
from synth.seeds import Rng
from tests.captcha_rules.painted_parts import ZOOM, boards
from tests.captcha_rules.solving import typed


def clock(short, long, twelve=0, mirrored=False, wait=0, length=0.5):
    return Clock((Hand(long, 0.9), Hand(short, length)), twelve, mirrored, (12,), False, wait)


@pytest.mark.parametrize(
    ("puzzle", "expected"),
    [
        (clock(90, 0), ["3", "0"]),
        (clock(180, 90, twelve=90), ["3", "0"]),
        (clock(90, 0, mirrored=True), ["9", "0"]),
        (clock(15, 180), ["12", "30"]),
        (clock(345, 180, wait=35), ["12", "5"]),
        (clock(15, 180, wait=45), ["1", "15"]),
    ],
)
def test_known_times(puzzle, expected):
    assert typed(ClockReading().solve(puzzle)[0]) == expected


def test_a_minute_may_have_a_leading_zero_and_the_fields_stand_side_by_side():
    puzzle = clock(92.5, 30)
    assert ClockReading().solve(puzzle)[0].moves[1].also == ("05",)
    controls = live(ClockReading(), puzzle).machine.controls
    hour, minute = controls["hour"].region.box, controls["minute"].region.box
    assert (hour.y1, hour.x2 < minute.x1) == (minute.y1, True)


@pytest.mark.parametrize(
    ("puzzle", "reason"),
    [(clock(90, 0, length=0.7), "hands_alike"), (clock(32.5, 30), "hands_overlap"), (clock(90, 180), "hands_disagree")],
)
def test_unreadable_hands_are_rejected(puzzle, reason):
    with pytest.raises(Reject, match=reason):
        ClockReading().solve(puzzle)


def test_a_mirrored_dial_is_the_true_one_reflected():
    true, mirrored = (Dial(Canvas(1, 1), Rng(0), (0, 0), 90, 40 * sign, sign < 0) for sign in (1, -1))
    assert true.numeral(3, False).centroid.x > 0 < true.numeral(3, False).centroid.y
    for hour in (3, 7, 12):
        reflected = shapely.transform(mirrored.numeral(hour, False), lambda points: points * (-1, 1))
        assert reflected.equals_exact(true.numeral(hour, False), 1e-6)


@pytest.mark.slow
def test_the_hands_as_drawn_give_the_key(monkeypatch):
    circles, circle = [], Canvas.circle
    monkeypatch.setattr(Canvas, "circle", lambda self, at, *rest: circles.append(at) or circle(self, at, *rest))
    for puzzle, solution, board in boards(ClockReading(), 24):
        hub = complex(*circles[-1]) * ZOOM
        twelve, *hands = ((np.argwhere(part.mask) + 0.5) @ (1j, 1) - hub for part in board.clues)
        top = complex(*board.clues[0].shape.minimum_rotated_rectangle.centroid.coords[0]) * ZOOM - hub
        assert abs(twelve.mean() - top) < 4 * ZOOM
        short, long = sorted((spots[abs(spots) > 0.9 * abs(spots).max()].mean() for spots in hands), key=abs)
        assert abs(long) > 1.5 * abs(short)
        hours, minutes = (np.angle(tip / top, deg=True) * (-1 if puzzle.mirrored else 1) for tip in (short, long))
        minute = round(minutes / 6) % 60
        hour, minute = divmod(60 * round(hours / 30 - minute / 60) + minute + puzzle.wait, 60)
        assert typed(solution) == [str(hour % 12 or 12), str(minute)]
