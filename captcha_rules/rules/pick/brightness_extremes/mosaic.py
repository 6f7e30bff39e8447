"""The `expert` level: each tile of a mosaic is compared with all that it touches."""

import cmath
import itertools
import math
from collections.abc import Iterator, Sequence

import shapely
from msgspec import Struct

from captcha_rules.bases import LARGE_BOARD, CrowdRule, pick_chance
from captcha_rules.draw.color import WHITE, Color
from captcha_rules.kit.shades import lch
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import pinpoints
from captcha_rules.rule import Brief, Name, Phrases, Point, Reject, Rng, Text, all_that, require
from captcha_rules.rules.pick.brightness_extremes.lightness import ENDS, leads
from captcha_rules.screen import Solution, Stage

Corners = tuple[Point, ...]

_SIDE, _SHAKE = 23, 4.5
_LIGHTNESSES = [24 + 11.6 * step for step in range(6)]
_MORE = {"darkest": Name("darker", "深"), "lightest": Name("lighter", "浅")}

SAY = Phrases("""
ask:  Click every tile that is {more} than all the tiles that it touches.
      Which tiles are {more} than each of their neighbors? Select them all.
      请点击所有比周围相邻瓷砖都{more}的瓷砖 | 哪些瓷砖的颜色比与它相邻的每一块都{more}？请全部点选
near: I compare neighbors by lightness alone. Just one neighbor is {more} than each of the tiles at {near}.
      Hue does not matter. The tiles at {near} miss by a single {more} neighbor.
      只比较相邻瓷砖的深浅。这些位置的瓷砖各有一块邻砖比它更{more}，不选：{near}。
      不看色相，只看深浅。只因一块邻砖更{more}而排除的在{near}。
pick: No neighbor is {more} than those at {found}. | That leaves the tiles at {found}.
      比所有邻砖都{more}的在{found}。 | 所以点击这些位置的瓷砖：{found}。
""")


class Pavement(Struct, frozen=True):
    """The puzzle: each tile's corners and colour, and which extreme to click."""

    tiles: tuple[Corners, ...]
    colors: tuple[Color, ...]
    end: str

    def beaten(self) -> list[int]:
        """For each tile, how many of its neighbours are nearer the extreme. A close call rejects the puzzle."""
        counts = [0] * len(self.tiles)
        for a, b in _touching(self.tiles):
            require(_differ(self.colors[a], self.colors[b]), "small_gap")
            counts[b if leads(self.colors[a], [self.colors[b]], self.end) else a] += 1
        return counts


def _differ(first: Color, second: Color) -> bool:
    return any(leads(first, [second], end) for end in ENDS)


def _touching(tiles: Sequence[Corners]) -> list[tuple[int, int]]:
    """Three tiles meet at a corner, so two that share one share a side."""
    corners = list(map(set, tiles))
    return [(a, b) for a, b in itertools.combinations(range(len(tiles)), 2) if not corners[a].isdisjoint(corners[b])]


def _lay(rng: Rng) -> list[Corners]:
    """A honeycomb at any angle, with its corners shaken."""
    turn, sixth = cmath.rect(_SIDE, rng.uniform(0, math.tau)), cmath.rect(1, math.pi / 3)
    corners, tiles, room = dict[tuple[int, int], Point](), [], LARGE_BOARD.inset(4)
    for a, b in itertools.product(range(-14, 15), repeat=2):
        ring = [(a - b + u, a + 2 * b + v) for u, v in ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))]
        for u, v in ring:
            z = complex(*room.centre) + (u + v * sixth) * turn + cmath.rect(_SHAKE, rng.uniform(0, math.tau))
            corners.setdefault((u, v), (round(z.real, 1), round(z.imag, 1)))
        if all(room.contains(corners[corner]) for corner in ring):
            tiles.append(tuple(corners[corner] for corner in ring))
    return tiles


def _glaze(rng: Rng, tiles: Sequence[Corners]) -> tuple[Color, ...]:
    """In any hues, each plainly lighter or darker than its neighbours."""
    colors, pairs = list[Color](), _touching(tiles)
    for index in range(len(tiles)):
        earlier = [colors[a] for a, b in pairs if b == index]
        # The ends of the range are rare, or most answers would be the darkest tiles of the whole board.
        levels = rng.choices(_LIGHTNESSES, (1, 3, 4, 4, 3, 1), k=200)
        tries = (lch(level, rng.uniform(14, 24), rng.uniform(0, 360)) for level in levels)
        if not (color := next((one for one in tries if all(_differ(one, other) for other in earlier)), None)):
            raise Reject("small_gap")
        colors.append(color)
    return tuple(colors)


class Mosaic(CrowdRule[Pavement]):
    """Click every tile that is darker, or lighter, than all its neighbours."""

    def sample(self, rng: Rng, brief: Brief[None]) -> Pavement:
        tiles = _lay(rng)
        return Pavement(tuple(tiles), _glaze(rng, tiles), brief.aim.choice(list(ENDS)))

    def solve(self, puzzle: Pavement) -> list[Solution]:
        return all_that(count == 0 for count in puzzle.beaten())

    def ask(self, puzzle: Pavement) -> Text:
        return SAY("ask", more=_MORE[puzzle.end])

    def draw(self, puzzle: Pavement, stage: Stage) -> None:
        paint_surface(stage.canvas, stage.rng, stage.box, stage.rng.choice(("walnut", "cork", "concrete")))
        for tile in puzzle.tiles:
            stage.canvas.polygon(tile, WHITE)
            stage.canvas.polygon(tile, WHITE, stroke=4)
        for index, (tile, color) in enumerate(zip(puzzle.tiles, puzzle.colors, strict=True)):
            shape = shapely.Polygon(tile).buffer(-1.4, join_style="mitre")
            with stage.option(index, shape, "swatch", Name("tile", "瓷砖"), shape):
                stage.canvas.shape(shape, color)

    def explain(self, puzzle: Pavement, solution: Solution) -> Iterator[Text]:
        middles = [(at.x, at.y) for at in (shapely.Polygon(tile).centroid for tile in puzzle.tiles)]
        near = [at for at, count in zip(middles, puzzle.beaten(), strict=True) if count == 1]
        found = pinpoints((middles[index] for index in solution.indices), LARGE_BOARD)
        yield SAY("near", more=_MORE[puzzle.end], near=pinpoints(near, LARGE_BOARD))
        yield SAY("pick", more=_MORE[puzzle.end], found=found)

    def chance(self, puzzle: Pavement) -> float:
        return pick_chance(self, puzzle, len(puzzle.tiles))
