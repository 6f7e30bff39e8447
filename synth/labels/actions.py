"""What an agent does on a screen."""

from typing import Literal

from msgspec import Struct

from synth.labels.regions import Point

ActionType = Literal["Click", "LongPress", "Drag", "Type", "Refuse"]


class Action(Struct, frozen=True):
    """One action. A Drag has two points, a Type none, the others one."""

    type: ActionType
    points: tuple[Point, ...] = ()
    text: str = ""

    def rescaled(self, old: tuple[float, float], new: tuple[float, float]) -> "Action":
        """The same action in a frame of size `new`, given in one of size `old`."""
        if self.type == "Refuse":
            return self
        points = tuple((x * new[0] / old[0], y * new[1] / old[1]) for x, y in self.points)
        return Action(self.type, points, self.text)


REFUSE = Action("Refuse", ((-1.0, -1.0),))
