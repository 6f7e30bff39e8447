"""What a `content.yaml` may hold, and how it is read. docs/pages.md describes the format."""

# ruff: noqa: RUF012 (msgspec gives each struct its own copy of an empty default)

from keyword import iskeyword
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from synth.core.errors import UsageError
from synth.core.yaml_files import Strict, read_yaml_with, typed

Intent = Annotated[str, Meta(pattern=r"^[^|]+$")]
"""A page declares a control's intents in one attribute, with `|` between them."""
FieldName = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_]*$")]


class Bilingual(Strict, frozen=True):
    """Words that differ between English and Chinese."""

    en: str
    zh: str


PageText = str | Bilingual
"""A plain string is the same in both languages."""
Record = dict[FieldName, PageText | list[PageText]]
"""A row of a table with several columns."""


class Intents(Strict, frozen=True):
    """Ways in which a person would ask for an effect."""

    en: Annotated[tuple[Intent, ...], Meta(min_length=1)]
    zh: Annotated[tuple[Intent, ...], Meta(min_length=1)]


class EffectEntry(Strict, frozen=True):
    """Something that a control does: how the control looks, and how a person asks for it."""

    icon: str
    label: PageText
    intents: Intents


class NavEntry(Strict, frozen=True):
    """A link in the navigation."""

    label: PageText
    icon: str = ""
    effect: str = ""


class FormControl(Strict, frozen=True):
    """A line of a dialog or drawer."""

    kind: Literal["text", "field", "note", "select", "radios", "checks", "chips", "switch", "submit"]
    label: PageText
    hint: PageText = ""
    options: list[PageText] = []

    def __post_init__(self) -> None:
        if self.kind in ("select", "radios", "checks", "chips") and not self.options:
            raise ValueError(f"a control of kind {self.kind} needs `options`")


class FormEntry(Strict, frozen=True):
    """A dialog or drawer."""

    heading: PageText
    controls: list[FormControl]


class PropertyControl(Strict, frozen=True):
    """A line of a property panel. It shows what the page gives for its `key`, or one of `options`."""

    kind: Literal["number", "slider", "check", "switch", "select"]
    label: PageText
    key: str = ""
    low: int = 0
    high: int = 100
    """With `low`, the range of a number that has no `options`."""
    unit: PageText = ""
    options: list[PageText] = []

    def __post_init__(self) -> None:
        if self.kind == "select" and not (self.options or self.key):
            raise ValueError("a control of kind select needs `options`")
        if self.low > self.high:
            raise ValueError("`low` is above `high`")


class PropertyPanel(Strict, frozen=True):
    """A group of an application's properties."""

    heading: PageText
    controls: list[PropertyControl]


class ToolGroup(Strict, frozen=True):
    """A group of buttons in a toolbar or ribbon."""

    name: PageText
    effects: list[str]


class MenuEntry(Strict, frozen=True):
    """A menu. Each entry is an effect's key, a label, or "-" for a dividing line."""

    entries: list[PageText]
    name: PageText = ""


class Patterns(Strict, frozen=True):
    """Rows with slots, each of which is filled from every row of the table `over`."""

    over: str
    rows: list[Any]


class ContentFile(Strict, frozen=True):
    """One file. A section that is left out comes from the platform's file, or from `common.yaml`."""

    layouts: list[str] = []
    is_tool: bool = False
    """A web archetype with toolbars and panels. It has a desktop application's commands and small type."""
    is_consumer: bool = False
    """A site for the public, with no version number, office notice or intranet address. `guest_actions` implies it."""
    sparse_share: Annotated[float, Meta(ge=0, le=1)] | None = None
    """Of its web or desktop pages, those that have `s.sparse`. Without it, the platform's share holds."""
    skip_states: list[str] = []
    shared_between_splits: list[str] = []
    whole_texts: list[str] = []
    """Tables whose rows are long enough to be memorised. However few there are, each split has its own."""
    effects: dict[str, EffectEntry] = {}
    tables: dict[str, list[Any]] = {}
    """The rows of each are all `PageText`, or all `Record` with the same fields."""
    composed: dict[str, list[Patterns]] = {}
    """More rows for the tables of these names."""

    nav: list[NavEntry] | None = None
    actions: list[str] | None = None
    menu: list[str] | None = None
    search_hints: list[PageText] | None = None
    toasts: list[PageText] | None = None
    dialogs: list[FormEntry] | None = None
    drawers: list[FormEntry] | None = None

    launchers: list[str] | None = None
    tools: list[ToolGroup] | None = None
    menus: list[MenuEntry] | None = None
    last_menus: list[MenuEntry] | None = None
    submenus: list[MenuEntry] | None = None
    context_menus: list[MenuEntry] | None = None
    properties: list[PropertyPanel] | None = None


SECTIONS = tuple(
    field.name
    for field in msgspec.structs.fields(ContentFile)
    if field.default is None and field.name != "sparse_share"
)
"""The lists that the shared components read. A template reads them as it does a table."""


def read_content_file(path: Path) -> ContentFile:
    """The file's content. An error names the file and the place in it."""
    return read_yaml_with(path, _typed_file)


def _typed_file(data: object) -> ContentFile:
    # Effects and tables are converted one by one, because msgspec's errors do not name a mapping's key.
    sections = typed(data, dict[str, Any], "")
    effects = typed(sections.pop("effects", {}), dict[str, Any], "effects")
    tables = typed(sections.pop("tables", {}), dict[str, Any], "tables")
    composed = typed(sections.pop("composed", {}), dict[str, Any], "composed")
    return msgspec.structs.replace(
        typed(sections, ContentFile, ""),
        composed={name: _typed_patterns(name, groups) for name, groups in composed.items()},
        effects={key: typed(effect, EffectEntry, f"effects.{key}") for key, effect in effects.items()},
        tables={name: _typed_table(name, rows) for name, rows in tables.items()},
    )


def _typed_patterns(name: str, data: object) -> list[Patterns]:
    groups = typed(data, list[Patterns], f"composed.{name}")
    return [Patterns(group.over, _typed_table(name, group.rows, "composed")) for group in groups]


def _typed_table(name: str, data: object, section: str = "tables") -> list[PageText] | list[Record]:
    place = f"{section}.{name}"
    if name in SECTIONS:
        raise UsageError(f"{place}: `{name}` is a section; move it out of `tables`, or rename it")
    rows = typed(data, list[Any], place)
    if not rows:
        raise UsageError(f"{place} has no rows")
    if not isinstance(rows[0], dict) or rows[0].keys() & {"en", "zh"}:
        return typed(rows, list[PageText], place)
    records = typed(rows, list[Record], place)
    fields = list(records[0])
    if reserved := next(filter(iskeyword, fields), None):
        raise UsageError(f"{place}: a field cannot be named `{reserved}`, which is a word of Python")
    for at, record in enumerate(records):
        if record.keys() != set(fields):
            raise UsageError(f"{place}[{at}] has the fields {list(record)}, but the first row has {fields}")
    return [{field: record[field] for field in fields} for record in records]
