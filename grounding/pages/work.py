"""What is open in a tool, as `work`: a written note, or the records of a table."""

import json
from datetime import timedelta
from typing import Any, NamedTuple

from grounding.pages.content import PageContent

Cell = str | int | float


class Block(NamedTuple):
    """A part of a note. `tag` is its HTML element, and a list or a table has several `words`."""

    tag: str
    words: Any


class Records(NamedTuple):
    """Rows of a table in a database."""

    name: str
    columns: list[str]
    rows: list[list[Cell]]

    def as_json(self) -> str:
        """As an API would answer."""
        rows = [dict(zip(self.columns, row, strict=True)) for row in self.rows]
        return json.dumps({"count": len(rows), self.name: rows}, indent=2, ensure_ascii=False)


class Work:
    """Its words are tables of `desktop.yaml`."""

    def __init__(self, content: PageContent) -> None:
        self._content, self._rng = content, content.rng

    def note(self, title: str, sections: int) -> list[Block]:
        """Notes on a project, in which no sentence comes twice."""
        content, rng = self._content, self._rng
        sentences = [self._filled(sentence) for sentence in content.rows("note_sentences", 3 * sections + 3)]
        points = content.rows("note_points", 12)

        def paragraph(count: int) -> Block:
            said = [sentences.pop() for _ in range(min(count, len(sentences)))]
            return Block("p", content.t(" ", "").join(said))

        blocks = [Block("h1", title), paragraph(rng.randint(1, 3))]
        extras = rng.shuffled(["ul", "ol", "table", *[""] * sections])
        for heading, extra in zip(content.rows("note_headings", sections), extras, strict=False):
            blocks += [Block("h2", heading), paragraph(rng.randint(1, 3))]
            if extra == "table":
                rows = [[points.pop(), content.person(), content.day(2, 60)] for _ in range(rng.randint(2, 4))]
                blocks.append(
                    Block(extra, [content.t(["Task", "Owner", "Due"], ["事项", "负责人", "截止日期"]), *rows])
                )
            elif extra:
                blocks.append(Block(extra, [points.pop() for _ in range(rng.randint(2, 4))]))
        return [block for block in blocks if block.words]

    @staticmethod
    def markdown(blocks: list[Block]) -> str:
        """A note's source."""
        parts = []
        for tag, words in blocks:
            if tag == "table":
                head, *rows = (f"| {' | '.join(row)} |" for row in words)
                parts.append("\n".join([head, "| --- " * len(words[0]) + "|", *rows]))
            elif tag in ("ul", "ol"):
                marks = ("-" if tag == "ul" else f"{number + 1}." for number in range(len(words)))
                parts.append("\n".join(f"{mark} {point}" for mark, point in zip(marks, words, strict=True)))
            else:
                parts.append({"h1": "# ", "h2": "## "}.get(tag, "") + words)
        return "\n\n".join(parts)

    def records(self, schema: Any, count: int, most_columns: int = 9) -> Records:
        """Rows for one of `schemas`. What a column holds follows from its name."""
        columns, first = list(schema.columns[: most_columns - 1]), self._rng.randint(1, 4000)
        rows = [[first + at, *(self._cell(column, schema) for column in columns)] for at in range(count)]
        return Records(schema.name, ["id", *columns], rows)

    @staticmethod
    def column_type(column: str) -> str:
        """In SQL."""
        if column.endswith(("_at", "_on")):
            return "date"
        if column.startswith("is_"):
            return "boolean"
        if column.endswith(("price", "total", "amount", "_kg")):
            return "numeric"
        return "integer" if column.endswith(("id", "qty", "count", "_days")) else "text"

    def _cell(self, column: str, schema: Any) -> Cell:
        content, rng, kind = self._content, self._rng, self.column_type(column)
        if kind == "date":
            return str(content.today - timedelta(rng.randint(0, 500)))
        if kind == "boolean":
            return rng.choice(("true", "false", "false"))
        if kind == "numeric":
            return round(rng.lognormvariate(4, 1), 2)
        if kind == "integer":
            return rng.randint(100, 9999) if column.endswith("id") else rng.randint(1, 40)
        if column == "status":
            return str(rng.choice(schema.statuses))
        if column.endswith("code"):
            return f"{schema.name[:2].upper()}-{rng.randint(10000, 99999)}"
        return str(content.row("zones").city) if column.endswith("city") else content.person()

    def _filled(self, sentence: str) -> str:
        content = self._content
        cost = content.amount(self._rng.randint(4, 90) * 100).removesuffix(".00")
        return sentence.format(who=content.person(), day=content.day(-20, 60), n=self._rng.randint(12, 80), sum=cost)
