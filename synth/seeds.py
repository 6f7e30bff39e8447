"""Stable randomness: every draw follows from a key, never from order, the clock or a global generator."""

import hashlib
import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Generic, TypeVar

import msgspec

from synth.core.options import SPLITS as SPLITS

T = TypeVar("T")

BORROWED = "train/"
"""Leads the tag of an item of `train` that another split makes use of."""

_encode = msgspec.json.Encoder(order="deterministic").encode


def digest(*parts: object, length: int = 16) -> str:
    """A hex hash of JSON-like values that is the same in every process."""
    return hashlib.sha256(_encode(parts)).hexdigest()[:length]


class Rng(random.Random):
    """The generator for one key. It knows its split, so that pools can keep a share back."""

    def __init__(self, *key: object, split: str = "train") -> None:
        self.key = digest(*key, length=32)
        self.split = split
        super().__init__(int(self.key, 16))

    def fork(self, *key: object) -> "Rng":
        """An independent generator that does not depend on how much of this one was used."""
        return Rng(self.key, *key, split=self.split)

    def chance(self, probability: float) -> bool:
        """True with the probability given."""
        return self.random() < probability

    def spread(self, limit: float) -> float:
        """A value between -limit and limit."""
        return self.uniform(-limit, limit)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """The items in a random order, as a new list."""
        result = list(items)
        self.shuffle(result)
        return result

    def weighted(self, weights: Mapping[T, float]) -> T:
        """One key, drawn in proportion to its weight."""
        return self.choices(list(weights), list(weights.values()))[0]


_used: ContextVar[set[str] | None] = ContextVar("used", default=None)


@contextmanager
def recording_pools() -> Iterator[set[str]]:
    """Collects a tag, `<pool>:<item>`, for each item that any pool hands out within the block."""
    used: set[str] = set()
    token = _used.set(used)
    try:
        yield used
    finally:
        _used.reset(token)


def tag(pool: str, key: object) -> str:
    """How a record names an item of a pool."""
    return f"{pool}:{digest(key, length=12)}"


def record_use(pool: str, key: object) -> None:
    """For a held-back item that is not chosen by `Pool.pick` or `Pool.sample`."""
    if (used := _used.get()) is not None:
        used.add(tag(pool, key))


class Pool(Generic[T]):
    """Items that a model could memorise. About a tenth is kept for `validation` and a tenth for `test`.

    An item's split follows from its own hash, so it stays put when the pool grows. A pool so small that this would
    leave a split empty is cut by rank instead; with fewer than three items, `train` gets them all.

    Puzzles record what `pick` and `sample` hand out, under the pool's `name`, or else under a hash of its contents.
    """

    def __init__(self, items: Iterable[T], key: Callable[[T], object] = str, name: str = "", each: float = 0) -> None:
        """With `each`, exactly that share is kept for each of the two, by rank."""
        ranked = sorted(((int(digest(key(item)), 16) / 16**16, item) for item in items), key=lambda pair: pair[0])
        ordered = [item for _, item in ranked]
        first, second = (sum(place < bound for place, _ in ranked) for bound in (0.1, 0.2))
        if not 0 < first < second < len(ordered):
            first = max(1, len(ordered) // 10) if len(ordered) >= len(SPLITS) else 0
            second = 2 * first
        if each:
            first, second = round(each * len(ordered)), 2 * round(each * len(ordered))
        self._shares = {"test": ordered[:first], "validation": ordered[first:second], "train": ordered[second:]}
        self._key, self.name = key, name or digest([place for place, _ in ranked], length=6)

    def share(self, split: str) -> list[T]:
        """All the items that a split may use."""
        return self._shares[split]

    def pick(self, rng: Rng) -> T:
        """One item from the share of the generator's split."""
        return self.use(rng.choice(self._shares[rng.split]))

    def sample(self, rng: Rng, count: int) -> list[T]:
        """Different items."""
        return [self.use(item) for item in rng.sample(self._shares[rng.split], count)]

    def use(self, item: T) -> T:
        """Record an item that was taken from a `share`."""
        record_use(self.name, self._key(item))
        return item

    def use_or_borrow(self, item: T, split: str) -> T:
        """Record an item of the split's own share or, where that is too small to do without, of `train`'s."""
        if item in self._shares[split]:
            return self.use(item)
        if item not in self._shares["train"]:
            raise ValueError(f"{split} may not use an item of the pool {self.name} that is kept for another split")
        record_use(BORROWED + self.name, self._key(item))
        return item
