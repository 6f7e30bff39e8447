"""The expert question: every spot of a round board, turned askew, that would complete a five whose arrows agree."""

import cmath
import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import shapely

from captcha_rules.draw.canvas import Shape
from captcha_rules.draw.color import BLACK, hsl, ink_on, mix
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.lines import Grid
from captcha_rules.kit.palette import HUES
from captcha_rules.kit.shades import SHADES, shade
from captcha_rules.kit.wording import cell, compound, joined, rotation_way
from captcha_rules.rule import Box, Brief, ExpertRule, Name, Phrases, Rng, Text, require
from captcha_rules.rules.logic.five_in_row.stones import has_five, paint_stone, way_of
from captcha_rules.screen import WIDE, Solution, Stage, Widget, clicks

GRID = Grid(19, 19)
ON_BOARD = GRID.disc(9.25)
RUNS = [run for run in GRID.runs(5) if ON_BOARD.issuperset(run)]
_PITCH = 26.4
_FULL = 0.9
"""How often a spot gets a stone, if one may go there."""

SAY = Phrases("""
ask:  Select each spot that completes five of a color in line, even diagonally, with all arrows circling the same way.
      Click every empty spot that would make five in a row (diagonals too) with the same color and arrow direction.
      哪些空位再放一子，就能沿格线或对角线连成五子？已有的四子须同色，且箭头同为顺时针或同为逆时针。请全部选中
      请选出所有只差一子就能五子相连的空位（沿格线或对角线均可）。四颗棋子的颜色和箭头的旋转方向都须相同
tilt: The board is turned about {degrees}° {way}, and I count rows and columns as if it were straight.
      I number the rows and columns of the whole grid after undoing its turn of about {degrees}° {way}.
      棋盘{way}转了约{degrees}°，下面按摆正后的行列来数。 | 先把{way}转了约{degrees}°的棋盘摆正，再数行列。
four: Going {way} from {start} to {end}, four {color} stones circle {spin} and {gap} is empty.
      The line running {way} from {start} to {end} is all {color} and {spin} but for the empty spot at {gap}.
      从{start}到{end}，{way}已有四颗{spin}的{color}棋子，只空着{gap}。
      {start}至{end}的{way}连线上，只差{gap}一颗{spin}的{color}棋子。
odd:  Four of one color are in line with {gaps} too, but their arrows disagree.
      At {gaps} the colors fit, but the arrows do not all circle the same way.
      {gaps}虽与四颗同色棋子共线，但箭头方向不一致。 | {gaps}所在的线上，棋子颜色相同，箭头的旋转方向却不同。
rest: No other empty spot is in line with four of one color. | Every other line is blocked, or lacks two stones or more.
      其余空位都凑不成五颗同色。 | 其他连线不是被堵住，就是至少还差两颗。
""")


class CrowdedPosition(NamedTuple):
    """The puzzle: stones on a large board."""

    stones: tuple[str, ...]
    """A colour for each spot, or nothing."""
    tilt: int
    """Clockwise, in degrees."""
    clockwise: tuple[bool, ...]
    """Which way the arrow on each spot's stone circles."""
    turns: tuple[int, ...] = ()
    """Where each arrow's head is, in degrees."""

    def threats(self) -> dict[int, tuple[int, ...]]:
        """Each empty spot that would make five, with a run that it completes."""
        fours = _fours(self.stones)
        return {gap: run for gap, run in fours if len({self.clockwise[spot] for spot in run if spot != gap}) == 1}


def _fours(stones: Sequence[str]) -> list[tuple[int, tuple[int, ...]]]:
    """Each run that has four stones of one colour and a gap, after its gap."""
    held = ((run, [stones[spot] for spot in run]) for run in RUNS)
    return sorted((run[own.index("")], run) for run, own in held if own.count("") == 1 and len(set(own)) == 2)


@cache
def _arrow() -> Shape:
    """It circles the origin clockwise, with its head at the top."""
    arc = [cmath.rect(6.2, math.radians(angle)) for angle in range(40, 271, 23)]
    shaft = shapely.LineString([(z.real, z.imag) for z in arc]).buffer(1.25, cap_style="flat", join_style="mitre")
    return shaft | shapely.Polygon([(-1.2, -10.2), (6.8, -4.6), (-1.8, -1.2)])


@cache
def _runs_through(spot: int) -> list[tuple[int, ...]]:
    return [run for run in RUNS if spot in run]


def _makes_four(board: dict[int, str], spot: int, color: str) -> bool:
    """Whether a stone there would leave four of its colour in a run that no other colour blocks."""
    runs = ([board.get(other, "") for other in run] for run in _runs_through(spot))
    return any(held.count(color) >= 3 and held.count(color) + held.count("") == 5 for held in runs)


class EveryThreat(ExpertRule[CrowdedPosition]):
    """Select all the spots that complete a five. As many again fail by one arrow that circles the other way."""

    def sample(self, rng: Rng, brief: Brief[None]) -> CrowdedPosition:
        colors = ["black", "white"] if brief.variant == "gomoku" else rng.sample(HUES, 3)
        board = dict.fromkeys(brief.aim.sample(sorted(ON_BOARD), brief.aim.randint(24, 28)), "")
        for gap in list(board):
            runs = [run for run in rng.shuffled(_runs_through(gap)) if len(board.keys() & run) <= 2]
            runs = [run for run in runs if all(board.get(spot) != "" for spot in run if spot != gap)]
            runs.sort(key=lambda run: (run[1] - run[0] in (1, GRID.columns), gap in (run[0], run[-1])))
            for run in runs[:3]:
                shared = [board[spot] for spot in run if board.get(spot)]
                fuller = board | dict.fromkeys(set(run) - {gap}, rng.choice(shared or colors))
                if not has_five(GRID, [fuller.get(spot, "") for spot in range(GRID.cells)]):
                    board = fuller
                    break
        for spot in rng.shuffled(sorted(ON_BOARD - board.keys())):
            allowed = [color for color in colors if not _makes_four(board, spot, color)]
            if allowed and rng.chance(_FULL if len(colors) == 2 else _FULL - 0.15):
                board[spot] = rng.choice(allowed)
        tilt = rng.choice((-1, 1)) * rng.randint(17, 30)
        stones = tuple(board.get(spot, "") for spot in range(GRID.cells))
        clockwise = [rng.chance(0.5) for _ in stones]
        for gap, run in rng.shuffled(_fours(stones)):
            four, way, spoilt = [spot for spot in run if spot != gap], rng.chance(0.5), rng.chance(0.4)
            odd = rng.choice(four) if spoilt else None
            for spot in four:
                clockwise[spot] = way != (spot == odd)
        return CrowdedPosition(stones, tilt, tuple(clockwise), tuple(rng.randrange(0, 360, 5) for _ in stones))

    def solve(self, puzzle: CrowdedPosition) -> list[Solution]:
        require(not has_five(GRID, puzzle.stones), "line_already_there")
        require(puzzle.threats(), "no_five")
        return [clicks(*puzzle.threats())]

    def ask(self, puzzle: CrowdedPosition) -> Text:
        return SAY("ask")

    def widget(self, puzzle: CrowdedPosition) -> Widget:
        return Widget(WIDE, marks="ticks", width=WIDE)

    def draw(self, puzzle: CrowdedPosition, stage: Stage) -> None:
        canvas, wooden = stage.canvas, "black" in puzzle.stones
        stage.picture()
        ground = hsl(35, 0.55, 0.62) if wooden else hsl(stage.rng.uniform(0, 360), 0.2, 0.9)
        ink, paints = mix(ground, BLACK, 0.6), {name: shade(stage.rng, name) for name in SHADES}
        canvas.circle(stage.box.centre, WIDE / 2 - 1, ground)
        turn, middle = cmath.rect(_PITCH, math.radians(puzzle.tilt)), complex(*stage.box.centre)
        spots = {spot: middle + turn * complex(*GRID.offset(spot)) for spot in sorted(ON_BOARD)}
        centres = {spot: (z.real, z.imag) for spot, z in spots.items()}
        for line in range(GRID.rows):
            for axis in (0, 1):
                ruled = [centre for spot, centre in centres.items() if divmod(spot, GRID.columns)[axis] == line]
                canvas.line([ruled[0], ruled[-1]], mix(ink, ground, 0.3), 1.2)
        for spot, centre in centres.items():
            box, color = Box.around(centre, _PITCH - 2), puzzle.stones[spot]
            area = shapely.Point(centre).buffer(_PITCH / 2 - 0.5, quad_segs=2)
            if color:
                label = compound(SHADES[color].name, Name("stone", "棋子"))
                with stage.option(spot, box.inset(box.width * 0.25), "stone", label, area, 0.35):
                    paint_stone(canvas, box, paints[color], gloss=0)
                    pose = Pose(centre, 1, puzzle.turns[spot], 1 if puzzle.clockwise[spot] else -1)
                    canvas.shape(pose.apply(_arrow()), ink_on(paints[color]))
            else:
                mark = Box.around(box.centre, box.width * 0.2)
                with stage.option(spot, mark, "spot", Name("empty spot", "空位"), area, 0.3):
                    canvas.circle(centre, 3, ink)

    def explain(self, puzzle: CrowdedPosition, solution: Solution) -> Iterator[Text]:
        yield SAY("tilt", degrees=abs(puzzle.tilt), way=rotation_way(puzzle.tilt > 0))
        for gap, run in puzzle.threats().items():
            color = SHADES[puzzle.stones[run[0]] or puzzle.stones[run[1]]].name
            start, end, spot = (cell(index, GRID.columns) for index in (run[0], run[-1], gap))
            way, spin = way_of(run, GRID.columns), rotation_way(puzzle.clockwise[run[1] if run[0] == gap else run[0]])
            yield SAY("four", way=way, start=start, end=end, gap=spot, color=color, spin=spin)
        if spoilt := sorted({gap for gap, _ in _fours(puzzle.stones)} - puzzle.threats().keys()):
            yield SAY("odd", gaps=joined(cell(gap, GRID.columns) for gap in spoilt))
        yield SAY("rest")

    def chance(self, puzzle: CrowdedPosition) -> float:
        return 1 / math.comb(sum(not puzzle.stones[spot] for spot in ON_BOARD), len(puzzle.threats()))
