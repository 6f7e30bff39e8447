"""`rotate_upright`: known answers, and the faults that it must rule out."""

import numpy as np
import pytest
from built_puzzles import live

from captcha_rules.registry import all_rules
from captcha_rules.rules.drag import rotate_upright
from captcha_rules.screen import TRAVEL
from captcha_rules.screen.probes import X, Y
from tests.captcha_rules.rules.cases import solved_picture
from tests.captcha_rules.solving import rejected


def disc(subject, tilt, clockwise):
    return rotate_upright.Disc(subject, tilt, clockwise, 180, 10, "pill")


def test_rotate_upright():
    assert all_rules()["rotate_upright"].solve(disc("city", 90, True))[0].distance == pytest.approx(TRAVEL * 0.75)
    assert all_rules()["rotate_upright"].solve(disc("🐘", 120, False))[0].distance == pytest.approx(TRAVEL / 3)
    assert rejected("rotate_upright", disc("⚽", 120, False)) == "no_declared_up"


@pytest.mark.parametrize(("tilt", "clockwise"), [(70, True), (230, True), (130, False), (310, False)])
def test_the_reference_drag_sets_the_picture_upright(tilt, clockwise):
    widget, turned = solved_picture("rotate_upright", disc("city", tilt, clockwise), 0)
    upright = np.asarray(live(all_rules()["rotate_upright"], disc("city", 0, clockwise)).image(), float)
    probe = next(probe for probe in widget.first_frame.probes if probe.fill == 0.5)
    assert abs(turned - upright)[probe.points[Y], probe.points[X]].mean() < 1
