"""The `expert` level: animals lie at any turn, and the named ones count only if they would face one way."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from captcha_rules.bases import LARGE_BOARD, CrowdRule, pick_chance
from captcha_rules.draw.color import BLACK, fade
from captcha_rules.kit.cutouts import cutout
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.ordering import Figure
from captcha_rules.kit.sprites import art_outline, paint_art
from captcha_rules.kit.strewn import poses, stratified
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import clock_hour, either, findings, level_way, pinpoints
from captcha_rules.rule import Brief, Name, Phrases, Rng, Text, all_that, require
from captcha_rules.screen import Solution, Stage
from synth.assets.objects import name_of

FACING_LEFT = "🐅🐎🐪🦒🦘🐢"
"""Their art is seen from the side, on plain legs, with the head on the left. An elephant's legs are too short."""
_ANIMALS, _KINDS, _NAMED, _SIZE = 54, 5, 4, 52

SAY = Phrases("""
ask:  Click every {kinds} that would face {way} if you turned it to stand on its feet. Do not flip any over.
      Turn each {kinds} upright in your mind, without mirroring it. Select all that then face {way}.
      请点击所有转正（脚朝下，不翻面）之后头朝{way}的{kinds}
      想象把每只{kinds}转到脚朝下（只旋转，不镜像），请选出所有头朝{way}的
look: An animal faces left if its head is a quarter turn clockwise from its feet. By the clock: {animals}.
      With the feet at 6 o'clock, a head at 9 is on the left and one at 3 on the right. I find: {animals}.
      若从脚的方向顺时针转四分之一圈正好是头的方向，转正后头就朝左。按钟面方向看：{animals}。
      脚朝6点钟方向时，头在9点是朝左，在3点是朝右。各只的方向是：{animals}。
pick: So those that face {way} are at {found}. | Facing {way}, that leaves the ones at {found}.
      所以头朝{way}的在{found}。 | 应点击头朝{way}的这些：{found}。
""")


class Stickers(Struct, frozen=True):
    """The puzzle: turned animals, the kinds that are named, and the way that they must face."""

    animals: tuple[Figure, ...]
    named: str
    leftward: bool


def _bearings(animal: Figure) -> Name:
    en, zh = name_of(animal.what)
    feet, head = (clock_hour(animal.pose.turn + degrees) for degrees in (180, 90 if animal.mirrored else 270))
    return Name(f"{en}, feet at {feet}, head at {head}", f"{zh}，脚朝{feet}点，头朝{head}点")


class Tumbled(CrowdRule[Stickers]):
    """Click the named animals that face left, or right, once they are upright."""

    def sample(self, rng: Rng, brief: Brief[None]) -> Stickers:
        kinds, places = rng.sample(FACING_LEFT, _KINDS), poses(rng, _ANIMALS, LARGE_BOARD, _SIZE, 180, reach=1.25)
        looks = stratified(brief.aim, [(kind, hand) for kind in kinds for hand in (1, -1)], _ANIMALS, 3)
        animals = (Figure(kind, replace(pose, squeeze=hand)) for (kind, hand), pose in zip(looks, places, strict=True))
        return Stickers(tuple(animals), "".join(kinds[:_NAMED]), brief.aim.chance(0.5))

    def solve(self, puzzle: Stickers) -> list[Solution]:
        require(all(animal.what in FACING_LEFT for animal in puzzle.animals), "no_facing")
        return all_that(one.what in puzzle.named and one.mirrored != puzzle.leftward for one in puzzle.animals)

    def ask(self, puzzle: Stickers) -> Text:
        return SAY("ask", kinds=either(map(name_of, puzzle.named)), way=level_way(puzzle.leftward))

    def draw(self, puzzle: Stickers, stage: Stage) -> None:
        paint_surface(stage.canvas, stage.rng, stage.box, stage.rng.choice(("sky", "water", "tiles")))
        for index, animal in enumerate(puzzle.animals):
            outline = art_outline(animal.what, animal.pose)
            area = Pose(animal.pose.at, 1.25 * _SIZE).apply(cutout("octagon"))
            stage.canvas.shape(outline, fade(BLACK, 0.6), stroke=1.6)
            with stage.option(index, outline, "animal", name_of(animal.what), area, fill=0.4):
                paint_art(stage.canvas, animal.what, animal.pose)

    def explain(self, puzzle: Stickers, solution: Solution) -> Iterator[Text]:
        named = sorted((one for one in puzzle.animals if one.what in puzzle.named), key=lambda one: one.pose.at[1])
        found = pinpoints((puzzle.animals[index].pose.at for index in solution.indices), LARGE_BOARD)
        yield SAY("look", animals=findings(((one.pose.at, _bearings(one)) for one in named), LARGE_BOARD))
        yield SAY("pick", way=level_way(puzzle.leftward), found=found)

    def chance(self, puzzle: Stickers) -> float:
        return pick_chance(self, puzzle, sum(animal.what in puzzle.named for animal in puzzle.animals))
