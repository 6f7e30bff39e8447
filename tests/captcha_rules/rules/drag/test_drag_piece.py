"""`drag_piece`: known answers, and the faults that it must rule out."""

import itertools

import numpy as np
import pytest
from msgspec.structs import replace
from scipy import ndimage

from captcha_rules.draw.canvas import Canvas
from captcha_rules.kit.cuts.pieces import PieceCut
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.ordering import Figure
from captcha_rules.kit.pictures import PictureSupply
from captcha_rules.reject import Reject
from captcha_rules.rules.drag.drag_piece import DragPiece, Loose, Spot
from captcha_rules.rules.drag.drag_piece.cogs import CogBoard, Cogs
from captcha_rules.screen import Drop
from synth.labels.regions import Box
from synth.seeds import Rng
from tests.captcha_rules.pictured import Pictured, near, pictured
from tests.captcha_rules.rules.drag.gestures import drag

SPOTS = ((40, 40), (120, 110), (200, 40), (280, 110))


def loose(form, piece, *gaps):
    return Loose(form, Spot(piece, (100, 239)), tuple(map(Spot, gaps, SPOTS)), 0.7)


def test_a_piece_fits_its_own_outline_at_its_own_turn():
    puzzle = loose("turned", PieceCut("🦒", 90), PieceCut("🦒"), PieceCut("🦒", 90), PieceCut("🦒", 180))
    assert [solution.moves for solution in DragPiece().solve(puzzle)] == [(Drop("piece", "1"),)]


def test_equal_outlines_are_both_found_and_nearly_equal_ones_rejected():
    assert (
        len(DragPiece().solve(loose("jigsaw", PieceCut("++--"), PieceCut("++--"), PieceCut("--++"), PieceCut("++--"))))
        == 2
    )
    assert DragPiece.unique
    with pytest.raises(Reject, match="decoy_nearly_fits"):
        DragPiece().solve(loose("shadow", PieceCut("🚓"), PieceCut("🚓"), PieceCut("🚕")))


def test_outlines_whose_zones_could_meet_are_rejected():
    puzzle = loose("shadow", PieceCut("🦒"), PieceCut("🦒"))
    with pytest.raises(Reject, match="crowded"):
        DragPiece().solve(replace(puzzle, gaps=(*puzzle.gaps, Spot(PieceCut("🚕"), (100, 40)))))


@pytest.mark.slow
def test_a_careful_drag_passes_wherever_the_piece_is_held():
    rng = Rng("grips")
    for shot in pictured(DragPiece(), 18):
        piece, region = shot.puzzle.piece, shot.controls["piece"].region
        spots = ((rng.uniform(*region.box[::2]), rng.uniform(*region.box[1::2])) for _ in range(60))
        grips = [*region.rings[0], *filter(region.contains, spots)]
        for grip, gap in itertools.product(grips, shot.puzzle.gaps):
            error = 4 * np.exp(1j * rng.uniform(0, 7))
            end = grip + (np.subtract(gap.at, piece.at) + np.array([error.real, error.imag])) * shot.unit
            action = drag(grip, tuple(end))
            assert shot.passes(action) == shot.machine.solved(shot.machine.run([action])) == (gap.cut == piece.cut)


def blob(shot, control):
    """What is painted around a control, filled in and centred."""
    window = shot.crop(Box.around(control.point, round(72 * shot.unit)))
    parts, _ = ndimage.label(ndimage.binary_fill_holes(window.min(axis=2) < 215))
    x1, y1, x2, y2 = np.subtract(control.region.box, [*Box.around(control.point, len(window))[:2]] * 2)
    own = [
        n
        for n, (rows, columns) in enumerate(ndimage.find_objects(parts), 1)
        if x1 - 1 <= columns.start and columns.stop <= x2 + 1 and y1 - 1 <= rows.start and rows.stop <= y2 + 1
    ]
    mask = np.isin(parts, own)
    return ndimage.shift(mask, np.round(len(mask) / 2 - np.array(ndimage.center_of_mass(mask))), order=0)


@pytest.mark.slow
def test_the_outline_most_like_the_piece_on_the_pixels_is_the_keys(monkeypatch):
    monkeypatch.setattr(PictureSupply, "pick", lambda self, rng, size: np.full((*size[::-1], 4), 255, np.uint8))
    monkeypatch.setattr(Canvas, "gradient", lambda self, box, *colors: self.rect(box, 0xFFFFFFFF))
    for shot in pictured(DragPiece(), 18):
        piece, zones = shot.controls["piece"], [c for c in shot.controls.values() if c.behaviour == "zone"]
        best = min(zones, key=lambda zone: (blob(shot, zone) ^ blob(shot, piece)).sum())
        assert [shot.passes(drag(piece.point, zone.point)) for zone in zones] == [zone is best for zone in zones]


def test_a_dropped_piece_is_drawn_where_it_was_let_go():
    shot = Pictured(DragPiece(), loose("shadow", PieceCut("🦒"), PieceCut("🚕"), PieceCut("🦒")))

    def yellow(name):
        return near(shot.crop(shot.controls[name].region.box), 0xFFFFCC4D, 12).sum()

    whole = yellow("piece")
    assert whole > 100 > yellow("1")
    shot.play()
    assert (yellow("piece"), yellow("1")) == (0, pytest.approx(whole, rel=0.2))


def test_a_cog_fits_its_rim_at_any_turn_but_not_its_mirror_image():
    piece, *gaps = (Figure(rim, Pose((0, 0), 68)) for rim in ("++-0+000", "000+0-++", "0+000++-", "+-+0+000"))
    (solution,) = Cogs().solve(CogBoard((piece,), tuple(gaps)))
    assert [(move.name, move.zone) for move in solution.moves] == [("cog 0", "1")]
