"""An instruction before it is put into words."""

from enum import IntEnum
from typing import Literal

from msgspec import Struct

POSITIVE_TYPES = ("element", "visual", "spatial", "functional", "reasoning")
FINE_TYPES = ("caret", "span", "slider", "handle", "cell")
"""They are made only if they are named, and are never refused."""
MOUSE_TYPES = ("span", "handle")
"""A finger's drag scrolls the page, so phones get none of these."""

Direction = Literal["left", "right", "above", "below"]
Test = Literal["most", "least", "second_most", "second_least", "over", "under"]


class Fit(IntEnum):
    """How well a thing answers a query. A positive needs one YES and no MAYBE; a refusal needs NO from everything."""

    NO = 0
    NEAR = 1
    """Plainly not what is meant when something else fits, but too close to say that nothing does."""
    MAYBE = 2
    YES = 3


class Look(Struct, frozen=True, omit_defaults=True):
    """What a thing must be in itself. An empty field asks nothing."""

    kind: str = ""
    text: str = ""
    icon: str = ""
    color: str = ""
    round: bool = False
    state: str = ""
    effect: str = ""
    """A key that the page declares."""
    purpose: str = ""
    """What the app calls it, in a name or a tooltip."""
    opens: str = ""
    """The kind of thing that it opens, such as a menu. `purpose` is then the name of that."""


class Criterion(Struct, frozen=True, omit_defaults=True):
    """Picks one entry of a table or list by its values."""

    field: str
    test: Test
    value: str = ""
    where: tuple[str, str] | None = None
    """Only entries whose field has this text take part."""


class Query(Struct, frozen=True, omit_defaults=True):
    """A look, and at most one way to say where."""

    look: Look
    place: str = ""
    region: str = ""
    entry: str = ""
    """The title of the row or card that holds it."""
    column: str = ""
    beside: tuple[Direction, str] | None = None
    ordinal: tuple[Literal["down", "across"], int] | None = None
    """From 1, or -1 for the last."""
    comparison: Criterion | None = None

    @property
    def scope(self) -> str:
        """The name of the field that says where, or nothing."""
        scopes = ("comparison", "entry", "ordinal", "beside", "region", "place")
        return next((name for name in scopes if getattr(self, name)), "")

    @property
    def type(self) -> str:
        """The record's `type`, if something fits."""
        look = self.look
        if self.comparison or look.effect or look.purpose:
            return "reasoning" if self.comparison else "functional"
        if self.scope:
            return "spatial"
        return "visual" if look.icon or look.color or look.round or look.state else "element"
