"""A scenario is all that shapes a synthetic page; composing it gives the HTML."""

from functools import cache, partial
from itertools import product
from pathlib import Path
from typing import Any

from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

from grounding.capture.viewports import PLATFORMS, VIEWPORTS
from grounding.pages.attention import Attention
from grounding.pages.code import highlighted
from grounding.pages.color_icons import COLOR_STYLES
from grounding.pages.content import PageContent
from grounding.pages.environment import environment
from grounding.pages.habits import sample_habits
from grounding.pages.logos import wordmark_halves
from grounding.pages.photographs import PageArt
from grounding.pages.systems import FOLDER, vendor_sheet
from grounding.pages.tables import TEMPLATES, own_content, tables
from grounding.pages.theme import CssTheme, sample_page_theme, sample_tool_theme
from grounding.pages.work import Work
from grounding.screen import Viewport
from synth.core.errors import UsageError, unknown
from synth.seeds import Rng

STATES = {
    "web": {"rest": 60, "scroll": 14, "menu": 12, "dialog": 6, "drawer": 4, "toast": 4},
    "mobile": {"rest": 50, "scroll": 14, "menu": 9, "dialog": 6, "drawer": 6, "toast": 7, "keyboard": 8},
    "desktop": {"rest": 50, "menu": 24, "context": 9, "dialog": 12, "toast": 5},
}
"""What may be open on a page, with the weight of each."""
_SPARSE_SHARES = {"web": 0.3, "desktop": 0.06}
"""Desktops stand for professional software, which is dense."""
_ARCHETYPE_FILES = ("page.html", "content.yaml")


class PageScenario(Struct, frozen=True):
    """All that shapes one page. A sample stores it, so that the page can be composed again."""

    platform: str
    archetype: str
    layout: str
    state: str
    language: str
    viewport: Viewport
    design: CssTheme
    seed: str
    split: str
    habits: tuple[str, ...] = ()
    sparse: bool = False
    """Whether little is open or filled in: short lists, closed panels, few tools."""


@cache
def archetypes() -> dict[str, list[str]]:
    """The archetypes' names, by platform. Each is a folder that holds `page.html` and `content.yaml`."""
    found = {platform: sorted(_archetypes_in(TEMPLATES / platform)) for platform in PLATFORMS}
    return {platform: names for platform, names in found.items() if names}


def _archetypes_in(folder: Path) -> list[str]:
    for loose in folder.glob("*.html"):
        raise UsageError(f"{loose} is in no archetype's folder; move it to {loose.with_suffix('') / 'page.html'}")
    names = {file.parent.name for part in _ARCHETYPE_FILES for file in folder.glob(f"*/{part}")}
    for name, part in product(names, _ARCHETYPE_FILES):
        if not (folder / name / part).is_file():
            raise UsageError(f"the archetype {folder / name} has no {part}")
    return list(names)


def states(platform: str, archetype: str) -> dict[str, int]:
    """The states that an archetype can be in, with their weights."""
    skipped = own_content(platform, archetype).skip_states
    for state in skipped:
        if state not in STATES[platform]:
            raise unknown(f"state in the `skip_states` of {archetype},", state, STATES[platform])
    return {state: weight for state, weight in STATES[platform].items() if state not in skipped}


def sample_state(rng: Rng, platform: str, archetype: str) -> str:
    """One of the archetype's states, by weight."""
    return rng.weighted(states(platform, archetype))


def sparse_share(platform: str, archetype: str) -> float:
    """The share of a web or desktop archetype's pages that are sparse."""
    own = own_content(platform, archetype).sparse_share
    return _SPARSE_SHARES[platform] if own is None else own


def sample_scenario(rng: Rng, platform: str, archetype: str, state: str, language: str) -> PageScenario:
    """Draw the layout, window and design for a page of this archetype."""
    own = own_content(platform, archetype)
    is_tool = platform == "desktop" or own.is_tool
    layout = rng.choice(own.layouts)
    viewport = rng.choice(VIEWPORTS[platform])
    design = sample_tool_theme(rng, platform) if is_tool else sample_page_theme(rng, platform)
    if own.is_tool:
        design = _for_tool(design, rng)
    elif platform == "web" and not design.system:  # Pastel glass and tinted blacks are rare outside phones.
        look = "flat" if design.look == "glassy" else design.look
        design = replace(design, look=look, hue=216 if design.dark else design.hue)
    if platform == "web" and design.dark:  # Sites are dark less often than applications.
        design = replace(design, dark=rng.chance(0.5))
    if platform == "desktop":  # Applications keep their type small, whatever the look.
        size = rng.choice((12, 13) if viewport.height < 1400 else (13, 14))
        design = replace(design, size=size, gap=rng.choice((8, 9, 10)), radius=min(design.radius, 10))
    scenario = PageScenario(platform, archetype, layout, state, language, viewport, design, rng.key, rng.split)
    if platform == "mobile":
        return scenario
    sparse = state != "scroll" and rng.fork("sparse").chance(sparse_share(platform, archetype))
    habits = sample_habits(rng.fork("habits"), design, is_tool, is_public="guest_actions" in own.tables)
    if is_tool and not design.dark and "chrome-framed" not in habits:
        design = replace(design, color_icons=rng.fork("colors").weighted(COLOR_STYLES))
    return replace(scenario, design=design, habits=habits, sparse=sparse)


def _for_tool(design: CssTheme, rng: Rng) -> CssTheme:
    """Tools in a browser are dense and sober, and often leave the typeface to the system."""
    font = "Arimo" if rng.chance(0.5) else design.font
    return replace(
        design,
        font=font,
        heading_font=font,
        size=rng.choice((13, 13, 14)),
        gap=rng.choice((8, 10, 12)),
        radius=min(design.radius, 8),
        bar=design.bar if rng.chance(0.5) else "plain",
    )


def compose(scenario: PageScenario, to_show: bool = True) -> str:
    """The page's HTML. One that is only to be read needs nothing that is downloaded."""
    rng = Rng(scenario.seed, "content", split=scenario.split)
    icon_style, color_style = (scenario.design.icons, scenario.design.color_icons) if to_show else ("line", "")
    own_tables = tables(scenario.platform, scenario.archetype)
    content = PageContent(own_tables, scenario.language, icon_style, rng, color_style)
    template = environment().get_template(f"{scenario.platform}/{scenario.archetype}/page.html")
    art = PageArt(rng.fork("art"), scenario.viewport.scale if to_show else 0)
    design = scenario.design
    own = own_content(scenario.platform, scenario.archetype)
    is_tool = scenario.platform == "desktop" or own.is_tool
    attention = Attention(rng.fork("attention"), scenario.platform, scenario.state, is_tool)
    names = {"s": scenario, "c": content, "t": content.t, "rng": rng, "k": design.classes}
    names |= {"is_tool": is_tool, "few": partial(_few, scenario, rng), "attention": attention, "work": Work(content)}
    names["is_consumer"] = own.is_consumer or content.has("guest_actions")
    sheet = Markup(vendor_sheet(design.look, design.dark)) if design.system and to_show else ""
    helpers = {"highlighted": highlighted, "wordmark_halves": wordmark_halves}
    return template.render(names | helpers, art=art, draw=_parts(design, names), vendor_sheet=sheet)


def _few(scenario: PageScenario, rng: Rng, count: int, least: int = 2) -> int:
    """How many entries a list has, where `count` would fill it."""
    return min(count, rng.randint(least, max(least, count // 2))) if scenario.sparse else count


def _parts(design: CssTheme, names: dict[str, Any]) -> dict[str, Any]:
    """The macros that give the components' markup: the design system's own, and the plain ones for the rest."""
    files = ["plain.html"]
    if (FOLDER / design.look / "parts.html").exists():
        files.append(f"{design.look}/parts.html")
    modules = (environment().get_template(f"systems/{file}").make_module(names) for file in files)
    return {name: macro for module in modules for name, macro in vars(module).items()}
