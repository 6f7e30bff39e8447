"""A town on a grid of streets, and routes through it that never share a street."""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Sequence

from captcha_rules.kit.lines import Grid
from captcha_rules.kit.polyominoes import STEPS
from captcha_rules.reject import Reject, require
from synth.labels.regions import Box, Point
from synth.seeds import Rng

Junction = tuple[int, int]
"""Column and row."""
Route = tuple[Junction, ...]

PITCH, MARGIN = 35, 20
TOWN = Grid(9, 7)
"""How many junctions the town has."""


def map_of(town: Grid) -> Box:
    """The board that a town fills."""
    return Box(0, 0, 2 * MARGIN + PITCH * (town.columns - 1), 2 * MARGIN + PITCH * (town.rows - 1))


def junctions(town: Grid) -> list[Junction]:
    """All of a town's, column by column."""
    return list(itertools.product(range(town.columns), range(town.rows)))


def spot(junction: Junction) -> Point:
    """Where a junction is on the board."""
    return MARGIN + PITCH * junction[0], MARGIN + PITCH * junction[1]


def ahead(junction: Junction, heading: int, blocks: int = 1) -> Junction:
    """Headings count clockwise from north."""
    return junction[0] + STEPS[heading][0] * blocks, junction[1] + STEPS[heading][1] * blocks


def in_town(junction: Junction) -> bool:
    """Whether a junction is on the map."""
    return 0 <= junction[0] < TOWN.columns and 0 <= junction[1] < TOWN.rows


def weave(rng: Rng, count: int, blocks: int) -> list[Route]:
    """Routes of `blocks` or a few more. They meet only where one goes straight across another, and like to."""
    free, routes = set(junctions(TOWN)), list[Route]()
    crossable: dict[Junction, int] = {}
    for _ in range(30 * count):
        route, heading = [rng.choice(sorted(free))], rng.randrange(4)
        while len(route) <= blocks:
            runs = {}
            for way in (heading, (heading + 1) % 4, (heading + 3) % 4):
                run = [ahead(route[-1], way)]
                while crossable.get(run[-1]) == way % 2:
                    run.append(ahead(run[-1], way))
                if run[-1] in free and run[-1] not in route:
                    runs[way] = run
            if not runs:
                break
            weights = {way: 8.0 * len(run) - 7 for way, run in runs.items()}
            if heading in weights:
                weights[heading] += 1.2  # Straight runs are what others can cross.
            heading = rng.weighted(weights)
            route += runs[heading]
        else:
            free -= set(route)
            for a, b, c in zip(route, route[1:], route[2:], strict=False):
                if crossable.pop(b, None) is None and (a[0] == c[0] or a[1] == c[1]):
                    crossable[b] = int(a[0] == c[0])
            routes.append(tuple(route[:: rng.choice((1, -1))]))
            if len(routes) == count:
                return rng.shuffled(routes)
    raise Reject("crowded")


def follow(lines: Iterable[Route], start: Junction) -> list[Junction]:
    """Where the painted streets lead, going straight on at crossings, whichever line each street was painted for."""
    links: dict[Junction, list[Junction]] = defaultdict(list)
    for a, b in (pair for line in lines for pair in itertools.pairwise(line)):
        require(b not in links[a], "shared_street")
        links[a].append(b)
        links[b].append(a)
    require(len(links[start]) == 1, "fork")
    path = [start, links[start][0]]
    while onward := [junction for junction in links[path[-1]] if junction != path[-2]]:
        require(len(onward) != 2, "fork")
        (x, y), (u, v) = path[-2:]
        path.append(onward[0] if len(onward) == 1 else (2 * u - x, 2 * v - y))
    return path


def legs(path: Sequence[Junction]) -> list[tuple[int, int]]:
    """The heading and the number of blocks of each straight run."""
    headings = (STEPS.index((b[0] - a[0], b[1] - a[1])) for a, b in itertools.pairwise(path))
    return [(heading, len(list(run))) for heading, run in itertools.groupby(headings)]
