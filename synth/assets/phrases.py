"""Sentences in English and Chinese, kept apart from the logic that uses them."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from synth.assets.words import Name
from synth.seeds import Rng

_HEAD = re.compile(r"^(\w+):", re.MULTILINE)
_CHINESE = re.compile("[\u3000-\u9fff\uff00-\uffef]")


class Text(NamedTuple):
    """The ways to say one thing, and what goes in their blanks. The pipeline picks one, in the sample's language."""

    en: tuple[str, ...]
    zh: tuple[str, ...]
    values: Mapping[str, object] = {}

    def phrasings(self, language: str) -> list[str]:
        """Every phrasing in a language, with its blanks filled."""
        values = {key: value.said(language) if isinstance(value, Name) else value for key, value in self.values.items()}
        return [pattern.format_map(values) for pattern in (self.zh if language == "zh" else self.en)]

    def pick(self, rng: Rng, language: str) -> str:
        """One phrasing at random."""
        return rng.choice(self.phrasings(language))


class Phrases:
    """A table of sentences. An entry starts with `key:` at the margin, and lists its phrasings, set apart by `|` or
    line breaks. One with a Chinese character or mark in it is Chinese, as is all of a line that starts with `zh:`.

        SAY = Phrases('''
        ask:  Click {thing}. | Select {thing}.
              请点击{thing} | 请选出{thing}
        ''')
        SAY("ask", thing=Name("the cube", "正方体"))
    """

    def __init__(self, table: str) -> None:
        _, *parts = _HEAD.split(table)
        self.entries: dict[str, Text] = {}
        for key, body in zip(parts[::2], parts[1::2], strict=True):
            patterns = [
                (pattern.strip(), line.startswith("zh:") or bool(_CHINESE.search(pattern)))
                for line in map(str.strip, body.splitlines())
                for pattern in line.removeprefix("zh:").split("|")
                if pattern.strip()
            ]
            en, zh = (tuple(text for text, chinese in patterns if chinese == wanted) for wanted in (False, True))
            if not (en and zh) or key in self.entries:
                raise ValueError(f"the phrase {key!r} must appear once, with English and Chinese phrasings")
            self.entries[key] = Text(en, zh)

    def __call__(self, key: str, /, **values: object) -> Text:
        """An entry with its blanks filled. A `Name` is given in the sample's language, and anything else as it is."""
        return self.entries[key]._replace(values=values)
