"""The contract between a rule and the pipeline."""

import inspect
import itertools
import re
import typing
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from captcha_rules.reject import Reject, require
from captcha_rules.screen import Solution, Stage, Widget, clicks
from synth.assets.phrases import Phrases, Text
from synth.assets.words import Name
from synth.core.options import DIFFICULTIES, EXPERT
from synth.labels.regions import Box, Point
from synth.seeds import Rng

__all__ = [
    "Box", "Brief", "ExpertRule", "Levels", "Name", "Phrases", "Point", "Reject", "Rng", "Rule", "Text",
    "all_that", "in_order", "one_that", "require",
]  # fmt: skip

P = TypeVar("P")
K = TypeVar("K")


class Levels(NamedTuple, Generic[K]):
    """A rule's knobs at each difficulty."""

    easy: K
    medium: K
    hard: K


class Brief(NamedTuple, Generic[K]):
    """What the pipeline asks of a sample. It stays the same through every retry."""

    level: K
    variant: str
    language: str
    aim: Rng
    """Draw the answer's position, count or value from this. It restarts on every retry, so that an answer that is
    hard to build is not thereby rare."""


class Rule(ABC, Generic[P, K]):
    """One puzzle type. `P` is its puzzle: a frozen `msgspec.Struct` of what will be on screen. `K` holds its knobs.

    The class's name, in snake case, is the type's name, the docstring's first line its description, and the rest
    what its levels change. Any method may raise `Reject`.
    """

    name: ClassVar[str]
    family: ClassVar[str]
    """A rule under `captcha_rules/rules` is of the family that its folder names."""
    like: ClassVar[tuple[str, ...]] = ()
    """The public benchmarks that have such a category."""
    variants: ClassVar[tuple[str, ...]]
    levels: Levels[K]
    expert: "K | ExpertRule[Any] | None" = None
    """Its knobs at a fourth level, which is made only when it is asked for by name, or the rule of that level."""
    unique: ClassVar[bool] = True
    """A puzzle with a second solution is rejected. Without this, every solution goes into the key."""
    space: ClassVar[int | None] = None
    """For a type that is small by nature: one over the chance that two samples are the same puzzle."""
    animated: ClassVar[bool] = False
    """True of an `AnimatedRule`, which `--types all` leaves out."""
    exempt: ClassVar[tuple[str, ...]] = ()
    """Blind baselines that simply are the task, by their names in docs/audit.md."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "name" not in vars(cls):
            cls.name = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()
        if folder := re.match(r"captcha_rules\.rules\.(\w+)\.", cls.__module__):
            cls.family = folder[1]
        if "expert" in vars(cls) and isinstance(expert := vars(cls)["expert"], ExpertRule):
            own = type(expert)
            own.name, own.family, own.variants = cls.name, cls.family, cls.variants

    def at(self, difficulty: str) -> "Rule[Any, Any]":
        """The rule that makes this type's puzzles at a level."""
        return self.expert if difficulty == EXPERT and isinstance(self.expert, ExpertRule) else self

    @property
    def description(self) -> str:
        """The first line of the rule's docstring."""
        return (inspect.getdoc(self) or "").partition("\n")[0]

    @property
    def knobs(self) -> dict[str, Any]:
        """Its levels by name, with `expert` if it has that."""
        levels: dict[str, Any] = dict(zip(DIFFICULTIES, self.levels, strict=True))
        return levels if self.expert is None else levels | {EXPERT: self.expert}

    @property
    def puzzle_type(self) -> Any:
        """The puzzle's class, from the annotation of `sample`. Stored puzzles are read back into it."""
        return typing.get_type_hints(self.sample)["return"]

    @abstractmethod
    def sample(self, rng: Rng, brief: Brief[K]) -> P:
        """A new puzzle."""

    @abstractmethod
    def solve(self, puzzle: P) -> list[Solution]:
        """Every valid answer, found from what is visible alone."""

    @abstractmethod
    def ask(self, puzzle: P) -> Text:
        """The instruction, with every convention that the solver relies on."""

    @abstractmethod
    def widget(self, puzzle: P) -> Widget:
        """The board and inputs that the puzzle needs."""

    def draw(self, puzzle: P, stage: Stage) -> None:
        """Paint the board as it is in `stage.state`. Needed when the widget has a board."""
        raise NotImplementedError(f"{self.name} asks for a board, so it needs a draw method")

    def draw_cue(self, puzzle: P, stage: Stage) -> None:
        """Paint the picture that completes the instruction. Needed when the widget has a cue."""
        raise NotImplementedError(f"{self.name} asks for a cue, so it needs a draw_cue method")

    @abstractmethod
    def explain(self, puzzle: P, solution: Solution) -> Iterable[Text]:
        """The worked reasoning, sentence by sentence, with no coordinates."""

    def identity(self, puzzle: P) -> object:
        """JSON-like data that is equal for two puzzles that differ in styling alone. By default, the whole puzzle."""
        return puzzle

    @abstractmethod
    def chance(self, puzzle: P) -> float:
        """How often a guess of the right form passes."""


class ExpertRule(Rule[P, None]):
    """An `expert` level with a puzzle and a question of its own. It takes the name of the rule whose `expert` it is."""

    @property
    def knobs(self) -> dict[str, Any]:
        """It has one level, and so nothing to set."""
        return {EXPERT: None}


def all_that(fit: Iterable[object]) -> list[Solution]:
    """Given whether each numbered option fits: the answer is to click all that do."""
    return [clicks(*(index for index, fits in enumerate(fit) if fits))]


def one_that(fit: Iterable[object]) -> list[Solution]:
    """Given whether each numbered option fits: a click on any one that does is an answer."""
    return [clicks(index) for index, fits in enumerate(fit) if fits]


def in_order(steps: Iterable[Iterable[int]]) -> list[Solution]:
    """Given the options that would do at each step: every way to click one of each, in turn."""
    return [clicks(*picks, ordered=len(picks) > 1) for picks in itertools.product(*steps)]
