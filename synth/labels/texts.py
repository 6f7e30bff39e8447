"""Which typed or spoken texts count as right."""

import re
import unicodedata
from decimal import Decimal
from typing import Literal, assert_never

from msgspec import Struct

from synth.core.numbers import NUMBER_WORDS

MOST_CHARACTERS = 4000
"""A longer text is wrong, whatever it holds."""

_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE_OR_TIME = re.compile(
    rf"\b(?:{_MONTH})[a-z]{{0,6}}\.? \d{{1,2}}(?![\d.]\d)(?:st|nd|rd|th)?(?:, \d{{4}})?"
    r"|\d{1,2}月(?:\d{1,2}[日号])?|\d{1,2}:\d\d"
)
_NUMBER = re.compile(r"\d{1,12}(?:,\d{3}){0,4}(?:\.\d{1,6})?")
_ENGLISH = NUMBER_WORDS[:13]
_CHINESE = "零 一 二 三 四 五 六 七 八 九 十 十一 十二".split()
_NUMBER_WORDS = {word: count for words in (_ENGLISH, _CHINESE) for count, word in enumerate(words)} | {"两": 2}
_MEASURE_WORDS = "个封条件项次场份笔款位人种张"
_NUMBER_WORD = re.compile(rf"\b(?:{'|'.join(_ENGLISH)})\b|[零一二两三四五六七八九十]{{1,3}}(?=[{_MEASURE_WORDS}]|$)")
_INFEASIBLE = re.compile(
    r"(?<!not )(?<!n't )\b(?:infeasible|unfeasible)\b|\b(?:not|isn't) feasible\b"
    r"|^\W*(?:sorry\W+)?(?:(?:the|this) task |this |it )?(?:is impossible|can ?(?:no|')t be (?:done|completed))"
    r"|(?<![非是])(?:不可行|无法完成)"
)


class Wanted(Struct, frozen=True, omit_defaults=True):
    """A rule for a text. Letter case, width, spacing and a final full stop never count.

    - `whole`: it is one of `texts`.
    - `mentions`: it holds one of `texts`, and none of `others`.
    - `number`: the one number in it is `texts[0]`, leaving aside dates, times and the numbers in `others`.
    - `search`: as a search, it finds each of `texts`.
    - `infeasible`: it says that the task cannot be done. `feasible` is any other text.
    - `any`: anything.
    """

    match: Literal["whole", "mentions", "number", "search", "infeasible", "feasible", "any"]
    texts: tuple[str, ...] = ()
    others: tuple[str, ...] = ()

    def takes(self, given: str) -> bool:
        """Whether the text is right."""
        if len(given) > MOST_CHARACTERS:
            return False
        text = plain(given)
        match self.match:
            case "whole":
                return text in map(plain, self.texts)
            case "infeasible":
                return says_infeasible(text)
            case "feasible":
                return not says_infeasible(text)
            case "mentions" | "number" if says_infeasible(text):
                return False
            case "mentions":
                found = _mentioned(text, (*self.texts, *self.others))
                return bool(found) and found <= set(map(plain, self.texts))
            case "number":
                return numbers_in(text, {Decimal(other) for other in self.others}) == {Decimal(self.texts[0])}
            case "search":
                narrows = len(text) > 1 or not text.isascii()
                return narrows and all(finds(text, one) for one in self.texts)
            case "any":
                return True
        assert_never(self.match)


def plain(text: str) -> str:
    """The text without what never counts."""
    return " ".join(unicodedata.normalize("NFKC", text).replace("’", "'").casefold().split()).rstrip(".。")


def says_infeasible(text: str) -> bool:
    """Whether an agent's last words declare its task infeasible. Prompts ask for the word INFEASIBLE."""
    return _INFEASIBLE.search(plain(text[:MOST_CHARACTERS])) is not None


def finds(query: str, text: str) -> bool:
    """Whether a search finds a text: each of its words must be somewhere in it."""
    within = plain(text)
    return all(word in within for word in plain(query).split())


def numbers_in(text: str, ignored: set[Decimal]) -> set[Decimal]:
    """The numbers that a text states. Small ones may be words, where it has no figures."""
    text = _DATE_OR_TIME.sub(" ", plain(text))
    figures = {Decimal(found.replace(",", "")) for found in _NUMBER.findall(text)} - ignored
    return figures or {Decimal(_NUMBER_WORDS.get(word, -1)) for word in _NUMBER_WORD.findall(text)}


def _mentioned(text: str, phrases: tuple[str, ...]) -> set[str]:
    """The phrases that a text holds. Part of a longer phrase, word or number is no mention."""
    found = set()
    for phrase in sorted(filter(None, map(plain, phrases)), key=len, reverse=True):
        before = r"(?<![a-z0-9])(?<!\d[.:])" if phrase[0].isascii() else ""
        after = r"(?![a-z0-9])(?![.:]\d)" if phrase[-1].isascii() else ""
        text, count = re.subn(before + re.escape(phrase).replace(r"\ ", " ?") + after, " ", text)
        if count:
            found.add(phrase)
    return found
