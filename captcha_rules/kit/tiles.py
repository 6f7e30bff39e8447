"""An object standing in a freshly painted place, like a small photograph."""

from functools import cache

import numpy as np

from captcha_rules.draw.canvas import Canvas, Shape
from captcha_rules.draw.color import BLACK, Color, fade, mix, rgb
from captcha_rules.draw.outlines import silhouette
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.scenery import open_ground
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
    """Construct it to paint the place; then `paint_object`, then `paint_foreground`.

    The object's side is about `size` of the tile's, and it leans by up to `turn` degrees. The place says nothing of
    the object's class.
    """

    def __init__(
        self, canvas: Canvas, rng: Rng, box: Box, thing: str, size: float, turn: float, centred: bool = False
    ) -> None:
        self.canvas, self.rng, self.box, self.thing = canvas, rng, box, thing
        side = min(box.width, box.height) * size * rng.uniform(0.88, 1.06)
        lean, mirror = rng.spread(turn), rng.choice((-1, 1))
        outline = Pose((0, 0), side, lean, mirror).apply(silhouette(art(thing)))
        extent, room = Box(*outline.bounds), box.inset(2)
        low = room.y2 - extent.y2
        x = box.centre[0] - extent.centre[0] + rng.spread(max(0, room.width - extent.width) * 0.4)
        y = low - max(0, room.height - extent.height) * rng.uniform(0.15, 0.5)
        if centred:
            x, y = box.centre[0] - extent.centre[0], box.centre[1] - extent.centre[1]
        self._pose = Pose((x, y), side, lean, mirror)
        self.outline: Shape = Pose((x, y), 1).apply(outline)
        self._foot = extent.moved(x, y)
        standing = (self._foot.y2 - box.y1) / box.height
        horizon = max(0.2, standing - rng.uniform(0.3, 0.5))
        scene = open_ground(rng, canvas.size_of(box), horizon, _mean_color(thing))
        self._light = scene.light.horizon
        canvas.paste(scene.canvas.pixels, box)
        self._soil = canvas.color_at(box._replace(y1=box.y2 - 8))
        contact = Box.around((self._foot.centre[0], self._foot.y2 - 1.5), extent.width * 0.85, side * 0.14)
        canvas.oval(contact, fade(BLACK, 0.45), blur=2)

    def paint_object(self) -> None:
        pose = self._pose
        for offset in ((-0.7, -0.7), (0.8, 0.8)):  # Without an edge, a grey hammer head is lost in grey hills.
            with self.canvas.at(offset):
                self.canvas.shape(self.outline, fade(BLACK, 0.55))
        with self.canvas.at(pose.at, turn=pose.turn):
            self.canvas.svg(art(self.thing), Box.around((0, 0), pose.size), mirrored=pose.squeeze < 0)
        self.canvas.shape(self.outline, fade(self._light, 0.1))

    def paint_foreground(self, tufts: int) -> None:
        """Blades of grass across the object's foot."""
        rng = self.rng
        for _ in range(tufts):
            x, y = (
                rng.uniform(self.box.x1 + 8, self.box.x2 - 8),
                rng.uniform(max(self._foot.y2, self.box.y2 - 12), self.box.y2 - 1),
            )
            blades = [[(x - 1, y), (x + rng.spread(6), y - rng.uniform(5, 13)), (x + 1, y)] for _ in range(4)]
            self.canvas.patches(blades, mix(self._soil, 0xFF27481C, 0.6))
