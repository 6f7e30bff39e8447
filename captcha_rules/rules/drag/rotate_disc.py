import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from msgspec import Struct
from PIL import Image

from captcha_rules.bases import TurnRule
from captcha_rules.draw.canvas import Pixels, as_image, as_pixels
from captcha_rules.draw.color import BLACK, WHITE, fade, hsl
from captcha_rules.kit.cuts.joins import STARK, rim, shows
from captcha_rules.kit.objects.charms import paint_charm
from captcha_rules.kit.wording import clock_hour, rotation_way
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Point, Reject, Rng, Text
from captcha_rules.screen import TRACK_STYLES, TRAVEL, WIDTH, Solution, Stage, Widget

BOARD = Box(0, 0, WIDTH, 196)
SURROUND = 92
"""The radius of a surround that turns too."""
CORE = 0.5
"""A ring's inner radius, as a share of its outer one."""

_LANDMARKS = "🚁🦋🚀🐞"
_PARTS = {"disc": Name("disc", "圆盘"), "ring": Name("ring", "圆环"), "opposed": Name("inner disc", "内圆")}

SAY = Phrases("""
ask:     Drag the slider to turn the {part} {way} until it fits the picture around it.
         Slide until the {part} lines up with the rest of the image. It turns {way}.
         Restore the picture: the slider turns the {part} {way} by the angle on its scale.
         拖动滑块，{way}旋转{part}，使它与周围的画面吻合 | 请拖动滑块让{part}与背景对齐（{way}旋转）
         拖动滑块，{part}会按刻度{way}转动，请把图片复原
ask_two: Slide until the two parts fit. The inner one turns {way} and the outer one as far the other way.
         Line up the disc and its ring. The disc turns {way}, the ring just as far the other way.
         Restore the picture. The disc turns {way} by the angle on the scale, and the ring as far the other way.
         拖动滑块使内外两部分吻合：内圆{way}转，外环同速反向转
         请把图片复原：内圆按刻度{way}转动，外环反向转动同样的角度
         内圆{way}旋转，外环同速反向旋转，请拖动滑块让两者对齐
seen:    The picture breaks at the rim: what belongs at the top of the {part} is now near {hour} o'clock.
         Lines that reach the {part} do not run on into it. Its top points to about {hour} o'clock.
         画面在{part}的边缘断开，{part}原本朝上的部分现在大致朝向{hour}点钟方向。
         {part}与周围接不上，它的顶部大致指向{hour}点钟方向。
one:     It turns only {way}, and that way it is {turn}° from fitting. | Going {way}, it needs {turn}° to join up.
         它只能{way}转，转{turn}°才能接上。 | 沿{way}方向还差{turn}°。
two:     The ring's top is near {hour} o'clock. Going {way} the disc is {turn}° from it, and each turns half: {half}°.
         The ring points to about {hour} o'clock, {turn}° further {way}. They meet halfway, after {half}° each.
         外环的顶部大致在{hour}点钟方向，内圆沿{way}方向与它相差{turn}°，各转一半，即{half}°。
         外环大致朝向{hour}点钟方向，沿{way}方向相差{turn}°；两者相向转动，各转{half}°即可。
drag:    That is {share}% of the track, so I drag the handle that far.
         On the scale, that lies {share}% of the way along.
         这相当于全程的{share}%，把滑块拖到那里。 | 对应刻度约在全程的{share}%处，拖到那里即可。
""")


class RotateDiscLevel(NamedTuple):
    """How fine the angles are, how large the disc is, and whether the slider may turn it either way."""

    step: int
    radius: int
    either_way: bool


class Wheel(Struct, frozen=True):
    """The puzzle: a picture with a round part turned out of line."""

    form: str
    centre: Point
    radius: int
    tilt: int
    """How far the part is turned clockwise against its surround."""
    clockwise: bool
    """Which way the slider turns it."""
    step: int
    style: str

    @property
    def turn(self) -> int:
        """The degrees through which the slider must turn the part."""
        return (-self.tilt if self.clockwise else self.tilt) % 360

    def angle(self, travel: float) -> float:
        """How far clockwise of upright the part is. An opposed surround is as far the other way."""
        left = (self.turn - 360 * travel / TRAVEL) / (2 if self.form == "opposed" else 1)
        return -left if self.clockwise else left


def _with_landmarks(stage: Stage, centre: Point, radius: float) -> Pixels:
    """The board's picture with two bold things across the cut, by which a dull picture can be lined up exactly."""
    canvas, rng = stage.canvas, stage.rng
    for thing, side in zip(rng.sample(_LANDMARKS, 2), (-1, 1), strict=True):
        rise = math.radians(rng.uniform(5, 45))
        spot = centre[0] + side * radius * math.cos(rise), centre[1] - radius * math.sin(rise)
        paint_charm(canvas, thing, spot, 44, BLACK)
    x1, y1, x2, y2 = canvas.snapped(stage.box)
    return canvas.pixels[y1:y2, x1:x2].copy()


def _paste_disc(stage: Stage, picture: Pixels, centre: Point, radius: float, angle: float) -> None:
    """A disc of the board's picture, turned clockwise in its place."""
    canvas, box = stage.canvas, Box.around(centre, 2 * radius)
    (left, top, _, _), (x1, y1, x2, y2) = canvas.snapped(stage.box), canvas.snapped(box)
    x, y = canvas.box_in_pixels(box).centre
    square = as_image(picture[y1 - top : y2 - top, x1 - left : x2 - left])
    turned = square.rotate(-angle, Image.Resampling.BILINEAR, center=(x - x1, y - y1))
    # The ring that is drawn over the cut hides its hard edge.
    rows, columns = np.ogrid[y1 + 0.5 - y : y2 - y, x1 + 0.5 - x : x2 - x]
    inside = rows**2 + columns**2 <= (radius * canvas.zoom) ** 2
    np.copyto(canvas.pixels.view(np.uint32)[y1:y2, x1:x2, 0], as_pixels(turned).view(np.uint32)[..., 0], where=inside)


class RotateDisc(TurnRule[Wheel, RotateDiscLevel]):
    """Slide until an inner disc fits its surround.

    Harder levels have a smaller disc and finer angles, in either direction.
    It has one setting to find, so `expert` is only a little harder than `hard`.
    """

    like = ("MCA-Bench",)
    variants = tuple(_PARTS)
    space = 500
    levels = Levels(
        RotateDiscLevel(10, 68, either_way=False),
        RotateDiscLevel(4, 58, either_way=True),
        RotateDiscLevel(2, 48, either_way=True),
    )
    expert = RotateDiscLevel(1, 40, either_way=True)

    def sample(self, rng: Rng, brief: Brief[RotateDiscLevel]) -> Wheel:
        level, form = brief.level, brief.variant
        tilt, clockwise = self.tilted(brief.aim, level.step, level.either_way)
        radius = level.radius + 16 if form == "ring" else level.radius
        x, y = BOARD.centre
        if form != "opposed":
            x, y = round(x + rng.spread(60)), round(y + rng.spread(min(14, 86 - radius)))
        return Wheel(form, (x, y), radius, tilt, clockwise, level.step, rng.choice(TRACK_STYLES))

    def solve(self, puzzle: Wheel) -> list[Solution]:
        return self.turning(puzzle.turn)

    def ask(self, puzzle: Wheel) -> Text:
        key = "ask_two" if puzzle.form == "opposed" else "ask"
        return SAY(key, part=_PARTS[puzzle.form], way=rotation_way(puzzle.clockwise))

    def widget(self, puzzle: Wheel) -> Widget:
        caption, degrees = Name("Slide to line it up", "拖动滑块对齐图片"), 180 if puzzle.form == "opposed" else 360
        return Widget(BOARD.height, (self.track(puzzle, caption, degrees),))

    def draw(self, puzzle: Wheel, stage: Stage) -> None:
        canvas, rng, centre, radius = stage.canvas, stage.rng, puzzle.centre, puzzle.radius
        for _ in range(4):
            picture = stage.picture()
            if shows(seam := rim(picture, centre, radius, canvas.zoom)):
                break
        else:
            raise Reject("featureless_rim")
        if not shows(seam, STARK):
            picture = _with_landmarks(stage, centre, radius)
        angle, cuts = puzzle.angle(stage.moved("handle")[0]), [float(radius)]
        if puzzle.form == "opposed":
            hue, shade = rng.uniform(0, 360), rng.choice((0.12, 0.2, 0.94))
            canvas.gradient(stage.box, hsl(hue, 0.3, shade), hsl(hue + 30, 0.3, shade - 0.05))
            _paste_disc(stage, picture, centre, SURROUND, -angle)
            cuts.append(SURROUND)
        with stage.clue(shapely.Point(centre).buffer(radius, quad_segs=4), fill=0.25):
            _paste_disc(stage, picture, centre, radius, angle)
        if puzzle.form == "ring":
            _paste_disc(stage, picture, centre, radius * CORE, 0)
            cuts.append(radius * CORE)
        width = rng.uniform(1.2, 2)
        for cut in cuts:
            canvas.circle(centre, cut, fade(BLACK, 0.25), stroke=width + 1.2)
            canvas.circle(centre, cut, WHITE, stroke=width)

    def explain(self, puzzle: Wheel, solution: Solution) -> Iterator[Text]:
        angle, turn, way = puzzle.angle(0), puzzle.turn, rotation_way(puzzle.clockwise)
        yield SAY("seen", part=_PARTS[puzzle.form], hour=clock_hour(angle))
        if puzzle.form == "opposed":
            yield SAY("two", hour=clock_hour(-angle), way=way, turn=turn, half=f"{turn / 2:g}")
        else:
            yield SAY("one", way=way, turn=turn)
        yield SAY("drag", share=round(turn / 3.6))

    def identity(self, puzzle: Wheel) -> object:
        return puzzle.form, puzzle.radius, puzzle.tilt, puzzle.clockwise
