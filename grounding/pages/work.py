"""What is open in a tool, as `work`: a written note, a project, or the records of a table."""

import json
import re
from collections.abc import Sequence
from datetime import datetime, time, timedelta
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from grounding.pages.content import PageContent
from grounding.pages.folders import FolderEntry, folder_entries
from grounding.pages.shell import Run, everyday_runs, retimed

Cell = str | int | float

_FILE_ICONS = {
    ("file", "red"): "pdf",
    ("file", "blue"): "docx odt md rst epub",
    ("table", "green"): "csv xlsx ods",
    ("presentation", "orange"): "pptx odp",
    ("image", "violet"): "jpg png ico svg",
    ("film", "blue"): "mp4 mov",
    ("music", "orange"): "mp3 m4a wav",
    ("file-archive", "gold"): "zip gz 7z",
    ("package", "orange"): "msi deb iso",
    ("file-code", "blue"): "py ts tsx go css",
    ("file-code", "orange"): "rs html ipynb java js",
    ("file-code", "violet"): "c h kt",
    ("braces", "gold"): "json",
    ("database", "gold"): "sql db",
}
"""An icon and its paint, with the endings of the files that have it."""
_ICON_OF_ENDING = {ending: icon for icon, endings in _FILE_ICONS.items() for ending in endings.split()}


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


class TreeLine(NamedTuple):
    """A folder or a file in a project's tree."""

    path: str
    name: str
    depth: int
    is_folder: bool
    is_open: bool


class Work:
    """Its words are tables of `desktop.yaml`."""

    def __init__(self, content: PageContent) -> None:
        self._content, self._rng = content, content.rng

    def title(self) -> str:
        """The name of a document about a project."""
        return str(self._content.row("note_titles").format(*self._content.written("subjects", 1)))

    def note(self, title: str, sections: int) -> list[Block]:
        """Notes on a project. Each sentence stands under its own heading, and none comes twice."""
        content, rng = self._content, self._rng
        sentences = content.written("note_sentences", rng.randint(20, 30))
        topics = [(heading, list(rows)) for heading, rows in groupby(sentences, attrgetter("heading"))]
        points = content.rows("note_points", 12)
        blocks = [Block("h1", title), Block("p", self._filled(content.row("note_openings")))]
        for heading, rows in content.some(topics, sections):
            paragraph = content.t(" ", "").join(self._filled(row.text) for row in rows)
            blocks += [Block("h2", heading), Block("p", paragraph)]
        for tag, heading in content.written("note_headings", rng.randint(1, 2)):
            words = [points.pop() for _ in range(rng.randint(2, 4))]
            if tag == "table":
                tasks = [[point, content.person(), content.day(2, 60)] for point in words]
                words = [content.t(["Task", "Owner", "Due"], ["事项", "负责人", "截止日期"]), *tasks]
            blocks += [Block("h2", heading), Block(tag, words)]
        return blocks

    @staticmethod
    def sections(paper: Any) -> list[tuple[str, str]]:
        """Each heading of one of `papers`, with its paragraph."""
        return list(zip(paper.headings, paper.paragraphs, strict=True))

    def document(self) -> list[Block]:
        """What an editor has open: notes on a project, or as much as has been written of a paper or an article."""
        content, rng = self._content, self._rng
        kind = rng.choice(("note", "paper", "paper", "article"))
        if kind == "note":
            # Its sentences fit any project, so it is named for its date and not for a subject.
            return self.note(content.row("dated_titles").format(content.day(0, 0)), rng.randint(1, 5))
        if kind == "article":
            article = content.row("articles")
            return [Block("h1", article.headline), *(Block("p", text) for text in article.paragraphs)]
        paper = content.row("papers")
        blocks = [Block("h1", paper.title)]
        for heading, text in self.sections(paper)[: rng.randint(2, 5)]:
            blocks += [Block("h2", heading), Block("p", text)]
        return blocks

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

    @staticmethod
    def tree(paths: Sequence[str], towards: str = "") -> list[TreeLine]:
        """The lines of a tree of files. With `towards`, only the folders that lead to that file are open."""
        lines: dict[str, TreeLine] = {}
        for names in (path.split("/") for path in paths):
            for depth, name in enumerate(names):
                path, is_folder = "/".join(names[: depth + 1]), depth < len(names) - 1
                is_open = is_folder and (not towards or towards.startswith(f"{path}/"))
                lines[path] = TreeLine(path, name, depth, is_folder, is_open)
                if not is_open:
                    break
        return list(lines.values())

    def output(self, project: Any) -> str:
        """What the command of one of `code_projects` printed this time."""
        return retimed(project.output, self._rng)

    def runs(self, project: Any, count: int) -> list[Run]:
        """The build of one of `code_projects`, and so many everyday commands."""
        now = datetime.combine(self._content.today, time.fromisoformat(self._content.now))
        return [(project.command, self.output(project)), *everyday_runs(self._rng, now, count)]

    @staticmethod
    def file_names(paths: Sequence[str]) -> list[str]:
        """Without their folders."""
        return [path.rpartition("/")[2] for path in paths]

    def folder(self, name: str, count: int) -> list[FolderEntry]:
        """The files in one of the table `contents`."""
        row = next(row for row in self._content.listed("contents") if row.folder == name)
        return folder_entries(self._content, row.series, row.singles, count)

    @staticmethod
    def file_icon(name: str) -> tuple[str, str]:
        """The icon for a file's kind, and its paint."""
        return _ICON_OF_ENDING.get(name.rpartition(".")[2], ("file", "steel"))

    @staticmethod
    def binaries(project: Any) -> list[str]:
        """The files of one of `code_projects` that no editor would have open."""
        return [path for path in project.paths if path.endswith((".jpg", ".png", ".ico", ".pdf"))]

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

    @staticmethod
    def matches(pattern: str, line: str) -> list[str]:
        """The line in pieces, of which every second one matches."""
        return re.split(f"({pattern})", line)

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
        dates = {"day": content.day(2, 60), "past": content.day(-20, -1)}
        return sentence.format(**dates, who=content.person(), n=self._rng.randint(12, 80), sum=cost)
