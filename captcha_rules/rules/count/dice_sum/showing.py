"""The expert question: all the pips that show, on the sides of the dice too."""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import number_field
from captcha_rules.draw.color import ink_on
from captcha_rules.kit.faces3d import FaceDrawing, Portrait, pips
from captcha_rules.kit.meshes import CUBE
from captcha_rules.kit.render3d import FAR, Camera
from captcha_rules.kit.scatter import jostled
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.symmetry import CUBE_FACES, DIE_POSES, die_showing
from captcha_rules.kit.wording import joined
from captcha_rules.rule import Box, Brief, ExpertRule, Name, Phrases, Point, Rng, Text, require
from captcha_rules.screen import WIDE, Enter, Solution, Stage, Widget, only

BOARD = Box(0, 0, WIDE, 510)
DICE, SCALE = 42, 39
APART = 1.7 * SCALE
"""Dice this far apart on the board cover no part of each other."""
_ELEVATION = 35
_TOTALS = range(420, 463)
_PAINTS = (0xFFF7F7F7, 0xFFF7F7F7, 0xFFF7D417, 0xFFDB2B2B, 0xFF2069E8)

SAY = Phrases("""
ask:  Add up all the pips that show: the top and both sides of every die.
      Each die shows three faces. What do all these faces add up to?
      请把每个骰子露出的三个面（顶面和两个侧面）的点数全部相加 | 每个骰子都露出三个面，这些面的点数总共是多少？
read: From the back of the table to the front, each die's top, left and right make: {dice}.
      Die by die from the top of the picture, I add the top, left and right faces: {dice}.
      从上往下，各骰子的顶面、左面、右面相加：{dice}。 | 从画面上方起逐个计算顶面、左面和右面：{dice}。
sum:  That makes {terms} = {total}, so I type {total}. | The total is {terms} = {total}.
      相加得{terms} = {total}，所以输入{total}。 | 总和是{terms} = {total}。
""")


class ShownDie(Struct, frozen=True):
    """One die, seen from a corner."""

    seen: tuple[int, ...]
    """The pips on its top, left and right."""
    at: Point
    """On the board."""
    azimuth: int


class ShownDice(NamedTuple):
    """The puzzle: dice on a table, from the back to the front."""

    dice: tuple[ShownDie, ...]


class PipsThatShow(ExpertRule[ShownDice]):
    """Add up three faces of every die."""

    def sample(self, rng: Rng, brief: Brief[None]) -> ShownDice:
        total, seen = brief.aim.choice(_TOTALS), [rng.choice(DIE_POSES)[:3] for _ in range(DICE)]
        while gap := total - sum(map(sum, seen)):
            index, other = rng.randrange(DICE), rng.choice(DIE_POSES)[:3]
            if abs(gap + sum(seen[index]) - sum(other)) <= abs(gap) + 1:
                seen[index] = other
        spots = sorted(jostled(rng, DICE, BOARD.inset(APART / 2 + 3), APART + 0.3), key=lambda spot: spot[::-1])
        return ShownDice(tuple(ShownDie(*die, rng.randint(37, 53)) for die in zip(seen, spots, strict=True)))

    def solve(self, puzzle: ShownDice) -> list[Solution]:
        require(all(die_showing(dict(enumerate(die.seen))) for die in puzzle.dice), "impossible_die")
        require(all(math.dist(a.at, b.at) >= APART for a, b in itertools.combinations(puzzle.dice, 2)), "covered_face")
        return only(Enter("total", str(sum(sum(die.seen) for die in puzzle.dice))))

    def ask(self, puzzle: ShownDice) -> Text:
        return SAY("ask")

    def widget(self, puzzle: ShownDice) -> Widget:
        return Widget(BOARD.height, (number_field("total", Name("Total", "点数之和")),), width=WIDE)

    def draw(self, puzzle: ShownDice, stage: Stage) -> None:
        canvas, rng = stage.canvas, stage.rng
        paint_surface(canvas, rng, stage.box, rng.choice(("felt", "velvet", "walnut", "slate")))
        paints = rng.sample(_PAINTS, 2)
        views = [Portrait(CUBE, Camera(_ELEVATION, FAR, SCALE, die.at, die.azimuth)) for die in puzzle.dice]
        for view in views:
            view.paint_shadow(canvas, opacity=0.26)
        for die, view in zip(puzzle.dice, views, strict=True):
            color = rng.choice(paints)
            view.paint(canvas, color, width=0.7, rounded=True)
            with stage.clue(view.outline, fill=0.04):
                for side, count in enumerate(die.seen):
                    view.paint_marks(canvas, CUBE_FACES[side], [FaceDrawing(pips(count), ink_on(color))])

    def explain(self, puzzle: ShownDice, solution: Solution) -> Iterator[Text]:
        sums = [f"{' + '.join(map(str, die.seen))} = {sum(die.seen)}" for die in puzzle.dice]
        yield SAY("read", dice=joined(Name(one, one) for one in sums))
        yield SAY("sum", terms=" + ".join(str(sum(die.seen)) for die in puzzle.dice), total=solution.text)

    def chance(self, puzzle: ShownDice) -> float:
        return 1 / len(_TOTALS)
