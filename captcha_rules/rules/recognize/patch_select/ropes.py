"""The `expert` level: the object is one rope, and a square counts only where that passes under a rope."""

import itertools
import math
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
import shapely
from msgspec import Struct

from captcha_rules.bases import pick_chance
from captcha_rules.draw.color import WHITE, fade, hsl
from captcha_rules.kit.cells import Cells, paint_grid
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import joined, noted
from captcha_rules.rule import Box, Brief, ExpertRule, Name, Phrases, Reject, Rng, Text
from captcha_rules.screen import WIDE, Solution, Stage, Widget, clicks

Strand = tuple[int, int]
"""Two of a square's eight ports, which are numbered clockwise from the left one on its top side."""
Weave = tuple[Strand, ...]

MIN_ANGLE, MIN_GAP = 38, 0.13
"""The least angle of a crossing, and the least room between a crossing or a strand and others, in squares."""

_CELLS, _SIDE, _MARGIN = Cells(7, 8), 70, 15
_FRAME = Box.sized(_MARGIN, _MARGIN, _SIDE * _CELLS.columns, _SIDE * _CELLS.rows)
_PORTS = [0.5 + 0.5j + (side - 0.5j) * 1j**turn for turn in range(4) for side in (-0.2, 0.2)]
_STEPS, _FACING = ((0, -1), (1, 0), (0, 1), (-1, 0)), (5, 4, 7, 6, 1, 0, 3, 2)

SAY = Phrases("""
ask:   Follow the rope from its red knob. Select every square in which it passes under a rope, itself included.
       In which squares does the rope with the red knob pass under another rope or under itself? Select them all.
       从红色绳头沿绳子走（交叉处直行）。它在哪些方格里被绳子压在下面（被自己压住也算）？请全部选中
       请选出带红色绳头的那根绳子从别的绳子或它自己下方穿过的所有方格；绳子在交叉处不转弯
trace: From the knob, the rope runs through {way}, and there it ends. | I follow it square by square: {way}.
       从红色绳头起，绳子依次经过{way}，到此为止。 | 逐格追踪：{way}。
pick:  Taking each such square once, I select {cells}. | So it goes under in {cells}.
       去掉重复的，应选择{cells}。 | 所以它从下方穿过的方格是{cells}。
""")


class Netting(Struct, frozen=True):
    """The puzzle: each square's strands from the lowest up, and the square and port at which the marked rope starts."""

    cells: Cells
    weaves: tuple[Weave, ...]
    start: tuple[int, int]


def _follow(cells: Cells, weaves: Sequence[Weave], start: tuple[int, int]) -> list[tuple[int, Strand]]:
    """The squares of a rope in order, with its strand in each, until it leaves the grid."""
    (row, column), port, way = divmod(start[0], cells.columns), start[1], []
    while 0 <= row < cells.rows and 0 <= column < cells.columns:
        square = row * cells.columns + column
        strand = next(strand for strand in weaves[square] if port in strand)
        way.append((square, strand))
        out = sum(strand) - port
        column, row, port = column + _STEPS[out // 2][0], row + _STEPS[out // 2][1], _FACING[out]
    return way


def _cross(first: Strand, second: Strand) -> bool:
    return (first[0] < second[0] < first[1]) != (first[0] < second[1] < first[1])


def _goes_under(strand: Strand, weave: Weave) -> bool:
    return any(_cross(strand, upper) for upper in weave[weave.index(strand) + 1 :])


@cache
def _curve(strand: Strand) -> shapely.LineString:
    """In a square of side 1. It meets the sides at right angles, so that it runs smoothly into the next."""
    a, d = (_PORTS[port] for port in strand)
    pull = 0.3 if strand[0] // 2 == strand[1] // 2 else 0.42 * abs(a - d)
    b, c = (_PORTS[port] - pull * complex(*_STEPS[port // 2]) for port in strand)
    t = np.linspace(0, 1, 17)
    points = a * (1 - t) ** 3 + 3 * b * t * (1 - t) ** 2 + 3 * c * t**2 * (1 - t) + d * t**3
    return shapely.LineString(np.column_stack([points.real, points.imag]))


def _heading(line: shapely.LineString, at: shapely.Point) -> float:
    before, after = (line.interpolate(line.project(at) + step) for step in (-0.03, 0.03))
    return math.degrees(math.atan2(after.y - before.y, after.x - before.x))


@cache
def is_plain(weave: Weave) -> bool:
    """Whether strands keep apart, or cross once, steeply and clear of the rest."""
    lines = list(map(_curve, weave))
    for first, second in itertools.combinations(lines, 2):
        if first.distance(second) >= MIN_GAP:
            continue
        at = first & second
        if not isinstance(at, shapely.Point):
            return False
        if abs((_heading(first, at) - _heading(second, at) + 90) % 180 - 90) < MIN_ANGLE:
            return False
        if sum(line.distance(at) < MIN_GAP for line in lines) > 2:
            return False
    return True


def _pairings(ports: tuple[int, ...]) -> Iterator[Weave]:
    if not ports:
        yield ()
    for other in ports[1:]:
        yield from (((ports[0], other), *rest) for rest in _pairings(tuple(p for p in ports[1:] if p != other)))


@cache
def _weaves() -> list[Weave]:
    """Those with two crossings or more, and no strand that turns straight back."""
    plain = filter(is_plain, (one for one in _pairings(tuple(range(8))) if all(a // 2 != b // 2 for a, b in one)))
    return [one for one in plain if sum(_cross(*two) for two in itertools.combinations(one, 2)) > 1]


class Ropes(ExpertRule[Netting]):
    """Select the squares in which one rope of many passes under."""

    def sample(self, rng: Rng, brief: Brief[None]) -> Netting:
        goal, (columns, rows) = brief.aim.randint(34, 42), _CELLS[:2]
        rim = [range(columns), range(columns - 1, columns * rows, columns)]
        rim += [range(columns * (rows - 1), columns * rows), range(0, columns * rows, columns)]
        port = brief.aim.randrange(8)
        start, weaves = (brief.aim.choice(rim[port // 2]), port), rng.choices(_weaves(), k=_CELLS.total)
        way = _follow(_CELLS, weaves, start)
        for _ in range(6000):  # Squares on the way are woven afresh for as long as that lengthens it.
            changed = list(weaves)
            changed[rng.choice(way)[0]] = rng.choice(_weaves())
            if len(longer := _follow(_CELLS, changed, start)) >= len(way) and len(dict(longer)) <= goal:
                weaves, way = changed, longer
            if len(dict(way)) == goal:
                return Netting(_CELLS, tuple(tuple(rng.shuffled(weave)) for weave in weaves), start)
        raise Reject("short_rope")

    def solve(self, puzzle: Netting) -> list[Solution]:
        if not all(map(is_plain, {tuple(sorted(weave)) for weave in puzzle.weaves})):
            raise Reject("unclear_crossing")
        way = _follow(puzzle.cells, puzzle.weaves, puzzle.start)
        return [clicks(*sorted({square for square, strand in way if _goes_under(strand, puzzle.weaves[square])}))]

    def ask(self, puzzle: Netting) -> Text:
        return SAY("ask")

    def widget(self, puzzle: Netting) -> Widget:
        return Widget(_FRAME.y2 + _MARGIN, marks="ticks", width=WIDE)

    def draw(self, puzzle: Netting, stage: Stage) -> None:
        canvas, rng, boxes = stage.canvas, stage.rng, _FRAME.grid(_CELLS.columns, _CELLS.rows)
        paint_surface(canvas, rng, stage.box, rng.choice(("felt", "slate", "velvet")))
        paint_grid(canvas, _FRAME, _CELLS.columns, _CELLS.rows, fade(WHITE, 0.55), 1.2)
        canvas.rect(_FRAME, fade(WHITE, 0.55), stroke=1.2)
        hemp = hsl(rng.uniform(30, 55), 0.7, 0.74)
        for index, (weave, box) in enumerate(zip(puzzle.weaves, boxes, strict=True)):
            lines = [Pose((box.x1, box.y1), _SIDE).apply(_curve(strand)) for strand in weave]
            with stage.option(index, box.inset(3), "tile", Name("square", "方格"), box.inset(0.5), fill=0.1):
                for line in lines:
                    canvas.shape(line.buffer(5.4, cap_style="flat"), 0xFF14110C)
                    canvas.line(line.coords, hemp, 4.6)
        square, at = boxes[puzzle.start[0]], _PORTS[puzzle.start[1]] + 0.06 * complex(*_STEPS[puzzle.start[1] // 2])
        knob = square.x1 + _SIDE * at.real, square.y1 + _SIDE * at.imag
        with stage.clue(Box.around(knob, 10)):
            canvas.circle(knob, 9.5, WHITE)
            canvas.circle(knob, 8, 0xFFE02020)

    def explain(self, puzzle: Netting, solution: Solution) -> Iterator[Text]:
        steps = []
        for square, strand in _follow(puzzle.cells, puzzle.weaves, puzzle.start):
            name = puzzle.cells.name(square)
            steps.append(noted(name, Name("under", "在下")) if _goes_under(strand, puzzle.weaves[square]) else name)
        yield SAY("trace", way=joined(steps))
        yield SAY("pick", cells=puzzle.cells.names(solution.indices))

    def chance(self, puzzle: Netting) -> float:
        return pick_chance(self, puzzle, puzzle.cells.total)
