"""The expert question: the pips of the tumbled dice whose faces rise in one direction."""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import number_field
from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import BLACK, Color, ink_on, mix
from captcha_rules.kit.faces3d import FaceDrawing, Portrait, pips
from captcha_rules.kit.meshes import CUBE, rotation
from captcha_rules.kit.render3d import FAR, Camera
from captcha_rules.kit.scatter import jostled
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.symmetry import CUBE_FACES, DIE_POSES, NORMALS, die_showing
from captcha_rules.kit.wording import joined, rotation_way
from captcha_rules.rule import Box, Brief, ExpertRule, Name, Phrases, Point, Rng, Text, require
from captcha_rules.screen import WIDE, Enter, Solution, Stage, Widget, only

BOARD = Box(0, 0, WIDE, 510)
DICE, SCALE = 48, 39
APART = 1.7 * SCALE
"""Dice this far apart on the board cover no part of each other."""
_ELEVATION = 35
_TOTALS = range(225, 281)
_PAINTS = (0xFFF7F7F7, 0xFFF7F7F7, 0xFFF7D417, 0xFFDB2B2B, 0xFF2069E8)

SAY = Phrases("""
ask:  Add up all the pips that show, but only on dice whose three faces go low, middle, high {way}.
      A die counts if its three faces run {way} from lowest to highest. Add all three faces of each such die.
      找出三个面的点数按{way}方向从小到大排列的骰子，把它们露出的点数全部相加
      有些骰子露出的三个面，沿{way}方向依次是小、中、大。这些骰子露出的点数总共是多少？
read: From the top of the picture down, I read each die {way} from its lowest face: {dice}.
      Die by die from the top of the picture, starting at the lowest face and going {way}: {dice}.
      从上往下，每个骰子从最小的面起按{way}方向读：{dice}。 | 从画面上方起，逐个从最小的面沿{way}方向读：{dice}。
sum:  Those that rise make {terms} = {total}, so I type {total}. | The rising dice add up to {terms} = {total}.
      从小到大排列的骰子相加得{terms} = {total}，所以输入{total}。 | 依次增大的骰子，总和是{terms} = {total}。
""")


class ShownDie(Struct, frozen=True):
    """One die, seen from a corner."""

    seen: tuple[int, ...]
    """The pips on its top, left and right before its roll, which is counterclockwise."""
    at: Point
    """On the board."""
    azimuth: int
    roll: int = 0
    """Degrees by which its picture is turned."""

    def read(self, clockwise: bool) -> list[int]:
        """Its faces in one direction, from the lowest."""
        ring = list(self.seen[::-1] if clockwise else self.seen)
        start = ring.index(min(ring))
        return ring[start:] + ring[:start]

    def worth(self, clockwise: bool) -> int:
        """Its pips if they rise in that direction, or else nothing."""
        return sum(self.seen) if self.read(clockwise) == sorted(self.seen) else 0


class ShownDice(NamedTuple):
    """The puzzle: dice from the top of the picture down, and the direction in which those that count rise."""

    dice: tuple[ShownDie, ...]
    clockwise: bool


def _paint_ridges(canvas: Canvas, view: Portrait, color: Color) -> None:
    """The three edges between the faces that show. Without a top and a bottom, shading alone parts them poorly."""
    for one, other in itertools.combinations(view.shown, 2):
        a, b = view.spots[sorted({*CUBE.faces[one][0]} & {*CUBE.faces[other][0]})]
        near, far = sorted((a, b), key=lambda spot: math.dist(spot, view.spots.mean(axis=0)))
        canvas.line([tuple(near), tuple(near + 0.86 * (far - near))], color, 1)


class PipsThatShow(ExpertRule[ShownDice]):
    """Add up three faces of the dice on which they rise clockwise, or counterclockwise."""

    def sample(self, rng: Rng, brief: Brief[None]) -> ShownDice:
        total, clockwise = brief.aim.choice(_TOTALS), brief.aim.chance(0.5)
        spots = sorted(jostled(rng, DICE, BOARD.inset(APART / 2 + 3), APART + 0.3), key=lambda spot: spot[::-1])

        def thrown(at: Point) -> ShownDie:
            return ShownDie(rng.choice(DIE_POSES)[:3], at, rng.randint(40, 50), rng.randrange(360))

        dice = list(map(thrown, spots))
        while gap := total - sum(die.worth(clockwise) for die in dice):
            index = rng.randrange(DICE)
            other = thrown(spots[index])
            if abs(gap + dice[index].worth(clockwise) - other.worth(clockwise)) <= abs(gap) + 1:
                dice[index] = other
        return ShownDice(tuple(dice), clockwise)

    def solve(self, puzzle: ShownDice) -> list[Solution]:
        require(all(die_showing(dict(enumerate(die.seen))) for die in puzzle.dice), "impossible_die")
        require(all(math.dist(a.at, b.at) >= APART for a, b in itertools.combinations(puzzle.dice, 2)), "covered_face")
        return only(Enter("total", str(sum(die.worth(puzzle.clockwise) for die in puzzle.dice))))

    def ask(self, puzzle: ShownDice) -> Text:
        return SAY("ask", way=rotation_way(puzzle.clockwise))

    def widget(self, puzzle: ShownDice) -> Widget:
        return Widget(BOARD.height, (number_field("total", Name("Total", "点数之和")),), width=WIDE)

    def draw(self, puzzle: ShownDice, stage: Stage) -> None:
        canvas, rng = stage.canvas, stage.rng
        paint_surface(canvas, rng, stage.box, rng.choice(("felt", "velvet", "walnut", "slate")))
        paints = rng.sample(_PAINTS, 2)
        for die in puzzle.dice:
            turn = rotation("y", die.roll) @ rotation("x", _ELEVATION) @ rotation("z", -die.azimuth)
            view = Portrait(CUBE, Camera(0, FAR, SCALE, die.at, 0), turn)
            color = rng.choice(paints)
            view.paint(canvas, color, width=0.7, rounded=True)
            _paint_ridges(canvas, view, mix(color, BLACK, 0.5))
            with stage.clue(view.outline, fill=0.04):
                for side, count in enumerate(die.seen):
                    view.paint_marks(
                        canvas, CUBE_FACES[side], [FaceDrawing(pips(count), ink_on(color))], NORMALS[side + 1]
                    )

    def explain(self, puzzle: ShownDice, solution: Solution) -> Iterator[Text]:
        rings = ["-".join(map(str, die.read(puzzle.clockwise))) for die in puzzle.dice]
        terms = [str(worth) for die in puzzle.dice if (worth := die.worth(puzzle.clockwise))]
        yield SAY("read", way=rotation_way(puzzle.clockwise), dice=joined(Name(ring, ring) for ring in rings))
        yield SAY("sum", terms=" + ".join(terms), total=solution.text)

    def chance(self, puzzle: ShownDice) -> float:
        return 1 / len(_TOTALS)
