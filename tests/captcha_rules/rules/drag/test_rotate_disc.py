"""`rotate_disc`: known answers, and the faults that it must rule out."""

import numpy as np
import pytest
from built_puzzles import live
from msgspec.structs import replace
from skimage.transform import warp_polar

from captcha_rules.kit.cuts.joins import STARK, rim, shows
from captcha_rules.kit.pictures import PictureSupply
from captcha_rules.reject import Reject
from captcha_rules.rules.drag import rotate_disc
from captcha_rules.rules.drag.rotate_disc import RotateDisc, Wheel
from captcha_rules.screen import TRAVEL
from tests.captcha_rules.pictured import Pictured, pictured
from tests.captcha_rules.rules.drag.gestures import best_roll, slide

WHEEL = Wheel("disc", (160, 98), 58, 120, True, 4, "pill")


def disc_turn(shot):
    """Degrees clockwise, measured just either side of the rim, where slanted lines have drifted least."""
    (x, y), radius = np.array(shot.puzzle.centre) * shot.unit, shot.puzzle.radius * shot.unit
    polar = warp_polar(shot.board, (y - 0.5, x - 0.5), radius=int(radius) + 12, channel_axis=-1)
    return best_roll(*(polar[:, round(radius + side * 1.6 * shot.unit)] for side in (-1, 1)))


@pytest.mark.parametrize(("tilt", "clockwise", "turn"), [(120, True, 240), (120, False, 120), (250, True, 110)])
def test_a_disc_goes_on_or_back(tilt, clockwise, turn):
    (solution,) = RotateDisc().solve(replace(WHEEL, tilt=tilt, clockwise=clockwise))
    assert solution.distance == pytest.approx(TRAVEL * turn / 360)


def test_the_scale_shows_how_far_the_disc_turns():
    for form, whole in (("disc", 360), ("ring", 360), ("opposed", 180)):
        wheel = replace(WHEEL, form=form)
        assert wheel.angle(TRAVEL) - wheel.angle(0) == whole
        assert RotateDisc().widget(wheel).inputs[0].scale[-1] == f"{whole}°"


def test_a_featureless_rim_is_rejected(monkeypatch):
    monkeypatch.setattr(PictureSupply, "pick", lambda self, rng, size: np.full((*size[::-1], 4), 255, np.uint8))
    with pytest.raises(Reject, match="featureless_rim"):
        live(RotateDisc(), WHEEL)


@pytest.mark.parametrize(("contrast", "marked"), [(32, True), (150, False)])
def test_a_dull_rim_gets_landmarks(monkeypatch, contrast, marked):
    def quarters(self, rng, size):
        rows, columns = np.indices(size[::-1])
        return np.dstack(
            [60 + contrast * ((rows > 0.62 * size[1]) ^ (columns > 0.59 * size[0]))] * 3 + [rows * 0 + 255]
        ).astype(np.uint8)

    monkeypatch.setattr(PictureSupply, "pick", quarters)
    assert shows(rim(quarters(None, None, (320, 196)), (160, 98), 58, 1), STARK) != marked
    board = Pictured(RotateDisc(), WHEEL).board[12:-12, 12:-12]
    assert (np.ptp(board, axis=2) > 80).any() == marked


@pytest.mark.slow
def test_the_turn_measured_on_the_rim_is_the_keys_and_mends_it(monkeypatch):
    painted, paste = [], rotate_disc._paste_disc
    monkeypatch.setattr(rotate_disc, "_paste_disc", lambda *args: painted.append(args[1]) or paste(*args))
    for shot in pictured(RotateDisc(), 18):
        turn = disc_turn(shot) if shot.puzzle.clockwise else 360 - disc_turn(shot)
        assert shot.passes(slide(shot, shot.controls["handle"].reach * turn / 360))
        shot.play()
        rows, columns = np.indices(shot.board.shape[:2]) / shot.unit
        reach = np.hypot(columns - shot.puzzle.centre[0], rows - shot.puzzle.centre[1]) / shot.puzzle.radius
        assert (
            abs(shot.board - painted[-1][..., :3])[(abs(reach - 0.75) < 0.15) | (abs(reach - 1.15) < 0.05)].mean() < 1
        )
