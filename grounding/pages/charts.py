"""How a page's charts are drawn. Each charting library has its own colours, grid and marks."""

import math
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from grounding.pages.svg import UNSCALED, disc, joined, picture, rect
from synth.seeds import Rng

_ACCENTED = ("hsl(var(--hue) 62% 50%)", "#9aa5b4", "#f0b23e", "hsl(var(--hue) 60% 76%)")
_PALETTES = (
    _ACCENTED,
    _ACCENTED,
    ("#2a7ab0", "#f08226", "#3a9f45", "#d0403c"),
    ("#5a72c4", "#8cc474", "#f2c25c", "#e86c6c"),
    ("#1aa596", "#8a63d2", "#ee6c8b", "#e9b730"),
    ("#e8743b", "#3f8fd2", "#7f8c99", "#58b368"),
)
_LEVELS = "M0 .5H160M0 25H160M0 50H160M0 75H160M0 99.5H160"
_GRIDS = (
    f'd="{_LEVELS}" stroke="var(--line)"',
    f'd="{_LEVELS}" stroke="#8887" stroke-dasharray="3 4"',
    f'd="{_LEVELS}M.3 0V100M40 0V100M80 0V100M120 0V100M159.7 0V100" stroke="var(--line)"',
    'd="M.3 0V99.5H160" stroke="var(--muted)"',
    'd="M.3 .5V99.5H159.7V.5z" stroke="var(--muted)"',
)


class ChartStyle(NamedTuple):
    """One for a whole page."""

    colors: tuple[str, ...]
    grid: str
    line_width: float
    has_dots: bool
    wash: float
    """The opacity of an area."""
    bar_share: float
    """Of the room that a bar has."""
    ring_width: int
    """At 44 it is a pie."""

    def draw(self, kind: str, lines: list[list[float]]) -> Markup:
        """A `line`, `area` or `bars` chart. Each point is its distance from the top, out of 100."""
        parts = [f"<path {self.grid} {UNSCALED}/>"]
        for color, ys in zip(self.colors, lines, strict=False):
            if kind == "bars":
                room = 160 / len(ys)
                width = room * self.bar_share
                parts += [rect(room * (at + 0.5) - width / 2, y, width, 100 - y, color) for at, y in enumerate(ys)]
                continue
            points = [(160 * at / (len(ys) - 1), y) for at, y in enumerate(ys)]
            line = joined(points)
            if kind == "area":
                parts.append(f'<polygon points="0,100 {line} 160,100" fill="{color}" opacity="{self.wash}"/>')
            parts.append(f'<polyline points="{line}" stroke="{color}" stroke-width="{self.line_width}" {UNSCALED}/>')
            if self.has_dots and kind == "line":
                dots = "".join(f"M{x:.1f} {y:.1f}h.01" for x, y in points[1:-1])
                parts.append(f'<path d="{dots}" stroke="{color}" stroke-width="7" stroke-linecap="round" {UNSCALED}/>')
        return picture("".join(parts), fit="none")

    def ring(self, cuts: list[int]) -> Markup:
        """Four parts, between cuts that run from 0 to 100."""
        arcs, gap = [], 1 if self.ring_width < 20 else 0
        for color, (start, end) in zip(self.colors, pairwise(cuts), strict=True):
            dashes = f'pathLength="100" stroke-dasharray="0 {start} {end - start - gap} 100"'
            pen = f'stroke="{color}" stroke-width="{self.ring_width}" {dashes}'
            arcs.append(disc(50, 50, 44 - self.ring_width / 2, "none", pen))
        return picture("".join(arcs), "100 100", "xMidYMid meet")


def sample_chart_style(rng: Rng) -> ChartStyle:
    """Each trait is drawn on its own."""
    return ChartStyle(
        colors=rng.choice(_PALETTES),
        grid=rng.choice(_GRIDS),
        line_width=rng.choice((1.3, 2, 3)),
        has_dots=rng.chance(0.4),
        wash=rng.choice((0.1, 0.2, 0.55)),
        bar_share=rng.choice((0.3, 0.5, 0.65, 0.85)),
        ring_width=rng.choice((8, 16, 22, 44)),
    )


def axis_step(highest: float) -> int:
    """The least round number of which four reach this high."""
    power: int = 10 ** max(0, math.floor(math.log10(max(highest / 4, 1))))
    return next(step * power for step in (1, 2, 3, 5, 10) if 4 * step * power >= highest)
