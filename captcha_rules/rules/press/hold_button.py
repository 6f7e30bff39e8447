import itertools
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.kit.palette import COLORS
from captcha_rules.kit.wording import cell, quoted
from captcha_rules.rule import Brief, Button, Hold, Levels, Name, Rng, Rule, Row, Solution, Text, Widget
from synth.assets.words import names

_ICONS = dict(
    zip(
        ("heart", "star", "bell", "lock", "key", "cloud", "moon", "umbrella", "flag", "camera", "anchor", "house"),
        names(
            "heart=爱心|star=星星|bell=铃铛|padlock=锁|key=钥匙|cloud=云朵|moon=月亮|umbrella=雨伞|flag=旗子|camera=相机|anchor=船锚|house=房子"
        ),
        strict=True,
    )
)
_WORDS = {
    name.en: name
    for name in names(
        "Unlock=解锁|Proceed=前往|Approve=批准|Start=开始|Accept=接受|Enter=进入|Allow=允许|Begin=启动|Join=加入"
    )
}
_VALUES = {"color": tuple(COLORS), "icon": tuple(_ICONS), "word": tuple(_WORDS)}


class Level(NamedTuple):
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
        return sum(bool(getattr(self, field)) and getattr(self, field) == getattr(other, field) for field in _VALUES)

    @property
    def name(self) -> Name:
        color = COLORS[self.color].name if self.color else Name("", "")
        word = quoted(_WORDS[self.word]) if self.word else Name("", "")
        icon = (
            Name(f"with the {_ICONS[self.icon].en} icon", f"带{_ICONS[self.icon].zh}图标的")
            if self.icon
            else Name("", "")
        )
        return Name(" ".join(filter(None, (color.en, word.en, "button", icon.en))), f"{icon.zh}{color.zh}{word.zh}按钮")


class Buttons(Struct, frozen=True):
    faces: tuple[Face, ...]
    columns: int
    wanted: Face


class HoldButton(Rule[Buttons, Level]):
    """Press and hold the right button."""

    family = "press"
    like = ("Open CaptchaWorld",)
    variants = tuple(_VALUES)
    space = 1400
    levels = Levels(easy=Level(2, 1, attributes=1), medium=Level(2, 2, attributes=1), hard=Level(3, 2, attributes=2))

    def sample(self, rng: Rng, brief: Brief[Level]) -> Buttons:
        level = brief.level
        count = level.columns * level.rows
        fields = [
            brief.variant,
            *rng.sample([field for field in _VALUES if field != brief.variant], level.attributes - 1),
        ]
        # With two attributes every pairing is there, so neither one alone, nor being typical, gives the answer.
        sizes = (count,) if len(fields) == 1 else rng.shuffled((level.columns, level.rows))
        values = itertools.product(
            *(rng.sample(_VALUES[field], size) for field, size in zip(fields, sizes, strict=True))
        )
        named = rng.shuffled(dict(zip(fields, combination, strict=True)) for combination in values)
        caption = {} if {"icon", "word"} & set(fields) else {"word": rng.choice(_VALUES["word"])}
        return Buttons(
            tuple(Face(**face, **caption) for face in named), level.columns, Face(**named[brief.aim.randrange(count)])
        )

    def solve(self, puzzle: Buttons) -> list[Solution]:
        every = puzzle.wanted.shared(puzzle.wanted)
        return [
            Solution((Hold(str(index)),))
            for index, face in enumerate(puzzle.faces)
            if puzzle.wanted.shared(face) == every
        ]

    def ask(self, puzzle: Buttons) -> Text:
        en, zh = puzzle.wanted.name
        return Text(
            [f"Press and hold the {en}.", f"Long-press the {en}.", f"Hold down the {en} to continue."],
            [f"请长按{zh}", f"按住{zh}不放", f"长按{zh}以继续"],
        )

    def widget(self, puzzle: Buttons) -> Widget:
        buttons = [
            Button(
                str(index),
                _WORDS.get(face.word, ""),
                face.icon,
                COLORS[face.color].value if face.color else "soft",
                "hold",
                face.name,
            )
            for index, face in enumerate(puzzle.faces)
        ]
        columns = _columns(puzzle)
        rows = (Row(tuple(buttons[start : start + columns])) for start in range(0, len(buttons), columns))
        return Widget(inputs=tuple(rows), alone=not puzzle.wanted.word)

    def explain(self, puzzle: Buttons, solution: Solution) -> list[Text]:
        (index,) = solution.indices
        wanted, place = puzzle.wanted.name, cell(index, _columns(puzzle))
        rival = max(
            (k for k in range(len(puzzle.faces)) if k != index), key=lambda k: puzzle.wanted.shared(puzzle.faces[k])
        )
        near, there = puzzle.faces[rival].name, cell(rival, _columns(puzzle))
        return [
            Text(
                [
                    f"Of the {len(puzzle.faces)} buttons I need the {wanted.en}.",
                    f"The instruction names the {wanted.en}.",
                ],
                [f"要在{len(puzzle.faces)}个按钮中找到{wanted.zh}。", f"题目指定的是{wanted.zh}。"],
            ),
            Text(
                [
                    f"The one at {there.en} is the {near.en}, which does not fit.",
                    f"It is not the {near.en} at {there.en}.",
                ],
                [f"{there.zh}是{near.zh}，不符合。", f"{there.zh}的{near.zh}不是目标。"],
            ),
            Text(
                [
                    f"The match is at {place.en}, and it needs a long press, not a click.",
                    f"I press and hold the one at {place.en}.",
                ],
                [f"符合的在{place.zh}，需要长按而不是单击。", f"所以长按{place.zh}的按钮。"],
            ),
        ]

    def identity(self, puzzle: Buttons) -> object:
        return puzzle.faces, puzzle.wanted

    def chance(self, puzzle: Buttons) -> float:
        return 1 / len(puzzle.faces)


def _columns(puzzle: Buttons) -> int:
    """A word beside an icon needs half the row."""
    return 2 if puzzle.faces[0].word and puzzle.faces[0].icon else puzzle.columns
