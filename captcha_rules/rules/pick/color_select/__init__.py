from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import ScatterRule, pick_chance
from captcha_rules.draw.canvas import Canvas, Shape
from captcha_rules.draw.color import BLACK, Color, fade
from captcha_rules.kit.cutouts import cutout
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.shades import SHADES, color_distance, color_name, shade
from captcha_rules.kit.strewn import across, group_chance, located, poses, stratified, surround
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import compound, joined, series, where
from captcha_rules.rule import Brief, Levels, Name, Phrases, Reject, Rng, Text, all_that, in_order, one_that
from captcha_rules.rules.pick.color_select.parasols import Parasols
from captcha_rules.rules.pick.color_select.trinkets import TRINKETS, paint_button
from captcha_rules.screen import Solution, Stage

# White and grey would be lost on the grounds.
_COLORS = ("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "black")
_BUTTONS = {
    "circle": Name("round", "圆形"),
    "square": Name("square", "正方形"),
    "triangle": Name("triangular", "三角形"),
    "heart": Name("heart-shaped", "心形"),
    "star": Name("star-shaped", "星形"),
    "hexagon": Name("hexagonal", "六边形"),
}

SAY = Phrases("""
one:   Click the {color} {thing}. | Select the {thing} that is {color}. | Find the {color} {thing} and click it.
       请点击{color}的{thing} | 请选出{color}{thing} | 找到{color}的{thing}并点击
all:   Click all the {color} {things}. | Select every {color} {thing}. | Which {things} are {color}? Click them all.
       请点击所有{color}的{thing} | 请选出全部{color}{thing} | 哪些{thing}是{color}的？请全部点选
order: Click these in order: {list}. | Select, one after another: {list}.
       请依次点击：{list} | 请按顺序选出：{list}
turn:  In that order, {found}. | I find them in turn: {found}.
       按顺序来看，{found}。 | 依次找到：{found}。
seen:  From left to right, the colors are {colors}. | Going across from the left, I see {colors}.
       从左到右，颜色依次是{colors}。 | 自左向右可以看到{colors}。
hue:   The closest other color is that of {distractor}. | I leave {distractor}, since it is not {color}.
       其余颜色中最接近的是{distractor}。 | {distractor}不是{color}的，不选。
shape: Although its color is right, {distractor} has the wrong shape. | I leave {distractor}: right color, wrong shape.
       {distractor}虽然颜色对，但形状不对。 | {distractor}颜色相符，形状不符，不选。
pick:  So I click {found}. | That leaves {found}.
       所以点击{found}。 | 应选择{found}。
""")


class ColorSelectLevel(NamedTuple):
    """How many things and colours there are, and how widely a colour's shades spread."""

    single: int
    """How many things there are when each has a colour of its own."""
    things: int
    colors: int
    spread: float
    size: float
    steps: int = 1
    """How many things are named, to be clicked in order, where not all of a colour are asked for."""


class ColoredThing(Struct, frozen=True):
    """A trinket or a sewing button, in one colour."""

    kind: str
    color: Color
    pose: Pose

    @property
    def hue(self) -> str:
        """The name of its colour. One that lies between two names rejects the puzzle."""
        if name := color_name(self.color):
            return name
        raise Reject("between_names")

    @property
    def name(self) -> Name:
        """What it is called, without its colour."""
        if self.kind in TRINKETS:
            return TRINKETS[self.kind].name
        return compound(_BUTTONS[self.kind], Name("sewing button", "纽扣"))

    @property
    def label(self) -> Name:
        """What it is called, with its colour."""
        return compound(SHADES[self.hue].name, self.name)

    @property
    def outline(self) -> Shape:
        """Its shape before it is posed."""
        return TRINKETS[self.kind].outline if self.kind in TRINKETS else cutout(self.kind)

    def paint(self, canvas: Canvas) -> None:
        """Paint it in its place on the board."""
        with canvas.at(self.pose.at, self.pose.size, self.pose.turn):
            if self.kind in TRINKETS:
                TRINKETS[self.kind].paint(canvas, self.color)
            else:
                paint_button(canvas, self.kind, self.color)


class Things(Struct, frozen=True):
    """The puzzle: coloured things, and the colour and kind to click."""

    things: tuple[ColoredThing, ...]
    kind: str
    color: str
    every: bool
    then: tuple[tuple[str, str], ...] = ()
    """The kinds and colours to click after that."""


class ColorSelect(ScatterRule[Things, ColorSelectLevel]):
    """Click the thing, or all the things, of a named colour.

    Harder levels have more things and colours, in wider shades, and several to click in order.
    At `expert`, each of 72 umbrellas has eight panels, and three colours must follow each other clockwise.
    """

    like = ("MCA-Bench",)
    variants = ("one", "all", "with_shape")
    levels = Levels(
        easy=ColorSelectLevel(5, 7, 3, 0.3, 62),
        medium=ColorSelectLevel(7, 10, 4, 0.7, 56),
        hard=ColorSelectLevel(9, 13, 5, 1.0, 52, steps=3),
    )
    expert = Parasols()

    def sample(self, rng: Rng, brief: Brief[ColorSelectLevel]) -> Things:
        level, aim, kind = brief.level, brief.aim, rng.choice(list(TRINKETS))
        colors = aim.sample(_COLORS, level.single if brief.variant == "one" else level.colors)
        every = brief.variant == "all"
        looks = [(kind, color) for color in (stratified(aim, colors, level.things, 2) if every else colors)]
        if brief.variant == "with_shape":
            shapes = aim.sample(list(_BUTTONS), 3)
            looks = aim.sample([(shape, color) for shape in shapes for color in colors], level.things)
        tilt = 15 if brief.variant == "with_shape" else TRINKETS[kind].tilt
        size = max(60, level.size + 8) if brief.variant == "one" else level.size
        places = poses(rng, len(looks), self.board, size, tilt, vary=0.12)
        things = (
            ColoredThing(k, shade(rng, c, level.spread), pose) for (k, c), pose in zip(looks, places, strict=True)
        )
        first, *then = aim.sample(sorted(set(looks)), 1 if every else level.steps)
        return Things(tuple(things), *first, every, tuple(then))

    def solve(self, puzzle: Things) -> list[Solution]:
        if puzzle.then:
            looks, named = [(t.kind, t.hue) for t in puzzle.things], ((puzzle.kind, puzzle.color), *puzzle.then)
            return in_order([index for index, look in enumerate(looks) if look == wanted] for wanted in named)
        fit = [(thing.hue, thing.kind) == (puzzle.color, puzzle.kind) for thing in puzzle.things]
        return all_that(fit) if puzzle.every else one_that(fit)

    def ask(self, puzzle: Things) -> Text:
        if puzzle.then:
            things = [puzzle.things[index] for index in self.solve(puzzle)[0].indices]
            return SAY("order", list=series(thing.label for thing in things))
        name = next(thing.name for thing in puzzle.things if thing.kind == puzzle.kind)
        plural = TRINKETS[puzzle.kind].plural if puzzle.every else ""
        return SAY("all" if puzzle.every else "one", color=SHADES[puzzle.color].name, thing=name, things=plural)

    def draw(self, puzzle: Things, stage: Stage) -> None:
        surface = stage.rng.choice(TRINKETS[puzzle.kind].surfaces if puzzle.kind in TRINKETS else ("linen", "pine"))
        paint_surface(stage.canvas, stage.rng, stage.box, surface)
        # From the top down, so that a string hangs behind what is below it.
        for index, thing in sorted(enumerate(puzzle.things), key=lambda pair: pair[1].pose.at[1]):
            outline, area = thing.pose.apply(thing.outline), thing.pose.apply(surround(thing.outline))
            if surface != "sky":
                with stage.canvas.at((2, 3)):
                    stage.canvas.shape(outline, fade(BLACK, 0.22))
            with stage.option(index, outline, "object", thing.label, area):
                thing.paint(stage.canvas)

    def explain(self, puzzle: Things, solution: Solution) -> Iterator[Text]:
        found, things = [puzzle.things[i] for i in solution.indices], across(puzzle.things)
        distractor = min((t for t in things if t not in found), key=lambda t: color_distance(t.color, found[0].color))
        near, there = (located(((t.label, t.pose.at) for t in some), self.board) for some in ([distractor], found))
        yield SAY("seen", colors=series(SHADES[thing.hue].name for thing in things))
        if puzzle.then:
            places = [(thing.label, where(thing.pose.at, self.board)) for thing in found]
            yield SAY("turn", found=joined(Name(f"the {a.en} is {b.en}", f"{a.zh}在{b.zh}") for a, b in places))
            return
        yield SAY(
            "shape" if distractor.hue == puzzle.color else "hue", distractor=near, color=SHADES[puzzle.color].name
        )
        yield SAY("pick", found=there)

    def identity(self, puzzle: Things) -> object:
        return puzzle.kind, puzzle.color, puzzle.then, [(t.kind, t.hue) for t in across(puzzle.things)]

    def chance(self, puzzle: Things) -> float:
        if puzzle.then:
            return pick_chance(self, puzzle, len(puzzle.things))
        return group_chance(thing.label.en for thing in puzzle.things)
