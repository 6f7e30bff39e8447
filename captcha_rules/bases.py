"""Rules of a common shape. Each base supplies the widget or the chance, so that a rule says only what is its own."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar, Protocol, TypeVar

from captcha_rules.kit.cells import Cells
from captcha_rules.kit.cuts.joins import slide_chance
from captcha_rules.kit.lineup import Lineup
from captcha_rules.kit.ordering import Figure, order_chance, whereabouts
from captcha_rules.kit.wording import listed, quoted
from captcha_rules.rule import Box, ExpertRule, K, Name, P, Phrases, Point, Rng, Rule, Text
from captcha_rules.screen import TRAVEL, WIDE, WIDTH, Field, Slide, Solution, Track, Widget, only

HANDLE = Name("slider handle", "滑块")
"""The label of a track's handle."""
LARGE_BOARD = Box(0, 0, WIDE, 580)
"""For a crowd of loose things."""

MAX_TILT = 7
"""Degrees by which a turned picture may be left off."""
MAX_SHIFT = 6
"""Board units by which a piece or a strip that slides may be left off."""


_SAY = Phrases("""
mirrors: Turned upright, the other {count} copies of these face the wrong way, so they are mirror images.
         These have {count} more copies, which stay back to front however I turn them.
         另有{count}个看着一样，但转正后左右相反，是镜像，不选。 | 其余{count}个同样的图案怎么转都是反的，不选。
""")


class _InCells(Protocol):
    @property
    def cells(self) -> Cells: ...


class _LinedUp(Protocol):
    @property
    def lineup(self) -> Lineup: ...


class _Ordered(Protocol):
    @property
    def wanted(self) -> Sequence[str]: ...
    @property
    def figures(self) -> Sequence[Figure]: ...


class _Turned(Protocol):
    @property
    def step(self) -> int: ...
    @property
    def clockwise(self) -> bool: ...
    @property
    def style(self) -> str: ...


C = TypeVar("C", bound=_InCells)
L = TypeVar("L", bound=_LinedUp)
F = TypeVar("F", bound=_Ordered)
T = TypeVar("T", bound=_Turned)


def board_width(cells: Cells) -> float:
    """More than sixteen cells get a wide board."""
    return WIDE if cells.total > 16 else WIDTH


class _Cued(Rule[P, K]):
    def cue(self, puzzle: P) -> Point | None:
        """The size of the picture that `draw_cue` paints beside the instruction, if there is one."""
        return None


class GridRule(_Cued[C, K]):
    """Tick one or more of the puzzle's `cells`, which fill the board."""

    min_height: ClassVar[float] = 0
    """The least height of a device, in layout pixels, that is offered a board over 300 units high."""

    def width(self, puzzle: C) -> float:
        """The board's width."""
        return board_width(puzzle.cells)

    def widget(self, puzzle: C) -> Widget:
        """A board as tall as the grid, whose cells get a tick when they are picked."""
        width = self.width(puzzle)
        height = puzzle.cells.height(width)
        least = self.min_height if height > 300 else 0
        return Widget(height, cue=self.cue(puzzle), marks="ticks", min_height=least, width=width)

    def chance(self, puzzle: C) -> float:
        """How often a guess of the right number of cells passes."""
        return pick_chance(self, puzzle, puzzle.cells.total)


class LineupRule(Rule[L, K]):
    """Tick the options of the puzzle's `lineup` that agree with its reference."""

    def widget(self, puzzle: L) -> Widget:
        return Widget(puzzle.lineup.height, marks="ticks", width=WIDE if puzzle.lineup.crowded else WIDTH)

    def chance(self, puzzle: L) -> float:
        return pick_chance(self, puzzle, puzzle.lineup.cells.total)


class ScatterRule(_Cued[P, K]):
    """Click things that lie loose on a `board`. Each click leaves a numbered pin."""

    board: ClassVar[Box] = Box(0, 0, WIDTH, 232)

    def board_for(self, things: int) -> Box:
        """The board that holds so many things."""
        return LARGE_BOARD if things > 20 else self.board

    def board_of(self, puzzle: P) -> Box:
        """A puzzle's board. A rule that may have a crowd answers with `board_for`."""
        return self.board

    def widget(self, puzzle: P) -> Widget:
        """A board on which each click leaves a pin."""
        board = self.board_of(puzzle)
        return Widget(board.height, cue=self.cue(puzzle), marks="pins", width=board.width)


class CrowdRule(ExpertRule[P]):
    """An `expert` level in which things that lie on the `LARGE_BOARD` are clicked."""

    def widget(self, puzzle: P) -> Widget:
        """A board on which each click leaves a pin."""
        return Widget(LARGE_BOARD.height, marks="pins", width=WIDE)


class OrderRule(ScatterRule[F, K]):
    """Click those of the puzzle's `figures` that show what is `wanted`, in its order."""

    board = Box(0, 0, WIDTH, 208)

    def board_of(self, puzzle: F) -> Box:
        return self.board_for(len(puzzle.figures))

    @staticmethod
    def has_mirrors(puzzle: F) -> bool:
        """Whether some of the figures are mirror images."""
        return any(figure.mirrored for figure in puzzle.figures)

    def identity(self, puzzle: F) -> object:
        return puzzle.wanted, sorted(figure.what for figure in puzzle.figures)

    def chance(self, puzzle: F) -> float:
        return order_chance(puzzle.wanted, puzzle.figures)


class TurnRule(Rule[T, K]):
    """Slide to undo a tilt, which is a multiple of the puzzle's `step`. The whole track is one full turn."""

    @staticmethod
    def turns(step: int) -> list[int]:
        """The degrees that may be left to turn."""
        return [angle for angle in range(0, 341, step) if angle >= 105]

    def tilted(self, aim: Rng, step: int, either_way: bool) -> tuple[int, bool]:
        """A clockwise tilt, and whether the slider turns clockwise."""
        turn, clockwise = aim.choice(self.turns(step)), aim.chance(0.5) or not either_way
        return 360 - turn if clockwise else turn, clockwise

    @staticmethod
    def turning(degrees: float) -> list[Solution]:
        """The one solution, which slides as far as turns the picture by so many degrees."""
        tolerance = TRAVEL * MAX_TILT / 360
        return only(Slide("handle", TRAVEL * degrees / 360, slack=tolerance, most=tolerance))

    def track(self, puzzle: T, caption: Name, degrees: int = 360) -> Track:
        """With a scale from 0 to `degrees`."""
        scale = tuple(f"{degrees * quarter // 4}°" for quarter in range(5))
        icon = "rotate-cw" if puzzle.clockwise else "rotate-ccw"
        return Track("handle", HANDLE, puzzle.style, caption, icon=icon, scale=scale)

    def chance(self, puzzle: T) -> float:
        return slide_chance(self.turns(puzzle.step), MAX_TILT)


def pick_chance(rule: Rule[P, Any], puzzle: P, options: int) -> float:
    """How often a guess passes that knows how many of the options to click."""
    solutions = rule.solve(puzzle)
    ways = math.perm if solutions[0].ordered else math.comb
    return len(solutions) / ways(options, len(solutions[0].moves))


def visits(
    say: Phrases, figures: Sequence[Figure], solution: Solution, board: Box, called: Callable[[str], Name] = quoted
) -> Iterator[Text]:
    """A rule's sentence `found`, with the `places` of the figures to click, and `skip`, with the `rest`."""
    chosen = [figures[index] for index in solution.indices]
    yield say("found", places=whereabouts(chosen, [called(figure.what) for figure in chosen], board))
    taken = {figure.what for figure in chosen}
    if mirrored := [figure for figure in figures if figure.mirrored and figure.what in taken]:
        yield _SAY("mirrors", count=len(mirrored))
    if rest := dict.fromkeys(figure.what for figure in figures if figure.what not in taken):
        yield say("skip", rest=listed(map(called, rest)))


def number_field(name: str, label: Name, icon: str = "calculator") -> Field:
    """A text field whose hint asks for a number."""
    return Field(name, label, Name("A number", "请输入数字"), icon)
