"""The `expert` level: lines that wind freely, with no streets to count them by."""

from collections.abc import Iterator

from msgspec import Struct

from captcha_rules.bases import LARGE_BOARD, CrowdRule, pick_chance
from captcha_rules.draw.color import WHITE, mix
from captcha_rules.draw.outlines import glyph
from captcha_rules.kit.cutouts import cutout
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.paths.tangles import SIGN, Thread, check_tangle, paint_threads, tangle, waypoints
from captcha_rules.kit.shades import lch
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import joined, listed, pinpoint
from captcha_rules.rule import Box, Brief, Phrases, Point, Rng, Text, in_order
from captcha_rules.rules.pick.route_end.town_map import LETTERS, VEHICLES
from captcha_rules.screen import Solution, Stage, Widget
from synth.assets.objects import art, name_of

_LINES, _ASKED, _LENGTH = 7, 6, 1450

SAY = Phrases("""
ask:   Click the stops where these vehicles' lines end, in this order. Lines go straight on at crossings:
       Follow each vehicle's line in turn, straight on at crossings, and click the stop where it ends:
       请按顺序点击这些车所在线路的终点（线路交叉处直行）： | 线路交叉时不转弯，请依次点击这些车各自开往的终点站：
trace: The {vehicle}'s line bends at {bends}. It ends at stop {stop}.
       From the {vehicle} I follow the line round its bends, at {bends}, and reach stop {stop}.
       {vehicle}的线路依次在这些位置转弯：{bends}。终点是{stop}站。 | 从{vehicle}出发，依次经过{bends}，到达{stop}站。
pick:  So I click {stops}. | The answer is {stops}.
       所以点击{stops}。 | 应点击{stops}。
""")


class Network(Struct, frozen=True):
    """The puzzle: lines with a vehicle at one end and a stop at the other, and the vehicles that are asked about."""

    lines: tuple[Thread, ...]
    vehicles: tuple[tuple[str, Point], ...]
    stops: tuple[tuple[str, Point], ...]
    asked: str

    def line_of(self, vehicle: str) -> Thread:
        """The line that starts under a vehicle."""
        return next(line for line in self.lines if (vehicle, line[0]) in self.vehicles)


class Expressways(CrowdRule[Network]):
    """Click the stops at which several vehicles' winding lines end."""

    def sample(self, rng: Rng, brief: Brief[None]) -> Network:
        lines, vehicles = tangle(rng, LARGE_BOARD, [_LENGTH] * _LINES), rng.sample(VEHICLES, _LINES)
        starts, ends = (line[0] for line in lines), brief.aim.shuffled(line[-1] for line in lines)
        stops, asked = tuple(zip(LETTERS, ends, strict=False)), "".join(rng.sample(vehicles, _ASKED))
        return Network(lines, tuple(zip(vehicles, starts, strict=True)), stops, asked)

    def solve(self, puzzle: Network) -> list[Solution]:
        check_tangle(puzzle.lines)
        stops = [at for _, at in puzzle.stops]
        return in_order([stops.index(puzzle.line_of(vehicle)[-1])] for vehicle in puzzle.asked)

    def ask(self, puzzle: Network) -> Text:
        return SAY("ask")

    def widget(self, puzzle: Network) -> Widget:
        return super().widget(puzzle)._replace(cue=(34 * len(puzzle.asked), 34))

    def draw(self, puzzle: Network, stage: Stage) -> None:
        canvas, rng, hue = stage.canvas, stage.rng, stage.rng.uniform(0, 360)
        ground = paint_surface(canvas, rng, stage.box, rng.choice(("paper", "sand", "enamel")))
        paint_threads(canvas, rng, puzzle.lines, lch(38, 60, hue), mix(ground, WHITE, 0.7))
        for vehicle, at in puzzle.vehicles:
            with stage.clue(Box.around(at, 26), fill=0.2):
                canvas.circle(at, SIGN, 0xFF30343F)
                canvas.circle(at, SIGN - 1.5, WHITE)
                canvas.svg(art(vehicle), Box.around((at[0], at[1] - 2), 25))
        for index, (letter, at) in enumerate(puzzle.stops):
            canvas.circle(at, SIGN - 2, lch(32, 50, hue + 150))
            mark = Pose(at, 21).apply(glyph(letter, "inter"))
            with stage.option(index, mark, "stop", letter, Pose(at, 2 * SIGN).apply(cutout("octagon"))):
                canvas.shape(mark, WHITE)

    def draw_cue(self, puzzle: Network, stage: Stage) -> None:
        stage.canvas.rect(stage.box, 0xFFF1F3F6, 6)
        for vehicle, box in zip(puzzle.asked, stage.box.grid(len(puzzle.asked)), strict=True):
            with stage.clue(box.inset(3), fill=0.15):
                stage.canvas.svg(art(vehicle), box.inset(3))

    def explain(self, puzzle: Network, solution: Solution) -> Iterator[Text]:
        stops = [puzzle.stops[index][0] for index in solution.indices]
        for vehicle, stop in zip(puzzle.asked, stops, strict=True):
            bends = joined(pinpoint(at, LARGE_BOARD) for at in waypoints(puzzle.line_of(vehicle)))
            yield SAY("trace", vehicle=name_of(vehicle), bends=bends, stop=stop)
        yield SAY("pick", stops=listed(stops))

    def chance(self, puzzle: Network) -> float:
        return pick_chance(self, puzzle, len(puzzle.stops))
