"""The reasoning that works out a comparison."""

import re

from grounding.refer.language.criteria import CriterionWords, is_named_for_author, name_of
from grounding.refer.language.describing import Describer
from grounding.refer.queries.query import Criterion, Query
from grounding.refer.scene.listings import ListEntry
from grounding.refer.scene.things import Thing
from grounding.refer.scene.vocabulary import NOUNS

_COUNTED = re.compile(r"([\d.,]+[KkM万]?) ?(?:[a-z]{4,}|[^\x00-\x7f万亿]+)")
"""A count with its unit, such as "141 replies"."""


class Weighing:
    """Names the entries that decide a comparison, each with its value."""

    def __init__(self, words: Describer, comparison: Criterion) -> None:
        self.words, self.comparison = words, comparison
        self.criterion = CriterionWords(words.scene, comparison, words.language, words.quote)
        self.winner = next(iter(self.criterion.compared.chosen), None)
        self.ranked = self._ranked()[:2]
        self.is_alone = bool(comparison.value) or len(self.ranked) < 2
        """No other entry is named, so the next sentence can call it "it"."""

    def outcome(self) -> str:
        """Which entry is picked, if any, and which comes closest to it."""
        say, criterion, test = self.words.say, self.criterion, self.comparison.test
        blanks = {"group": criterion.group(), "passes": criterion.passes()}
        is_signed = self.winner and is_named_for_author(self.winner) and not self.comparison.where
        blanks["among"] = say("among_named" if criterion.table or is_signed else "among", group=blanks["group"])
        first, second = (*map(self._with_value, self.ranked), "", "")[:2]
        if self.winner is None:
            return say("none_comes_up" if first else "none_passes", first=first, **blanks)
        if test.startswith("second"):
            leads = criterion.passes(test.removeprefix("second_"))
            return say("runner_up", among=blanks["among"], passes=leads, first=first, second=second)
        if not self.is_alone:
            return self._extreme(blanks)
        value = self._value(self.winner)
        if name_of(self.winner) in ("", value):
            return say("only_passes", first=first or self._name(self.winner), **blanks)
        key = "only_of_with" if self.comparison.where else "only_with"
        return say(key, first=self._name(self.winner), value=value, **blanks)

    def _extreme(self, blanks: dict[str, str]) -> str:
        first, second = self.ranked
        value, following = self._value(first), self._value(second)
        blanks |= {"value": value, "next": following, "first": self._name(first), "second": self._name(second)}
        if name_of(first) in ("", value):
            return self.words.say("extreme_unnamed", **blanks)
        if name_of(second) in ("", following):
            return self.words.say("extreme_value", **blanks)
        return self.words.say(
            "extreme", for_second=f"{'in' if self.criterion.table else 'for'} {blanks['second']}", **blanks
        )

    def conclusion(self, query: Query, target: Thing) -> str:
        """What to click in the entry that was picked."""
        words, say, entry = self.words, self.words.say, self.winner
        assert entry
        is_name = target is entry.title or target.label_is == "caption" or target.label == name_of(entry) != ""
        if target.label and (is_name or query.column == self.comparison.field):
            if self.is_alone and target.label_is != "caption":
                return say("so_this") if is_name else say("so_click", thing=words.quote(target.label))
            if self.is_alone:
                return say("so_its", bare=words.noun(target.kind))
            return say("so_click", thing=words.name(target) if query.look.kind else words.quote(target.label))
        if query.column and target.label:
            return say(
                "so_column", where=self.where(), column=words.quote(query.column), text=words.quote(target.label)
            )
        if self.is_alone and not self.criterion.table:
            return say("so_its", bare=words.target(target).removeprefix("the "))
        return say("so_click_in", thing=words.target(target), where=self.where())

    def where(self) -> str:
        """The place of the entry that was picked, such as "in the "Oslo" row"."""
        assert self.winner
        if self.is_alone and self.criterion.table:
            return self.words.say("that_row")
        entry = self.words.quote(name_of(self.winner) or self.winner.fields[self.comparison.field].text)
        if self.criterion.table:
            return self.words.say("in_row", entry=entry)
        return self.words.say("for_entry", entry=self._name(self.winner) if name_of(self.winner) else entry)

    def _ranked(self) -> list[ListEntry]:
        """Those that can be read, with the one that comes closest to passing first."""
        field, where = self.comparison.field, self.comparison.where
        read = (entry for entry in self.criterion.compared.among if not where or entry.fields[where[0]].legible)
        numbers = {entry: value.number for entry in read if (value := entry.fields[field].value)}
        ranked = sorted(
            numbers, key=numbers.__getitem__, reverse=self.comparison.test in ("most", "second_most", "over")
        )
        return [entry for entry in ranked if entry.fields[field].legible]

    def _name(self, entry: ListEntry) -> str:
        """A person is not "the most recent", so the words for an entry with its author's name say what is meant."""
        name = self.words.quote(name_of(entry))
        if self.criterion.table:
            return self.words.say("row_of", value=name)
        if is_named_for_author(entry):
            return self.words.say("by_author", entry=name, noun=NOUNS[entry.item.noun])
        return name

    def _value(self, entry: ListEntry) -> str:
        """As it is shown, without a unit that the sentence has already."""
        text = entry.fields[self.comparison.field].text
        counted = _COUNTED.fullmatch(text) if self.comparison.field.endswith(" count") else None
        return counted[1] if counted else text.removesuffix(" read").removesuffix("读完")

    def _with_value(self, entry: ListEntry) -> str:
        name, value = name_of(entry), self._value(entry)
        if name and name != value:
            return self.words.say("with_value", entry=self._name(entry), value=value)
        if self.criterion.table:
            return self.words.say("row_of", value=self.words.quote(value))
        return self.words.say("another_with", value=value, counter=self.criterion.counter)
