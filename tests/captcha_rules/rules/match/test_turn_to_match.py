"""`turn_to_match`: known answers, and the faults that it must rule out."""

import cmath
import math

import numpy as np
import pytest
from msgspec.structs import replace
from scipy import ndimage

from captcha_rules.draw.canvas import Canvas
from captcha_rules.reject import Reject
from captcha_rules.rules.match.turn_to_match import Turntable, TurnToMatch
from captcha_rules.rules.match.turn_to_match.toys import FLATTENING, TOYS, on_table, paint_toy
from captcha_rules.suite import sample_of
from synth.labels.actions import Action
from synth.labels.regions import Box
from tests.captcha_rules.pictured import Pictured, near, pictured

TABLE = Turntable("arrow", "duck", "", 8, 330, 60)


def run(shot, name, count):
    return [Action("Click", (shot.controls[name].point,))] * count


def test_the_shortest_run_each_way_round_is_listed():
    assert [solution.names for solution in TurnToMatch().solve(TABLE)] == [["next"] * 2, ["back"] * 6]
    assert [solution.names for solution in TurnToMatch().solve(replace(TABLE, goal=285))] == [["back"], ["next"] * 7]


@pytest.mark.parametrize(
    ("change", "fault"),
    [({"goal": 330}, "no_run_of_clicks"), ({"goal": 70}, "no_run_of_clicks"), ({"thing": "⚽"}, "no_declared_front")],
)
def test_solved_unreachable_and_round_things_are_rejected(change, fault):
    with pytest.raises(Reject, match=fault):
        TurnToMatch().solve(replace(TABLE, **change))


@pytest.mark.slow
def test_the_reference_answer_goes_the_short_way():
    for seed in range(8):
        assert len(sample_of(TurnToMatch(), difficulty="hard", seed=seed).record["actions"]) <= 6


def test_the_buttons_show_how_far_a_click_turns(monkeypatch):
    drawn, text = [], Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda self, words, *rest: drawn.append(words) or text(self, words, *rest))
    Pictured(TurnToMatch(), TABLE)
    assert drawn.count("45°") == 2


@pytest.mark.slow
def test_the_key_accepts_just_the_runs_after_which_the_two_pictures_agree():
    for shot in pictured(TurnToMatch(), 3, lambda puzzle: puzzle.form == "picture"):
        board, period = shot.boxes["draw"], shot.puzzle.period
        dials = [Box.around((board.x1 + x * shot.unit, board.y1 + 100 * shot.unit), 90 * shot.unit) for x in (79, 241)]
        for name in ("next", "back"):
            unlike = []
            for _ in range(period):
                shot.play(run(shot, name, 1))
                left, right = (shot.crop(dial)[: int(88 * shot.unit), : int(88 * shot.unit)] for dial in dials)
                unlike.append(abs(left - right).mean())
            accepted = [count for count in range(1, 2 * period + 1) if shot.passes(*run(shot, name, count))]
            assert accepted == [np.argmin(unlike) + 1, np.argmin(unlike) + 1 + period]  # Or a full turn more.


@pytest.mark.parametrize("bearing", range(10, 360, 30))
def test_a_toy_faces_the_way_that_an_arrow_at_its_bearing_points(bearing):
    # The duck's beak is its only orange, and is level with the middle of its head.
    canvas = Canvas(200, 200, background=0xFFFFFFFF)
    with canvas.at((100, 130)):
        paint_toy(canvas, "duck", bearing)
    red, green, blue = canvas.pixels[..., :3].astype(float).transpose(2, 0, 1)
    y, x = ndimage.center_of_mass((green < 0.65 * red) & (blue < 0.4 * red) & (red > 100))
    lift = 3.7 * 11.5 * math.sqrt(1 - FLATTENING**2)
    ((dx, dy),) = on_table([(0, 1)], bearing)
    seen = complex(x - 100, (y - 130 + lift) / FLATTENING) / complex(dx, dy / FLATTENING)
    assert abs(math.degrees(cmath.phase(seen))) < 12


@pytest.mark.slow
@pytest.mark.parametrize("toy", TOYS)
def test_an_eye_shows_at_every_bearing(toy):
    for bearing in sorted({start + step // 3 for step in (30, 45, 60) for start in range(0, 360, step)}):
        canvas = Canvas(200, 200, background=0xFFFFFFFF)
        with canvas.at((100, 130)):
            paint_toy(canvas, toy, bearing)
        assert (
            near(canvas.pixels[..., :3], 0xFF343434, 45) & (np.ptp(canvas.pixels[..., :3], axis=2) < 10)
        ).sum() >= 20, bearing
