from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import GridRule
from captcha_rules.draw.color import hsl
from captcha_rules.draw.fonts import Font
from captcha_rules.kit.cells import Cells, Grounds
from captcha_rules.kit.wording import counted, series
from captcha_rules.rule import Brief, Levels, Name, Phrases, Reject, Rng, Text, all_that, require
from captcha_rules.rules.logic.subway_routes.metro import Network, paint_station, paint_tracks, sample_network
from captcha_rules.screen import Solution, Stage

_CELLS = Cells(2, 3, aspect=0.62)
_ROUTE = Name("route", "条路线")
_RULES = {
    "any": Name("", ""),
    "closed": Name(" avoiding the red station", "不经过红色站点的"),
    "via": Name(" via the starred station", "经过星标站的"),
}

SAY = Phrases("""
ask:    Select every map with exactly {n} from A to B{rule}. Change lines freely, but never revisit a station.
        Click all maps that have exactly {n} from A to B{rule}, using any lines and no station twice.
        Which maps offer exactly {n} from A to B{rule}? Transfers are fine; repeating a station is not.
        请选出所有这样的地图：从A到B恰好有{k}条{rule}路线（可随意换乘，车站不能重复经过）
        如果一张图由A到B正好有{k}条{rule}路线，就点击它。换乘不限，同一站只能经过一次
        哪些图中从A到B恰好有{k}条{rule}路线？可以换线，但不能重复经过同一站
seen:   I trace the routes{rule} on each map. | Map by map, I write out the routes{rule}.
        逐图找出从A到B所有{rule}路线。 | 把每张图中的所有{rule}路线一一列出。
map:    At {cell}: {routes}, which makes {count}. | The map at {cell} has {routes}: {count}.
        {cell}：{routes}，共{count}。 | {cell}有{routes}，一共{count}。
pick:   So I select {cells}. | Exactly {n}: {cells}.
        所以选择{cells}。 | 恰好有{n}的是{cells}。
""")


class SubwayRoutesLevel(NamedTuple):
    """The size of each map, and the numbers of routes that are asked for."""

    columns: int
    stations: int
    free: tuple[int, tuple[int, ...]]
    """How many circuits every map has, and the numbers of routes to ask for."""
    ruled: tuple[int, tuple[int, ...]]
    """The same, when a rule takes routes away."""
    cells: Cells = _CELLS
    rows: int = 3


class Map(Struct, frozen=True):
    """One cell's network."""

    network: Network
    marked: int = 0
    """The station that the rule is about, if there is one."""

    def called(self, rule: str) -> list[str]:
        """What is written at each station: A and B at the ends, and numbers or a star between."""
        between = range(1, len(self.network.stations) - 1)
        return ["A", *("★" if rule == "via" and station == self.marked else str(station) for station in between), "B"]

    def routes(self, rule: str) -> list[tuple[int, ...]]:
        """The routes from A to B that obey the rule."""
        return _obeying(self.network.routes(), rule, self.marked)

    def spelled(self, rule: str) -> Name:
        """Those routes in writing, such as "A-1-B, A-2-B"."""
        names = self.called(rule)
        return series("-".join(names[station] for station in route) for route in self.routes(rule))


class Atlas(Struct, frozen=True):
    """The puzzle: several maps, a rule for routes, and the number of routes that is wanted."""

    maps: tuple[Map, ...]
    rule: str
    wanted: int
    cells: Cells = _CELLS

    def counts(self) -> list[int]:
        """How many routes obey the rule on each map."""
        return [len(one.routes(self.rule)) for one in self.maps]


def _obeying(routes: list[tuple[int, ...]], rule: str, marked: int) -> list[tuple[int, ...]]:
    return [route for route in routes if rule == "any" or (marked in route) == (rule == "via")]


class SubwayRoutes(GridRule[Atlas, SubwayRoutesLevel]):
    """Select every metro map with a given number of routes that obey a rule.

    Harder levels have more stations, circuits and routes.
    At `expert`, each map has over twenty routes, and the others are two or four off.
    """

    like = ("NextGen-CAPTCHAs",)
    variants = tuple(_RULES)
    min_height = 660
    levels = Levels(
        easy=SubwayRoutesLevel(3, 7, free=(2, (3, 4)), ruled=(2, (1, 2))),
        medium=SubwayRoutesLevel(4, 10, free=(2, (2, 3, 4)), ruled=(3, (1, 2, 3))),
        hard=SubwayRoutesLevel(5, 11, free=(3, (4, 6, 7)), ruled=(3, (2, 3, 4))),
    )
    expert = SubwayRoutesLevel(5, 18, (7, (32, 34, 36)), (7, (20, 22, 24)), cells=Cells(2, 3, 0.76, 2.5), rows=4)

    def sample(self, rng: Rng, brief: Brief[SubwayRoutesLevel]) -> Atlas:
        (columns, stations, free, ruled, cells, rows), rule = brief.level, brief.variant
        circuits, counts = free if rule == "any" else ruled
        wanted, assigned = cells.stratify(brief.aim, counts)
        maps: dict[int, Map] = {}
        for _ in range(100 * cells.total * (rows - 2) ** 2):
            if not (network := sample_network(rng, columns, stations, circuits, rows)):
                continue
            routes, unfilled = network.routes(), rng.shuffled(i for i in range(len(assigned)) if i not in maps)
            if rows > 3 and len({station for route in routes for station in route}) < stations - 2:
                continue  # Branches that lead nowhere would leave little to count.
            marks = [0] if rule == "any" else rng.shuffled(range(1, stations - 1))
            offers = {len(_obeying(routes, rule, mark)): mark for mark in marks}
            fits = (i for i in unfilled if assigned[i] in offers and (rule == "any" or assigned[i] < len(routes)))
            if (index := next(fits, None)) is not None:
                maps[index] = Map(network, offers[assigned[index]])
            if len(maps) == len(assigned):
                return Atlas(tuple(maps[index] for index in sorted(maps)), rule, wanted, cells)
        raise Reject("no_such_map")

    def solve(self, puzzle: Atlas) -> list[Solution]:
        require(all(one.network.is_plain() for one in puzzle.maps), "tracks_cross")
        return all_that(count == puzzle.wanted for count in puzzle.counts())

    def ask(self, puzzle: Atlas) -> Text:
        return SAY("ask", n=counted(puzzle.wanted, _ROUTE), k=puzzle.wanted, rule=_RULES[puzzle.rule])

    def draw(self, puzzle: Atlas, stage: Stage) -> None:
        canvas, rng = stage.canvas, stage.rng
        grounds = Grounds(canvas, rng, patterns=("plain", "blend", "split", "checks", "specks"))
        size = 11.5 if len(puzzle.maps[0].network.stations) < 12 else 10  # Two figures must fit in a station.
        font, width = Font(rng.choice(("inter", "roboto", "rubik")), size, 700), rng.uniform(3.4, 5)
        # No line is red, like a station that is to be avoided.
        colors = [hsl(hue + rng.spread(10), 0.7, 0.6 if grounds.dark else 0.44) for hue in (35, 125, 180, 220, 285)]
        for index, one, box in puzzle.cells.holding(puzzle.maps, stage.box):
            grounds.paint(box)
            places = one.network.places(box.inset(rng.uniform(15, 19), rng.uniform(14, 16)))
            with stage.option(index, box.inset(6), "tile", Name("metro map", "地铁线路图"), area=box, fill=0.06):
                paint_tracks(canvas, one.network, places, rng.shuffled(colors), width)
                for station, (name, place) in enumerate(zip(one.called(puzzle.rule), places, strict=True)):
                    closed = puzzle.rule == "closed" and station == one.marked
                    paint_station(canvas, name, place, font, grounds.ink, closed)

    def explain(self, puzzle: Atlas, solution: Solution) -> Iterator[Text]:
        yield SAY("seen", rule=_RULES[puzzle.rule])
        for index, (one, count) in enumerate(zip(puzzle.maps, puzzle.counts(), strict=True)):
            yield SAY(
                "map", cell=puzzle.cells.name(index), routes=one.spelled(puzzle.rule), count=counted(count, _ROUTE)
            )
        yield SAY("pick", cells=puzzle.cells.names(solution.indices), n=counted(puzzle.wanted, _ROUTE))
