"""`track_marker`: known answers, and the faults that it must rule out."""

import itertools
import math

import numpy as np
import pytest
from scipy import ndimage
from skimage.transform import resize, rotate

from captcha_rules.kit.cells import Cells
from captcha_rules.reject import Reject
from captcha_rules.rules.match.track_marker import Copy, TrackMarker, Turned, tracks
from synth.labels.regions import Box
from synth.seeds import Rng
from tests.captcha_rules.pictured import near, pictured
from tests.captcha_rules.solving import single_picks

PAIR = Cells(2, 1, 0.8)


def path(*stops):
    return tuple(sorted((min(pair), max(pair)) for pair in itertools.pairwise(stops)))


def test_a_token_is_on_the_mark_whatever_the_turn():
    track = path(0, 1, 2, 3, 7, 11, 10, 6, 5, 9, 13)
    assert single_picks(TrackMarker(), Turned(PAIR, track, 6, (Copy(90, 5), Copy(180, 6)))) == [1]
    assert tracks.distances(track, 6)[2] == 5


def test_a_copy_with_one_stretch_moved_is_whole_and_does_not_fit():
    track = path(0, 1, 2, 3, 7, 11, 10, 6, 5, 9, 13)
    moves = tracks.near_copies(track)
    assert ((7, 11), (6, 7)) in moves
    assert ((0, 1), (6, 7)) not in moves
    for move in moves:
        altered = Copy(90, 6, moved=move)
        assert sorted(tracks.distances(altered.of(track), 0)) == tracks.stops(track)
        assert single_picks(TrackMarker(), Turned(PAIR, track, 6, (altered, Copy(180, 6)))) == [1]


@pytest.mark.parametrize(
    "track",
    [path(0, 1, 2, 3, 7, 11, 10, 9, 8, 4, 0), path(4, 0, 1, 5, 9, 10, 6), path(0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10)],
    ids=["rectangle", "off-centre S", "nearly an S"],
)
def test_tracks_that_a_turn_maps_onto_themselves_are_rejected(track):
    with pytest.raises(Reject, match="symmetric_track"):
        TrackMarker().solve(Turned(PAIR, track, 0, (Copy(90, 0), Copy(90, 1))))


def test_asymmetry_is_what_a_search_of_every_overlay_finds():
    rng = Rng("tracks")
    for form in tracks.FORMS * 8:
        track = tracks.sample_track(rng, form)
        middles = {complex(*tracks.spot(a)) + complex(*tracks.spot(b)) for a, b in track}
        shifts = [2 * tracks.PITCH * complex(x, y) for x in range(-3, 4) for y in range(-3, 4)]
        copies = ({middle * turn + shift for middle in middles} for turn in (1j, -1, -1j) for shift in shifts)
        assert tracks.asymmetry(track) == min(len(middles ^ copy) for copy in copies)


@pytest.mark.slow
@pytest.mark.usefixtures("white_grounds")
def test_the_token_turned_back_on_the_pixels_is_the_keys():
    for shot in pictured(TrackMarker(), 9):
        cue = shot.crop(shot.boxes["draw_cue"])
        cue = resize(cue, (84, 84))  # One pixel to a unit of the track
        cross = np.array(ndimage.center_of_mass(near(cue, 0xFFE02424, 70))) + 8
        track, found = np.pad(cue.max(axis=2) < 150, 8), []
        for panel in shot.panels:
            picture = resize(shot.crop(Box.around(panel.point, 100 * shot.unit)), (100, 100))
            ink, bright = picture.max(axis=2) < 200, (picture.max(axis=2) > 230) & (picture.min(axis=2) < 90)
            turn = max(range(0, 360, 15), key=lambda angle: (rotate(ink, angle, order=0) & track).sum())
            found.append(math.dist(ndimage.center_of_mass(rotate(bright, turn, order=0)), cross) < 5)
        assert found == shot.keyed()
