import itertools
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.draw.color import Color
from captcha_rules.kit.palette import COLORS
from captcha_rules.kit.wording import cell, quoted
from captcha_rules.rule import Brief, Levels, Name, Phrases, Rng, Rule, Text
from captcha_rules.screen import Button, Hold, Row, Solution, Widget
from captcha_rules.screen.ui import ButtonStyle

_ICONS = {
    "heart": Name("heart", "爱心"),
    "star": Name("star", "星星"),
    "bell": Name("bell", "铃铛"),
    "lock": Name("padlock", "锁"),
    "key": Name("key", "钥匙"),
    "cloud": Name("cloud", "云朵"),
    "moon": Name("moon", "月亮"),
    "umbrella": Name("umbrella", "雨伞"),
    "flag": Name("flag", "旗子"),
    "camera": Name("camera", "相机"),
    "anchor": Name("anchor", "船锚"),
    "house": Name("house", "房子"),
}
_WORDS = {
    "Unlock": Name("Unlock", "解锁"),
    "Proceed": Name("Proceed", "继续"),
    "Approve": Name("Approve", "批准"),
    "Start": Name("Start", "开始"),
    "Accept": Name("Accept", "接受"),
    "Enter": Name("Enter", "进入"),
    "Allow": Name("Allow", "允许"),
    "Begin": Name("Begin", "启动"),
    "Join": Name("Join", "加入"),
}
_VALUES = {"color": tuple(COLORS), "icon": tuple(_ICONS), "word": tuple(_WORDS)}

SAY = Phrases("""
ask:    Press and hold the {button}. | Long-press the {button}. | Hold down the {button} to continue.
        请长按{button} | 按住{button}不放 | 长按{button}完成验证
wanted: Of the {count} buttons I need the {button}. | The instruction names the {button}.
        要在{count}个按钮中找到{button}。 | 题目指定的是{button}。
near:   The one at {cell} is the {button}, which does not fit. | It is not the {button} at {cell}.
        {cell}是{button}，不符合。 | {cell}那个{button}不是目标。
hold:   The match is at {cell}, and it needs a long press, not a click. | I press and hold the one at {cell}.
        符合的在{cell}，需要长按而不是单击。 | 所以长按{cell}的按钮。
""")


class HoldButtonLevel(NamedTuple):
    """How many buttons there are, and how alike."""

    columns: int
    rows: int
    attributes: int
    """How many it takes to tell the right button from the rest."""


class Face(Struct, frozen=True, omit_defaults=True):
    """A button, or with some attributes left empty, a description of one."""

    color: str = ""
    icon: str = ""
    word: str = ""

    def shared(self, other: "Face") -> int:
        """How many attributes both faces have in common."""
        return sum(bool(getattr(self, field)) and getattr(self, field) == getattr(other, field) for field in _VALUES)

    @property
    def name(self) -> Name:
        """The button in words, by its colour, word and icon."""
        color = COLORS[self.color].name if self.color else Name("", "")
        word = quoted(_WORDS[self.word]) if self.word else Name("", "")
        icon = Name("", "")
        if self.icon:
            icon = Name(f"with the {_ICONS[self.icon].en} icon", f"带{_ICONS[self.icon].zh}图标的")
        return Name(" ".join(filter(None, (color.en, word.en, "button", icon.en))), f"{icon.zh}{color.zh}{word.zh}按钮")

    def button(self, name: str) -> Button:
        """The control that shows this face and takes a long press."""
        style: ButtonStyle | Color = COLORS[self.color].value if self.color else "soft"
        return Button(name, _WORDS.get(self.word, ""), self.icon, style, "hold", self.name)


class Buttons(Struct, frozen=True):
    """The puzzle: buttons, and the attributes of the one to hold."""

    faces: tuple[Face, ...]
    columns: int
    wanted: Face


def _columns(puzzle: Buttons) -> int:
    """A word beside an icon needs half the row."""
    return 2 if puzzle.faces[0].word and puzzle.faces[0].icon else puzzle.columns


class HoldButton(Rule[Buttons, HoldButtonLevel]):
    """Press and hold the right button.

    Harder levels have more buttons, then two attributes.
    It is one plain gesture, and has no `expert`.
    """

    like = ("Open CaptchaWorld",)
    variants = tuple(_VALUES)
    space = 6000
    levels = Levels(
        easy=HoldButtonLevel(2, 1, attributes=1),
        medium=HoldButtonLevel(2, 2, attributes=1),
        hard=HoldButtonLevel(3, 2, attributes=2),
    )

    def sample(self, rng: Rng, brief: Brief[HoldButtonLevel]) -> Buttons:
        level = brief.level
        count = level.columns * level.rows
        others = [field for field in _VALUES if field != brief.variant]
        fields = [brief.variant, *rng.sample(others, level.attributes - 1)]
        # With two attributes every pairing is there, so neither one alone, nor being typical, gives the answer.
        sizes = (count,) if len(fields) == 1 else rng.shuffled((level.columns, level.rows))
        values = [rng.sample(_VALUES[field], size) for field, size in zip(fields, sizes, strict=True)]
        named = rng.shuffled(dict(zip(fields, choice, strict=True)) for choice in itertools.product(*values))
        caption = {} if {"icon", "word"} & set(fields) else {"word": rng.choice(_VALUES["word"])}
        faces = tuple(Face(**face, **caption) for face in named)
        return Buttons(faces, level.columns, Face(**named[brief.aim.randrange(count)]))

    def solve(self, puzzle: Buttons) -> list[Solution]:
        every = puzzle.wanted.shared(puzzle.wanted)
        fitting = (index for index, face in enumerate(puzzle.faces) if puzzle.wanted.shared(face) == every)
        return [Solution((Hold(str(index)),)) for index in fitting]

    def ask(self, puzzle: Buttons) -> Text:
        return SAY("ask", button=puzzle.wanted.name)

    def widget(self, puzzle: Buttons) -> Widget:
        buttons = [face.button(str(index)) for index, face in enumerate(puzzle.faces)]
        columns = _columns(puzzle)
        rows = (Row(tuple(buttons[start : start + columns])) for start in range(0, len(buttons), columns))
        return Widget(inputs=tuple(rows), alone=not puzzle.wanted.word)

    def explain(self, puzzle: Buttons, solution: Solution) -> Iterator[Text]:
        (index,), faces = solution.indices, puzzle.faces
        distractor = max((k for k in range(len(faces)) if k != index), key=lambda k: puzzle.wanted.shared(faces[k]))
        yield SAY("wanted", count=len(faces), button=puzzle.wanted.name)
        yield SAY("near", button=faces[distractor].name, cell=cell(distractor, _columns(puzzle)))
        yield SAY("hold", cell=cell(index, _columns(puzzle)))

    def identity(self, puzzle: Buttons) -> object:
        return puzzle.faces, puzzle.wanted

    def chance(self, puzzle: Buttons) -> float:
        return 1 / len(puzzle.faces)
