"""Solids of revolution that need not be convex. A mesh of one costs too much, so each pixel finds its own ring."""

import math
from collections.abc import Sequence
from contextlib import ExitStack
from functools import cached_property

import numpy as np
import scipy
import shapely
from numpy.typing import NDArray
from shapely.affinity import rotate

from captcha_rules.draw.canvas import Canvas, Floats, Shape
from captcha_rules.draw.color import BLACK, Color, channels, fade, mix
from captcha_rules.kit.meshes import Vectors, unit
from synth.labels.regions import Box, Point

STYLES = ("smooth", "straight", "stepped")
ELEVATION = 11

_RINGS = 100
_DOWN = np.linspace(0, 1, _RINGS)
_SIN, _COS = math.sin(math.radians(ELEVATION)), math.cos(math.radians(ELEVATION))
_AROUND = np.linspace(-math.pi, math.pi, 29)
_LIT = np.linspace(-1, 1, 256)[:, None]


class Turning:
    """The solid with these radii at even steps from its top down, joined in one of STYLES, centred on a point."""

    def __init__(self, radii: Sequence[float], style: str, height: float, centre: Point) -> None:
        knots = np.array(radii, float)
        if style == "stepped":
            self.radii = knots[np.minimum(_DOWN * len(knots), len(knots) - 1).astype(int)]
        else:
            along = _DOWN * (len(knots) - 1)
            eased = along - np.sin(along * math.tau) / math.tau * (0.8 if style == "smooth" else 0)
            self.radii = np.interp(eased, np.arange(len(knots)), knots)
        self.style, self.height, self.centre = style, height, centre
        self._ys = centre[1] + (_DOWN - 0.5) * height * _COS

    def profile(self, side: int = 1) -> Shape:
        """The flat figure that sweeps it, to the right of the axis, or with `side` -1 to the left."""
        (x, y), half = self.centre, self.height / 2
        edge = np.stack([x + side * self.radii, y + (_DOWN - 0.5) * self.height], axis=1)
        return shapely.Polygon(np.concatenate([[(x, y - half)], edge, [(x, y + half)]])).simplify(
            0.1, preserve_topology=False
        )

    def _reach(self, ys: Floats) -> Vectors:
        """For each height on the board and each ring, the squared half-width of that ring's disc there."""
        squares: Vectors = self.radii**2 - ((ys[:, None] - self._ys) / _SIN) ** 2
        return squares

    @cached_property
    def outline(self) -> Shape:
        """The solid's silhouette on the board."""
        lips = self.radii * _SIN
        ys = np.linspace((self._ys - lips).min() + 0.02, (self._ys + lips).max() - 0.02, 150)
        half = np.sqrt(np.maximum(self._reach(ys).max(axis=1), 0.01))
        xs = self.centre[0] + np.concatenate([half, -half[::-1]])
        return shapely.Polygon(np.stack([xs, np.concatenate([ys, ys[::-1]])], axis=1)).simplify(
            0.15, preserve_topology=False
        )

    def rings_at(self, xs: Floats, ys: Floats) -> NDArray[np.intp]:
        """For a grid of points, the ring seen at each: the highest whose disc covers it, or else one past the last."""
        widest = np.maximum.accumulate(np.maximum(self._reach(ys), -1), axis=1)
        # Rows are lifted clear of each other, so that one search serves them all.
        rows, wanted = np.arange(len(ys))[:, None], (xs - self.centre[0]) ** 2
        lift = rows * (max(wanted.max(), widest.max()) + 2)
        found: NDArray[np.intp] = np.searchsorted((widest + lift).ravel(), wanted + lift) - rows * _RINGS
        return found

    def paint(self, canvas: Canvas, color: Color, side: int = -1, gloss: float = 0.4, lean: float = 0) -> None:
        """Lit from the left, or with `side` 1 from the right. All of it is turned clockwise by `lean` degrees."""
        box, edge = Box(*self.outline.bounds), mix(color, BLACK, 0.62)
        x1, y1, x2, y2 = canvas.snapped(box)
        xs = canvas.from_pixels(np.arange(x1, x2) + 0.5, np.zeros(1))[0]
        ys = canvas.from_pixels(np.zeros(1), np.arange(y1, y2) + 0.5)[1]
        ring = self.rings_at(xs, ys)
        slopes = unit(np.stack([np.full(_RINGS, self.height / _RINGS), np.diff(self.radii, prepend=0)], axis=1))
        outward, upward, radius = (part.astype(np.float32).take(ring, mode="clip") for part in (*slopes.T, self.radii))
        across = (xs - self.centre[0]).astype(np.float32) / radius
        lit = outward * (0.48 * side * across + 0.64 * np.sqrt(np.maximum(1 - across * across, 0))) + 0.6 * upward
        body = np.minimum(255, np.array(channels(color)) * (0.58 + 0.52 * np.maximum(_LIT, -0.3)))
        tones = np.full((256, 4), 255, np.uint8)
        tones[:, :3] = body + (255 - body) * gloss * np.maximum(_LIT, 0) ** 7
        inside = ring < _RINGS
        if lean:
            box = Box(*self.leaning(lean).bounds)
            x1, y1, x2, y2 = canvas.snapped(box)
            places = self._turned_back(canvas, box, lean, complex(xs[0], ys[0]))
            lit = scipy.ndimage.map_coordinates(lit * inside, places, order=1)
            inside = scipy.ndimage.map_coordinates(inside, places, order=0)
        shades = tones.view(np.uint32).take((lit * 127 + 128).astype(np.intp), mode="clip")
        picture = canvas.pixels[y1:y2, x1:x2].copy()
        np.copyto(picture.view(np.uint32)[..., 0], shades, where=inside)
        canvas.paste(picture, box)
        bends = (slopes[:-1] * slopes[1:]).sum(axis=1)
        with ExitStack() as turned:
            if lean:
                turned.enter_context(canvas.at(self.centre, turn=lean))
                turned.enter_context(canvas.at((-self.centre[0], -self.centre[1])))
            for crease in np.flatnonzero(bends < (0.995 if self.style == "straight" else 0.8)).tolist():
                self._paint_crease(canvas, crease, fade(edge, 0.6))
            canvas.shape(self.outline, edge, stroke=1.1)

    def leaning(self, lean: float) -> Shape:
        """The silhouette, turned clockwise about the solid's centre."""
        return rotate(self.outline, lean, origin=self.centre) if lean else self.outline

    def _turned_back(self, canvas: Canvas, box: Box, lean: float, first: complex) -> Vectors:
        """For each pixel of a box, its row and column in the upright picture, whose first pixel is at `first`."""
        x1, y1, x2, y2 = canvas.snapped(box)
        xs = canvas.from_pixels(np.arange(x1, x2) + 0.5, np.zeros(1))[0]
        ys = canvas.from_pixels(np.zeros(1), np.arange(y1, y2) + 0.5)[1]
        centre = complex(*self.centre)
        spots = ((xs + 1j * ys[:, None] - centre) * np.exp(-1j * math.radians(lean)) + centre - first) * canvas.zoom
        return np.array([spots.imag, spots.real])

    def _paint_crease(self, canvas: Canvas, ring: int, color: Color) -> None:
        """The part of a ring's edge that no higher ring hides, which is one arc about its front."""
        radius = self.radii[ring]
        xs, ys = radius * np.sin(_AROUND), self._ys[ring] + radius * _SIN * np.cos(_AROUND)
        clear = self._reach(ys)[:, :ring].max(axis=1, initial=-1) <= xs * xs + 0.5
        if clear.sum() > 2:
            canvas.line(np.stack([xs + self.centre[0], ys], axis=1)[clear].tolist(), color, 0.8)
