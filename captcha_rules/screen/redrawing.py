"""Later pictures of a screen, for which only what has changed is drawn: an animated board, or the marks on a board."""

from collections.abc import Callable, Iterator

from PIL import Image

from captcha_rules.draw.canvas import Pixels
from captcha_rules.screen.compose import Frame
from captcha_rules.screen.machine import State
from captcha_rules.screen.marks import paint_marks
from captcha_rules.screen.stage import Stage
from captcha_rules.screen.ui import Ui


class Reel:
    """All its frames share one canvas, so each holds only until the next is asked for."""

    def __init__(self, first: Frame) -> None:
        panel = first.parts
        assert panel.board
        assert panel.under is not None
        self._first, self._board, self._under, self._canvas = first, panel.board, panel.under, first.canvas.copy()
        self.frame_ms = panel.task.widget.frame_ms
        self.box = self._canvas.box_in_pixels(self._board)
        """Where the board is, in pixels."""
        x1, y1, x2, y2 = self._canvas.snapped(self._board)
        self.pixels: Pixels = self._canvas.pixels[y1:y2, x1:x2]
        """The board, as it was drawn last."""

    def __iter__(self) -> Iterator[Frame]:
        return map(self.frame, range(len(self.frame_ms)))

    def frame(self, number: int, draw: Callable[[Stage], None] | None = None) -> Frame:
        """One frame, with the controls and probes of the board alone. `draw` paints another puzzle's in its place."""
        panel = self._first.parts
        self.pixels[:] = self._under
        ui = Ui(self._canvas, panel.ui.theme, panel.ui.language, panel.ui.state)
        panel.paint_board(ui, self._board, draw or panel.task.draw, number)
        return self._first._replace(canvas=self._canvas, controls=ui.controls, probes=ui.probes)


def pictures_of(first: Frame) -> list[Image.Image]:
    """Each frame of a screen. One that stands still has only its first."""
    frames = Reel(first) if first.parts.task.widget.frame_ms else [first]
    return [frame.canvas.image().convert("RGB") for frame in frames]


def with_marks(first: Frame, state: State) -> Frame | None:
    """The screen in a state that only adds marks to the untouched one. None if more than that may have changed."""
    panel, widget = first.parts, first.parts.task.widget
    only_picks = state == State(picked=state.picked) and not widget.inputs
    if not (only_picks and panel.board) or panel.ui.board_follows_state or widget.frame_ms or widget.marks == "none":
        return None
    ui = Ui(first.canvas.copy(), panel.ui.theme, panel.ui.language, state)
    ui.controls, ui.probes = first.controls, first.probes
    paint_marks(ui, panel.board, numbered=widget.marks == "pins", width=widget.width)
    return first._replace(canvas=ui.canvas)
