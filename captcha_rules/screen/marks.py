"""The marks on picked options. Each is put where it hides the least of what the puzzle shows."""

import math

import numpy as np
import shapely

from captcha_rules.draw.color import WHITE
from captcha_rules.screen.machine import Control
from captcha_rules.screen.stage import WIDTH
from captcha_rules.screen.ui import Ui
from synth.labels.regions import Box, Point

RADIUS = 9.5
_ROOMY = 84
"""An outline this wide and high has room for a pin in its middle."""


def paint_marks(ui: Ui, board: Box, numbered: bool, steady: bool = False, width: float = WIDTH) -> None:
    """Frame each picked option, and give it a pin with its number, or else a tick.

    A `steady` mark takes no account of what it hides, so that it keeps its place while a board moves. On a
    board whose `width` is more than the usual, marks shrink with its units.
    """
    canvas, theme, controls = ui.canvas, ui.theme, {control.name: control for control in ui.controls}
    picked, zoom = [controls[name] for name in ui.state.picked], canvas.zoom
    if not picked:
        return
    size = min(1, board.width / width) if width > WIDTH else 1
    radius = RADIUS * size
    for region in (control.region for control in picked):
        for ring in region.rings:
            around = shapely.Polygon(np.array(ring) / zoom).buffer(1.5 * size, join_style="bevel")
            canvas.shape(around, WHITE, stroke=3 * size)
            canvas.shape(around, theme.accent, stroke=1.6 * size)
        if not region.rings:
            canvas.rect(
                Box(*(edge / zoom for edge in region.box)), theme.accent, 3, stroke=1.4 * size if width > WIDTH else 2.5
            )
    ink, taken = _Ink(ui, radius), list[Point]()
    for number, control in enumerate(picked, 1):
        spots = _spots(control, zoom, board.inset(radius / 2), radius)
        if steady:
            room = board.inset(radius)
            spots = [(min(max(x, room.x1), room.x2), min(max(y, room.y1), room.y2)) for x, y in spots]
        free = [spot for spot in spots if all(math.dist(spot, other) >= 2 * radius for other in taken)]
        taken.append(spot := (free or spots)[0] if steady else min(free or spots, key=ink.hidden_at))
        canvas.circle(spot, radius, WHITE)
        canvas.circle(spot, radius - 1.5 * size, theme.accent)
        if numbered:
            ui.text(str(number), spot, (12 if number < 10 else 10) * size, theme.on_accent, 600, "centre")
        else:
            canvas.icon("check", spot, 12 * size, theme.on_accent)


def _spots(control: Control, zoom: float, board: Box, radius: float) -> list[Point]:
    """Where an option's mark may go, the most usual first: in a corner of its box, or on its outline."""
    box, (x, y) = Box(*(edge / zoom for edge in control.region.box)), (value / zoom for value in control.point)
    if not control.region.rings:
        left, top, right, bottom = box.inset(min(radius - 1, min(box.width, box.height) / 10))
        return [(right, top), (left, top), (right, bottom), (left, bottom)]
    corners = [(a / zoom, b / zoom) for ring in control.region.rings for a, b in ring]
    spots = [(x, y)] if min(box.width, box.height) >= _ROOMY else []
    for a, b in sorted(corners[:: max(1, len(corners) // 12)], key=lambda corner: corner[1] - corner[0]):
        outward = 1 + radius / 2 / max(1, math.dist((a, b), (x, y)))
        spots.append((x + (a - x) * outward, y + (b - y) * outward))
    return [spot for spot in spots if board.contains(spot)] or spots


class _Ink:
    """Where the options and clues have paint, by the probes that watched them."""

    def __init__(self, ui: Ui, radius: float) -> None:
        self._radius = radius
        xs, ys, inside, before, after = np.array([probe.points for probe in ui.probes]).swapaxes(0, 1)
        self._xs, self._ys = xs / ui.canvas.zoom, ys / ui.canvas.zoom
        self._painted = (inside != 0) & (before != after)

    def hidden_at(self, spot: Point) -> float:
        """The shares of their paint that a mark would hide, added up, to the nearest 2%."""
        under = self._painted & (np.hypot(self._xs - spot[0], self._ys - spot[1]) <= self._radius)
        return float(np.round(50 * (under.sum(axis=1) / np.maximum(1, self._painted.sum(axis=1))).sum()) / 50)
