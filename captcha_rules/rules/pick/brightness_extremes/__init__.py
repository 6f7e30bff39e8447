from collections.abc import Iterator
from typing import NamedTuple

import shapely
from msgspec import Struct

from captcha_rules.bases import ScatterRule, pick_chance
from captcha_rules.draw.color import BLACK, WHITE, Color, fade
from captcha_rules.kit.cutouts import cutout
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.shades import lab, lch
from captcha_rules.kit.strewn import located, poses, surround
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.rule import Brief, Levels, Name, Phrases, Rng, Text
from captcha_rules.rules.pick.brightness_extremes.lightness import ENDS, require_lead
from captcha_rules.rules.pick.brightness_extremes.rosettes import Rosettes
from captcha_rules.screen import Solution, Stage, clicks

_DARKEST, _LIGHTEST = 16, 83
_DISC = cutout("circle")
# What each is called, its mount, the colour's part of it, and the grounds. A white mount keeps the ground from
# making one colour seem lighter than another.
_LOOKS = {
    "chip": (
        Name("paint chip", "色卡"),
        shapely.box(-0.34, -0.39, 0.34, 0.39),
        shapely.box(-0.3, -0.35, 0.3, 0.22),
        ("walnut", "cork", "concrete"),
    ),
    "can": (Name("paint", "油漆罐"), _DISC, Pose((0, 0), 0.76).apply(_DISC), ("pine", "concrete", "blueprint")),
    "tile": (Name("tile", "瓷砖"), cutout("hexagon"), cutout("hexagon", 0.14), ("pine", "cork", "sand")),
}

SAY = Phrases("""
one:     Click the {first} {thing}. | Select the {thing} with the {first} color. | Which {thing} is {first}? Click it.
         请点击颜色{first}的{thing} | 请选出颜色{first}的{thing} | 哪个{thing}的颜色{first}？请点击它
both:    Click the {first} {thing} and the {second} one. | Select two: the {first} {thing} and the {second}.
         Find the {first} and the {second} {thing}, and click both.
         请点击颜色{first}和{second}的{thing} | 请选出颜色{first}的{thing}和颜色{second}的{thing}
         找出颜色{first}与{second}的{thing}，两个都要点击
ordered: Click the {first} {thing} first, then the {second}.
         In this order, select the {first} {thing}, then the {second}.
         Start with the {first} {thing}, and then click the {second} one.
         请先点击颜色{first}的{thing}，再点击{second}的 | 请依次选出颜色{first}和{second}的{thing}
         先点颜色{first}的{thing}，然后点{second}的
look:    I compare the {count} colors by lightness alone. | Only how light each of the {count} colors is matters.
         只比较{count}种颜色的深浅。 | 共有{count}种颜色，只看深浅。
end:     The {end} is {found}; {distractor} comes next, but is {less}.
         Though {distractor} is closest, {found} is the {end}.
         {end}的是{found}；其次是{distractor}，但它{less}。 | {distractor}最接近，不过{end}的是{found}。
pick:    So I click {found}. | The answer is {found}.
         所以点击{found}。 | 答案是{found}。
""")


class BrightnessExtremesLevel(NamedTuple):
    """How many swatches there are, and how far apart in lightness and hue."""

    swatches: int
    gap: float
    hues: float
    """Degrees either way."""
    size: float


class Swatches(Struct, frozen=True):
    """The puzzle: colours, and which extremes to click."""

    colors: tuple[Color, ...]
    poses: tuple[Pose, ...]
    look: str
    wanted: tuple[str, ...]
    ordered: bool

    def ranked(self, end: str) -> list[int]:
        """The swatches by lightness, starting from the `darkest` or the `lightest`."""
        return sorted(range(len(self.colors)), key=lambda index: lab(self.colors[index])[0], reverse=end == "lightest")


def _lightnesses(rng: Rng, level: BrightnessExtremesLevel) -> list[float]:
    """A clear gap sets both extremes apart from the rest."""
    span = 2 * level.gap + rng.uniform(14, 28)
    low = rng.uniform(_DARKEST, _LIGHTEST - span)
    return [low, low + span, *(rng.uniform(low + level.gap, low + span - level.gap) for _ in range(level.swatches - 2))]


class BrightnessExtremes(ScatterRule[Swatches, BrightnessExtremesLevel]):
    """Click the darkest colour, the lightest, or both.

    Harder levels have more swatches, smaller gaps and mixed hues.
    At `expert`, the darkest petal of a rosette must directly follow its lightest.
    """

    like = ("MCA-Bench",)
    variants = ("one", "both", "ordered")
    # An extreme is a clear gap from the rest, so it is the least like them, and a colour group of its own.
    exempt = ("least_like_color", "least_like_pixels", "same_color", "group_by_color")
    levels = Levels(
        easy=BrightnessExtremesLevel(5, 19, 0, 76),
        medium=BrightnessExtremesLevel(7, 14, 35, 70),
        hard=BrightnessExtremesLevel(10, 11, 180, 60),
    )
    expert = Rosettes()

    def sample(self, rng: Rng, brief: Brief[BrightnessExtremesLevel]) -> Swatches:
        level, hue, chroma = brief.level, rng.uniform(0, 360), rng.uniform(14, 24 if brief.level.hues > 90 else 38)
        wanted = brief.aim.sample(list(ENDS), 1 if brief.variant == "one" else 2)
        lightnesses = brief.aim.shuffled(_lightnesses(rng, level))
        colors = tuple(lch(lightness, chroma, hue + rng.spread(level.hues)) for lightness in lightnesses)
        places = poses(rng, level.swatches, self.board, level.size, 20, reach=1.02)
        return Swatches(colors, tuple(places), rng.choice(list(_LOOKS)), tuple(wanted), brief.variant == "ordered")

    def solve(self, puzzle: Swatches) -> list[Solution]:
        for end in puzzle.wanted:
            best, *rest = (puzzle.colors[index] for index in puzzle.ranked(end))
            require_lead(best, rest, end)
        return [clicks(*(puzzle.ranked(end)[0] for end in puzzle.wanted), ordered=puzzle.ordered)]

    def ask(self, puzzle: Swatches) -> Text:
        key = "ordered" if puzzle.ordered else "both" if len(puzzle.wanted) > 1 else "one"
        return SAY(key, first=ENDS[puzzle.wanted[0]], second=ENDS[puzzle.wanted[-1]], thing=_LOOKS[puzzle.look][0])

    def draw(self, puzzle: Swatches, stage: Stage) -> None:
        canvas, (name, mount, patch, surfaces) = stage.canvas, _LOOKS[puzzle.look]
        paint_surface(canvas, stage.rng, stage.box, stage.rng.choice(surfaces))
        for index, (color, pose) in enumerate(zip(puzzle.colors, puzzle.poses, strict=True)):
            card, painted = pose.apply(mount), pose.apply(patch)
            with canvas.at((1.5, 2.2)):
                canvas.shape(card, fade(BLACK, 0.3))
            canvas.shape(card, WHITE)
            with canvas.at(pose.at, pose.size, pose.turn):
                if puzzle.look == "chip":
                    canvas.line([(-0.28, 0.28), (stage.rng.uniform(-0.05, 0.2), 0.28)], 0xFF8A8F98, 0.03)
                    canvas.line([(-0.28, 0.335), (-0.14, 0.335)], 0xFFBEC2C9, 0.022)
                elif puzzle.look == "can":
                    canvas.circle((0, 0), 0.485, 0xFF9AA0AA, stroke=0.03)
                    canvas.circle((0, 0), 0.43, 0xFFCDD1D8, stroke=0.025)
            with stage.option(index, painted, "swatch", name, pose.apply(surround(mount))):
                canvas.shape(painted, color)
            if puzzle.look == "can":
                with canvas.at(pose.at, pose.size):
                    canvas.line([(-0.3, -0.08), (-0.25, -0.19), (-0.16, -0.27)], fade(WHITE, 0.35), 0.025)

    def explain(self, puzzle: Swatches, solution: Solution) -> Iterator[Text]:
        def called(*indices: int) -> Name:
            return located(((_LOOKS[puzzle.look][0], puzzle.poses[index].at) for index in indices), self.board)

        yield SAY("look", count=len(puzzle.colors))
        for end in puzzle.wanted:
            best, second, *_ = puzzle.ranked(end)
            less = Name("lighter", "浅一些") if end == "darkest" else Name("darker", "深一些")
            distractor = Name("its neighbor", "它旁边的那个") if called(second) == called(best) else called(second)
            yield SAY("end", end=ENDS[end], found=called(best), distractor=distractor, less=less)
        yield SAY("pick", found=called(*solution.indices))

    def identity(self, puzzle: Swatches) -> object:
        across = sorted(zip((pose.at for pose in puzzle.poses), puzzle.colors, strict=True))
        return puzzle.wanted, puzzle.ordered, [round(lab(color)[0] / 3) for _, color in across]

    def chance(self, puzzle: Swatches) -> float:
        return pick_chance(self, puzzle, len(puzzle.colors))
