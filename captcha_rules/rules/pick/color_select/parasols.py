"""The `expert` level: umbrellas of many colours, and a run of three that must go clockwise."""

import cmath
import math
from collections.abc import Iterator, Sequence

from msgspec import Struct

from captcha_rules.bases import LARGE_BOARD, CrowdRule, pick_chance
from captcha_rules.draw.color import BLACK, WHITE, fade
from captcha_rules.kit.cutouts import cutout
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.shades import SHADES, shade
from captcha_rules.kit.strewn import poses
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import pinpoints, series
from captcha_rules.rule import Brief, Name, Phrases, Rng, Text, all_that
from captcha_rules.screen import Solution, Stage

_UMBRELLAS, _PANELS = 72, 8
_COLORS = ("red", "yellow", "green", "blue", "black", "white", "pink")
_RIM = [cmath.rect(0.5, (rib + 0.5) * math.tau / _PANELS) for rib in range(_PANELS + 1)]

SAY = Phrases("""
ask:  Click every umbrella on which {run} come directly one after another, going clockwise.
      Select all the umbrellas that have three neighboring panels in this clockwise order: {run}.
      请点击所有按顺时针方向依次紧挨着{run}的遮阳伞 | 哪些伞上有相邻的三格按顺时针依次是{run}？请全部点选
look: On each umbrella I find the {first} panels, and read on clockwise. On {back}, the run goes the other way only.
      I read clockwise from every {first} panel. The three colors run only counterclockwise on {back} of the umbrellas.
      在每把伞上找到{first}的格子，再顺时针往下看。有{back}把伞上这三种颜色只按逆时针排列，不选。
      从每个{first}的格子起顺时针读，其中{back}把伞的顺序正好相反。
pick: It goes clockwise on the umbrellas at {found}. | So I click the umbrellas at {found}.
      按顺时针排列的伞在{found}。 | 所以点击这些位置的伞：{found}。
""")


class Umbrellas(Struct, frozen=True):
    """The puzzle: each umbrella's colours in clockwise order, and the run to find."""

    panels: tuple[tuple[str, ...], ...]
    poses: tuple[Pose, ...]
    run: tuple[str, ...]


def _has_run(panels: Sequence[str], run: Sequence[str]) -> bool:
    return any([*panels, *panels][start : start + len(run)] == list(run) for start in range(len(panels)))


def _canopy(rng: Rng, colors: list[str], fits: bool) -> tuple[str, ...]:
    """Every colour comes twice, and never beside itself. One that does not fit has two of the run in order."""
    while True:
        panels = rng.shuffled(colors * 2)
        apart = all(panels[index - 1] != panel for index, panel in enumerate(panels))
        close = _has_run(panels, colors[:2]) or _has_run(panels, colors[1:3])
        if apart and close and _has_run(panels, colors[:3]) == fits:
            return tuple(panels)


class Parasols(CrowdRule[Umbrellas]):
    """Click every umbrella on which three colours follow each other clockwise."""

    def sample(self, rng: Rng, brief: Brief[None]) -> Umbrellas:
        colors, fitting = rng.sample(_COLORS, _PANELS // 2), brief.aim.randint(16, 26)
        panels = (_canopy(rng, colors, index < fitting) for index in brief.aim.shuffled(range(_UMBRELLAS)))
        return Umbrellas(tuple(panels), tuple(poses(rng, _UMBRELLAS, LARGE_BOARD, 52, 180)), tuple(colors[:3]))

    def solve(self, puzzle: Umbrellas) -> list[Solution]:
        return all_that(_has_run(panels, puzzle.run) for panels in puzzle.panels)

    def ask(self, puzzle: Umbrellas) -> Text:
        return SAY("ask", run=series(SHADES[color].name for color in puzzle.run))

    def draw(self, puzzle: Umbrellas, stage: Stage) -> None:
        canvas, paints = stage.canvas, {name: shade(stage.rng, name, 0.5) for name in _COLORS}
        paint_surface(canvas, stage.rng, stage.box, "sand")
        for index, (panels, pose) in enumerate(zip(puzzle.panels, puzzle.poses, strict=True)):
            outline = pose.apply(cutout("octagon"))
            with canvas.at((1.5, 2)):
                canvas.shape(outline, fade(BLACK, 0.25))
            proof = stage.option(index, outline, "object", Name("umbrella", "遮阳伞"), outline, fill=0.5)
            with proof, canvas.at(pose.at, pose.size, pose.turn):
                for color, start, end in zip(panels, _RIM, _RIM[1:], strict=False):
                    canvas.polygon([(0, 0), (start.real, start.imag), (end.real, end.imag)], paints[color])
                canvas.shape(cutout("octagon"), fade(BLACK, 0.6), stroke=0.02)
                canvas.circle((0, 0), 0.06, 0xFF5A4630)
                canvas.circle((0, 0), 0.03, WHITE)

    def explain(self, puzzle: Umbrellas, solution: Solution) -> Iterator[Text]:
        back = sum(_has_run(one, puzzle.run[::-1]) and not _has_run(one, puzzle.run) for one in puzzle.panels)
        yield SAY("look", first=SHADES[puzzle.run[0]].name, back=back)
        yield SAY("pick", found=pinpoints((puzzle.poses[index].at for index in solution.indices), LARGE_BOARD))

    def chance(self, puzzle: Umbrellas) -> float:
        return pick_chance(self, puzzle, len(puzzle.panels))
