import contextlib
import math
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import ScatterRule
from captcha_rules.kit.wording import cell, joined, listed, series
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Point, Reject, Rng, Text, in_order, require
from captcha_rules.rules.pick.route_end.expressways import Expressways
from captcha_rules.rules.pick.route_end.streets import (
    TOWN,
    Junction,
    Route,
    ahead,
    follow,
    in_town,
    junctions,
    legs,
    map_of,
    spot,
    weave,
)
from captcha_rules.rules.pick.route_end.town_map import LETTERS, VEHICLES, TownMap
from captcha_rules.screen import Solution, Stage
from synth.assets.objects import art, name_of

_COMPASS = (Name("north", "向北"), Name("east", "向东"), Name("south", "向南"), Name("west", "向西"))
_PAGE = (Name("up", "向上"), Name("right", "向右"), Name("down", "向下"), Name("left", "向左"))
_TURNS = {1: Name("turn right and go", "右转后"), 3: Name("turn left and go", "左转后")}

SAY = Phrases("""
drawn:   Follow the {vehicle}'s line, straight on at crossings, and click the stop where it ends.
         Where does the {vehicle}'s route end? Click that stop. Routes go straight on where they cross.
         Click the stop at the end of the {vehicle}'s line. Lines never turn where they cross.
         沿着{vehicle}的路线走（线路交叉处直行），点击终点站 | 线路交叉时不转弯，请点击{vehicle}的路线通向的站点
         请点击{vehicle}所在线路的终点，遇到线路交叉就直行
several: Click the stops where these vehicles' lines end, in this order. Lines go straight on at crossings:
         Follow each vehicle's line in turn, straight on at crossings, and click the stop where it ends:
         请按顺序点击这些车所在线路的终点（线路交叉处直行）： | 线路交叉时不转弯，请依次点击这些车各自开往的终点站：
compass: North is up. The {vehicle} goes {plan}. Click where it stops.
         The {vehicle} travels {plan} (north is up). Click the stop it reaches.
         With north at the top, take the {vehicle} {plan}, and click that stop.
         上北下南，{vehicle}{plan}，请点击它到达的站点 | {vehicle}依次{plan}（上北下南），请点击它停靠的站点
         地图上方为北，让{vehicle}{plan}，点击终点
turns:   Take the {vehicle} the way its arrow points: {plan}. Click where it stops.
         Set off along the {vehicle}'s arrow: {plan}. Click the stop you reach.
         You steer the {vehicle}, facing along the arrow: {plan}. Click that stop.
         {vehicle}沿箭头方向出发，{plan}，请点击到达的站点 | 让{vehicle}朝箭头方向{plan}，请点击最后停靠的站点
         从{vehicle}处顺着箭头{plan}，点击终点
trace:   The {vehicle} starts at the junction in {start}. It goes {legs}. Stop {stop} stands there.
         Counting junctions, the {vehicle} is in {start}. I move {legs}. That is stop {stop}.
         {vehicle}从{start}的路口出发，{legs}。那里是{stop}站。
         按路口来数，{vehicle}在{start}，{legs}。这正是{stop}站。
pick:    So I click {stops}. | The answer is {stops}.
         所以点击{stops}。 | 应点击{stops}。
""")


class RouteEndLevel(NamedTuple):
    """How many lines cross the town, how long they are, and whether colours tell them apart."""

    lines: int
    blocks: int
    colored: bool
    stops: int
    legs: int
    """This and `stops` are for routes that are told in words."""
    asked: int = 1
    """How many of the lines must be followed."""
    weaves: int = 1
    """Of so many ways to lay the lines, the one with most crossings is taken."""


class Town(Struct, frozen=True):
    """The puzzle: vehicles and stops on a map, with routes that are drawn or told."""

    vehicles: tuple[tuple[str, Junction], ...]
    """The first `asked` of them are asked about."""
    stops: tuple[tuple[str, Junction], ...]
    by: str
    lines: tuple[Route, ...] = ()
    colored: bool = False
    plan: tuple[tuple[int, int], ...] = ()
    """The heading and the number of blocks of each leg, where the route is told and not drawn."""
    asked: int = 1

    @property
    def paths(self) -> list[list[Junction]]:
        """For each vehicle that is asked about, the junctions that it passes, to the end of its route."""
        starts = [start for _, start in self.vehicles[: self.asked]]
        return [_driven(start, self.plan) if self.plan else follow(self.lines, start) for start in starts]


def _plan(rng: Rng, start: Junction, heading: int, count: int) -> tuple[tuple[int, int], ...]:
    """Legs that turn left or right and keep to the town. There are none if the first heads straight out of it."""
    plan, headings = [], [heading]
    for _ in range(count):
        ways = [(way, blocks) for way in headings for blocks in range(1, 5) if in_town(ahead(start, way, blocks))]
        if not ways:
            return ()
        plan.append(leg := rng.choice(ways))
        start, headings = ahead(start, *leg), [(leg[0] + 1) % 4, (leg[0] + 3) % 4]
    return tuple(plan)


def _junction(junction: Junction) -> Name:
    return cell(junction[1] * TOWN.columns + junction[0], TOWN.columns)


def _most_tangled(rng: Rng, level: RouteEndLevel) -> list[Route]:
    """The more lines cross, the fewer different junctions they have."""
    weaves = []
    for _ in range(level.weaves):
        with contextlib.suppress(Reject):
            weaves.append(weave(rng, level.lines, level.blocks))
    require(weaves, "crowded")
    return max(weaves, key=lambda lines: sum(map(len, lines)) - len(set().union(*lines)))


def _driven(start: Junction, plan: tuple[tuple[int, int], ...]) -> list[Junction]:
    path = [start]
    for heading, blocks in plan:
        path += [ahead(path[-1], heading, step + 1) for step in range(blocks)]
    return path


def _leg(way: Name, blocks: int) -> Name:
    return Name(f"{blocks} block{'s' if blocks > 1 else ''} {way.en}", f"{way.zh}走{blocks}格")


class RouteEnd(ScatterRule[Town, RouteEndLevel]):
    """Click the stop where a vehicle's route through a town ends.

    Harder levels have more lines in one colour and several to follow, or more legs.
    At `expert`, the lines leave the streets and wind freely through hundreds of crossings.
    """

    like = ("Open CaptchaWorld",)
    variants = ("drawn", "compass", "turns")
    board = map_of(TOWN)
    levels = Levels(
        easy=RouteEndLevel(4, 6, True, 6, 2),
        medium=RouteEndLevel(4, 9, False, 8, 3),
        hard=RouteEndLevel(5, 9, False, 10, 5, asked=2, weaves=3),
    )
    expert = Expressways()

    def sample(self, rng: Rng, brief: Brief[RouteEndLevel]) -> Town:
        level, aim, vehicles = brief.level, brief.aim, rng.sample(VEHICLES, brief.level.lines)
        if brief.variant == "drawn":
            lines = _most_tangled(rng, level)
            rank = aim.randrange(level.lines)
            ranks = {a: sum(math.dist(a[0], b[-1]) < math.dist(a[0], a[-1]) for b in lines) for a in lines}
            # Left to chance, the answer would often be the stop that is nearest to the vehicle.
            starts = [line[0] for line in sorted(rng.shuffled(lines), key=lambda line: abs(ranks[line] - rank))]
            stops = zip(rng.sample(LETTERS[: level.lines], level.lines), (line[-1] for line in lines), strict=True)
            return Town(
                tuple(zip(vehicles, starts, strict=True)),
                tuple(stops),
                "drawn",
                tuple(lines),
                level.colored,
                asked=level.asked,
            )
        start, first, plans = rng.choice(junctions(TOWN)), rng.randrange(4), {}
        for _ in range(25 * level.stops):
            plan = _plan(rng, start, first if brief.variant == "turns" else rng.randrange(4), level.legs)
            if (end := _driven(start, plan)[-1]) not in (start, ahead(start, first)):
                plans[end] = plan
            if len(plans) == level.stops:
                break
        require(len(plans) == level.stops, "crowded")
        ends = rng.shuffled(plans)  # Each stop has a route of its own, and only now is one of them chosen.
        stops = zip(rng.sample(LETTERS[: level.stops], level.stops), ends, strict=True)
        return Town(((vehicles[0], start),), tuple(stops), brief.variant, plan=plans[aim.choice(ends)])

    def solve(self, puzzle: Town) -> list[Solution]:
        paths, stops = puzzle.paths, [junction for _, junction in puzzle.stops]
        for path in paths:
            require(path[-1] in stops and all(map(in_town, path)), "broken_route")
            require(puzzle.plan or not set(stops) & set(path[:-1]), "stop_on_the_way")
        return in_order([stops.index(path[-1])] for path in paths)

    def ask(self, puzzle: Town) -> Text:
        steps = [_leg(_COMPASS[heading], blocks) for heading, blocks in puzzle.plan]
        if puzzle.by == "turns":
            (_, blocks), *rest = puzzle.plan
            turns = ((_TURNS[(b - a) % 4], n) for (a, _), (b, n) in zip(puzzle.plan, rest, strict=False))
            steps = [Name(f"go {blocks} block{'s' if blocks > 1 else ''}", f"走{blocks}格")]
            steps += [Name(f"{turn.en} {n}", f"{turn.zh}走{n}格") for turn, n in turns]
        return SAY(
            "several" if puzzle.asked > 1 else puzzle.by,
            vehicle=name_of(puzzle.vehicles[0][0]),
            plan=series(steps or [""]),
        )

    def cue(self, puzzle: Town) -> Point | None:
        return (34 * puzzle.asked, 34) if puzzle.lines else None

    def draw(self, puzzle: Town, stage: Stage) -> None:
        town = TownMap(stage.canvas, stage.rng, stage.box)
        town.lines(puzzle.lines, puzzle.colored)
        for vehicle, junction in puzzle.vehicles:
            with stage.clue(Box.around(spot(junction), 26), fill=0.2):
                town.vehicle(art(vehicle), junction, puzzle.plan[0][0] if puzzle.by == "turns" else None)
        for index, (letter, junction) in enumerate(puzzle.stops):
            area, mark = town.stop(letter, junction)
            with stage.option(index, mark, "stop", letter, area):
                stage.canvas.shape(mark, town.ink)

    def draw_cue(self, puzzle: Town, stage: Stage) -> None:
        stage.canvas.rect(stage.box, 0xFFF1F3F6, 6)
        for (vehicle, _), box in zip(puzzle.vehicles, stage.box.grid(puzzle.asked), strict=False):
            with stage.clue(box.inset(3), fill=0.15):
                stage.canvas.svg(art(vehicle), box.inset(3))

    def explain(self, puzzle: Town, solution: Solution) -> Iterator[Text]:
        stops = [puzzle.stops[index][0] for index in solution.indices]
        for (vehicle, start), path, stop in zip(puzzle.vehicles, puzzle.paths, stops, strict=False):
            moves, at = [], start
            for heading, blocks in legs(path):
                at = ahead(at, heading, blocks)
                leg, place = _leg(_PAGE[heading], blocks), _junction(at)
                moves.append(Name(f"{leg.en} to {place.en}", f"{leg.zh}到{place.zh}"))
            yield SAY("trace", vehicle=name_of(vehicle), start=_junction(start), legs=joined(moves), stop=stop)
        yield SAY("pick", stops=listed(stops))

    def identity(self, puzzle: Town) -> object:
        return puzzle.by, puzzle.paths, sorted(junction for _, junction in puzzle.stops)

    def chance(self, puzzle: Town) -> float:
        return 1 / math.perm(len(puzzle.stops), puzzle.asked)
