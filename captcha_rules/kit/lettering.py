"""The classic code picture: a warped line of characters on noisy paper, struck through."""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager

import numpy as np
import shapely
from msgspec import Struct
from numpy.typing import NDArray

from captcha_rules.draw.canvas import Canvas, Shape
from captcha_rules.draw.color import Color, fade, hsl
from captcha_rules.draw.fonts import fallback
from captcha_rules.draw.outlines import glyph
from captcha_rules.kit.figures import Pose
from synth.labels.regions import Box
from synth.seeds import Rng

CAPITALS = "ACEFHJKLMNPRTWXY347"
"""Capitals and digits of which none turns into another character when it is warped."""
RIGID = "+−×÷=?17十"
"""These are never bent and hardly turned, since a leaning + or 十 reads as ×, and a leaning 7 as 1."""
MAX_RIGID_TURN = 6

_FAMILIES = (
    "roboto",
    "open_sans",
    "nunito",
    "rubik",
    "outfit",
    "roboto_slab",
    "domine",
    "lora",
    "public_sans",
    "dm_sans",
)
_LOOKS = ("ink", "confetti", "confetti", "hollow", "night", "mesh")


class Distortion(Struct, frozen=True):
    """How hard a line of characters is made to read."""

    turn: float
    """Degrees either way."""
    wave: float
    """How far the line bends, in ems."""
    gap: float
    """Between neighbours, in ems."""
    strikes: int


def set_line(rng: Rng, text: str, box: Box, distortion: Distortion) -> list[Shape]:
    """The outline of each character but the spaces, distorted and then fitted whole inside the box."""
    families = rng.sample(_FAMILIES, rng.choice((1, 3)))
    weight, phase, pace = rng.choice((600, 700)), rng.uniform(0, math.tau), rng.uniform(1.6, 2.6)

    def bent(points: NDArray[np.float64]) -> NDArray[np.float64]:
        return points + np.sin(points[:, ::-1] * (2 * pace, pace) + phase) * (0.3 * distortion.wave, distortion.wave)

    shapes, x = [], 0.0
    for char in text:
        if char == " ":
            x += 0.22
            continue
        rigid, family = char in RIGID, rng.choice(families)
        outline = glyph(char, fallback("roboto") if char > "\u2e80" else family, weight, on_baseline=True)
        turn = rng.spread(min(distortion.turn, MAX_RIGID_TURN) if rigid else distortion.turn)
        shape = Pose((0, rng.spread(0.002 * distortion.turn)), rng.uniform(0.94, 1.06), turn).apply(outline)
        left, _, right, _ = shape.bounds
        spot, middle = np.array([[x - left, 0]]), np.array([(left + right) / 2, 0])
        if rigid:
            shapes.append(Pose(tuple(bent(spot + middle)[0] - middle), 1).apply(shape))
        else:
            shapes.append(shapely.transform(shapely.segmentize(Pose((x - left, 0), 1).apply(shape), 0.1), bent))
        x += right - left + distortion.gap
    extent, room = Box(*shapely.total_bounds(shapes)), box.inset(10, 8)
    tall = min(room.height / extent.height, 76, 1.3 * room.width / extent.width)
    wide = min(tall * 1.1, room.width / extent.width)
    slack = rng.spread((room.width - wide * extent.width) / 4), rng.spread((room.height - tall * extent.height) / 2)
    shift = np.array(room.centre) + slack - np.array(extent.centre) * (wide, tall)
    return list(shapely.transform(shapes, lambda points: points * (wide, tall) + shift))


def paint_code(
    canvas: Canvas,
    rng: Rng,
    box: Box,
    text: str,
    distortion: Distortion,
    clue: Callable[[Shape], AbstractContextManager[None]],
) -> None:
    """The whole picture, with each character painted inside `clue`."""
    paper = Paper(canvas, rng, box)
    for shape in set_line(rng, text, box, distortion):
        with clue(shape):
            paper.write(shape)
    paper.strike(distortion.strikes)


class Paper:
    """One look for a code picture. Construct it to paint the background. A `neutral` one has no colour of its own."""

    def __init__(self, canvas: Canvas, rng: Rng, box: Box, neutral: bool = False) -> None:
        self.canvas, self.rng, self.box, self._vivid = canvas, rng, box, 0.1 if neutral else 1.0
        self.look, self.hue = rng.choice(_LOOKS), rng.uniform(0, 360)
        shades = (0.13, 0.22) if self.look == "night" else (0.96, rng.uniform(0.8, 0.93))
        tints = [hsl(self.hue + rng.spread(50), 0.45 * self._vivid, shade) for shade in rng.shuffled(shades)]
        canvas.gradient(box, *tints)
        if self.look == "mesh":
            pitch, lean = rng.randint(11, 18), rng.spread(30)
            for offset in range(-30, int(box.width) + 30, pitch):
                canvas.line([(offset, 0), (offset + lean, box.y2)], fade(self.ink(), 0.25))
                canvas.line([(0, offset), (box.x2, offset - lean)], fade(self.ink(), 0.25))
        specks = [fade(self.ink(), rng.uniform(0.2, 0.55)) for _ in range(8)]
        for index in range(rng.randint(40, 90)):
            spot = rng.uniform(0, box.x2), rng.uniform(0, box.y2)
            canvas.circle(spot, rng.uniform(0.7, 2.2), specks[index % 8])

    def ink(self) -> Color:
        """A colour that stands out on this paper."""
        hue = self.rng.uniform(0, 360) if self.look in ("confetti", "night") else self.hue + 180
        return hsl(hue, 0.75 * self._vivid, 0.76 if self.look == "night" else 0.22 if 35 < hue % 360 < 195 else 0.34)

    def write(self, shape: Shape) -> None:
        """Paint a character's outline in the paper's style."""
        ink = self.ink()
        self.canvas.shape(shape, fade(ink, 0.42) if self.look == "hollow" else ink)
        if self.look == "hollow":
            self.canvas.shape(shape, ink, stroke=2.2)

    def strike(self, count: int) -> None:
        """Curves across the whole picture. They are thinner and paler than any stroke, or 二 would pass for 三."""
        rng, box = self.rng, self.box
        for _ in range(count):
            start, end = (rng.uniform(0.15, 0.85) * box.height for _ in range(2))
            swing, pace, phase = rng.uniform(6, 18), rng.uniform(4, 11), rng.uniform(0, math.tau)
            steps = (step / 24 for step in range(25))
            curve = [(t * box.width, start + (end - start) * t + swing * math.sin(pace * t + phase)) for t in steps]
            self.canvas.line(curve, fade(self.ink(), 0.55), rng.uniform(1.3, 2.1))
