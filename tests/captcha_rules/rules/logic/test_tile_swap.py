"""`tile_swap`: known answers, and the faults that it must rule out."""

import itertools

import numpy as np
import pytest
from built_puzzles import live

from captcha_rules.kit.cuts.posters import cut
from captcha_rules.kit.lines import Grid
from captcha_rules.reject import Reject
from captcha_rules.rules.logic.tile_swap import TileSwap
from captcha_rules.rules.logic.tile_swap.seams import check_swap
from captcha_rules.suite import puzzles
from synth.labels.actions import Action
from tests.captcha_rules.eyes import boxes, keyed, lab, screens

SWAP = TileSwap()
ROUNDS = 1


def ramp_tiles(flat_rows=0):
    """A 4x3 picture that changes smoothly, but steeply enough for any tile out of place to show."""
    ys, xs = np.indices((72, 96))
    picture = np.stack([xs * 2.6, ys * 3.5, 128 + 120 * np.sin((xs + ys) / 14), ys * 0], axis=2).astype(np.uint8)
    picture[: 24 * flat_rows] = 90
    return cut(picture, Grid(4, 3))


def swapped(tiles, a, b):
    return [tiles[{a: b, b: a}.get(index, index)] for index in range(len(tiles))]


def test_a_swap_that_shows_passes_and_the_wrong_pair_does_not():
    tiles = swapped(ramp_tiles(), 1, 10)
    check_swap(tiles, Grid(4, 3), (1, 10))
    with pytest.raises(Reject, match="seams_unbroken"):
        check_swap(tiles, Grid(4, 3), (0, 7))


def test_tiles_that_look_the_same_are_rejected():
    with pytest.raises(Reject, match="tiles_alike"):
        check_swap(swapped(ramp_tiles(flat_rows=1), 0, 2), Grid(4, 3), (0, 2))


def test_a_swap_that_a_twin_tile_could_undo_as_well_is_rejected():
    """A white tile lies in a grey field, and a grey one in a white field. But a second white tile is astray too."""
    tiles = [np.full((24, 24, 4), 250 if index % 10 > 4 else 90, np.uint8) for index in range(30)]
    tiles = swapped(tiles, 11, 17)
    check_swap(tiles, Grid(10, 3), (11, 17))
    tiles[13] = tiles[11]
    with pytest.raises(Reject, match="another_swap_fits"):
        check_swap(tiles, Grid(10, 3), (11, 17))


@pytest.mark.slow
def test_of_all_swaps_the_keyed_one_best_repairs_the_saved_picture():
    for sample, puzzle in screens(SWAP, ROUNDS):
        (columns, rows), places = puzzle.grid, boxes(sample)
        side = min(min(x2 - x1, y2 - y1) for x1, y1, x2, y2 in places) - 2
        tiles = np.array([lab(sample, (x + 1, y + 1, x + 1 + side, y + 1 + side)) for x, y, _, _ in places])
        beside = np.linalg.norm(tiles[:, None, :, -1] - tiles[None, :, :, 0], axis=3).clip(0, 40).mean(axis=2)
        below = np.linalg.norm(tiles[:, None, -1] - tiles[None, :, 0], axis=3).clip(0, 40).mean(axis=2)
        cost = {}
        for pair in itertools.combinations(range(len(tiles)), 2):
            order = np.reshape(swapped(range(len(tiles)), *pair), (rows, columns))
            cost[pair] = beside[order[:, :-1], order[:, 1:]].sum() + below[order[:-1], order[1:]].sum()
        first, second = min(cost, key=cost.get)
        assert [first, second] == keyed(sample)
        assert (np.linalg.norm(tiles[first] - tiles[second], axis=2) > 10).mean() > 0.25


def test_clicking_the_two_tiles_puts_each_where_the_other_was():
    _, puzzle, (solution,) = next(puzzles(SWAP, 1))
    widget = live(SWAP, puzzle)
    spots = [widget.machine.controls[name].point for name in solution.names]
    before = [widget.image().crop((x - 8, y - 8, x + 8, y + 8)) for x, y in spots]
    for spot in spots:
        widget.apply(Action("Click", (spot,)))
    after = [widget.image().crop((x - 8, y - 8, x + 8, y + 8)) for x, y in spots]
    assert widget.solved
    assert np.median(abs(np.array(before, int) - np.array(after[::-1], int))) < 3
