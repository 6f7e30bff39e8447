import itertools
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import GridRule
from captcha_rules.draw.color import BLACK, WHITE, Color, hsl, mix
from captcha_rules.kit.cells import Cells, Grounds
from captcha_rules.kit.objects.charms import charm_name, paint_charm
from captcha_rules.kit.sprites import css, stamp
from captcha_rules.kit.wording import joined
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Rng, Text, one_that, require
from captcha_rules.rules.match.seat_coordinates.arena import SeatsInArena
from captcha_rules.screen import Solution, Stage

# No two share a colour, so each is known at the size of a seat.
RIDERS = {
    "🐸": Name("frog", "青蛙"),
    "🐷": Name("pig", "小猪"),
    "🐼": Name("panda", "熊猫"),
    "🦊": Name("fox", "狐狸"),
    "🐵": Name("monkey", "猴子"),
}
_LETTERS = "ABCDEFGH"
_SYMBOLS = ("star", "heart", "key", "umbrella", "anchor", "lightning", "airplane", "bell")

MARGIN, HEADER = 19, 26
"""The room for the labels, on the left and above."""
SYMBOL = 21

SAY = Phrases("""
ask:  Click the plan where the {rider} sits in {seat}. | Select the picture with the {rider} in {seat}.
      Read each plan's own labels. Which plan has the {rider} in {seat}? Click it.
      请点击{rider}坐在{seat}的那张座位图
      选出{rider}位于{seat}的图片 | 按各图自己的标号，哪张图里{rider}坐在{seat}？请点击该图
read: Reading across to the row label and up to the column label, the {rider} is at: {seats}.
      Plan by plan, the labels put the {rider} at: {seats}.
      对照左侧和上方的标号，{rider}依次坐在：{seats}。 | 逐图读出{rider}的座位：{seats}。
near: In the plan in {cell} the row is right, but the seat is {seat}.
      The plan in {cell} shares only the row: it shows {seat}.
      {cell}的图只有排号对，座位是{seat}。 | {cell}的图虽在同一排，却是{seat}。
pick: The plan in {cell} has {seat}, so I click it. | Only the plan in {cell} shows {seat}.
      {cell}的图正是{seat}，点击它。 | 只有{cell}的图是{seat}。
""")


class SeatCoordinatesLevel(NamedTuple):
    """How many plans there are, and how many seats and riders each has."""

    cells: Cells
    rows: int
    columns: int
    riders: int


class Plan(Struct, frozen=True):
    """One seating plan: its labels, and where its riders sit."""

    rows: str
    columns: tuple[str, ...]
    """The labels, from the top and from the left."""
    places: tuple[int, ...]
    """Each rider's seat, counted row by row."""

    def seat(self, rider: int) -> tuple[str, str]:
        """The labels of a rider's row and column."""
        row, column = divmod(self.places[rider], len(self.columns))
        return self.rows[row], self.columns[column]


class Seating(Struct, frozen=True):
    """The puzzle: seating plans, and the seat in which the first rider is to be found."""

    cells: Cells
    riders: str
    """The first is asked about."""
    plans: tuple[Plan, ...]
    wanted: tuple[str, str]


def _seat(seat: tuple[str, str], short: bool = False) -> Name:
    row, column = seat
    if column.isdigit():
        return Name(row + column if short else f"seat {row}{column}", f"{row}排{column}座")
    en, zh = charm_name(column)
    return Name(f"{row}/{en}" if short else f"row {row} under the {en}", f"{row}排“{zh}”列")


def _chair(cloth: Color, radius: int) -> bytes:
    """An upholstered seat from the front: its frame, back, cushion and arms."""
    frame, arm = mix(cloth, BLACK, 0.45), mix(cloth, BLACK, 0.28)
    parts = (
        (3, 1, 18, 22, radius + 1, frame),
        (4, 2, 16, 13, radius, cloth),
        (4, 15, 16, 6, 2, mix(cloth, WHITE, 0.3)),
        (0.5, 11, 4.5, 11, 2, arm),
        (19, 11, 4.5, 11, 2, arm),
    )
    rects = "".join(
        f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner}" fill="{css(fill)}"/>'
        for x, y, width, height, corner, fill in parts
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{rects}</svg>'.encode()


def _label(puzzle: Seating, plan: Plan) -> Name:
    seated = ((RIDERS[rider], _seat(plan.seat(index))) for index, rider in enumerate(puzzle.riders))
    return joined(Name(f"{rider.en} in {seat.en}", f"{rider.zh}在{seat.zh}") for rider, seat in seated)


class SeatCoordinates(GridRule[Seating, SeatCoordinatesLevel]):
    """Click the seating plan with the figure in the named seat.

    Harder levels have more plans, seats and riders.
    At `expert`, seven seats are found by counting along rows that wind round an arena.
    """

    like = ("Open CaptchaWorld",)
    variants = ("ordered", "shuffled", "symbols")
    min_height = 700
    levels = Levels(
        easy=SeatCoordinatesLevel(Cells(2, 2, 0.72), rows=3, columns=4, riders=1),
        medium=SeatCoordinatesLevel(Cells(2, 2, 0.8), rows=4, columns=5, riders=2),
        hard=SeatCoordinatesLevel(Cells(2, 3, 0.76), rows=4, columns=6, riders=3),
    )
    expert = SeatsInArena()

    def sample(self, rng: Rng, brief: Brief[SeatCoordinatesLevel]) -> Seating:
        level, first = brief.level, rng.randint(0, len(_LETTERS) - brief.level.rows)
        rows, columns = list(_LETTERS[first : first + level.rows]), [str(n + 1) for n in range(level.columns)]
        if brief.variant == "symbols":
            columns = rng.sample(_SYMBOLS, level.columns)
        # Every seat that is used shares its row with some and its column with another, so none stands out.
        seats = rng.shuffled(itertools.product(rng.sample(rows, 2), rng.sample(columns, level.cells.total // 2)))
        plans = []
        for seat in seats:
            down, across = (
                labels[:: rng.choice((1, -1))] if brief.variant == "ordered" else rng.shuffled(labels)
                for labels in (rows, columns)
            )
            taken = [seat, *rng.sample([other for other in seats if other != seat], level.riders - 1)]
            places = tuple(down.index(row) * len(across) + across.index(column) for row, column in taken)
            plans.append(Plan("".join(down), tuple(across), places))
        riders = "".join(rng.sample(list(RIDERS), level.riders))
        return Seating(level.cells, riders, tuple(plans), brief.aim.choice(seats))

    def solve(self, puzzle: Seating) -> list[Solution]:
        for plan in puzzle.plans:
            require(all(len(set(part)) == len(part) for part in (plan.rows, plan.columns)), "label_used_twice")
            require(len(set(plan.places)) == len(plan.places), "seat_shared")
        return one_that(plan.seat(0) == puzzle.wanted for plan in puzzle.plans)

    def ask(self, puzzle: Seating) -> Text:
        return SAY("ask", rider=RIDERS[puzzle.riders[0]], seat=_seat(puzzle.wanted))

    def draw(self, puzzle: Seating, stage: Stage) -> None:
        canvas, rng, font = stage.canvas, stage.rng, stage.font(14, 700)
        grounds = Grounds(canvas, rng, patterns=("plain", "blend"))
        # Teal to violet, which no rider is.
        cloth = hsl(rng.uniform(180, 280), rng.uniform(0.3, 0.5), 0.46 if grounds.dark else 0.6)
        chair = _chair(cloth, rng.choice((2, 5)))
        for index, plan, box in puzzle.cells.holding(puzzle.plans, stage.box):
            ground, floor = grounds.paint(box), Box(box.x1 + MARGIN, box.y1 + HEADER, box.x2 - 3, box.y2 - 3)
            seats = floor.grid(len(plan.columns), len(plan.rows))
            size = min(seats[0].width, seats[0].height, 29)
            for band in (box._replace(y2=floor.y1 - 1), box._replace(x2=floor.x1 - 1)):
                canvas.rect(band.inset(1), mix(ground, BLACK if grounds.dark else WHITE, 0.6), 3)
            for place, seat in enumerate(seats):
                if place not in plan.places:
                    stamp(canvas, chair, seat.centre, size - 3)
            with stage.clue(Box(box.x1 + 5, floor.y1, floor.x1 - 2, floor.y2), fill=0.03):
                for letter, seat in zip(plan.rows, seats[:: len(plan.columns)], strict=True):
                    canvas.text(letter, (box.x1 + 10, seat.centre[1]), font, grounds.ink, "centre")
            with stage.clue(Box(floor.x1, box.y1 + 6, floor.x2, floor.y1 - 5), fill=0.02):
                for column, seat in zip(plan.columns, seats, strict=False):
                    if column.isdigit():
                        canvas.text(column, (seat.centre[0], box.y1 + 13), font, grounds.ink, "centre")
                    else:
                        paint_charm(canvas, column, (seat.centre[0], box.y1 + 13), SYMBOL, grounds.ink)
            with stage.option(index, floor, "panel", _label(puzzle, plan), box, fill=0.008):
                for rider, place in zip(puzzle.riders, plan.places, strict=True):
                    with stage.clue(Box.around(seats[place].centre, size * 0.8), fill=0.3):
                        canvas.rect(Box.around(seats[place].centre, size - 1), 0xFF3A4152, 5)
                        paint_charm(canvas, rider, seats[place].centre, size - 1, grounds.ink)

    def explain(self, puzzle: Seating, solution: Solution) -> Iterator[Text]:
        cells, wanted, seats = puzzle.cells, puzzle.wanted, [plan.seat(0) for plan in puzzle.plans]
        near = next(index for index, seat in enumerate(seats) if seat[0] == wanted[0] and seat != wanted)
        yield SAY("read", rider=RIDERS[puzzle.riders[0]], seats=cells.by_rows([_seat(seat, True) for seat in seats]))
        yield SAY("near", cell=cells.name(near), seat=_seat(seats[near], True))
        yield SAY("pick", cell=cells.names(solution.indices), seat=_seat(wanted, True))

    def identity(self, puzzle: Seating) -> object:
        return puzzle.plans, puzzle.wanted
