"""What every provider of screens is, and what it hands to the query layer."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from pathlib import Path

from grounding.capture.browser import PageError
from grounding.refer.scene.others import Others
from grounding.refer.scene.site import ScreenWords
from grounding.screen import Screen
from synth.seeds import Rng


@dataclass
class Visit:
    """The screens of one page or app in one window."""

    page: str
    """The same for every visit to that page."""
    family: str
    platform: str
    screens: list[Screen]
    scenario: object
    """All that is needed to find or make the page again."""
    language: str = ""
    """The page's, if it is known. Most of its instructions are then in it."""
    others: Others | None = None
    asked: set[str] = field(default_factory=set)
    """The keys of the controls that have been targets. It grows as the screens are worded."""
    dropped: dict[str, int] = field(default_factory=dict)
    """States that exploration reached and did not keep, by reason."""
    cut_short: PageError | None = None
    """What ended its exploration early."""


class Provider(ABC):
    """From an index to a visit, as a pure function. It is pickled to each worker."""

    screens_per_unit = 1
    """The most in one visit."""
    app_count = 1
    """How many applications the visits go to."""
    tries = 1
    """How many attempts an index gets, each of which gives another page."""
    fingerprint = ""
    """A hash of the user's files that shape the screens."""
    keeps_back = True
    """Whether some pages are kept for the other splits."""
    credits: tuple[str, ...] = ()
    """Lines for the dataset's card, on whose work the screens show."""
    declarations: tuple[Path, ...] = ()
    """Files of the user's that shape the screens as code does."""
    why_empty = "check the settings"
    """What to tell a user whose run gave no sample."""

    @property
    def count(self) -> int | None:
        """How many visits there are. None is no end, and each must then fill its quota of samples."""
        return None

    def other_screens(self, index: int, rng: Rng, image_format: str) -> list[ScreenWords]:
        """What other pages of a visit's site and split show, for its refusals to ask for."""
        return []

    @abstractmethod
    def name(self, index: int) -> str:
        """What messages call a visit's page."""

    @abstractmethod
    def visit(self, index: int, rng: Rng, image_format: str, attempt: int = 0) -> Visit:
        """Capture a visit's screens, or raise `PageError`."""
