"""What a product's makers changed in the look that they started from. `templates/css/habits.css` has the rules."""

from grounding.pages.theme import CssTheme
from synth.seeds import Rng

Weights = dict[str, int]
"""Of the habits that exclude each other. The empty name leaves the look as it is."""

_OF_SITES: tuple[Weights, ...] = (
    {"": 4, "cards-raised": 3, "cards-flat": 3, "cards-topped": 1},
    {"": 2, "titles-linked": 3, "titles-regular": 3},
    {"": 3, "headings-light": 3, "headings-small": 3},
    {"": 3, "top-contained": 3, "top-raised": 2},
    {"": 3, "tables-gridded": 2, "tables-open": 3, "tables-tight": 2},
    {"": 3, "badges-plain": 2},
    {"": 3, "dialogs-sideways": 3, "dialogs-narrow": 2},
    {"": 3, "scrim-high": 2, "scrim-light": 2},
)
_OF_OFFICES: tuple[Weights, ...] = (
    {"": 4, "side-painted": 2, "side-dark": 4, "side-bare": 1},
    {"": 3, "links-flush": 3, "links-ruled": 1, "links-small": 2},
    {"": 3, "captions-banded": 2, "captions-ruled": 2},
)
_OF_PUBLIC_SITES: tuple[Weights, ...] = (
    {"": 1, "side-bare": 1},
    {"": 3, "accent-black": 1},
    {"": 3, "buttons-square": 2, "buttons-round": 1},
    {"": 1, "page-airy": 1},
)
_OF_TOOLS: tuple[Weights, ...] = (
    {"": 2, "heads-small": 3, "heads-banded": 2, "heads-open": 2},
    {"": 2, "picked-solid": 2, "picked-grey": 3},
    {"": 3, "icons-grey": 3, "icons-large": 2},
    {"": 5, "tools-centred": 3, "tools-parted": 2},
    {"": 1, "columns-open": 3, "columns-ruled": 2, "columns-banded": 2},
    {"": 1, "dialogs-sideways": 1},
)
_LIGHT_CHROME: Weights = {"chrome-white": 3, "chrome-grey": 3, "chrome-warm": 1, "chrome-cool": 2, "chrome-framed": 2}
_DARK_CHROME: Weights = {"chrome-coal": 3, "chrome-ash": 2, "chrome-slate": 2}


def sample_habits(rng: Rng, design: CssTheme, is_tool: bool, is_public: bool = False) -> tuple[str, ...]:
    """One from each group. A tool that follows no design system also gets greys of its own."""
    groups = _OF_TOOLS if is_tool else _OF_SITES + (_OF_PUBLIC_SITES if is_public else _OF_OFFICES)
    if design.system and design.system.frame:  # The system draws an old desktop's programs.
        groups = ()
    elif is_tool and not design.system:
        groups = (*groups, _DARK_CHROME if design.dark else _LIGHT_CHROME)
    return tuple(habit for group in groups if (habit := rng.weighted(group)))
