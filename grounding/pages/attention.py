"""The traces of someone at work on a page: the button under the mouse, and the field that has the focus."""

from itertools import count

from synth.seeds import Rng

_POINTED_SHARE, _FOCUSED_SHARE = 0.3, 0.25


class Attention:
    """Templates have it as `attention`. Each icon button and field asks in turn, and at most one of each is chosen."""

    def __init__(self, rng: Rng, platform: str, state: str, is_tool: bool) -> None:
        self._buttons, self._fields = count(), count()
        self._pointed = self._focused = -1
        self.tooltip = ""
        """The label of the button under the mouse, once that has been drawn."""
        if state == "keyboard":
            self._focused = 0
        elif platform != "mobile" and state == "rest":
            if rng.chance(_POINTED_SHARE):
                self._pointed = rng.randrange(30 if is_tool else 8)
            if rng.chance(_FOCUSED_SHARE):
                self._focused = rng.randrange(3)

    def pointed(self, label: str) -> str:
        """The class of the next icon button."""
        if next(self._buttons) != self._pointed:
            return ""
        self.tooltip = label
        return "pointed"

    def point_at_nothing(self) -> None:
        """For overlapping windows, where a tooltip could show through the window that hides its button."""
        self._pointed = -1

    def focused(self) -> str:
        """The attribute of the next field."""
        return " data-focused" if next(self._fields) == self._focused else ""
