"""The words that instructions and reasoning are made of."""

from pathlib import Path

from grounding.refer.scene.vocabulary import by_english
from synth.assets.phrases import Text
from synth.assets.words import Name
from synth.core.yaml_files import Strict, read_yaml


class _Phrasings(Strict, frozen=True):
    en: tuple[str, ...]
    zh: tuple[str, ...]


class _Terms(Strict, frozen=True):
    places: dict[str, Name]
    areas: dict[str, Name]
    sides: dict[str, Name]
    far_sides: dict[str, Name]
    ordinals: dict[str, str]
    colors: dict[str, str]
    misread: frozenset[str]
    misread_zh: str
    misread_zh_words: tuple[str, ...]
    joining: frozenset[str]
    compounding_zh: frozenset[str]


class Phrasebook:
    """The ways to say each thing of a file. Call it with a key and the values of its blanks."""

    def __init__(self, name: str) -> None:
        self.entries = {
            key: Text(said.en, said.zh)
            for key, said in read_yaml(Path(__file__).with_name(name), dict[str, _Phrasings]).items()
        }

    def __call__(self, key: str, /, **values: object) -> Text:
        return self.entries[key]._replace(values=values)


_TERMS = read_yaml(Path(__file__).with_name("terms.yaml"), _Terms)

SAY = Phrasebook("instructions.yaml")
THINK = Phrasebook("reasoning.yaml")
PLACE_NAMES = _TERMS.places
AREAS = _TERMS.areas
SIDES = _TERMS.sides
FAR_SIDES = _TERMS.far_sides
MISREAD = _TERMS.misread
MISREAD_ZH = (*_TERMS.misread_zh, *_TERMS.misread_zh_words)
JOINING = _TERMS.joining
COMPOUNDING_ZH = _TERMS.compounding_zh
ORDINALS = tuple(by_english(_TERMS.ordinals).values())
COLORS = by_english(_TERMS.colors)
