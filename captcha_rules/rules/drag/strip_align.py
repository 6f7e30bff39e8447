from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from captcha_rules.bases import HANDLE, MAX_SHIFT
from captcha_rules.draw.canvas import Canvas, Pixels, Shape
from captcha_rules.draw.color import BLACK, WHITE, fade
from captcha_rules.draw.outlines import silhouette
from captcha_rules.kit.cuts.joins import edge, shows, slide_chance
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.scatter import spaced
from captcha_rules.kit.scenery import landscape
from captcha_rules.kit.sprites import art_outline
from captcha_rules.kit.wording import level_way
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Rng, Rule, Text, require
from captcha_rules.screen import TRACK_STYLES, TRAVEL, WIDTH, Slide, Solution, Stage, Track, Widget, only
from synth.assets.objects import art, name_of

BOARD = Box(0, 0, WIDTH, 190)
TRAVELS = range(96, 262)
"""From 96 units up, 5% of the travel is at least 4 px."""

# Tall and solid, so that a cut through one shows. The scenery has cottages and trees of its own, so they are not here.
_LANDMARKS = "🐕🐈🐎🐄🐑🐐🐪🦒🐘🦘🐓🦉🚑🚒🚚🚜🚂🏰🏭🌵🗼"
_CUTS = {"band": (-0.5, 0.5), "base": (0.0,), "opposed": (-0.7, 0.0, 0.7)}
_PARTS = {
    "band": Name("strip", "横条"),
    "base": Name("lower part", "下半部分"),
    "opposed": Name("upper strip", "上面的横条"),
}

SAY = Phrases("""
ask:     Use the slider to line up the {part}. It moves exactly as far as the handle, and wraps around.
         Slide {way} until the picture is whole. The {part} moves exactly as far as the handle, and wraps around.
         Restore the picture. The {part} moves exactly as far as the handle, and wraps around.
         向{way}拖动滑块，让{part}与画面对齐（移动距离与滑块相同，移出后从另一侧绕回）
         请复原图片：滑块移多远，{part}就移多远，移出后从另一侧回来
         请向{way}滑动对齐{part}，它与滑块等距移动，移出后从另一侧绕回
ask_two: Line up both strips. Each moves exactly as far as the handle and wraps; the lower goes the other way.
         Restore the picture. The strips wrap and move exactly as far as the handle, the lower one the opposite way.
         Drag {way} to mend the picture. Both strips move exactly as far as the handle and wrap, the lower in reverse.
         对齐两根横条：移动距离与滑块相同，上面的同向、下面的反向，左右循环
         请复原图片：滑块移多远，横条就移多远，上面的同向、下面的反向，左右循环
         向{way}滑动复原画面：横条与滑块移动距离相同，上面的同向、下面的反向，左右循环
seen:    The {thing} stands about {home}% of the way across, and its slice in the {part} is at {now}%.
         The {thing} is at about {home}% of the width, but the piece of it in the {part} is at {now}%.
         {thing}位于画面宽度的约{home}%处，它在{part}里的那一段却在{now}%处。
         以{thing}为准：主体在画面宽度的{home}%处，{part}里的那一段却在{now}%处。
direct:  Moving {way}, the slice has {gap}% of the width to go.
         It gets home by moving {gap}% of the width to the {way}.
         向{way}移动宽度的{gap}%就能接上。 | 这一段需要向{way}移动画面宽度的{gap}%。
around:  It can move only {way}, so it goes off the edge and comes round: {gap}% of the width.
         Going {way} and wrapping around, that is {gap}% of the width.
         它只能向{way}移，要从另一侧绕回来，共移动画面宽度的{gap}%。 | 向{way}移出再绕回，一共是宽度的{gap}%。
drag:    I drag the handle as far, about {share}% of its travel.
         The handle moves the same distance: {share}% of the track.
         滑块移动同样的距离，约为全程的{share}%。 | 把滑块拖动这么远，即全程的{share}%左右。
""")


class StripAlignLevel(NamedTuple):
    """How many landmarks there are and how large, how thin a strip is, and which ways it may slide."""

    landmarks: int
    size: int
    band: float
    """A strip's height, as a share of a landmark's."""
    either_way: bool


class Landmark(Struct, frozen=True):
    """An object in the picture, by which the strips can be lined up."""

    thing: str
    pose: Pose

    @property
    def outline(self) -> Shape:
        """The object's silhouette on the board."""
        return art_outline(self.thing, self.pose)


class Strips(Struct, frozen=True):
    """The puzzle: a picture with strips that are shifted sideways."""

    form: str
    landmarks: tuple[Landmark, ...]
    cuts: tuple[int, ...]
    """The first strip lies below the first cut. Of three cuts, a second strip lies between the last two."""
    offset: int
    """How far the first strip is to the right of its place, around the picture."""
    leftward: bool
    style: str


def _whole(puzzle: Strips, rng: Rng, size: tuple[int, int]) -> Pixels:
    canvas = Canvas(*size, scale=size[0] / WIDTH)
    canvas.paste(landscape(rng, size, rng.choice(("plain", "farmland", "desert")), dark=False), BOARD)
    for landmark in puzzle.landmarks:
        pose, outline = landmark.pose, landmark.outline
        canvas.oval(Box.around((pose.at[0], outline.bounds[3] - 2), pose.size * 0.9, 10), fade(BLACK, 0.28))
        for nudge in ((-0.8, -0.8), (0.9, 0.9)):
            with canvas.at(nudge):
                canvas.shape(outline, fade(BLACK, 0.6))
        canvas.svg(art(landmark.thing), Box.around(pose.at, pose.size), mirrored=pose.squeeze < 0)
    return canvas.pixels


class StripAlign(Rule[Strips, StripAlignLevel]):
    """Slide a strip of a picture back into line.

    Harder levels have more landmarks and thinner strips, in either direction.
    It has one setting to find, so `expert` is only a little harder than `hard`.
    """

    like = ("MCA-Bench",)
    variants = tuple(_PARTS)
    levels = Levels(
        StripAlignLevel(1, 116, 0.36, False), StripAlignLevel(2, 96, 0.28, True), StripAlignLevel(3, 80, 0.2, True)
    )
    expert = StripAlignLevel(4, 68, 0.17, True)

    def sample(self, rng: Rng, brief: Brief[StripAlignLevel]) -> Strips:
        level, size, foot = brief.level, brief.level.size, rng.randint(170, 182)
        travel, leftward = brief.aim.choice(TRAVELS), brief.aim.chance(0.5) and level.either_way
        things = rng.sample(_LANDMARKS, level.landmarks)
        xs = spaced(rng, len(things), size // 2 + 6, int(WIDTH) - size // 2 - 6, size + 2)
        ys = [round(foot - size * silhouette(art(thing)).bounds[3]) for thing in things]
        poses = (Pose(at, size, 0, rng.choice((-1, 1))) for at in zip(xs, ys, strict=True))
        landmarks = tuple(map(Landmark, things, poses))
        middle = foot - size * rng.uniform(0.38, 0.44)
        cuts = tuple(round(middle + step * level.band * size) for step in _CUTS[brief.variant])
        offset = travel if leftward else int(WIDTH) - travel
        return Strips(brief.variant, landmarks, cuts, offset, leftward, rng.choice(TRACK_STYLES))

    def solve(self, puzzle: Strips) -> list[Solution]:
        require(len({landmark.thing for landmark in puzzle.landmarks}) == len(puzzle.landmarks), "periodic")
        for _, top, _, bottom in (landmark.outline.bounds for landmark in puzzle.landmarks):
            require(top + 6 <= puzzle.cuts[0] and puzzle.cuts[-1] <= bottom - 6, "landmark_not_cut")
        return only(Slide("handle", (puzzle.offset if puzzle.leftward else -puzzle.offset) % WIDTH, most=MAX_SHIFT))

    def ask(self, puzzle: Strips) -> Text:
        key = "ask_two" if puzzle.form == "opposed" else "ask"
        return SAY(key, part=_PARTS[puzzle.form], way=level_way(puzzle.leftward))

    def widget(self, puzzle: Strips) -> Widget:
        caption = Name("Slide to restore the picture", "拖动滑块复原图片")
        return Widget(BOARD.height, (Track("handle", HANDLE, puzzle.style, caption, leftward=puzzle.leftward),))

    def draw(self, puzzle: Strips, stage: Stage) -> None:
        canvas = stage.canvas
        picture = _whole(puzzle, stage.rng, canvas.size_of(stage.box))
        unit, shift = picture.shape[1] / WIDTH, puzzle.offset + stage.moved("handle")[0]
        rows = [round(cut * unit) for cut in puzzle.cuts]
        require(any(shows(edge(picture, row)) for row in rows), "flat_or_periodic")
        for top, bottom, sign in zip(rows, rows[1:] or [len(picture)], (1, -1), strict=False):
            picture[top:bottom] = np.roll(picture[top:bottom], round(sign * shift * unit), axis=1)
        with stage.clue(BOARD.inset(2), fill=0.5):
            canvas.paste(picture, stage.box)
        for cut in puzzle.cuts:
            canvas.rect(Box(0, cut - 0.5, WIDTH, cut + 0.5), fade(WHITE, 0.8))

    def explain(self, puzzle: Strips, solution: Solution) -> Iterator[Text]:
        def slice_at(landmark: Landmark) -> float:
            return (landmark.pose.at[0] + puzzle.offset) % WIDTH

        # The slice nearest the middle is least likely to be split by the picture's edge.
        landmark = min(puzzle.landmarks, key=lambda landmark: abs(slice_at(landmark) - WIDTH / 2))
        home, now = (round(100 * x / WIDTH) for x in (landmark.pose.at[0], slice_at(landmark)))
        gap = (now - home if puzzle.leftward else home - now) % 100
        yield SAY("seen", thing=name_of(landmark.thing), part=_PARTS[puzzle.form], home=home, now=now)
        yield SAY("direct" if (home < now) == puzzle.leftward else "around", way=level_way(puzzle.leftward), gap=gap)
        yield SAY("drag", share=round(100 * solution.distance / TRAVEL))

    def identity(self, puzzle: Strips) -> object:
        return puzzle.form, [(mark.thing, mark.pose.at[0]) for mark in puzzle.landmarks], puzzle.offset, puzzle.leftward

    def chance(self, puzzle: Strips) -> float:
        return slide_chance(TRAVELS, MAX_SHIFT)
