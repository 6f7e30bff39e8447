"""An object standing in a freshly painted place, like a small photograph."""

from functools import cache
from typing import NamedTuple

import numpy as np
import shapely

from captcha_rules.draw.canvas import Canvas, Shape
from captcha_rules.draw.color import BLACK, WHITE, Color, as_word, fade, hsl, mix, rgb
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.noise import texture
from captcha_rules.kit.places import PLACES, bush, frond, open_ground, stone
from captcha_rules.kit.props import Prop, words_in
from captcha_rules.kit.shading import paint_vignette
from captcha_rules.kit.sprites import art_outline, paint_art
from synth.assets.objects import art
from synth.labels.regions import Box
from synth.seeds import Rng


@cache
def _mean_color(thing: str) -> Color:
    canvas = Canvas(24, 24)
    canvas.svg(art(thing), Box(0, 0, 24, 24))
    totals = canvas.pixels.sum(axis=(0, 1), dtype=np.float64)
    return rgb(*(255 * totals[:3] / totals[3]).tolist())


class Tile:
    """Plainer than a `Snapshot`. Construct it to paint the place; then `paint_object`.

    The object's side is about `size` of the tile's, and it leans by up to `turn` degrees. The place says nothing of
    the object's class.
    """

    def __init__(
        self, canvas: Canvas, rng: Rng, box: Box, thing: str, size: float, turn: float, centred: bool = False
    ) -> None:
        self.canvas, self.thing = canvas, thing
        side = min(box.width, box.height) * size * rng.uniform(0.88, 1.06)
        lean, mirror = rng.spread(turn), rng.choice((-1, 1))
        outline = art_outline(thing, Pose((0, 0), side, lean, mirror))
        extent, room = Box(*outline.bounds), box.inset(2)
        low = room.y2 - extent.y2
        x = box.centre[0] - extent.centre[0] + rng.spread(max(0, room.width - extent.width) * 0.4)
        y = low - max(0, room.height - extent.height) * rng.uniform(0.15, 0.5)
        if centred:
            x, y = box.centre[0] - extent.centre[0], box.centre[1] - extent.centre[1]
        self._pose = Pose((x, y), side, lean, mirror)
        self.outline: Shape = Pose((x, y), 1).apply(outline)
        foot = extent.moved(x, y)
        standing = (foot.y2 - box.y1) / box.height
        horizon = max(0.2, standing - rng.uniform(0.3, 0.5))
        scene = open_ground(rng, canvas.size_of(box), horizon, _mean_color(thing))
        self._light = scene.light.horizon
        canvas.paste(scene.canvas.pixels, box)
        contact = Box.around((foot.centre[0], foot.y2 - 1.5), extent.width * 0.85, side * 0.14)
        canvas.oval(contact, fade(BLACK, 0.45), blur=2)

    def paint_object(self) -> None:
        """Paint the object over its place, with a dark edge."""
        for offset in ((-0.7, -0.7), (0.8, 0.8)):  # Without an edge, a grey hammer head is lost in grey hills.
            with self.canvas.at(offset):
                self.canvas.shape(self.outline, fade(BLACK, 0.55))
        paint_art(self.canvas, self.thing, self._pose)
        self.canvas.shape(self.outline, fade(self._light, 0.1))


class Carelessness(NamedTuple):
    """How carelessly a snapshot is taken."""

    sizes: tuple[float, float]
    """The object's side, as a share of the tile's."""
    turn: float
    crop: float = 0.0
    """The most of the object's width that may lie outside the tile."""
    cover: float = 0.0
    """How often something stands in front of it."""


class Snapshot:
    """Construct it to paint a place; then `ground` and `paint` each object, and `develop` the picture."""

    def __init__(self, canvas: Canvas, rng: Rng, box: Box, horizon: float, unlike: Color) -> None:
        self.canvas, self.rng, self.box = canvas, rng, box
        self._place = rng.weighted({"country": 4, "room": 3, "street": 3})
        self._scene = PLACES[self._place](rng, canvas.size_of(box), horizon, unlike)
        canvas.paste(self._scene.canvas.pixels, box)

    def ground(self, prop: Prop, pose: Pose, cast: bool = True) -> None:
        """The dark patch under an object and, with `cast`, a shadow that falls away from the light."""
        hull = prop.hull(pose)
        (left, _), (right, foot) = hull.min(axis=0).tolist(), hull.max(axis=0).tolist()
        if cast:
            slant = np.array([[1, 0], [-pose.squeeze * self.rng.uniform(0.3, 0.7), 0.26]])
            self.canvas.polygon(((hull - (0, foot)) @ slant + (0, foot - 1)).tolist(), fade(BLACK, 0.18))
        for spread in (0.72,) if cast else (0.9, 0.62):
            patch = Box.around(((left + right) / 2, foot - 1.5), (right - left) * spread, pose.size * 0.13 * spread)
            self.canvas.oval(patch, fade(BLACK, 0.26 if cast else 0.17))

    def paint(self, prop: Prop, pose: Pose, outline: Shape) -> None:
        """Paint an object in the place's light. Line art gets a pale filling."""
        filling = hsl(self.rng.uniform(0, 360), self.rng.uniform(0.3, 0.9), self.rng.uniform(0.86, 0.97))
        prop.paint(self.canvas, pose, outline, filling, mix(self._scene.light.horizon, WHITE, 0.6))

    def cover(self, extent: Box, side: float) -> None:
        """Something in front of the lower left (-1) or right (1) of an object."""
        rng, box = self.rng, self.box
        x, leaf = extent.centre[0] + side * extent.width * rng.uniform(0.25, 0.5), hsl(rng.uniform(80, 135), 0.5, 0.36)
        kind = "frond" if self._place == "room" else rng.choice(("frond", "bush", "stone"))
        if kind == "frond":
            tip = extent.centre[0] + side * extent.width * 0.15, extent.y2 - extent.height * rng.uniform(0.25, 0.45)
            frond(self.canvas, rng, (box.centre[0] + side * box.width * 0.5, box.y2), tip, self._scene.lit(leaf))
        elif kind == "bush":
            bush(self.canvas, rng, (x, extent.y2 + 5), 5 + extent.height * 0.2, self._scene.lit(leaf))
        else:
            stone(self.canvas, rng, (x, extent.y2 + 4), 4 + extent.height * 0.17, self._scene.lit(0xFF9A948A))

    def develop(self) -> None:
        """What a camera adds: grain, darker corners, and the cast of the light over object and place alike."""
        window = words_in(self.canvas, self.box)[2]
        height, width = window.shape
        grain, shift = texture(self.rng, "white", width, height, 2), self.rng.choice((3, 4, 4))
        cast = mix(self._scene.light.zenith, self.rng.choice((0xFF301400, 0xFF000010)), 0.75)
        paint_vignette(window, grain, shift, as_word(cast))


class CloseUp:
    """A snapshot of one object. Construct it to paint the place; then `paint_object`, then `finish`."""

    def __init__(self, canvas: Canvas, rng: Rng, box: Box, prop: Prop, framing: Carelessness) -> None:
        side = min(box.width, box.height) * rng.uniform(*framing.sizes)
        lean, mirror = rng.spread(framing.turn), rng.choice((-1, 1))
        hull, room = prop.hull(Pose((0, 0), side, lean, mirror)), box.inset(2)
        extent = Box(*hull.min(axis=0).tolist(), *hull.max(axis=0).tolist())
        x = box.centre[0] - extent.centre[0]
        slack = max(0, room.width - extent.width) / 2
        x += mirror * rng.uniform(-slack, slack + framing.crop * extent.width)  # The art faces left: spare its head.
        y = room.y2 - extent.y2 - (room.height - extent.height) * rng.uniform(0.15, 0.6)
        self._prop, self._pose, self._extent = prop, Pose((x, y), side, lean, mirror), extent.moved(x, y)
        self._whole, self._covered = self._pose.apply(prop.outline), rng.chance(framing.cover)
        self.outline: Shape = self._whole
        """The part of the object that is in the picture."""
        if not room.encloses(Box(*self._whole.bounds)):
            self.outline = shapely.clip_by_rect(self._whole, *room)
        standing = (self._extent.y2 - box.y1) / box.height
        self._shot = Snapshot(canvas, rng, box, max(0.22, standing - rng.uniform(0.22, 0.45)), prop.color)
        self._shot.ground(prop, self._pose)

    def paint_object(self) -> None:
        """Paint the object over its place."""
        self._shot.paint(self._prop, self._pose, self._whole)

    def finish(self) -> None:
        """Add whatever covers part of the object, and develop the snapshot."""
        if self._covered:
            self._shot.cover(self._extent, self._pose.squeeze)
        self._shot.develop()
