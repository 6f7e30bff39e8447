"""The `expert` level: blocks that differ by one square, and their mirror images, at any turn."""

import string
from collections import Counter
from collections.abc import Iterator

import shapely
from msgspec import Struct

from captcha_rules.draw.canvas import Shape
from captcha_rules.draw.color import hsl
from captcha_rules.kit.cells import Cells, Grounds
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.polyominoes import Polyomino, free, fringe, is_chiral, mirrored, normalised, one_sided
from captcha_rules.kit.shapes.swatches import in_unit_disc
from captcha_rules.kit.wording import series
from captcha_rules.rule import Brief, ExpertRule, Name, Phrases, Rng, Text, all_that, require
from captcha_rules.screen import WIDE, Solution, Stage, Widget

_CELLS, _SQUARES, _SPAN = Cells(7, 8), 9, 4
_TALLY = (11, 10, 10, 9, 8, 8)

SAY = Phrases("""
ask:  Select every tile with the most common shape. Ignore rotation and color; a mirror image is another shape.
      Which shape occurs most? Select each copy, at any angle. Mirror images count as different shapes.
      哪种形状出现得最多？请把它们全部选出。不论角度和颜色，镜像算另一种形状
      请选出数量最多的那种图形的每一个。旋转后相同的算一种，互为镜像的不算
rows: I give each new shape the next letter. Row by row, they are: {rows}.
      Lettering the shapes as I first meet them, I see from the top row down: {rows}.
      按首次出现的先后给形状标上字母，逐行依次是：{rows}。 | 每遇到一种新形状就给它一个字母，各行分别是：{rows}。
seen: The tally is {tally}, so {first} leads. | That makes {tally}, with {first} ahead.
      各形状的数量是{tally}，{first}最多。 | 数下来是{tally}，最多的是{first}。
pick: So I select {cells}. | Its tiles are {cells}.
      所以选择{cells}。 | 它们位于{cells}。
""")


class BlockTiles(Struct, frozen=True):
    """The puzzle: each tile's block, and how far it is turned."""

    blocks: tuple[Polyomino, ...]
    turns: tuple[int, ...]

    @property
    def letters(self) -> list[str]:
        """For each tile, a letter that it shares with those that can be turned onto it."""
        shapes = list(map(one_sided, self.blocks))
        names = dict(zip(dict.fromkeys(shapes), string.ascii_uppercase, strict=False))
        return [names[shape] for shape in shapes]


def _outline(block: Polyomino) -> Shape:
    return shapely.union_all([shapely.box(x, y, x + 1, y + 1) for x, y in block]).simplify(0)


def _is_fair(block: Polyomino) -> bool:
    """In one piece with no hole, as wide as it is tall, and unlike its mirror image."""
    square = [max(axis) for axis in zip(*block, strict=True)] == [_SPAN - 1] * 2
    return square and is_chiral(block) and _outline(block).boundary.geom_type == "LineString"


def _family(rng: Rng) -> list[Polyomino]:
    """Three blocks, of which two are the first with a square moved."""
    while True:
        first: Polyomino = ((0, 0),)
        while len(first) < _SQUARES:
            first = normalised((*first, rng.choice(fringe(first))))
        if _is_fair(first):
            moved = (normalised((*rng.sample(first, _SQUARES - 1), rng.choice(fringe(first)))) for _ in range(40))
            family = list(dict.fromkeys(map(free, [first, *filter(_is_fair, moved)])))
            if len(family) >= 3:
                return family[:3]


class NearBlocks(ExpertRule[BlockTiles]):
    """Select every tile with the commonest block."""

    def sample(self, rng: Rng, brief: Brief[None]) -> BlockTiles:
        kinds = rng.shuffled(form for block in _family(rng) for form in (block, mirrored(block)))
        blocks = brief.aim.shuffled(kind for kind, count in zip(kinds, _TALLY, strict=True) for _ in range(count))
        return BlockTiles(tuple(blocks), tuple(rng.randrange(360) for _ in blocks))

    def solve(self, puzzle: BlockTiles) -> list[Solution]:
        (first, most), (_, fewer), *_ = Counter(letters := puzzle.letters).most_common()
        require(most > fewer, "tie")
        return all_that(letter == first for letter in letters)

    def ask(self, puzzle: BlockTiles) -> Text:
        return SAY("ask")

    def widget(self, puzzle: BlockTiles) -> Widget:
        return Widget(_CELLS.height(WIDE), marks="ticks", width=WIDE)

    def draw(self, puzzle: BlockTiles, stage: Stage) -> None:
        canvas, rng = stage.canvas, stage.rng
        grounds = Grounds(canvas, rng, patterns=("plain", "blend"))
        outlines = {block: in_unit_disc(_outline(block)) for block in set(puzzle.blocks)}
        for index, block, box in _CELLS.holding(puzzle.blocks, stage.box):
            grounds.paint(box)
            shape = Pose(box.centre, 0.92 * box.width, puzzle.turns[index]).apply(outlines[block])
            with stage.option(index, shape, "tile", Name("block", "图形"), area=box):
                canvas.shape(shape, hsl(rng.uniform(0, 360), 0.6, 0.66 if grounds.dark else 0.42))
                canvas.shape(shape, grounds.ink, stroke=1.2)

    def explain(self, puzzle: BlockTiles, solution: Solution) -> Iterator[Text]:
        letters = puzzle.letters
        tally = series(Name(f"{letter} {count}", f"{letter}有{count}个") for letter, count in Counter(letters).items())
        yield SAY("rows", rows=_CELLS.by_rows(letters))
        yield SAY("seen", tally=tally, first=letters[solution.indices[0]])
        yield SAY("pick", cells=_CELLS.names(solution.indices))

    def chance(self, puzzle: BlockTiles) -> float:
        """The lead is too small to see, so a guess takes all the copies of any one block."""
        return 1 / len(set(puzzle.letters))
