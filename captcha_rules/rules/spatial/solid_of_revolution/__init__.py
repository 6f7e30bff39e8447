import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import LineupRule
from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import BLACK, Color, fade, hsl, mix
from captcha_rules.kit.cells import Grounds
from captcha_rules.kit.lineup import Lineup
from captcha_rules.kit.scatter import stratify
from captcha_rules.kit.strewn import group_chance
from captcha_rules.kit.wording import series
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Point, Reject, Rng, Text, all_that, one_that, require
from captcha_rules.rules.spatial.solid_of_revolution.turnings import STYLES, Turning
from captcha_rules.screen import Solution, Stage

Radii = tuple[int, ...]
"""From the top down, in steps of `UNIT` board units."""

UNIT, HEIGHT = 4.4, 68
RADII = range(2, 9)

_WIDTHS = (
    Name("very narrow", "很窄"),
    Name("narrow", "窄"),
    Name("narrow", "窄"),
    Name("medium", "中等"),
    Name("wide", "宽"),
    Name("wide", "宽"),
    Name("very wide", "很宽"),
)
_PLACES = (
    Name("at the top", "顶部"),
    Name("above the middle", "中部偏上处"),
    Name("in the middle", "中部"),
    Name("below the middle", "中部偏下处"),
    Name("at the bottom", "底部"),
)
_WRONG = (Name("too narrow", "太窄"), Name("too wide", "太宽"))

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
all:     The flat shape spins around the dashed axis. Select every copy of the solid it makes, at any angle.
         Click all the solids that the framed shape sweeps out about the dashed line. They may lie any way up.
         平面图形绕虚线轴旋转一周，会得到哪些图中的立体图形？摆放方向不限，请全部选中
         哪些是框内图形绕虚线旋转一周所成的旋转体？横放、倒放都算，请全部选中
flaw:    Stood as the reference is, the one in {cell} is {wrong} {place}. | Set upright, {cell} is {wrong} {place}.
         {cell}摆正后，{place}{wrong}。 | 把{cell}按框内的方向摆正，它{place}{wrong}。
each:    Those that agree at every level are {cell}. | So I select {cell}.
         处处相符的是{cell}。 | 所以选择{cell}。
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
    leans: tuple[int, ...] = ()
    """How far each solid on offer is turned clockwise, if they do not stand upright."""

    @property
    def lineup(self) -> Lineup:
        """The layout of the reference and the options."""
        return Lineup(len(self.options), 110, 97 if self.leans else 90)


def _distinct(first: Radii, second: Radii) -> bool:
    """Whether two solids plainly differ, even with one stood on its head."""
    gaps = ([abs(a - b) for a, b in zip(first, other, strict=True)] for other in (second, second[::-1]))
    return all(max(gap) >= 2 and sum(gap) >= 4 for gap in gaps)


def _widths(radii: Radii) -> Name:
    return series(_WIDTHS[RADII.index(radius)] for radius in radii)


def _paint_axis(canvas: Canvas, centre: Point, ink: Color, reach: float) -> None:
    x, y = centre
    for top in range(-int(reach), int(reach) - 3, 7):
        canvas.line([(x, y + top), (x, y + top + 3.5)], ink, 1.2)


def _tumbled(rng: Rng, brief: Brief[SolidOfRevolutionLevel], knots: int) -> Lathe:
    """Copies of solids that all swell and narrow by turns. Most pairs of them differ at just two levels."""
    phase, changing, choices = rng.randrange(2), rng.sample(range(knots), 4), []
    for knot in range(knots):
        radii = (2, 4)
        if knot % 2 == phase:  # At an end, the widest rim would lean out of its cell.
            radii = (6, 8) if 0 < knot < knots - 1 else (5, 7)
        choices.append(radii if knot in changing else (rng.choice(radii),))
    solids: list[Radii] = []
    for number, solid in enumerate(itertools.product(*choices)):
        if number.bit_count() % 2 and all(_distinct(solid, other) for other in solids):
            solids.append(solid)
    given, options = stratify(brief.aim, solids, brief.level.options, 2)
    return Lathe(brief.variant, given, tuple(options), "solid", tuple(rng.randrange(20, 345, 5) for _ in options))


class SolidOfRevolution(LineupRule[Lathe, SolidOfRevolutionLevel]):
    """Click the solid that a profile sweeps, or the profile that sweeps a solid.

    Harder levels have more options and bends, and closer radii.
    At `expert`, 25 solids lie at any angle, and several fit.
    """

    like = ("Spatial-CAPTCHA-Bench",)
    variants = STYLES
    levels = Levels(
        easy=SolidOfRevolutionLevel(4, 4, (3, 4, 5)),
        medium=SolidOfRevolutionLevel(5, 6, (3, 4)),
        hard=SolidOfRevolutionLevel(6, 6, (2,)),
    )
    expert = SolidOfRevolutionLevel(7, 25, (2,))

    def sample(self, rng: Rng, brief: Brief[SolidOfRevolutionLevel]) -> Lathe:
        level = brief.level
        # Six steps would be so low that a wide one hid the narrow one under it.
        knots = min(level.knots, 5) if brief.variant == "stepped" else level.knots
        if level.options > 8:
            return _tumbled(rng, brief, knots)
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
        return all_that(same) if puzzle.lineup.crowded else one_that(same)

    def ask(self, puzzle: Lathe) -> Text:
        return SAY("all" if puzzle.lineup.crowded else puzzle.wanted)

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
            lean = puzzle.leans[index] if puzzle.leans else 0
            shape = turning.leaning(lean) if solid else turning.profile(hand)
            if solid and not lean:
                foot = Box.around((x - 4 * light, y + HEIGHT / 2), 2.2 * UNIT * radii[-1] + 8, 1.9 * radii[-1] + 3)
                canvas.oval(foot, fade(BLACK, 0.16))
            with stage.clue(shape) if index < 0 else stage.option(index, shape, puzzle.wanted, _widths(radii), box):
                if solid:
                    turning.paint(canvas, color, light, gloss, lean)
                else:
                    canvas.shape(shape, color)
                    canvas.shape(shape, mix(color, BLACK, 0.55), stroke=1)
            if not solid:
                _paint_axis(canvas, (x, y), grounds.ink, HEIGHT / 2 + 8)
            if not solid and index < 0:
                top = y - HEIGHT / 2 - 11
                arc = [(x + 13 * math.cos(step / 3), top + 4.5 * math.sin(step / 3)) for step in range(-2, 12)]
                canvas.line(arc, grounds.ink, 1.2)
                canvas.polygon([(x + 5, top - 4.6), (x + 12.5, top - 6), (x + 10, top + 0.4)], grounds.ink)

    def explain(self, puzzle: Lathe, solution: Solution) -> Iterator[Text]:
        cells, answers = puzzle.lineup.cells, solution.indices
        gaps = [[a - b for a, b in zip(radii, puzzle.given, strict=True)] for radii in puzzle.options]
        near = min((index for index in range(len(gaps)) if index not in answers), key=lambda i: sum(map(abs, gaps[i])))
        yield SAY("read", widths=_widths(puzzle.given))
        for index in (i for i in range(len(gaps)) if i not in answers) if puzzle.leans else (near,):
            knot = max(range(len(puzzle.given)), key=list(map(abs, gaps[index])).__getitem__)
            place, wrong = _PLACES[round(4 * knot / (len(puzzle.given) - 1))], _WRONG[gaps[index][knot] > 0]
            yield SAY("flaw" if puzzle.leans else "near", cell=cells.name(index), wrong=wrong, place=place)
        yield SAY("each" if puzzle.lineup.crowded else "pick", cell=cells.names(answers))

    def chance(self, puzzle: Lathe) -> float:
        """Where options repeat, a guess takes all the copies of any one."""
        return group_chance(map(str, puzzle.options))

    def identity(self, puzzle: Lathe) -> object:
        return puzzle.style, puzzle.given, sorted(puzzle.options)
