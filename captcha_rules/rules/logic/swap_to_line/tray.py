"""The expert question: every swap on a round tray of turned letters, half of them mirrored."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import shapely

from captcha_rules.draw.color import hsl
from captcha_rules.draw.outlines import glyph
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.lines import Gap, Grid
from captcha_rules.kit.wording import cell, rotation_way
from captcha_rules.rule import Brief, ExpertRule, Name, Phrases, Reject, Rng, Text, require
from captcha_rules.screen import WIDE, Solution, Stage, Widget, clicks

GRID = Grid(16, 16)
ON_TRAY = GRID.disc(7.65)
_PITCH, _MOST_SWAPS = 31, 14
_LETTERS, _MIRRORED = "FJPR", "~"
_TILE = shapely.box(-0.44, -0.44, 0.44, 0.44)

SAY = Phrases("""
ask:   Click both of any neighbors whose swap puts three of a letter in a row or column, all mirrored or none.
       Which neighbors swap to make a row or column of three of a letter, all mirrored or none? Click both of each.
       哪些共边的两格交换后，能使三个相同字母沿行或列相连（须同为正写或同为镜像，角度不限）？请把每一对的两格都选中
       交换相邻两格，使三个相同字母连成一行或一列（须都是镜像或都不是）。请选出所有能这样交换的格子
tilt:  The tray is turned about {degrees}° {way}, and I count rows and columns as if it were straight.
       I number the rows and columns of the whole grid after undoing its turn of about {degrees}° {way}.
       盘面{way}转了约{degrees}°，下面按摆正后的行列来数。 | 先把{way}转了约{degrees}°的盘面摆正，再数行列。
makes: Moving the {kind} from {spare} to {gap} lines it up with {a} and {b}.
       The {kind} at {spare} can go to {gap}, in line with {a} and {b}.
       把{spare}的{kind}换到{gap}，就与{a}、{b}连成一线。 | {spare}的{kind}可以换到{gap}，与{a}和{b}相连。
""")


class RoundTray(NamedTuple):
    """The puzzle: a tile, or nothing, in each cell of a grid that is turned clockwise by `tilt` degrees."""

    tiles: tuple[str, ...]
    tilt: int
    turns: tuple[int, ...] = ()
    """Of each tile's letter, in degrees."""

    def swaps(self) -> dict[tuple[int, int], Gap]:
        """Each pair of neighbours whose swap makes a line, with the gap that it fills."""
        found = {
            (min(gap.cell, spare), max(gap.cell, spare)): gap
            for gap in GRID.gaps(self.tiles)
            for spare in _beside(gap.cell)
            if gap.kind and self.tiles[gap.cell] and self.tiles[spare] == gap.kind and spare not in gap.line
        }
        return dict(sorted(found.items()))

    def has_line(self) -> bool:
        """Whether three equal tiles stand in line already."""
        return any("" != self.tiles[a] == self.tiles[b] == self.tiles[c] for a, b, c in GRID.lines)


def _called(tile: str) -> Name:
    return Name(f"mirrored {tile[0]}", f"反写的{tile[0]}") if _MIRRORED in tile else Name(tile, f"正写的{tile}")


@cache
def _beside(index: int) -> list[int]:
    return [other for other in range(GRID.cells) if GRID.adjacent(index, other)]


@cache
def _threes() -> list[tuple[tuple[int, int, int], int]]:
    """Each three cells that one swap would line up, the one that moves first, and the cell that it moves to."""
    return [
        ((spare, line[place - 1], line[place - 2]), gap)
        for line in GRID.lines
        for place, gap in enumerate(line)
        for spare in _beside(gap)
        if spare not in line and ON_TRAY.issuperset((spare, *line))
    ]


@cache
def _partners() -> list[list[tuple[int, int]]]:
    """For each cell, the pairs of others with which it would be a line, or one swap away from one."""
    partners: list[list[tuple[int, int]]] = [[] for _ in range(GRID.cells)]
    for a, b, c in (*GRID.lines, *(three for three, _ in _threes())):
        for own, others in ((a, (b, c)), (b, (a, c)), (c, (a, b))):
            partners[own].append(others)
    return partners


def _filled(rng: Rng, kinds: list[str], swaps: int) -> tuple[str, ...]:
    """Three of a kind for each swap, and in each other cell one that offers no line, where there is such a kind."""
    tiles, taken = [""] * GRID.cells, set[int]()
    while len(taken) < 4 * swaps:
        (three, gap), kind = rng.choice(_threes()), rng.choice(kinds)
        if taken.isdisjoint((*three, gap)):
            taken |= {*three, gap}
            for index in three:
                tiles[index] = kind
    for index in sorted(ON_TRAY):
        barred = {tiles[a] for a, b in _partners()[index] if tiles[a] == tiles[b]}
        tiles[index] = tiles[index] or rng.choice([kind for kind in kinds if kind not in barred] or kinds)
    return tuple(tiles)


class EverySwap(ExpertRule[RoundTray]):
    """Mark all the swaps that make three in a line. No two of them share a tile."""

    def sample(self, rng: Rng, brief: Brief[None]) -> RoundTray:
        swaps = brief.aim.randint(8, 11)
        kinds = [letter + hand for letter in _LETTERS for hand in ("", _MIRRORED)]
        turns = tuple(rng.randrange(0, 360, 5) for _ in range(GRID.cells))
        for _ in range(40):
            tray = RoundTray(_filled(rng, kinds, swaps), rng.choice((-1, 1)) * rng.randint(22, 38), turns)
            found = tray.swaps()
            apart = len({index for pair in found for index in pair}) == 2 * len(found)
            if apart and len(found) <= _MOST_SWAPS and not tray.has_line():
                return tray
        raise Reject("too_many_swaps")

    def solve(self, puzzle: RoundTray) -> list[Solution]:
        require(not puzzle.has_line(), "line_already_there")
        return [clicks(*sorted({index for pair in puzzle.swaps() for index in pair}))]

    def ask(self, puzzle: RoundTray) -> Text:
        return SAY("ask")

    def widget(self, puzzle: RoundTray) -> Widget:
        return Widget(WIDE, marks="ticks", width=WIDE)

    def draw(self, puzzle: RoundTray, stage: Stage) -> None:
        canvas, hue, dark = stage.canvas, stage.rng.uniform(0, 360), stage.rng.chance(0.4)
        stage.picture()
        canvas.circle(stage.box.centre, WIDE / 2 - 1, hsl(hue, 0.3, 0.36 if dark else 0.72))
        tray = Pose(stage.box.centre, _PITCH, puzzle.tilt)
        inks = {letter: hsl(hue + 90 * step, 0.85, 0.78 if dark else 0.28) for step, letter in enumerate(_LETTERS)}
        for index, tile in enumerate(puzzle.tiles):
            if tile:
                square = tray.apply(Pose(GRID.offset(index), 1).apply(_TILE))
                pose = Pose(
                    (square.centroid.x, square.centroid.y), 27, puzzle.turns[index], -1 if _MIRRORED in tile else 1
                )
                letter = pose.apply(glyph(tile[0], "inter", 700))
                canvas.shape(square, hsl(hue, 0.25, 0.13 if dark else 0.97))
                with stage.option(index, letter, "tile", _called(tile), square):
                    canvas.shape(letter, inks[tile[0]])

    def explain(self, puzzle: RoundTray, solution: Solution) -> Iterator[Text]:
        yield SAY("tilt", degrees=abs(puzzle.tilt), way=rotation_way(puzzle.tilt > 0))
        for pair, gap in puzzle.swaps().items():
            others = (index for index in gap.line if index != gap.cell)
            hole, spare, a, b = (cell(index, GRID.columns) for index in (gap.cell, sum(pair) - gap.cell, *others))
            yield SAY("makes", kind=_called(gap.kind), spare=spare, gap=hole, a=a, b=b)

    def chance(self, puzzle: RoundTray) -> float:
        pairs = sum(other in ON_TRAY for index in ON_TRAY for other in _beside(index)) // 2
        return 1 / math.comb(pairs, len(puzzle.swaps()))
