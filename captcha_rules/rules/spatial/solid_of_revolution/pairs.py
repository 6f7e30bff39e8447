"""The expert question: many profiles, each beside a solid that lies at any angle."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import pick_chance
from captcha_rules.draw.color import BLACK, hsl, mix
from captcha_rules.kit.cells import Cells, Grounds
from captcha_rules.rule import Brief, ExpertRule, Phrases, Rng, Text, all_that, require
from captcha_rules.rules.spatial.solid_of_revolution.profiles import HEIGHT, UNIT, Radii, paint_axis, widths, worst_flaw
from captcha_rules.rules.spatial.solid_of_revolution.turnings import Turning
from captcha_rules.screen import WIDE, Solution, Stage, Widget

CELLS = Cells(4, 6, 0.78)
_ROOM = 40
"""On either side of a solid's middle."""

SAY = Phrases("""
ask:  Each flat shape spins around its dashed axis. Select every pair in which it makes the solid, at any angle.
      Which flat shapes, spun about their dashed lines, make the solid on their right, any way up? Click them all.
      每个平面图形都绕虚线轴旋转一周，哪些能得到它右边的立体图形？摆放方向不限，请全部选中
      请选出右边的立体图形恰好由左边图形绕虚线旋转而成的所有组（横放、倒放都算）
same: In {cell}, both run {widths}. | From end to end, the shape and the solid in {cell} are both {widths}.
      {cell}两者的宽窄都依次是：{widths}。 | {cell}一致，从一端起依次为：{widths}。
flaw: Turned the same way up as its shape, the solid in {cell} is {wrong} {place}.
      Set upright, the solid in {cell} is {wrong} {place}.
      {cell}的立体图形摆正后，{place}{wrong}。 | 把{cell}的立体图形按平面图形的方向摆正，它{place}{wrong}。
pick: Those that agree at every level are {cells}. | So I select {cells}.
      处处相符的是{cells}。 | 所以选择{cells}。
""")


class SpunPair(Struct, frozen=True):
    """A profile, and a solid that is turned clockwise by `lean` degrees."""

    profile: Radii
    solid: Radii
    lean: int


class Spun(NamedTuple):
    """The puzzle: profiles with their solids, all in one style."""

    style: str
    pairs: tuple[SpunPair, ...]


def _reach(radii: Radii, lean: int) -> float:
    """About how far a leaning solid reaches to the side of its middle."""
    sin, cos = abs(math.sin(math.radians(lean))), abs(math.cos(math.radians(lean)))
    ends = (abs(knot / (len(radii) - 1) - 0.5) * HEIGHT for knot in range(len(radii)))
    return max(end * sin + UNIT * radius * math.hypot(cos, 0.2 * sin) for end, radius in zip(ends, radii, strict=True))


def _pair(rng: Rng, knots: int, fits: bool) -> SpunPair:
    """The profile swells and narrows by turns. A wrong solid differs at one level, which may be any."""
    phase, choices = rng.randrange(2), []
    for knot in range(knots):
        radii = (2, 4)
        if knot % 2 == phase:  # At an end, the widest rim would lean out of its cell.
            radii = (6, 8) if 0 < knot < knots - 1 else (5, 7)
        choices.append(rng.shuffled(radii))
    changed = None if fits else rng.randrange(knots)
    solid = tuple(second if knot == changed else first for knot, (first, second) in enumerate(choices))
    lean = next(lean for lean in rng.shuffled(range(10, 355, 5)) if _reach(solid, lean) <= _ROOM)
    return SpunPair(tuple(first for first, _ in choices), solid, lean)


def _gap(pair: SpunPair) -> int:
    """The greatest difference in radius, with the solid whichever way up makes that less."""
    ways = pair.solid, pair.solid[::-1]
    return min(max(abs(a - b) for a, b in zip(pair.profile, solid, strict=True)) for solid in ways)


class SpunPairs(ExpertRule[Spun]):
    """Select the pairs whose profile sweeps their solid."""

    def sample(self, rng: Rng, brief: Brief[None]) -> Spun:
        # Seven steps would be so low that a wide one hid the narrow one under it.
        knots, fitting = 5 if brief.variant == "stepped" else 7, CELLS.choose(brief.aim, range(9, 16))
        return Spun(brief.variant, tuple(_pair(rng, knots, index in fitting) for index in range(CELLS.total)))

    def solve(self, puzzle: Spun) -> list[Solution]:
        gaps = list(map(_gap, puzzle.pairs))
        require(1 not in gaps, "near_equal")
        return all_that(gap == 0 for gap in gaps)

    def ask(self, puzzle: Spun) -> Text:
        return SAY("ask")

    def widget(self, puzzle: Spun) -> Widget:
        return Widget(CELLS.height(WIDE), marks="ticks", width=WIDE)

    def draw(self, puzzle: Spun, stage: Stage) -> None:
        rng, canvas = stage.rng, stage.canvas
        grounds = Grounds(canvas, rng, patterns=("plain", "blend"))
        color = hsl(rng.uniform(0, 360), rng.uniform(0.5, 0.8), rng.uniform(0.54, 0.62))
        light, gloss = rng.choice((1, -1)), rng.choice((0.15, 0.45, 0.75))
        for index, pair, box in CELLS.holding(puzzle.pairs, stage.box):
            grounds.paint(box)
            axis, middle = (box.x1 + 7, box.centre[1]), (box.x2 - _ROOM - 2, box.centre[1])
            flat = Turning([UNIT * radius for radius in pair.profile], puzzle.style, HEIGHT, axis).profile()
            solid = Turning([UNIT * radius for radius in pair.solid], puzzle.style, HEIGHT, middle)
            with stage.clue(flat):
                canvas.shape(flat, color)
                canvas.shape(flat, mix(color, BLACK, 0.55), stroke=1)
            paint_axis(canvas, axis, grounds.ink, HEIGHT / 2 + 8)
            with stage.option(index, solid.leaning(pair.lean), "solid", widths(pair.solid), box):
                solid.paint(canvas, color, light, gloss, pair.lean)

    def explain(self, puzzle: Spun, solution: Solution) -> Iterator[Text]:
        for index, pair in enumerate(puzzle.pairs):
            if index in solution.indices:
                yield SAY("same", cell=CELLS.name(index), widths=widths(pair.profile))
            else:
                place, wrong = worst_flaw(pair.solid, pair.profile)
                yield SAY("flaw", cell=CELLS.name(index), wrong=wrong, place=place)
        yield SAY("pick", cells=CELLS.names(solution.indices))

    def chance(self, puzzle: Spun) -> float:
        return pick_chance(self, puzzle, len(puzzle.pairs))
