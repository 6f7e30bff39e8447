"""Synthetic pages by index, captured in one tab that is kept from page to page."""

import itertools
from functools import cache, partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from playwright.async_api import Browser as Chromium

from grounding.capture.browser import PageError, browser
from grounding.capture.site import File
from grounding.capture.tab import Tab
from grounding.pages.inventory import other_page
from grounding.pages.scenario import PageScenario, archetypes, compose, sample_scenario, sample_state
from grounding.providers.provider import Provider, Visit
from grounding.screen import Screen, Viewport
from synth.assets.fetched import fetch_all
from synth.core.errors import UsageError
from synth.seeds import Rng

PAGE = "index.html"
MOST_LOADS = 200
"""A tab is replaced after this many pages, because its memory grows with each."""
DESKTOP_CONTROLS = range(150, 601)
"""How many valid controls a desktop screen must have, unless it is a sparse one."""
_SAME_KIND_TRIES = 4
"""Redraws that keep the archetype and state, so that those that are hard to fill do not become rare."""
_ORDER_SEED = "deal"
"""Another word here would change every page."""

_tabs: WeakKeyDictionary[Chromium, tuple[Tab, int]] = WeakKeyDictionary()


class Composed(NamedTuple):
    """A site of one page."""

    html: str

    def file(self, path: str) -> File | None:
        """The page, or None for any other path."""
        return File(self.html.encode(), "text/html; charset=utf-8") if path == f"/{PAGE}" else None


async def kept_tab(chromium: Chromium) -> Tab:
    """This browser's tab, with a page loaded for the next to be shown in its place."""
    tab, loads = _tabs.pop(chromium, (None, 0))
    if tab and (loads >= MOST_LOADS or tab.failed):
        await tab.close()
        tab, loads = None, 0
    if not tab:
        tab = await Tab.open(chromium, Composed("<!doctype html>"))
        await tab.load(PAGE, Viewport(800, 600), scripted=False)
    _tabs[chromium] = tab, loads + 1
    return tab


def capture(scenario: PageScenario, image_format: str = "jpg") -> Screen:
    """Compose the page and take its screenshot, with a report on its elements."""
    html = compose(scenario)

    async def job(chromium: Chromium) -> Screen:
        tab = await kept_tab(chromium)
        await tab.show(html, scenario.viewport)
        if scenario.state == "scroll":
            far, shown = await tab.reach()
            await tab.scroll_to(round(min(far, shown) * Rng(scenario.seed, "scroll").uniform(0.35, 1)))
        return await tab.capture(image_format, last=True)

    return browser().run(job)


class SyntheticPages(Provider):
    """An endless supply of pages, stratified by archetype and language. `only` names a single archetype."""

    tries = 60

    def __init__(
        self, seed: int, split: str, platforms: tuple[str, ...], languages: tuple[str, ...], only: str = ""
    ) -> None:
        self._kinds = [(name, kind) for name in platforms for kind in archetypes().get(name, []) if only in ("", kind)]
        if not self._kinds:
            raise UsageError(f"there are no synthetic {platforms[0]} pages; give --pages, or another --platform")
        fetch_all("styles", "icons", "photos")
        self._key, self._languages = (str(seed), split), languages

    def name(self, index: int) -> str:
        """What messages call this page."""
        return f"synthetic page {index}"

    def scenario(self, index: int, rng: Rng, attempt: int = 0) -> PageScenario:
        """The scenario of this page. Each further attempt gives another."""
        # Each cycle goes through every archetype in every language, so that even a small set is balanced.
        strata = list(itertools.product(self._kinds, self._languages))
        cycle, place = divmod(index, len(strata))
        (platform, archetype), language = Rng(*self._key, _ORDER_SEED, cycle).shuffled(strata)[place]
        chooser = rng.fork("kind", attempt // _SAME_KIND_TRIES)
        if attempt >= 2 * _SAME_KIND_TRIES:
            platform, archetype = chooser.choice(self._kinds)
        state = sample_state(chooser, platform, archetype)
        return sample_scenario(rng.fork(attempt), platform, archetype, state, language)

    def visit(self, index: int, rng: Rng, image_format: str, attempt: int = 0) -> Visit:
        """Capture this page. One with a flaw, or a desktop that is too bare or too crowded, raises `PageError`."""
        scenario = self.scenario(index, rng, attempt)
        screen = capture(scenario, image_format)
        if screen.report.flaw:
            raise PageError(screen.report.flaw, f"{scenario.archetype} has a flaw: {screen.report.flaw}")
        controls = sum(1 for found in screen.report.candidates if found.sort == "control" and found.accepted)
        if scenario.platform == "desktop" and not scenario.sparse and controls not in DESKTOP_CONTROLS:
            raise PageError("density", f"{scenario.archetype} has {controls} controls")
        page, others = scenario.seed[:16], cache(partial(other_page, scenario))
        return Visit(page, scenario.archetype, scenario.platform, [screen], scenario, scenario.language, others)
