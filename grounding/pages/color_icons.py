"""The coloured icons of desktop programs: from a set that comes in colour, or a line icon that is painted."""

import re
from functools import cache
from pathlib import Path

from grounding.pages.glyphs import IconSet, drawing, phosphor_file, set_drawing
from synth.core.yaml_files import Strict, read_yaml

COLOR_STYLES = {"flat_color": 5, "fluent_color": 2, "painted": 3}
"""With the weight of each."""
_OUTLINE = re.compile(r'<path d="[^"]*"')


class ColorIcons(Strict, frozen=True):
    """`color_icons.yaml`, which explains the fields."""

    sets: dict[str, IconSet]
    bodies: dict[str, list[str]]
    lines: dict[str, list[str]]


@cache
def color_icons() -> ColorIcons:
    """The sets, and the icons of each paint."""
    return read_yaml(Path(__file__).with_suffix(".yaml"), ColorIcons)


@cache
def color_drawing(name: str, style: str, paint: str = "") -> str:
    """The icon's SVG in one of `COLOR_STYLES`, without its opening `<svg`. A `paint` replaces its usual colours."""
    known = color_icons()
    if style in known.sets and name in known.sets[style].icons and not paint:
        return set_drawing(name, known.sets[style])
    for usual, names in known.bodies.items():
        if name in names:
            return f'data-paint="{paint or usual}" {_with_body(name)}'
    paint = paint or next((usual for usual, names in known.lines.items() if name in names), "")
    return f'data-paint="{paint}" {drawing(name, "bold")}' if paint else drawing(name, "regular")


def _with_body(name: str) -> str:
    """Phosphor's filled style lies under its two-toned one. Lucide's icons have only their own shapes to fill."""
    if not phosphor_file(name, "duotone").exists():
        return drawing(name, "fine").replace('fill="none"', 'fill="var(--shade)" fill-opacity=".55"', 1)
    filled, toned = (_OUTLINE.findall(phosphor_file(name, weight).read_text("utf-8")) for weight in ("fill", "duotone"))
    shade, outline = toned
    body = "".join(f'{path} fill="var(--body)"/>' for path in filled)
    return f'viewBox="0 0 256 256" fill="currentColor">{body}{shade} fill="var(--shade)"/>{outline}/></svg>'
