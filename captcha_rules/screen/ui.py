"""Themed controls, which record where they were painted."""

from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from typing import Literal

from captcha_rules.draw.canvas import Align, Canvas, Shape
from captcha_rules.draw.color import Color, ink_on
from captcha_rules.draw.fonts import Font
from captcha_rules.reject import require
from captcha_rules.screen.machine import Behaviour, Control, State
from captcha_rules.screen.probes import LETTERING, Probe, Probing
from captcha_rules.screen.theme import CanvasTheme
from synth.assets.words import Name
from synth.labels.regions import Box, Point, Region

Words = Name | str
ButtonStyle = Literal["primary", "outline", "soft"]

_font = lru_cache(maxsize=1024, typed=True)(Font)


class Ui:
    """A control that has a `name` belongs to the puzzle, and is proved on the pixels. Others are scenery."""

    def __init__(self, canvas: Canvas, theme: CanvasTheme, language: str, state: State) -> None:
        self.canvas, self.theme, self.language, self.state = canvas, theme, language, state
        self.controls: list[Control] = []
        self.probes: list[Probe] = []
        self._unnamed, self._untouched = 0, state == State()
        self.board_follows_state = False

    def say(self, words: Words) -> str:
        """The words in the screen's language."""
        return words if isinstance(words, str) else words.said(self.language)

    def font(self, size: float = 14, weight: int = 400) -> Font:
        """The theme's font at a size; from 18 up, its font for headings."""
        return _font(self.theme.heading_font if size >= 18 else self.theme.font, size, weight)

    def watch(self, shape: Shape | Box, name: str = "", fill: float = LETTERING) -> AbstractContextManager[None]:
        """Keep evidence of what is painted inside, for the pixel checks. A piece that was moved may leave the board."""
        return Probing(self.canvas, self.probes, shape, name, fill, whole=self._untouched)

    def add(
        self, box: Box, role: str, label: Words, behaviour: Behaviour = "inert", name: str = "", reach: float = 0
    ) -> str:
        """Record a control and return its name. Scenery that is scrolled partly out of view is left out."""
        area = Box(*map(float, self.canvas.snapped(box)))
        self._unnamed += 1
        identity = name or f"_{self._unnamed}"
        if self.canvas.window.encloses(area):
            self.controls.append(Control(identity, role, self.say(label), behaviour, Region(area), area.centre, reach))
        else:
            require(not (name and self._untouched), "clipped")
        return identity

    def text(
        self,
        words: Words,
        at: Point,
        size: float = 14,
        color: Color | None = None,
        weight: int = 400,
        align: Align = "left",
        width: float | None = None,
    ) -> Box:
        """One line of scenery, cut short at `width`."""
        font, text = self.font(size, weight), self.say(words)
        shown = text if width is None else font.shortened(text, width)
        return self.canvas.text(shown, at, font, self.theme.text if color is None else color, align)

    def link(self, words: Words, at: Point, size: float = 13, color: Color | None = None, align: Align = "left") -> Box:
        """Paint and record a link, and return the box of its text."""
        box = self.text(words, at, size, self.theme.accent if color is None else color, align=align)
        self.add(box.inset(0, -3), "link", words)
        return box

    def icon_button(
        self,
        icon: str,
        centre: Point,
        label: Words,
        size: float = 20,
        color: Color | None = None,
        does: Behaviour = "inert",
    ) -> None:
        """Paint and record a button that is only an icon."""
        self.canvas.icon(icon, centre, size, self.theme.muted if color is None else color)
        self.add(Box.around(centre, size + 6), "button", label, does)

    def rule(self, box: Box) -> None:
        """A hairline along the bottom of a box."""
        self.canvas.rect(box._replace(y1=box.y2 - 1), self.theme.well if not self.theme.dark else self.theme.border)

    def card(self, box: Box, radius: float | None = None) -> None:
        """Paint a bordered surface."""
        radius = self.theme.radius if radius is None else radius
        self.canvas.rect(box, self.theme.surface, radius)
        self.canvas.rect(box, self.theme.border, radius, stroke=1)

    def _proved(self, box: Box, name: str) -> AbstractContextManager[None]:
        return self.watch(box, name) if name else nullcontext()

    def caption(self, box: Box, words: Words, color: Color, icon: str = "", weight: int = 600, name: str = "") -> None:
        """An icon and a label, centred in a box. A puzzle's own label must fit; scenery is cut short."""
        text, lead = self.say(words), 24 if icon else 0
        font = self.font(14 if box.height >= 32 else 13, weight)
        room = box.width - 12 - lead
        require(not name or font.width(text) <= room, "text_overflow")
        text = font.shortened(text, room) if text else ""
        inked = Box.around(box.centre, lead + font.width(text) if text else 22, 22)
        with self._proved(inked.inset(0, 2), name):
            if icon:
                self.canvas.icon(icon, (inked.x1 + (9 if text else 11), box.centre[1]), 18 if text else 22, color)
            self.canvas.text(text, (inked.x1 + lead, box.centre[1]), font, color)

    def button(
        self,
        box: Box,
        label: Words,
        style: ButtonStyle | Color = "primary",
        icon: str = "",
        does: Behaviour = "inert",
        name: str = "",
        described: Words = "",
    ) -> None:
        """Paint and record a button, in a style of the theme or in a given colour."""
        theme, radius = self.theme, self.theme.rounding(box.height)
        looks = {
            "primary": (theme.accent, theme.on_accent),
            "outline": (theme.surface, theme.text),
            "soft": (theme.tint, theme.text if theme.dark else theme.accent),
        }
        fill, ink = looks[style] if isinstance(style, str) else (style, ink_on(style))
        self.canvas.rect(box, fill, radius)
        if style == "outline":
            self.canvas.rect(box, theme.border, radius, stroke=1)
        self.caption(box, label, ink, icon, name=name)
        if name in self.state.picked or name in self.state.held:
            self.canvas.rect(box.inset(-3), theme.text, radius + 3, stroke=2)
        self.add(box, "button", described or label, does, name)

    def field(self, box: Box, label: Words, hint: Words = "", value: str = "", icon: str = "", name: str = "") -> None:
        """Paint and record a text field, with whatever has been typed in it."""
        theme, canvas = self.theme, self.canvas
        identity = self.add(box, "textbox", label, "field", name)
        value = self.font().printable((value + self.state.typed.get(identity, ""))[:200])
        edge = theme.accent if self.state.focus == identity else theme.border
        radius = min(theme.radius, 10)
        if theme.fields == "underline":
            canvas.rect(box._replace(y1=box.y2 - 1), edge)
        else:
            canvas.rect(box, theme.well if theme.fields == "filled" else theme.surface, radius)
            if theme.fields == "outline" or edge == theme.accent:
                canvas.rect(box, edge, radius, stroke=1)
        x, y = box.x1 + (2 if theme.fields == "underline" else 11), box.centre[1]
        if icon:
            canvas.icon(icon, (x + 8, y), 16, theme.muted)
            x += 24
        room, shown = box.x2 - x - 6, value or self.say(hint)
        require(not name or self.font().width(self.say(hint)) <= room, "text_overflow")
        with self._proved(Box.sized(x, y - 7, min(room, self.font().width(shown)), 14), name):
            self.text(shown, (x, y), 14, theme.text if value else theme.muted, width=room)

    def toggle(self, box: Box, label: Words, style: str = "checkbox", on: bool = False, name: str = "") -> None:
        """A checkbox, radio button or switch at the left of a box. A click on its label works it too."""
        theme, canvas, y = self.theme, self.canvas, box.centre[1]
        on = on or name in self.state.picked
        size = 22 if name else 16
        mark = Box.sized(box.x1, y - size / 2, size * 1.75 if style == "switch" else size, size)
        if style == "switch":
            canvas.rect(mark, theme.accent if on else theme.border, size)
            canvas.circle((mark.x2 - size / 2 if on else mark.x1 + size / 2, y), size / 2 - 2.5, 0xFFFFFFFF)
        else:
            radius = size if style == "radio" else min(theme.radius, 4)
            canvas.rect(mark, theme.accent if on else theme.muted, radius, stroke=0 if on else size / 14)
            if on:
                canvas.icon("check", mark.centre, size - 4, theme.on_accent)
        font, room = self.font(14 if name else 13), box.x2 - mark.x2 - 9
        require(not name or font.width(self.say(label)) <= room, "text_overflow")
        words = Box.sized(mark.x2 + 9, y - 7, min(room, font.width(self.say(label))), 14)
        with self._proved(words, name):
            self.text(label, (words.x1, y), font.size, theme.text if name else theme.muted, width=room)
        self.add(Box(mark.x1, mark.y1 - 2, words.x2, mark.y2 + 2), style, label, "pick" if name else "inert", name)
        if name:
            self.controls[-1] = self.controls[-1]._replace(point=canvas.box_in_pixels(mark).centre)
