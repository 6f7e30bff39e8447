"""The expert question: seats without numbers, on benches that wind round an arena."""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

import shapely

from captcha_rules.draw.color import BLACK, WHITE, hsl, mix
from captcha_rules.kit.cells import Grounds
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.paths.round_mazes import Door, Rings, polar, steps_from, winding_zones
from captcha_rules.kit.wording import clock_hour, joined, listed
from captcha_rules.rule import Box, Brief, ExpertRule, Name, Phrases, Point, Reject, Rng, Text, require
from captcha_rules.screen import WIDE, Solution, Stage, Widget, clicks

RINGS = Rings((12, 18, 24, 30, 36, 42, 48, 54), hub=42, band=27)
LETTERS = "ABCDEFG"
_SEAT, _SHORTEST = 19, 16
_FRAME = shapely.box(-0.32, -0.3, 0.32, 0.3).buffer(0.16, quad_segs=2)
_CUSHION = shapely.box(-0.22, -0.08, 0.22, 0.32).buffer(0.08, quad_segs=2)
_AREA = shapely.Point(0, 0).buffer(0.58, quad_segs=2)

SAY = Phrases("""
ask:   Select seats {seats}. Each row winds along its rail, and the seat next to its letter is number 1.
       Click seats {seats}. Count each row's seats from its letter, along the rail that joins them.
       请选出{seats}这几个座位。每排座位由一根弯曲的横杆相连，紧挨字母的是1号
       请点击座位{seats}。座位号从本排字母起，沿着连接座位的横杆数
count: Along row {row}, with rings counted from the middle, I pass {way}.
       Counting along row {row}, and numbering the rings from the middle: {way}.
       沿{row}排数（圈数从里往外算）：{way}。 | 顺着{row}排的横杆走，圈数从里往外算：{way}。
""")


class Arena(NamedTuple):
    """The puzzle: rows of seats, and the tickets to find."""

    rows: tuple[tuple[int, ...], ...]
    """Each row's cells of `RINGS`: that of its letter, and then its seats in order."""
    tickets: tuple[tuple[int, int], ...]
    """Each one's row, and its seat's number."""


def _spot(cell: int) -> Point:
    return polar(*RINGS.middle(cell))


def _ticket(row: int, number: int) -> str:
    return f"{LETTERS[row]}{number}"


def _longest_way(start: int, opened: list[Door]) -> tuple[int, ...]:
    """Through the zone of this cell, from one end to the other."""
    steps = steps_from(start, opened)
    steps = steps_from(max(steps, key=steps.__getitem__), opened)
    way = [max(steps, key=steps.__getitem__)]
    while steps[way[-1]]:
        way.append(min((cell for door in opened if way[-1] in door for cell in door), key=steps.__getitem__))
    return tuple(way)


def _passed(row: int, number: int, cell: int) -> Name:
    ring, hour, seat = RINGS.cells[cell][0] + 1, clock_hour(RINGS.middle(cell)[1]), _ticket(row, number)
    return Name(f"{seat} in ring {ring} near {hour} o'clock", f"{seat}在第{ring}圈约{hour}点钟方向")


class SeatsInArena(ExpertRule[Arena]):
    """Count along seven winding rows, to a seat in the far part of each."""

    def sample(self, rng: Rng, brief: Brief[None]) -> Arena:
        for _ in range(60):
            seeds = rng.sample(range(len(RINGS.cells)), len(LETTERS))
            opened = winding_zones(rng, RINGS, seeds)
            rows = tuple(_longest_way(seed, opened) for seed in seeds)
            if min(map(len, rows)) > _SHORTEST:
                numbers = (brief.aim.randrange(len(row) // 2, len(row)) for row in rows)
                return Arena(rows, tuple(enumerate(numbers)))
        raise Reject("crowded")

    def solve(self, puzzle: Arena) -> list[Solution]:
        cells = list(itertools.chain(*puzzle.rows))
        require(len(set(cells)) == len(cells), "seat_shared")
        require(all(0 < number < len(puzzle.rows[row]) for row, number in puzzle.tickets), "no_such_seat")
        return [clicks(*(puzzle.rows[row][number] for row, number in puzzle.tickets))]

    def ask(self, puzzle: Arena) -> Text:
        return SAY("ask", seats=listed(itertools.starmap(_ticket, puzzle.tickets)))

    def widget(self, puzzle: Arena) -> Widget:
        return Widget(WIDE, marks="ticks", width=WIDE)

    def draw(self, puzzle: Arena, stage: Stage) -> None:
        canvas, grounds = stage.canvas, Grounds(stage.canvas, stage.rng, patterns=("plain", "blend"))
        ground = grounds.paint(stage.box)
        cloth = hsl(stage.rng.uniform(180, 360), stage.rng.uniform(0.4, 0.6), 0.58 if grounds.dark else 0.52)
        with canvas.at(stage.box.centre):
            canvas.circle((0, 0), RINGS.hub - 4, hsl(36, 0.5, 0.42))
            canvas.circle((0, 0), RINGS.hub - 8, hsl(40, 0.55, 0.72))
            for row in puzzle.rows:
                canvas.line(list(map(_spot, row)), grounds.ink, 5)
            for letter, (first, *seats) in zip(LETTERS, puzzle.rows, strict=False):
                with stage.clue(Box.around(_spot(first), 14), fill=0.3):
                    canvas.circle(_spot(first), 11.5, grounds.ink)
                    canvas.text(letter, _spot(first), stage.font(16, 700), ground, "centre")
                for cell in seats:
                    pose = Pose(_spot(cell), _SEAT, RINGS.middle(cell)[1])
                    with stage.option(cell, pose.apply(_FRAME), "seat", Name("seat", "座位"), pose.apply(_AREA)):
                        canvas.shape(pose.apply(_FRAME), mix(cloth, BLACK, 0.2))
                        canvas.shape(pose.apply(_CUSHION), mix(cloth, WHITE, 0.35))

    def explain(self, puzzle: Arena, solution: Solution) -> Iterator[Text]:
        for row, number in puzzle.tickets:
            way = (_passed(row, step, puzzle.rows[row][step]) for step in (*range(10, number, 10), number))
            yield SAY("count", row=LETTERS[row], way=joined(way))

    def chance(self, puzzle: Arena) -> float:
        """A guess knows each ticket's row."""
        return 1 / math.prod(len(puzzle.rows[row]) - 1 for row, _ in puzzle.tickets)
