"""Grounding samples by index, for a run and for Python."""

import contextlib
import dataclasses
import gc
import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from grounding.capture.browser import PageError, browser
from grounding.capture.fine import measuring
from grounding.pages.tables import TEMPLATES
from grounding.providers.folder import FolderPages
from grounding.providers.provider import Provider, Visit
from grounding.providers.software import SoftwarePages
from grounding.providers.synthetic import SyntheticPages
from grounding.providers.url import RunningApp
from grounding.records import Recorder
from grounding.refer.balance import MANY_APPS, RefusalBalance
from grounding.refer.fine.choosing import FineReferrer
from grounding.refer.queries.query import FINE_TYPES
from grounding.refer.referring import Quota, Referrer
from grounding.refer.scene.scene import Scene
from grounding.refer.scene.site import share_words
from grounding.task import GroundingSettings
from synth.core.errors import SynthError, UsageError
from synth.core.options import Choices
from synth.dataset.sample import Sample, Unit
from synth.dataset.source import PageSource
from synth.seeds import Rng, digest


class GroundingSource(PageSource[GroundingSettings]):
    """A unit is a page, with the samples of its screens."""

    packages = ("faker", "jinja2", "numpy", "pillow", "pygments", "turbohtml")

    def __init__(self, settings: GroundingSettings) -> None:
        super().__init__(settings)
        self.wanted = Quota(settings.per_page, settings.refusals, settings.types, settings.difficulty, settings.lang)
        self.wanted = self.wanted._replace(levels=settings.focus)
        self.pages = _provider(settings)
        self.settings = dataclasses.replace(settings, every_page=not self.pages.keeps_back)
        self.browser = browser().version()
        self.why_empty, self.credits = self.pages.why_empty, self.pages.credits
        if settings.focus and isinstance(self.pages, FolderPages):
            self.pages.focus = self.recipe  # A focused run adds to the data that the model had, with other screens.

    @classmethod
    def of(cls, types: Choices = "all", **settings: Any) -> "GroundingSource":
        """From settings as a user gives them."""
        return cls(GroundingSettings.parse(types=types, **settings))

    def input_hashes(self) -> dict[str, str]:
        """The hash of `--pages` or `--url`. A login may be renewed between runs, so only its use is recorded."""
        hashes = {name: self.pages.fingerprint if getattr(self.settings, name) else "" for name in ("pages", "url")}
        return hashes | {"storage_state": "given" if self.settings.storage_state else ""}

    def code(self) -> list[Path]:
        """This package, the templates, and any declarations of the user's."""
        return [Path(__file__).parent, TEMPLATES, *self.pages.declarations]

    @property
    def versions(self) -> dict[str, str]:
        """With Chromium's."""
        return super().versions | {"chromium": self.browser}

    @property
    def unit_size(self) -> int:
        """The samples of a visit whose screens are all full."""
        return self.wanted.per_screen * self.pages.screens_per_unit

    @property
    def unit_count(self) -> int | None:
        """The provider's visits."""
        return self.pages.count

    def rng(self, index: int) -> Rng:
        """The source of all of a unit's draws."""
        focus = (self.recipe,) if self.wanted.levels else ()
        return Rng(str(self.settings.seed), self.split, self.settings.platform, "page", index, *focus, split=self.split)

    def unit(self, index: int) -> Unit:
        """A page from outside gives what it has. A synthetic one is redrawn until it fills its quota."""
        if self.settings.explore:
            gc.collect()  # The last visit's pictures lie in cycles, and are too few objects to set off a collection.
        redrawn = Counter[str]()
        for attempt in range(self.pages.tries):
            try:
                unit = self._attempt(index, attempt)
            except PageError as error:
                if self.unit_count is not None:
                    return Unit([], {"skipped": {error.reason: 1}}, (f"skipped {self.pages.name(index)!r}: {error}",))
                if error.reason in ("hangs", "crashes"):  # The machine's fault, and another page would change the run.
                    raise SynthError(
                        f"the browser fails on {self.pages.name(index)}: {error}; use fewer --workers"
                    ) from error
                redrawn[error.reason] += 1
                continue
            if self.unit_count is not None or len(unit.samples) == self.unit_size:
                return unit._replace(rejections=unit.rejections | ({"redrawn": dict(redrawn)} if redrawn else {}))
            redrawn["too_few_targets"] += 1
        raise UsageError(
            f"{self.pages.tries} pages running were redrawn, most often for {redrawn.most_common(1)[0][0]}; "
            "lower --per-page, or allow more --types and --difficulty"
        )

    def _attempt(self, index: int, attempt: int) -> Unit:
        fine = [name for name in FINE_TYPES if name in self.wanted.types]
        with self._skipping("unreadable", "it cannot be explored"), measuring(fine):
            visit = self.pages.visit(index, self.rng(index), self.image_format, attempt)
        with self._skipping("unwordable", "its instructions cannot be worded"):
            return self.samples(index, visit)

    @contextlib.contextmanager
    def _skipping(self, reason: str, detail: str) -> Iterator[None]:
        """A page from outside may hold anything, so a fault of ours that it brings out costs only that page."""
        try:
            yield
        except (PageError, SynthError, OSError, MemoryError):
            raise
        except Exception as error:
            if self.unit_count is None or os.environ.get("SYNTH_TRACEBACK"):
                raise
            # The error's own words could quote what the page hides.
            raise PageError(reason, f"{detail} ({type(error).__name__})") from error

    def samples(self, index: int, visit: Visit) -> Unit:
        """Word the instructions of a visit's screens."""
        samples, candidates, queries = list[Sample](), Counter[str](), Counter[str]()
        wanted, spread = self.wanted, Counter[tuple[int, int]]()
        balance = RefusalBalance(self.pages.app_count >= MANY_APPS)
        if visit.language:
            wanted = wanted._replace(languages=(*wanted.languages, visit.language, visit.language))
        usual = {name: weight for name, weight in wanted.types.items() if name not in FINE_TYPES}
        digits = len(str(self.pages.screens_per_unit - 1))  # Ids must ascend.
        scenes = [Scene(screen, visit.others) for screen in visit.screens]
        if wanted.refusals:
            share_words(scenes, self.pages.other_screens(index, self.rng(index).fork("sibling"), self.image_format))
        for number, (screen, scene) in enumerate(zip(visit.screens, scenes, strict=True)):
            rng = self.rng(index).fork("screen", number)
            touch = visit.platform == "mobile"
            fine = FineReferrer(scene, wanted, touch, rng.fork("fine"))
            finer = fine.its_share()
            rest = wanted._replace(per_screen=wanted.per_screen - len(finer), types=usual)
            referrer = Referrer(scene, rest, touch, rng, visit.asked, balance, spread)
            recorder = Recorder(scene, visit, f"{self.unit_id(index)}-{number:0{digits}}")
            records = [recorder.record(slot, reference) for slot, reference in enumerate(referrer.references())]
            finer += fine.more(rest.per_screen - len(records))
            records += [recorder.fine_record(slot, reference) for slot, reference in enumerate(finer, len(records))]
            samples += [Sample(record, screen.image_bytes, self.image_format) for record in records]
            candidates.update(found.reason for found in screen.report.candidates if found.reason)
            queries += referrer.rejections
        groups = {"invalid": candidates, "unasked": queries, "dropped": visit.dropped}
        rejections = {name: dict(counts) for name, counts in groups.items() if counts}
        notices = (f"stopped exploring {self.pages.name(index)!r}: {visit.cut_short}",) if visit.cut_short else ()
        return Unit(samples, rejections, notices, _coverage(visit) if self.settings.explore else {})


def _provider(settings: GroundingSettings) -> Provider:
    seed, split, platforms = settings.seed, settings.split, settings.platform
    if settings.pages:
        return FolderPages(settings.pages, seed, split, platforms, settings.every_page, settings.explore)
    if settings.url:
        return RunningApp(settings)
    if settings.software:
        return SoftwarePages(settings)
    if set(settings.types) <= set(FINE_TYPES):  # A phone's page seldom fills its quota with these alone.
        platforms = tuple(name for name in platforms if name != "mobile") or platforms
    return SyntheticPages(seed, split, platforms, settings.lang)


def _coverage(visit: Visit) -> dict[str, set[str]]:
    """A state is a set of controls. It is the same state in any window that shows just those."""
    states = [
        {found.key for found in screen.report.candidates if found.sort == "control" and found.accepted}
        for screen in visit.screens
    ]
    seen = set[str]().union(*states)
    return {
        "states": {digest(visit.page, sorted(keys), length=10) for keys in states},
        "controls seen": {digest(visit.page, key, length=10) for key in seen},
        "controls asked for": {digest(visit.page, key, length=10) for key in seen & visit.asked},
    }
