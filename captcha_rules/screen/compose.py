"""A whole screenshot: a widget, placed on a host page, on a device."""

from typing import NamedTuple

from msgspec import Struct
from PIL import Image

from captcha_rules.draw.canvas import Canvas, as_pixels
from captcha_rules.draw.color import BLACK, fade
from captcha_rules.kit.pictures import PictureSupply
from captcha_rules.reject import Reject, require
from captcha_rules.screen.devices import DEVICES, device_like
from captcha_rules.screen.machine import MIN_SIDE, Control, State
from captcha_rules.screen.pages import PAGES
from captcha_rules.screen.pages.parts import Column, HostPage
from captcha_rules.screen.pages.site import HostSite
from captcha_rules.screen.probes import Probe
from captcha_rules.screen.stage import WIDTH
from captcha_rules.screen.theme import CanvasTheme, sample_theme
from captcha_rules.screen.ui import Ui
from captcha_rules.screen.widget import LARGE_PIXELS, Panel, PanelContent, Widget
from synth.assets.devices import Device
from synth.assets.photos import Photo
from synth.assets.words import Name
from synth.labels.regions import Box, Region
from synth.seeds import Rng

PLACEMENTS = {
    "mobile": {"dialog": 30, "sheet": 22, "popover": 10, "full_page": 16, "inline": 22},
    "web": {"dialog": 36, "sheet": 3, "popover": 20, "full_page": 14, "inline": 25},
}
NARROWEST = 0.85 * WIDTH
_LARGE_WIDTH = 540

_GATE_TITLES = (
    Name("Let's make sure it's you", "请完成安全验证"),
    Name("A quick check first", "访问前请先验证"),
    Name("Checking your visit", "正在确认本次访问"),
)
_GATE_NOTES = (
    Name("This helps us keep the site safe.", "这有助于保障网站和账号安全。"),
    Name("We noticed unusual activity on your network.", "检测到当前网络环境异常。"),
    Name("You will be on your way in a moment.", "验证通过后将自动跳转。"),
)


class ScreenSpec(Struct, frozen=True):
    """With the puzzle, all that is needed to draw the same screenshot again."""

    seed: str
    split: str
    language: str
    device: Device
    theme: CanvasTheme
    placement: str
    page: str
    backdrop: str = ""
    """The hash of the user's screenshot that stands in for the page."""
    large: bool = False
    """The widget takes as much of the screen as it can."""


class Frame(NamedTuple):
    """A drawn screenshot, with its controls and the evidence for the pixel checks."""

    canvas: Canvas
    controls: list[Control]
    probes: list[Probe]
    panel: Box
    unit: float
    """Pixels per board unit."""
    parts: Panel
    """The widget as it was laid out, from which its board or its marks can be drawn again."""


def sample_screen(rng: Rng, widget: Widget, language: str, platform: str, backdrop: Photo | None = None) -> ScreenSpec:
    """Choose the device, theme, host page and placement for a widget."""
    weights = dict(PLACEMENTS[platform])
    if backdrop:
        weights["inline"] = weights["full_page"] = 0
    if widget.alone:
        weights["inline"] = weights["popover"] = 0
    if widget.large:  # A page's column is too narrow for it.
        weights["inline"] = weights["full_page"] = 0
    placement = rng.weighted(weights)
    pages = list(PAGES)
    if placement == "inline":
        pages = [name for name, page in PAGES.items() if (page.asks_for_account if widget.has_fields else page.inline)]
    page = "backdrop" if backdrop else "verify" if placement == "full_page" else rng.choice(pages)
    devices = [device for device in DEVICES[platform] if widget.suits(device)]
    require(devices, "no_device_suits")
    device = device_like(rng, platform, backdrop.size, devices) if backdrop else rng.choice(devices)
    sha256 = backdrop.sha256 if backdrop else ""
    return ScreenSpec(rng.key, rng.split, language, device, sample_theme(rng), placement, page, sha256, widget.large)


def render(
    screen: ScreenSpec, task: PanelContent, state: State, pictures: PictureSupply, backdrop: Photo | None = None
) -> Frame:
    """Draw the whole screenshot, with the widget in the given state."""
    return _Composer(screen, task, state, pictures).render(backdrop)


class _Composer:
    def __init__(self, screen: ScreenSpec, task: PanelContent, state: State, pictures: PictureSupply) -> None:
        self.screen, self.task, self.pictures = screen, task, pictures
        device = screen.device
        self.mobile = device.platform == "mobile"
        self.bounds = Box(0, 0, device.layout_width, device.layout_height)
        self.rng = Rng(screen.seed, "screen", split=screen.split)
        page = PAGES.get(screen.page)
        plain = self.mobile or (page and page.layout != "form" and (page.inline or self.rng.chance(0.5)))
        canvas = Canvas(device.width, device.height, device.scale, screen.theme.surface if plain else screen.theme.page)
        self.ui = Ui(canvas, screen.theme, screen.language, state)
        self.pad = min(screen.theme.pad, 14) if task.widget.large else screen.theme.pad
        self.box, self.unit, self._room = self.bounds, 1.0, 0.0
        self._shown: Panel | None = None

    def render(self, backdrop: Photo | None) -> Frame:
        ui, screen, site = self.ui, self.screen, None
        if backdrop:
            self._backdrop(backdrop)
        else:
            gate = HostPage(Name("Security check", "安全验证"), "form", self._gate)
            site = HostSite(
                ui, self.rng.fork("site"), self.bounds, self.mobile, PAGES.get(screen.page, gate), screen.page
            )
        viewport = site.viewport if site else self.bounds
        if screen.placement in ("dialog", "sheet"):
            self._modal(viewport, site)
        elif screen.placement == "popover":
            if site:
                site.paint()
            self._popover(viewport, site.anchor if site else None)
        elif site:
            self._room = site.body.height
            site.paint(self._embed)
        assert self._shown
        return Frame(ui.canvas, ui.controls, ui.probes, ui.canvas.box_in_pixels(self.box), self.unit, self._shown)

    def _backdrop(self, photo: Photo) -> None:
        size, image = self.ui.canvas.size_of(self.bounds), photo.open()
        zoom = min(image.width / size[0], image.height / size[1])
        window = (0, 0, min(image.width, size[0] * zoom), min(image.height, size[1] * zoom))
        self.ui.canvas.paste(as_pixels(image.resize(size, Image.Resampling.BICUBIC, window)), self.bounds)

    def _fit(self, widest: float, tallest: float, embedded: bool = False, closable: bool = True) -> Panel:
        """The widest panel that is not too tall. It is never shrunk past reading."""
        least = max(NARROWEST, LARGE_PIXELS / self.screen.device.scale) if self.task.widget.large else NARROWEST
        for width in range(int(widest), int(least) - 1, -12):
            panel = Panel(self.ui, self.task, self.rng, self.pictures, width, embedded, closable)
            if panel.flow.height <= tallest:
                return panel
            panel.flow.release()
        raise Reject("does_not_fit")

    def _floating(self, viewport: Box) -> tuple[Panel, float, float]:
        wanted = self.rng.choice((300, 320, 320, 340, 360, 380))
        if viewport.height > 800 and not self.mobile:
            wanted += 40
        if self.task.widget.large:
            wanted = _LARGE_WIDTH
        panel = self._fit(min(wanted, viewport.width - 2 * self.pad - 28), viewport.height - 2 * self.pad - 16)
        return panel, panel.flow.width + 2 * self.pad, panel.flow.height + 2 * self.pad

    def _show(self, panel: Panel, box: Box) -> None:
        self.box, self.unit, self._shown = box, panel.unit, panel
        panel.flow.paint(round(box.centre[0] - panel.flow.width / 2), round(box.y1 + self.pad))

    def _modal(self, viewport: Box, site: HostSite | None) -> None:
        """A dialog or a bottom sheet, over a page that is dimmed and takes no actions."""
        ui, canvas, theme = self.ui, self.ui.canvas, self.ui.theme
        sheet = self.screen.placement == "sheet"
        panel, box = self._sheet(viewport) if sheet else self._dialog(viewport)
        card = box._replace(y1=box.y1 - 12, y2=self.bounds.y2 + 40) if sheet else box
        radius = theme.radius + 8 if sheet else theme.radius * 1.5
        with canvas.beneath(card.inset(0, radius)):
            if site:
                site.paint()
                del ui.controls[site.first_control :]
            dimmed = viewport if site and site.in_browser else self.bounds
            canvas.dim(dimmed, self.rng.choice((-2, -1, 0, 0, 0, 0, 1, 2)))
        canvas.rect(card, theme.surface, radius)
        if sheet:
            canvas.rect(Box.around((box.centre[0], box.y1 - 2), 36, 4), theme.border, 2)
            if self.bounds.y2 - box.y2 > 10:
                canvas.rect(Box.around((box.centre[0], self.bounds.y2 - 10), 124, 4), theme.text, 2)
        elif theme.dark:
            canvas.rect(card, theme.border, radius, stroke=1)
        self._show(panel, box)

    def _dialog(self, viewport: Box) -> tuple[Panel, Box]:
        panel, width, height = self._floating(viewport)
        top = viewport.y1 + (viewport.height - height) * self.rng.uniform(0.3, 0.55)
        return panel, Box.sized(viewport.centre[0] - width / 2, top, width, height)

    def _sheet(self, viewport: Box) -> tuple[Panel, Box]:
        width = viewport.width if self.mobile else self.rng.choice((400, 440))
        widest = 400
        if self.task.widget.large and not self.mobile:
            width, widest = _LARGE_WIDTH + 2 * self.pad, _LARGE_WIDTH
        panel = self._fit(min(widest, width - 2 * max(16, self.pad)), viewport.height - 2 * self.pad - 36)
        height, floor = panel.flow.height + 2 * self.pad, min(viewport.y2, self.bounds.y2 - 8)
        return panel, Box.sized(viewport.centre[0] - width / 2, floor - height, width, height)

    def _popover(self, viewport: Box, anchor: Box | None) -> None:
        ui, theme, room = self.ui, self.ui.theme, viewport.inset(8)
        panel, width, height = self._floating(viewport)
        if anchor is None:
            anchor = Box.around((self.rng.uniform(room.x1, room.x2), self.rng.uniform(room.y1, room.y2)), 0)
        x, y = anchor.centre
        left = min(max(x - width / 2, room.x1), room.x2 - width)
        top = min(max(y - height / 2, room.y1), room.y2 - height)
        sides = (
            (Box.sized(left, anchor.y1 - 12 - height, width, height), (x, anchor.y1 - 12), 0),
            (Box.sized(left, anchor.y2 + 12, width, height), (x, anchor.y2 + 12), 180),
            (Box.sized(anchor.x2 + 12, top, width, height), (anchor.x2 + 12, y), 90),
            (Box.sized(anchor.x1 - 12 - width, top, width, height), (anchor.x1 - 12, y), 270),
        )
        fitting = (side for side in sides if viewport.inset(7).encloses(side[0]))
        box, tip, turn = next(fitting, (Box.sized(left, top, width, height), None, 0))
        covered = ui.canvas.box_in_pixels(box.inset(-1))
        ui.controls[:] = filter(None, (_uncovered(control, covered) for control in ui.controls))
        ui.canvas.shadow(box, fade(BLACK, 0.6 if theme.dark else 0.26), theme.radius, theme.shadow)
        ui.card(box)
        if tip:
            with ui.canvas.at(tip, turn=turn):
                ui.canvas.polygon([(-9, -1.5), (0, 8), (9, -1.5)], theme.surface)
                ui.canvas.line([(-8, -0.5), (0, 8), (8, -0.5)], theme.border)
        self._show(panel, box)

    def _gate(self, page: Column) -> None:
        """The page that is nothing but the check."""
        roomy = self._room > 640
        if roomy:
            page.heading(page.rng.choice(_GATE_TITLES), page.rng.choice(_GATE_NOTES), page.rng.chance(0.5))
        page.slot()
        request = f"{page.rng.getrandbits(48):012x}"
        page.text(Name(f"Request ID {request}", f"请求编号 {request}"), 13, self.ui.theme.muted, align="centre")

    def _embed(self, page: Column) -> None:
        inline = self.screen.placement == "inline"
        # A code field joins the form's own fields, and must leave room for them to show.
        joins = inline and self.task.widget.has_fields
        framed = not joins and page.width - 2 * 12 >= NARROWEST and (inline or self.mobile)
        self.pad = min(self.pad, (page.width - NARROWEST) // 2) if framed else 0
        tallest = self._room - 2 * self.pad - (150 if joins else 10)
        panel = self._fit(min(400, page.width - 2 * self.pad), tallest, embedded=inline, closable=False)

        def paint(box: Box) -> None:
            if box.width > 480:
                box = box._replace(x2=box.x1 + panel.flow.width + 2 * self.pad)
            if framed:
                self.ui.card(box)
            self._show(panel, box)

        page.add(panel.flow.height + 2 * self.pad, paint, vital=True)


def _uncovered(control: Control, cover: Box) -> Control | None:
    """A page's control, cut down to the largest part that shows beside a popover."""
    box = control.region.box
    if not box.overlaps(cover):
        return control
    parts = box._replace(x2=cover.x1), box._replace(x1=cover.x2), box._replace(y2=cover.y1), box._replace(y1=cover.y2)
    usable = [part for part in parts if min(part.width, part.height) >= MIN_SIDE]
    best = max(usable, key=lambda part: part.width * part.height, default=None)
    return control._replace(region=Region(best), point=best.centre) if best else None
