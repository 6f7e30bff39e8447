"""Comparing what is written on a screen."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache
from pathlib import Path

from synth.core.numbers import NUMBER_WORDS
from synth.core.yaml_files import read_yaml

MOST_QUOTED = 60
"""In columns, of which a Chinese character takes two."""

ARROWS = " ▾▼▿▴▲▸▶►›»⌄∨"
"""Characters that follow a label to show that it opens something."""

_WIDE = re.compile("[\u2e80-\ud7af\uff00-\uffef]")
_WORD = re.compile("[\u2e80-\ud7af]|[^\\W\u2e80-\ud7af]+")
_UNSPOKEN = re.compile(r'[{}<>;=\\]|": |^powered by', re.IGNORECASE)
_EDGES = " :：*"

_DIGITS = {
    word: str(number) for words in (NUMBER_WORDS[:11], "零一二三四五六七八九十") for number, word in enumerate(words)
}

_SYNONYMS = read_yaml(Path(__file__).with_name("synonyms.yaml"), list[list[str]])


@lru_cache(maxsize=8192)
def folded(text: str) -> str:
    """Equal for two texts that a reader would quote alike."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split()).strip(f"{_EDGES}.")


def quotable(text: str) -> str:
    """The text as an instruction would quote it, or nothing if it is too long or has no word."""
    text = text.strip(_EDGES)
    fits = len(text) + len(_WIDE.findall(text)) <= MOST_QUOTED
    return text if fits and _WORD.search(text) and text.isprintable() and not {*"“”"} & {*text} else ""


def is_speakable(label: str) -> bool:
    """Whether a person would say it to name a thing. Nobody does with a line of code or a maker's credit."""
    return bool(label) and not _UNSPOKEN.search(label)


def is_chinese(text: str) -> bool:
    """Whether it has a Chinese character, or another wide one."""
    return bool(_WIDE.search(text))


def language_of(labels: list[str]) -> str:
    """Of a screen, as far as instructions know languages."""
    return "zh" if sum(map(is_chinese, labels)) * 4 > len(labels) else "en"


def mentions(text: str, phrase: str) -> bool:
    """Whether folded text has the phrase, as whole words where the script has them."""
    return phrase in text and (is_chinese(phrase) or bool(re.search(rf"\b{re.escape(phrase)}", text)))


@lru_cache(maxsize=256)
def _synonyms(text: str) -> tuple[str, ...]:
    return tuple(word for group in _SYNONYMS if any(mentions(text, word) for word in group) for word in group)


def likeness(wanted: str, label: str) -> float:
    """Of two labels, from 0 to 1: the share of their words that both have. In Chinese, of their characters."""
    ours, theirs = ({*_WORD.findall(folded(text))} for text in (wanted, label))
    return 2 * len(ours & theirs) / (len(ours) + len(theirs)) if ours and theirs else 0


def resembles(wanted: str, shown: str) -> bool:
    """Whether someone who looks for one folded label might settle for the other."""
    if not shown or len(shown) > 2 * len(wanted) + 24:
        return False
    if _DIGITS.get(wanted, wanted) == _DIGITS.get(shown, shown):
        return True
    if (len(shown) > 1 and mentions(wanted, shown)) or any(mentions(shown, word) for word in _synonyms(wanted)):
        return True
    if len(wanted) > 4 and wanted.isalpha() and shown.isalpha() and wanted[:4] == shown[:4]:
        return True
    if 2 * sum(map(shown.__contains__, wanted)) < 0.7 * (len(wanted) + len(shown)):  # A cheap bound on the ratio.
        return False
    return SequenceMatcher(None, wanted, shown, autojunk=False).ratio() >= 0.7
