"""The words that pick an entry of a table or list by its values."""

import re
from collections.abc import Callable

from grounding.refer.language.english import plural, with_article
from grounding.refer.language.labels import quoted
from grounding.refer.language.phrasings import SAY
from grounding.refer.queries.comparing import compare
from grounding.refer.queries.query import Criterion
from grounding.refer.scene.listings import ListEntry
from grounding.refer.scene.measures import comparison_words, is_prose
from grounding.refer.scene.scene import Scene
from grounding.refer.scene.text import is_chinese
from grounding.refer.scene.vocabulary import COUNTERS, NOUNS
from synth.assets.words import Name

_SUPERLATIVE = re.compile(r"is the ((?:second )?(?:most )?\w+)")
_BY_SOMEONE = re.compile(r"(by|from|what) {item}")
_SHIPPING = Name("shipping option", "配送方式")


def after_counter(noun: str) -> str:
    """People say 那首歌, and not 那首歌曲."""
    return {"歌曲": "歌", "菜品": "菜", "聊天": "会话"}.get(noun, noun)


def name_of(entry: ListEntry) -> str:
    """Its title. With its value beside it, a name that another thing shares will do too."""
    named = (thing for thing in entry.things if thing.label_is == "caption" or "name" in dict(thing.candidate.fields))
    title = entry.title or next((thing for thing in named if thing.clear), None)
    return title.label if title else ""


def is_named_for_author(entry: ListEntry) -> bool:
    """Whether its title is the name of who wrote it."""
    noun, author = entry.item.noun, entry.fields.get("author")
    intents = (thing.candidate.declared.intent for thing in entry.things if thing.candidate.declared)
    is_signed = author.text == name_of(entry) if author else noun != "post" or any(map(_BY_SOMEONE.search, intents))
    return noun == "comment" or (noun in ("post", "review") and is_signed)


class CriterionWords:
    """The parts of a sentence about one comparison. `quote` writes a column's heading."""

    def __init__(self, scene: Scene, comparison: Criterion, language: str, quote: Callable[[str], str]) -> None:
        compared = compare(scene, comparison)
        assert compared
        self.compared, self.comparison, self.language, self._quote = compared, comparison, language, quote
        self.table = compared.listing.table
        self._noun = NOUNS.get("row" if self.table else compared.listing.noun, NOUNS["item"])
        if self._noun.en == "plan" and comparison.field.startswith("delivery"):
            self._noun = _SHIPPING
        self._says = comparison_words(compared.listing, comparison.field)

    @property
    def can_be_said(self) -> bool:
        """Whether it has words, and its reasoning can name the entry."""
        if self.table and self.comparison.where:
            return False
        return self.comparison.test in self._says and (self.table or all(map(name_of, self.compared.chosen)))

    @property
    def is_mixed(self) -> bool:
        """Whether a heading, a value or a unit, which are part of its grammar, is in the other language."""
        comparison = self.comparison
        borrowed = [comparison.field if self.table else "", self._bound(), *(comparison.where or ())[1:]]
        worded = (text for text in borrowed if sum(map(str.isalpha, text)) > 2 or is_chinese(text))
        return any(is_chinese(text) != (self.language == "zh") for text in worded)

    @property
    def counter(self) -> str:
        """The word by which Chinese counts the entries."""
        if self.table or self._noun.en == "item":
            return "一行" if self.table else "一项"
        return "种" if self._noun is _SHIPPING else COUNTERS.get(self._noun.en, "个")

    def passes(self, test: str = "") -> str:
        """Such as "is the cheapest", or "has more than 20 replies"."""
        comparison = self.comparison
        field = self._heading() if self.table else ""
        said = self._says[test or comparison.test].said(self.language)
        if " a {field}" in said:
            said, field = said.replace(" a {field}", " {field}"), with_article(field)
        return said.format(field=field, value=self._bound())

    def group(self) -> str:
        """The entries that take part, such as "these Culture articles"."""
        nouns, where = self._noun._replace(en=plural(self._noun.en)), self.comparison.where
        if where is None:
            said = SAY("these_rows" if self.table else "these", nouns=nouns)
        else:
            said = SAY(f"these_of_{where[0]}", nouns=nouns, text=quoted(where[1], self.language))
        return said.phrasings(self.language)[0]

    def entry(self, noun: str = "") -> str:
        """The entry as one phrase, such as "the cheapest hotel" or "the row with the highest price"."""
        passes, where = self.passes(), self.comparison.where
        if self.language == "zh":
            if where:
                return f"{self.group().replace('这些', '')}{passes}的那{self.counter}"
            return f"{passes}的那{self.counter}{self._noun_zh()}"
        noun, author = noun or self._noun.en, ""
        is_name = self.comparison.value and not is_prose(self.compared.listing, self.comparison.field)
        if self.table and (is_name or " a {field} " in self._says[self.comparison.test].en):
            return f"the row where {self._heading(after_the=True)} is {self.comparison.test} {self._bound()}"
        if where and where[0] == "author":
            author = f" from {quoted(where[1], 'en')}"
        elif where:
            noun = f"{quoted(where[1], 'en')} {noun}"
        if adjective := _SUPERLATIVE.fullmatch(passes):
            return f"the {adjective[1]} {noun}{author}"
        clause = re.sub("^that is (?=rated|more|less|longer|shorter)", "", f"that {passes}").replace(
            "that has ", "with ", 1
        )
        return f"the {noun}{author} " + clause.replace("that is ", "that's ", 1)

    def _heading(self, after_the: bool = False) -> str:
        heading = self.comparison.field
        if self.language == "en" and is_prose(self.compared.listing, heading):
            return f"the {heading.lower()}" if after_the else heading.lower()
        return self._quote(heading)

    def _noun_zh(self) -> str:
        if self.table or self._noun.en == "item":
            return ""
        return after_counter(self._noun.zh)

    def _bound(self) -> str:
        """The amount to be over or under, without a unit that would be said twice."""
        if self.comparison.field.endswith(" count") and not self.table:
            return re.sub(r"\D+$", "", self.comparison.value)
        return self.comparison.value.removesuffix(" read").removesuffix("读完")
