"""The `expert` level: jagged shards, whose sides must be counted one by one."""

import cmath
import math
from collections.abc import Iterator

import numpy as np
import shapely
from msgspec import Struct

from captcha_rules.bases import LARGE_BOARD, CrowdRule, pick_chance
from captcha_rules.draw.color import WHITE, mix
from captcha_rules.kit.scatter import jostled, stratify
from captcha_rules.kit.shades import lch
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import findings, pinpoints
from captcha_rules.rule import Brief, Name, Phrases, Point, Rng, Text, all_that, require
from captcha_rules.screen import Solution, Stage

Corners = tuple[Point, ...]

MIN_SIDE, MIN_NECK = 13, 8
MIN_TURN, MAX_TURN = 38, 140
"""Degrees by which an outline turns at a corner."""

_SHARDS, _REACH, _SIDES = 30, 44, (10, 11, 12, 13)

SAY = Phrases("""
ask:   Click every shape that has exactly {sides} sides. | Which pieces have exactly {sides} straight edges? Click them.
       请点击所有恰好有{sides}条边的图形 | 哪些图形恰好有{sides}条边？请全部点选
count: A shape has a side for each corner, whether that points out or in. I count: {counts}.
       I add each piece's outward and inward corners, which gives its sides: {counts}.
       凸角加凹角的个数就是边数：{counts}。 | 逐个数出凸角和凹角，相加得到边数：{counts}。
pick:  So I click those with {sides}: {found}. | The ones with {sides} sides are at {found}.
       所以点击有{sides}条边的：{found}。 | 恰好有{sides}条边的在{found}。
""")


class Splinters(Struct, frozen=True):
    """The puzzle: each shard's corners, clockwise about its place, and the number of sides to find."""

    shards: tuple[Corners, ...]
    spots: tuple[Point, ...]
    wanted: int


def _turns(corners: Corners) -> list[float]:
    """In degrees, and negative at a corner that points in."""
    points = [complex(*corner) for corner in corners]
    sides = [point - points[index - 1] for index, point in enumerate(points)]
    return [math.degrees(cmath.phase(side * sides[index - 1].conjugate())) for index, side in enumerate(sides)]


def _is_plain(corners: Corners) -> bool:
    """Whether every side and corner is too marked to miss."""
    if any(math.dist(corners[index - 1], corner) < MIN_SIDE for index, corner in enumerate(corners)):
        return False
    if not all(MIN_TURN <= abs(turn) <= MAX_TURN for turn in _turns(corners)):
        return False
    shape = shapely.Polygon(corners)
    return bool(shape.is_valid and shapely.minimum_clearance(shape) >= MIN_NECK)


def _shard(rng: Rng, sides: int) -> Corners:
    dice = np.random.default_rng(rng.getrandbits(32))
    while True:
        angles = (np.arange(sides) + dice.uniform(-0.45, 0.45, (600, sides))) * math.tau / sides + rng.uniform(0, 7)
        points = _REACH * dice.uniform(0.3, 1, angles.shape) * np.exp(1j * angles)
        points *= _REACH / abs(points).max(axis=1, keepdims=True)
        edges = points - np.roll(points, 1, axis=1)
        turns = abs(np.angle(edges / np.roll(edges, 1, axis=1), deg=True))
        for ring in points[((turns >= MIN_TURN) & (turns <= MAX_TURN) & (abs(edges) >= MIN_SIDE)).all(axis=1)]:
            if _is_plain(corners := tuple((round(z.real, 1), round(z.imag, 1)) for z in ring.tolist())):
                return corners


class Shards(CrowdRule[Splinters]):
    """Click every shard with a given number of sides."""

    def sample(self, rng: Rng, brief: Brief[None]) -> Splinters:
        _, counts = stratify(brief.aim, _SIDES, _SHARDS, least=6)
        spots = jostled(rng, _SHARDS, LARGE_BOARD.inset(_REACH + 4), 2 * _REACH + 3)
        # The fewest sides or the most could be guessed from how jagged a shard looks.
        return Splinters(tuple(_shard(rng, sides) for sides in counts), tuple(spots), brief.aim.choice(_SIDES[1:-1]))

    def solve(self, puzzle: Splinters) -> list[Solution]:
        require(all(map(_is_plain, puzzle.shards)), "sides_unclear")
        return all_that(len(corners) == puzzle.wanted for corners in puzzle.shards)

    def ask(self, puzzle: Splinters) -> Text:
        return SAY("ask", sides=puzzle.wanted)

    def draw(self, puzzle: Splinters, stage: Stage) -> None:
        canvas, rng = stage.canvas, stage.rng
        paint_surface(canvas, rng, stage.box, rng.choice(("velvet", "felt", "slate")))
        for index, (corners, at) in enumerate(zip(puzzle.shards, puzzle.spots, strict=True)):
            shape, color = shapely.Polygon(np.add(corners, at)), lch(rng.uniform(66, 78), 48, rng.uniform(0, 360))
            with stage.option(index, shape, "shape", Name("shard", "碎片"), shape.convex_hull):
                canvas.shape(shape, color)
                canvas.shape(shape, mix(color, WHITE, 0.7), stroke=1)

    def explain(self, puzzle: Splinters, solution: Solution) -> Iterator[Text]:
        counts = []
        for corners, at in sorted(zip(puzzle.shards, puzzle.spots, strict=True), key=lambda pair: pair[1][1]):
            inward = sum(turn < 0 for turn in _turns(corners))
            counts.append((at, f"{len(corners) - inward} + {inward} = {len(corners)}"))
        found = pinpoints((puzzle.spots[index] for index in solution.indices), LARGE_BOARD)
        yield SAY("count", counts=findings(counts, LARGE_BOARD))
        yield SAY("pick", sides=puzzle.wanted, found=found)

    def chance(self, puzzle: Splinters) -> float:
        return pick_chance(self, puzzle, len(puzzle.shards))
