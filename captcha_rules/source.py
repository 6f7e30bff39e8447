"""Puzzles by index, for a run and for Python."""

import dataclasses
import inspect
import itertools
from collections import Counter
from pathlib import Path
from typing import Any

from captcha_rules.episodes.episode import episode_for
from captcha_rules.own_pictures import OwnPictures
from captcha_rules.pipeline import Order, make_sample
from captcha_rules.registry import all_rules
from captcha_rules.screen.devices import PLATFORMS
from captcha_rules.task import PuzzleSettings
from synth.assets.fetched import fetch_all
from synth.core.errors import UsageError
from synth.core.mix import Mix
from synth.core.options import Choices
from synth.dataset.sample import Unit
from synth.dataset.source import Source
from synth.seeds import Rng


class PuzzleSource(Source[PuzzleSettings]):
    """A unit is a puzzle, or with `steps` its episode."""

    # Fonts and art are pinned, so the version of synth stands for them.
    packages = ("faker", "numpy", "pillow", "scikit-image", "scipy", "shapely", "skia-python")

    def __init__(self, settings: PuzzleSettings) -> None:
        super().__init__(settings)
        photos, backdrops = settings.photos, settings.backdrops
        self.mix = Mix(settings.types)
        if photos is None:
            fetch_all("photos")
        self.animated = any(all_rules()[name].animated for name in settings.types)
        """Whether any of its types is."""
        self.own = OwnPictures.from_folders(photos, backdrops, self.split)
        kept_back = (
            f"for the {self.split} split, since each split has a share of its own, and copies count once; add more"
        )
        if photos is not None and not self.own.pictures.serves(self.split):
            raise UsageError(f"--photos {photos} has no picture {kept_back}")
        if backdrops is not None:
            platforms = tuple(name for name in settings.platform if self.own.backdrops(name, self.split))
            if not platforms:
                shape = {"mobile": "upright ", "web": "wide "}.get(",".join(settings.platform), "")
                raise UsageError(f"--backdrops {backdrops} has no {shape}screenshot {kept_back}")
            self.settings = dataclasses.replace(settings, platform=platforms)

    @classmethod
    def of(cls, types: Choices = "all", **settings: Any) -> "PuzzleSource":
        """From settings as a user gives them."""
        return cls(PuzzleSettings.parse(types=types, **settings))

    @property
    def stepwise(self) -> bool:
        return self.settings.steps

    def input_hashes(self) -> dict[str, str]:
        return {"photos": self.own.photos_fingerprint, "backdrops": self.own.backdrops_fingerprint}

    def code(self) -> list[Path]:
        rules = [Path(inspect.getfile(type(all_rules()[name]))) for name in self.mix.weights]
        return [Path(__file__).parent, *rules]

    def order(self, index: int) -> Order:
        """What the sample at an index is to be."""
        settings = self.settings
        name, ordinal = self.mix[index]
        key: tuple[object, ...] = (
            str(settings.seed),
            self.split,
            name,
            settings.difficulty,
            settings.lang,
            settings.platform,
        )
        levels = settings.difficulty
        if settings.focus:
            key = (*key, self.recipe)  # A focused run adds to the data that the model had, so it must not repeat it.
            levels = tuple(Counter(settings.focus[name]).elements())
        levels = tuple(level for level in levels if level in all_rules()[name].knobs)
        # Each block of samples has every level in every language, so that even a small set is balanced.
        strata = list(itertools.product(levels, settings.lang))
        block, place = divmod(ordinal, len(strata))
        difficulty, language = Rng(*key, "deal", block).shuffled(strata)[place]
        rng = Rng(*key, ordinal, split=self.split)
        platform = rng.weighted({platform: PLATFORMS[platform] for platform in settings.platform})
        rule = all_rules()[name].at(difficulty)
        return Order(self.unit_id(index), rule, difficulty, language, platform, rng, self.image_format)

    def unit(self, index: int) -> Unit:
        order = self.order(index)
        if self.stepwise:
            samples, rejections = episode_for(order, self.own, self.settings.mistakes)
        else:
            sample, rejections = make_sample(order, self.own)
            samples = [sample]
        if self.animated and not order.rule.animated:  # Loaders want the same files in every row.
            samples = [dataclasses.replace(sample, frames_bytes=b"") for sample in samples]
        return Unit(samples, {order.rule.name: dict(rejections)} if rejections else {})
