"""The reasoning that works out a comparison."""

from grounding.refer.language.criteria import CriterionWords, name_of
from grounding.refer.language.describing import Describer
from grounding.refer.queries.query import Criterion
from grounding.refer.scene.listings import ListEntry


class Weighing:
    """Names the entries that decide a comparison, each with its value."""

    def __init__(self, words: Describer, comparison: Criterion) -> None:
        self.words, self.comparison = words, comparison
        self.criterion = CriterionWords(words.scene, comparison, words.language, words.quote)

    def outcome(self) -> str:
        """Which entry is picked, if any, and which comes closest to it."""
        say, criterion, test = self.words.say, self.criterion, self.comparison.test
        blanks = {"group": criterion.group(), "passes": criterion.passes()}
        winner = next(iter(criterion.compared.chosen), None)
        if test == "is":
            if winner is None:
                return say("none_passes", **blanks)
            return say("only_passes", first=self.words.quote(name_of(winner)), **blanks)
        first, second = (*map(self._with_value, self._ranked()[:2]), "", "")[:2]
        if winner is None:
            return say("none_comes_up" if first else "none_passes", first=first, **blanks)
        if test.startswith("second"):
            leads = criterion.passes(test.removeprefix("second_"))
            return say("runner_up", group=blanks["group"], passes=leads, first=first, second=second)
        if self.comparison.value or not second:
            return say("only_passes" if self.comparison.where else "only_named", first=first, **blanks)
        return say("extreme", first=first, second=second, **blanks)

    def where(self) -> str:
        """The place of the entry that was picked, such as "in the "Oslo" row"."""
        (winner,) = self.criterion.compared.chosen
        entry = self.words.quote(name_of(winner) or winner.fields[self.comparison.field].text)
        return self.words.say("in_row" if self.criterion.table else "for_entry", entry=entry)

    def _ranked(self) -> list[ListEntry]:
        """Those that can be read, with the one that comes closest to passing first."""
        field, where = self.comparison.field, self.comparison.where
        read = (entry for entry in self.criterion.compared.among if not where or entry.fields[where[0]].legible)
        numbers = {entry: value.number for entry in read if (value := entry.fields[field].value)}
        ranked = sorted(
            numbers, key=numbers.__getitem__, reverse=self.comparison.test in ("most", "second_most", "over")
        )
        return [entry for entry in ranked if entry.fields[field].legible]

    def _with_value(self, entry: ListEntry) -> str:
        name, value = name_of(entry), entry.fields[self.comparison.field].text
        if name and name != value:
            return self.words.say("with_value", entry=self.words.quote(name), value=value)
        if self.criterion.table:
            return self.words.say("row_of", value=self.words.quote(value))
        return self.words.say("another_with", value=value, counter=self.criterion.counter)
