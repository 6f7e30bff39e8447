"""The expert question: a round maze whose middle turns, until two passages meet."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import WHITE, Color, hsl
from captcha_rules.kit.cells import Grounds
from captcha_rules.kit.paths.round_mazes import Door, Rings, polar, steps_from, winding_zones
from captcha_rules.rule import Box, Brief, ExpertRule, Phrases, Rng, Text, require
from captcha_rules.rules.match.turn_to_match.turning import runs_of_clicks, told_clicks
from captcha_rules.screen import WIDE, Solution, Stage, Turners, Widget

DISC = Rings((9, 18, 18, 36, 36, 36), hub=30, band=19)
FRAME = Rings((36, 36, 72, 72, 72), hub=158, band=19)
STEP = 20
_GATES, _WALL = 7, 0xFF23262E

SAY = Phrases("""
ask:  Use the buttons to turn the inner disc until the red ball can roll through a gate to the blue one.
      Turn the middle of the maze until an open passage joins the red ball to the blue ball.
      请用按钮转动中间的圆盘，使红球能经过缺口走到蓝球处 | 转动迷宫的内盘，直到红球与蓝球之间有一条畅通的路
seen: Clockwise from the top, the red ball's passage ends at the gate at {start}°, and the blue ball's at {goal}°.
      Following the passages, the red ball reaches the gate at {start}° clockwise from the top, and the blue {goal}°.
      从正上方起顺时针量，红球的通道通向{start}°处的缺口，蓝球的通向{goal}°处的缺口。
      沿通道走，红球到达从正上方起顺时针{start}°处的缺口，蓝球到达{goal}°处的缺口。
""")


class LockPart(Struct, frozen=True):
    """The disc or the frame: its open doors, the cells that have a gate, and the cell with its ball."""

    opened: tuple[Door, ...]
    gates: tuple[int, ...]
    ball: int

    def gate(self, rings: Rings) -> int:
        """The angle of the one gate that the ball can reach."""
        reached = steps_from(self.ball, self.opened).keys() & self.gates
        require(len(reached) == 1, "gate_in_doubt")
        return round(rings.middle(reached.pop())[1])


class MazeLock(NamedTuple):
    """The puzzle: a maze in two parts."""

    disc: LockPart
    frame: LockPart

    @property
    def turn(self) -> int:
        """The clockwise degrees that bring the balls' gates together."""
        return self.frame.gate(FRAME) - self.disc.gate(DISC)


def _part(rng: Rng, rings: Rings, ring: int, notch: int) -> LockPart:
    """Gates are at notches of one ring. The ball is as far as can be from the gate at the given notch."""
    first, notches = sum(rings.counts[:ring]), 360 // STEP
    while True:
        others = rng.sample([other for other in range(notches) if other != notch], _GATES - 1)
        gates = [first + one * rings.counts[ring] // notches for one in (notch, *others)]
        opened = winding_zones(rng, rings, gates)
        steps = steps_from(gates[0], opened)
        ball = max(steps, key=steps.__getitem__)
        if steps[ball] >= 24:
            return LockPart(tuple(sorted(opened)), tuple(sorted(gates)), ball)


def _paint_gates(canvas: Canvas, angles: list[float], start: float, end: float, color: Color) -> None:
    for angle in angles:
        canvas.polygon(
            [polar(radius, angle + off) for radius, off in ((start, -3), (end, -3), (end, 3), (start, 3))], color
        )


class LockToOpen(ExpertRule[MazeLock]):
    """Follow two passages to their gates, and turn one gate to the other."""

    unique = False

    def sample(self, rng: Rng, brief: Brief[None]) -> MazeLock:
        notches = 360 // STEP
        start = rng.randrange(notches)
        goal = (start + brief.aim.randrange(1, notches)) % notches
        return MazeLock(_part(rng, DISC, len(DISC.counts) - 1, start), _part(rng, FRAME, 0, goal))

    def solve(self, puzzle: MazeLock) -> list[Solution]:
        return runs_of_clicks(puzzle.turn, STEP)

    def ask(self, puzzle: MazeLock) -> Text:
        return SAY("ask")

    def widget(self, puzzle: MazeLock) -> Widget:
        return Widget(WIDE, (Turners(STEP),), period=360 // STEP, width=WIDE)

    def draw(self, puzzle: MazeLock, stage: Stage) -> None:
        canvas, seam = stage.canvas, (DISC.radius + FRAME.hub) / 2
        Grounds(canvas, stage.rng).paint(stage.box)
        outer, inner = hsl(stage.rng.uniform(90, 200), 0.4, 0.86), hsl(stage.rng.uniform(36, 56), 0.8, 0.85)
        with canvas.at(stage.box.centre):
            for radius, color in ((FRAME.radius, outer), (FRAME.hub, _WALL), (DISC.radius, inner), (DISC.hub, _WALL)):
                canvas.circle((0, 0), radius, color)
            for notch in range(15, 360, STEP):
                canvas.circle(polar(seam, notch), 1.6, WHITE)
        parts = (
            (puzzle.frame, FRAME, 0, FRAME.hub + 2, outer, 0xFF1B5FE0),
            (puzzle.disc, DISC, STEP * stage.state.steps, DISC.radius - 2, inner, 0xFFDB2222),
        )
        for part, rings, turn, edge, floor, ball in parts:
            with canvas.at(stage.box.centre, turn=turn):
                with stage.clue(Box.around((0, 0), 1.4 * rings.radius), fill=0.02):
                    rings.paint_walls(canvas, set(part.opened), _WALL, 2.4)
                _paint_gates(canvas, [rings.middle(gate)[1] for gate in part.gates], edge, seam, floor)
                with stage.clue(Box.around(spot := polar(*rings.middle(part.ball)), 8)):
                    canvas.circle(spot, 6.2, ball)

    def explain(self, puzzle: MazeLock, solution: Solution) -> Iterator[Text]:
        yield SAY("seen", start=puzzle.disc.gate(DISC), goal=puzzle.frame.gate(FRAME))
        yield from told_clicks(puzzle.turn, STEP, solution)

    def chance(self, puzzle: MazeLock) -> float:
        return 1 / (360 // STEP - 1)
