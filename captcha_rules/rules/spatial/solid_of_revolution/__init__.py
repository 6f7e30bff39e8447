import math
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import LineupRule
from captcha_rules.draw.color import BLACK, fade, hsl, mix
from captcha_rules.kit.cells import Grounds
from captcha_rules.kit.lineup import Lineup
from captcha_rules.rule import Box, Brief, Levels, Phrases, Reject, Rng, Text, one_that, require
from captcha_rules.rules.spatial.solid_of_revolution.pairs import SpunPairs
from captcha_rules.rules.spatial.solid_of_revolution.profiles import (
    HEIGHT,
    RADII,
    UNIT,
    Radii,
    paint_axis,
    widths,
    worst_flaw,
)
from captcha_rules.rules.spatial.solid_of_revolution.turnings import STYLES, Turning
from captcha_rules.screen import Solution, Stage

SAY = Phrases("""
solid:   The flat shape spins around the dashed axis. Click the solid it makes.
         Which solid is swept out when the shape turns fully about the dashed line?
         Select the solid formed by rotating the framed figure around its axis.
         平面图形绕虚线轴旋转一周，请点击得到的立体图形 | 框内图形绕虚线转一整圈，会形成哪个立体图形？
         请选出框内图形绕轴旋转一周所成的旋转体
profile: Which flat shape makes this solid when it spins around its dashed axis?
         Click the shape that sweeps out the framed solid by turning about the dashed line.
         Select the figure that forms this solid when rotated around its axis.
         哪个平面图形绕虚线轴旋转一周能得到框内的立体图形？ | 请点击绕虚线转一整圈后形成该几何体的平面图形
         请选出旋转后能形成框内几何体的平面图形
read:    The distance from the axis becomes the radius. From the top down, the reference is {widths}.
         Spinning keeps each level's distance from the axis, and going down the reference runs {widths}.
         到轴的距离就是半径，框内图形的宽窄从上到下依次是：{widths}。
         旋转不改变各处到轴的距离，框内图形的宽窄自上而下为：{widths}。
near:    The closest decoy, in {cell}, is {wrong} {place}. | The one in {cell} comes close, but is {wrong} {place}.
         容易误选的是{cell}，但它{place}{wrong}。 | {cell}很像，可是{place}{wrong}。
pick:    Only {cell} agrees at every level, so I click it. | The match is in {cell}.
         只有{cell}处处相符，所以点击它。 | 相符的是{cell}。
""")


class SolidOfRevolutionLevel(NamedTuple):
    """How many bends a profile has, and how many options there are, how alike."""

    knots: int
    options: int
    changes: tuple[int, ...]
    """By how much a near copy's radius may differ, at each of two knots."""


class Lathe(Struct, frozen=True):
    """The puzzle: a profile and solids to match with it, or the other way round."""

    style: str
    given: Radii
    options: tuple[Radii, ...]
    wanted: str
    """What the options are: "solid" or "profile". The reference is the other."""

    @property
    def lineup(self) -> Lineup:
        """The layout of the reference and the options."""
        return Lineup(len(self.options), 110, 90)


def _distinct(first: Radii, second: Radii) -> bool:
    """Whether two solids plainly differ, even with one stood on its head."""
    gaps = ([abs(a - b) for a, b in zip(first, other, strict=True)] for other in (second, second[::-1]))
    return all(max(gap) >= 2 and sum(gap) >= 4 for gap in gaps)


class SolidOfRevolution(LineupRule[Lathe, SolidOfRevolutionLevel]):
    """Click the solid that a profile sweeps, or the profile that sweeps a solid.

    Harder levels have more options and bends, and closer radii.
    At `expert`, each of 24 profiles has a solid beside it, at any angle, which is its own or differs at one level.
    """

    like = ("Spatial-CAPTCHA-Bench",)
    variants = STYLES
    levels = Levels(
        easy=SolidOfRevolutionLevel(4, 4, (3, 4, 5)),
        medium=SolidOfRevolutionLevel(5, 6, (3, 4)),
        hard=SolidOfRevolutionLevel(6, 6, (2,)),
    )
    expert = SpunPairs()

    def sample(self, rng: Rng, brief: Brief[SolidOfRevolutionLevel]) -> Lathe:
        level = brief.level
        # Six steps would be so low that a wide one hid the narrow one under it.
        knots = min(level.knots, 5) if brief.variant == "stepped" else level.knots
        base = [rng.choice(RADII)]
        while len(base) < knots:
            base.append(rng.choice([radius for radius in RADII if 2 <= abs(radius - base[-1]) <= 4]))
        options = [tuple(base)]
        for _ in range(60):
            copy = base[:]
            for knot in rng.sample(range(len(base)), 2):
                copy[knot] = rng.choice([radius for radius in RADII if abs(radius - base[knot]) in level.changes])
            if all(_distinct(tuple(copy), other) for other in options):
                options.append(tuple(copy))
            if len(options) == level.options:
                rng.shuffle(options)
                wanted = brief.aim.choice(("solid", "solid", "profile"))
                return Lathe(brief.variant, brief.aim.choice(options), tuple(options), wanted)
        raise Reject("near_equal")

    def solve(self, puzzle: Lathe) -> list[Solution]:
        same = [radii in (puzzle.given, puzzle.given[::-1]) for radii in puzzle.options]
        others = (radii for radii, equal in zip(puzzle.options, same, strict=True) if not equal)
        require(all(_distinct(radii, puzzle.given) for radii in others), "near_equal")
        return one_that(same)

    def ask(self, puzzle: Lathe) -> Text:
        return SAY(puzzle.wanted)

    def draw(self, puzzle: Lathe, stage: Stage) -> None:
        rng, canvas = stage.rng, stage.canvas
        grounds = Grounds(canvas, rng)
        panel, boxes = puzzle.lineup.paint(grounds, stage.box)
        color = hsl(rng.uniform(0, 360), rng.uniform(0.5, 0.8), rng.uniform(0.54, 0.62))
        hand, light, gloss = rng.choice((1, -1)), rng.choice((1, -1)), rng.choice((0.15, 0.45, 0.75))
        for index, (radii, box) in enumerate([(puzzle.given, panel), *zip(puzzle.options, boxes, strict=True)], -1):
            solid = (puzzle.wanted == "solid") == (index >= 0)
            x, y = box.centre[0] - (0 if solid else 14 * hand), box.centre[1] + (6 if index < 0 and not solid else 0)
            turning = Turning([UNIT * radius for radius in radii], puzzle.style, HEIGHT, (x, y))
            shape = turning.outline if solid else turning.profile(hand)
            if solid:
                foot = Box.around((x - 4 * light, y + HEIGHT / 2), 2.2 * UNIT * radii[-1] + 8, 1.9 * radii[-1] + 3)
                canvas.oval(foot, fade(BLACK, 0.16))
            with stage.clue(shape) if index < 0 else stage.option(index, shape, puzzle.wanted, widths(radii), box):
                if solid:
                    turning.paint(canvas, color, light, gloss)
                else:
                    canvas.shape(shape, color)
                    canvas.shape(shape, mix(color, BLACK, 0.55), stroke=1)
            if not solid:
                paint_axis(canvas, (x, y), grounds.ink, HEIGHT / 2 + 8)
            if not solid and index < 0:
                top = y - HEIGHT / 2 - 11
                arc = [(x + 13 * math.cos(step / 3), top + 4.5 * math.sin(step / 3)) for step in range(-2, 12)]
                canvas.line(arc, grounds.ink, 1.2)
                canvas.polygon([(x + 5, top - 4.6), (x + 12.5, top - 6), (x + 10, top + 0.4)], grounds.ink)

    def explain(self, puzzle: Lathe, solution: Solution) -> Iterator[Text]:
        cells, answers = puzzle.lineup.cells, solution.indices
        gaps = [[a - b for a, b in zip(radii, puzzle.given, strict=True)] for radii in puzzle.options]
        near = min((index for index in range(len(gaps)) if index not in answers), key=lambda i: sum(map(abs, gaps[i])))
        yield SAY("read", widths=widths(puzzle.given))
        place, wrong = worst_flaw(puzzle.options[near], puzzle.given)
        yield SAY("near", cell=cells.name(near), wrong=wrong, place=place)
        yield SAY("pick", cell=cells.names(answers))

    def identity(self, puzzle: Lathe) -> object:
        return puzzle.style, puzzle.given, sorted(puzzle.options)
