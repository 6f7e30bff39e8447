"""Real applications, from the catalogue or from the user's own declarations."""

import logging
from collections.abc import Mapping
from contextlib import AbstractContextManager
from typing import Any

from grounding.capture.browser import PageError
from grounding.explore.start import StartPage
from grounding.providers.provider import Visit
from grounding.providers.real import RealPages, app_window, visit_app
from grounding.software.declaration import AppDeclaration, chosen_apps
from grounding.software.installing import is_installed
from grounding.software.running import running
from grounding.task import GroundingSettings
from synth.core.errors import UsageError
from synth.seeds import Rng, digest

log = logging.getLogger(__name__)

TURNS = 120
"""Visits to each application."""


class SoftwarePages(RealPages):
    """Each round takes every application once, freshly started, in another window and with other content."""

    def __init__(self, settings: GroundingSettings) -> None:
        self._settings, self.screens_per_unit = settings, 1 + settings.explore
        self.keeps_back = not settings.every_page
        apps = _of_split(chosen_apps(settings.software), settings)
        apps = [app for app in apps if set(app.platforms) & set(settings.platform)]
        if not apps:
            raise UsageError(
                f"no application of --software is made for {settings.platform[0]}; give another --platform"
            )
        if missing := [app.given for app in apps if not is_installed(app)]:
            which = "all" if len(missing) > 3 and settings.software.lower() == "all" else " ".join(missing)
            raise UsageError(f"{', '.join(missing)} must be installed first; run `synth software install {which}`")
        self._apps = Rng(str(settings.seed), settings.split, "apps").shuffled(apps)
        self.app_count = len(apps)
        self._skipped: dict[str, PageError] = {}
        self.credits = tuple(app.credit for app in apps)
        self.declarations = tuple(app.file for app in apps)
        self.why_empty = f"--software {settings.software} gave no sample with these settings"

    @property
    def count(self) -> int | None:
        """Each application, so many times."""
        return len(self._apps) * TURNS

    def name(self, index: int) -> str:
        """The application's."""
        return self._apps[index % len(self._apps)].name

    def started(self, scenario: Mapping[str, Any]) -> AbstractContextManager[StartPage]:
        """A scenario's application, with its content, language and theme."""
        app = next(app for app in self._apps if app.name == scenario["app"])
        return running(
            app, scenario["language"], scenario["theme"], Rng(scenario["content"], split=self._settings.split)
        )

    def visit(self, index: int, rng: Rng, image_format: str, attempt: int = 0) -> Visit:
        """Start an application, explore it and stop it."""
        settings, (turn, place) = self._settings, divmod(index, len(self._apps))
        app, looks = self._apps[place], rng.fork("looks")
        if app.name in self._skipped:
            raise self._skipped[app.name]
        platforms = tuple(name for name in settings.platform if name in app.platforms)
        platform, viewport = app_window(platforms, turn, Rng(str(settings.seed), settings.split, app.name))
        languages = {name: 3 if name == "en" else 1 for name in app.languages if name in settings.lang}
        scenario = {
            "app": app.name,
            "language": looks.weighted(languages) if languages else app.languages[0],
            "theme": looks.weighted({name: 2 if name == "light" else 1 for name in app.themes}),
            "content": f"{looks.getrandbits(48):x}",
        }
        visit = Visit(digest(app.name), app.name, platform, [], scenario)
        try:
            with self.started(scenario) as start:
                return visit_app(visit, start, viewport, settings.explore, turn, rng, image_format)
        except PageError as error:
            if error.reason in ("hangs", "does_not_start"):  # Waiting for it again would only cost time.
                self._skipped[app.name] = PageError(error.reason, str(error))
            raise


def _of_split(apps: list[AppDeclaration], settings: GroundingSettings) -> list[AppDeclaration]:
    chosen = [app for app in apps if settings.every_page or app.split == settings.split]
    if not chosen:
        homes = ", ".join(f"{app.name} serves {app.split}" for app in apps)
        raise UsageError(
            f"--software has no application for {settings.split} ({homes}); give --every-page to use it anyway"
        )
    if len(chosen) < len(apps):
        log.info(
            "%s gets %d of the %d applications; --every-page keeps none back", settings.split, len(chosen), len(apps)
        )
    return chosen
