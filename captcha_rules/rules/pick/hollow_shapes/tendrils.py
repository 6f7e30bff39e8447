"""The `expert` level: shapes like small mazes, which are hollow only if they shut a space in."""

import itertools
import math
from collections import Counter
from collections.abc import Iterator

import shapely
from msgspec import Struct

from captcha_rules.bases import LARGE_BOARD, CrowdRule, pick_chance
from captcha_rules.draw.canvas import Shape
from captcha_rules.kit.cutouts import cutout
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.polyominoes import STEPS, Cell
from captcha_rules.kit.scatter import jostled
from captcha_rules.kit.shades import lch
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import pinpoints
from captcha_rules.rule import Brief, Name, Phrases, Rng, Text, all_that
from captcha_rules.screen import Solution, Stage

Wall = tuple[Cell, Cell]
"""Two neighbouring points of a lattice, in order."""

_SHAPES, _PITCH, _STROKE, _REACH = 30, 12.4, 4.2, 3.2
_POSTS = [post for post in itertools.product(range(-3, 4), repeat=2) if math.hypot(*post) <= _REACH]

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

    walls: tuple[tuple[Wall, ...], ...]
    poses: tuple[Pose, ...]


def _lines(walls: tuple[Wall, ...]) -> Shape:
    return shapely.line_merge(shapely.MultiLineString(walls))


def _enclosed(walls: tuple[Wall, ...]) -> float:
    """How many squares of the lattice the walls shut in."""
    return shapely.build_area(_lines(walls)).area


def _ring(rng: Rng) -> list[Wall]:
    """The walls round a winding passage."""
    rooms = {(x, y) for x, y in _POSTS if {(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= set(_POSTS)}
    while True:
        passage = [rng.choice(sorted(rooms))]
        for _ in range(40):
            (x, y), (dx, dy) = rng.choice(passage[-2:]), rng.choice(STEPS)
            room = x + dx, y + dy
            if room in rooms - set(passage) and sum(math.dist(room, other) == 1 for other in passage) == 1:
                passage.append(room)
        corners = ([(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)] for x, y in passage[:10])
        sides = Counter((min(pair), max(pair)) for square in corners for pair in itertools.pairwise(square))
        ring = [wall for wall, count in sides.items() if count == 1]
        if len(passage) >= 7 and set(Counter(itertools.chain(*ring)).values()) == {2}:
            return ring


def _maze(rng: Rng, hollow: bool) -> tuple[Wall, ...]:
    """A ring with branches to every post. One wall is then taken away: from a branch's end, or from the ring."""
    ring, branches = _ring(rng), list[Wall]()
    reached = set(itertools.chain(*ring))
    while len(reached) < len(_POSTS):
        (x, y), (dx, dy) = rng.choice(_POSTS), rng.choice(STEPS)
        if (x, y) not in reached and (post := (x + dx, y + dy)) in reached:
            branches.append((min(post, (x, y)), max(post, (x, y))))
            reached.add((x, y))
    # A gap in the outer wall would show at a glance.
    inner = [wall for wall in ring if all(math.hypot(*post) < 2.5 for post in wall)]
    gone = branches[-1] if hollow else rng.choice(inner or ring)
    return tuple(sorted(wall for wall in (*ring, *branches) if wall != gone))


class Tendrils(CrowdRule[Mazes]):
    """Click every maze-like shape that shuts a space in."""

    def sample(self, rng: Rng, brief: Brief[None]) -> Mazes:
        hollow, radius = brief.aim.randint(10, 18), _REACH * _PITCH + _STROKE
        walls = tuple(_maze(rng, index < hollow) for index in brief.aim.shuffled(range(_SHAPES)))
        spots = jostled(rng, _SHAPES, LARGE_BOARD.inset(radius + 4), 2 * radius + 6)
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
            area = Pose(pose.at, 2 * (_REACH * _PITCH + _STROKE)).apply(cutout("circle"))
            with stage.option(index, shape, "shape", Name("shape", "图形"), area):
                stage.canvas.shape(shape, lch(lightness, 46, stage.rng.uniform(0, 360)))

    def explain(self, puzzle: Mazes, solution: Solution) -> Iterator[Text]:
        hollow = [puzzle.poses[index].at for index in solution.indices]
        yield SAY("open", rest=pinpoints((pose.at for pose in puzzle.poses if pose.at not in hollow), LARGE_BOARD))
        yield SAY("pick", found=pinpoints(hollow, LARGE_BOARD))

    def chance(self, puzzle: Mazes) -> float:
        return pick_chance(self, puzzle, len(puzzle.walls))
