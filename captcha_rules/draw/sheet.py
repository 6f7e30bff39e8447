"""The pixels under a canvas, and where drawing lands on them: transforms and clips."""

import cmath
import math
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import numpy as np
import shapely
import skia
from numpy.typing import NDArray
from PIL import Image

from captcha_rules.draw.color import BLACK, Color, as_word, rgb
from captcha_rules.draw.paths import Shape, corners_of_shape, path_of, with_corners
from captcha_rules.draw.pixels import Pixels, Window, as_image, as_words, corners_of, flood, put_back
from synth.labels.regions import Box, Point

Floats = NDArray[np.floating[Any]]

RGBA, _PREMULTIPLIED = skia.kRGBA_8888_ColorType, skia.kPremul_AlphaType
_LARGE = 2**18
"""Pixels that no longer fit in a processor's cache."""


class Sheet:
    """Draws straight into `pixels`, which starts as `background`, or transparent. With None, fill them yourself."""

    def __init__(self, width: int, height: int, scale: float = 1.0, background: Color | None = 0) -> None:
        self.pixels: Pixels = np.empty((height, width, 4), np.uint8)
        self.words = as_words(self.pixels)
        self._device: Any = None
        self._is_in_step = False
        """Whether skia has the transform and the edges. Most drawing does without it, so it is told late."""
        self._covered: Box | None = None
        self._factor, self._origin = complex(scale), 0j
        self.zoom = float(scale)
        """Pixels per unit."""
        self.edges: Window = (0, 0, width, height)
        """Of the pixels that drawing can reach now."""
        self._masked = False
        """Within those it is clipped to a shape, which only skia knows."""
        if background == 0:
            self.pixels.fill(0)
        elif background is not None and background >= BLACK and width * height > _LARGE:
            flood(self.words, as_word(background))
        elif background is not None:
            self._skia.clear(background)

    @property
    def _skia(self) -> Any:
        """Skia's canvas over the same pixels. Its last saved state has the shapes that clip, and nothing else."""
        if self._device is None:
            self._device = skia.Canvas(self.pixels, RGBA, _PREMULTIPLIED)
            self._device.save()
        if not self._is_in_step:
            device, factor, origin = self._device, self._factor, self._origin
            device.restore()
            device.save()
            device.clipRect(skia.Rect(*self.edges))
            rows = factor.real, -factor.imag, origin.real, factor.imag, factor.real, origin.imag, 0, 0, 1
            device.setMatrix(skia.Matrix.MakeAll(*rows))
            self._is_in_step = True
        return self._device

    @property
    def window(self) -> Box:
        """The pixels that drawing can reach now."""
        return Box(*self.edges)

    def image(self) -> Image.Image:
        """The frame, without a copy."""
        return as_image(self.pixels)

    @contextmanager
    def at(self, origin: Point, scale: float = 1.0, turn: float = 0.0) -> Iterator[None]:
        """Draw with the origin moved, scaled and turned clockwise by `turn` degrees."""
        outer = self._factor, self._origin, self.zoom
        self._origin += self._factor * complex(*origin)
        self._factor *= cmath.rect(scale, math.radians(turn))
        self.zoom, self._is_in_step = abs(self._factor), False
        try:
            yield
        finally:
            (self._factor, self._origin, self.zoom), self._is_in_step = outer, False

    def clip(self, area: Box | Shape, radius: float = 0.0) -> AbstractContextManager[None]:
        """Draw only inside a shape, or an upright box with rounded corners."""
        return self._within_box(area, radius) if isinstance(area, Box) else self._within_shape(area)

    @contextmanager
    def _within_box(self, box: Box, radius: float) -> Iterator[None]:
        x1, y1, x2, y2 = edges = self.snapped(box)
        outer = self.edges
        self.edges = max(x1, outer[0]), max(y1, outer[1]), min(x2, outer[2]), min(y2, outer[3])
        self._is_in_step = False
        # A soft-edged clip slows all drawing inside it a hundredfold, so the corners are put back instead.
        corners = corners_of(self.words, edges, round(radius * self.zoom)) if radius else None
        try:
            if self._factor.imag:  # It is not upright on the picture.
                with self._within_shape(shapely.box(*box)):
                    yield
            else:
                yield
        finally:
            self.edges, self._is_in_step = outer, False
        if corners is not None:
            put_back(self.words, edges, corners)

    @contextmanager
    def _within_shape(self, shape: Shape) -> Iterator[None]:
        device, masked = self._skia, self._masked
        device.clipPath(path_of(shape), True)
        device.resetMatrix()
        device.save()
        self._masked, self._is_in_step = True, False
        try:
            yield
        finally:
            device.restore()
            self._masked, self._is_in_step = masked, False

    @contextmanager
    def beneath(self, cover: Box) -> Iterator[None]:
        """Something opaque will be painted over `cover`, so what lies wholly under it may be skipped."""
        self._covered = self.box_in_pixels(cover)
        yield
        self._covered = None

    def _hidden_in(self, area: Window) -> Window:
        """The whole pixels of an area that will be covered, which may be none."""
        x1, y1, x2, y2 = area
        if self._covered is None:
            return x1, y1, x1, y1
        left, top = min(max(math.ceil(self._covered.x1), x1), x2), min(max(math.ceil(self._covered.y1), y1), y2)
        return left, top, max(min(int(self._covered.x2), x2), left), max(min(int(self._covered.y2), y2), top)

    def shows(self, box: Box) -> bool:
        """Whether anything painted in this box would be seen."""
        return self._shows(*self.edges_in_pixels(box))

    def _shows(self, x1: float, y1: float, x2: float, y2: float) -> bool:
        left, top, right, bottom = self.edges
        if not (left < x2 and x1 < right and top < y2 and y1 < bottom):
            return False
        cover = self._covered
        return cover is None or not (cover[0] <= x1 and cover[1] <= y1 and x2 <= cover[2] and y2 <= cover[3])

    def edges_in_pixels(self, box: Box) -> tuple[float, float, float, float]:
        """The same as `box_in_pixels`, as plain numbers."""
        if self._factor.imag:
            return self.shape_in_pixels(shapely.box(*box)).bounds
        zoom, x, y = self._factor.real, self._origin.real, self._origin.imag
        x1, y1, x2, y2 = box
        return x1 * zoom + x, y1 * zoom + y, x2 * zoom + x, y2 * zoom + y

    def box_in_pixels(self, box: Box) -> Box:
        """Where a box in the current units lies on the picture."""
        return Box(*self.edges_in_pixels(box))

    def snapped(self, box: Box) -> tuple[int, int, int, int]:
        """The whole pixels that a box covers."""
        x1, y1, x2, y2 = self.edges_in_pixels(box)
        return math.floor(x1 + 0.5), math.floor(y1 + 0.5), math.floor(x2 + 0.5), math.floor(y2 + 0.5)

    def size_of(self, box: Box) -> tuple[int, int]:
        """The size of the picture that `paste` needs for this box."""
        x1, y1, x2, y2 = self.snapped(box)
        return max(1, x2 - x1), max(1, y2 - y1)

    def shape_in_pixels(self, shape: Shape) -> Shape:
        """Where a shape in the current units lies on the picture."""
        return with_corners(shape, self.corners_in_pixels(shape)[:, None].view(float))

    def corners_in_pixels(self, shape: Shape) -> NDArray[np.complex128]:
        """The corners of a shape's rings, end to end, as x + yj on the picture."""
        corners: NDArray[np.complex128] = corners_of_shape(shape).view(complex)[:, 0]
        return corners * self._factor + self._origin

    def from_pixels(self, xs: Floats, ys: Floats) -> tuple[Floats, Floats]:
        """Points of the picture, in the current units."""
        if not self._factor.imag:
            shrink = 1 / self._factor.real
            return (xs - self._origin.real) * shrink, (ys - self._origin.imag) * shrink
        points = (xs + 1j * ys - self._origin) / self._factor
        return points.real, points.imag

    def color_at(self, box: Box) -> Color:
        """The mean colour of what has been painted in a box."""
        x1, y1, x2, y2 = (max(0, edge) for edge in self.snapped(box))
        step = max(1, (x2 - x1) // 8)
        window = self.pixels[y1:y2:step, x1:x2:step, :3]
        return rgb(*window.mean(axis=(0, 1)).tolist()) if window.size else BLACK

    def _in_pixels(self, draw: Any, *arguments: object) -> None:
        """Call one of skia's methods with the transform set aside."""
        self._skia.resetMatrix()
        draw(*arguments)
        self._is_in_step = False
