"""Which comparisons a person would make of a list or a table, and in what words."""

import re
from pathlib import Path

from grounding.refer.scene.listings import Listing
from synth.assets.words import Name
from synth.core.yaml_files import Strict, read_yaml


class Measure(Strict, frozen=True):
    """One entry of `measures.yaml`, which explains the fields."""

    says: dict[str, Name]
    field: str = ""
    of: frozenset[str] = frozenset()
    heading: str = ""
    sorts: frozenset[str] = frozenset()
    prose: bool = False


_MEASURES = read_yaml(Path(__file__).with_name("measures.yaml"), list[Measure])
_ORDINARY_WORDS = re.compile(r"[A-Za-z]{4,}(?: [A-Za-z]{4,})?")


def comparison_words(listing: Listing, field: str) -> dict[str, Name]:
    """What is said of an entry that passes each test of a field. A test that nobody would ask for is left out."""
    if not listing.table:
        suiting = (one for one in _MEASURES if one.field == field and (not one.of or listing.noun in one.of))
        return next((one.says for one in suiting), {})
    says = _of_column(listing, field)
    is_named = all("{field}" in words.en for words in says.values())
    # "Takes up the most space" names no column, so no other may be a size too.
    is_open = not is_named and any(_of_column(listing, other) is says for other in listing.fields if other != field)
    return {} if is_open else says


def sort_of(listing: Listing, field: str) -> str:
    """What a field's values are: a value's `sort`, or `bytes`, a `count` or `text`."""
    values = [value for entry in listing.entries if field in entry.fields and (value := entry.fields[field].value)]
    if not values:
        return "text"
    if values[0].unit == "bytes":
        return "bytes"
    is_count = all(not value.unit and value.number >= 0 and value.number % 1 == 0 for value in values)
    return "count" if is_count else values[0].sort


def is_prose(listing: Listing, heading: str) -> bool:
    """Whether a column's heading reads as words of a sentence, as in "the highest unit price"."""
    return bool(_ORDINARY_WORDS.fullmatch(heading)) and _measure_of(listing, heading).prose


def _of_column(listing: Listing, heading: str) -> dict[str, Name]:
    return _measure_of(listing, heading).says


def _measure_of(listing: Listing, heading: str) -> Measure:
    sort = sort_of(listing, heading)
    suiting = (one for one in _MEASURES if sort in one.sorts and re.search(one.heading, heading, re.IGNORECASE))
    return next(suiting, Measure({}))
