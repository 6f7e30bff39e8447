"""The `expert` level: rosettes of many hues, in which the darkest petal must follow the lightest."""

from collections.abc import Iterator, Sequence
from functools import cache

import shapely
from msgspec import Struct

from captcha_rules.bases import LARGE_BOARD, CrowdRule, pick_chance
from captcha_rules.draw.canvas import Shape
from captcha_rules.draw.color import WHITE, Color
from captcha_rules.kit.cutouts import cutout
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.paths.round_mazes import polar
from captcha_rules.kit.shades import lch
from captcha_rules.kit.strewn import poses
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import clock_hour, findings, pinpoints, rotation_way
from captcha_rules.rule import Brief, Name, Phrases, Rng, Text, all_that, require
from captcha_rules.rules.pick.brightness_extremes.lightness import leads
from captcha_rules.screen import Solution, Stage

_ROSETTES, _PETALS, _SIZE = 68, 7, 56
_STEP = 360 / _PETALS

SAY = Phrases("""
ask:  Click every rosette whose darkest petal comes directly after its lightest petal, going {way}.
      On each rosette, go one petal {way} from the lightest. Select all where that petal is the darkest.
      请点击所有这样的花：从最浅的花瓣起，{way}方向紧挨着的就是最深的花瓣
      从颜色最浅的花瓣起{way}数，哪些花的下一瓣正好颜色最深？请全部点选
look: Hue does not matter. By the clock, the lightest and darkest petals are: {petals}.
      I find each rosette's lightest and darkest petals, as hours of a clock: {petals}.
      不看色相，只看深浅。各朵花最浅和最深的花瓣按钟面方向是：{petals}。 | 逐朵找出最浅和最深的花瓣：{petals}。
pick: The darkest is one petal {way} of the lightest at {found}. | Going {way}, the darkest comes next at {found}.
      最深的花瓣在最浅的{way}方向下一瓣的有：{found}。 | 沿{way}方向最浅之后紧接最深的在{found}。
""")


class Bouquet(Struct, frozen=True):
    """The puzzle: each rosette's colours in clockwise order from its top, and the way to read them."""

    petals: tuple[tuple[Color, ...], ...]
    poses: tuple[Pose, ...]
    clockwise: bool


def _extreme(petals: Sequence[Color], end: str) -> int:
    """Which petal is the lightest, or the darkest. A close call rejects the puzzle."""
    found = [at for at, color in enumerate(petals) if leads(color, [*petals[:at], *petals[at + 1 :]], end)]
    require(found, "small_gap")
    return found[0]


def _rosette(rng: Rng, step: int) -> tuple[Color, ...]:
    """The darkest petal is `step` after the lightest. Rosettes differ in overall shade, so no one shade is a cue."""
    low = rng.uniform(16, 34)
    levels = [low + rng.choice((19, 20, 28, 36, 37)) for _ in range(_PETALS)]
    levels[0], levels[step] = low + 56, low
    return tuple(lch(level, rng.uniform(14, 24), rng.uniform(0, 360)) for level in levels)


@cache
def _petal() -> Shape:
    wedge = shapely.Polygon([(0, 0), polar(1, -_STEP / 2), polar(1, _STEP / 2)])
    return wedge & shapely.MultiPoint([(0, 0), (0, -0.33)]).convex_hull.buffer(0.17, quad_segs=5)


class Rosettes(CrowdRule[Bouquet]):
    """Click every rosette whose darkest petal directly follows its lightest."""

    def sample(self, rng: Rng, brief: Brief[None]) -> Bouquet:
        clockwise, fitting = brief.aim.chance(0.5), brief.aim.randint(20, 30)
        steps = [1] * fitting + rng.choices((-1, -1, -1, 2), k=_ROSETTES - fitting)
        petals = tuple(_rosette(rng, step if clockwise else -step) for step in brief.aim.shuffled(steps))
        return Bouquet(petals, tuple(poses(rng, _ROSETTES, LARGE_BOARD, _SIZE, 180)), clockwise)

    def solve(self, puzzle: Bouquet) -> list[Solution]:
        step = 1 if puzzle.clockwise else -1
        return all_that(
            (_extreme(one, "lightest") + step) % len(one) == _extreme(one, "darkest") for one in puzzle.petals
        )

    def ask(self, puzzle: Bouquet) -> Text:
        return SAY("ask", way=rotation_way(puzzle.clockwise))

    def draw(self, puzzle: Bouquet, stage: Stage) -> None:
        canvas = stage.canvas
        paint_surface(canvas, stage.rng, stage.box, stage.rng.choice(("cork", "concrete")))
        for index, (petals, pose) in enumerate(zip(puzzle.petals, puzzle.poses, strict=True)):
            disc = pose.apply(cutout("circle"))
            with stage.option(index, disc, "object", Name("rosette", "花"), disc, fill=0.5):
                for place, color in enumerate(petals):
                    with canvas.at(pose.at, pose.size, pose.turn + place * _STEP):
                        canvas.shape(_petal(), color)
                        canvas.shape(_petal(), WHITE, stroke=0.03)
                canvas.circle(pose.at, 4, WHITE)

    def explain(self, puzzle: Bouquet, solution: Solution) -> Iterator[Text]:
        seen = []
        for petals, pose in sorted(zip(puzzle.petals, puzzle.poses, strict=True), key=lambda pair: pair[1].at[1]):
            light, dark = (clock_hour(pose.turn + _STEP * _extreme(petals, end)) for end in ("lightest", "darkest"))
            seen.append((pose.at, Name(f"{light} and {dark}", f"{light}点和{dark}点")))
        found = pinpoints((puzzle.poses[index].at for index in solution.indices), LARGE_BOARD)
        yield SAY("look", petals=findings(seen, LARGE_BOARD))
        yield SAY("pick", way=rotation_way(puzzle.clockwise), found=found)

    def chance(self, puzzle: Bouquet) -> float:
        return pick_chance(self, puzzle, len(puzzle.petals))
