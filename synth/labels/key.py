"""The answer key: all that scoring needs, in pixels of the saved image."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from synth.labels.regions import Region

KEY_VERSION = 1

SLIDE_Y_TOLERANCE = 5.0
"""A slider drag must end less than this many pixels above or below its track."""

Task = Literal["captcha", "grounding"]


class _Step(Struct, frozen=True, tag_field="do", tag=str.lower):
    pass


class Press(_Step, frozen=True):
    """A Click or a LongPress in a region."""

    region: Region
    type: Literal["Click", "LongPress"] = "Click"


class Enter(_Step, frozen=True):
    """A Click in a field, then a Type of any one of `texts`."""

    region: Region
    texts: tuple[str, ...]


class Slide(_Step, frozen=True):
    """A Drag from the handle whose signed horizontal travel is in [low, high]. An end that is None is open."""

    region: Region
    low: float | None
    high: float | None
    end_y: float
    y_tolerance: float = SLIDE_Y_TOLERANCE


class Drop(_Step, frozen=True):
    """A Drag from one region that ends in another."""

    region: Region
    zone: Region


class Refuse(_Step, frozen=True):
    """The answer that nothing on screen fits."""


Step = Press | Enter | Slide | Drop | Refuse


class Answer(Struct, frozen=True):
    """One valid solution. With `repeats`, presses may fall on the same spot."""

    steps: Annotated[tuple[Step, ...], Meta(min_length=1)]
    ordered: bool = False
    repeats: bool = False


class AnswerKey(Struct, frozen=True):
    """Every valid solution of one sample."""

    task: Task
    width: Annotated[float, Meta(gt=0)]
    height: Annotated[float, Meta(gt=0)]
    answers: Annotated[tuple[Answer, ...], Meta(min_length=1)]
    version: int = KEY_VERSION

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()
