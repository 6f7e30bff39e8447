"""The `expert` level: one fence winds all over the field, and the animals on one side of it are off limits."""

from collections.abc import Iterator

from msgspec import Struct

from captcha_rules.bases import LARGE_BOARD, CrowdRule, pick_chance
from captcha_rules.draw.color import BLACK, fade
from captcha_rules.kit.cutouts import cutout
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.ordering import Figure
from captcha_rules.kit.paths.loops import Loop, enclosed, way_out, wind_loop
from captcha_rules.kit.scatter import scatter
from captcha_rules.kit.sprites import art_outline, paint_art
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import findings, pinpoints
from captcha_rules.rule import Brief, Name, Phrases, Rng, Text, all_that
from captcha_rules.screen import Solution, Stage
from synth.assets.objects import name_of

_ANIMALS = 20
_HERDS = {"lawn": "🐄🐖🐑🐎🐓🐇", "sand": "🐘🐅🐒🦩🐊"}
_SIDES = {True: Name("inside", "里面"), False: Name("outside", "外面")}

SAY = Phrases("""
ask:   The fence is one closed loop. Animals {banned} it are off limits. Click all the others.
       Stay away from the animals {banned} the fence, which is a single closed loop. Click every other animal.
       围栏是一条闭合的线。不要点围栏{banned}的动物，请点击其余所有动物
       围栏首尾相连，它{banned}的动物不能点，其余的请全部点选
count: From each animal I go straight to an edge and count the times that I cross the fence: {counts}.
       I count the fence's crossings on a straight way from each animal to an edge: {counts}.
       从每只动物沿直线走到图片边缘，数穿过围栏的次数：{counts}。 | 逐只数出从动物直行到边缘要穿过围栏几次：{counts}。
pick:  An odd count means inside, and an even one outside. So I click those {allowed}: {found}.
       Only an animal with an odd count is inside. Those {allowed} are {found}.
       奇数次在里面，偶数次在外面。所以点击{allowed}的动物：{found}。 | 次数为奇数的才在里面。{allowed}的动物在{found}。
""")


class FencedHerd(Struct, frozen=True):
    """The puzzle: a fence, the animals about it, and the side that is off limits."""

    fence: Loop
    animals: tuple[Figure, ...]
    ground: str
    inside_banned: bool


class Paddock(CrowdRule[FencedHerd]):
    """Click every animal that is not on the banned side of a winding fence."""

    def sample(self, rng: Rng, brief: Brief[None]) -> FencedHerd:
        count, ground = brief.aim.randint(8, _ANIMALS - 8), rng.choice(list(_HERDS))
        spots = scatter(rng, _ANIMALS, LARGE_BOARD.inset(70), 72)
        fence = wind_loop(rng, LARGE_BOARD, spots, brief.aim.shuffled(index < count for index in range(_ANIMALS)))
        animals = (Figure(rng.choice(_HERDS[ground]), Pose(at, 29, 0, rng.choice((-1, 1)))) for at in spots)
        return FencedHerd(fence, tuple(animals), ground, brief.aim.chance(0.5))

    def solve(self, puzzle: FencedHerd) -> list[Solution]:
        sides = enclosed(puzzle.fence, [animal.pose.at for animal in puzzle.animals])
        return all_that(inside != puzzle.inside_banned for inside in sides)

    def ask(self, puzzle: FencedHerd) -> Text:
        return SAY("ask", banned=_SIDES[puzzle.inside_banned])

    def draw(self, puzzle: FencedHerd, stage: Stage) -> None:
        canvas = stage.canvas
        paint_surface(canvas, stage.rng, stage.box, puzzle.ground)
        canvas.polygon(puzzle.fence, 0xFF4A2E16, stroke=3.2)
        for index, animal in enumerate(puzzle.animals):
            outline, area = art_outline(animal.what, animal.pose), Pose(animal.pose.at, 38).apply(cutout("octagon"))
            with canvas.at((0.8, 1.1)):
                canvas.shape(outline, fade(BLACK, 0.4))
            with stage.option(index, outline, "animal", name_of(animal.what), area, fill=0.4):
                paint_art(canvas, animal.what, animal.pose)

    def explain(self, puzzle: FencedHerd, solution: Solution) -> Iterator[Text]:
        spots = [animal.pose.at for animal in puzzle.animals]
        counts = ((at, way_out(puzzle.fence, at)) for at in sorted(spots, key=lambda at: at[1]))
        found = pinpoints((spots[index] for index in solution.indices), LARGE_BOARD)
        yield SAY("count", counts=findings(counts, LARGE_BOARD))
        yield SAY("pick", allowed=_SIDES[not puzzle.inside_banned], found=found)

    def chance(self, puzzle: FencedHerd) -> float:
        return pick_chance(self, puzzle, len(puzzle.animals))
