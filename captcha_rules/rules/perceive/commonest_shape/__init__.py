from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import GridRule
from captcha_rules.draw.color import hsl
from captcha_rules.kit.cells import Cells, Grounds
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.shapes.swatches import FAMILIES, FILLS, paint_swatch, swatch, swatch_name
from captcha_rules.kit.wording import series
from captcha_rules.rule import Brief, Levels, Name, Phrases, Rng, Text, all_that, require
from captcha_rules.rules.perceive.commonest_shape.burrs import Burrs
from captcha_rules.screen import Solution, Stage

SAY = Phrases("""
ask:    Select every tile with the most common shape. Ignore rotation, size, color and pattern.
        One outline appears more often than any other, whatever its angle, size or fill. Click all of its tiles.
        Which shape occurs most? Select each copy, however it is turned, sized or filled.
        哪种形状出现得最多？请把它们全部选出（不论角度、大小和填充）
        哪种轮廓最多？请全部选中，方向、大小、颜色和花纹都不用管
        只看外形，不看角度、大小、颜色和花纹，找出数量最多的图形并逐个点击
rows:   Row by row, the outlines are: {rows}. | From the top row down I see: {rows}.
        逐行看，轮廓依次是：{rows}。 | 从上到下各行分别是：{rows}。
seen:   Going by outline alone, I count: {tally}. | Ignoring turns and fills, the tally is: {tally}.
        只按轮廓计数：{tally}。 | 不管角度和花色，各形状的数量是：{tally}。
near:   The {first} leads with {most}; the {second} has only {fewer}.
        The {second} comes {fewer} times, but the {first} {most} times.
        {first}有{most}个，{second}只有{fewer}个。 | {second}出现{fewer}次，少于{first}的{most}次。
pick:   So I select {cells}. | Its tiles are {cells}.
        所以选择{cells}。 | 它们位于{cells}。
""")


class CommonestShapeLevel(NamedTuple):
    """The ways to share the tiles among outlines, and how much they are turned and varied in fill."""

    cells: Cells
    tallies: tuple[tuple[int, ...], ...]
    turn: int
    fills: int


class ShapeTile(Struct, frozen=True):
    """One tile's outline, turn and fill."""

    outline: str
    turn: int
    fill: str


class Tiles(Struct, frozen=True):
    """The puzzle: a grid of shapes."""

    cells: Cells
    tiles: tuple[ShapeTile, ...]

    def tally(self) -> list[tuple[str, int]]:
        """Each outline with its count, the commonest first."""
        return Counter(tile.outline for tile in self.tiles).most_common()


class CommonestShape(GridRule[Tiles, CommonestShapeLevel]):
    """Select every tile with the commonest outline, whatever its turn or fill.

    Harder levels have more tiles, and a lead of only one.
    At `expert`, the outlines are burrs that differ in the order of their arms, and their mirror images.
    """

    like = ("NextGen-CAPTCHAs",)
    variants = tuple(FAMILIES)
    exempt = ("most_like_label", "group_by_label", "group_by_word")  # A label names the outline.
    min_height = 640
    levels = Levels(
        easy=CommonestShapeLevel(Cells(3, 3), ((4, 2, 2, 1), (5, 2, 2), (5, 3, 1)), turn=25, fills=2),
        medium=CommonestShapeLevel(
            Cells(4, 3), ((4, 3, 3, 2), (5, 3, 2, 2), (5, 4, 3), (4, 3, 2, 2, 1)), turn=180, fills=3
        ),
        hard=CommonestShapeLevel(
            Cells(4, 4), ((5, 4, 4, 3), (4, 3, 3, 3, 3), (5, 4, 3, 2, 2), (4, 3, 3, 2, 2, 2)), turn=180, fills=5
        ),
    )
    expert = Burrs()

    def sample(self, rng: Rng, brief: Brief[CommonestShapeLevel]) -> Tiles:
        level, aim = brief.level, brief.aim
        tally, fills = aim.choice(level.tallies), rng.sample(FILLS, level.fills)
        outlines = aim.sample(FAMILIES[brief.variant], len(tally))
        assigned = aim.shuffled(outline for outline, count in zip(outlines, tally, strict=True) for _ in range(count))
        return Tiles(
            level.cells, tuple(ShapeTile(key, round(rng.spread(level.turn)), rng.choice(fills)) for key in assigned)
        )

    def solve(self, puzzle: Tiles) -> list[Solution]:
        (first, most), (_, fewer), *_ = puzzle.tally()
        require(most > fewer, "tie")
        return all_that(tile.outline == first for tile in puzzle.tiles)

    def ask(self, puzzle: Tiles) -> Text:
        return SAY("ask")

    def draw(self, puzzle: Tiles, stage: Stage) -> None:
        canvas, rng = stage.canvas, stage.rng
        grounds = Grounds(canvas, rng, patterns=("plain", "blend", "split", "ruled"))
        hues = [grounds.hue + 90 * step + rng.spread(20) for step in range(4)]
        for index, tile, box in puzzle.cells.holding(puzzle.tiles, stage.box):
            grounds.paint(box)
            size, hue = box.width * rng.uniform(0.76, 0.9), rng.choice(hues)
            line = hsl(hue, 0.6, 0.86 if grounds.dark else 0.2)
            shape = Pose(box.centre, size, tile.turn).apply(swatch(tile.outline))
            proof = stage.option(index, shape, "tile", swatch_name(tile.outline), area=box, fill=0.04)
            with proof, canvas.at(box.centre, size, tile.turn):
                paint_swatch(canvas, tile.outline, tile.fill, hsl(hue, 0.7, 0.46), line)

    def explain(self, puzzle: Tiles, solution: Solution) -> Iterator[Text]:
        tally = [(swatch_name(outline), count) for outline, count in puzzle.tally()]
        (first, most), (second, fewer) = tally[:2]
        counts = (Name(f"{name.en} {count}", f"{name.zh}{count}个") for name, count in sorted(tally))
        yield SAY("rows", rows=puzzle.cells.by_rows(swatch_name(tile.outline) for tile in puzzle.tiles))
        yield SAY("seen", tally=series(counts))
        yield SAY("near", first=first, most=most, second=second, fewer=fewer)
        yield SAY("pick", cells=puzzle.cells.names(solution.indices))

    def identity(self, puzzle: Tiles) -> object:
        return [tile.outline for tile in puzzle.tiles]
