"""Pictures to put behind puzzles and on pages: the user's photos, or ours, landscapes and textures."""

from collections.abc import Mapping, Sequence

import numpy as np
from PIL import Image

from captcha_rules.draw.canvas import Pixels, as_pixels
from captcha_rules.kit.scenery import landscape
from synth.assets import photos
from synth.assets.photos import Photo
from synth.assets.stock import subjects
from synth.seeds import Pool, Rng, record_use

_BUNDLED = Pool(photos.BUNDLED, name="bundled")
_TEXTURES = Pool(photos.TEXTURES, name="texture")
_STOCK_SHARE = 0.6
_STOCK_SUBJECTS = ("mountain", "coast", "park", "countryside", "flower", "wildlife", "city", "room", "cafe", "fabric")
"""Those with detail all over, and without faces."""
_STOCK = {subject: subjects()[subject] for subject in _STOCK_SUBJECTS}
_SOFTENED = [round(36 + 0.83 * level) for level in range(256)] * 3
"""Lifts black and dims white, on which a shaded gap or outline would not show."""


class PictureSupply:
    """Hands out pictures, keeping a share of every pool of photos back for `validation` and `test`."""

    def __init__(self, own: Mapping[str, Sequence[Photo]] | None = None) -> None:
        """`own` has the user's photos by split."""
        self._own = own or {}

    def serves(self, split: str) -> bool:
        """Whether the user's photos include any for this split."""
        return bool(self._own.get(split))

    def pick(self, rng: Rng, size: tuple[int, int]) -> Pixels:
        """A picture of this size: a crop of a user's photo if there is one, and otherwise one of ours."""
        if self.serves(rng.split):
            photo = rng.choice(self._own[rng.split])
            record_use("photo", photo.sha256)
            return as_pixels(_crop(rng, photo.open(), size))
        roll = rng.random()
        if roll < 0.06:
            return as_pixels(_crop(rng, photos.bundled(_BUNDLED.pick(rng)), size))
        if roll < 0.08:
            picture = as_pixels(_crop(rng, photos.bundled(_TEXTURES.pick(rng)), size))
            tint = np.array([*rng.shuffled([1.0, rng.uniform(0.75, 0.95), rng.uniform(0.55, 0.8)]), 1.0], np.float32)
            return (picture * tint).astype(np.uint8)
        if roll < 0.08 + _STOCK_SHARE:
            stock = _STOCK[rng.choice(_STOCK_SUBJECTS)].pick(rng)
            side = 256 if max(size) <= 256 else 400 if max(size) <= 340 else 600  # Decoding costs by the pixel.
            return as_pixels(_crop(rng, stock.open(side), size).point(_SOFTENED))
        return landscape(rng, size)


def _crop(rng: Rng, photo: Image.Image, size: tuple[int, int]) -> Image.Image:
    """A random large part of a photo, never mirrored, since it may hold writing."""
    share = rng.uniform(0.72, 0.99)
    photo.draft("RGB", (round(size[0] / share), round(size[1] / share)))  # A JPEG is decoded no larger than is needed.
    zoom = min(photo.width / size[0], photo.height / size[1]) * share
    width, height = size[0] * zoom, size[1] * zoom
    x, y = rng.uniform(0, photo.width - width), rng.uniform(0, photo.height - height)
    return photo.resize(size, Image.Resampling.BILINEAR, (x, y, x + width, y + height), reducing_gap=1.5)
