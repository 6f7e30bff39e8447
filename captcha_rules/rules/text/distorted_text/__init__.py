import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.kit.lettering import CAPITALS, Distortion, paint_code
from captcha_rules.kit.wording import quoted, series
from captcha_rules.rule import Brief, Levels, Name, Phrases, Rng, Rule, Text, require
from captcha_rules.rules.text.distorted_text.necklace import Necklace
from captcha_rules.screen import Enter, Field, Solution, Stage, Widget, only

# No alphabet has a character that distortion turns into another one, even one outside it: the reader does not know
# what was left out. That rules out 0/O, 1/l/I, 5/S, 2/Z, 8/B, 6/G/b, 9/g/q and U/V, except among digits alone.
# Where case counts, so are letters whose two cases differ by size alone.
ALPHABETS = {
    "digits": "023456789",
    "capitals": CAPITALS,
    "lowercase": "acdefhkmnprstwxyz",
    "mixed": "AEFHLNRTadefhnrt347",
}
_WORDING = {
    "digits": (Name("digits", "数字"), Name("", "")),
    "capitals": (Name("characters", "字符"), Name(", using capital letters", "，字母用大写")),
    "lowercase": (Name("letters", "字母"), Name(", in lower case", "，全部小写")),
    "mixed": (Name("characters", "字符"), Name(" (case-sensitive)", "（区分大小写）")),
}
_LABELS = (Name("Image code", "图形验证码"), Name("Captcha", "图片验证码"), Name("Image text", "图中字符"))

SAY = Phrases("""
ask:    Type the {what} in the picture{note}. | Enter the {what} you see in the image{note}.
        Please type the {what} shown{note}.
        请输入图片中的{what}{note} | 请填写图中显示的{what}{note} | 看图输入{what}{note}
count:  The picture holds {count} warped characters; the thin curves and dots are only noise.
        Ignoring the speckles and what is scrawled across the image, I count {count} characters.
        图片里有{count}个扭曲的字符，细线和噪点只是干扰。 | 忽略划过图片的干扰线和噪点，一共能看到{count}个字符。
read:   From left to right they are {chars}. | Read in order: {chars}.
        从左到右依次是{chars}。 | 逐个辨认，依次是{chars}。
type:   They belong in {field}, not the form's other fields, so I click it and type {text}.
        The other fields ask for account details, so I click {field} and enter {text}.
        应填在{field}一栏而不是其他输入框，点击它并输入{text}。
        其他输入框填的是账号信息，所以点击{field}，输入{text}。
""")


class DistortedTextLevel(NamedTuple):
    """How long the code is, and how much it is warped."""

    lengths: tuple[int, ...]
    distortion: Distortion


class Code(Struct, frozen=True):
    """The puzzle: a code to read, and the alphabet that it is from."""

    text: str
    alphabet: str
    distortion: Distortion
    label: Name


class DistortedText(Rule[Code, DistortedTextLevel]):
    """Type the warped, struck-through characters.

    Harder levels have more characters, warp and strike lines.
    At `expert`, the characters are beads, to be read along one string of a tangle.
    """

    like = ("VenusBench-CAPTCHA", "MCA-Bench")
    variants = tuple(ALPHABETS)
    levels = Levels(
        easy=DistortedTextLevel((4, 5), Distortion(turn=10, wave=0.04, gap=0.14, strikes=1)),
        medium=DistortedTextLevel((5, 6), Distortion(turn=18, wave=0.08, gap=0.06, strikes=2)),
        hard=DistortedTextLevel((8, 9), Distortion(turn=24, wave=0.11, gap=0.03, strikes=4)),
    )
    expert = Necklace()

    def sample(self, rng: Rng, brief: Brief[DistortedTextLevel]) -> Code:
        text = "".join(rng.choices(ALPHABETS[brief.variant], k=brief.aim.choice(brief.level.lengths)))
        text = re.sub("r(?=n)", "t", text)
        return Code(text, brief.variant, brief.level.distortion, rng.choice(_LABELS))

    def solve(self, puzzle: Code) -> list[Solution]:
        require(set(puzzle.text) <= set(ALPHABETS[puzzle.alphabet]), "confusable_character")
        require("rn" not in puzzle.text, "confusable_character")  # Run together, it is an m.
        return only(Enter("code", puzzle.text))

    def ask(self, puzzle: Code) -> Text:
        what, note = _WORDING[puzzle.alphabet]
        return SAY("ask", what=what, note=note)

    def widget(self, puzzle: Code) -> Widget:
        field = Field("code", puzzle.label, Name("Type it here", "请输入"))
        return Widget(board=100, inputs=(field,), compact=len(puzzle.text) <= 6)

    def draw(self, puzzle: Code, stage: Stage) -> None:
        paint_code(stage.canvas, stage.rng, stage.box, puzzle.text, puzzle.distortion, stage.clue)

    def explain(self, puzzle: Code, solution: Solution) -> Iterator[Text]:
        yield SAY("count", count=len(puzzle.text))
        yield SAY("read", chars=series(puzzle.text))
        yield SAY("type", field=quoted(puzzle.label), text=puzzle.text)

    def identity(self, puzzle: Code) -> object:
        return puzzle.text

    def chance(self, puzzle: Code) -> float:
        return float(len(ALPHABETS[puzzle.alphabet]) ** -len(puzzle.text))
