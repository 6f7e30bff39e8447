from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.draw.color import BLACK, WHITE, mix
from captcha_rules.kit.lettering import CAPITALS, Distortion, Paper, set_line
from captcha_rules.kit.palette import COLORS, HUES
from captcha_rules.kit.wording import either, joined, quoted, series
from captcha_rules.rule import Brief, Levels, Name, Phrases, Rng, Rule, Text, require
from captcha_rules.rules.text.colored_text.confetti import Confetti
from captcha_rules.screen import Enter, Field, Solution, Stage, Widget, only

_LABELS = (Name("Image code", "图形验证码"), Name("Captcha", "图片验证码"), Name("Characters", "所选字符"))

SAY = Phrases("""
named:   Type only the {color} characters, left to right, in capitals.
         Enter just the characters drawn in {color}, from left to right, in capitals.
         Which characters are {color}? Type them left to right, in capitals.
         请从左到右输入图中{color}的字符，字母大写 | 只填写{color}的字符（从左到右，字母大写）
         哪些字符是{color}的？请从左到右输入，字母大写
except:  Type every character that is NOT {color}, left to right, in capitals.
         Skip the {color} characters and enter the rest, left to right, in capitals.
         Leave out what is {color}; type the others from left to right, in capitals.
         请从左到右输入不是{color}的字符，字母大写 | 跳过{color}的字符，其余从左到右填写，字母大写
         除{color}以外的字符请全部输入（从左到右，字母大写）
swatch:  Left to right and in capitals, type the characters of this color:
         Enter, in capitals and from left to right, only what has this color:
         Type just the characters in this color (left to right, capitals):
         请从左到右输入这种颜色的字符，字母大写： | 只填写与色块同色的字符（从左到右，字母大写）：
         找出这种颜色的字符，从左到右输入，字母大写：
two:     Type the {color} characters, then the {other} ones, each left to right, in capitals.
         Enter the {color} characters followed by the {other} ones: left to right, capitals, no space.
         First the {color} characters, then the {other}: type them left to right, in capitals.
         请先输入{color}的字符，再输入{other}的，均从左到右，字母大写
         先填{color}字符，接着填{other}字符（从左到右，字母大写，不空格）
         按先{color}、后{other}的顺序输入字符，各自从左到右，字母大写
sample:  The swatch is {color}. | The color asked for is {color}.
         色块是{color}。 | 要找的颜色是{color}。
read:    The whole text reads {text}. | In full, the picture shows {text}.
         全部字符是{text}。 | 图中完整的内容是{text}。
sort:    By color, {groups}. | Sorting them gives {groups}.
         按颜色分，{groups}。 | 逐一看各种颜色，{groups}。
type:    Leaving out what is {rest}, I click {field} and type {text}.
         So {text} goes into {field}, with nothing {rest}.
         去掉{rest}的字符，点击{field}，输入{text}。 | 所以在{field}中填{text}，不含{rest}的字符。
""")


class ColoredTextLevel(NamedTuple):
    """How many characters each colour has, and how much they are warped."""

    groups: tuple[tuple[int, ...], ...]
    """The ways to share the characters among colours."""
    distortion: Distortion


class ColoredLine(Struct, frozen=True):
    """The puzzle: characters with a colour each, and the colours that are named."""

    text: str
    colors: tuple[str, ...]
    asked: tuple[str, ...]
    asked_as: str
    distortion: Distortion
    label: Name


def _in_color(puzzle: ColoredLine, wanted: str) -> str:
    return "".join(char for char, color in zip(puzzle.text, puzzle.colors, strict=True) if color == wanted)


class ColoredText(Rule[ColoredLine, ColoredTextLevel]):
    """Type only the characters of one colour.

    Harder levels have more characters and colours.
    At `expert`, each character lies among dots of two colours, and the named colour must have more.
    """

    variants = ("named", "except", "swatch", "two")
    levels = Levels(
        easy=ColoredTextLevel(((3, 3), (3, 4)), Distortion(turn=8, wave=0.03, gap=0.12, strikes=1)),
        medium=ColoredTextLevel(((3, 3, 2), (3, 3, 3)), Distortion(turn=15, wave=0.06, gap=0.08, strikes=2)),
        hard=ColoredTextLevel(((3, 3, 2, 2), (4, 2, 2, 2)), Distortion(turn=20, wave=0.09, gap=0.05, strikes=4)),
    )
    expert = Confetti()

    def sample(self, rng: Rng, brief: Brief[ColoredTextLevel]) -> ColoredLine:
        aim, two = brief.aim, brief.variant == "two"
        sizes = aim.choice(brief.level.groups)
        if two and len(sizes) == 2:  # With two colours asked for, a third must be left out.
            sizes = (2, 2, sum(sizes) - 4)
        inks = aim.sample(HUES, len(sizes))  # Grey is left to the noise.
        colors = aim.shuffled(ink for ink, size in zip(inks, sizes, strict=True) for _ in range(size))
        text, asked = "".join(rng.sample(CAPITALS, len(colors))), tuple(aim.sample(inks, 2 if two else 1))
        return ColoredLine(text, tuple(colors), asked, brief.variant, brief.level.distortion, rng.choice(_LABELS))

    def solve(self, puzzle: ColoredLine) -> list[Solution]:
        require(set(puzzle.colors) <= set(HUES), "unclear_color")
        require(set(puzzle.text) <= set(CAPITALS), "confusable_character")
        text = "".join(_in_color(puzzle, color) for color in puzzle.asked)
        if puzzle.asked_as == "except":
            text = "".join(c for c, color in zip(puzzle.text, puzzle.colors, strict=True) if color not in puzzle.asked)
        return only(Enter("code", text)) if text else []

    def ask(self, puzzle: ColoredLine) -> Text:
        return SAY(puzzle.asked_as, color=COLORS[puzzle.asked[0]].name, other=COLORS[puzzle.asked[-1]].name)

    def widget(self, puzzle: ColoredLine) -> Widget:
        field = Field("code", puzzle.label, Name("Type them here", "请输入"))
        return Widget(
            board=88,
            inputs=(field,),
            cue=(44, 22) if puzzle.asked_as == "swatch" else None,
        )

    def draw(self, puzzle: ColoredLine, stage: Stage) -> None:
        canvas, paper = stage.canvas, Paper(stage.canvas, stage.rng, stage.box, neutral=True)
        shapes = set_line(stage.rng, puzzle.text, stage.box, puzzle.distortion)
        for shape, color in zip(shapes, puzzle.colors, strict=True):
            ink = COLORS[color].value
            with stage.clue(shape):
                # Without an edge, yellow is faint on light paper and blue on dark.
                canvas.shape(shape, mix(ink, WHITE if paper.look == "night" else BLACK, 0.5), stroke=1.6)
                canvas.shape(shape, ink)
        paper.strike(puzzle.distortion.strikes)

    def draw_cue(self, puzzle: ColoredLine, stage: Stage) -> None:
        with stage.clue(stage.box.inset(2)):
            stage.canvas.fill(COLORS[puzzle.asked[0]].value)

    def explain(self, puzzle: ColoredLine, solution: Solution) -> Iterator[Text]:
        groups = ((COLORS[color].name, series(_in_color(puzzle, color))) for color in dict.fromkeys(puzzle.colors))
        left_out = (
            ink for ink in HUES if ink in puzzle.colors and (ink in puzzle.asked) == (puzzle.asked_as == "except")
        )
        rest = either(COLORS[ink].name for ink in left_out)
        if puzzle.asked_as == "swatch":
            yield SAY("sample", color=COLORS[puzzle.asked[0]].name)
        yield SAY("read", text=puzzle.text)
        yield SAY("sort", groups=joined(Name(f"{c.en}: {chars.en}", f"{c.zh}：{chars.zh}") for c, chars in groups))
        yield SAY("type", rest=rest, field=quoted(puzzle.label), text=solution.text)

    def identity(self, puzzle: ColoredLine) -> object:
        return puzzle.text, puzzle.colors, puzzle.asked, puzzle.asked_as == "except"

    def chance(self, puzzle: ColoredLine) -> float:
        return float(len(CAPITALS) ** -len(self.solve(puzzle)[0].text))
