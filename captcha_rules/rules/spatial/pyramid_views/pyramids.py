"""Pyramids with a colour or an emblem on each sloping face, from the side and from above.

Faces are listed from left to right as seen from the side, which is counter-clockwise as seen from above.
"""

import itertools
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from captcha_rules.draw.canvas import Canvas, Shape
from captcha_rules.draw.color import hsl, ink_on
from captcha_rules.kit.faces3d import Decal, FaceDrawing, Portrait
from captcha_rules.kit.meshes import pyramid, unit
from captcha_rules.kit.palette import COLORS
from captcha_rules.kit.solids.emblems import emblem
from captcha_rules.reject import require
from synth.assets.words import Name
from synth.labels.regions import Box
from synth.seeds import Rng

Faces = tuple[str, ...]
"""Keys of `COLORS`, or of emblems."""

_mesh = lru_cache(maxsize=32)(pyramid)


class PyramidView(Struct, frozen=True):
    """The faces that one picture shows: all of them if it is from above."""

    faces: Faces
    turn: int
    """How far round the viewer has gone, in degrees."""


def shown_from_side(sides: int) -> int:
    """A square pyramid is seen from a corner, and the others with a face in the middle."""
    return 2 if sides == 4 else 3


def face_name(key: str) -> Name:
    """What a face's colour or emblem is called."""
    return COLORS[key].name if key in COLORS else emblem(key).name


def in_ring(run: Faces, ring: Faces) -> bool:
    """Whether these faces follow one another somewhere round the ring."""
    return any((ring + ring)[start : start + len(run)] == run for start in range(len(ring)))


def rings_showing(runs: Sequence[Faces], sides: int) -> list[Faces]:
    """Every ring of unlike faces that holds all these runs. There is none unless every face is in some run."""
    rest = list(dict.fromkeys(face for run in runs for face in run if face not in runs[0]))
    rings = ((*runs[0], *order) for order in itertools.permutations(rest))
    return [ring for ring in rings if len(set(ring)) == sides and all(in_ring(run, ring) for run in runs)]


class Pyramids:
    """One look for all the pictures of a board."""

    def __init__(self, canvas: Canvas, rng: Rng, sides: int, dark: bool) -> None:
        self.canvas, self.sides = canvas, sides
        self._mesh, self._elevation = _mesh(sides, 1.0, rng.choice((1.2, 1.3, 1.4))), rng.uniform(17, 22)
        self._body = hsl(rng.uniform(0, 360), rng.uniform(0.45, 0.7), 0.78 if dark else rng.choice((0.4, 0.7)))
        self._edge, self._width = hsl(0, 0, rng.choice((0.12, 0.2, 0.95 if dark else 0.12))), rng.choice((1, 1, 1.6))

    def pose(self, sight: PyramidView, box: Box) -> Portrait:
        """The pyramid fitted into a box: from above if the view has every face, and otherwise from the side."""
        if len(sight.faces) == self.sides:
            return Portrait.within(self._mesh, box, 90, sight.turn)
        middle = 360 / self.sides * (len(sight.faces) - 1) / 2
        return Portrait.within(self._mesh, box, self._elevation, middle + sight.turn)

    def paint(self, sight: PyramidView, view: Portrait) -> None:
        """Paint the view's faces. Rejects a pose in which any other face shows."""
        decals = {
            number: Decal(COLORS[key].value)
            if key in COLORS
            else Decal(marks=[FaceDrawing(emblem(key).shape, ink_on(self._body))])
            for number, key in enumerate(sight.faces)
        }
        self._paint(decals, view)

    def paint_shapes(self, shapes: Sequence[Shape], view: Portrait) -> None:
        """The same, with a drawing on each face."""
        self._paint(dict(enumerate(Decal(marks=[FaceDrawing(shape, ink_on(self._body))]) for shape in shapes)), view)

    def _paint(self, decals: dict[int, Decal], view: Portrait) -> None:
        require(view.shown == list(decals), "other_face_shows")
        # Lit mostly from the front, since yellow in deep shade is no longer yellow.
        light = unit(view.camera.headlight() + 1.3 * view.camera.toward)
        view.paint(self.canvas, self._body, decals, self._edge, self._width, light)
