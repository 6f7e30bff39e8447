"""The `expert` level: every character has all the colours, in stripes, and two of them must be neighbours."""

import itertools
from collections.abc import Iterator

import numpy as np
import shapely
from msgspec import Struct

from captcha_rules.draw.canvas import Shape
from captcha_rules.draw.color import BLACK
from captcha_rules.draw.outlines import glyph
from captcha_rules.kit.cells import Cells
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.lettering import CAPITALS
from captcha_rules.kit.palette import COLORS, HUES
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import quoted
from captcha_rules.rule import Box, Brief, ExpertRule, Name, Phrases, Rng, Text
from captcha_rules.screen import WIDE, Enter, Field, Solution, Stage, Widget, only

_CELLS = Cells(7, 6, gap=0)
_STOCK = CAPITALS.replace("W", "").replace("M", "")
"""Those two are too wide for a cell."""
_LABEL = Name("Characters", "所选字符")

SAY = Phrases("""
ask:   Type only the characters in which the {color} stripe is next to the {other} one: row by row, in capitals.
       In which characters does {color} touch {other}? Enter them in reading order, in capitals and without spaces.
       请逐行从左到右，输入{color}条纹与{other}条纹相邻的字符，字母大写
       哪些字符的{color}紧挨着{other}？请按从左到右、从上到下的顺序输入，字母大写，不空格
read:  For each character I count the stripes between {color} and {other}. Row by row: {rows}.
       Between its {color} and its {other}, each character has this many stripes: {rows}.
       数出每个字符的{color}与{other}之间隔着几条，逐行为：{rows}。
       各字符的{color}和{other}之间相隔的条纹数是：{rows}。
type:  Those with none between make {text}, so I click {field} and type that. | So {text} goes into {field}.
       一条也不隔的连起来是{text}，点击{field}输入即可。 | 所以在{field}中填{text}。
""")


class StripedCharacter(Struct, frozen=True):
    """A character, its stripes in order, and by how many degrees they slant."""

    char: str
    colors: tuple[str, ...]
    slant: int


class StripedText(Struct, frozen=True):
    """The puzzle: striped characters, and the two colours that are named."""

    characters: tuple[StripedCharacter, ...]
    asked: tuple[str, str]

    def between(self, character: StripedCharacter) -> int:
        """How many of its stripes lie between the two that are named."""
        first, second = map(character.colors.index, self.asked)
        return abs(first - second) - 1


def _stripes(shape: Shape, slant: float, count: int) -> list[Shape]:
    """An outline of size 1, cut into stripes that are neither narrow nor short of ink."""
    level = Pose((0, 0), 1, -slant).apply(shape)
    xs, ys = np.meshgrid(*[np.linspace(-0.6, 0.6, 60)] * 2)
    inked, shares = ys[shapely.contains_xy(level, xs, ys)], np.arange(1, count) / count
    cuts = [-1, *(np.quantile(inked, shares) + inked.min() + np.ptp(inked) * shares) / 2, 1]
    bands = (shapely.clip_by_rect(level, -1, top, 1, bottom) for top, bottom in itertools.pairwise(cuts))
    return [Pose((0, 0), 1, slant).apply(band) for band in bands]


class Striped(ExpertRule[StripedText]):
    """Type the characters in which two colours are neighbours."""

    def sample(self, rng: Rng, brief: Brief[None]) -> StripedText:
        characters = (
            StripedCharacter(rng.choice(_STOCK), tuple(rng.shuffled(HUES)), rng.randint(-40, 40))
            for _ in range(_CELLS.total)
        )
        first, second = brief.aim.sample(HUES, 2)
        return StripedText(tuple(characters), (first, second))

    def solve(self, puzzle: StripedText) -> list[Solution]:
        text = "".join(one.char for one in puzzle.characters if not puzzle.between(one))
        return only(Enter("code", text)) if text else []

    def ask(self, puzzle: StripedText) -> Text:
        return SAY("ask", color=COLORS[puzzle.asked[0]].name, other=COLORS[puzzle.asked[1]].name)

    def widget(self, puzzle: StripedText) -> Widget:
        return Widget(_CELLS.height(WIDE), (Field("code", _LABEL, Name("Type them here", "请输入")),), width=WIDE)

    def draw(self, puzzle: StripedText, stage: Stage) -> None:
        canvas, rng = stage.canvas, stage.rng
        paint_surface(canvas, rng, stage.box, rng.choice(("paper", "steel")))
        for _, one, box in _CELLS.holding(puzzle.characters, stage.box.inset(4)):
            shape = glyph(one.char, "archivo_black")
            pose = Pose(box.centre, 0.74 * box.height / Box(*shape.bounds).height, rng.spread(6))
            with stage.clue(pose.apply(shape)):
                canvas.shape(pose.apply(shape), BLACK, stroke=2)
                for color, stripe in zip(one.colors, _stripes(shape, one.slant, len(one.colors)), strict=True):
                    canvas.shape(pose.apply(stripe), COLORS[color].value)

    def explain(self, puzzle: StripedText, solution: Solution) -> Iterator[Text]:
        rows = _CELLS.by_rows(f"{one.char} ({puzzle.between(one)})" for one in puzzle.characters)
        yield SAY("read", color=COLORS[puzzle.asked[0]].name, other=COLORS[puzzle.asked[1]].name, rows=rows)
        yield SAY("type", field=quoted(_LABEL), text=solution.text)

    def chance(self, puzzle: StripedText) -> float:
        return _CELLS.chance(len(self.solve(puzzle)[0].text))
