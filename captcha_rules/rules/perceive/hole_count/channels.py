"""The `expert` level: the openings are channels that wind among each other, and some lead out."""

from collections.abc import Iterator

import numpy as np
import shapely
from msgspec import Struct

from captcha_rules.bases import pick_chance
from captcha_rules.draw.canvas import Shape
from captcha_rules.draw.color import hsl
from captcha_rules.kit.cells import Cells, Grounds
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.paths.honeycombs import honeycomb, spot
from captcha_rules.kit.paths.round_mazes import Door, grown_zones, steps_from
from captcha_rules.kit.wording import counted
from captcha_rules.rule import Brief, ExpertRule, Name, Phrases, Rng, Text, all_that
from captcha_rules.screen import WIDE, Solution, Stage, Widget

COMB = honeycomb(lambda at: abs(at) < 6.5, 4)
"""Channels run between the middles of its cells."""
_SPOTS = [spot(cell) for cell in COMB.cells]
RIM = [index for index, at in enumerate(_SPOTS) if abs(at) > 5.9]
_CELLS, _COUNTS, _RADIUS, _HALF_WIDTH = Cells(4, 5, 0.92), (4, 5, 6), 7.5, 0.45
_HOLE = Name("hole", "个洞")

SAY = Phrases("""
ask:  Select all discs with exactly {n}. A channel is one hole, however it winds, unless it opens to the outside.
      Click every disc with exactly {n}. Connected cuts are one hole; any that reach the outside don't count.
      请选出所有恰好有{n}的圆盘。连通的槽算一个洞，通到外面的不算
      哪些圆盘恰好有{n}？请全部选中。只数封闭的槽，连在一起的算一个
seen: I trace each disc's channels, and take away those that lead out. Row by row: {rows}.
      Separate channels, less those that open at the rim, are by rows: {rows}.
      数出每个圆盘上互不相通的槽，再减去通到外面的，逐行为：{rows}。
      用槽的条数减去在边缘开口的条数，各行依次是：{rows}。
pick: So I select {cells}. | Exactly {n}: {cells}.
      所以选择{cells}。 | 恰好有{n}的是{cells}。
""")


def _rounded(line: shapely.LineString) -> shapely.LineString:
    """With its corners cut twice over, and its ends where they were."""
    points = shapely.get_coordinates(line)
    for _ in range(2):
        quarters = np.stack([0.75 * points[:-1] + 0.25 * points[1:], 0.25 * points[:-1] + 0.75 * points[1:]], axis=1)
        points = np.vstack([points[0], quarters.reshape(-1, 2), points[-1]])
    return shapely.LineString(points)


class CutDisc(Struct, frozen=True):
    """The neighbours that a cut joins, the cells from which one runs out through the rim, and the disc's turn."""

    cuts: tuple[Door, ...]
    outlets: tuple[int, ...]
    turn: int

    @property
    def channels(self) -> set[frozenset[int]]:
        """The cells of each."""
        found = set[frozenset[int]]()
        for cell in range(len(_SPOTS)):
            if not any(cell in channel for channel in found):
                found.add(frozenset(steps_from(cell, self.cuts)))
        return found

    @property
    def holes(self) -> int:
        """How many channels are closed."""
        return sum(channel.isdisjoint(self.outlets) for channel in self.channels)

    @property
    def shape(self) -> Shape:
        """What is left of the disc, one unit across."""
        ends = [(_SPOTS[a], _SPOTS[b]) for a, b in self.cuts] + [(_SPOTS[a], 2 * _SPOTS[a]) for a in self.outlets]
        lines = shapely.line_merge(shapely.multilinestrings([[(at.real, at.imag) for at in pair] for pair in ends]))
        lines = shapely.MultiLineString([_rounded(line) for line in shapely.get_parts(lines)])
        lone = [_SPOTS[min(channel)] for channel in self.channels if len(channel) == 1]
        cut = shapely.GeometryCollection([lines, *(shapely.Point(at.real, at.imag) for at in lone)])
        disc = shapely.Point(0, 0).buffer(_RADIUS, quad_segs=10) - cut.buffer(_HALF_WIDTH, quad_segs=3)
        return Pose((0, 0), 0.5 / _RADIUS, self.turn).apply(disc)


class CutDiscs(Struct, frozen=True):
    """The puzzle: discs, and the number of holes to find."""

    discs: tuple[CutDisc, ...]
    wanted: int


def _disc(rng: Rng, holes: int) -> CutDisc:
    outlets = rng.sample(RIM, rng.randint(1, 3))
    seeds = outlets + rng.sample([cell for cell in range(len(_SPOTS)) if cell not in outlets], holes)
    return CutDisc(tuple(grown_zones(rng, dict.fromkeys(COMB.doors, 1), seeds)), tuple(outlets), rng.randrange(360))


class Channels(ExpertRule[CutDiscs]):
    """Select every disc that has a given number of closed channels."""

    def sample(self, rng: Rng, brief: Brief[None]) -> CutDiscs:
        wanted, counts = _CELLS.stratify(brief.aim, _COUNTS, 4)
        return CutDiscs(tuple(_disc(rng, holes) for holes in counts), wanted)

    def solve(self, puzzle: CutDiscs) -> list[Solution]:
        return all_that(disc.holes == puzzle.wanted for disc in puzzle.discs)

    def ask(self, puzzle: CutDiscs) -> Text:
        return SAY("ask", n=counted(puzzle.wanted, _HOLE))

    def widget(self, puzzle: CutDiscs) -> Widget:
        return Widget(_CELLS.height(WIDE), marks="ticks", width=WIDE)

    def draw(self, puzzle: CutDiscs, stage: Stage) -> None:
        grounds = Grounds(stage.canvas, stage.rng, patterns=("plain", "blend"))
        for index, disc, box in _CELLS.holding(puzzle.discs, stage.box):
            grounds.paint(box)
            shape = Pose(box.centre, 0.96 * box.height).apply(disc.shape)
            with stage.option(index, shape, "tile", Name("disc", "圆盘"), area=box):
                stage.canvas.shape(shape, hsl(stage.rng.uniform(0, 360), 0.5, 0.7 if grounds.dark else 0.33))

    def explain(self, puzzle: CutDiscs, solution: Solution) -> Iterator[Text]:
        counts = ((len(disc.channels), disc.holes) for disc in puzzle.discs)
        yield SAY("seen", rows=_CELLS.by_rows(f"{total} − {total - holes} = {holes}" for total, holes in counts))
        yield SAY("pick", cells=_CELLS.names(solution.indices), n=counted(puzzle.wanted, _HOLE))

    def chance(self, puzzle: CutDiscs) -> float:
        return pick_chance(self, puzzle, len(puzzle.discs))
