from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec import Struct

from captcha_rules.kit.lines import Grid
from captcha_rules.kit.palette import HUES
from captcha_rules.kit.shades import SHADES
from captcha_rules.kit.wording import cell, compound
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Reject, Rng, Rule, Text, require
from captcha_rules.rules.logic.five_in_row.stones import StoneBoard, five_moves, has_five, lay_stones, way_of
from captcha_rules.rules.logic.five_in_row.threats import EveryThreat
from captcha_rules.screen import Drop, Solution, Stage, Widget, clicks
from captcha_rules.screen.machine import Behaviour

SAY = Phrases("""
click:   Click {stone}, then the empty spot to move it to, to line up five {same} across, down or diagonally.
         Make five {same} in a row, column or diagonal: click {stone}, then any empty spot to move it there.
         Move {stone} to get a straight line of five {same}, diagonals included. Click it, then its new spot.
         先点{stone}，再点空位把它移过去，使五颗{same}横向、竖向或斜向连成一线
         移动{stone}，让五颗{same}连成一线（横、竖、斜均可）：先点棋子，再点空位
         依次点击{stone}和它要去的空位，使{same}在横、竖或斜线上五子相连
drag:    Drag {stone} to an empty spot to line up five {same} across, down or diagonally.
         Make five {same} in a row, column or diagonal by dragging {stone} to any empty spot.
         One drag can make a straight line of five {same}, diagonals included. Move {stone} to do it.
         把{stone}拖到空位，使五颗{same}横向、竖向或斜向连成一线
         拖动{stone}，让五颗{same}连成一线（横、竖、斜均可）
         请将{stone}拖入空位，使{same}在横、竖或斜线上五子相连
four:    Going {way} from {start} to {end}, four spots hold {color} and {gap} is empty.
         The line {way} from {start} to {end} is all {color} but for the empty spot at {gap}.
         从{start}到{end}，{way}已有四颗{color}棋子，只空着{gap}。
         {start}至{end}的{way}连线上，只差{gap}一颗{color}棋子。
blocked: There are four {color} from {start} to {end} too, but {gap} is taken.
         The {color} line from {start} to {end} is blocked at {gap}.
         {start}到{end}也有四颗{color}棋子，但{gap}被占了。 | {start}至{end}的{color}连线在{gap}被堵住了。
short:   Four {color} lie from {start} to {end} too, but I have no fifth that I may move to {gap}.
         The {color} line from {start} to {end} lacks only {gap}, yet no stone that I may move would complete it.
         {start}到{end}的{color}棋子也只差{gap}，但没有可以移过去的第五颗。
         {color}棋子在{start}至{end}虽有四颗，却无子可以移到{gap}。
move:    The {color} stone at {spare} is outside the line, so I move it to {gap}.
         I take the spare {color} stone from {spare} to {gap}.
         {spare}的{color}棋子不在这条线上，把它移到{gap}。 | 将{spare}多出的{color}棋子移到{gap}即可。
""")


class FiveInRowLevel(NamedTuple):
    """The board's size, and the numbers of colours and decoys."""

    side: int
    colors: int
    decoys: int
    """Lines of four that no move completes."""


class Position(Struct, frozen=True):
    """The puzzle: stones on a board, and who must move."""

    grid: Grid
    stones: tuple[str, ...]
    """A colour for each spot, or nothing."""
    player: str
    """The colour that must move; empty when any may."""
    dragged: bool

    def moves(self) -> dict[tuple[int, int], tuple[int, ...]]:
        """Each allowed move, from spot to spot, with the five in a line that it makes."""
        moves = five_moves(self.grid, self.stones)
        return {move: run for move, run in moves.items() if self.player in ("", self.stones[move[0]])}


class FiveInRow(Rule[Position, FiveInRowLevel]):
    """Move one stone so that five of a colour line up.

    Harder levels have a larger board, more colours and decoy fours.
    At `expert`, every spot that would complete a five is marked, and the arrows on its stones must circle one way.
    """

    variants = ("marbles", "gomoku", "drag")
    unique = False
    levels = Levels(
        easy=FiveInRowLevel(5, 3, decoys=0), medium=FiveInRowLevel(6, 4, decoys=1), hard=FiveInRowLevel(7, 5, decoys=3)
    )
    expert = EveryThreat()

    def sample(self, rng: Rng, brief: Brief[FiveInRowLevel]) -> Position:
        (side, count, decoys), aim, gomoku = brief.level, brief.aim, brief.variant == "gomoku"
        grid, colors = Grid(side, side), aim.shuffled(("black", "white")) if gomoku else aim.sample(HUES, count)
        gap, spare = aim.sample(range(grid.cells), 2)
        each = 2 * side - 4 if gomoku else side
        if gomoku:
            decoys = min(decoys, 2)
        for _ in range(100):
            stones = lay_stones(rng, grid, (spare, gap), colors, each, decoys)
            position = Position(grid, stones, colors[0] if gomoku else "", brief.variant == "drag")
            if {end for _, end in position.moves()} == {gap} and not has_five(grid, position.stones):
                return position
        raise Reject("second_line")

    def solve(self, puzzle: Position) -> list[Solution]:
        require(not has_five(puzzle.grid, puzzle.stones), "line_already_there")
        if puzzle.dragged:
            return [Solution((Drop(str(start), str(end)),)) for start, end in sorted(puzzle.moves())]
        return [clicks(*move, ordered=True) for move in sorted(puzzle.moves())]

    def ask(self, puzzle: Position) -> Text:
        stone, same = Name("one stone", "一颗棋子"), Name("of one color", "同色棋子")
        if puzzle.player:
            en, zh = SHADES[puzzle.player].name
            stone, same = Name(f"one {en} stone", f"一颗{zh[0]}棋"), Name(f"{en} stones", f"{zh[0]}棋")
        return SAY("drag" if puzzle.dragged else "click", stone=stone, same=same)

    def widget(self, puzzle: Position) -> Widget:
        side = puzzle.grid.rows
        marks: Literal["none", "pins"] = "none" if puzzle.dragged else "pins"
        return Widget(170 + 16 * side, marks=marks, min_height=640 if side > 5 else 0)

    def draw(self, puzzle: Position, stage: Stage) -> None:
        stage.picture()
        table = StoneBoard(stage.canvas, stage.rng, stage.box, puzzle.grid.rows, wooden=bool(puzzle.player))
        piece: Behaviour = "piece" if puzzle.dragged else "pick"
        zone: Behaviour = "zone" if puzzle.dragged else "pick"
        picked = stage.picked
        moved = len(picked) == 2 and puzzle.stones[picked[0]] and not puzzle.stones[picked[1]]
        for spot in sorted(range(puzzle.grid.cells), key=lambda spot: bool(puzzle.stones[spot])):
            box, color = table.boxes[spot], puzzle.stones[spot]
            if not color:
                mark = Box.around(box.centre, box.width * 0.2)
                with stage.option(spot, mark, "spot", Name("empty spot", "空位"), box, 0.3, zone):
                    if not (moved and spot == picked[1]):
                        table.paint_spot(box)
                continue
            label = compound(SHADES[color].name, Name("stone", "棋子"))
            box = box.moved(*stage.moved(str(spot)))
            now = table.boxes[picked[1]] if moved and spot == picked[0] else box
            with stage.option(spot, now.inset(box.width * 0.25), "stone", label, box, 0.6, piece):
                table.paint_stone(now, color)

    def explain(self, puzzle: Position, solution: Solution) -> Iterator[Text]:
        (first, *rest), side, stones = solution.moves, puzzle.grid.columns, puzzle.stones
        spare, gap = int(first.name), int(first.zone if isinstance(first, Drop) else rest[0].name)

        def told(key: str, run: tuple[int, ...], color: str, odd: int) -> Text:
            ends = {"start": cell(run[0], side), "end": cell(run[-1], side), "spare": cell(spare, side)}
            way = way_of(run, side)
            return SAY(key, color=SHADES[color].name, gap=cell(odd, side), way=way, **ends)

        line, decoys = puzzle.moves()[spare, gap], []
        for run in puzzle.grid.runs(5):
            color = max((stones[spot] for spot in run[:2]), key=[stones[spot] for spot in run].count)
            odd = [spot for spot in run if stones[spot] != color]
            if color and len(odd) == 1 and (stones[odd[0]] or color != stones[spare]):
                decoys.append(told("blocked" if stones[odd[0]] else "short", run, color, odd[0]))
        yield told("four", line, stones[spare], gap)
        yield from decoys[:1]
        yield told("move", line, stones[spare], gap)

    def identity(self, puzzle: Position) -> object:
        return [puzzle.stones.index(stone) if stone else -1 for stone in puzzle.stones]

    def chance(self, puzzle: Position) -> float:
        movable = sum(bool(stone) and puzzle.player in ("", stone) for stone in puzzle.stones)
        return len(puzzle.moves()) / (movable * puzzle.stones.count(""))
