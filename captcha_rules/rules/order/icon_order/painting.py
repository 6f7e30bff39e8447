"""Icons on a picture, and in the strip that gives their order."""

from collections.abc import Sequence

import shapely

from captcha_rules.draw.canvas import Shape
from captcha_rules.draw.color import WHITE, hsl
from captcha_rules.draw.outlines import silhouette
from captcha_rules.kit.figures import FINISHES, Pose, paint_figure
from captcha_rules.kit.ordering import Figure
from captcha_rules.screen import Stage
from synth.assets.icons import PUZZLE_ICONS, puzzle_icon


def icon_outline(icon: str, look: str) -> Shape:
    """An icon's shape in a look."""
    return silhouette(puzzle_icon(icon, "bold" if look in ("line", "line_badge") else "fill"))


def paint_icons(stage: Stage, figures: Sequence[Figure], look: str) -> None:
    """The board, with each icon as an option."""
    stage.picture()
    canvas, finish = stage.canvas, stage.rng.choice(FINISHES)
    for index, figure in enumerate(figures):
        shape, area = figure.pose.apply(icon_outline(figure.what, look)), None
        if look in ("badge", "line_badge"):
            area = shapely.Point(figure.pose.at).buffer(figure.pose.size * 0.64, quad_segs=5)
            canvas.circle(figure.pose.at, figure.pose.size * 0.64, WHITE)
            canvas.circle(figure.pose.at, figure.pose.size * 0.64 - 1.5, hsl(stage.rng.uniform(0, 360), 0.65, 0.34))
        with stage.option(index, shape, "icon", PUZZLE_ICONS[figure.what], area):
            if area:
                canvas.shape(shape, WHITE)
            else:
                paint_figure(canvas, stage.rng, shape, finish)


def paint_strip(stage: Stage, icons: Sequence[str], look: str, rows: int = 1, size: float = 28) -> None:
    """The cue, in rows of equal length."""
    hue = stage.rng.uniform(0, 360)
    paper, ink = stage.rng.choice(((0.95, 0.15), (0.95, 0.15), (0.2, 0.95)))
    stage.canvas.fill(hsl(hue, 0.15, paper))
    for icon, cell in zip(icons, stage.box.inset(4, 0).grid(len(icons) // rows, rows), strict=True):
        shape = Pose(cell.centre, size).apply(icon_outline(icon, look))
        with stage.clue(shape):
            stage.canvas.shape(shape, hsl(hue, 0.2, ink))
