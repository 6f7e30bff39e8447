"""`color_count`: known answers, and the faults that it must rule out."""

import numpy as np
import pytest
import shapely
from scipy import ndimage
from skimage import measure

from captcha_rules.kit.cells import Cells
from captcha_rules.reject import Reject
from captcha_rules.rules.perceive import (
    color_count,
)
from captcha_rules.rules.perceive.color_count import drawings
from tests.captcha_rules.eyes import keyed, screens, tiles
from tests.captcha_rules.rules.perceive.cases import where
from tests.captcha_rules.solving import only_answer

COLORS = color_count.ColorCount()
ROW = Cells(3, 1)
ROUNDS = 1


def test_a_colour_counts_once_however_many_parts_have_it():
    fills = (["red"] * 6 + ["blue"], ["red", "blue", "green"] * 2 + ["red"], ["pink", "yellow"] * 3 + ["pink"])
    sheet = color_count.ColoringPage(ROW, tuple(color_count.Picture("house", 0, tuple(f)) for f in fills), 2)
    assert only_answer(COLORS, sheet) == [0, 2]


def test_a_colour_that_shows_only_as_a_sliver_is_rejected(monkeypatch):
    art = drawings.layered([shapely.box(0, 0, 40, 40), shapely.box(3, 0, 50, 40)])
    assert art.room == pytest.approx([1.5, 20], abs=0.1)
    monkeypatch.setattr(color_count, "drawing", lambda form, seed: art)
    with pytest.raises(Reject, match="hidden_color"):
        COLORS.solve(color_count.ColoringPage(Cells(1, 1), (color_count.Picture("house", 0, ("red", "blue")),), 2))


def colors_seen(tile):
    """Patches of flat, vivid colour, grouped by likeness."""
    rough = np.linalg.norm(ndimage.morphological_gradient(tile, (2, 2, 1)), axis=2)
    patches = measure.label((rough < 13) & (np.hypot(tile[..., 1], tile[..., 2]) > 22), connectivity=1)
    found = []
    for patch in sorted(measure.regionprops(patches, tile), key=lambda patch: -patch.area):
        # Where an outline blends into a colour, a thin row of pixels is flat too.
        wide = patch.area >= 6 and patch.axis_minor_length > 2.5
        if wide and all(np.linalg.norm(patch.intensity_mean - other) > 18 for other in found):
            found.append(patch.intensity_mean)
    return len(found)


@pytest.mark.slow
def test_colours_counted_on_the_pixels_give_the_key():
    for sample, puzzle in screens(COLORS, ROUNDS):
        counts = [colors_seen(tile) for tile in tiles(sample)]
        assert counts == [len(set(picture.fills)) for picture in puzzle.pictures]
        assert where(counts, puzzle.wanted) == keyed(sample)
