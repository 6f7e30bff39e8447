import math
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import GridRule
from captcha_rules.draw.color import hsl
from captcha_rules.kit.cells import Cells, paint_panels
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Reject, Rng, Text, one_that, require
from captcha_rules.rules.match.dart_sum.darts import RADIUS, ZONES, Dartboard, paint_dart, paint_dart_shadow, throw
from captcha_rules.rules.match.dart_sum.maze import DartsInMaze
from captcha_rules.screen import Solution, Stage

MIN_MARGIN = 4.0
"""How far both ends of a dart stay from its zone's border."""

_ZONES = {"sectors": Name("sector", "扇区"), "rings": Name("ring", "圆环"), "squares": Name("square", "方格")}

# The deep zones' hue, saturation and lightness, and the hues of flights that stand out on them.
_LOOKS = (((150, 0.5, 0.33), (5, 45)), ((212, 0.6, 0.42), (25, 48)), ((2, 0.62, 0.46), (195, 140)))
_CHARCOAL = (220, 0.08, 0.3), (5, 48, 195)

SAY = Phrases("""
ask:  Click the board whose darts add up to {total}. Each dart scores the number of its {zone}.
      Every dart is worth the number in its {zone}. Select the board that totals {total}.
      Add the number of each dart's {zone}. Which board makes {total}? Click it.
      飞镖落在哪个{zone}就得相应的分数，请点击总分为{total}的靶子
      把每支飞镖所在{zone}的数字相加，选出和为{total}的靶子
      飞镖按所在{zone}的数字计分，哪个靶子共得{total}分？请点击该靶子
sums: Board by board, the darts score: {sums}. | Adding up each board, row by row: {sums}.
      逐个靶子计分：{sums}。 | 按行依次相加：{sums}。
near: The board in {cell} comes closest with {total}, {miss}. | The nearest miss is {total}, in {cell}: {miss}.
      {cell}最接近，是{total}分，{miss}。 | {cell}得{total}分，{miss}。
pick: Only {cell} makes {total}, so I click it. | The board in {cell} totals exactly {total}.
      只有{cell}是{total}分，点击它。 | {cell}正好是{total}分。
""")


class DartSumLevel(NamedTuple):
    """How many boards and darts there are, and how large and close the totals are."""

    cells: Cells
    darts: int
    highest: int
    """No zone is worth more."""
    spread: int
    """The totals are among this many numbers in a row."""


class Darts(Struct, frozen=True):
    """The puzzle: dartboards, and the total to find."""

    cells: Cells
    boards: tuple[Dartboard, ...]
    total: int


def _board(rng: Rng, form: str, level: DartSumLevel, total: int) -> Dartboard:
    count = ZONES[form]
    for _ in range(2000):
        values = rng.sample(range(1, level.highest + 1), count)
        if form == "rings":  # The bull holds its number, and has no room for a dart.
            values, zones = sorted(values, reverse=True), rng.choices(range(1, count), k=level.darts)
        else:
            zones = rng.sample(range(count), level.darts)
        if sum(values[zone] for zone in zones) == total and zones.count(1) <= 2:
            phase = round(rng.uniform(0, math.pi / 2), 2)
            return Dartboard(form, tuple(values), throw(rng, form, zones, phase), phase)
    raise Reject("total_out_of_reach")


def _sum(board: Dartboard) -> str:
    return " + ".join(map(str, board.scores()))


class DartSum(GridRule[Darts, DartSumLevel]):
    """Click the board whose darts make the number.

    Harder levels have more boards and darts, and larger values.
    At `expert`, the zones of one large board wind like a maze, and the total of ten darts is typed.
    """

    like = ("Open CaptchaWorld",)
    variants = tuple(ZONES)
    min_height = 740
    levels = Levels(
        easy=DartSumLevel(Cells(2, 2, 0.8), darts=2, highest=9, spread=7),
        medium=DartSumLevel(Cells(2, 2, 0.8), darts=3, highest=14, spread=6),
        hard=DartSumLevel(Cells(2, 3, 0.8), darts=4, highest=20, spread=6),
    )
    expert = DartsInMaze()

    def sample(self, rng: Rng, brief: Brief[DartSumLevel]) -> Darts:
        level, aim = brief.level, brief.aim
        middle = level.darts * (level.highest + 1) * aim.uniform(0.36, 0.56) * (0.9 if brief.variant == "rings" else 1)
        least = round(middle - level.spread / 2 + 0.5)
        totals = aim.sample(range(least, least + level.spread), level.cells.total)
        boards = tuple(_board(rng, brief.variant, level, total) for total in totals)
        return Darts(level.cells, boards, aim.choice(totals))

    def solve(self, puzzle: Darts) -> list[Solution]:
        for board in puzzle.boards:
            for dart in board.darts:
                (zone, margin), (tail_zone, tail_margin) = board.zone(dart.tip), board.zone(dart.tail)
                require(zone == tail_zone and min(margin, tail_margin) >= MIN_MARGIN, "dart_on_border")
        return one_that(sum(board.scores()) == puzzle.total for board in puzzle.boards)

    def ask(self, puzzle: Darts) -> Text:
        return SAY("ask", total=puzzle.total, zone=_ZONES[puzzle.boards[0].form])

    def draw(self, puzzle: Darts, stage: Stage) -> None:
        canvas, rng, font = stage.canvas, stage.rng, stage.font(14 if puzzle.boards[0].form == "squares" else 12, 700)
        paint_panels(canvas, rng, stage.box, puzzle.cells, ("pine", "walnut", "cork", "concrete", "steel"))
        (hue, saturation, lightness), flights = rng.choice((*_LOOKS, _CHARCOAL))
        flight = hsl(rng.choice(flights), 0.95, 0.56)
        for index, board, box in puzzle.cells.holding(puzzle.boards, stage.box):
            fills = hsl(43, 0.62, 0.86), hsl(hue + rng.spread(10), saturation, lightness)
            centre = box.centre[0] + rng.spread(8), box.centre[1]
            with canvas.at(centre):
                board.paint(canvas, fills, 0xFF1C1D21)
                for dart in board.darts:
                    paint_dart_shadow(canvas, dart)
                numbers = Box.around((0, 0), 20 if board.form == "rings" else 2 * RADIUS, 2 * RADIUS)
                with stage.clue(numbers, fill=0.008):
                    for zone, value in enumerate(board.values):
                        canvas.text(str(value), board.number_spot(zone), font, board.number_ink(zone), "centre")
            label = Name(f"darts on {_sum(board)}", f"飞镖落在 {_sum(board)}")
            face = Box.around(centre, 2 * RADIUS)
            with stage.option(index, face, "panel", label, box, fill=0.003), canvas.at(centre):
                for dart in board.darts:
                    middle = (dart.tip[0] + dart.tail[0]) / 2, (dart.tip[1] + dart.tail[1]) / 2
                    with stage.clue(Box.around(middle, 16), fill=0.15):
                        paint_dart(canvas, dart, flight)

    def explain(self, puzzle: Darts, solution: Solution) -> Iterator[Text]:
        cells, totals = puzzle.cells, [sum(board.scores()) for board in puzzle.boards]
        near = cells.nearest_miss(totals, puzzle.total)
        off = totals[near] - puzzle.total
        miss = Name(f"{off} too many", f"多了{off}分") if off > 0 else Name(f"{-off} short", f"少了{-off}分")
        sums = [f"{_sum(board)} = {total}" for board, total in zip(puzzle.boards, totals, strict=True)]
        yield SAY("sums", sums=cells.by_rows(sums))
        yield SAY("near", cell=cells.name(near), total=totals[near], miss=miss)
        yield SAY("pick", cell=cells.names(solution.indices), total=puzzle.total)

    def identity(self, puzzle: Darts) -> object:
        return puzzle.total, [(board.values, sorted(board.scores())) for board in puzzle.boards]
