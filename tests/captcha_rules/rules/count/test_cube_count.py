"""`cube_count`: known answers, and the faults that it must rule out."""

import itertools

import pytest

from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import BLACK, WHITE
from captcha_rules.kit.blocks3d import Stack
from captcha_rules.kit.render3d import FAR, Camera
from captcha_rules.kit.solids.heaps import ELEVATION, Heap
from captcha_rules.rule import Name
from captcha_rules.rules.count.cube_count import CubeCount, Pile
from captcha_rules.suite import puzzles
from tests.captcha_rules.rules.cases import STAIRS

LABEL = Name("Answer", "答案")


def test_cubes_by_hand():
    texts = [CubeCount().solve(Pile(STAIRS, asked, 3, LABEL))[0].text for asked in ("total", "missing", "layer")]
    assert texts == ["11", "16", "3"]


@pytest.mark.slow
def test_no_column_can_change_without_changing_the_picture():
    def picture(heap):
        canvas = Canvas(130, 130, background=WHITE)
        Stack(heap.blocks, Camera(ELEVATION, FAR, 12, (65, 115), heap.azimuth)).paint(canvas, 0xFF4080E0, BLACK)
        return canvas.pixels[..., 2].astype(int)

    for _, puzzle, _ in puzzles(CubeCount(), 5, "hard"):
        heap, drawn = puzzle.heap, picture(puzzle.heap)
        for x, y, step in itertools.product(*map(range, heap.size), (-1, 1)):
            rows = [list(row) for row in heap.heights]
            rows[y][x] += step
            if rows[y][x] >= 0:
                assert (abs(picture(Heap(rows, heap.azimuth)) - drawn) > 20).sum() > 15
