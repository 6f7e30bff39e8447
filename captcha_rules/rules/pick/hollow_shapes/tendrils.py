"""The `expert` level: shapes like small mazes, which are hollow only if they shut a space in."""

import itertools
from collections import Counter
from collections.abc import Iterator

import shapely
from msgspec import Struct

from captcha_rules.bases import LARGE_BOARD, CrowdRule, pick_chance
from captcha_rules.draw.canvas import Shape
from captcha_rules.kit.cutouts import cutout
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.paths.honeycombs import Side, honeycomb, sides, spot
from captcha_rules.kit.scatter import jostled
from captcha_rules.kit.shades import lch
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import pinpoints
from captcha_rules.rule import Brief, Name, Phrases, Rng, Text, all_that
from captcha_rules.screen import Solution, Stage

_SHAPES, _PITCH, _STROKE, _REACH = 27, 9, 3.2, 5
_MIDDLE = 1
"""A shape is centred on this corner of the lattice, about which its cells make a rounder patch."""
_COMB = honeycomb(lambda at: abs(at - _MIDDLE) < 4.1, 4)
_POSTS = set(itertools.chain(*_COMB.walls))

SAY = Phrases("""
ask:   Click all the hollow shapes: those that completely enclose an empty space.
       Select every shape that is hollow, with a space inside that has no way out.
       请点击所有空心图形，即完全围住了一块空白的图形 | 哪些图形是空心的（里面有一块与外界不通的空白）？请全部点选
open:  I follow each passage in from the edge. That reaches every space of the shapes at {rest}.
       Every passage leads out in the shapes at {rest}.
       从外面沿每条通道往里走，这些位置的图形处处都能走到：{rest}。 | 这些位置的图形，所有通道都与外界相通：{rest}。
pick:  The others each shut a space in, so I click them: {found}. | A space is closed off in the shapes at {found}.
       其余图形都有一块封闭的空白，点击它们：{found}。 | 有封闭空白的图形在{found}。
""")


class Mazes(Struct, frozen=True):
    """The puzzle: each shape's walls, and how it lies."""

    walls: tuple[tuple[Side, ...], ...]
    poses: tuple[Pose, ...]


def _lines(walls: tuple[Side, ...]) -> Shape:
    ends = [[spot(post) - _MIDDLE for post in wall] for wall in walls]
    return shapely.line_merge(shapely.multilinestrings([[(at.real, at.imag) for at in pair] for pair in ends]))


def _enclosed(walls: tuple[Side, ...]) -> float:
    """The area that the walls shut in."""
    return shapely.build_area(_lines(walls)).area


def _ring(rng: Rng) -> list[Side]:
    """The walls round a winding passage."""
    rooms = [spot(cell) for cell in _COMB.cells]
    while True:
        passage = [rng.randrange(len(rooms))]
        for _ in range(9):
            beside = (room for door in _COMB.doors if passage[-1] in door for room in door if room not in passage)
            if free := [room for room in beside if all(abs(rooms[room] - rooms[old]) > 2 for old in passage[:-1])]:
                passage.append(rng.choice(free))
        if len(passage) >= 7:
            counts = Counter(side for room in passage for side in sides(_COMB.cells[room]))
            return [wall for wall, count in counts.items() if count == 1]


def _maze(rng: Rng, hollow: bool) -> tuple[Side, ...]:
    """A ring with branches to every post. One wall is then taken away: from a branch's end, or from the ring."""
    ring, branches = _ring(rng), list[Side]()
    reached = set(itertools.chain(*ring))
    while reached != _POSTS:
        branches.append(rng.choice([(a, b) for a, b in _COMB.walls if (a in reached) != (b in reached)]))
        reached.update(branches[-1])
    # A gap in the outer wall would show at a glance.
    inner = [wall for wall in ring if all(abs(spot(post) - _MIDDLE) < 3.5 for post in wall)]
    gone = branches[-1] if hollow else rng.choice(inner or ring)
    return tuple(sorted(wall for wall in (*ring, *branches) if wall != gone))


class Tendrils(CrowdRule[Mazes]):
    """Click every maze-like shape that shuts a space in."""

    def sample(self, rng: Rng, brief: Brief[None]) -> Mazes:
        hollow, radius = brief.aim.randint(10, 17), _REACH * _PITCH + _STROKE / 2
        walls = tuple(_maze(rng, index < hollow) for index in brief.aim.shuffled(range(_SHAPES)))
        spots = jostled(rng, _SHAPES, LARGE_BOARD.inset(radius + 4), 2 * radius + 7)
        return Mazes(walls, tuple(Pose(at, _PITCH, rng.randrange(360)) for at in spots))

    def solve(self, puzzle: Mazes) -> list[Solution]:
        return all_that(map(_enclosed, puzzle.walls))

    def ask(self, puzzle: Mazes) -> Text:
        return SAY("ask")

    def draw(self, puzzle: Mazes, stage: Stage) -> None:
        surface, lightness = stage.rng.choice((("slate", 84), ("velvet", 82), ("paper", 38), ("enamel", 36)))
        paint_surface(stage.canvas, stage.rng, stage.box, surface)
        for index, (walls, pose) in enumerate(zip(puzzle.walls, puzzle.poses, strict=True)):
            shape = pose.apply(_lines(walls)).buffer(_STROKE / 2, quad_segs=2)
            area = Pose(pose.at, 2 * (_REACH * _PITCH + _STROKE / 2)).apply(cutout("circle"))
            with stage.option(index, shape, "shape", Name("shape", "图形"), area):
                stage.canvas.shape(shape, lch(lightness, 46, stage.rng.uniform(0, 360)))

    def explain(self, puzzle: Mazes, solution: Solution) -> Iterator[Text]:
        hollow = [puzzle.poses[index].at for index in solution.indices]
        yield SAY("open", rest=pinpoints((pose.at for pose in puzzle.poses if pose.at not in hollow), LARGE_BOARD))
        yield SAY("pick", found=pinpoints(hollow, LARGE_BOARD))

    def chance(self, puzzle: Mazes) -> float:
        return pick_chance(self, puzzle, len(puzzle.walls))
