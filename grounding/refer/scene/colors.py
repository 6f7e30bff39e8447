"""The colour of a control, read from the picture."""

import colorsys
from collections import Counter
from functools import cache
from typing import NamedTuple, cast

from PIL import Image

# Hues in degrees: where anyone would use the name, and where someone might.
_HUES = {
    "red": ((352, 368), (325, 385)),
    "orange": ((22, 34), (8, 50)),
    "yellow": ((44, 60), (33, 80)),
    "green": ((95, 160), (65, 195)),
    "blue": ((203, 228), (170, 262)),
    "purple": ((265, 288), (232, 325)),
    "pink": ((320, 335), (290, 370)),
}

Rgb = tuple[int, int, int]

_STEPS = [level & 0xF0 | 8 for level in range(256)] * 3
"""Sixteen to a channel, so that compression does not split one colour into many."""


class Coloring(NamedTuple):
    """The name that anyone would give a colour, if there is one, and all that someone might."""

    sure: str
    possible: frozenset[str]


@cache
def name_color(color: Rgb) -> Coloring:
    """The names that a colour may go by."""
    turn, saturation, value = colorsys.rgb_to_hsv(*(channel / 255 for channel in color))
    hues = (turn * 360, turn * 360 + 360)
    possible = {"gray"} if saturation < 0.4 and value < 0.99 else set()
    if value < 0.42:
        possible.add("black")
    sure = ""
    if saturation > 0.06 and value > 0.12:
        for name, ((low, high), (lowest, highest)) in _HUES.items():
            if any(lowest <= hue <= highest for hue in hues):
                possible.add(name)
            bright = value > (0.8 if name in ("orange", "yellow", "pink") else 0.5)
            if any(low <= hue <= high for hue in hues) and saturation > 0.55 and bright:
                sure = name
    if saturation < 0.15 and 0.42 < value < 0.72:
        sure = "gray"
    return Coloring("black" if value < 0.17 else sure, frozenset(possible))


def coloring(patch: Image.Image, filled: bool) -> Coloring:
    """The colour of a patch's fill, or else of its ink. Either may be what a person calls it by."""
    small = patch.resize((min(patch.width, 32), min(patch.height, 20)), Image.Resampling.NEAREST).point(_STEPS)
    counts = cast(list[tuple[int, Rgb]], small.getcolors(small.width * small.height))
    red, green, blue = ground = max(counts)[1]
    gaps = {color: abs(color[0] - red) + abs(color[1] - green) + abs(color[2] - blue) for _, color in counts}
    widest, strongest = max((gap, color) for color, gap in gaps.items())
    inks = [name_color(color) for color, gap in gaps.items() if gap >= 0.7 * widest > 40]
    # The edges of white lettering take a tinge from compression.
    inked = frozenset(name for ink in inks for name in ink.possible if min(strongest) < 200)
    bodies = _ample_hues([(count, color) for count, color in counts if gaps[color] > 48])
    inked |= frozenset().union(*bodies)
    fill = name_color(ground)
    even = sum(count for count, color in counts if gaps[color] <= 48) >= 0.55 * small.width * small.height
    if filled and fill.sure and even:
        # White or black lettering does not change what a coloured button is called.
        return Coloring(fill.sure, fill.possible | inked - {"gray", "black"})
    ink = name_color(strongest).sure
    plain = not filled and ink not in ("gray", "black") and all(ink in other.possible for other in inks)
    plain = plain and all(ink in names for names in bodies)
    return Coloring(ink if plain and inks and not fill.sure else "", inked | fill.possible)


def _ample_hues(ink: list[tuple[int, Rgb]]) -> list[frozenset[str]]:
    """The names of each hue that covers over a fifth of the ink, as a yellow body does inside a black outline."""
    vivid = [(count, name_color(color).possible - {"gray", "black"}) for count, color in ink if _is_vivid(color)]
    covered = Counter[str]()
    for count, names in vivid:
        covered.update(dict.fromkeys(names, count))
    least = 0.2 * sum(count for count, _ in ink)
    return [ample for _, names in vivid if (ample := frozenset(name for name in names if covered[name] > least))]


def _is_vivid(color: Rgb) -> bool:
    return max(color) - min(color) >= 48
