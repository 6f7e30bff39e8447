"""An `expert` level that asks a question of its own, where more of the usual one would be no harder."""

import typing
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from captcha_rules.rule import Brief, P, Rng, Rule, Text
from captcha_rules.screen import Solution, Stage, Widget

R = TypeVar("R", bound=Rule[Any, Any])

_ON_A_PUZZLE = ("solve", "ask", "widget", "draw", "explain", "identity", "chance")


class ExpertQuestion(ABC, Generic[P]):
    """The methods of a `Rule`, for one level. Its puzzle is a `NamedTuple`, which tells it apart when stored."""

    @abstractmethod
    def sample(self, rng: Rng, aim: Rng, variant: str) -> P:
        """A new puzzle. `aim` and `variant` are the brief's."""

    @abstractmethod
    def solve(self, puzzle: P) -> list[Solution]:
        """Every valid answer, found from what is visible alone."""

    @abstractmethod
    def ask(self, puzzle: P) -> Text:
        """The instruction."""

    @abstractmethod
    def widget(self, puzzle: P) -> Widget:
        """The board and inputs."""

    @abstractmethod
    def draw(self, puzzle: P, stage: Stage) -> None:
        """Paint the board."""

    @abstractmethod
    def explain(self, puzzle: P, solution: Solution) -> Iterable[Text]:
        """The worked reasoning."""

    @abstractmethod
    def chance(self, puzzle: P) -> float:
        """How often a guess of the right form passes."""

    def identity(self, puzzle: P) -> object:
        """By default, the whole puzzle."""
        return puzzle


def at_expert(question: ExpertQuestion[Any]) -> Callable[[type[R]], type[R]]:
    """Decorate a rule, so that the question makes its `expert` puzzles and answers for them."""
    own = typing.get_type_hints(question.sample)["return"]
    if not issubclass(own, tuple):
        raise TypeError(f"{own.__name__} must be a NamedTuple")

    def routed(usual: Callable[..., Any], name: str) -> Callable[..., Any]:
        def method(rule: R, puzzle: object, *rest: object) -> Any:
            return getattr(question, name)(puzzle, *rest) if isinstance(puzzle, own) else usual(rule, puzzle, *rest)

        return method

    def decorate(rule: type[R]) -> type[R]:
        usual = rule.sample

        def sample(self: R, rng: Rng, brief: Brief[Any]) -> Any:
            if brief.level is question:
                return question.sample(rng, brief.aim, brief.variant)
            return usual(self, rng, brief)

        sample.__annotations__ = {"return": typing.get_type_hints(usual)["return"] | own}
        parts = {name: routed(getattr(rule, name), name) for name in _ON_A_PUZZLE}
        for name, part in {**parts, "sample": sample, "expert": question}.items():
            setattr(rule, name, part)
        return rule

    return decorate
