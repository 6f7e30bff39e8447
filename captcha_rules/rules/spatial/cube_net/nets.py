"""Nets with emblems, the corners of the cubes that they fold into, and how both are painted."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
import shapely

from captcha_rules.draw.canvas import Canvas, Shape
from captcha_rules.draw.color import BLACK, fade, hsl, ink_on, mix
from captcha_rules.kit import faces3d, meshes
from captcha_rules.kit.faces3d import Decal, Portrait
from captcha_rules.kit.meshes import CUBE
from captcha_rules.kit.polyominoes import Polyomino, mirrored, quarter_turned
from captcha_rules.kit.solids.emblems import Emblem
from captcha_rules.kit.symmetry import (
    CUBE_FACES,
    NORMALS,
    ROTATIONS,
    FaceMark,
    MarkedCube,
    around,
    as_seen,
    cube_nets,
    fold,
)
from synth.labels.regions import Box
from synth.seeds import Rng

Net = tuple[tuple[int, int, int, int], ...]
"""Each cell's x and y, its emblem's number, and that emblem's clockwise quarter turns."""
Corner = tuple[FaceMark, ...]
"""The marks on the three sides that show: the top, the front (on the left) and the right."""

_SOURCES = [[rotation.index(side) for side in range(3)] for rotation in ROTATIONS]


@cache
def _seen(symbol: int, up: int, folds: int, side: int) -> FaceMark:
    return as_seen(FaceMark(symbol, up, folds), side)


@lru_cache(maxsize=32)
def corners(cube: MarkedCube) -> tuple[Corner, ...]:
    """All 24 ways in which a cube can show three sides."""
    return tuple(
        tuple([_seen(cube[at].symbol, rotation[cube[at].up], cube[at].folds, side) for side, at in enumerate(sources)])
        for rotation, sources in zip(ROTATIONS, _SOURCES, strict=True)
    )


@cache
def _wide_nets() -> list[Polyomino]:
    poses = {quarter_turned(form, turns) for net in cube_nets() for form in (net, mirrored(net)) for turns in range(4)}
    return sorted(net for net in poses if net[-1][0] >= 3)


def unfolded(rng: Rng, cube: MarkedCube) -> Net:
    """Any net of a cube that is wider than it is tall."""
    places, rotation = fold(rng.choice(_wide_nets())) or {}, rng.choice(ROTATIONS)
    return tuple(
        (x, y, cube[rotation[side]].symbol, around(rotation[side], rotation[up]).index(cube[rotation[side]].up))
        for (x, y), (side, up) in sorted(places.items())
    )


class Cardboard:
    """One look for the nets and cubes of a board. Unless it is `colorful`, the emblems alone tell the faces apart."""

    def __init__(self, canvas: Canvas, rng: Rng, dark: bool, emblems: Sequence[Emblem], colorful: bool) -> None:
        self.canvas, self.rng, self._shapes = canvas, rng, [item.shape for item in emblems]
        start, saturation = rng.uniform(0, 360), rng.uniform(0.5, 0.75)
        pale = dark or rng.chance(0.4)
        lightness = rng.uniform(0.72, 0.86) if dark else 0.7 if pale else rng.uniform(0.36, 0.44)
        hue_step = 60 if colorful else 0
        self._faces = [hsl(start + hue_step * step, saturation, lightness) for step in rng.shuffled(range(6))]
        self._inks = [mix(face, BLACK, 0.85) if pale else ink_on(face) for face in self._faces]
        self._edge = hsl(start, 0.3, 0.3 if dark else 0.14)

    def _cells(self, net: Net, box: Box) -> list[Box]:
        columns, rows = net[-1][0] + 1, max(cell[1] for cell in net) + 1
        side = min(box.width / columns, box.height / rows, max(42, box.height / 3))
        left, top, _, _ = Box.around(box.centre, side * columns, side * rows)
        return [Box.sized(left + x * side, top + y * side, side, side) for x, y, _, _ in net]

    def paint_net(self, net: Net, box: Box) -> Shape:
        """Its blank faces. Returns what they cover."""
        canvas, cells = self.canvas, self._cells(net, box)
        canvas.bars((cell.moved(1.8, 2.2) for cell in cells), fade(BLACK, 0.2))
        canvas.bars((cell.inset(-0.7) for cell in cells), self._edge)
        for cell, (_, _, symbol, _) in zip(cells, net, strict=True):
            canvas.bars([cell.inset(0.7)], self._faces[symbol])
        return shapely.MultiPolygon(list(shapely.box(*np.array([cell.inset(0.5) for cell in cells]).T)))

    def print_net(self, net: Net, box: Box) -> None:
        """Paint the emblems on a net's squares."""
        for cell, (_, _, symbol, turns) in zip(self._cells(net, box), net, strict=True):
            with self.canvas.at(cell.centre, cell.width, 90 * turns):
                self.canvas.shape(self._shapes[symbol], self._inks[symbol])

    def paint_cube(self, corner: Corner, box: Box, roll: int | None = None) -> Portrait:
        """Its blank faces. With a `roll`, the picture is turned by so many degrees."""
        elevation, azimuth = self.rng.uniform(30, 36), self.rng.uniform(39, 51)
        if roll is None:
            view = Portrait.within(CUBE, box, elevation, azimuth)
        else:
            turn = meshes.rotation("y", roll) @ meshes.rotation("x", elevation) @ meshes.rotation("z", -azimuth)
            view = Portrait.within(CUBE, box, 0, 0, turn)
        decals = {CUBE_FACES[side]: Decal(self._faces[mark.symbol]) for side, mark in enumerate(corner)}
        view.paint(self.canvas, self._faces[0], decals, self._edge)
        return view

    def print_cube(self, corner: Corner, view: Portrait) -> None:
        """Paint the emblems on the three faces of a cube that show."""
        for side, (symbol, up, _) in enumerate(corner):
            mark = faces3d.FaceDrawing(self._shapes[symbol], self._inks[symbol])
            view.paint_marks(self.canvas, CUBE_FACES[side], [mark], NORMALS[up])
