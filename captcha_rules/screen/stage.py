"""What a rule draws on."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

import shapely
from shapely.ops import polylabel

from captcha_rules.draw.canvas import Pixels, Shape, rings
from captcha_rules.draw.fonts import Font
from captcha_rules.kit.pictures import PictureSupply
from captcha_rules.screen.machine import Behaviour, Control, State
from captcha_rules.screen.ui import Ui, Words
from synth.labels.regions import Box, Point, Region
from synth.seeds import Rng

WIDTH = 320.0
"""A board's width in board units. One unit is at least 0.85 layout pixels, or about half on a compact board."""

WIDE = 520.0
"""The width of an `expert` board that holds a crowd. One of its units is at least 0.85 pixels of the screenshot."""


class Stage:
    """A canvas in board units, clipped to `box`. `rng` is for styling: what decides the answer is in the puzzle."""

    def __init__(self, ui: Ui, box: Box, rng: Rng, pictures: PictureSupply, frame: int = 0) -> None:
        self.canvas = ui.canvas
        self.box, self.rng = box, rng
        self.frame = frame
        """Of an animated board, counted from 0."""
        self._ui, self._pictures, self._unit = ui, pictures, ui.canvas.zoom

    @property
    def state(self) -> State:
        """What has been done to the widget. A board that never asks is drawn once for all the clicks on it."""
        self._ui.board_follows_state = True
        return self._ui.state

    def picture(self, box: Box | None = None) -> Pixels:
        """Fill a box, or the board, with a photo or fresh scenery, and return what was painted."""
        picture = self._pictures.pick(self.rng.fork(self.rng.random()), self.canvas.size_of(box or self.box))
        self.canvas.paste(picture, box or self.box)
        return picture

    def say(self, words: Words) -> str:
        """Words for the board, in the screen's language."""
        return self._ui.say(words)

    def font(self, size: float = 14, weight: int = 400) -> Font:
        """The page's own typeface."""
        return self._ui.font(size, weight)

    @property
    def picked(self) -> list[int]:
        """The numbered options that have been clicked, in order."""
        return [int(name) for name in self.state.picked]

    def moved(self, name: str) -> Point:
        """How far a handle or a piece has been dragged."""
        x, y = self.state.moved.get(name, (0.0, 0.0))
        return x / self._unit, y / self._unit

    def clue(self, shape: Shape | Box, fill: float = 0.6) -> AbstractContextManager[None]:
        """Wrap the painting of something that the solver relies on.

        The saved picture must show `fill` of the shape standing out from its background, whole and mostly uncovered.
        """
        return self._ui.watch(shape, fill=fill)

    @contextmanager
    def option(
        self,
        name: str | int,
        shape: Shape | Box,
        role: str,
        label: Words,
        area: Shape | Box | None = None,
        fill: float = 0.6,
        does: Behaviour = "pick",
        slack: float = 0,
        looks: str = "",
    ) -> Iterator[None]:
        """Wrap the painting of something that can be acted on. It is proved like a clue.

        It responds within `area`: by default the shape's hull, a little enlarged. Options with different labels
        must look different, and so must those with different `looks`, which no record shows. A zone takes a piece
        whose middle lands in it or, with `slack`, that near its own middle.
        """
        if area is None:
            area = (
                shape
                if isinstance(shape, Box)
                else shape.convex_hull.simplify(0.5, preserve_topology=False).buffer(3, quad_segs=1)
            )
        with self._ui.watch(shape, str(name), fill):
            yield
        # A piece that was moved may hang over the board's edge, and can still be picked up.
        if isinstance(area, Box) and (slack or str(name) in self._ui.state.placed):
            area = shapely.box(*area)
        if isinstance(area, Box):
            self._ui.add(area, role, label, does, str(name))
            if looks:
                self._ui.controls[-1] = self._ui.controls[-1]._replace(looks=looks)
            return
        whole = self.canvas.shape_in_pixels(area)
        if reachable := shapely.clip_by_rect(whole, *self.canvas.window):
            region, point = _region(reachable)
            if str(name) in self._ui.state.placed:
                _, point = _region(whole)
            control = Control(str(name), role, self._ui.say(label), does, region, point, slack=slack * self._unit)
            self._ui.controls.append(control._replace(looks=looks))


def _region(area: Shape) -> tuple[Region, Point]:
    """The region of a shape in pixels, and a point well inside it."""
    area = area.simplify(0.4, preserve_topology=False)
    outlines = tuple(tuple((round(x, 1), round(y, 1)) for x, y in ring) for ring in rings(area))
    xs, ys = zip(*(point for ring in outlines for point in ring), strict=True)
    box, centre = Box(min(xs), min(ys), max(xs), max(ys)), area.centroid
    if not area.contains(centre) or area.boundary.distance(centre) < 0.2 * min(box.width, box.height):
        centre = polylabel(max(shapely.get_parts(area), key=lambda part: part.area), 0.5)
    return Region(box, outlines), (centre.x, centre.y)
