import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from captcha_rules.draw.canvas import Pixels
from captcha_rules.draw.color import WHITE, fade, hsl
from captcha_rules.kit.cuts.posters import BACKING, GROUNDS, apart, cut, paint_poster, poster_figures, subject
from captcha_rules.kit.lines import Grid
from captcha_rules.kit.ordering import Figure
from captcha_rules.kit.wording import cell, counted
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Rng, Rule, Text, require
from captcha_rules.screen import WIDTH, Drop, Solution, Stage, Widget
from synth.assets.objects import name_of

GAP = 6
"""Between the pieces of the tray, and round them."""
MIN_LEAD = 0.3
"""How much more broken seam, in sides of a tile, any wrong piece leaves round a hole than its own piece does."""

SAY = Phrases("""
ask:    Drag each piece into its hole to complete the picture.
        Finish the jigsaw: move every piece to where it belongs.
        请把每块拼图拖进对应的空位，补全图片 | 将下方的图块逐一拖回原位，完成拼图
spare:  Fill each hole with the piece that continues the picture. Some pieces belong nowhere.
        Finish the jigsaw by dragging the right piece into every hole, and leave the spare ones.
        请把合适的图块拖进每个空位，有些图块是多余的 | 为每个空位拖入正确的图块，完成拼图，多余的不用动
turned: Drag the right piece into every hole. A piece turns to fit as it lands, but never flips. Some belong nowhere.
        Finish the jigsaw, and leave the spare pieces. Each piece turns by itself when dropped, but is never mirrored.
        请把合适的图块拖进每个空位。图块放下时会自动转正，但不会翻面；有些是多余的
        为每个空位拖入正确的图块，多余的不用动。图块可以旋转，不能镜像，放下后自动转正
piece:  Piece {number} shows part of the {thing}, and its edges continue those round {hole}.
        The hole at {hole} cuts into the {thing}; piece {number} joins up on every side.
        第{number}块是{thing}的一部分，与{hole}四周的画面接得上。
        {hole}缺了{thing}的一部分，第{number}块各边都接得上。
count:  There are {holes}. I number the pieces in reading order.
        I take the {holes} in turn, with the pieces numbered in reading order.
        共有{holes}，下方的图块按从左到右、从上到下编号。 | 逐个看这{holes}，图块从左到右逐行编号。
rest:   The other pieces are mirror images, whose edges do not join. | What is left is mirrored, and fits no hole.
        其余图块是左右翻转过的，边缘接不上。 | 剩下的图块是镜像，哪个空位都不合适。
""")


class JigsawLevel(NamedTuple):
    """The picture's tiles, how many are missing, and how many mirrored pieces lie among those."""

    grid: Grid
    holes: int
    spares: int
    turned: bool = False


class Tile(NamedTuple):
    """A piece in the tray: the part of the picture that it shows."""

    part: int
    mirrored: bool = False


class Holed(Struct, frozen=True):
    """The puzzle: a picture with holes, no two of which share a side, and a tray of pieces."""

    grid: Grid
    ground: str
    figures: tuple[Figure, ...]
    holes: tuple[int, ...]
    tray: tuple[Tile, ...]
    turns: tuple[int, ...] = ()
    """If the pieces lie turned: by how many quarters each does, counterclockwise."""

    @property
    def side(self) -> float:
        """Of a tile."""
        return min(70, WIDTH / self.grid.columns)

    @property
    def shelves(self) -> Grid:
        """The rows of the tray."""
        rows = math.ceil(len(self.tray) / ((WIDTH - GAP) // (self.side + GAP)))
        return Grid(math.ceil(len(self.tray) / rows), rows)


def check_fits(parts: list[Pixels], pieces: list[Pixels], puzzle: Holed) -> None:
    """Reject the picture unless, at each hole, its own piece plainly joins the tiles round it better than any other."""
    grid, quarters = puzzle.grid, range(4 if puzzle.turns else 1)
    loose = np.array([np.rot90(piece, quarter) for quarter in quarters for piece in pieces])
    for hole in puzzle.holes:
        seams = (
            (hole - 1, np.s_[:, -1], np.s_[:, :, 0]),
            (hole + 1, np.s_[:, 0], np.s_[:, :, -1]),
            (hole - grid.columns, np.s_[-1], np.s_[:, 0]),
            (hole + grid.columns, np.s_[0], np.s_[:, -1]),
        )
        broken = np.zeros(len(loose))
        for other, theirs, ours in seams:
            if 0 <= other < grid.cells and grid.adjacent(hole, other):
                broken += apart(parts[other][theirs], loose[ours]).mean(axis=1)
        broken = broken.reshape(len(quarters), -1).min(axis=0)
        own = puzzle.tray.index(Tile(hole))
        require(np.delete(broken, own).min() - broken[own] >= MIN_LEAD, "another_piece_fits")


class Jigsaw(Rule[Holed, JigsawLevel]):
    """Drag square pieces into the holes of a picture.

    Harder levels have more and smaller pieces, and mirrored ones that fit nowhere.
    At `expert`, the picture is many turned copies of two objects, and the pieces lie turned too.
    """

    like = ("NextGen-CAPTCHAs",)
    variants = GROUNDS
    levels = Levels(JigsawLevel(Grid(4, 3), 3, 0), JigsawLevel(Grid(5, 3), 4, 0), JigsawLevel(Grid(7, 4), 5, 1))
    expert = JigsawLevel(Grid(10, 8), 12, 12, turned=True)

    def sample(self, rng: Rng, brief: Brief[JigsawLevel]) -> Holed:
        grid, count, spares, turned = brief.level
        figures, holes = poster_figures(rng, grid, brief.variant), list[int]()
        # Open sky could go anywhere, so the holes are made where the objects are.
        for place in sorted(range(grid.cells), key=lambda place: _bareness(figures, grid, place) + 0.5 * rng.random()):
            if len(holes) < count and not any(grid.adjacent(place, hole) for hole in holes):
                holes.append(place)
        require(len(holes) == count, "crowded")
        tray = [*map(Tile, sorted(holes)), *(Tile(hole, mirrored=True) for hole in rng.sample(holes, spares))]
        turns = tuple(rng.randrange(4) for _ in tray) if turned else ()
        return Holed(grid, brief.variant, figures, tuple(sorted(holes)), tuple(brief.aim.shuffled(tray)), turns)

    def solve(self, puzzle: Holed) -> list[Solution]:
        """That the picture shows this, and no other piece would do, is proved on the tiles as they are painted."""
        return [Solution(tuple(Drop(str(puzzle.tray.index(Tile(hole))), f"hole {hole}") for hole in puzzle.holes))]

    def ask(self, puzzle: Holed) -> Text:
        if puzzle.turns:
            return SAY("turned")
        return SAY("spare" if len(puzzle.tray) > len(puzzle.holes) else "ask")

    def widget(self, puzzle: Holed) -> Widget:
        return Widget(puzzle.grid.rows * puzzle.side + puzzle.shelves.rows * (puzzle.side + GAP) + 2 * GAP)

    def draw(self, puzzle: Holed, stage: Stage) -> None:
        canvas, grid = stage.canvas, puzzle.grid
        pixels = int(puzzle.side * canvas.zoom - 0.5)
        side = pixels / canvas.zoom
        frame = Box.sized((WIDTH - grid.columns * side) / 2, 1, grid.columns * side, grid.rows * side)
        picture = paint_poster(stage, stage.picture, grid, puzzle.ground, puzzle.figures, frame, pixels)
        parts = cut(picture, grid)
        pieces = [parts[part][:, ::-1] if mirrored else parts[part] for part, mirrored in puzzle.tray]
        check_fits(parts, pieces, puzzle)
        table = hsl(stage.rng.uniform(0, 360), 0.15, stage.rng.choice((0.2, 0.88)))
        canvas.fill(table)
        canvas.paste(picture, frame)
        places = frame.grid(*grid)
        for hole in puzzle.holes:
            box = places[hole]
            canvas.rect(box.inset(2), BACKING)
            with stage.option(f"hole {hole}", box.inset(3), "hole", Name("hole", "空位"), box.inset(0.3), does="zone"):
                canvas.rect(box, table)
                canvas.rect(box.inset(3), fade(0xFF888888, 0.8), 3, stroke=1.5)
        tray = Box(0, frame.y2 + GAP, WIDTH, stage.box.y2).grid(*puzzle.shelves)
        for index in sorted(range(len(pieces)), key=lambda index: str(index) in stage.state.moved):
            box = Box.around(tray[index].centre, side).moved(*stage.moved(str(index)))
            if hole_name := stage.state.placed.get(str(index)):  # It snaps into the hole.
                box = places[int(hole_name.removeprefix("hole "))]
            elif puzzle.turns:
                pieces[index] = np.ascontiguousarray(np.rot90(pieces[index], puzzle.turns[index]))
            canvas.rect(box.inset(2), BACKING)
            with stage.option(index, box.inset(3), "piece", Name("piece", "拼图块"), box.inset(0.3), does="piece"):
                canvas.paste(pieces[index], box)
            canvas.rect(box, fade(WHITE, 0.7), stroke=1)

    def explain(self, puzzle: Holed, solution: Solution) -> Iterator[Text]:
        yield SAY("count", holes=counted(len(puzzle.holes), Name("hole", "个空位")))
        for index, hole in zip(solution.indices, puzzle.holes, strict=True):
            thing = subject(puzzle.figures, puzzle.grid, hole)
            name = name_of(thing) if thing else Name("background", "背景")
            yield SAY("piece", number=index + 1, thing=name, hole=cell(hole, puzzle.grid.columns))
        if len(puzzle.tray) > len(puzzle.holes):
            yield SAY("rest")

    def identity(self, puzzle: Holed) -> object:
        return [figure.what for figure in puzzle.figures], puzzle.ground, puzzle.tray

    def chance(self, puzzle: Holed) -> float:
        return 1 / math.perm(len(puzzle.tray), len(puzzle.holes))


def _bareness(figures: tuple[Figure, ...], grid: Grid, place: int) -> float:
    """How far a tile is from the nearest object, in sizes of that object."""
    row, column = divmod(place, grid.columns)
    return min(math.dist(figure.pose.at, (column + 0.5, row + 0.5)) / figure.pose.size for figure in figures)
