"""Small metro maps: stations on a lattice, joined by straight tracks that meet only at stations."""

import itertools
from collections.abc import Iterator, Sequence
from functools import cache

from msgspec import Struct

from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import BLACK, WHITE, Color, hsl
from captcha_rules.draw.fonts import Font
from captcha_rules.kit.tokens import plain_shape
from synth.labels.regions import Box, Point
from synth.seeds import Rng

Spot = tuple[int, int]
Track = tuple[int, int]


class Network(Struct, frozen=True):
    """Routes run from the first station to the last."""

    stations: tuple[Spot, ...]
    tracks: tuple[Track, ...]

    def neighbours(self) -> list[list[int]]:
        """For each station, those that are one track away."""
        onward: list[list[int]] = [[] for _ in self.stations]
        for a, b in self.tracks:
            onward[a].append(b)
            onward[b].append(a)
        return onward

    def routes(self) -> list[tuple[int, ...]]:
        """Every way through that calls at no station twice, the shortest first."""
        onward, found, open_routes = self.neighbours(), [], list[tuple[int, ...]]([(0,)])
        for route in open_routes:
            if route[-1] == len(onward) - 1:
                found.append(route)
            else:
                open_routes += [(*route, station) for station in onward[route[-1]] if station not in route]
        return found

    def is_plain(self) -> bool:
        """Whether no track crosses another or runs through a station. Two that cross share their middle."""
        ends = [(self.stations[a], self.stations[b]) for a, b in self.tracks]
        short = all(max(abs(x1 - x2), abs(y1 - y2)) == 1 for (x1, y1), (x2, y2) in ends)
        return short and len({(x1 + x2, y1 + y2) for (x1, y1), (x2, y2) in ends}) == len(ends)

    def lines(self) -> Iterator[list[int]]:
        """The tracks strung into lines, each as straight as can be."""
        onward, spots = self.neighbours(), [complex(*spot) for spot in self.stations]
        while any(onward):
            line = [max(range(len(onward)), key=lambda station: (len(onward[station]) % 2, bool(onward[station])))]
            while len(line) < 6 and (ways := [station for station in onward[line[-1]] if station not in line]):
                ahead = 2 * spots[line[-1]] - spots[line[-2:][0]]
                line.append(min((abs(spots[station] - ahead), station) for station in ways)[1])
                onward[line[-2]].remove(line[-1])
                onward[line[-1]].remove(line[-2])
            yield line

    def places(self, box: Box) -> list[Point]:
        """The stations, spread over a box."""
        xs, ys = zip(*self.stations, strict=True)
        across, down = box.width / (max(xs) - min(xs)), box.height / (max(ys) - min(ys))
        return [(box.x1 + (x - min(xs)) * across, box.y1 + (y - min(ys)) * down) for x, y in self.stations]


@cache
def _lattice(columns: int, rows: int) -> tuple[list[Spot], list[Spot]]:
    """The spots, and the corners of the squares between them."""
    spots = list(itertools.product(range(columns), range(rows)))
    return spots, list(itertools.product(range(columns - 1), range(rows - 1)))


def sample_network(rng: Rng, columns: int, stations: int, circuits: int, rows: int = 3) -> Network | None:
    """Connected, with `circuits` more tracks than a tree has; or None, when these stations have no room for that."""
    spots, squares = _lattice(columns, rows)
    chosen = sorted(rng.sample(spots, stations))
    number = {spot: index for index, spot in enumerate(chosen)}
    pairs = [((x, y), other) for x, y in chosen for other in ((x + 1, y), (x, y + 1))]
    pairs += [((x, y), (x + 1, y + 1)) if rng.random() < 0.5 else ((x, y + 1), (x + 1, y)) for x, y in squares]
    group, tracks, extra = list(range(stations)), list[Track](), list[Track]()
    for a, b in sorted(
        ((number[p], number[q]) for p, q in pairs if p in number and q in number), key=lambda _: rng.random()
    ):
        kept, merged = group[a], group[b]
        (extra if kept == merged else tracks).append((a, b))
        if kept != merged:
            group = [kept if member == merged else member for member in group]
    if len(tracks) < stations - 1 or len(extra) < circuits or len({y for _, y in chosen}) < rows:
        return None
    return Network(tuple(chosen), tuple(sorted(tracks + extra[:circuits])))


def paint_tracks(canvas: Canvas, network: Network, places: list[Point], colors: Sequence[Color], width: float) -> None:
    """Paint each of the network's lines in the next colour."""
    for line, color in zip(network.lines(), itertools.cycle(colors)):
        for a, b in itertools.pairwise(line):
            canvas.line((places[a], places[b]), color, width)


def paint_station(canvas: Canvas, name: str, place: Point, font: Font, edge: Color, closed: bool) -> None:
    """A star, a dark disc with a letter, or a disc with a number: white, or red when closed."""
    if name == "★":
        with canvas.at((place[0], place[1] - 1), 24):
            canvas.shape(plain_shape("star"), hsl(50, 1, 0.56))
            canvas.shape(plain_shape("star"), BLACK, stroke=0.045)
        return
    fill = hsl(225, 0.45, 0.18) if name.isalpha() else hsl(0, 0.85, 0.46) if closed else WHITE
    radius = 7 if fill == WHITE else 8.5
    canvas.circle(place, radius + 1.3, edge)
    canvas.circle(place, radius, fill)
    canvas.text(name, place, font, BLACK if fill == WHITE else WHITE, "centre")
