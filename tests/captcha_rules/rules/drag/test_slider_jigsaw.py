"""`slider_jigsaw`: known answers, and the faults that it must rule out."""

import numpy as np
import pytest
from built_puzzles import live

from captcha_rules.kit.cuts.pieces import PieceCut
from captcha_rules.registry import all_rules
from captcha_rules.rules.drag import slider_jigsaw
from captcha_rules.screen import Slide
from captcha_rules.screen.probes import X, Y
from tests.captcha_rules.rules.cases import solved_picture
from tests.captcha_rules.solving import rejected


def jigsaw(piece, *gaps, shade=0.55):
    return slider_jigsaw.Jigsaw(
        slider_jigsaw.JigsawGap(piece, 32, 90), tuple(slider_jigsaw.JigsawGap(*gap) for gap in gaps), shade, "pill"
    )


def test_slider_jigsaw():
    piece = PieceCut("+-0+")
    (solution,) = all_rules()["slider_jigsaw"].solve(
        jigsaw(piece, (PieceCut("-+0+"), 140, 90), (piece, 220, 90), (piece, 280, 40))
    )
    assert solution.moves == (Slide("handle", 188, most=6),)
    assert (
        rejected("slider_jigsaw", jigsaw(piece, (PieceCut("+-00"), 140, 90), (piece, 220, 90))) == "decoy_nearly_fits"
    )
    assert (
        len(
            all_rules()["slider_jigsaw"].solve(
                jigsaw(PieceCut("square"), (PieceCut("square", 90), 140, 90), (PieceCut("square"), 220, 90))
            )
        )
        == 2
    )


@pytest.mark.parametrize("seed", range(4))
def test_the_reference_drag_mends_the_picture(seed):
    """Measured on pixels: after the drag, the gap shows what it shows when it is not shaded at all."""
    widget, mended = solved_picture("slider_jigsaw", jigsaw(PieceCut("square"), (PieceCut("square"), 230, 90)), seed)
    whole = np.asarray(
        live(
            all_rules()["slider_jigsaw"], jigsaw(PieceCut("square"), (PieceCut("square"), 230, 90), shade=0), seed
        ).image(),
        float,
    )
    probe = next(probe for probe in widget.first_frame.probes if probe.fill == 0.75)
    xs, ys = probe.points[[X, Y]]
    gap = np.s_[ys.min() + 8 : ys.max() - 8, xs.min() + 8 : xs.max() - 8]
    shaded = np.asarray(widget.first_frame.canvas.image().convert("RGB"), float)
    assert abs(mended - whole)[gap].mean() < 1 < 20 < abs(shaded - whole)[gap].mean()
