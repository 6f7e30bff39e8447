"""Outlines that are posed, compared, and painted so that they stand out from any picture."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely
from msgspec import Struct
from numpy.typing import NDArray

from captcha_rules.draw.canvas import Canvas, Shape
from captcha_rules.draw.color import BLACK, WHITE, brightness, fade, hsl, mix
from captcha_rules.draw.paths import with_corners
from synth.labels.regions import Box, Point
from synth.seeds import Rng

FINISHES = ("edged", "raised", "glow")


class Pose(Struct, frozen=True):
    """Where and how an outline of size 1 is set down. `turn` is clockwise, in degrees."""

    at: Point
    size: float
    turn: float = 0.0
    squeeze: float = 1.0
    shear: float = 0.0

    def apply(self, shape: Shape) -> Shape:
        """The shape, squeezed, sheared, turned and scaled, and moved to its place."""
        cos, sin = math.cos(math.radians(self.turn)), math.sin(math.radians(self.turn))
        cos, sin = cos * self.size, sin * self.size
        matrix = np.array([[self.squeeze * cos, self.squeeze * sin], [self.shear * cos - sin, self.shear * sin + cos]])
        return with_corners(shape, shapely.get_coordinates(shape) @ matrix + self.at)


def angle_between(first: float, second: float) -> float:
    """In degrees, the shorter way round."""
    return abs((first - second + 180) % 360 - 180)


def random_pose(rng: Rng, at: Point, size: float, turn: float, skew: float) -> Pose:
    """Up to `turn` degrees either way, and squeezed and sheared by up to `skew`."""
    values = size * rng.uniform(0.9, 1.08), rng.spread(turn), 1 - rng.uniform(0, skew), rng.spread(skew)
    return Pose(at, *(round(value, 2) for value in values))


def paint_figure(canvas: Canvas, rng: Rng, shape: Shape, finish: str) -> None:
    """In a random hue: light where the picture behind is dark, and dark where it is light."""
    light = brightness(canvas.color_at(Box(*shape.bounds))) < 0.56
    color = hsl(rng.uniform(0, 360), 0.95, 0.5)
    wanted = rng.uniform(0.8, 0.9) if light else rng.uniform(0.14, 0.24)
    if (brightness(color) < wanted) == light:
        towards, its_brightness = (WHITE, 1) if light else (BLACK, 0)
        color = mix(color, towards, (wanted - brightness(color)) / (its_brightness - brightness(color)))
    opposite = BLACK if light else WHITE
    if finish == "raised":
        for offset in ((1.6, 1.6), (-0.6, -0.6)):
            with canvas.at(offset):
                canvas.shape(shape, fade(opposite, 0.85))
    elif finish == "glow":
        canvas.shape(shape, opposite, stroke=2, blur=2)
    else:
        canvas.shape(shape, fade(opposite, 0.85), stroke=2.6)
    canvas.shape(shape, color)


def greatest_likeness(shapes: Sequence[Shape], turns: tuple[int, ...] = (0,), side: int = 14) -> float:
    """How alike the two most alike of these outlines of size 1 are, at their closest turn: 1 is the same."""
    imprints = np.stack([_imprints(shape, turns, side) for shape in shapes])
    likeness = (imprints @ imprints[:, turns.index(0)].T).max(axis=1)
    np.fill_diagonal(likeness, -1)
    return float(likeness.max())


@lru_cache(maxsize=2048)
def _imprints(shape: Shape, turns: tuple[int, ...], side: int) -> NDArray[np.float32]:
    """Small pictures of an outline, scaled so that their dot product is a correlation."""
    canvas = Canvas(side, side * len(turns))
    for row, turn in enumerate(turns):
        with canvas.at((side / 2, side * (row + 0.5)), side, turn):
            canvas.shape(shape, BLACK)
    ink = canvas.pixels[..., 3].reshape(len(turns), -1).astype(np.float32)
    ink -= ink.mean(axis=1, keepdims=True)
    ink /= np.linalg.norm(ink, axis=1, keepdims=True)
    return ink
