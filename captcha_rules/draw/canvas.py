"""A small drawing vocabulary over skia. Lengths are in the units of the current transform."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, Literal

import numpy as np
import skia
from numpy.typing import NDArray

from captcha_rules.draw.color import BLACK, Color, channels, mix
from captcha_rules.draw.fonts import Font
from captcha_rules.draw.glyphs import OUTLINES, text_weights
from captcha_rules.draw.paths import Paints, Shape, corners_of_shape, path_of, rings, trace
from captcha_rules.draw.pixels import Pixels, as_image, as_pixels, as_words, copy_in, darken
from captcha_rules.draw.raster import (
    LINE,
    POLYGON,
    RINGS,
    Levels,
    new_atlas,
    paint_box,
    paint_disc,
    paint_glyphs,
    paint_rings,
    paint_stencil,
    paint_stroke,
)
from captcha_rules.draw.sheet import RGBA, Floats, Sheet
from synth.assets.icons import interface_icon
from synth.labels.regions import Box, Point

__all__ = ["Align", "Canvas", "Floats", "Pixels", "Shape", "as_image", "as_pixels", "rings"]

Align = Literal["left", "centre", "right"]

_ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}
_ATLAS = new_atlas()
_NEAREST = skia.SamplingOptions()


class Canvas(Sheet):
    """What can be painted on a sheet."""

    def __init__(self, width: int, height: int, scale: float = 1.0, background: Color | None = 0) -> None:
        super().__init__(width, height, scale, background)
        self._paint = Paints().get

    def copy(self) -> "Canvas":
        """Another canvas with the same pixels and scale."""
        height, width = self.pixels.shape[:2]
        other = Canvas(width, height, self.zoom, None)
        other.pixels[:] = self.pixels
        return other

    # Shapes. With `stroke`, the outline is drawn instead of the inside.

    def fill(self, color: Color) -> None:
        """Paint everything inside the current clip."""
        self._skia.drawColor(color)

    def dim(self, box: Box, depth: int) -> None:
        """Darken by half, give or take `depth` sixteenths (-2 to 2)."""
        x1, y1, x2, y2 = self.snapped(box)
        left, top, right, bottom = self._hidden_in((x1, y1, x2, y2))
        for area in (x1, y1, x2, top), (x1, top, left, bottom), (right, top, x2, bottom), (x1, bottom, x2, y2):
            darken(self.words, area, depth)

    def rect(self, box: Box, color: Color, radius: float = 0.0, stroke: float = 0.0) -> None:
        """An upright rectangle whose edges, like a browser's, fall on whole pixels. A stroke lies inside it."""
        x1, y1, x2, y2 = self.snapped(box)
        x2, y2 = x2 if x2 > x1 else x1 + 1, y2 if y2 > y1 else y1 + 1
        if self._covered and not self._shows(x1, y1, x2, y2):
            return
        width = (round(stroke * self.zoom) or 1) if stroke else 0
        corner = min(radius * self.zoom, (x2 - x1) / 2, (y2 - y1) / 2)
        if not self._masked:
            paint_box(self.words, self.edges, (x1, y1, x2, y2), corner, width, color)
            return
        half = width / 2
        edges, paint = skia.Rect(x1 + half, y1 + half, x2 - half, y2 - half), self._paint(color, width)
        if corner > half:
            self._in_pixels(self._skia.drawRoundRect, edges, corner - half, corner - half, paint)
        else:
            self._in_pixels(self._skia.drawRect, edges, paint)

    def bars(self, boxes: Iterable[Box], color: Color) -> None:
        """Many rectangles with hard edges, for much less than `rect` takes."""
        paint, draw = skia.Paint(Color=color), self._skia.drawRect
        for box in boxes:
            draw(skia.Rect(*box), paint)

    def circle(self, centre: Point, radius: float, color: Color, stroke: float = 0.0) -> None:
        """A disc, or with a `stroke` width its rim."""
        if stroke or self._masked:
            self._skia.drawCircle(*centre, radius, self._paint(color, stroke))
        else:
            middle = complex(*centre) * self._factor + self._origin
            paint_disc(self.words, self.edges, middle, radius * self.zoom, color)

    def oval(self, box: Box, color: Color, blur: float = 0.0) -> None:
        """The ellipse that fills a box."""
        self._skia.drawOval(skia.Rect(*box), self._paint(color, blur=blur))

    def line(self, points: Iterable[Sequence[float]], color: Color, width: float = 1.0) -> None:
        """An open line through the points."""
        if self._masked or not width:
            self._skia.drawPath(trace(skia.Path(), points), self._paint(color, width))
        else:
            self._outline(np.fromiter(chain.from_iterable(points), float), LINE, color, width)

    def polygon(self, points: Iterable[Sequence[float]], color: Color, stroke: float = 0.0) -> None:
        """A filled polygon, or with a `stroke` width its edge."""
        if self._masked:
            self._skia.drawPath(trace(skia.Path(), points).close(), self._paint(color, stroke))
        else:
            self._outline(np.fromiter(chain.from_iterable(points), float), POLYGON, color, stroke)

    def shape(self, shape: Shape, color: Color, stroke: float = 0.0, blur: float = 0.0) -> None:
        """Fill a shapely geometry, or with a `stroke` width draw its edge."""
        if blur or self._masked:
            self._skia.drawPath(path_of(shape), self._paint(color, stroke, blur))
        else:
            self._outline(corners_of_shape(shape).ravel(), RINGS, color, stroke)

    def _outline(self, corners: NDArray[np.float64], form: int, color: Color, stroke: float) -> None:
        if stroke:
            paint_stroke(self.words, self.edges, corners, self._factor, self._origin, color, stroke * self.zoom, form)
        else:
            paint_rings(self.words, self.edges, corners, self._factor, self._origin, color, form)

    def patches(self, polygons: Iterable[Iterable[Sequence[float]]], color: Color, blur: float = 0.0) -> None:
        """The union of polygons that all wind the same way, so that overlaps are painted once."""
        if blur or self._masked:
            path = skia.Path()
            for points in polygons:
                trace(path, points).close()
            self._skia.drawPath(path, self._paint(color, blur=blur))
        elif parts := [points for points in map(tuple, polygons) if points]:
            # As one polygon, which goes out to each from the first corner and back along the same line.
            self.polygon(chain.from_iterable((*points, points[0], parts[0][0]) for points in parts), color)

    def triangles(self, points: Iterable[Sequence[float]], colors: list[Color], corners: list[int]) -> None:
        """A triangle for each three `corners`, which number the points. Colours blend from point to point.

        Their edges are hard: clip them to an outline.
        """
        spots = [skia.Point(x, y) for x, y in points]
        mesh = skia.Vertices(skia.Vertices.kTriangles_VertexMode, spots, None, colors, corners)
        self._skia.drawVertices(mesh, self._paint(BLACK), skia.BlendMode.kDst)

    def shadow(self, box: Box, color: Color, radius: float, blur: float) -> None:
        """The soft shadow of a card that will be drawn over `box`."""
        with skia.AutoCanvasRestore(self._skia):
            hidden = box.inset(blur + radius)
            if hidden.width > 0 and hidden.height > 0:
                self._skia.clipRect(skia.Rect(*hidden), skia.ClipOp.kDifference)
            self._skia.drawRoundRect(skia.Rect(*box.moved(0, blur / 2)), radius, radius, self._paint(color, blur=blur))

    def gradient(self, box: Box, top: Color, bottom: Color) -> None:
        """A vertical blend, as flat bands a level or two apart: ten times faster than skia's shader."""
        steps = max(abs(a - b) for a, b in zip(channels(top), channels(bottom), strict=True))
        count = max(2, min(steps // 2, round(box.height * self.zoom / 2)))
        paint = skia.Paint()
        for index in range(count):
            paint.setColor(mix(top, bottom, index / (count - 1)))
            y1, y2 = (box.y1 + box.height * edge / count for edge in (index, index + 1))
            self._skia.drawRect(skia.Rect(box.x1, y1, box.x2, y2), paint)

    # Text and pictures

    def text(self, text: str, at: Point, font: Font, color: Color, align: Align = "left") -> Box:
        """One line, centred vertically on `at`. Returns its box."""
        (glyphs, width), (x, y), size = font.line(text), at, font.size
        x -= width * _ALIGN[align]
        box, baseline = Box(x, y - size / 2, x + width, y + size / 2), y + 0.36 * size
        if self._covered and not self.shows(box.inset(-3)):
            return box
        if not (self._masked or self._factor.imag):
            pen = complex(x, baseline) * self._factor + self._origin
            weights = text_weights(color)
            paint_glyphs(self.words, self.edges, glyphs, OUTLINES, pen, size * self.zoom, color, weights, *_ATLAS)
            return box
        for part, face, advance in font.runs(text):
            self._skia.drawString(part, x, baseline, face, self._paint(color))
            x += advance
        return box

    def svg(self, source: bytes, box: Box, mirrored: bool = False) -> None:
        """Square art."""
        with skia.AutoCanvasRestore(self._skia):
            self._skia.translate(box.x2 if mirrored else box.x1, box.y1)
            self._skia.scale(box.width / (-100 if mirrored else 100), box.height / 100)
            self._skia.drawPicture(_recording(source))

    def icon(self, name: str, centre: Point, size: float, color: Color) -> None:
        """An interface icon, on whole pixels."""
        x, y, _, _ = self.snapped(Box.around(centre, size))
        stencil = _stencil(name, round(size * self.zoom))
        if not self._masked:
            paint_stencil(self.words, self.edges, stencil, x, y, color)
        else:
            image = skia.Image.frombytes(stencil.tobytes(), stencil.shape, skia.kAlpha_8_ColorType)
            self._in_pixels(self._skia.drawImage, image, x, y, _NEAREST, self._paint(color))

    def paste(self, picture: Pixels, box: Box) -> None:
        """An opaque picture, pixel for pixel, from the box's top left corner. Skia's own scaling is too slow."""
        x, y, _, _ = self.snapped(box)
        picture = np.ascontiguousarray(picture)  # The image borrows these bytes, and does not keep them alive.
        if self._masked:
            image = skia.Image.fromarray(picture, RGBA, skia.kOpaque_AlphaType, None, False)
            self._in_pixels(self._skia.drawImage, image, x, y)
        else:
            copy_in(self.words, self.edges, as_words(picture), x, y)


@lru_cache(maxsize=2048)
def _recording(source: bytes) -> Any:
    """The art's drawing calls, which replay sooner than its document is walked."""
    document = skia.SVGDOM.MakeFromStream(skia.MemoryStream(source, True))
    document.setContainerSize(skia.Size(100, 100))
    recorder = skia.PictureRecorder()
    document.render(recorder.beginRecording(skia.Rect(-50, -50, 150, 150)))
    return recorder.finishRecordingAsPicture()


@lru_cache(maxsize=2048)
def _stencil(icon: str, size: int) -> Levels:
    canvas = Canvas(size, size)
    canvas.svg(interface_icon(icon), Box(0, 0, size, size))
    return canvas.pixels[..., 3].copy()
