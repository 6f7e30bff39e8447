import cmath
import itertools
import math
from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.draw.color import BLACK, mix
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.palette import COLORS
from captcha_rules.kit.polyominoes import Cell
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.tokens import SHAPES, plain_shape
from captcha_rules.kit.wording import joined, series
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Reject, Rng, Rule, Text, require
from captcha_rules.rules.count.occluded_pattern_count.covers import paint_cover
from captcha_rules.rules.count.occluded_pattern_count.patterns import (
    HIDDEN,
    OUTSIDE,
    continued,
    hidden_cells,
    reflected,
    repeats,
)
from captcha_rules.screen import WIDE, WIDTH, Enter, Field, FieldPair, Solution, Stage, Widget

_SHAPES = ("circle", "square", "triangle", "star", "heart", "cross")
_CLOTHS = ("linen", "paper", "enamel", "slate")
_MARGIN = 6
_SLANTED, _PITCH = Box(0, 0, WIDE, 500), 23
"""The board that a slanting pattern fills, and the step between its figures."""

SAY = Phrases("""
repeat:  The pattern repeats under the card. How many {a} and {b} are hidden?
         Count the {a} and the {b} that the card hides in this repeating pattern.
         Continue the pattern under the card. Enter how many {a} and {b} it covers.
         图案按规律重复，卡片下藏着几个{a}、几个{b}？ | 请按重复规律推算被卡片遮住的{a}和{b}各有几个
         卡片挡住了一部分重复图案，请填写被挡住的{a}和{b}的个数
mirror:  The left and right halves are mirror images. How many {a} and {b} are under the card?
         Count the {a} and the {b} that the card hides. The pattern is symmetric left to right.
         Each row reads the same from both ends. Enter how many {a} and {b} are covered.
         图案左右对称，卡片下藏着几个{a}、几个{b}？ | 请按左右对称推算被卡片遮住的{a}和{b}各有几个
         每一行都左右对称，请填写被挡住的{a}和{b}的个数
repeats: Each figure comes again {across} places along its row, and again {down}.
         The rows repeat every {across} places, and the same figure is also found {down}.
         每行每{across}格重复一次，{down}也是同样的图形。 | 同一行里，图形每{across}格重复一次，{down}也会再出现。
mirrors: Each hidden place holds what is as far from the other end of its row.
         I read each hidden figure from the opposite side.
         被遮住的图形与同一行对称位置上的图形相同。 | 每个被遮住的图形都可以由对称的一侧推出。
under:   So the card covers, from left to right: {rows}. | The hidden figures, left to right, are: {rows}.
         所以卡片下从左到右是：{rows}。 | 被遮住的图形从左到右依次为：{rows}。
type:    Counting those alone, I enter {first} for {a} and {second} for {b}.
         So the count of {a} is {first}, and that of {b} is {second}.
         只数被遮住的：{a}填{first}，{b}填{second}。 | 因此{a}有{first}个，{b}有{second}个。
""")


class OccludedPatternCountLevel(NamedTuple):
    """The sizes of the grid, its motif and the card, and the counts that may be answers."""

    columns: int
    rows: int
    motifs: tuple[Cell, ...]
    """The widths and heights of the blocks that repeat."""
    covers: tuple[Cell, ...]
    counts: range
    slants: bool = False


class Pattern(Struct, frozen=True):
    """The puzzle: a grid of figures, part of which is covered."""

    rows: tuple[str, ...]
    """Digits that number `kinds`. The first two kinds are asked for."""
    kinds: tuple[tuple[str, str], ...]
    """The shape and colour of each."""
    mirror: bool
    tilt: int = 0
    """How far the whole pattern is turned clockwise."""

    def filled(self) -> dict[Cell, str]:
        """What the pattern's regularity says is in the hidden cells."""
        return reflected(self.rows) if self.mirror else continued(self.rows)

    def name(self, kind: int, plural: bool = False) -> Name:
        """With its colour, where shapes alone do not tell the kinds apart."""
        shape, color = self.kinds[kind]
        (en, zh), hue = SHAPES[shape], COLORS[color].name
        if plural:
            en += "es" if en.endswith("s") else "s"
        return Name(en, zh) if len(dict(self.kinds)) == len(self.kinds) else Name(f"{hue.en} {en}", hue.zh + zh)


def _weave(rng: Rng, level: OccludedPatternCountLevel, mirror: bool, wanted: list[int]) -> tuple[str, ...]:
    """Rows in which the cover hides the wanted numbers of kinds 0 and 1, and something else besides."""
    columns, rows = level.columns, level.rows
    covers = [(w, h) for w, h in level.covers if w * h > sum(wanted) and (not mirror or w <= columns // 2)]
    for _ in range(60):
        (width, height), (across, down) = rng.choice(covers), rng.choice(level.motifs)
        left = rng.randint(0, columns // 2 - width) if mirror else rng.randint(1, columns - width - 1)
        top, shift = rng.randint(1, rows - height - 1), rng.randrange(down == 1, across)
        if level.slants:  # Near the middle, since the corners are off the board.
            left, top = (columns - width) // 2 + rng.randint(-1, 1), (rows - height) // 2 + rng.randint(-1, 1)
        # Places with the same key hold the same figure.
        keys = {
            (x, y): (min(x, columns - 1 - x), y) if mirror else ((x + y // down * shift) % across, y % down)
            for x, y in itertools.product(range(columns), range(rows))
        }
        covered = set(itertools.product(range(left, left + width), range(top, top + height)))
        hidden, kinds, owed = Counter(keys[cell] for cell in covered), {}, list(wanted)
        for key in rng.shuffled(sorted(set(keys.values()))):
            fits = [kind for kind in (0, 1) if 0 < hidden[key] <= owed[kind]]
            kinds[key] = rng.choice(fits or ((2, 3) if hidden[key] else range(4)))
            if fits:
                owed[kinds[key]] -= hidden[key]
        if owed == [0, 0] and {keys[cell] for cell in keys if cell not in covered} == set(kinds):
            woven = [
                "".join(HIDDEN if (x, y) in covered else str(kinds[keys[x, y]]) for x in range(columns))
                for y in range(rows)
            ]
            return tuple(row[::way] for way in [rng.choice((1, -1))] for row in woven)
    raise Reject("no_such_pattern")


def _slanting_grid(side: int) -> list[Box]:
    """About the origin, before the tilt."""
    return Box.around((0, 0), side * _PITCH).grid(side, side)


def _cropped(rows: tuple[str, ...], tilt: int) -> tuple[str, ...]:
    """Without the figures that the tilt takes off the board."""
    room, turn = Box.around((0, 0), _SLANTED.width, _SLANTED.height).inset(9), cmath.rect(1, math.radians(tilt))
    spots = (complex(*box.centre) * turn for box in _slanting_grid(len(rows)))
    kept = "".join(
        figure if room.contains((spot.real, spot.imag)) else OUTSIDE
        for figure, spot in zip("".join(rows), spots, strict=True)
    )
    return tuple(kept[start : start + len(rows)] for start in range(0, len(kept), len(rows)))


def _rule(shifts: list[Cell]) -> Text:
    dx, dy = next(shift for shift in shifts if shift[1])
    side = Name(f" and {abs(dx)} to the right", f"再向右{abs(dx)}格")
    side = side if dx > 0 else Name(f" and {-dx} to the left", f"再向左{-dx}格") if dx else Name("", "")
    down = Name(f"{dy} row{'s' if dy > 1 else ''} down{side.en}", f"向下{dy}行{side.zh}处")
    return SAY("repeats", across=shifts[0][0], down=down)


def _paint(puzzle: Pattern, stage: Stage, boxes: list[Box]) -> None:
    canvas, rng, figures = stage.canvas, stage.rng, "".join(puzzle.rows)
    first, last = boxes[figures.index(HIDDEN)], boxes[figures.rindex(HIDDEN)]
    paint_cover(canvas, rng, Box(first.x1, first.y1, last.x2, last.y2))
    size, edge = first.width * rng.uniform(0.64, 0.72), rng.choice((0.12, 0.4, 0.6))
    for kind, (shape, color) in enumerate(puzzle.kinds):
        spots = [box.centre for box, figure in zip(boxes, figures, strict=True) if figure == str(kind)]
        outline, value = plain_shape(shape), COLORS[color].value
        # All of a kind are painted alike, so one of them stands for the rest in the proof.
        with stage.clue(Pose(spots[0], size).apply(outline)) if spots else nullcontext():
            for spot in spots:
                with canvas.at(spot, size):
                    canvas.shape(outline, mix(value, BLACK, edge))
                with canvas.at(spot, size * 0.82):
                    canvas.shape(outline, value)


class OccludedPatternCount(Rule[Pattern, OccludedPatternCountLevel]):
    """Continue a regular pattern under a card, and type how many of two figures it hides.

    Harder levels have a larger grid, motif and card.
    At `expert`, the pattern always repeats, and its rows slant.
    """

    like = ("NextGen-CAPTCHAs",)
    variants = ("shapes", "colors", "mirror")
    levels = Levels(
        easy=OccludedPatternCountLevel(
            8, 5, ((3, 1), (4, 1), (2, 2), (3, 2)), ((2, 2), (3, 2), (2, 3), (4, 2), (3, 3)), range(1, 5)
        ),
        medium=OccludedPatternCountLevel(
            10, 6, ((4, 1), (5, 1), (3, 2), (4, 2)), ((3, 3), (4, 3), (3, 4), (5, 3)), range(2, 7)
        ),
        hard=OccludedPatternCountLevel(
            12, 7, ((3, 3), (4, 2), (5, 2), (4, 3)), ((4, 4), (5, 4), (6, 3), (6, 4)), range(3, 10)
        ),
    )
    expert = OccludedPatternCountLevel(
        32, 32, ((7, 5), (8, 4), (6, 6)), ((12, 9), (11, 10)), range(22, 34), slants=True
    )

    def sample(self, rng: Rng, brief: Brief[OccludedPatternCountLevel]) -> Pattern:
        mirror, shapes = brief.variant == "mirror" and not brief.level.slants, rng.sample(_SHAPES, 4)
        # Small, blue and purple look alike.
        colors = rng.shuffled(("red", "yellow", "green", rng.choice(("blue", "purple"))))
        rows = _weave(rng, brief.level, mirror, brief.aim.choices(brief.level.counts, k=2))
        crossed = brief.variant == "colors"
        kinds = itertools.product(shapes[:2], colors[:2]) if crossed else zip(shapes, colors, strict=True)
        if brief.level.slants:
            tilt = rng.choice((-1, 1)) * rng.randint(18, 36)
            return Pattern(_cropped(rows, tilt), tuple(rng.shuffled(kinds)), mirror, tilt)
        return Pattern(rows, tuple(rng.shuffled(kinds)), mirror)

    def solve(self, puzzle: Pattern) -> list[Solution]:
        counts = Counter(puzzle.filled().values())
        require(puzzle.mirror or {bool(dy) for _, dy in repeats(puzzle.rows)} == {False, True}, "repeat_not_shown")
        return [Solution((Enter("first", str(counts["0"])), Enter("second", str(counts["1"]))))]

    def ask(self, puzzle: Pattern) -> Text:
        return SAY("mirror" if puzzle.mirror else "repeat", a=puzzle.name(0, True), b=puzzle.name(1, True))

    def widget(self, puzzle: Pattern) -> Widget:
        first, second = (Name(en.capitalize(), zh) for en, zh in (puzzle.name(0, True), puzzle.name(1, True)))
        fields = FieldPair("first", first, first, "", second=Field("second", second, second, ""))
        if puzzle.tilt:
            return Widget(_SLANTED.height, (fields,), width=WIDE)
        pitch = (WIDTH - 2 * _MARGIN) / len(puzzle.rows[0])
        return Widget(pitch * len(puzzle.rows) + 2 * _MARGIN, (fields,), min_height=760)

    def draw(self, puzzle: Pattern, stage: Stage) -> None:
        paint_surface(stage.canvas, stage.rng, stage.box, stage.rng.choice(_CLOTHS))
        if puzzle.tilt:
            with stage.canvas.at(stage.box.centre, turn=puzzle.tilt):
                _paint(puzzle, stage, _slanting_grid(len(puzzle.rows)))
        else:
            _paint(puzzle, stage, stage.box.inset(_MARGIN).grid(len(puzzle.rows[0]), len(puzzle.rows)))

    def explain(self, puzzle: Pattern, solution: Solution) -> Iterator[Text]:
        filled, rows = puzzle.filled(), list[Name]()
        for y, cells in itertools.groupby(hidden_cells(puzzle.rows), lambda cell: cell[1]):
            en, zh = series(puzzle.name(int(filled[cell])) for cell in cells)
            if puzzle.tilt:
                rows.append(Name(f"in its row {len(rows) + 1}, {en}", f"卡片的第{len(rows) + 1}行是{zh}"))
            else:
                rows.append(Name(f"in row {y + 1}, {en}", f"第{y + 1}行是{zh}"))
        counts = Counter(filled.values())
        yield SAY("mirrors") if puzzle.mirror else _rule(repeats(puzzle.rows))
        yield SAY("under", rows=joined(rows))
        yield SAY("type", a=puzzle.name(0, True), b=puzzle.name(1, True), first=counts["0"], second=counts["1"])

    def identity(self, puzzle: Pattern) -> object:
        return puzzle.rows, puzzle.kinds[:2], puzzle.mirror

    def chance(self, puzzle: Pattern) -> float:
        return 1 / next(len(level.counts) for level in self.knobs.values() if level.rows == len(puzzle.rows)) ** 2
