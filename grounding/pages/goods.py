"""What shops sell. A product belongs to the split that its photograph does."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from synth.assets.stock import StockPhoto, stock_photos
from synth.seeds import Rng


class Product(NamedTuple):
    """Something for sale. Its price is in dollars."""

    name: str
    photo: StockPhoto
    price: str
    department: str


def stocked(rows: Sequence[Any], split: str) -> list[Product]:
    """Those rows of `photographed_goods` whose photograph the split may show."""
    photos = {photo.name: photo for photo in stock_photos(split, *sorted({f"goods_{row.department}" for row in rows}))}
    return [Product(row.name, photos[row.photo], row.price, row.department) for row in rows if row.photo in photos]


def sample_department(products: Sequence[Product], least: int, rng: Rng) -> str:
    """One that has `least` of the products, or the empty name if none has."""
    sizes = Counter(product.department for product in products)
    return rng.choice([name for name, size in sizes.items() if size >= least] or [""])
