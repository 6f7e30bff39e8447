from collections.abc import Iterator
from typing import NamedTuple

import shapely
from msgspec import Struct
from PIL import Image

from captcha_rules.bases import TurnRule
from captcha_rules.draw.canvas import Canvas, Pixels, as_image, as_pixels
from captcha_rules.draw.color import WHITE, hsl
from captcha_rules.kit.scenery import LANDSCAPES, landscape
from captcha_rules.kit.tiles import Tile
from captcha_rules.kit.wording import clock_hour, rotation_way
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Rng, Text, require
from captcha_rules.screen import TRACK_STYLES, TRAVEL, Solution, Stage, Widget
from synth.assets.objects import UPRIGHT, name_of
from synth.seeds import Pool

# Each has a level horizon. Hills, dunes and beaches slant, and nobody says which way up a photo is.
SCENES = ("city", "lake", "plain")
_FIGURES = Pool(UPRIGHT, name="upright", each=0.25)

SAY = Phrases("""
ask:     Drag the slider until the picture is upright. The whole track is one full turn {way}.
         Slide to turn the image {way} until it is the right way up.
         拖动滑块把图片转正（{way}旋转，全程一圈） | 请拖动滑块，{way}旋转图片直到摆正
ask_to:  Drag the slider until the top of the picture points to {hour} o'clock. The track is one full turn {way}.
         Slide to turn the image {way} until its sky is toward {hour} o'clock.
         拖动滑块，让图片的天空朝向{hour}点钟方向（{way}旋转，全程一圈）
         请拖动滑块{way}旋转图片，使画面顶部指向{hour}点钟方向
seen:    The disc shows {scene}, and the sky belongs at the top. | This is {scene}; upright, the sky would be above.
         圆形图片里是{scene}，天空应当朝上。 | 画面是{scene}，摆正后天空在上方。
tilt:    Its sky now points to about {hour} o'clock, some {tilt}° clockwise of upright.
         The top of the scene is near {hour} o'clock, which is about {tilt}° clockwise.
         现在天空大约朝向{hour}点钟方向，即顺时针偏了约{tilt}°。
         画面顶部大致指向{hour}点钟方向，相当于顺时针转过约{tilt}°。
onward:  The slider turns it further clockwise, so it needs 360° − {tilt}° = {turn}°.
         It cannot be turned back, and going on clockwise, {turn}° remain of the full turn.
         滑块只能继续顺时针转，所以需要 360° − {tilt}° = {turn}°。 | 继续顺时针转，还差{turn}°满一圈。
back:    The slider turns it counterclockwise, so the same {turn}° undoes the tilt.
         Turning back counterclockwise takes {turn}°.
         滑块使图片逆时针旋转，转回{turn}°即可。 | 逆时针转{turn}°正好抵消。
goal:    It must point {goal}° clockwise of upright instead, and going {way} that is {turn}° away.
         The place to reach is {goal}° clockwise of upright, which takes {turn}° {way}.
         目标是从正上方顺时针偏{goal}°，沿{way}方向还差{turn}°。 | 目标在从正上方起顺时针{goal}°处，需{way}转{turn}°。
drag:    That is {share}% of the track, so I drag the handle that far.
         I drag the handle to {turn}° on the scale, {share}% of the way.
         这相当于全程的{share}%，把滑块拖到那里。 | 把滑块拖到刻度{turn}°处，约为全程的{share}%。
""")


class RotateUprightLevel(NamedTuple):
    """How fine the angles are, how large the picture is, and whether the slider may turn it either way."""

    step: int
    diameter: int
    either_way: bool
    askew: bool = False
    """The picture is to end up pointing to an hour of the clock, and not upright."""


class Disc(Struct, frozen=True):
    """The puzzle: a round picture that is tilted."""

    subject: str
    tilt: int
    """How far the picture is turned clockwise from upright."""
    clockwise: bool
    """Which way the slider turns it."""
    diameter: int
    step: int
    style: str
    goal: int = 0
    """How far clockwise of upright it must end."""

    @property
    def turn(self) -> int:
        """The degrees through which the slider must turn the picture."""
        return (self.goal - self.tilt if self.clockwise else self.tilt - self.goal) % 360


def _upright(puzzle: Disc, rng: Rng, size: tuple[int, int]) -> Pixels:
    if puzzle.subject in SCENES:
        return landscape(rng, size, puzzle.subject, dark=puzzle.step < 10)
    canvas = Canvas(*size, scale=size[0] / 100)
    Tile(canvas, rng, Box(0, 0, 100, 100), puzzle.subject, size=0.56, turn=0, centred=True).paint_object()
    return canvas.pixels


class RotateUpright(TurnRule[Disc, RotateUprightLevel]):
    """Slide until a turned picture is upright.

    Harder levels have finer angles, in either direction.
    It has one setting to find, so `expert` is only a little harder than `hard`.
    """

    like = ("VenusBench-CAPTCHA",)
    variants = ("landscape", "figure")
    space = 490
    levels = Levels(
        easy=RotateUprightLevel(30, 188, either_way=False),
        medium=RotateUprightLevel(10, 172, either_way=True),
        hard=RotateUprightLevel(1, 148, either_way=True),
    )
    expert = RotateUprightLevel(1, 148, either_way=True, askew=True)

    def sample(self, rng: Rng, brief: Brief[RotateUprightLevel]) -> Disc:
        step, diameter, either_way, askew = brief.level
        tilt, clockwise = self.tilted(brief.aim, step, either_way)
        subject = rng.choice(SCENES) if brief.variant == "landscape" else _FIGURES.pick(rng)
        goal = brief.aim.randrange(30, 360, 30) if askew else 0
        return Disc(subject, (tilt + goal) % 360, clockwise, diameter, step, rng.choice(TRACK_STYLES), goal)

    def solve(self, puzzle: Disc) -> list[Solution]:
        require(puzzle.subject in (*SCENES, *UPRIGHT), "no_declared_up")
        return self.turning(puzzle.turn)

    def ask(self, puzzle: Disc) -> Text:
        return SAY("ask_to" if puzzle.goal else "ask", way=rotation_way(puzzle.clockwise), hour=puzzle.goal // 30)

    def widget(self, puzzle: Disc) -> Widget:
        return Widget(puzzle.diameter + 20, (self.track(puzzle, Name("Slide to turn", "拖动滑块旋转图片")),))

    def draw(self, puzzle: Disc, stage: Stage) -> None:
        canvas, rng, centre, radius = stage.canvas, stage.rng, stage.box.centre, puzzle.diameter / 2
        hue, shade = rng.uniform(0, 360), rng.choice((0.1, 0.16, 0.95))
        canvas.gradient(stage.box, hsl(hue, 0.25, shade), hsl(hue + 30, 0.25, shade - 0.04))
        box = Box.around(centre, puzzle.diameter + 4)
        angle = puzzle.tilt + stage.moved("handle")[0] / TRAVEL * (360 if puzzle.clockwise else -360)
        turned = as_image(_upright(puzzle, rng, canvas.size_of(box))).rotate(-angle, Image.Resampling.BILINEAR)
        with stage.clue(shapely.Point(centre).buffer(radius, quad_segs=6), fill=0.5), canvas.clip(box.inset(2), radius):
            canvas.paste(as_pixels(turned), box)
        canvas.circle(centre, radius, WHITE, stroke=3)

    def explain(self, puzzle: Disc, solution: Solution) -> Iterator[Text]:
        if puzzle.subject in SCENES:
            scene = LANDSCAPES[puzzle.subject][0]
        else:
            scene = Name(f"the {name_of(puzzle.subject).en} on open ground", f"空地上的{name_of(puzzle.subject).zh}")
        yield SAY("seen", scene=scene)
        yield SAY("tilt", hour=clock_hour(puzzle.tilt), tilt=puzzle.tilt)
        if puzzle.goal:
            yield SAY("goal", goal=puzzle.goal, way=rotation_way(puzzle.clockwise), turn=puzzle.turn)
        else:
            yield SAY("onward" if puzzle.clockwise else "back", tilt=puzzle.tilt, turn=puzzle.turn)
        yield SAY("drag", turn=puzzle.turn, share=round(puzzle.turn / 3.6))

    def identity(self, puzzle: Disc) -> object:
        return puzzle.subject, puzzle.tilt, puzzle.clockwise, puzzle.goal
