"""`wireframe_views`: known answers, and the faults that it must rule out."""

import itertools

import numpy as np
import pytest
from msgspec.structs import replace
from scipy.spatial.transform import Rotation

from captcha_rules.reject import Reject
from captcha_rules.rules.spatial.wireframe_views import Frames, WireframeViews, wireframes
from captcha_rules.suite import puzzles
from tests.captcha_rules.painted_parts import ZOOM, boards
from tests.captcha_rules.solving import picked


@pytest.mark.parametrize(
    ("solid", "edges", "turns"), [("pyramid", 8, 4), ("prism", 9, 6), ("cube", 12, 24), ("octahedron", 12, 24)]
)
def test_the_frames_have_their_known_symmetries(solid, edges, turns):
    assert (len(wireframes.frame(solid).edges), len(set(wireframes.frame(solid).rotations))) == (edges, turns)


def beads(*options):
    """On a pyramid, whose corners 0 to 3 go round the base and whose tip is 4."""
    angles = wireframes.clear_angles("pyramid")[0]
    reference, *rest = (wireframes.WireframeView(tuple((int(c),) for c in corners), *angles, 0) for corners in options)
    return Frames("pyramid", ("red", "green", "blue"), reference, tuple(rest), several=True)


def test_every_valid_view_of_a_frame_is_in_the_key():
    assert picked(WireframeViews(), beads("014", "024", "234", "304", "012")) == [[1, 2]]


def test_a_mirror_image_is_no_decoy_for_a_frame():
    with pytest.raises(Reject, match="decoy_too_close"):
        WireframeViews().solve(beads("014", "124", "104"))


def test_a_frame_seen_with_corners_in_line_is_rejected():
    puzzle = beads("014", "124", "024")
    with pytest.raises(Reject, match="unclear_view"):
        WireframeViews().solve(replace(puzzle, reference=replace(puzzle.reference, azimuth=0, elevation=0)))


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:Optimal rotation is not uniquely")
def test_no_rigid_motion_or_mirror_takes_a_frame_to_a_decoy():
    for _, puzzle, (solution,) in puzzles(WireframeViews(), 60):
        points = wireframes.frame(puzzle.solid).mesh.points
        top, *options = (
            np.array([points[list(part)].mean(axis=0) for part in sight.parts])
            for sight in (puzzle.reference, *puzzle.options)
        )
        fits = [
            [np.allclose(Rotation.align_vectors(option, top * hand)[0].apply(top * hand), option) for option in options]
            for hand in (1, -1)
        ]
        assert set(solution.indices) <= set(np.flatnonzero(fits[0]))
        assert np.flatnonzero(np.any(fits, axis=0)).tolist() == solution.indices


@pytest.mark.slow
def test_the_rods_that_meet_in_the_picture_give_the_key():
    def meeting(board, part, colors):
        ends = {}
        for name, spots in board.colored(part).items():
            if name in colors:
                along = spots @ np.linalg.eigh(np.cov(spots.T))[1][:, 1]
                ends[name] = spots[[along.argmin(), along.argmax()]]
        gaps = {
            (a, b): np.linalg.norm(ends[a][:, None] - ends[b], axis=2).min() for a, b in itertools.combinations(ends, 2)
        }
        return {pair for pair, gap in gaps.items() if gap < 9 * ZOOM}

    for puzzle, solution, board in boards(WireframeViews(), 12, ("edges", "one_view")):
        top, *options = (meeting(board, part, puzzle.colors) for part in (*board.clues, *board.options))
        assert [index for index, option in enumerate(options) if option == top] == solution.indices
