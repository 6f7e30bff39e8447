"""Made-up logos. No mark looks like an icon, since a logo is declared to hold none."""

import re

from grounding.pages.svg import hsl
from synth.seeds import Rng

_WHOLE_SHAPES = (
    "M24 24h24v24a24 24 0 0 1-24-24zM76 76H52V52a24 24 0 0 1 24 24zM52 24h24L52 48z",
    "M22 66 44 26h14L36 66zM46 74 66 38h14L60 74z",
    "M22 76 44 24h13L35 76zM53 46l25 30H47z",
    "M24 26h16v28a10 10 0 0 0 20 0V40h16v14a26 26 0 0 1-52 0z",
    "M28 26h22a24 24 0 0 1 0 48H28l14-24z",
    "M22 56q14-26 28-6t28-6v18q-14 20-28 0t-28 12z",
)
_QUARTERS = (
    "M-14-14h28a28 28 0 0 1-28 28z",
    "M-14-14h28l-28 28z",
    "M-14-14a28 28 0 0 1 28 28a28 28 0 0 1-28-28z",
    "M-14-14h14a14 14 0 0 1 0 28h-14z",
    "M-14-14h14a14 14 0 1 1-14 14z",
)
"""Each lies in a square of 28 round the origin. Three make a mark, since four would be taken for a grid."""
_BLADES = (
    "M50 47 36 22h28l8 14z",
    "M48 46C30 40 36 18 56 20c-6 8 6 16-8 26z",
    "M50 48C34 44 32 26 46 20c14 2 20 14 4 28z",
)
"""Three of one, round the middle, make a mark."""
_HALVES = re.compile(r"(.+?[a-z])([A-Z].*)|(.+)( \S+)|([一-鿿]{2})([一-鿿]{2,})")


def logo_mark(rng: Rng, colors: list[str]) -> str:
    """SVG shapes in the middle 60 of a square of 100, which take the colours in turn."""
    # In one colour, quarters run together into a blob.
    kind = rng.weighted({"whole": 3, "quarters": 2 if len(colors) > 1 else 0, "blades": 1})
    if kind == "whole":
        parts = [(rng.choice(_WHOLE_SHAPES), f"rotate({90 * rng.randrange(4)} 50 50)")]
    elif kind == "blades":
        blade = rng.choice(_BLADES)
        parts = [(blade, f"rotate({turn} 50 50)") for turn in (0, 120, 240)]
    else:
        shapes, places = rng.sample(_QUARTERS, 2), rng.sample(("36 36", "64 36", "64 64", "36 64"), 3)
        parts = [
            (shapes[at % 2], f"translate({place}) rotate({90 * rng.randrange(4)})") for at, place in enumerate(places)
        ]
    return "".join(
        f'<path d="{shape}" transform="{moved}" fill="{colors[at % len(colors)]}"/>'
        for at, (shape, moved) in enumerate(parts)
    )


def logo_colors(rng: Rng, hue: float) -> list[str]:
    """Three that go together, and show on light and dark alike."""
    step = rng.choice((0, 22, -26, 150))
    return [hsl(hue + step * at, 78, light) for at, light in enumerate((48, 62, 54))]


def wordmark_halves(name: str) -> tuple[str, str]:
    """A name in two parts, for two weights or colours. The second is empty if the name has no joint."""
    found = _HALVES.fullmatch(name)
    if not found:
        return name, ""
    first, second = filter(None, found.groups())
    return first, second
