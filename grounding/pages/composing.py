"""Long tables from short ones: each pattern of a `composed` section is filled from each row of a table of words."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from synth.assets.words import Name
from synth.core.errors import unknown
from synth.seeds import Rng

_SLOT = re.compile(r"\{([A-Za-z_]+)\}")


class ComposedRow(NamedTuple):
    """A row, and the pattern and the words that it was made of. One that was written whole has no `parts`."""

    row: Any
    parts: tuple[Any, ...] = ()


def filled(patterns: Sequence[Any], words: Sequence[Any]) -> Iterator[ComposedRow]:
    """`{field}` stands for that field of the words, and `{Field}` for it with a capital. A plain text is `{it}`."""
    for row in words:
        fields = {"it": row} if isinstance(row, Name) else row._asdict()
        yield from (ComposedRow(_fill(pattern, fields), (pattern, row)) for pattern in patterns)


def _fill(pattern: Any, fields: dict[str, Name]) -> Any:
    if not isinstance(pattern, Name):
        cells = (_fill(cell, fields) for cell in pattern)
        return pattern._make(cells) if hasattr(pattern, "_make") else tuple(cells)

    def said(text: str, language: str) -> str:
        def word(slot: re.Match[str]) -> str:
            if slot[1].lower() not in fields:
                raise unknown("field in `composed`,", slot[1], fields)
            found = fields[slot[1].lower()].said(language)
            return found[:1].upper() + found[1:] if slot[1].istitle() else found

        return _SLOT.sub(word, text) if "{" in text else text

    return Name(said(pattern.en, "en"), said(pattern.zh, "zh"))


def varied(rows: Sequence[ComposedRow], count: int, rng: Rng) -> list[Any]:
    """Some of the rows. A pattern or a word comes twice only where there are too few, since a reader would notice."""
    fresh, again, used = [], [], set[Any]()
    # Rows that were written whole read best, and are too few to come up often by chance.
    written = [found for found in rows if not found.parts]
    favored = rng.sample(written, min(len(written), count // 3))
    for row, parts in dict.fromkeys([*favored, *rng.sample(rows, min(len(rows), 8 * count))]):
        if used.isdisjoint(parts):
            fresh.append(row)
            used.update(parts)
        else:
            again.append(row)
    return rng.shuffled((fresh + again)[:count])
