import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from msgspec import Struct

from captcha_rules.draw.color import BLACK, WHITE, hsl, ink_on, mix
from captcha_rules.draw.curves import stroke_curves
from captcha_rules.draw.fonts import Font
from captcha_rules.kit.cells import Grounds
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.lines import Grid
from captcha_rules.kit.paths.beziers import smoothed
from captcha_rules.kit.paths.strands import Strand, crossings, ripple, steps, weave
from captcha_rules.kit.tokens import TOKEN_SETS, token
from captcha_rules.kit.wording import counted, joined, listed, the
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Rng, Rule, Text, require
from captcha_rules.rules.logic.tangled_lines.detours import lengthened
from captcha_rules.screen import WIDE, WIDTH, Solution, Stage, Widget, clicks

_LETTERS = "ABCDEFGHJK"
_BENDS = 4
"""The most places by which the reasoning tells a line's course."""
_CROSSING = Name("crossing", "个交叉点")

SAY = Phrases("""
forward:  Follow the line from {a} and click the picture at its end. Lines go straight on at crossings.
          Where does line {a} lead? Click that picture. A line never turns at a crossing.
          Trace line {a}, going straight through every crossing, and click what it reaches.
          沿着{a}的线走，点击它终点的图案（交叉处直行） | {a}线通向哪个图案？请点击它，线在交叉处不拐弯
          从{a}出发沿线走，遇到交叉点直行，点击终点的图案
back:     Follow the line from the {a} and click the letter at its end. Lines go straight on at crossings.
          Which letter is joined to the {a}? Click it. A line never turns at a crossing.
          Trace the line from the {a}, straight through every crossing, and click its letter.
          沿着{a}的线走，点击另一端的字母（交叉处直行） | 哪个字母连着{a}？请点击它，线在交叉处不拐弯
          从{a}出发沿线走，遇到交叉点直行，点击终点的字母
two:      Click the picture at the end of line {a}, then that of line {b}. Lines go straight on at crossings.
          Where do lines {a} and {b} lead? Click both pictures, in that order. Lines never turn at crossings.
          Trace {a} and then {b}, straight through every crossing, and click the two pictures in order.
          依次点击{a}线和{b}线终点的图案（交叉处直行） | {a}和{b}各通向哪个图案？请按顺序点击，线在交叉处不拐弯
          先点{a}连着的图案，再点{b}连着的，遇到交叉点直行
many:     Click the pictures at the ends of lines {ends}, in that order. Lines go straight on at crossings.
          Trace {ends} in turn, straight through every crossing, and click the picture that each reaches.
          依次点击{ends}这几条线终点的图案（交叉处直行） | {ends}各通向哪个图案？请按顺序点击，线在交叉处不拐弯
many_back: Click the letters that are joined to {ends}, in that order. Lines go straight on at crossings.
          Trace the lines from {ends} in turn, straight through every crossing, and click each one's letter.
          依次点击与{ends}相连的字母（交叉处直行） | {ends}各连着哪个字母？请按顺序点击，线在交叉处不拐弯
trace:    From {start} the line bends at about {way}. It goes straight through {count} and ends at {end}.
          I follow the line from {start}, by way of about {way}. After {count} it reaches {end}.
          从{start}出发，线在这几处附近转弯：{way}。直行经过{count}，到达{end}。
          从{start}起，线大致途经：{way}。过了{count}，终点是{end}。
near:     Next to it, {end} is joined to {start} instead.
          The neighboring end, {end}, belongs to the line from {start}.
          旁边的{end}连的是{start}。 | 相邻的{end}属于{start}那条线。
""")


class TangledLinesLevel(NamedTuple):
    """The lattice that the lines wander over, and how many detours each makes."""

    grid: Grid
    columns: tuple[int, ...]
    """Where lines start and end."""
    detours: int
    asked: int = 1
    """The fewest lines to follow."""
    lengthenings: int = 0
    """Tries at sending a line through room that is still free."""


class Tangle(Struct, frozen=True):
    """The puzzle: lines from letters to pictures, and the ends that are asked about."""

    grid: Grid
    strands: tuple[Strand, ...]
    """In the order of their letters."""
    things: tuple[str, ...]
    """The picture at each end, in order along the edge."""
    sideways: bool
    asked: tuple[int, ...]
    backward: bool
    """The question names a picture, not a letter."""

    @property
    def board(self) -> Box:
        """More than six lines get a wide one."""
        return Box(0, 0, WIDE, 580) if len(self.strands) > 6 else Box(0, 0, WIDTH, 290)

    def ends(self) -> list[int]:
        """For each letter, the picture that its line reaches."""
        columns = [strand[-1][0] for strand in self.strands]
        return [sorted(columns).index(column) for column in columns]

    def on_board(self, z: complex) -> complex:
        """The lattice keeps clear of the letters and pictures, so that no line brushes one that is not its own."""
        (columns, rows), (_, _, width, height) = self.grid, self.board
        wide, long = (height, width) if self.sideways else (width, height)
        along = float(np.interp(z.imag, (-1, -0.3, rows - 0.7, rows), (19, 42, long - 54, long - 25)))
        across = 27 + (wide - 54) * z.real / (columns - 1)
        return complex(along, across) if self.sideways else complex(across, along)


def _main_bends(spots: list[complex]) -> list[complex]:
    """The few points that say most about a line's course: each lies furthest from the course through the rest."""
    kept = [0, len(spots) - 1]
    for _ in range(_BENDS):
        course = shapely.LineString([(spots[index].real, spots[index].imag) for index in kept])
        gaps = shapely.distance(course, shapely.points([(z.real, z.imag) for z in spots]))
        if len(kept) == 2 or np.max(gaps) > 25:
            kept = sorted([*kept, int(np.argmax(gaps))])
    return [spots[index] for index in kept[1:-1]]


def _place(spot: complex, board: Box) -> Name:
    across, down = 5 * round(20 * spot.real / board.width), 5 * round(20 * spot.imag / board.height)
    return Name(f"{across}% across and {down}% down", f"距左边{across}%、距顶边{down}%处")


class TangledLines(Rule[Tangle, TangledLinesLevel]):
    """Follow a line through a tangle to its other end.

    Harder levels have more lines and detours.
    At `expert`, seven lines are followed through a tangle that fills the board.
    """

    variants = ("forward", "back", "two")
    levels = Levels(
        easy=TangledLinesLevel(Grid(7, 6), (0, 2, 4, 6), detours=2),
        medium=TangledLinesLevel(Grid(9, 7), (0, 2, 4, 6, 8), detours=3),
        hard=TangledLinesLevel(Grid(11, 9), (0, 2, 4, 6, 8, 10), detours=4),
    )
    expert = TangledLinesLevel(Grid(19, 22), tuple(range(0, 19, 2)), detours=3, asked=7, lengthenings=3000)

    def sample(self, rng: Rng, brief: Brief[TangledLinesLevel]) -> Tangle:
        (grid, columns, detours, least, lengthenings), aim = brief.level, brief.aim
        ends = list(zip(columns, aim.shuffled(columns), strict=True))
        strands = lengthened(rng, grid, weave(rng, grid, ends, detours), lengthenings)
        asked = aim.sample(range(len(columns)), max(least, 2 if brief.variant == "two" else 1))
        things = rng.sample(TOKEN_SETS[rng.choice(list(TOKEN_SETS))], len(columns))
        sideways = rng.chance(0.5) and grid.columns > grid.rows
        return Tangle(grid, tuple(strands), tuple(things), sideways, tuple(asked), brief.variant == "back")

    def solve(self, puzzle: Tangle) -> list[Solution]:
        taken, ends = [step for strand in puzzle.strands for step in steps(strand)], puzzle.ends()
        require(len(set(taken)) == len(taken), "grazing")
        require(min(crossings(puzzle.strands)) >= 1, "untangled")
        return [clicks(*(ends.index(i) if puzzle.backward else ends[i] for i in puzzle.asked), ordered=True)]

    def ask(self, puzzle: Tangle) -> Text:
        if puzzle.backward and puzzle.asked[1:]:
            return SAY("many_back", ends=listed(the(token(puzzle.things[end]).name) for end in puzzle.asked))
        if puzzle.asked[2:]:
            return SAY("many", ends=listed(_LETTERS[line] for line in puzzle.asked))
        if puzzle.backward:
            return SAY("back", a=token(puzzle.things[puzzle.asked[0]]).name)
        return SAY("two" if puzzle.asked[1:] else "forward", a=_LETTERS[puzzle.asked[0]], b=_LETTERS[puzzle.asked[-1]])

    def widget(self, puzzle: Tangle) -> Widget:
        return Widget(puzzle.board.height, marks="pins", min_height=640, width=puzzle.board.width)

    def draw(self, puzzle: Tangle, stage: Stage) -> None:
        canvas, rng, place = stage.canvas, stage.rng, ripple(stage.rng, puzzle.grid)
        grounds = Grounds(canvas, rng, patterns=("blend", "split", "checks", "specks"))
        paper, width = grounds.paint(stage.box), rng.uniform(2.2, 3.2)
        color = hsl(rng.uniform(0, 360), rng.uniform(0.2, 0.8), 0.72 if grounds.dark else 0.36)
        coats = rng.choice(
            ([(color, width)], [(mix(color, grounds.ink, 0.5), width + 1.4), (mix(color, paper, 0.45), width - 1)])
        )
        lines = [[puzzle.on_board(place(node)) for node in strand] for strand in puzzle.strands]
        with stage.clue(stage.box.inset(48), fill=0.05):
            for coat in coats:  # Coat by coat, so that no line lies on top of the rest.
                for points in lines:
                    stroke_curves(canvas, smoothed(points), [coat])
        for letter, (points, end) in enumerate(zip(lines, puzzle.ends(), strict=True)):
            tag, spot = (Box.around((z.real, z.imag), 38) for z in (points[0], points[-1]))
            piece, disc = token(puzzle.things[end]), tag.inset(11)
            name = _LETTERS[letter]
            with stage.option(letter, disc, "letter", name, tag, 0.3) if puzzle.backward else stage.clue(disc, 0.3):
                canvas.circle(tag.centre, 13, color)
                canvas.text(name, tag.centre, Font("inter", 17, 700), ink_on(color), "centre")
            canvas.circle(spot.centre, 20, color)
            canvas.circle(spot.centre, 18.4, mix(paper, BLACK if grounds.dark else WHITE, 0.7))
            shape = Pose(spot.centre, 27).apply(piece.outline)
            with stage.clue(shape) if puzzle.backward else stage.option(end, shape, "picture", piece.name, spot):
                piece.paint(canvas, Box.around(spot.centre, 27))

    def explain(self, puzzle: Tangle, solution: Solution) -> Iterator[Text]:
        ends, order = puzzle.ends(), -1 if puzzle.backward else 1

        def termini(line: int) -> dict[str, object]:
            thing = the(token(puzzle.things[ends[line]]).name)
            return dict(zip(("start", "end"), (_LETTERS[line], thing)[::order], strict=True))

        for line in solution.indices if puzzle.backward else puzzle.asked:
            spots = [puzzle.on_board(complex(*node)) for node in puzzle.strands[line][::order]]
            count = counted(crossings(puzzle.strands)[line], _CROSSING)
            yield SAY(
                "trace",
                way=joined(_place(bend, puzzle.board) for bend in _main_bends(spots)),
                count=count,
                **termini(line),
            )
        beside = solution.indices[-1] - 1 if solution.indices[-1] else 1
        yield SAY("near", **termini(beside if puzzle.backward else ends.index(beside)))

    def identity(self, puzzle: Tangle) -> object:
        return puzzle.strands, puzzle.asked, puzzle.backward

    def chance(self, puzzle: Tangle) -> float:
        return 1 / math.perm(len(puzzle.strands), len(puzzle.asked))
