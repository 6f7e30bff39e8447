import numpy as np
import pytest

from captcha_rules.kit.cuts.posters import cut
from captcha_rules.kit.lines import Grid
from captcha_rules.reject import Reject
from captcha_rules.rules.drag.jigsaw import Holed, Jigsaw, Tile, check_fits

PUZZLE = Holed(Grid(3, 3), "waves", (), (0, 4), (Tile(4, mirrored=True), Tile(4), Tile(0)))


def check(picture):
    parts = cut(picture.astype(np.uint8), PUZZLE.grid)
    check_fits(parts, [parts[4][:, ::-1], parts[4], parts[0]], PUZZLE)


def test_each_hole_takes_its_own_piece_and_not_the_mirrored_one():
    (solution,) = Jigsaw().solve(PUZZLE)
    assert [(move.name, move.zone) for move in solution.moves] == [("2", "hole 0"), ("1", "hole 4")]


def test_a_picture_in_which_a_mirrored_piece_would_do_is_rejected():
    ys, xs = np.indices((30, 30)) * 8
    check(np.dstack([xs, xs, ys]))
    with pytest.raises(Reject, match="another_piece_fits"):
        check(np.dstack([ys, ys, ys]))


def test_where_pieces_lie_turned_a_spare_one_must_not_fit_at_any_turn():
    beside, own = np.zeros((2, 8, 8, 4), np.uint8)
    own[:, 4:] = 255
    pieces, tray = [own, own[:, ::-1]], (Tile(1), Tile(1, mirrored=True))
    check_fits([beside, own], pieces, Holed(Grid(2, 1), "", (), (1,), tray))
    with pytest.raises(Reject, match="another_piece_fits"):
        check_fits([beside, own], pieces, Holed(Grid(2, 1), "", (), (1,), tray, turns=(0, 1)))
