"""The `art` of a synthetic page, which has photographs wherever a real page would."""

from base64 import b64encode
from functools import cache
from io import BytesIO
from pathlib import Path

from markupsafe import Markup
from PIL import Image

from grounding.pages.drafting import Drafting
from grounding.pages.logos import logo_colors, logo_mark
from grounding.pages.svg import hsl, picture
from synth.assets.fetched import fetched_file
from synth.assets.stock import StockPhoto, stock_photos
from synth.core.yaml_files import read_yaml
from synth.seeds import Rng

_OUTDOORS = ("mountain", "coast", "park", "countryside", "city")
_COVERS = ("texture", "flower", "concert", "fashion", "fabric")
_NOT_FACES = ("wildlife", "flower", "texture")
_STAND_INS = ("texture", "fabric", *_OUTDOORS)
"""For when a page has shown all of a subject."""
_NEVER_ENLARGED = 250
"""A larger box gets one of its subject's larger photographs."""
_PEOPLE = ("man", "woman", "friends", "fashion", "office")
_SIDES = (64, 96, 128, 192, 256, 384, 512, 768, 1024)
"""A page holds its photographs, so each comes in the smallest of these sizes that will look sharp."""


@cache
def _focus() -> dict[str, int]:
    return read_yaml(Path(__file__).with_name("photo_focus.yaml"), dict[str, int])


@cache
def _shorter_side(photo: StockPhoto) -> int:
    with Image.open(BytesIO(fetched_file(photo.package, f"{photo.folder}/{photo.name}"))) as image:
        return min(image.size)


class PageArt(Drafting):
    """Without a `scale`, photographs are chosen and left blank, for a page that is only read."""

    def __init__(self, rng: Rng, scale: float) -> None:
        super().__init__(rng)
        self._scale, self._uses = scale, rng.fork("uses")
        self._shown: set[StockPhoto] = set()
        self._own: StockPhoto | None = None

    def photo(self, *subjects: str, size: int = 220) -> Markup:
        """A photograph of one of the subjects in `synth/assets/stock.yaml`, for a box of about `size` pixels a side."""
        spare = self._unseen(*subjects) or self._unseen(*_STAND_INS) or stock_photos(self._rng.split, *subjects)
        if self._scale and size > _NEVER_ENLARGED:
            enough = min(size * self._scale, max(map(_shorter_side, spare)) * 0.8)
            spare = [photo for photo in spare if _shorter_side(photo) >= enough]
        return self.show(self._take(spare), size)

    def show(self, photo: StockPhoto, size: int = 220, fit: str = "cover", zoom: float = 1) -> Markup:
        """This photograph. With the `fit` "contain" all of it shows, and a `zoom` gives a close-up."""
        has_heads = photo in stock_photos(self._rng.split, *_PEOPLE)
        focus = _focus().get(photo.name, 15 if has_heads else self._rng.randint(30, 45))
        style = f"object-fit:{fit};object-position:50% {focus}%"
        if zoom != 1:
            style += f";object-view-box:inset({50 - 50 / zoom:.0f}%)"
        side = next((side for side in _SIDES if side >= size * self._scale), _SIDES[-1])
        data = b64encode(photo.jpeg(side)).decode() if self._scale else ""
        head = f'class="art" alt="" decoding="sync" data-synth-picture="plain" style="{style}"'
        # Chromium would reuse what it decoded for another size under one address, so pixels would depend on the past.
        use = f"{self._uses.getrandbits(64):x}"
        return Markup(f'<img {head} src="data:image/jpeg;use={use};base64,{data}">')

    def scene(self, kind: str = "", size: int = 220) -> Markup:
        """A photograph of `hills`, `coast`, `city`, `room` or another subject; by default, of any place outdoors."""
        kinds = {"": _OUTDOORS, "hills": ("mountain", "park", "countryside")}
        return self.photo(*kinds.get(kind, (kind,)), size=size)

    def cover(self, size: int = 160) -> Markup:
        """A picture for an album or a banner."""
        return self.photo(*_COVERS, size=size) if self._rng.chance(0.85) else super().cover()

    def portrait(self, who: str = "", size: int = 48) -> Markup:
        """An avatar of a `man` or a `woman`. Some people show something else than their face. No two are alike."""
        faces = self._unseen(who or self._rng.choice(("man", "woman"))) if self._rng.chance(0.75) else []
        spare = faces or self._unseen(*_NOT_FACES)
        return self.show(self._take(spare), size) if spare else super().cover()

    def own_portrait(self, who: str, size: int = 48) -> Markup:
        """The avatar of whoever is signed in, which is the same each time."""
        if self._own is None:
            spare = self._unseen(who) or self._unseen(*_NOT_FACES)
            self._own = self._take(spare or stock_photos(self._rng.split, who))
        return self.show(self._own, size)

    def logo(self, own: bool = False) -> Markup:
        """An abstract mark on a tile, for an app or a shop. The page's `own` is the same each time."""
        rng = self._rng.fork("own logo") if own else self._rng
        hue = rng.choice((2, 24, 40, 145, 190, 212, 222, 262, 335))
        color = hsl(hue, rng.uniform(60, 88), rng.uniform(40, 52))
        ground = rng.choice((color, color, "#f4f4f5", "#1c1d21"))
        colors = ["#fff", "#fffb"] if ground == color else logo_colors(rng, hue)
        return picture(logo_mark(rng, colors), "100 100", ground=ground)

    def mark(self, hue: int | None = None, own: bool = False) -> Markup:
        """A logo with no tile, in colours near the `hue`, or else in that of the text."""
        rng = self._rng.fork("own logo") if own else self._rng
        colors = ["currentColor"] if hue is None else logo_colors(rng, hue)
        return picture(f'<g transform="translate(-20 -20)">{logo_mark(rng, colors)}</g>', "60 60")

    def _unseen(self, *subjects: str) -> list[StockPhoto]:
        return [photo for photo in stock_photos(self._rng.split, *subjects) if photo not in self._shown]

    def _take(self, photos: list[StockPhoto]) -> StockPhoto:
        chosen = photos[int(self._rng.random() * len(photos))]  # One draw, however many there are to choose from.
        self._shown.add(chosen)
        return chosen
