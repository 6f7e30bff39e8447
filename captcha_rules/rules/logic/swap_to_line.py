import itertools
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.draw.color import hsl
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.tokens import TOKEN_SETS, token
from captcha_rules.kit.wording import cell
from captcha_rules.rule import (
    Box,
    Brief,
    Levels,
    Name,
    Reject,
    Rng,
    Rule,
    Solution,
    Stage,
    Text,
    Widget,
    clicks,
    require,
)

Line = tuple[int, int, int]


class Level(NamedTuple):
    side: int
    kinds: int
    most_swaps: int


class Board(Struct, frozen=True):
    side: int
    tiles: tuple[str, ...]
    neighbours_only: bool


@cache
def _lines(side: int) -> list[Line]:
    across = [(i, i + 1, i + 2) for i in range(side * side) if i % side < side - 2]
    return across + [(i, i + side, i + 2 * side) for i in range(side * (side - 2))]


@cache
def _pairs(side: int, neighbours_only: bool) -> list[tuple[int, int]]:
    pairs = itertools.combinations(range(side * side), 2)
    return [(a, b) for a, b in pairs if not neighbours_only or b - a == side or (b - a == 1 and b % side)]


def _complete(tiles: Sequence[str], lines: list[Line]) -> list[Line]:
    return [(a, b, c) for a, b, c in lines if tiles[a] == tiles[b] == tiles[c]]


def _swapped(tiles: Sequence[str], a: int, b: int) -> list[str]:
    result = list(tiles)
    result[a], result[b] = result[b], result[a]
    return result


def _gaps(tiles: Sequence[str], side: int) -> list[tuple[Line, int, str]]:
    """Each line that lacks one tile, with the cell and the kind that it lacks."""
    turns = ((line, line[k], line[k - 1], line[k - 2]) for line in _lines(side) for k in range(3))
    return [(line, gap, tiles[a]) for line, gap, a, b in turns if tiles[a] == tiles[b] != tiles[gap]]


def _swaps(board: Board) -> list[tuple[int, int]]:
    useful = {
        (min(gap, source), max(gap, source))
        for line, gap, kind in _gaps(board.tiles, board.side)
        for source, tile in enumerate(board.tiles)
        if tile == kind and source not in line
    }
    return [pair for pair in _pairs(board.side, board.neighbours_only) if pair in useful]


class SwapToLine(Rule[Board, Level]):
    """Swap two tiles so that three equal ones line up."""

    family = "logic"
    like = ("Open CaptchaWorld",)
    variants = ("neighbours", "any_two")
    unique = False
    levels = Levels(
        easy=Level(3, kinds=5, most_swaps=2),
        medium=Level(4, kinds=8, most_swaps=3),
        hard=Level(5, kinds=10, most_swaps=4),
    )

    def sample(self, rng: Rng, brief: Brief[Level]) -> Board:
        side, near = brief.level.side, brief.variant == "neighbours"
        kinds = rng.sample(TOKEN_SETS[rng.choice(list(TOKEN_SETS))], brief.level.kinds)
        pair = brief.aim.choice(_pairs(side, near))
        ways = [
            (line, source)
            for gap, source in (pair, pair[::-1])
            for line in _lines(side)
            if gap in line and source not in line
        ]
        for _ in range(300):
            # Kinds are dealt evenly, so that the one to line up is not simply the commonest.
            line, source = rng.choice(ways)
            rest = rng.shuffled((kinds * side * side)[: max(side * side, 2 * len(kinds) + 1)])
            for _ in range(3):
                rest.remove(kinds[0])
            tiles = [
                kinds[0] if index == source or (index in line and index not in pair) else rest.pop()
                for index in range(side * side)
            ]
            board = Board(side, tuple(tiles), near)
            if not _complete(tiles, _lines(side)) and len(_swaps(board)) <= brief.level.most_swaps:
                return board
            rng.shuffle(kinds)
        raise Reject("too_many_swaps")

    def solve(self, puzzle: Board) -> list[Solution]:
        require(not _complete(puzzle.tiles, _lines(puzzle.side)), "line_already_there")
        return [clicks(*pair) for pair in _swaps(puzzle)]

    def ask(self, puzzle: Board) -> Text:
        which = (
            Name("two neighbouring tiles (not diagonal)", "上下或左右相邻的两个图案")
            if puzzle.neighbours_only
            else Name("any two tiles", "任意两个图案")
        )
        return Text(
            [
                f"Click {which.en} to swap them, so that three identical ones sit together in a row or column.",
                f"Make three of a kind in an unbroken line, across or down, by clicking {which.en} to swap them.",
            ],
            [
                f"点击{which.zh}交换位置，使三个相同图案横向或竖向连成一线",
                f"请点选{which.zh}进行交换，让同一行或同一列出现三个相连的相同图案",
            ],
        )

    def widget(self, puzzle: Board) -> Widget:
        return Widget({3: 240, 4: 270}.get(puzzle.side, 290), marks="ticks")

    def draw(self, puzzle: Board, stage: Stage) -> None:
        canvas, hue, dark = stage.canvas, stage.rng.uniform(0, 360), stage.rng.chance(0.4)
        if stage.rng.chance(0.5):
            stage.picture()
        else:
            canvas.gradient(
                stage.box, hsl(hue, 0.45, 0.3 if dark else 0.78), hsl(hue + 40, 0.45, 0.16 if dark else 0.64)
            )
        picked = [int(name) for name in stage.state.picked]
        tiles = (
            _swapped(puzzle.tiles, *picked)
            if len(picked) == 2 and tuple(sorted(picked)) in _pairs(puzzle.side, puzzle.neighbours_only)
            else puzzle.tiles
        )
        radius, boxes = (
            stage.rng.choice((3, 8, 14)),
            Box.around(stage.box.centre, stage.box.height - 16).grid(puzzle.side, puzzle.side, 4),
        )
        for index, (key, box) in enumerate(zip(tiles, boxes, strict=True)):
            canvas.rect(box, hsl(hue, 0.25, 0.13 if dark else 0.97), radius)
            piece, spot = token(key), box.inset(box.width * 0.14)
            with stage.option(index, Pose(spot.centre, spot.width).apply(piece.outline), "tile", piece.name, area=box):
                piece.paint(canvas, spot)

    def explain(self, puzzle: Board, solution: Solution) -> list[Text]:
        side, pair = puzzle.side, solution.indices
        line = _complete(_swapped(puzzle.tiles, *pair), _lines(side))[0]
        gap, source = (
            pair
            if pair[0] in line
            and puzzle.tiles[pair[1]] == _swapped(puzzle.tiles, *pair)[line[0]]
            and pair[1] not in line
            else pair[::-1]
        )
        kind, hole, spare = token(puzzle.tiles[source]).name, cell(gap, side), cell(source, side)
        a, b = (cell(index, side) for index in line if index != gap)
        steps = [
            Text(
                [
                    f"The {kind.en} tiles at {a.en} and {b.en} need only a third at {hole.en}.",
                    f"There is a {kind.en} tile at {a.en} and at {b.en}; {hole.en} would complete the line.",
                ],
                [
                    f"{a.zh}和{b.zh}都是{kind.zh}，只差{hole.zh}。",
                    f"{kind.zh}已占了{a.zh}和{b.zh}，补上{hole.zh}就能连成一线。",
                ],
            )
        ]
        fillable = {index for swap in _swaps(puzzle) for index in swap}
        for _, index, key in [gap for gap in _gaps(puzzle.tiles, side) if gap[1] not in fillable][:1]:
            other, place = token(key).name, cell(index, side)
            steps.append(
                Text(
                    [
                        f"The {other.en} pair also lacks one at {place.en}, but no spare can be swapped in there.",
                        f"A {other.en} line is tempting, but no spare one can reach {place.en}.",
                    ],
                    [
                        f"{other.zh}也只差{place.zh}，但没有能换过去的{other.zh}。",
                        f"{other.zh}看似可行，可是没有多余的能换到{place.zh}。",
                    ],
                )
            )
        return [
            *steps,
            Text(
                [
                    f"A spare {kind.en} sits at {spare.en}, so I click it and {hole.en} to swap them.",
                    f"Swapping {hole.en} with the {kind.en} at {spare.en} makes three.",
                ],
                [
                    f"{spare.zh}正好是{kind.zh}，点击它和{hole.zh}完成交换。",
                    f"把{hole.zh}与{spare.zh}的{kind.zh}交换即可。",
                ],
            ),
        ]

    def identity(self, puzzle: Board) -> object:
        return [puzzle.tiles.index(tile) for tile in puzzle.tiles], puzzle.neighbours_only

    def chance(self, puzzle: Board) -> float:
        return len(_swaps(puzzle)) / len(_pairs(puzzle.side, puzzle.neighbours_only))
