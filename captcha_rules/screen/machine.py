"""The widget as a state machine: what each action does, and whether the puzzle is solved. It never sees the key."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from captcha_rules.screen.moves import Click, Drop, Enter, Hold, Slide, Solution
from synth.labels.actions import PUZZLE_TYPES, Action, unsupported
from synth.labels.key import SLIDE_Y_TOLERANCE
from synth.labels.regions import Box, Point, Region

MIN_SIDE = 14
"""Pixels, for everything that a puzzle offers to be acted on."""
MIN_SLIDE_TOLERANCE = 4.0

Behaviour = Literal["pick", "hold", "field", "slide", "step", "piece", "zone", "submit", "dismiss", "inert"]


class Control(NamedTuple):
    """Something that was painted and can be acted on, in pixels."""

    name: str
    role: str
    label: str
    behaviour: Behaviour
    region: Region
    point: Point
    """Where the reference answer acts on it. For a piece, also the point by which it lands."""
    reach: float = 0.0
    """How far a handle can travel, or how many steps an arrow adds; negative is leftward."""
    slack: float = 0.0
    """For a zone that a piece must fit: how far from `point` the piece may land. With 0, anywhere in the region."""
    looks: str = ""
    """What tells it from others with its label, if anything does."""

    @property
    def landing_region(self) -> Region:
        """Where the middle of a piece must land for this zone to take it."""
        if not self.slack:
            return self.region
        (x, y), angles = self.point, (math.tau * corner / 16 for corner in range(16))
        ring = [(round(x + self.slack * math.cos(a), 2), round(y + self.slack * math.sin(a), 2)) for a in angles]
        xs, ys = zip(*ring, strict=True)
        return Region(Box(min(xs), min(ys), max(xs), max(ys)), (tuple(ring),))


class State(Struct, frozen=True):
    """All that a user's actions have done to the widget."""

    picked: tuple[str, ...] = ()
    held: frozenset[str] = frozenset()
    focus: str = ""
    typed: Mapping[str, str] = {}
    moved: Mapping[str, Point] = {}
    """How far handles and pieces are from where they began, in pixels."""
    placed: Mapping[str, str] = {}
    steps: int = 0
    ended: Literal["", "submit", "dismiss"] = ""


class Machine:
    """`unit` is pixels per board unit. Steps wrap around at `period`, unless it is 0."""

    def __init__(
        self, controls: Sequence[Control], solutions: Sequence[Solution], unit: float, period: int = 0
    ) -> None:
        self.controls = {control.name: control for control in controls}
        self.solutions, self.unit, self.period = solutions, unit, period
        self._front_to_back = [control for control in reversed(controls) if control.behaviour != "zone"]
        self._at_rest: dict[Point, Control | None] = {}

    def run(self, actions: Sequence[Action]) -> State:
        """The state after these actions, from an untouched widget."""
        state = State()
        for action in actions:
            state = self.apply(state, action)
        return state

    def apply(self, state: State, action: Action) -> State:
        """The state after one action, given in pixels."""
        if action.type not in PUZZLE_TYPES:
            raise unsupported(action, "a puzzle")
        if state.ended or action.type == "Refuse":
            return state
        if action.type == "Type":
            text = state.typed.get(state.focus, "") + action.text
            return replace(state, typed={**state.typed, state.focus: text}) if state.focus else state
        control = self.control_at(state, action.points[0])
        state = replace(state, focus="")
        if control is None:
            return state
        if action.type == "Click":
            return self._click(state, control)
        if action.type == "Drag":
            return self._drag(state, control, *action.points)
        return replace(state, held=state.held | {control.name}) if control.behaviour == "hold" else state

    def control_at(self, state: State, point: Point) -> Control | None:
        """The control that a press at this point would reach."""
        if state.moved:
            return self._search(state, point)
        if point not in self._at_rest:  # A replay asks for the same few points over and over.
            self._at_rest[point] = self._search(state, point)
        return self._at_rest[point]

    def _search(self, state: State, point: Point) -> Control | None:
        for control in self._front_to_back:
            shift = state.moved.get(control.name)
            if control.region.contains((point[0] - shift[0], point[1] - shift[1]) if shift else point):
                return control
        return None

    def _click(self, state: State, control: Control) -> State:
        name = control.name
        match control.behaviour:
            case "pick" if name in state.picked:
                return replace(state, picked=tuple(other for other in state.picked if other != name))
            case "pick":
                return replace(state, picked=(*state.picked, name))
            case "field":
                return replace(state, focus=name)
            case "step":
                steps = state.steps + round(control.reach)
                return replace(state, steps=steps % self.period if self.period else steps)
            case "submit" | "dismiss":
                return replace(state, ended=control.behaviour)
        return state

    def _drag(self, state: State, control: Control, start: Point, end: Point) -> State:
        x, y = state.moved.get(control.name, (0.0, 0.0))
        x, y = x + (end[0] - start[0]), y + (end[1] - start[1])
        on_track = any(abs(end[1] - height) < SLIDE_Y_TOLERANCE for height in (control.point[1], start[1]))
        if control.behaviour == "slide" and on_track:
            x = min(max(x, min(0.0, control.reach)), max(0.0, control.reach))
            return replace(state, moved={**state.moved, control.name: (x, 0.0)})
        if control.behaviour == "piece":
            landing = control.point[0] + x, control.point[1] + y
            for zone in self.controls.values():
                if zone.behaviour == "zone" and zone.landing_region.contains(landing):
                    moved, placed = {**state.moved, control.name: (x, y)}, {**state.placed, control.name: zone.name}
                    return replace(state, moved=moved, placed=placed)
        return state  # Let go off its track or outside every zone, it springs back.

    def slide_range(self, move: Slide) -> tuple[float, float]:
        """The signed travel that a slide asks for and how far it may be off, in pixels."""
        travel = move.distance * self.unit
        tolerance = max(move.tolerance * self.unit, MIN_SLIDE_TOLERANCE)
        return (travel if self.controls[move.name].reach > 0 else -travel), tolerance

    def solved(self, state: State) -> bool:
        """Whether the state meets any solution, without the widget having been closed."""
        return state.ended != "dismiss" and any(self._meets(state, *pair) for pair in self._goals)

    @cached_property
    def _goals(self) -> list[tuple[Solution, State]]:
        """Each solution, with the state that its clicks, holds and drops lead to."""
        goals = []
        for solution in self.solutions:
            goal = State()
            for move in solution.moves:
                match move:
                    case Click():
                        goal = self._click(goal, self.controls[move.name])
                    case Hold():
                        goal = replace(goal, held=goal.held | {move.name})
                    case Drop():
                        goal = replace(goal, placed={**goal.placed, move.name: move.zone})
            goals.append((solution, goal))
        return goals

    def _meets(self, state: State, solution: Solution, goal: State) -> bool:
        picked = state.picked == goal.picked if solution.ordered else set(state.picked) == set(goal.picked)
        if not picked or (state.held, state.placed, state.steps) != (goal.held, goal.placed, goal.steps):
            return False
        slid = set()
        for move in solution.moves:
            match move:
                case Enter() if state.typed.get(move.name, "").strip() not in (move.text, *move.also):
                    return False
                case Slide():
                    travel, tolerance = self.slide_range(move)
                    if abs(state.moved.get(move.name, (0.0, 0.0))[0] - travel) > tolerance:
                        return False
                    slid.add(move.name)
        return not any(x and name not in slid and name not in state.placed for name, (x, _) in state.moved.items())
