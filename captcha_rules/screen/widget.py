"""A widget's parts, and the panel that lays them out with the instruction and the usual decoy controls."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import Literal, NamedTuple

from captcha_rules.draw.canvas import Pixels
from captcha_rules.kit.pictures import PictureSupply
from captcha_rules.reject import require
from captcha_rules.screen.content import FIELDS, HostContent
from captcha_rules.screen.flow import Flow
from captcha_rules.screen.inputs import Field, Input
from captcha_rules.screen.marks import paint_marks
from captcha_rules.screen.stage import WIDE, WIDTH, Stage
from captcha_rules.screen.ui import Ui
from synth.assets.devices import Device
from synth.assets.words import Name
from synth.labels.regions import Box
from synth.seeds import Rng

LARGE_PIXELS = 0.85 * WIDE


class Widget(NamedTuple):
    """What a rule asks for: a board to draw on, inputs under it, or both."""

    board: float = 0
    """The board's height in board units."""
    inputs: tuple[Input, ...] = ()
    cue: tuple[float, float] | None = None
    """The size of a small picture that completes the instruction."""
    marks: Literal["pins", "ticks", "none"] = "none"
    """How picked options are shown: numbered, ticked, or left to the rule."""
    compact: bool = False
    """The board still reads at half size, beside the first field."""
    alone: bool = False
    """The page's own controls could be mistaken for options, so they must be dimmed or absent."""
    period: int = 0
    """After how many steps `Arrows` come full circle."""
    min_scale: float = 1
    """A board of fine detail is offered only on devices with this many pixels to a layout pixel."""
    min_height: float = 0
    """A tall board is offered only on devices this many layout pixels high."""
    frame_ms: tuple[int, ...] = ()
    """For an animated board, how many milliseconds each frame shows."""
    width: float = WIDTH
    """The board's width in board units. Only a `large` widget's may be more than `WIDTH`, and up to `WIDE`."""
    large: bool = False
    """It takes as much of the screen as it can, and never fewer than `LARGE_PIXELS` across."""

    def suits(self, device: Device) -> bool:
        """Whether a device is sharp and tall enough for this widget."""
        if self.large and device.width < 1.2 * LARGE_PIXELS:
            return False
        return device.scale >= self.min_scale and device.layout_height >= self.min_height

    def roomy(self) -> "Widget":
        """The same, for sharp and tall devices only, on which a crowded board is still plain to read."""
        sharp, tall = max(self.min_scale, 1.25), max(self.min_height, 780)
        return self._replace(min_scale=sharp, min_height=tall, large=not self.frame_ms)

    @property
    def has_fields(self) -> bool:
        """Whether the answer is typed."""
        return any(isinstance(item, Field) for item in self.inputs)


class PanelContent(NamedTuple):
    """A puzzle as a screen sees it."""

    widget: Widget
    instruction: str
    draw: Callable[[Stage], None]
    draw_cue: Callable[[Stage], None]


_TITLES = (
    Name("Security check", "安全验证"),
    Name("Verification required", "请完成验证"),
    Name("One more step", "还差一步"),
    Name("Quick check", "身份校验"),
    Name("Before you continue", "继续前请先验证"),
    Name("Complete the challenge", "完成下方验证"),
    Name("Just checking", "验证一下"),
    Name("Account protection", "账号保护"),
)
_FORM_TITLES = (
    Name("Confirm your details", "确认账号信息"),
    Name("Sign in to continue", "登录后继续"),
    Name("Verify your account", "账号验证"),
)
_CONFIRM = (Name("Confirm", "确定"), Name("Verify", "验证"), Name("Submit", "提交"), Name("Done", "完成"))
_REFRESH = (Name("Refresh", "刷新"), Name("New challenge", "换一题"), Name("Try another", "换一个"))
_EXTRAS = (
    ("info", Name("About", "说明")),
    ("message-square-more", Name("Feedback", "反馈")),
    ("volume-2", Name("Audio", "语音")),
)
_CLOSE, _HELP = (Name("Close", "关闭"), Name("Help", "帮助"))


class Panel:
    """The widget at one width. An `embedded` one is part of a page's form, which has its own fields and button."""

    def __init__(
        self,
        ui: Ui,
        task: PanelContent,
        rng: Rng,
        pictures: PictureSupply,
        width: float,
        embedded: bool,
        closable: bool,
    ):
        self.ui, self.task, self.pictures = ui, task, pictures
        self._rng = rng = rng.fork("panel")
        self.board: Box | None = None
        """Where a full-width board was painted."""
        self.under: Pixels | None = None
        """What was there before, if it is animated."""
        self.unit = width / WIDTH * ui.canvas.zoom
        self.flow = flow = Flow(ui, width, gap=min(12, ui.theme.pad - 4))
        widget = task.widget
        titled = closable and (widget.has_fields or rng.chance(0.7))
        below = not widget.inputs and titled and rng.chance(0.2)
        self._style = rng.choice(("plain", "plain", "bold", "tinted"))
        if titled:
            title = rng.choice(_FORM_TITLES if widget.has_fields else _TITLES)
            shield = rng.choice(("", "", "shield-check", "lock-keyhole"))
            flow.add(24, lambda box: self._title(box, title, shield), vital=True)
        decoys = HostContent(rng.fork("form"), ui.language).decoy_fields() if widget.has_fields and not embedded else []
        if widget.large:
            del decoys[1:]
        # A text message is sent only once the code is right, so that field follows it.
        later = [field for field in decoys if field.label == FIELDS["sms"][0]]
        for field in decoys[: len(decoys) - len(later)]:
            self._input(field)
        if not below:
            self._instruction(close=closable and not titled)
        self._body(rng, [*widget.inputs, *later])
        if below:
            self._instruction(close=False)
        confirm = widget.has_fields or widget.marks == "ticks" or (widget.marks == "pins" and rng.chance(0.6))
        self._footer(rng, rng.choice(_CONFIRM) if confirm and not embedded else None)

    def _title(self, box: Box, title: Name, icon: str) -> None:
        ui, y = self.ui, box.centre[1]
        if icon:
            ui.canvas.icon(icon, (box.x1 + 9, y), 18, ui.theme.accent)
        left = box.x1 + 26 if icon else box.x1
        ui.text(title, (left, y), 16, weight=600)
        ui.icon_button("x", (box.x2 - 10, y), _CLOSE, does="dismiss")

    def _instruction(self, close: bool) -> None:
        ui, flow, cue = self.ui, self.flow, self.task.widget.cue
        pad = 9 if self._style == "tinted" else 0
        close_width = 30 if close else 0
        font = ui.font(15, 600 if self._style == "bold" else 400)
        room = flow.width - 2 * pad - close_width
        lines = font.wrap(self.task.instruction, room)
        require(max(map(font.width, lines)) <= room + 0.5, "text_overflow")
        beside = cue is not None and len(lines) == 1 and font.width(lines[0]) + 10 + cue[0] <= room
        height = cue[1] if cue and beside else 21 * len(lines) + (cue[1] + 6 if cue else 0)

        def paint(box: Box) -> None:
            if pad:
                ui.canvas.rect(box._replace(x2=box.x2 - close_width), ui.theme.tint, min(ui.theme.radius, 8))
            x, top = box.x1 + pad, box.y1 + pad * 0.75
            for index, line in enumerate(lines):
                y = top + (height / 2 if beside else 21 * index + 10.5)
                with ui.watch(Box.sized(x, y - 7, font.width(line), 14)):
                    ui.canvas.text(line, (x, y), font, ui.theme.text)
            if cue:
                left = x + (font.width(lines[0]) + 10) if beside else x
                spot = Box.sized(left, top + height - cue[1], *cue)
                self._stage(ui, spot, cue[0], "cue", self.task.draw_cue)
            if close:
                ui.icon_button("x", (box.x2 - 10, box.y1 + 11), _CLOSE, does="dismiss")

        flow.add(height + 1.5 * pad, paint, vital=True)

    def _body(self, rng: Rng, inputs: list[Input]) -> None:
        ui, flow, widget = self.ui, self.flow, self.task.widget
        if rng.chance(0.6) and widget.compact and not widget.frame_ms and flow.width >= 300:
            field, wide = inputs.pop(0), min(168, max(150, flow.width * 0.5))
            tall = wide * widget.board / WIDTH

            def paint(box: Box) -> None:
                low = box.y2 - (tall - 42) / 2
                field.paint(ui, Box(box.x1, low - field.height(ui), box.x2 - wide - 8, low))
                self._stage(ui, Box(box.x2 - wide, box.y2 - tall, box.x2, box.y2), WIDTH, "board", self.task.draw)

            flow.add(field.height(ui) + (tall - 42) / (2 if field.height(ui) > tall else 1), paint, vital=True)
        elif widget.board:
            flow.add(round(widget.board * flow.width / widget.width), self._board, vital=True)
        for item in inputs:
            self._input(item)

    def _input(self, item: Input) -> None:
        self.flow.add(item.height(self.ui), lambda box: item.paint(self.ui, box), vital=True)

    def _board(self, box: Box) -> None:
        self.board = box
        if self.task.widget.frame_ms:
            x1, y1, x2, y2 = self.ui.canvas.snapped(box)
            require(self.ui.canvas.window.encloses(Box(x1, y1, x2, y2)), "clipped")
            self.under = self.ui.canvas.pixels[y1:y2, x1:x2].copy()
        self.paint_board(self.ui, box, self.task.draw)

    def paint_board(self, ui: Ui, box: Box, draw: Callable[[Stage], None], frame: int = 0) -> None:
        """The board, with its marks."""
        widget = self.task.widget
        self._stage(ui, box, widget.width, "board", draw, frame)
        if widget.marks != "none":
            # Nothing outside an animated board is drawn again, so its marks may not hang over its edge.
            with ui.canvas.clip(box) if widget.frame_ms else nullcontext():
                paint_marks(ui, box, widget.marks == "pins", steady=bool(widget.frame_ms), width=widget.width)

    def _stage(self, ui: Ui, box: Box, width: float, part: str, draw: Callable[[Stage], None], frame: int = 0) -> None:
        canvas, zoom = ui.canvas, box.width / width
        with canvas.clip(box, min(ui.theme.radius, 8)), canvas.at((box.x1, box.y1), zoom):
            draw(Stage(ui, Box(0, 0, width, box.height / zoom), self._rng.fork(part), self.pictures, frame))

    def _footer(self, rng: Rng, confirm: Name | None) -> None:
        ui, widget = self.ui, self.task.widget
        refresh, worded = rng.choice(_REFRESH), rng.chance(0.4)
        extras = rng.sample(_EXTRAS[: None if widget.has_fields else -1], 0 if worded else rng.randint(0, 1))
        tools = [("circle-question-mark", _HELP), *extras]
        turning = rng.choice(("refresh-cw", "rotate-cw", "refresh-ccw"))
        wide = widget.has_fields and rng.chance(0.7)
        beside = None if wide else confirm

        def paint(box: Box) -> None:
            x, y = box.x1 + 10, box.centre[1]
            if widget.board:
                ui.icon_button(turning, (x, y), refresh, 18, does="dismiss")
                x = (ui.text(refresh, (x + 15, y), 13, ui.theme.muted).x2 - 8 if worded else x) + 30
            for index, (icon, label) in enumerate(tools):
                ui.icon_button(icon, (x + 30 * index, y), label, 18)
            if beside:
                ui.button(box._replace(x1=box.x2 - 92), beside, does="submit")

        if confirm and wide:
            self.flow.add(42, lambda box: ui.button(box, confirm, does="submit"), vital=True)
        self.flow.add(36 if beside else 22, paint, vital=True)
