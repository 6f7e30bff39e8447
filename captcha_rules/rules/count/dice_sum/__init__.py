import itertools
import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import number_field
from captcha_rules.draw.canvas import Shape
from captcha_rules.draw.color import BLACK, WHITE, ink_on, mix
from captcha_rules.draw.outlines import glyph
from captcha_rules.kit.faces3d import Decal, FaceDrawing, Portrait, pips
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.meshes import CUBE, rotation
from captcha_rules.kit.palette import COLORS, NamedColor
from captcha_rules.kit.render3d import Camera, sunlight
from captcha_rules.kit.scatter import scatter
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.symmetry import CUBE_FACES, DIE_POSES, TOP, Die
from captcha_rules.kit.wording import series
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Point, Rng, Rule, Text, require
from captcha_rules.rules.count.dice_sum.showing import PipsThatShow
from captcha_rules.screen import WIDTH, Enter, Solution, Stage, Widget, only

TABLE = Box(0, 0, WIDTH, 210)
APART = 1.5
"""Dice this far apart cannot touch. They are equally high and seen from above, so none then covers another's top."""

_PAINTS = {"white": NamedColor(Name("white", "白色"), mix(WHITE, BLACK, 0.03))} | {
    name: COLORS[name] for name in ("red", "yellow", "green", "blue")
}
_TABLES = ("felt", "felt", "velvet", "walnut", "pine", "cork", "slate", "concrete")
_LABELS = (Name("Total", "点数之和"), Name("Sum", "总点数"), Name("Your answer", "你的答案"))

SAY = Phrases("""
tops:      Add up the top faces of all the dice and enter the total. | What do the dice's top faces add up to?
           Type the sum of the numbers facing up.
           请把所有骰子朝上一面的点数相加，输入总和 | 骰子顶面的点数加起来是多少？ | 请输入各骰子朝上的点数之和
one_color: Add up the top faces of the {color} dice only. | What do the top faces of the {color} dice add up to?
           Type the sum of the numbers facing up on the {color} dice.
           请只把{color}骰子朝上一面的点数相加 | {color}骰子顶面的点数加起来是多少？ | 请输入{color}骰子朝上的点数之和
bottoms:   Opposite faces of a die add up to 7. Enter the sum of the faces that touch the table.
           A die's top and bottom make 7. What do all the bottom faces add up to?
           Add up the hidden bottom faces of the dice. Opposite faces total 7.
           骰子相对两面之和为7，请输入所有骰子底面的点数之和 | 骰子顶面与底面相加为7，所有底面的点数加起来是多少？
           请把各骰子朝下一面的点数相加（相对两面之和为7）
read:      From left to right, the tops of {dice} show {tops}.
           Ignoring the sides, I read {tops} on {dice}, left to right.
           从左到右，{dice}的顶面依次是{tops}。 | 不看侧面，{dice}朝上的点数从左到右为{tops}。
under:     Taking each from 7, the bottoms are {bottoms}. | So the faces underneath are {bottoms}.
           分别用7去减，底面是{bottoms}。 | 所以朝下的点数是{bottoms}。
sum:       That makes {terms} = {total}, so I type {total}. | The total is {terms} = {total}.
           相加得{terms} = {total}，所以输入{total}。 | 总和是{terms} = {total}。
""")


class DiceSumLevel(NamedTuple):
    """How many dice there are, how many count when a colour is named, and how they are seen."""

    dice: int
    of_color: int
    numerals: float
    """The share of dice that bear figures in place of pips."""
    scale: float
    elevation: float


class Thrown(Struct, frozen=True):
    """One die as it lies on the table."""

    faces: Die
    at: Point
    yaw: int
    color: str
    numerals: bool = False


class Throw(Struct, frozen=True):
    """The puzzle: dice on a table, and which of their faces to add."""

    dice: tuple[Thrown, ...]
    asked: str
    color: str
    """Of the dice that count, or empty for all."""
    scale: float
    elevation: float
    label: Name

    @property
    def camera(self) -> Camera:
        """The camera that shows the table on the board."""
        x, y = TABLE.centre
        return Camera(self.elevation, 30, self.scale, (x, y + 0.2 * self.scale))

    @property
    def tops(self) -> list[int]:
        """Of the dice that count, from left to right."""
        camera, counted = self.camera, [die for die in self.dice if self.color in ("", die.color)]
        return [die.faces[TOP] for die in sorted(counted, key=lambda die: camera.spot(die.at[0], die.at[1], 1))]

    @property
    def terms(self) -> list[int]:
        """The numbers to add."""
        return [7 - top for top in self.tops] if self.asked == "bottoms" else self.tops


@cache
def _figure(number: int, family: str) -> Shape:
    return Pose((0, 0), 0.86).apply(glyph(str(number), family))


def _totals(count: int) -> range:
    """The sums that are asked for, each as often. The extremes would need every die to show the same."""
    return range(round(1.7 * count), round(5.3 * count) + 1)


class DiceSum(Rule[Throw, DiceSumLevel]):
    """Add up the top faces of 3D dice.

    Harder levels have more dice, some with numerals, and a lower camera.
    At `expert`, 48 dice lie at any angle, and only those whose three faces rise in a given direction count.
    """

    like = ("Open CaptchaWorld",)
    variants = ("tops", "one_color", "bottoms")
    levels = Levels(
        easy=DiceSumLevel(4, 3, 0, 43, 56),
        medium=DiceSumLevel(6, 4, 0.25, 37, 52),
        hard=DiceSumLevel(9, 5, 0.4, 32, 48),
    )
    expert = PipsThatShow()

    def sample(self, rng: Rng, brief: Brief[DiceSumLevel]) -> Throw:
        level, by_color = brief.level, brief.variant == "one_color"
        count = level.of_color if by_color else level.dice
        total, tops = brief.aim.choice(_totals(count)), rng.choices(range(1, 7), k=level.dice)
        while gap := total - sum(tops[:count]):
            index = rng.randrange(count)
            tops[index] = min(6, max(1, tops[index] + (1 if gap > 0 else -1)))
        first, *others = rng.sample(list(_PAINTS), rng.randint(2 if by_color else 1, 3))
        across = (TABLE.width / 2 / level.scale - 0.8) * 0.9
        deep = (TABLE.height / 2 / level.scale - 1.08) / math.sin(math.radians(level.elevation))
        spots = scatter(rng, level.dice, Box(-across, -deep, across, deep), APART + 0.1)
        dice = []
        for index, (top, at) in enumerate(zip(tops, spots, strict=True)):
            color = rng.choice(([first] if index < count else others) if by_color else [first, *others])
            faces = rng.choice([pose for pose in DIE_POSES if pose[TOP] == top])
            dice.append(Thrown(faces, at, rng.randint(14, 76), color, rng.chance(level.numerals)))
        dice.sort(key=lambda die: -die.at[1])
        asked_color = first if by_color else ""
        return Throw(tuple(dice), brief.variant, asked_color, level.scale, level.elevation, rng.choice(_LABELS))

    def solve(self, puzzle: Throw) -> list[Solution]:
        require(all(die.faces in DIE_POSES for die in puzzle.dice), "impossible_die")
        require(all(math.dist(a.at, b.at) >= APART for a, b in itertools.combinations(puzzle.dice, 2)), "covered_top")
        return only(Enter("total", str(sum(puzzle.terms))))

    def ask(self, puzzle: Throw) -> Text:
        return SAY(puzzle.asked, color=_PAINTS[puzzle.color or "white"].name)

    def widget(self, puzzle: Throw) -> Widget:
        return Widget(TABLE.height, (number_field("total", puzzle.label),))

    def draw(self, puzzle: Throw, stage: Stage) -> None:
        rng, canvas, camera = stage.rng, stage.canvas, puzzle.camera
        paint_surface(canvas, rng, stage.box, rng.choice(_TABLES))
        light, rounded = sunlight(rng.choice((-1, 1)) * rng.uniform(35, 70), rng.uniform(55, 65)), rng.chance(0.8)
        family, radius = rng.choice(("roboto", "inter")), rng.choice((0.085, 0.1))
        dice = sorted(puzzle.dice, key=lambda die: -math.dist(die.at, camera.eye[:2]))
        views = [Portrait(CUBE, camera, rotation("z", die.yaw), (*die.at, 0.5)) for die in dice]
        for view in views:
            view.paint_shadow(canvas, light, 0.26)
        for die, view in zip(dice, views, strict=True):
            color = _PAINTS[die.color].value
            marks = [
                [FaceDrawing(_figure(n, family) if die.numerals else pips(n, radius), ink_on(color))] for n in die.faces
            ]
            sides = {CUBE_FACES[side]: Decal(marks=marks[side]) for side in range(6) if side != TOP}
            view.paint(canvas, color, sides, width=0.7, light=light, rounded=rounded)
            # Figures on top lean less than 45 degrees, so that a 6 is never a 9.
            up = (0, 1, 0) if die.yaw < 45 else (1, 0, 0)
            with stage.clue(view.face(CUBE_FACES[TOP]), fill=0.01):
                view.paint_marks(canvas, CUBE_FACES[TOP], marks[TOP], up)

    def explain(self, puzzle: Throw, solution: Solution) -> Iterator[Text]:
        hue = _PAINTS[puzzle.color].name if puzzle.color else None
        dice = Name(f"the {hue.en} dice", f"{hue.zh}骰子") if hue else Name("the dice", "各骰子")
        yield SAY("read", dice=dice, tops=series(puzzle.tops))
        if puzzle.asked == "bottoms":
            yield SAY("under", bottoms=series(puzzle.terms))
        yield SAY("sum", terms=" + ".join(map(str, puzzle.terms)), total=solution.text)

    def identity(self, puzzle: Throw) -> object:
        return puzzle.asked, [(die.faces, puzzle.color == die.color) for die in puzzle.dice]

    def chance(self, puzzle: Throw) -> float:
        return 1 / len(_totals(len(puzzle.tops)))
