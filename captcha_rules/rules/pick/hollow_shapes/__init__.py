from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import shapely
from msgspec import Struct

from captcha_rules.bases import ScatterRule
from captcha_rules.draw.canvas import Shape
from captcha_rules.draw.color import BLACK, WHITE, fade, mix
from captcha_rules.kit.cutouts import KINDS, cutout
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.shades import lch
from captcha_rules.kit.strewn import across, group_chance, located, poses, stratified, surround
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import compound, listed
from captcha_rules.rule import Brief, Levels, Name, Phrases, Rng, Text, all_that, require
from captcha_rules.rules.pick.hollow_shapes.tendrils import Tendrils
from captcha_rules.screen import Solution, Stage

MAX_RIM = 0.55
"""As a share of the way to the middle. A thicker rim leaves a pinhole."""

_KINDS = ("circle", "oval", "triangle", "square", "diamond", "pentagon", "hexagon", "star6", "heart", "trapezoid")
_FILLS = {"hollow": Name("hollow", "空心"), "filled": Name("filled", "实心"), "striped": Name("striped", "条纹")}
# The ground, and the lightness and chroma of what is drawn on it: neon, chalk, a blueprint, felt pens and paint.
_LOOKS = (("brick", 72, 80), ("slate", 84, 34), ("blueprint", 88, 30), ("graph", 44, 64), ("linen", 46, 52))

SAY = Phrases("""
hollow:  Click all the hollow shapes, the ones with nothing inside. | Select every shape that is only an empty outline.
         Which shapes are hollow, with an empty middle? Click them all.
         请点击所有空心图形（内部什么都没有） | 请选出全部只有轮廓、中间是空的图形
         哪些图形是空心的，里面没有任何填充？请全部点选
filled:  Click all the shapes that are completely filled in. | Select every solid shape, with no gaps inside.
         Which shapes are filled right through, in any colors? Click them all.
         请点击所有完全填满的实心图形 | 请选出每一个实心、内部没有空隙的图形 | 哪些图形内部被颜色涂满了？请全部点选
striped: Click all the striped shapes. | Select every shape with stripes inside. | Which shapes are striped? Click each.
         请点击所有带条纹的图形 | 请选出全部内部有条纹的图形 | 哪些图形里画着条纹？请全部点选
seen:    Looking inside each outline, I count {tally}. | By what is inside them, the shapes are {tally}.
         观察每个轮廓的内部：{tally}。 | 按填充方式分，图中有{tally}。
near:    I leave {distractor}, since it is not {wanted}. | As it is not {wanted}, {distractor} does not count.
         {distractor}不是{wanted}图形，不选。 | {distractor}并非{wanted}图形，排除。
pick:    The {wanted} ones are {found}. | So I click {found}.
         {wanted}图形是{found}。 | 所以点击{found}。
""")


class HollowShapesLevel(NamedTuple):
    """How many shapes there are, and how much thick rims and two-tone fills may mislead."""

    shapes: int
    size: float
    rims: tuple[float, ...]
    two_tone: float
    """The share of filled shapes whose middle is another colour, and so looks like a hole at a glance."""


class FilledShape(Struct, frozen=True):
    """One shape, and how it is filled."""

    kind: str
    fill: str
    pose: Pose
    rim: float
    two_tone: bool


class ShapeSheet(Struct, frozen=True):
    """The puzzle: shapes, and the fill to click."""

    shapes: tuple[FilledShape, ...]
    wanted: str


@cache
def _ink(kind: str, fill: str, rim: float) -> Shape:
    """All that is painted of a shape."""
    if fill == "filled":
        return cutout(kind)
    gaps = shapely.multipolygons([shapely.box(-1, 0.14 * row + 0.027, 1, 0.14 * row + 0.113) for row in range(-4, 4)])
    inside = cutout(kind, rim)
    return cutout(kind) - (inside & Pose((0, 0), 1, 40).apply(gaps) if fill == "striped" else inside)


class HollowShapes(ScatterRule[ShapeSheet, HollowShapesLevel]):
    """Click all the hollow shapes, or all the filled or striped ones.

    Harder levels have more shapes, thick rims and two-tone fills.
    At `expert`, each shape is a small maze, which is hollow only if it shuts a space in.
    """

    like = ("MCA-Bench",)
    variants = tuple(_FILLS)
    levels = Levels(
        easy=HollowShapesLevel(7, size=66, rims=(0.18, 0.24), two_tone=0),
        medium=HollowShapesLevel(9, size=60, rims=(0.18, 0.24, 0.36), two_tone=0.35),
        hard=HollowShapesLevel(12, size=55, rims=(0.24, 0.36, 0.5), two_tone=0.75),
    )
    expert = Tendrils()

    def sample(self, rng: Rng, brief: Brief[HollowShapesLevel]) -> ShapeSheet:
        level, fills = brief.level, stratified(brief.aim, list(_FILLS), brief.level.shapes, 2)
        shapes = []
        for fill, pose in zip(fills, poses(rng, level.shapes, self.board, level.size, 35, vary=0.15), strict=True):
            rim = min(rng.choice(level.rims), 0.24 if fill == "striped" else 1)
            shapes.append(
                FilledShape(rng.choice(_KINDS), fill, pose, rim, fill == "filled" and rng.chance(level.two_tone))
            )
        return ShapeSheet(tuple(shapes), brief.variant)

    def solve(self, puzzle: ShapeSheet) -> list[Solution]:
        require(all(shape.rim <= MAX_RIM for shape in puzzle.shapes), "pinhole")
        return all_that(shape.fill == puzzle.wanted for shape in puzzle.shapes)

    def ask(self, puzzle: ShapeSheet) -> Text:
        return SAY(puzzle.wanted)

    def draw(self, puzzle: ShapeSheet, stage: Stage) -> None:
        canvas, rng = stage.canvas, stage.rng
        surface, lightness, chroma = rng.choice(_LOOKS)
        paint_surface(canvas, rng, stage.box, surface)
        for index, shape in enumerate(puzzle.shapes):
            hue, pose, ink = rng.uniform(0, 360), shape.pose, _ink(shape.kind, shape.fill, shape.rim)
            color, label = lch(lightness, chroma, hue), compound(_FILLS[shape.fill], KINDS[shape.kind].name)
            area = pose.apply(surround(cutout(shape.kind)))
            with stage.option(index, pose.apply(ink), "shape", label, area), canvas.at(pose.at, pose.size, pose.turn):
                if surface == "brick":
                    canvas.shape(cutout(shape.kind), fade(color, 0.22), stroke=0.11)
                canvas.shape(ink, color)
                if shape.two_tone:  # Well away from the ground's lightness, and vivid where the ground is dull.
                    canvas.shape(cutout(shape.kind, shape.rim), lch(60 if lightness > 60 else 68, 60, hue + 150))
                canvas.shape(cutout(shape.kind), mix(color, WHITE if lightness > 60 else BLACK, 0.45), stroke=0.016)

    def explain(self, puzzle: ShapeSheet, solution: Solution) -> Iterator[Text]:
        fills, wanted = [shape.fill for shape in puzzle.shapes], _FILLS[puzzle.wanted]
        rest = (shape for shape in puzzle.shapes if shape.fill != puzzle.wanted)
        distractor = max(rest, key=lambda shape: (shape.two_tone, shape.rim))
        tally = ((fills.count(fill), name) for fill, name in _FILLS.items() if fill in fills)
        found = ((KINDS[puzzle.shapes[i].kind].name, puzzle.shapes[i].pose.at) for i in solution.indices)
        near = compound(_FILLS[distractor.fill], KINDS[distractor.kind].name), distractor.pose.at
        yield SAY("seen", tally=listed(Name(f"{count} {name.en}", f"{count}个{name.zh}图形") for count, name in tally))
        yield SAY("near", distractor=located([near], self.board), wanted=wanted)
        yield SAY("pick", wanted=wanted, found=located(found, self.board))

    def identity(self, puzzle: ShapeSheet) -> object:
        return puzzle.wanted, [(one.kind, one.fill) for one in across(puzzle.shapes)]

    def chance(self, puzzle: ShapeSheet) -> float:
        return group_chance(shape.fill for shape in puzzle.shapes)
