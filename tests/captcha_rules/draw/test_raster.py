import random

import numpy as np
import pytest
import shapely

from captcha_rules.draw import canvas as canvas_module
from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import BLACK, WHITE
from captcha_rules.draw.fonts import Font
from captcha_rules.draw.raster import new_atlas
from captcha_rules.draw.stencils import Stencil
from synth.labels.regions import Box

SIDE = 48
RING = shapely.Point(22, 25).buffer(15.3).difference(shapely.box(17.2, 18, 30, 27.5)) | shapely.box(40, 3, 60, 9.4)
STAR = [(24, -9), (30, 20), (70, 24.5), (29, 30), (22.2, 44), (18, 29), (-30, 21), (19, 19.5)]
PATCHES = [STAR, [(5, 5), (40, 9), (9, 33), (5, 5)], [], [(3, 40), (20, 40), (9, 47)]]
STRIP = np.full((20, 90, 4), (200, 9, 99, 255), np.uint8)
DRAWINGS = {
    "box": lambda canvas, ink: canvas.rect(Box(4, 6, 41, 30), ink, 7),
    "frame": lambda canvas, ink: canvas.rect(Box(4, 6, 41, 30), ink, 9, stroke=2),
    "disc": lambda canvas, ink: canvas.circle((20.3, 25), 14.2, ink),
    "polygon": lambda canvas, ink: canvas.polygon(STAR, ink),
    "edge": lambda canvas, ink: canvas.polygon(STAR, ink, stroke=2.5),
    "line": lambda canvas, ink: canvas.line([(5, 5), (40, 5), (9, 33.3), (9, 44)], ink, 4),
    "patches": lambda canvas, ink: canvas.patches(PATCHES, ink),
    "shape": lambda canvas, ink: canvas.shape(RING, ink),
    "rims": lambda canvas, ink: Stencil(RING).paint(canvas, ink, 2),
    "icon": lambda canvas, ink: canvas.icon("lock", (22, 22), 30, ink),
    "latin": lambda canvas, ink: canvas.text("Qf&j g", (2.3, 20.2), Font("lora", 15, 600), ink),
    "chinese": lambda canvas, ink: canvas.text("验a“露”", (1.2, 20), Font("inter", 14), ink),
    "picture": lambda canvas, ink: canvas.paste(STRIP, Box(-4, 9, 0, 0)),
}


def painted(draw, ink=BLACK, ground=WHITE, scale=1.0, by_skia=False):
    canvas = Canvas(SIDE, SIDE, scale, ground)
    # Under a clip to a shape, skia paints everything.
    with canvas.clip(shapely.box(-99, -99, 99, 99) if by_skia else Box(-99, -99, 99, 99)):
        draw(canvas, ink)
    return canvas.pixels[..., :3].astype(int)


@pytest.mark.parametrize("name", DRAWINGS)
@pytest.mark.parametrize(("ink", "ground"), [(BLACK, WHITE), (WHITE, BLACK), (0xFF2060E0, WHITE), (0x80FFC000, BLACK)])
@pytest.mark.parametrize("scale", [1.0, 1.5])
def test_the_loops_paint_what_skia_does(name, ink, ground, scale):
    ours, skias = (painted(DRAWINGS[name], ink, ground, scale, by_skia) for by_skia in (False, True))
    bare = ground & 255
    assert abs(ours - skias).max() < 100  # Skia only estimates how much of an edge's pixel is covered.
    assert abs(ours - bare).sum() == pytest.approx(abs(skias - bare).sum(), rel=0.03)


def test_a_pixel_is_inked_by_the_share_of_it_that_is_covered():
    pixels = np.array([[shapely.box(x, y, x + 1, y + 1) for x in range(SIDE)] for y in range(SIDE)])
    disc = shapely.Point(20.3, 25).buffer(14.2, 64)
    frame = shapely.box(13, 15, 32, 21).buffer(9, 64).difference(shapely.box(13, 15, 32, 21).buffer(7, 64))
    shapes = {"shape": RING, "polygon": shapely.Polygon(STAR), "frame": frame, "disc": disc}
    for name, shape in shapes.items():
        error = 13 if name in ("frame", "disc") else 2  # An arc is inked by its distance from the pixel's middle.
        covered = shapely.area(shapely.intersection(pixels, shape))
        assert abs(painted(DRAWINGS[name])[..., 0] - 255 * (1 - covered)).max() < error


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_clip_cuts_a_drawing_and_changes_nothing_else(name):
    rng = random.Random(name)
    for _ in range(40):
        origin, scale = (rng.uniform(-50, 50), rng.uniform(-50, 50)), rng.choice((0.04, 0.4, 1, 1, 3, 12))
        x, y = rng.randint(-20, 60), rng.randint(-20, 60)
        box = Box.sized(x, y, rng.randint(0, 50), rng.randint(0, 50))
        whole, cut = (Canvas(SIDE, SIDE, background=WHITE) for _ in range(2))
        with whole.at(origin, scale), cut.clip(box), cut.at(origin, scale):
            DRAWINGS[name](whole, BLACK)
            DRAWINGS[name](cut, BLACK)
        ys, xs = np.indices((SIDE, SIDE))
        inside = (box.x1 <= xs) & (xs < box.x2) & (box.y1 <= ys) & (ys < box.y2)
        assert abs(np.where(inside[..., None], whole.pixels, 255).astype(int) - cut.pixels).max() <= 2


@pytest.mark.parametrize("points", [[], [(np.nan, 3), (9, 9), (3, 20)], [(np.inf, 3), (9, 9), (3, 20)], [(1e30, 1e30)]])
@pytest.mark.parametrize("stroke", [0, 2])
def test_what_is_no_outline_paints_nothing(points, stroke):
    assert painted(lambda canvas, ink: canvas.polygon(points, ink, stroke)).min() == 255


def test_text_does_not_depend_on_what_the_atlas_holds(monkeypatch):
    def write(canvas, ink):
        for size in (9, 13, 13.4, 17, 9):
            canvas.text("ab验 ba", (size / 7, 2 * size), Font("inter", size), ink)

    first = painted(write)
    assert (painted(write) == first).all()
    monkeypatch.setattr(canvas_module, "_ATLAS", new_atlas(400))
    assert (painted(write) == first).all()
    with pytest.raises(ValueError, match="too large"):
        Canvas(9, 9).text("W", (0, 0), Font("inter", 60), BLACK)


@pytest.mark.parametrize(("depth", "level"), [(-2, 125), (0, 100), (2, 75)])
def test_dimming_keeps_to_its_box(depth, level):
    canvas = Canvas(20, 20, background=0xFFC8C8C8)
    canvas.dim(Box(-5, 10, 15, 30), depth)
    assert (canvas.pixels[10:, :15] == (level, level, level, 255)).all()
    assert canvas.pixels[:10].min() == canvas.pixels[:, 15:].min() == 200


@pytest.mark.parametrize("cover", [Box(4.5, 3, 12, 9.5), Box(-9, 8, 40, 40), Box(30, 30, 40, 40), Box(5, 9, 9, 2)])
def test_dimming_leaves_out_only_what_will_be_covered(cover):
    canvas = Canvas(20, 20, background=0xFFC8C8C8)
    with canvas.beneath(cover):
        canvas.dim(Box(0, 0, 20, 20), 0)
    hidden = [[cover.encloses(Box.sized(x, y, 1, 1)) for x in range(20)] for y in range(20)]
    assert (canvas.pixels[..., 0] == np.where(hidden, 200, 100)).all()
