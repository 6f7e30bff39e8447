"""Stones on a square board, where five in a line win. A position is a colour for each spot, or nothing."""

from collections.abc import Sequence

from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import BLACK, WHITE, Color, fade, hsl, mix
from captcha_rules.kit.lines import Grid
from captcha_rules.kit.shades import SHADES, shade
from synth.assets.words import Name
from synth.labels.regions import Box
from synth.seeds import Rng


def way_of(run: Sequence[int], side: int) -> Name:
    """The word for a run's direction, on a board this wide."""
    ways = {1: Name("across", "横向"), side: Name("down", "竖向")}
    return ways.get(run[1] - run[0], Name("diagonally", "斜向"))


def has_five(grid: Grid, stones: Sequence[str]) -> bool:
    """Whether five stones of one colour stand in a line."""
    return any("" != stones[a] == stones[b] == stones[c] == stones[d] == stones[e] for a, b, c, d, e in grid.runs(5))


def five_moves(grid: Grid, stones: Sequence[str]) -> dict[tuple[int, int], tuple[int, ...]]:
    """Each move of a stone to an empty spot that makes five, with a run that it completes."""
    moves = {}
    for run in grid.runs(5):
        held = [stones[spot] for spot in run]
        if held.count("") == 1 and held.count(color := held[0] or held[1]) == 4:
            spares = (spot for spot, stone in enumerate(stones) if stone == color and spot not in run)
            moves.update({(spare, run[held.index("")]): run for spare in spares})
    return moves


def lay_stones(
    rng: Rng, grid: Grid, move: tuple[int, int], colors: Sequence[str], each: int, decoys: int
) -> tuple[str, ...]:
    """A position in which the move makes five of the first colour. Other colours get lines of four as decoys.

    A decoy is blocked, or open: then its colour has no fifth stone, unless it is the only opponent, who may not move.
    Otherwise every colour has about `each` stones.
    """
    (spare, gap), runs, duel = move, grid.runs(5), len(colors) == 2
    lines = [run for run in runs if gap in run and spare not in run]
    line = rng.choice(lines)
    board = dict.fromkeys((*line, spare), colors[0]) | {gap: ""}
    stock = dict.fromkeys(colors, each) | {colors[0]: each - 5}
    for turn, color in enumerate((list(colors[1:]) * decoys)[:decoys]):
        free = [
            run for run in runs if sum(spot in board for spot in run) <= 1 and all(map(board.get, board.keys() & run))
        ]
        if not free or stock[color] < 4:
            break
        last, *four = sorted(rng.shuffled(rng.choice(free)), key=lambda spot: spot not in board)
        board |= dict.fromkeys(four, color)
        stock[color] -= 4
        if last not in board and turn == 0 and (duel or rng.chance(0.5)):
            board[last] = ""
            if not duel:
                stock[color] = 0
        elif last not in board:
            board[last] = rng.choice([other for other in colors if other != color])
            stock[board[last]] -= 1
    rest = [color for color in colors for _ in range(stock[color])]
    board.update(zip(rng.shuffled(spot for spot in range(grid.cells) if spot not in board), rest, strict=False))
    return tuple(board.get(spot, "") for spot in range(grid.cells))


def paint_stone(canvas: Canvas, box: Box, paint: Color, gloss: float) -> None:
    """Paint a glossy stone in a box."""
    (x, y), radius = box.centre, box.width * 0.44
    canvas.circle((x + 0.4, y + 0.9), radius + 0.5, mix(paint, BLACK, 0.5))
    canvas.circle((x, y), radius - 0.3, paint)
    canvas.circle((x - 0.32 * radius, y - 0.36 * radius), 0.24 * radius, fade(WHITE, gloss))


class StoneBoard:
    """Construct it to paint the board in the middle of `area`: ruled wood, or a tray with dimples."""

    def __init__(self, canvas: Canvas, rng: Rng, area: Box, side: int, wooden: bool) -> None:
        self.canvas, self._paints = canvas, {name: shade(rng, name) for name in SHADES}
        self._ruled, self._gloss = wooden or rng.chance(0.3), rng.uniform(0.25, 0.6)
        dark, tray = not wooden and rng.chance(0.4), Box.around(area.centre, area.height - 12)
        ground = hsl(rng.uniform(0, 360), 0.2, 0.17 if dark else 0.9)
        if wooden:
            ground = hsl(rng.uniform(30, 40), rng.uniform(0.45, 0.65), rng.uniform(0.58, 0.66))
        self._ink = mix(ground, WHITE if dark else BLACK, 0.6 if wooden else 0.34)
        canvas.rect(tray.moved(0, 3), mix(ground, BLACK, 0.45), 8)
        canvas.rect(tray, ground, 8)
        field = tray.inset(5)
        self.boxes = field.grid(side, side, gap=2)
        if wooden:
            grain = (
                Box.sized(field.x1, rng.uniform(field.y1, field.y2 - 3), field.width, rng.uniform(1, 3))
                for _ in range(24)
            )
            canvas.bars(grain, mix(ground, BLACK, 0.05))
        if self._ruled:
            (low, top), (high, bottom) = self.boxes[0].centre, self.boxes[-1].centre
            for x, y in (box.centre for box in self.boxes[:: side + 1]):
                for rule in (Box(x - 0.5, top, x + 0.5, bottom), Box(low, y - 0.5, high, y + 0.5)):
                    canvas.rect(rule, mix(self._ink, ground, 0.3))

    def paint_spot(self, box: Box) -> None:
        """Mark an empty spot."""
        self.canvas.circle(box.centre, box.width * (0.11 if self._ruled else 0.16), self._ink)

    def paint_stone(self, box: Box, color: str) -> None:
        """Paint a glossy stone in a spot's box."""
        paint_stone(self.canvas, box, self._paints[color], self._gloss)
