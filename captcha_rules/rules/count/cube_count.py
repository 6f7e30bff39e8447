import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from captcha_rules.bases import number_field
from captcha_rules.draw.color import hsl, ink_on
from captcha_rules.kit.solids.heaps import Heap, tops_show
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import joined, series
from captcha_rules.rule import Brief, Levels, Name, Phrases, Rng, Rule, Text, require
from captcha_rules.screen import WIDTH, Enter, Solution, Stage, Widget, only

HEIGHT = 216

_LABELS = (Name("Cubes", "方块数量"), Name("Number of cubes", "方块个数"), Name("Your answer", "你的答案"))
_GROUNDS = ("paper", "linen", "enamel", "steel", "graph", "slate", "blueprint", "velvet")

SAY = Phrases("""
total:   How many cubes are in this stack? Count hidden ones too; no cube floats.
         Count all the cubes, including the hidden ones that hold others up.
         Type the number of cubes. Every column is solid down to the mat.
         图中一共有多少个方块？被挡住的也要算，方块不悬空 | 方块都不悬空，请数出全部方块，包括垫在下面的
         每一摞都是实心的，请输入方块的总数
missing: How many more cubes would fill the {w}×{d} box to a height of {h}? No cube floats.
         The box holds {h} layers of {w}×{d} cubes. How many more cubes will fill it? Every column is solid.
         Columns have no gaps. How many cubes must be added to make a full {w}×{d} block, {h} high?
         还要多少个方块才能把{w}×{d}的盒子填到{h}层高？方块不悬空
         盒子能装{h}层，每层{w}×{d}个。每一摞都是实心的，还要多少个方块才能装满？
         每一摞都没有空隙，再加多少个方块才能拼成{w}×{d}、高{h}层的长方体？
layer:   How many cubes are in the second layer from the bottom? Count hidden ones too; no cube floats.
         Count the cubes in layer 2, where layer 1 rests on the mat. Every column is solid.
         Columns have no gaps. How many cubes are in layer 2, counting from the bottom?
         从下往上数第二层有多少个方块？被挡住的也要算，方块不悬空
         贴着底板的是第一层，每一摞都是实心的，请数出第二层的方块
         每一摞都没有空隙，从下往上第二层有多少个方块？
heights: From the back row to the front, left to right, the columns are this high: {rows}.
         Reading each column's height from its top, back row first: {rows}.
         从后排到前排、从左到右，各摞的高度是：{rows}。 | 由每摞的顶面看出高度，从最后一排起依次为：{rows}。
added:   The rows hold {terms} = {total} cubes. | Row by row that makes {terms} = {total}.
         各排相加，{terms} = {total}个。 | 逐排合计为{terms} = {total}。
short:   The full box takes {w} × {d} × {h} = {full}, and {full} - {total} = {answer}.
         Filling it takes {full} cubes in all, so {full} - {total} = {answer} are missing.
         装满需要{w}×{d}×{h} = {full}个，{full} - {total} = {answer}。
         总共能装{full}个，还缺{full} - {total} = {answer}个。
reach:   Each column of 2 or more has one cube in that layer: by rows, {terms} = {total}.
         Only columns at least 2 high reach the layer, and the rows have {terms} = {total} of them.
         两层及以上的每一摞在这一层都有一个方块，逐排为{terms} = {total}。
         至少两层高的才算，逐排相加，共{terms} = {total}摞。
type:    So I type {answer}. | The answer is {answer}.
         所以输入{answer}。 | 答案是{answer}。
""")


class CubeCountLevel(NamedTuple):
    """The size of the stack, and how jumbled it is."""

    width: int
    depth: int
    height: int
    shuffles: int
    """Tries at exchanging two columns of what starts as a staircase."""
    moves: int = 0
    """Tries at moving one cube to another column, which makes pits and peaks. Every layer is then counted."""

    def answers(self, asked: str) -> range:
        """Each is asked for as often. Nearly empty and nearly full boxes are left out."""
        area = self.width * self.depth
        if asked == "layer":
            return range(area // 4, area - 1)
        return range(round(0.3 * area * self.height), round(0.7 * area * self.height) + 1)


class Pile(Struct, frozen=True):
    """The puzzle: a stack of cubes, and which count is asked for."""

    heap: Heap
    asked: str
    height: int
    """Of the box."""
    label: Name

    @property
    def box(self) -> dict[str, int]:
        """The width, depth and height of the full box, for the blanks `w`, `d` and `h`."""
        return dict(zip("wdh", (*self.heap.size, self.height), strict=True))


def _answer(heights: Sequence[Sequence[int]], asked: str, height: int) -> int:
    if asked == "layer":
        return sum(column >= 2 for row in heights for column in row)
    total = sum(map(sum, heights))
    return total if asked == "total" else len(heights) * len(heights[0]) * height - total


def _move_a_cube(rng: Rng, heights: list[list[int]], tallest: int, azimuth: int) -> None:
    """From one column to another, unless that would hide a top."""
    (x, a), (y, b) = (rng.choices(range(size), k=2) for size in (len(heights[0]), len(heights)))
    if heights[y][x] and heights[b][a] < tallest:
        heights[y][x] -= 1
        heights[b][a] += 1
        if not tops_show(heights, azimuth):
            heights[y][x] += 1
            heights[b][a] -= 1


class CubeCount(Rule[Pile, CubeCountLevel]):
    """Count the cubes of a stack, those of one layer, or those that it lacks.

    Harder levels have a larger and more jumbled stack.
    At `expert`, all the layers of 90 columns are counted.
    """

    variants = ("total", "missing", "layer")
    levels = Levels(
        easy=CubeCountLevel(4, 3, 3, 2), medium=CubeCountLevel(4, 4, 3, 10), hard=CubeCountLevel(5, 4, 4, 30)
    )
    expert = CubeCountLevel(10, 9, 5, 100, moves=900)

    def sample(self, rng: Rng, brief: Brief[CubeCountLevel]) -> Pile:
        width, depth, height, shuffles, moves = brief.level
        if moves and brief.variant == "layer":
            brief = brief._replace(variant="total")
        wanted, azimuth = brief.aim.choice(brief.level.answers(brief.variant)), rng.choice((28, 31, 34))
        width, depth = rng.shuffled((width, depth))
        heights = [[0] * width for _ in range(depth)]
        while _answer(heights, brief.variant, height) != wanted:
            # A column no higher than those behind it and to its left hides no top.
            x, y = rng.randrange(width), rng.randrange(depth)
            while y + 1 < depth and heights[y + 1][x] == heights[y][x]:
                y += 1
            while x and heights[y][x - 1] == heights[y][x]:
                x -= 1
            if heights[y][x] < (heights[y + 1][x] if y + 1 < depth else height):
                heights[y][x] += 1
        for _ in range(shuffles):
            x, y, other = rng.randrange(1, width), rng.randrange(depth), [row[:] for row in heights]
            a, b = rng.randrange(x), rng.choice((y, y, rng.randrange(depth)))
            other[y][x], other[b][a] = other[b][a], other[y][x]
            heights = other if tops_show(other, azimuth) else heights
        for _ in range(moves):
            _move_a_cube(rng, heights, height, azimuth)
        side = rng.choice((1, -1))
        heap = Heap(tuple(tuple(row[::side]) for row in heights), azimuth * side)
        return Pile(heap, brief.variant, height, rng.choice(_LABELS))

    def solve(self, puzzle: Pile) -> list[Solution]:
        require(tops_show(puzzle.heap.heights, puzzle.heap.azimuth), "hidden_column")
        return only(Enter("count", str(_answer(puzzle.heap.heights, puzzle.asked, puzzle.height))))

    def ask(self, puzzle: Pile) -> Text:
        return SAY(puzzle.asked, **puzzle.box)

    def widget(self, puzzle: Pile) -> Widget:
        return Widget(
            HEIGHT if len(puzzle.heap.heights) < 6 else 290, (number_field("count", puzzle.label),), min_height=620
        )

    def draw(self, puzzle: Pile, stage: Stage) -> None:
        rng, heap = stage.rng, puzzle.heap
        ground = paint_surface(stage.canvas, rng, stage.box, rng.choice(_GROUNDS))
        walls = puzzle.height if puzzle.asked == "missing" else 0
        camera = heap.camera(stage.box.inset(WIDTH * 0.04, 11), heap.mat(0)[2:] + np.array([0, 0, walls]))
        heap.paint_mat(stage.canvas, camera, ground, ink_on(ground), walls)
        hue, step = rng.uniform(0, 360), rng.choice((0, 0, 10, 72 if puzzle.height < 4 else 5))
        paints = [hsl(hue + step * index, 0.66, 0.6) for index in range(5)]
        heap.paint(stage, camera, {block: rng.choice(paints) for block in heap.blocks})

    def explain(self, puzzle: Pile, solution: Solution) -> Iterator[Text]:
        rows, layer = puzzle.heap.heights[::-1], puzzle.asked == "layer"
        terms = [_answer([row], "layer" if layer else "total", puzzle.height) for row in rows]
        yield SAY("heights", rows=joined(series(row) for row in rows))
        yield SAY("reach" if layer else "added", terms=" + ".join(map(str, terms)), total=sum(terms))
        if puzzle.asked == "missing":
            full = math.prod(puzzle.box.values())
            yield SAY("short", **puzzle.box, full=full, total=sum(terms), answer=solution.text)
        yield SAY("type", answer=solution.text)

    def identity(self, puzzle: Pile) -> object:
        return puzzle.asked, puzzle.heap.heights

    def chance(self, puzzle: Pile) -> float:
        return 1 / len(CubeCountLevel(*puzzle.heap.size, puzzle.height, 0).answers(puzzle.asked))
