"""Pictures in which every part has something to say: objects over scenery or a bold pattern."""

import cmath
import math
from collections.abc import Callable, Sequence

import numpy as np
import shapely
from numpy.typing import NDArray

from captcha_rules.draw.canvas import Canvas, Pixels
from captcha_rules.draw.color import BLACK, fade, hsl
from captcha_rules.kit.easel import Easel
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.lines import Grid
from captcha_rules.kit.ordering import Figure
from captcha_rules.kit.sprites import art_outline, paint_art
from synth.labels.regions import Box
from synth.seeds import Rng

GROUNDS = ("scene", "waves", "rays")
BACKING = 0xFF00FF90
"""Wholly covered, and unlike any picture, so that the pixel check sees each tile arrive."""
MIN_PART = 0.07
"""The share of a tile that an object must cover to be named as what the tile shows."""
_PLAIN = 70
"""A step in colour, summed over the channels, that shows as an edge."""

FLYING = "🦋🐝🕊🦜🚁✈🛩🎈🪁🚀🛸"
STANDING = "🐕🐈🐅🐎🐄🐖🐑🐪🐘🐓🦆🦉🚌🚑🚒🚕🚚🚜🚂🏠🏰⛺"
BOLD = "🐶🦊🐸🐵🐯🦁🐼🦀🐠🦉🍉🍓🍍🍔🍩🎂🌻🎃🤖⏰🏰🎁🧸"
"""Art that fills most of its square."""


def paint_rays(canvas: Canvas, rng: Rng, box: Box) -> None:
    """A sunburst whose colour turns once round the wheel, so that no two directions look alike."""
    centre = complex(box.width * rng.uniform(0.35, 0.65), box.height * rng.uniform(0.35, 0.65))
    count, hue, turn, reach = 2 * rng.randint(8, 13), rng.uniform(0, 360), rng.random(), box.width + box.height
    corners, colors = [], []
    for ray in range(count):
        tips = (centre + cmath.rect(reach, (ray + turn + side) * math.tau / count) for side in (0, 1))
        corners.append([(z.real, z.imag) for z in (centre, *tips)])
        colors.append(hsl(hue + 360 * ray / count, 0.7, 0.62 + 0.24 * (ray % 2)))
    canvas.fill(colors[1])
    for triangle, color in zip(corners, colors, strict=True):
        canvas.polygon(triangle, color)


def paint_waves(canvas: Canvas, rng: Rng, box: Box) -> None:
    """Slanting bands, each of its own colour and swell."""
    count, hue, hues = rng.randint(8, 11), rng.uniform(0, 360), rng.choice((-1, 1)) * rng.uniform(18, 36)
    slope, pace, phase = rng.choice((-1, 1)) * rng.uniform(0.3, 0.5), rng.uniform(4, 8), rng.uniform(0, math.tau)
    steps, edges = [step / 24 for step in range(25)], []
    for band in range(count + 1):
        level, shift = 1.6 * band / count - 0.3, phase + 0.45 * band
        heights = (level + slope * (t - 0.5) + 0.05 * math.sin(pace * t + shift) for t in steps)
        edges.append([(t * box.width, y * box.height) for t, y in zip(steps, heights, strict=True)])
    for band in range(count):
        under = [(x, y + 2) for x, y in reversed(edges[band + 1])]
        canvas.polygon(edges[band] + under, hsl(hue + hues * band, 0.62, 0.5 + 0.3 * (band % 2)))


def poster_figures(rng: Rng, grid: Grid, ground: str) -> tuple[Figure, ...]:
    """One large object and two small ones, or several that each straddle a corner where tiles meet."""
    if grid.cells > 40:  # Copies of two objects at any turn, so that a tile is known only by how it joins.
        pair = rng.sample(BOLD, 2)
        return tuple(
            Figure(rng.choice(pair), Pose((x, y), 1.85, rng.randrange(360), rng.choice((-1, 1))))
            for y in range(1, grid.rows, 2)
            for x in range(1, grid.columns, 2)
        )
    if ground == "rays":
        corners = rng.sample([(x, y) for x in (0.6, grid.columns - 0.6) for y in (0.6, grid.rows - 0.6)], 2)
        places = [((grid.columns / 2, grid.rows / 2), grid.rows - 0.6), *((corner, 1.0) for corner in corners)]
        return tuple(map(Figure, rng.sample(BOLD, 3), (Pose(*place, rng.randint(-8, 8)) for place in places)))
    xs, ys = ({3: (0.85, 2.15), 4: (1, 3), 5: (0.9, 2.5, 4.1), 7: (0.9, 2.6, 4.4, 6.1)}[count] for count in grid)
    outdoors = rng.sample(FLYING, len(xs)) + rng.sample(STANDING, len(xs) * (len(ys) - 1))
    things = outdoors if ground == "scene" else rng.sample(BOLD, len(outdoors))
    spots = [(round(x + rng.spread(0.1), 2), round(y + rng.spread(0.1), 2)) for y in ys for x in xs]
    size = round(min(xs[1] - xs[0], ys[1] - ys[0], 1.6) * 1.02, 2)
    poses = (Pose(spot, size, rng.randint(-10, 10), rng.choice((-1, 1))) for spot in spots)
    return tuple(map(Figure, things, poses))


def paint_poster(
    easel: Easel,
    scenery: Callable[[Box], Pixels],
    grid: Grid,
    ground: str,
    figures: Sequence[Figure],
    frame: Box,
    side: int,
) -> Pixels:
    """The whole picture, with `side` pixels to a tile. A scene is asked of `scenery`, for the box `frame`."""
    canvas = Canvas(grid.columns * side, grid.rows * side)
    if ground == "scene":
        canvas.paste(scenery(frame), canvas.window)
    else:
        (paint_rays if ground == "rays" else paint_waves)(canvas, easel.rng, canvas.window)
    with canvas.at((0, 0), side):
        for figure in figures:
            with canvas.at((0.015, 0.025)):
                canvas.shape(art_outline(figure.what, figure.pose), fade(BLACK, 0.5))
            paint_art(canvas, figure.what, figure.pose)
    return canvas.pixels


def subject(figures: Sequence[Figure], grid: Grid, tile: int) -> str:
    """The object that covers most of a part of the picture, if one covers enough of it."""
    row, column = divmod(tile, grid.columns)
    near = [f for f in figures if math.dist(f.pose.at, (column + 0.5, row + 0.5)) < f.pose.size * 0.7 + 0.5]
    shapes = [art_outline(figure.what, figure.pose) for figure in near]
    areas = [shapely.clip_by_rect(shape, column, row, column + 1, row + 1).area for shape in shapes]
    return near[areas.index(max(areas))].what if areas and max(areas) >= MIN_PART else ""


def cut(picture: Pixels, grid: Grid) -> list[Pixels]:
    """The picture's tiles, row by row."""
    return [tile for band in np.split(picture, grid.rows) for tile in np.split(band, grid.columns, axis=1)]


def apart(a: Pixels, b: Pixels) -> NDArray[np.bool_]:
    """Where two arrays of pixels plainly differ."""
    gap = np.maximum(a, b) - np.minimum(a, b)
    plain: NDArray[np.bool_] = gap[..., 0].astype(np.uint16) + gap[..., 1] + gap[..., 2] > _PLAIN
    return plain
