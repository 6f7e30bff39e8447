"""The `expert` level: cogs with uneven teeth, which go into their outlines at any turn."""

import itertools
import math
from collections.abc import Iterator
from functools import lru_cache

import shapely
from msgspec import Struct

from captcha_rules.draw.canvas import Shape
from captcha_rules.draw.color import BLACK, WHITE, fade, hsl, mix
from captcha_rules.kit.cutouts import cutout
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.ordering import Figure
from captcha_rules.kit.scatter import jostled
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import ORDINALS, pinpoint, series
from captcha_rules.rule import Box, Brief, ExpertRule, Name, Phrases, Rng, Text
from captcha_rules.screen import WIDE, Drop, Solution, Stage, Widget

PLATE, TRAY = Box(0, 0, WIDE, 510), Box(0, 510, WIDE, 590)
_PIECES, _SIZE, _RIM = 7, 68, "++++--0000"
_EDGES = {"+": Name("tooth", "齿"), "-": Name("notch", "凹口"), "0": Name("plain", "空")}

SAY = Phrases("""
ask:  Drag each cog onto the outline that it fits exactly. A cog turns as it lands, but never flips over.
      Move every cog into its matching outline. Any rotation counts, but mirror images do not.
      把下方的每个齿轮拖到与它完全吻合的轮廓上。齿轮放下时会自动旋转，但不会翻面
      请将每个齿轮拖入形状一致的轮廓，角度不限，镜像不算
fits: Going clockwise, the {nth} cog reads: {rim}. Only the outline {place} reads the same.
      The {nth} cog's rim runs clockwise: {rim}. So does that of the outline {place}.
      {nth}个齿轮按顺时针依次是：{rim}。只有{place}的轮廓与它一致。 | 顺时针看{nth}个齿轮：{rim}。相同的轮廓在{place}。
""")


class CogBoard(Struct, frozen=True):
    """The puzzle: cogs and outlines. Each is known by its rim, clockwise: `+` a tooth, `-` a notch, `0` neither."""

    pieces: tuple[Figure, ...]
    gaps: tuple[Figure, ...]


def _least(rim: str) -> str:
    """Equal for two rims exactly when one can be turned onto the other."""
    return min(rim[start:] + rim[:start] for start in range(len(rim)))


@lru_cache(maxsize=128)
def _outline(rim: str) -> Shape:
    shape = Pose((0, 0), 0.7).apply(cutout("circle"))
    for place, edge in enumerate(rim):
        turned = Pose((0, 0), 1, 360 * place / len(rim))
        if edge == "+":
            shape |= turned.apply(shapely.Polygon([(-0.08, -0.3), (-0.055, -0.5), (0.055, -0.5), (0.08, -0.3)]))
        elif edge == "-":
            shape -= turned.apply(shapely.Polygon([(-0.09, -0.38), (-0.04, -0.19), (0.04, -0.19), (0.09, -0.38)]))
    return shape


def _family(rng: Rng, taken: set[str]) -> list[str]:
    """A rim, near copies of it with two neighbours swapped, and mirror images: five, none of which is `taken`."""
    while True:
        first = "".join(rng.shuffled(_RIM))
        near = [first[:at] + first[at + 1] + first[at] + first[at + 2 :] for at in rng.sample(range(len(first) - 1), 2)]
        family = {_least(form) for rim in (first, *near) for form in (rim, rim[::-1])}
        # Two notches side by side would leave a thin spike between them.
        if len(family - taken) == 6 and not any("--" in rim * 2 for rim in family):
            return rng.sample(sorted(family), 5)


class Cogs(ExpertRule[CogBoard]):
    """Drag each cog to the one outline that it can be turned onto."""

    def sample(self, rng: Rng, brief: Brief[None]) -> CogBoard:
        rims, pieces = list[str](), []
        for box in TRAY.inset(4).grid(_PIECES):
            rims += _family(rng, set(rims))
            pieces.append(Figure(rims[-1], Pose(box.centre, _SIZE, rng.randrange(360))))
        spots = jostled(rng, len(rims), PLATE.inset(_SIZE / 2 + 6), _SIZE + 8)
        poses = (Pose(at, _SIZE, rng.randrange(360)) for at in spots)
        return CogBoard(tuple(pieces), tuple(map(Figure, brief.aim.shuffled(rims), poses)))

    def solve(self, puzzle: CogBoard) -> list[Solution]:
        rims = [_least(gap.what) for gap in puzzle.gaps]
        drops = (
            [Drop(f"cog {number}", str(index)) for index, rim in enumerate(rims) if rim == _least(piece.what)]
            for number, piece in enumerate(puzzle.pieces)
        )
        return list(map(Solution, itertools.product(*drops)))

    def ask(self, puzzle: CogBoard) -> Text:
        return SAY("ask")

    def widget(self, puzzle: CogBoard) -> Widget:
        return Widget(TRAY.y2, width=WIDE)

    def draw(self, puzzle: CogBoard, stage: Stage) -> None:
        canvas, rng, hue = stage.canvas, stage.rng, stage.rng.uniform(0, 360)
        ground = paint_surface(canvas, rng, PLATE, rng.choice(("steel", "pine", "enamel")))
        canvas.gradient(TRAY, hsl(hue, 0.2, 0.14), hsl(hue, 0.25, 0.22))
        for index, gap in enumerate(puzzle.gaps):
            shape, zone = gap.pose.apply(_outline(gap.what)), Pose(gap.pose.at, _SIZE).apply(cutout("circle"))
            with stage.option(index, shape, "outline", Name("outline", "轮廓"), zone, does="zone", slack=_SIZE / 4):
                canvas.shape(shape, mix(ground, BLACK, 0.72))
        pieces = {f"cog {number}": piece for number, piece in enumerate(puzzle.pieces)}
        for name in sorted(pieces, key=lambda name: name in stage.state.moved):
            rim, pose, (dx, dy) = pieces[name].what, pieces[name].pose, stage.moved(name)
            pose = Pose((pose.at[0] + dx, pose.at[1] + dy), _SIZE, pose.turn)
            if landed := stage.state.placed.get(name):
                gap = puzzle.gaps[int(landed)]
                rim, pose = gap.what if _least(gap.what) == _least(rim) else rim, Pose(pose.at, _SIZE, gap.pose.turn)
            shape, grip = pose.apply(_outline(rim)), Pose(pose.at, _SIZE).apply(cutout("circle"))
            with stage.option(name, shape, "piece", Name("cog", "齿轮"), grip, does="piece"):
                canvas.shape(shape, 0xFFF0BE4A)
                canvas.shape(shape, fade(WHITE, 0.8), stroke=1)
                canvas.circle(pose.at, 4, 0xFF8A6416)

    def explain(self, puzzle: CogBoard, solution: Solution) -> Iterator[Text]:
        for nth, piece in zip(ORDINALS, puzzle.pieces, strict=False):
            home = next(gap for gap in puzzle.gaps if _least(gap.what) == _least(piece.what))
            rim = series(_EDGES[edge] for edge in piece.what)
            yield SAY("fits", nth=nth, rim=rim, place=pinpoint(home.pose.at, PLATE))

    def chance(self, puzzle: CogBoard) -> float:
        return 1 / math.perm(len(puzzle.gaps), len(puzzle.pieces))
