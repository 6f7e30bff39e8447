"""What an agent does on a screen."""

from typing import Literal, NamedTuple, get_args

from msgspec import Struct
from msgspec.structs import replace

from synth.labels.regions import Point

PressType = Literal["Click", "LongPress", "DoubleClick", "TripleClick", "RightClick", "MiddleClick", "Hover"]
ButtonType = Literal["PressBack", "PressHome", "PressEnter", "PressRecent", "GetScreenshot", "GetUrl", "Wait"]
LaunchType = Literal["LaunchApp", "Launch"]
SpeechType = Literal["Answer", "Finished", "CallUser", "TakeNote"]
ActionType = Literal[
    PressType,
    ButtonType,
    LaunchType,
    SpeechType,
    "Drag",
    "Swipe",
    "Scroll",
    "MouseDown",
    "MouseUp",
    "Type",
    "Hotkey",
    "KeyDown",
    "KeyUp",
    "SelectOption",
    "Refuse",
]
Direction = Literal["up", "down", "left", "right"]
"""Towards which end of the content a scroll goes. A finger that scrolls down moves up."""


class Signature(NamedTuple):
    """How many points a kind of action has, and which of the other arguments it may have."""

    points: int = 0
    arguments: tuple[str, ...] = ()


SIGNATURES: dict[ActionType, Signature] = {
    **dict.fromkeys(get_args(PressType), Signature(1)),
    **dict.fromkeys(get_args(ButtonType), Signature()),
    **dict.fromkeys((*get_args(LaunchType), *get_args(SpeechType)), Signature(0, ("text",))),
    "Drag": Signature(2),
    "Swipe": Signature(2),
    "Scroll": Signature(1, ("direction", "amount")),
    "MouseDown": Signature(1),
    "MouseUp": Signature(1),
    "Type": Signature(0, ("text",)),
    "Hotkey": Signature(0, ("keys", "amount")),
    "KeyDown": Signature(0, ("keys",)),
    "KeyUp": Signature(0, ("keys",)),
    "SelectOption": Signature(0, ("amount",)),
    "Refuse": Signature(1),
}


class Action(Struct, frozen=True, omit_defaults=True):
    """One action, with the arguments that `SIGNATURES` gives its type. Any others raise ValueError."""

    type: ActionType
    points: tuple[Point, ...] = ()
    text: str = ""
    keys: tuple[str, ...] = ()
    direction: Direction | None = None
    amount: int = 0
    """A wheel's notches, a hotkey's repeats or an option's index. 0 is the platform's usual scroll, or one press."""
    at_cursor: bool = False
    """Its first point is left out, and is wherever the pointer is."""

    def __post_init__(self) -> None:
        if self.type not in SIGNATURES:
            raise ValueError(f"there is no action of the type {self.type!r}")
        points, arguments = SIGNATURES[self.type]
        if len(self.points) != (points - 1 if self.at_cursor else points):
            raise ValueError(f"a {self.type} has the wrong points")
        if not (arguments or self.text or self.keys or self.direction or self.amount):
            return
        for name in ("text", "keys", "direction", "amount"):
            if getattr(self, name) and name not in arguments:
                raise ValueError(f"a {self.type} takes no {name}")
        for name in ("keys", "direction"):
            if name in arguments and not getattr(self, name):
                raise ValueError(f"a {self.type} needs its {name}")

    def rescaled(self, old: tuple[float, float], new: tuple[float, float]) -> "Action":
        """The same action in a frame of size `new`, given in one of size `old`."""
        if self.type == "Refuse":
            return self
        return replace(self, points=tuple((x * new[0] / old[0], y * new[1] / old[1]) for x, y in self.points))

    def placed(self, cursor: Point) -> "Action":
        """The same action with all its points, when the pointer is at `cursor`."""
        return replace(self, points=(cursor, *self.points), at_cursor=False) if self.at_cursor else self


REFUSE = Action("Refuse", ((-1.0, -1.0),))

PUZZLE_TYPES: tuple[ActionType, ...] = ("Click", "LongPress", "Drag", "Type", "Refuse")
"""All that a puzzle or a grounding question is answered with."""


def unsupported(action: Action, where: str) -> ValueError:
    """The error for an action of a kind that some code has no branch for."""
    return ValueError(f"{where} has no {action.type} action")
