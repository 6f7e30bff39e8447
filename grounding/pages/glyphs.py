"""An icon's drawing, in each icon style."""

import re
from functools import cache
from pathlib import Path

from synth.assets.fetched import fetched_file
from synth.assets.icons import interface_icon
from synth.assets.packages import folder
from synth.core.yaml_files import Strict, read_yaml

_STROKES = {"line": "2", "fine": "1.5"}

# Phosphor's name for the same picture, where it differs from Lucide's. One with no like picture stays Lucide's.
_PHOSPHOR = {
    "search": "magnifying-glass",
    "zoom-in": "magnifying-glass-plus",
    "zoom-out": "magnifying-glass-minus",
    "pencil": "pencil-simple",
    "settings": "gear",
    "bell-off": "bell-slash",
    "mail": "envelope-simple",
    "bookmark": "bookmark-simple",
    "menu": "list",
    "list": "list-bullets",
    "ellipsis": "dots-three",
    "ellipsis-vertical": "dots-three-vertical",
    "chevron-left": "caret-left",
    "chevron-right": "caret-right",
    "chevron-down": "caret-down",
    "chevron-up": "caret-up",
    "download": "download-simple",
    "upload": "upload-simple",
    "refresh-cw": "arrows-clockwise",
    "undo-2": "arrow-u-up-left",
    "redo-2": "arrow-u-up-right",
    "reply": "arrow-bend-up-left",
    "forward": "arrow-bend-up-right",
    "share-2": "share-network",
    "send": "paper-plane-tilt",
    "plane": "airplane-tilt",
    "save": "floppy-disk",
    "inbox": "tray",
    "calendar": "calendar-dots",
    "video": "video-camera",
    "mic": "microphone",
    "smile": "smiley",
    "message-circle": "chat-circle",
    "shopping-bag": "handbag",
    "dollar-sign": "currency-dollar",
    "bike": "bicycle",
    "eye-off": "eye-slash",
    "circle-question-mark": "question",
    "triangle-alert": "warning",
    "layout-grid": "squares-four",
    "chart-column": "chart-bar",
    "pin": "push-pin",
    "map": "map-trifold",
    "locate-fixed": "crosshair",
    "layers": "stack",
    "volume-2": "speaker-high",
    "music": "music-notes",
    "maximize": "corners-out",
    "captions": "subtitles",
    "zap": "lightning",
    "flame": "fire",
    "log-out": "sign-out",
    "external-link": "arrow-square-out",
    "wifi": "wifi-high",
    "bold": "text-b",
    "utensils": "fork-knife",
    "italic": "text-italic",
    "underline": "text-underline",
    "at-sign": "at",
    "square-dashed": "selection",
    "strikethrough": "text-strikethrough",
    "subscript": "text-subscript",
    "superscript": "text-superscript",
    "type": "text-t",
    "case-sensitive": "text-aa",
    "languages": "translate",
    "pen-tool": "pen-nib",
    "quote": "quotes",
    "text-align-start": "text-align-left",
    "text-align-end": "text-align-right",
    "list-ordered": "list-numbers",
    "list-todo": "list-checks",
    "brush": "paint-brush",
    "pipette": "eyedropper",
    "wand-sparkles": "magic-wand",
    "droplet": "drop",
    "contrast": "circle-half",
    "mouse-pointer-2": "cursor",
    "move": "arrows-out-cardinal",
    "rotate-cw": "arrow-clockwise",
    "rotate-ccw": "arrow-counter-clockwise",
    "braces": "brackets-curly",
    "flask-conical": "flask",
    "puzzle": "puzzle-piece",
    "film": "film-strip",
}
# Phosphor's filled style sets these on a solid tile, which is another picture.
_UNFILLED = re.compile(
    r"x|plus|minus|check|list.*|dots.*|caret.*|arrow.*|text.*|code|link|at|paperclip|currency.*|corners.*|power|globe"
    r"|magni.*|copy|circle|square|selection|sigma|radical|percent|crop|terminal|brackets.*|translate|signature|lasso"
)


_ROOT_EXTRAS = re.compile(r'\s(width|height|class|id|xmlns(:\w+)?|aria-hidden|focusable)="[^"]*"')


class IconSet(Strict, frozen=True):
    """An entry of `icon_sets.yaml`."""

    package: str
    path: str
    fallback: str
    icons: dict[str, str]


@cache
def icon_sets() -> dict[str, IconSet]:
    """The design systems' icon sets, whose names are icon styles too."""
    return read_yaml(Path(__file__).with_name("icon_sets.yaml"), dict[str, IconSet])


def phosphor_file(name: str, weight: str) -> Path:
    """Where Phosphor has the same picture as an icon of ours, if it does."""
    suffix = "" if weight == "regular" else f"-{weight}"
    return folder("py_phosphor_icons") / "svgs" / "flat" / weight / f"{_PHOSPHOR.get(name, name)}{suffix}.svg"


def set_drawing(name: str, chosen: IconSet) -> str:
    """The SVG of an icon that the set has, without its opening `<svg`."""
    svg = fetched_file(chosen.package, chosen.path.format(chosen.icons[name])).decode()
    root, _, body = re.sub(r"<!--.*?-->", "", svg[svg.index("<svg") + 4 :], flags=re.DOTALL).partition(">")
    fill = "" if "fill=" in root else ' fill="currentColor"'
    return " ".join(f"{_ROOT_EXTRAS.sub('', root)}{fill}>{body}".split())


@cache
def drawing(name: str, style: str) -> str:
    """The icon's SVG in this style, without its opening `<svg`."""
    if style in icon_sets():
        chosen = icon_sets()[style]
        return set_drawing(name, chosen) if name in chosen.icons else drawing(name, chosen.fallback)
    other = _PHOSPHOR.get(name, name)
    weight = "bold" if _UNFILLED.fullmatch(other) and style in ("fill", "duotone") else style
    file = phosphor_file(name, weight)
    if file.exists():
        svg = file.read_text("utf-8")
    else:
        stroke = _STROKES.get(style, "1.5" if style == "regular" else "2.2")
        svg = interface_icon(name).decode().replace('stroke-width="2"', f'stroke-width="{stroke}"')
    return " ".join(svg[svg.index("<svg") + 4 :].replace('xmlns="http://www.w3.org/2000/svg"', "").split())
