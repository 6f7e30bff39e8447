from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.draw.color import hsl
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.lines import Gap, Grid
from captcha_rules.kit.tokens import TOKEN_SETS, token
from captcha_rules.kit.wording import cell
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Reject, Rng, Rule, Text, require
from captcha_rules.rules.logic.swap_to_line.tray import EverySwap
from captcha_rules.screen import Solution, Stage, Widget, clicks

SAY = Phrases("""
ask:    Click {which} to swap them, so that three identical ones sit together in a row or column.
        Make three of a kind in an unbroken line, across or down, by clicking {which} to swap them.
        点击{which}交换位置，使三个相同图案横向或竖向连成一线
        请点选{which}进行交换，让同一行或同一列出现三个相连的相同图案
pair:   The {kind} tiles at {a} and {b} need only a third at {gap}.
        The {kind} is at {a} and at {b}; {gap} would complete the line.
        {a}和{b}都是{kind}，只差{gap}。 | {kind}已占了{a}和{b}，补上{gap}就能连成一线。
near:   The {kind} pair also lacks one at {gap}, but no spare can be swapped in there.
        The {kind} line is tempting, but no spare one can reach {gap}.
        另有两个{kind}也只差{gap}，但没有能换过去的{kind}。 | {kind}看似可行，可是没有多余的能换到{gap}。
swap:   A spare {kind} sits at {spare}, so I click it and {gap} to swap them.
        Swapping {gap} with the {kind} at {spare} makes three.
        {spare}正好是{kind}，点击它和{gap}完成交换。 | 把{gap}与{spare}的{kind}交换即可。
""")


class SwapToLineLevel(NamedTuple):
    """The board's sizes, the numbers of kinds of tile, and the most swaps that may solve it."""

    grids: tuple[Grid, ...]
    kinds: tuple[int, ...]
    most_swaps: int


class Board(Struct, frozen=True):
    """The puzzle: a grid of tiles, and whether only neighbours may be swapped."""

    grid: Grid
    tiles: tuple[str, ...]
    neighbours_only: bool

    def allows(self, a: int, b: int) -> bool:
        """Whether these two cells may be swapped."""
        return self.grid.adjacent(a, b) or not self.neighbours_only

    def swaps(self) -> dict[tuple[int, int], Gap]:
        """Each pair of cells whose swap makes a line, with the gap that it fills."""
        return {
            (min(gap.cell, spare), max(gap.cell, spare)): gap
            for gap in self.grid.gaps(self.tiles)
            for spare, tile in enumerate(self.tiles)
            if tile == gap.kind and spare not in gap.line and self.allows(gap.cell, spare)
        }


def _dealt(rng: Rng, grid: Grid, kinds: list[str], three: set[int]) -> tuple[str, ...]:
    """The first kind at `three`. Others come three times too, so that it is never simply the commonest."""
    distractors, others = kinds[1 : grid.cells // 4], kinds[grid.cells // 4 :]
    rest = rng.shuffled((distractors * 3 + others * grid.cells)[: grid.cells - 3])
    return tuple(kinds[0] if index in three else rest.pop() for index in range(grid.cells))


class SwapToLine(Rule[Board, SwapToLineLevel]):
    """Swap two tiles so that three equal ones line up.

    Harder levels have a larger board.
    At `expert`, all of about ten such swaps are marked, among turned letters that differ from their mirror images.
    """

    like = ("Open CaptchaWorld",)
    variants = ("neighbours", "any_two")
    unique = False
    levels = Levels(
        # A 3x3 board has only a few thousand patterns, so it is rare.
        easy=SwapToLineLevel((Grid(3, 3), *[Grid(4, 3), Grid(3, 4)] * 3), kinds=(4, 5, 6), most_swaps=2),
        medium=SwapToLineLevel((Grid(4, 4),), kinds=(6, 7), most_swaps=3),
        hard=SwapToLineLevel((Grid(5, 5),), kinds=(9, 10), most_swaps=4),
    )
    expert = EverySwap()

    def sample(self, rng: Rng, brief: Brief[SwapToLineLevel]) -> Board:
        grid = brief.aim.choice(brief.level.grids)
        near = brief.variant == "neighbours"
        pair, tokens = brief.aim.choice(grid.pairs(near)), TOKEN_SETS[rng.choice(list(TOKEN_SETS))]
        ways = [(line, b) for a, b in (pair, pair[::-1]) for line in grid.lines if a in line and b not in line]
        for _ in range(300):
            (line, spare), kinds = rng.choice(ways), rng.sample(tokens, rng.choice(brief.level.kinds))
            three = {spare, *(index for index in line if index not in pair)}
            board = Board(grid, _dealt(rng, grid, kinds, three), near)
            if not grid.has_line(board.tiles) and len(board.swaps()) <= brief.level.most_swaps:
                return board
        raise Reject("too_many_swaps")

    def solve(self, puzzle: Board) -> list[Solution]:
        require(not puzzle.grid.has_line(puzzle.tiles), "line_already_there")
        return [clicks(*pair) for pair in sorted(puzzle.swaps())]

    def ask(self, puzzle: Board) -> Text:
        near = Name("two adjacent tiles (not diagonal)", "上下或左右相邻的两个图案")
        return SAY("ask", which=near if puzzle.neighbours_only else Name("any two tiles", "任意两个图案"))

    def widget(self, puzzle: Board) -> Widget:
        return Widget({3: 240, 4: 270}.get(puzzle.grid.rows, 290), marks="ticks")

    def draw(self, puzzle: Board, stage: Stage) -> None:
        canvas, rng, (columns, rows) = stage.canvas, stage.rng, puzzle.grid
        hue, dark, radius = rng.uniform(0, 360), rng.chance(0.4), rng.choice((3, 8, 14))
        if rng.chance(0.5):
            stage.picture()
        else:
            dimming = 0.48 if dark else 0
            canvas.gradient(stage.box, hsl(hue, 0.45, 0.78 - dimming), hsl(hue + 40, 0.45, 0.64 - dimming))
        tiles, picked = list(puzzle.tiles), stage.picked
        if len(picked) == 2 and puzzle.allows(*picked):
            tiles[picked[0]], tiles[picked[1]] = tiles[picked[1]], tiles[picked[0]]
        pitch = min((stage.box.height - 18) / rows, (stage.box.width - 18) / columns)
        tray = Box.around(stage.box.centre, columns * pitch + 4, rows * pitch + 4)
        canvas.rect(tray, hsl(hue, 0.3, 0.3 if dark else 0.84), radius + 4)
        boxes = tray.inset(4).grid(columns, rows, 4)
        for index, (piece, box) in enumerate(zip(map(token, tiles), boxes, strict=True)):
            canvas.rect(box, hsl(hue, 0.25, 0.13 if dark else 0.97), radius)
            spot = box.inset(box.width * 0.14)
            with stage.option(index, Pose(spot.centre, spot.width).apply(piece.outline), "tile", piece.name, area=box):
                piece.paint(canvas, spot)

    def explain(self, puzzle: Board, solution: Solution) -> Iterator[Text]:
        (first, second), swaps, columns = solution.indices, puzzle.swaps(), puzzle.grid.columns
        gap, swapped = swaps[first, second], {index for pair in swaps for index in pair}
        kind, hole, spare = token(gap.kind).name, cell(gap.cell, columns), cell(first + second - gap.cell, columns)
        a, b = (cell(index, columns) for index in gap.line if index != gap.cell)
        decoys = [other for other in puzzle.grid.gaps(puzzle.tiles) if other.cell not in swapped]
        yield SAY("pair", kind=kind, a=a, b=b, gap=hole)
        for decoy in decoys[:1]:
            yield SAY("near", kind=token(decoy.kind).name, gap=cell(decoy.cell, columns))
        yield SAY("swap", kind=kind, spare=spare, gap=hole)

    def identity(self, puzzle: Board) -> object:
        return [puzzle.tiles.index(tile) for tile in puzzle.tiles], puzzle.grid, puzzle.neighbours_only

    def chance(self, puzzle: Board) -> float:
        return len(puzzle.swaps()) / len(puzzle.grid.pairs(puzzle.neighbours_only))
