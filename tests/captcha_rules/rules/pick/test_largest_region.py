"""`largest_region`: known answers, and the faults that it must rule out."""

import numpy as np
import pytest
import shapely
from built_puzzles import live
from skimage.measure import label
from skimage.morphology import erosion

from captcha_rules.rule import Box, Reject, Rng
from captcha_rules.rules.pick import largest_region
from captcha_rules.rules.pick.largest_region.partitions import curved, cut, eddies
from captcha_rules.suite import puzzles
from tests.captcha_rules.solving import picked

REGION = largest_region.LargestRegion()


def bands(edges, wanted):
    cells = tuple(((a, 0), (b, 0), (b, 224), (a, 224)) for a, b in zip((0, *edges), (*edges, 320), strict=True))
    return largest_region.Regions(cells, ((2, 2, 8.0),), wanted)


def test_largest_region():
    assert picked(REGION, bands((60, 220), "largest")) == [[1]]
    assert picked(REGION, bands((60, 220), "smallest")) == [[0]]
    for edges, reason in (((60, 195), "near_tie"), ((8, 220), "sliver")):
        with pytest.raises(Reject, match=reason):
            REGION.solve(bands(edges, "largest"))


def test_cuts_and_swirls_keep_the_areas_that_were_asked_for():
    shares = np.array([5, 1, 2, 2, 3])
    for seed in range(12):
        rng = Rng(seed)
        cells = cut(rng, [0j, 320 + 0j, 320 + 224j, 224j], shares.tolist())
        shapes = curved([[(z.real, z.imag) for z in cell] for cell in cells], eddies(rng, 100), Box(0, 0, 320, 224))
        assert shapely.area(shapes) / (320 * 224) == pytest.approx(shares / shares.sum(), rel=0.08)


@pytest.mark.slow
def test_flooding_the_picture_between_its_lines_finds_the_same_region():
    for seed, (_, puzzle, (solution,)) in enumerate(puzzles(REGION, 24)):
        widget = live(REGION, puzzle, seed)
        controls = [widget.machine.controls[str(index)] for index in range(len(puzzle.cells))]
        boxes = np.array([control.region.box for control in controls])
        (x1, y1), (x2, y2) = boxes[:, :2].min(0).astype(int) - 1, boxes[:, 2:].max(0).astype(int) + 2
        pixels = widget.first_frame.canvas.pixels[y1:y2, x1:x2, :3].astype(int)
        patches = label(erosion(abs(pixels - pixels[len(pixels) // 2, 0]).max(axis=2) > 30), connectivity=1)
        own = [patches[round(control.point[1]) - y1, round(control.point[0]) - x1] for control in controls]
        assert len(set(own) - {0}) == len(controls)
        areas = np.bincount(patches.ravel())[own].astype(float) ** (1 if puzzle.wanted == "largest" else -1)
        assert areas[solution.indices[0]] > 1.2 * np.delete(areas, solution.indices[0]).max()
        # The key holds the region's own outline: its box would take in its neighbours.
        target = controls[solution.indices[0]]
        assert target.region.rings
        assert [control for control in controls if target.region.contains(control.point)] == [target]


@pytest.mark.slow
def test_the_dots_of_straggling_regions_tell_their_areas():
    for _, puzzle, (solution,) in puzzles(largest_region.LargestRegion(), 4, "expert"):
        dots = [shapely.contains_xy(one, largest_region._dots(puzzle)).sum() for one in largest_region.regions(puzzle)]
        wanted = {"largest": 19, "smallest": 14}[puzzle.wanted]
        assert set(dots) == {14, 19}
        assert sorted(solution.indices) == [index for index, count in enumerate(dots) if count == wanted]
