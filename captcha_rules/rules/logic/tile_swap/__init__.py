import itertools
import math
from collections.abc import Iterator

from msgspec import Struct

from captcha_rules.draw.color import BLACK, WHITE, fade
from captcha_rules.kit.cells import paint_grid
from captcha_rules.kit.cuts.posters import BACKING, GROUNDS, cut, paint_poster, poster_figures, subject
from captcha_rules.kit.figures import Pose, angle_between
from captcha_rules.kit.lines import Grid
from captcha_rules.kit.ordering import Figure
from captcha_rules.kit.wording import cell, joined
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Rng, Rule, Text, require
from captcha_rules.rules.logic.tile_swap.seams import check_swap
from captcha_rules.screen import WIDTH, Solution, Stage, Widget, clicks
from synth.assets.objects import name_of

SAY = Phrases("""
ask:    Two tiles of this picture have changed places. Click both.
        Click the two misplaced tiles to restore the picture.
        Which two tiles must be swapped to make the picture whole? Select them.
        图中有两块位置互换了，请点击这两块 | 请点选两个错位的图块，把图片还原 | 交换哪两块能让图片完整？请选出它们
part:   The tile at {shown} holds part of the {thing}, which is missing that part at {home}.
        At {shown} there is a stray piece of the {thing}; it belongs at {home}.
        {shown}的图块上有{thing}的一部分，而{home}处正好缺这一块。 | {shown}出现了{thing}的局部，它应该在{home}。
near:   Next to one of them, {cell} is in its own place; any break at its edge comes from a tile that has moved.
        The neighboring tile at {cell} fits the rest of the picture, so it stays.
        旁边的{cell}本身没有错位，边上即使接不上，也是换了位置的图块造成的。 | 相邻的{cell}与其余画面吻合，不用动。
pick:   Swapping {a} with {b} mends every seam. | So I click {a} and {b}.
        交换{a}和{b}后，所有接缝都能对上。 | 所以点击{a}和{b}。
many:   In this picture, {pairs} pairs of tiles have changed places. Select all {count} tiles.
        Click the {count} misplaced tiles. They were swapped in pairs.
        图中有{pairs}对图块互换了位置，请选出这{count}块 | 有{count}个图块两两互换了位置，请全部选中
all:    Every other tile fits its place, so I click {cells}. | So the misplaced tiles are {cells}.
        其余图块都在原位，所以点击：{cells}。 | 错位的图块是：{cells}。
""")


_MOST_TILES, _MANY_SWAPS = 20, 7
"""A picture of more tiles has so many swaps."""
_DETAILED = "🐶🦊🐵🐯🦁🐼🦉🍔🎂🤖⏰🏰🎁"
"""Art in which every quarter has lines to follow, and which no turn leaves the same."""


class SwappedPicture(Struct, frozen=True):
    """The puzzle: a picture cut into tiles, pairs of which have changed places."""

    grid: Grid
    ground: str
    figures: tuple[Figure, ...]
    """On the whole picture, measured in tiles."""
    tiles: tuple[int, ...]
    """For each place, the part of the picture that is shown there."""

    @property
    def swaps(self) -> list[tuple[int, int]]:
        """Each pair of places that show each other's tiles."""
        return [(place, tile) for place, tile in enumerate(self.tiles) if place < tile and self.tiles[tile] == place]

    @property
    def misplaced(self) -> list[int]:
        """The places that show another place's tile."""
        return [place for place, tile in enumerate(self.tiles) if tile != place]


def _copies(rng: Rng, grid: Grid) -> tuple[Figure, ...]:
    """One object on every four tiles, at any turn, so that a tile is known only by how it joins."""
    thing, spots = rng.choice(_DETAILED), itertools.product(range(1, grid.rows, 2), range(1, grid.columns, 2))
    return tuple(Figure(thing, Pose((x, y), 1.85, rng.randrange(360))) for y, x in spots)


def _apart(rng: Rng, grid: Grid, copies: tuple[Figure, ...]) -> list[int]:
    """Pairs of places. Each pair is the same quarter of two copies that are turned well apart, and no places touch."""
    places: list[int] = []

    def free(place: int) -> bool:
        return all(math.dist(divmod(place, grid.columns), divmod(other, grid.columns)) >= 2 for other in places)

    def suits(place: int, other: int) -> bool:
        (y, x), (b, a) = divmod(place, grid.columns), divmod(other, grid.columns)
        turns = (copies[row // 2 * grid.columns // 2 + column // 2].pose.turn for row, column in ((y, x), (b, a)))
        return (y - b) % 2 == (x - a) % 2 == 0 and angle_between(*turns) >= 70

    for place in rng.shuffled(range(grid.cells)):
        if len(places) < 2 * _MANY_SWAPS and free(place):
            partners = [other for other in range(grid.cells) if suits(place, other) and free(other)]
            places += [place, rng.choice(partners)] if partners else []
    return places


class TileSwap(Rule[SwappedPicture, Grid]):
    """Find the two tiles of a picture that have changed places.

    Harder levels have more and smaller tiles.
    At `expert`, seven pairs are swapped among turned copies of one object.
    """

    like = ("MCA-Bench",)
    variants = GROUNDS
    levels = Levels(easy=Grid(3, 3), medium=Grid(4, 3), hard=Grid(5, 4))
    expert = Grid(10, 12)

    def sample(self, rng: Rng, brief: Brief[Grid]) -> SwappedPicture:
        grid, ground = brief.level, brief.variant
        if grid.cells > _MOST_TILES:
            figures = _copies(rng, grid)
            places = _apart(rng, grid, figures)
        else:
            figures = poster_figures(rng, grid, ground)
            places = brief.aim.sample(range(grid.cells), 2)
        partners = {place: places[index ^ 1] for index, place in enumerate(places)}
        tiles = tuple(partners.get(place, place) for place in range(grid.cells))
        return SwappedPicture(grid, ground, figures, tiles)

    def solve(self, puzzle: SwappedPicture) -> list[Solution]:
        """That the picture shows this, and no other swap would do, is proved on the tiles as they are painted."""
        swaps = _MANY_SWAPS if puzzle.grid.cells > _MOST_TILES else 1
        require(len(puzzle.misplaced) == 2 * len(puzzle.swaps) == 2 * swaps, "not_one_swap")
        return [clicks(*puzzle.misplaced)]

    def ask(self, puzzle: SwappedPicture) -> Text:
        return SAY("many", pairs=len(puzzle.swaps), count=len(puzzle.misplaced)) if puzzle.swaps[1:] else SAY("ask")

    def widget(self, puzzle: SwappedPicture) -> Widget:
        return Widget(
            min(380 if puzzle.swaps[1:] else 280, WIDTH * puzzle.grid.rows / puzzle.grid.columns), marks="ticks"
        )

    def draw(self, puzzle: SwappedPicture, stage: Stage) -> None:
        canvas, grid = stage.canvas, puzzle.grid
        side = int(min(stage.box.height / grid.rows, WIDTH / grid.columns) * canvas.zoom - 0.5)
        frame = Box.around(stage.box.centre, grid.columns * side / canvas.zoom, grid.rows * side / canvas.zoom)
        parts = cut(paint_poster(stage, stage.picture, grid, puzzle.ground, puzzle.figures, frame, side), grid)
        tiles = [parts[tile] for tile in puzzle.tiles]
        for a, b in puzzle.swaps:
            check_swap([tiles[place] if place in (a, b) else part for place, part in enumerate(parts)], grid, (a, b))
        if len(puzzle.swaps) == 1 and len(picked := stage.picked) == 2:
            tiles[picked[0]], tiles[picked[1]] = tiles[picked[1]], tiles[picked[0]]
        canvas.rect(frame.inset(2), BACKING)
        line = fade(stage.rng.choice((WHITE, WHITE, BLACK)), stage.rng.uniform(0.6, 0.9))
        for index, (tile, box) in enumerate(zip(tiles, frame.grid(*grid), strict=True)):
            with stage.option(index, box.inset(box.width / 4), "tile", Name("picture tile", "图块"), box.inset(0.3)):
                canvas.paste(tile, box)
        paint_grid(canvas, frame, *grid, line, 1)

    def explain(self, puzzle: SwappedPicture, solution: Solution) -> Iterator[Text]:
        grid, pair = puzzle.grid, solution.indices
        for shown, home in (order for swap in puzzle.swaps for order in (swap, swap[::-1])):
            thing = subject(puzzle.figures, grid, home)
            name = name_of(thing) if thing else Name("background", "背景")
            yield SAY("part", shown=cell(shown, grid.columns), home=cell(home, grid.columns), thing=name)
        if puzzle.swaps[1:]:
            yield SAY("all", cells=joined(cell(index, grid.columns) for index in pair))
            return
        near = next(i for i in range(grid.cells) if i not in pair and grid.adjacent(i, pair[0]))
        a, b = (cell(index, grid.columns) for index in pair)
        yield SAY("near", cell=cell(near, grid.columns))
        yield SAY("pick", a=a, b=b)

    def identity(self, puzzle: SwappedPicture) -> object:
        return [figure.what for figure in puzzle.figures], puzzle.ground, puzzle.tiles

    def chance(self, puzzle: SwappedPicture) -> float:
        return 1 / math.comb(puzzle.grid.cells, len(puzzle.misplaced))
