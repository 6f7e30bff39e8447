"""The `expert` level: fences make a maze of the field, and every animal that a tiger can reach is off limits."""

import cmath
import itertools
import math
from collections.abc import Iterator

import shapely
from msgspec import Struct

from captcha_rules.bases import LARGE_BOARD, CrowdRule, pick_chance
from captcha_rules.draw.color import BLACK, fade
from captcha_rules.kit.cutouts import cutout
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.ordering import Figure
from captcha_rules.kit.paths.honeycombs import honeycomb, spot
from captcha_rules.kit.paths.round_mazes import grown_zones, steps_from
from captcha_rules.kit.sprites import art_outline, paint_art
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import pinpoint, pinpoints
from captcha_rules.rule import Brief, Phrases, Point, Rng, Text, all_that, require
from captcha_rules.screen import Solution, Stage
from synth.assets.objects import name_of

_ANIMALS, _PENS, _SIDE, _SHAKE, _SIZE = 48, 12, 21, 2, 27
_HERD, _TIGER = "🐄🐖🐑🐎🐓", "🐅"

SAY = Phrases("""
ask:   The tigers, on dark discs, roam freely but cannot cross a fence. Click every animal that no tiger can reach.
       Avoid the tigers (on dark discs) and all that they can walk to without crossing a fence. Click the rest.
       深色圆底上的老虎可以随意走动，但不能越过围栏。哪些动物不会被老虎抓到？请全部点选
       深色圆底上的是老虎，它们翻不过围栏。除了老虎和它们能抓到的动物，其余请全部点选
reach: The tiger at {tiger} can get to the animals at {prey}. | From {tiger}, a tiger's passages lead to {prey}.
       {tiger}的老虎能抓到这些动物：{prey}。 | 从{tiger}的老虎出发，沿通道可到达{prey}。
alone: The tiger at {tiger} is fenced in alone. | No animal shares the pen of the tiger at {tiger}.
       {tiger}的老虎走不到任何动物。 | {tiger}的老虎所在的围栏里没有别的动物。
pick:  The others are fenced off from every tiger, so I click them: {found}. | That leaves the animals at {found}.
       其余动物都与老虎隔开，点击它们：{found}。 | 剩下的动物在{found}。
""")


class FencedHerd(Struct, frozen=True):
    """The puzzle: straight lengths of fence that meet at their ends, and the animals and tigers between them."""

    fences: tuple[tuple[Point, Point], ...]
    animals: tuple[Figure, ...]
    tigers: tuple[Point, ...]

    def prey(self) -> list[list[Point]]:
        """For each tiger, where the animals are that share its pen."""
        pens = shapely.get_parts(shapely.polygonize(shapely.linestrings(self.fences)))
        dens = [pen for tiger in self.tigers for pen in pens[shapely.contains_xy(pens, *tiger)]]
        require(len(dens) == len(self.tigers), "loose_tiger")
        spots = [animal.pose.at for animal in self.animals]
        return [list(itertools.compress(spots, shapely.contains_xy(den, spots))) for den in dens]


def _point(at: complex) -> Point:
    return round(LARGE_BOARD.centre[0] + at.real, 1), round(LARGE_BOARD.centre[1] + at.imag, 1)


class Paddock(CrowdRule[FencedHerd]):
    """Click every animal that is fenced off from all the tigers."""

    def sample(self, rng: Rng, brief: Brief[None]) -> FencedHerd:
        turn, room = cmath.rect(_SIDE, rng.uniform(0, math.tau)), LARGE_BOARD.inset(_SIDE + _SHAKE + 3)
        comb = honeycomb(lambda at: room.contains(_point(at * turn)), 14)
        middles = [_point(spot(cell) * turn) for cell in comb.cells]
        seeds = rng.sample(range(len(middles)), _PENS)
        opened = grown_zones(rng, dict.fromkeys(comb.doors, 1), seeds)
        posts = {
            post: _point(spot(post) * turn + cmath.rect(_SHAKE, rng.uniform(0, math.tau)))
            for post in dict.fromkeys(itertools.chain(*comb.walls))
        }
        gaps = {comb.doors[door] for door in opened}
        fences = tuple((posts[a], posts[b]) for a, b in comb.walls if (a, b) not in gaps)
        # Every second pen by size has a tiger, so that about half of the field is safe.
        pens = sorted((list(steps_from(seed, opened)) for seed in seeds), key=len)
        tigers = tuple(middles[rng.choice(pen)] for pen in pens[brief.aim.randrange(2) :: 2])
        spots = rng.sample([at for at in middles if at not in tigers], _ANIMALS)
        animals = (Figure(rng.choice(_HERD), Pose(at, _SIZE, 0, rng.choice((-1, 1)))) for at in spots)
        return FencedHerd(fences, tuple(animals), tigers)

    def solve(self, puzzle: FencedHerd) -> list[Solution]:
        reached = set(itertools.chain(*puzzle.prey()))
        return all_that(animal.pose.at not in reached for animal in puzzle.animals)

    def ask(self, puzzle: FencedHerd) -> Text:
        return SAY("ask")

    def draw(self, puzzle: FencedHerd, stage: Stage) -> None:
        canvas = stage.canvas
        paint_surface(canvas, stage.rng, stage.box, "lawn")
        for at in puzzle.tigers:
            with stage.clue(Pose(at, 20).apply(cutout("circle"))):
                canvas.circle(at, 14, 0xFF5A0A0A)
                paint_art(canvas, _TIGER, Pose((at[0], at[1] - 2), 22))
        for index, animal in enumerate(puzzle.animals):
            outline, area = art_outline(animal.what, animal.pose), Pose(animal.pose.at, 32).apply(cutout("octagon"))
            with stage.option(index, outline, "animal", name_of(animal.what), area, fill=0.3):
                canvas.shape(outline, fade(BLACK, 0.6), stroke=1.2)
                paint_art(canvas, animal.what, animal.pose)
        for fence in puzzle.fences:
            canvas.line(fence, 0xFF4A2E16, 3.2)

    def explain(self, puzzle: FencedHerd, solution: Solution) -> Iterator[Text]:
        for at, prey in zip(puzzle.tigers, puzzle.prey(), strict=True):
            tiger = pinpoint(at, LARGE_BOARD)
            yield SAY("reach", tiger=tiger, prey=pinpoints(prey, LARGE_BOARD)) if prey else SAY("alone", tiger=tiger)
        yield SAY("pick", found=pinpoints((puzzle.animals[index].pose.at for index in solution.indices), LARGE_BOARD))

    def chance(self, puzzle: FencedHerd) -> float:
        return pick_chance(self, puzzle, len(puzzle.animals))
