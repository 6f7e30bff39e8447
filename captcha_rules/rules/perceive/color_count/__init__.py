import math
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import GridRule
from captcha_rules.draw.color import hsl
from captcha_rules.kit.cells import Cells, Grounds
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.shades import SHADES, shade
from captcha_rules.kit.wording import listed, noted, sentences
from captcha_rules.rule import Brief, Levels, Phrases, Rng, Text, all_that, require
from captcha_rules.rules.perceive.color_count.drawings import OBJECTS, drawing, drawing_name
from captcha_rules.screen import Solution, Stage

PAINTS = ("red", "orange", "yellow", "green", "blue", "purple", "pink")
"""No black, grey or white, which would pass for outline or ground."""
MIN_ROOM = 6.0
"""A colour counts as plain to see where a disc of this radius fits in it, in hundredths of the drawing."""

SAY = Phrases("""
ask:   Select every drawing with exactly {n} fill colors. Ignore outlines and background.
       Click all pictures painted in exactly {n} colors, not counting outlines or background.
       Which drawings use exactly {n} colors? Select them all. Outlines and background don't count.
       请选出所有恰好涂了{n}种颜色的图案（轮廓线和背景不算） | 点击每一幅正好用了{n}种颜色的画，不计描边和背景
       哪些图案恰好有{n}种填充色？请全部选中，线条和底色不算
seen:  I name the different colors of each drawing. {rows}. | Counting each color once, I find these. {rows}.
       逐幅列出不同的颜色。{rows}。 | 同一种颜色只算一次。{rows}。
pick:  So I select {cells}. | With exactly {n}, the answer is {cells}.
       所以选择{cells}。 | 恰好{n}种的是{cells}。
""")


class ColorCountLevel(NamedTuple):
    """How many drawings there are, the numbers of colours that they have, and their tilt."""

    cells: Cells
    counts: tuple[int, ...]
    turn: float


class Picture(Struct, frozen=True):
    """One drawing, with a colour for each of its parts."""

    form: str
    seed: int
    fills: tuple[str, ...]
    turn: int = 0

    @property
    def colors(self) -> list[str]:
        """The different colours that it is painted in."""
        return [name for name in PAINTS if name in self.fills]


class ColoringPage(Struct, frozen=True):
    """The puzzle: painted drawings, and the number of colours to find."""

    cells: Cells
    pictures: tuple[Picture, ...]
    wanted: int


def _picture(rng: Rng, form: str, count: int, turn: float) -> Picture:
    seed = 0 if form in OBJECTS else rng.getrandbits(30)
    room, colors = drawing(form, seed).room, rng.sample(PAINTS, count)
    fills = rng.choices(colors, k=len(room))
    roomy = [part for part, radius in enumerate(room) if radius >= MIN_ROOM]
    require(len(roomy) >= count, "hidden_color")
    for part, color in zip(rng.sample(roomy, count), colors, strict=True):
        fills[part] = color
    tilt = round(rng.spread(turn))
    return Picture(form, seed, tuple(fills), tilt if form in OBJECTS else 0)


class ColorCount(GridRule[ColoringPage, ColorCountLevel]):
    """Select every drawing that is painted in a given number of colours.

    Harder levels have more drawings and colours.
    """

    like = ("NextGen-CAPTCHAs",)
    variants = ("objects", "glass", "rosette")
    min_height = 640
    levels = Levels(
        easy=ColorCountLevel(Cells(3, 2), counts=(2, 3, 4), turn=0),
        medium=ColorCountLevel(Cells(3, 3), counts=(2, 3, 4, 5), turn=12),
        hard=ColorCountLevel(Cells(3, 3), counts=(3, 4, 5, 6), turn=25),
    )
    expert = ColorCountLevel(Cells(7, 8), counts=(4, 5, 6), turn=25)

    def sample(self, rng: Rng, brief: Brief[ColorCountLevel]) -> ColoringPage:
        cells, counts, turn = brief.level
        wanted, assigned = cells.stratify(brief.aim, counts)
        objects = list(OBJECTS) * math.ceil(cells.total / len(OBJECTS))
        forms = rng.sample(objects, cells.total) if brief.variant == "objects" else [brief.variant] * cells.total
        return ColoringPage(
            cells, tuple(_picture(rng, *pair, turn) for pair in zip(forms, assigned, strict=True)), wanted
        )

    def solve(self, puzzle: ColoringPage) -> list[Solution]:
        for picture in puzzle.pictures:
            parts = zip(picture.fills, drawing(picture.form, picture.seed).room, strict=True)
            require({fill for fill, room in parts if room >= MIN_ROOM} == set(picture.fills), "hidden_color")
        return all_that(len(picture.colors) == puzzle.wanted for picture in puzzle.pictures)

    def ask(self, puzzle: ColoringPage) -> Text:
        return SAY("ask", n=puzzle.wanted)

    def draw(self, puzzle: ColoringPage, stage: Stage) -> None:
        canvas, rng = stage.canvas, stage.rng
        grounds, paints = Grounds(canvas, rng, tint=0.14), {name: shade(rng, name) for name in PAINTS}
        line, width = hsl(grounds.hue, 0.1, 0.95 if grounds.dark else 0.12), rng.uniform(1.2, 2)
        for index, picture, box in puzzle.cells.holding(puzzle.pictures, stage.box):
            grounds.paint(box)
            art, mirror = drawing(picture.form, picture.seed), rng.choice((-1, 1))
            scale = box.width / 100 * rng.uniform(0.87, 0.93) * (1 - abs(picture.turn) / 160)
            outline = Pose(box.centre, scale, picture.turn, mirror).apply(art.outline)
            proof = stage.option(index, outline, "tile", drawing_name(picture.form), area=box)
            with proof, canvas.at(box.centre, scale, picture.turn):
                for part, fill in zip(art.parts, picture.fills, strict=True):
                    corners = [(x * mirror, y) for x, y in part]
                    canvas.polygon(corners, paints[fill])
                    canvas.polygon(corners, line, stroke=width)

    def explain(self, puzzle: ColoringPage, solution: Solution) -> Iterator[Text]:
        cells, wanted, counts = puzzle.cells, puzzle.wanted, [len(picture.colors) for picture in puzzle.pictures]
        colors = [listed(SHADES[name].name for name in picture.colors) for picture in puzzle.pictures]
        tallies = (cells.headed(index, noted(colors[index], count)) for index, count in enumerate(counts))
        yield SAY("seen", rows=sentences(tallies))
        yield SAY("pick", cells=cells.names(solution.indices), n=wanted)

    def identity(self, puzzle: ColoringPage) -> object:
        return [(picture.form, picture.seed, picture.fills) for picture in puzzle.pictures], puzzle.wanted
