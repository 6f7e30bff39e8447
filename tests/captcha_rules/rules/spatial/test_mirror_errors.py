"""`mirror_errors`: known answers, and the faults that it must rule out."""

from contextlib import nullcontext

import numpy as np
import pytest
from msgspec.structs import replace

from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import WHITE
from captcha_rules.rule import Box, Rng
from captcha_rules.rules.spatial.mirror_errors import MirrorErrors, Reflections, mirrors
from captcha_rules.rules.spatial.mirror_errors.mirrors import MirrorPiece
from captcha_rules.suite import puzzles
from tests.captcha_rules.bare_boards import ZOOM, Board
from tests.captcha_rules.rules.spatial.reading import blobs
from tests.captcha_rules.solving import picked, rejected


def cubes(*cells):
    return tuple(sorted(MirrorPiece(along, away, "cube", color) for along, away, color in cells))


def test_reflections_by_hand():
    real = cubes((0, 0, "red"), (1, 0, "blue"), (0, 1, "green"))
    across = cubes((1, 0, "red"), (0, 0, "blue"), (1, 1, "green"))
    swapped = cubes((0, 0, "blue"), (1, 0, "red"), (0, 1, "green"))
    puzzle = Reflections("water", ((real, across), (real, real), (real, swapped)), "wrong")
    assert picked(MirrorErrors(), puzzle) == [[0, 2]]
    assert picked(MirrorErrors(), replace(puzzle, wanted="right")) == [[1]]
    tee = cubes((0, 0, "red"), (1, 0, "blue"), (2, 0, "red"), (1, 1, "green"))
    assert rejected(MirrorErrors(), replace(puzzle, pairs=((tee, tee),))) == "symmetric"


@pytest.mark.parametrize("mirror", ["side", "water"])
@pytest.mark.parametrize("right", [True, False])
def test_a_true_image_of_cubes_is_drawn_where_optics_puts_it(mirror, right, blank):
    """Without perspective, the midpoints between things and their images lie on the mirror, along one line."""
    real = cubes((0, 0, "red"), (1, 0, "blue"), (0, 1, "green"), (0, 2, "purple"))
    image = real if right else mirrors.flipped(real, "away")
    canvas = Canvas(320, 320, ZOOM, WHITE)
    stage = type("Bare", (), {"canvas": canvas, "rng": Rng("mirror"), "clue": lambda *_, fill: nullcontext()})()
    painter = mirrors.Mirrors(stage)
    painter._wall = painter._frame = WHITE
    getattr(painter, mirror)(Box(0, 0, 160, 140), real, image)
    middles = []
    for color in ("red", "green", "purple"):  # In one line away from the mirror, so they share one midpoint.
        spots = np.concatenate([blob.coords for blob in blobs(canvas.pixels[..., :3], color)])
        middles.append((spots.min(axis=0) + spots.max(axis=0)) / 2 / ZOOM)
    assert (np.ptp(middles, axis=0).max() < 7) == right


@pytest.mark.slow
def test_a_wall_mirror_is_wrong_on_the_picture_where_the_key_says(blank, monkeypatch):
    monkeypatch.setattr(Canvas, "rect", lambda *_, **__: None)
    for _, puzzle, solutions in puzzles(MirrorErrors(), 12):
        if puzzle.mirror == "wall":
            board, right = Board(MirrorErrors(), puzzle), []
            for box, (real, _) in zip(board.options, puzzle.pairs, strict=True):
                pairs = [[blob.centroid for blob in blobs(board.crop(box), piece.color, 150)] for piece in real]
                # A prop's middle is about 7 units above its foot.
                aims = [(abs(a[1] - b[1]), abs((a[0] + b[0]) / 2 - (0.6 * box.height - 7) * ZOOM)) for a, b in pairs]
                right.append(np.max(aims) < 4 * ZOOM)
            assert [i for i, true in enumerate(right) if true == (puzzle.wanted == "right")] == solutions[0].indices
