"""A table with its props and figures, seen from above a corner."""

from collections.abc import Sequence

import numpy as np

from captcha_rules.draw.color import Color, hsl
from captcha_rules.kit.palette import COLORS
from captcha_rules.kit.render3d import Camera
from captcha_rules.kit.solids.props3d import HEIGHT, Diorama
from captcha_rules.rule import Box, Name
from captcha_rules.rules.spatial.observer_view import tabletops
from captcha_rules.rules.spatial.observer_view.tabletops import PITCH, STAND_OFF, Table, around
from captcha_rules.screen import Stage

ELEVATION = 44

_ARROW = ((0, 1.35), (0.42, 0.85), (0.15, 0.85), (0.15, 0.4), (-0.15, 0.4), (-0.15, 0.85), (-0.42, 0.85))


def paint_scene(
    stage: Stage, box: Box, table: Table, azimuth: int, figures: Sequence[int], top: Color, dark: bool
) -> None:
    """Fill a box with the table and a figure at each of these sides. Several figures are options."""
    canvas, half = stage.canvas, tabletops.side_of(table) * PITCH / 2
    out = half + STAND_OFF * PITCH
    bounds = [(*around(side, half, half), z) for side in range(4) for z in (-0.3, 0.5)]
    bounds += [(*around(side, 0, out), z) for side in figures for z in (-0.6, HEIGHT)]
    camera = Camera.framing(np.array(bounds), box, ELEVATION, azimuth)
    diorama, scale = Diorama(canvas, ELEVATION, camera.scale), camera.scale
    tabletops.paint_top(canvas, camera, tabletops.side_of(table), top)
    for index, side in enumerate(figures):
        canvas.polygon([camera.spot(*around(side, x, out - 1.4 * y)) for x, y in _ARROW], hsl(24, 0.95, 0.54))
        x, y = camera.spot(*around(side, 0, out))
        body = Box(x - 0.45 * scale, y - 1.55 * scale, x + 0.45 * scale, y + 0.3 * scale)
        label, area, asked = Name("figure", "小人"), body.inset(-6, -3), len(figures) > 1
        with stage.option(index, body, "figure", label, area, 0.3) if asked else stage.clue(body, 0.3):
            diorama.prop("pawn", hsl(0, 0, 0.92 if dark else 0.3), (x, y))
    for item, (x, y), _ in tabletops.standing(table, camera):
        diorama.footing((x, y))
        with stage.clue(Box.around((x, y - 0.2 * scale), 0.45 * scale)):
            diorama.prop(item.kind, COLORS[item.color].value, (x, y), -azimuth)
