"""The names that a page may declare, and the words for them."""

from pathlib import Path

from synth.assets.words import Name
from synth.core.yaml_files import Strict, read_yaml


class _Vocabulary(Strict, frozen=True):
    regions: dict[str, str]
    spoken_regions: dict[str, str]
    like_regions: list[frozenset[str]]
    nouns: dict[str, str]
    counters: dict[str, list[str]]
    fields: list[str]


def by_english(chinese: dict[str, str]) -> dict[str, Name]:
    """Names from a mapping of English to Chinese."""
    return {en: Name(en, zh) for en, zh in chinese.items()}


_FILE = read_yaml(Path(__file__).with_name("vocabulary.yaml"), _Vocabulary)

REGIONS = {name: Name(_FILE.spoken_regions.get(name, name), zh) for name, zh in _FILE.regions.items()}
LIKE_REGIONS = _FILE.like_regions
NOUNS = by_english(_FILE.nouns)
COUNTERS = {noun: counter for counter, nouns in _FILE.counters.items() for noun in nouns}
FIELDS = _FILE.fields
