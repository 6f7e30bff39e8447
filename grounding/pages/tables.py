"""An archetype's content: its own `content.yaml`, laid over its platform's file and `common.yaml`."""

from collections import namedtuple
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from grounding.pages.composing import ComposedRow, filled
from grounding.pages.content_file import (
    SECTIONS,
    Bilingual,
    ContentFile,
    FormEntry,
    PageText,
    Patterns,
    PropertyPanel,
    read_content_file,
)
from grounding.refer.scene.icons import icons
from synth.assets.words import Name
from synth.core.errors import UsageError, unknown
from synth.seeds import SPLITS, Pool

LEAST_POOLED = 30
"""A table this long is content that could be memorised, and each split gets its own share of it."""
HELD_BACK = 0.2
"""For `validation`, and again for `test`. With less, their lists would not fill a screen."""
WHOLE_HELD_BACK = 0.15
"""The same for whole texts, of which a screen shows one. Each split gets at least one."""

_SURROUNDINGS = {
    "web": [],  # A browser's frame is drawn so seldom that its effects would mostly be refused.
    "mobile": [],
    "desktop": ["tray_network", "tray_sound", "tray_battery"],
}
"""Effects of what lies round a page, which can be refused where that is not drawn."""
_INSTALLED = Path(__file__).parents[1] / "templates"
TEMPLATES = _INSTALLED if _INSTALLED.is_dir() else Path(__file__).parents[2] / "templates"

Row = Any
"""A `Name`, or a named tuple whose fields each hold a `Name` or a tuple of them."""


class Effect(NamedTuple):
    """Something that a control does, with the intents that ask for it in each language."""

    key: str
    icon: str
    label: Name
    en: tuple[str, ...]
    zh: tuple[str, ...]


class Tables(NamedTuple):
    """All that an archetype's template can draw on."""

    rows: dict[str, list[Row]]
    """Sections and tables, by name."""
    pools: dict[str, Pool[Row]]
    """The tables of which each split has its own share."""
    whole_texts: dict[str, list[Pool[Row]]]
    """The same for tables of whole texts, with a pool for each `kind`."""
    effects: dict[str, Effect]
    own_effects: tuple[str, ...]
    """The keys of the effects that are typical of the archetype. Refusals ask for those that a page lacks."""
    patterns: dict[str, list[Patterns]]
    composed: dict[str, Pool[ComposedRow]]
    """What `share` has made of the patterns so far."""

    def share(self, name: str, split: str) -> list[ComposedRow]:
        """The rows of a table that a split may show: those that were written whole, and those that are composed."""
        if name in self.whole_texts:
            return [ComposedRow(row) for pool in self.whole_texts[name] for row in pool.share(split)]
        written = self.pools[name].share(split) if name in self.pools else self.rows[name]
        if name not in self.patterns:
            return [*map(ComposedRow, written)]
        if name not in self.composed:
            self.composed[name] = self._compose(name)
        return [*map(ComposedRow, written if name in self.pools else ()), *self.composed[name].share(split)]

    def _compose(self, name: str) -> Pool[ComposedRow]:
        """A table that is too short to be shared out alone joins its composed rows. No first text comes twice.

        A row's split follows from its own text alone, so it is the same in every table that composes it.
        """
        made = [] if name in self.pools else [*map(ComposedRow, self.rows[name])]
        taken = {text for row in self.rows[name] for text in _first_name(row)}
        for group in self.patterns[name]:
            for found in filled(list(_rows(group.rows)), self.rows[group.over]):
                if taken.isdisjoint(_first_name(found.row)):
                    taken.update(_first_name(found.row))
                    made.append(found)
        return Pool(made, lambda found: first_text(found.row), name)


@cache
def own_content(platform: str, archetype: str) -> ContentFile:
    """The archetype's own file."""
    path = _path(platform, archetype)
    content = read_content_file(path)
    if not content.layouts:
        raise UsageError(f"{path}: `layouts` must name at least one layout")
    return content


@cache
def tables(platform: str, archetype: str) -> Tables:
    """A narrower file's sections and tables replace a wider one's, and its effects add to them."""
    own = own_content(platform, archetype)
    rows: dict[str, list[Row]] = {}
    effects: dict[str, Effect] = {}
    patterns: dict[str, list[Patterns]] = {}
    shared, whole = set(SECTIONS), set[str]()
    for file in (*_shared_content("desktop" if own.is_tool else platform), own):
        rows |= _rows_of(file)
        patterns = {name: groups for name, groups in patterns.items() if name not in file.tables} | file.composed
        shared.update(file.shared_between_splits)
        whole = (whole - file.tables.keys()) | set(file.whole_texts)
        for key, entry in file.effects.items():
            effects[key] = Effect(key, entry.icon, _name(entry.label), entry.intents.en, entry.intents.zh)
    pools = {
        name: Pool(table, first_text, name, HELD_BACK)
        for name, table in rows.items()
        if len(table) >= LEAST_POOLED and name not in shared
    }
    tools = [key.en for group in rows.get("tools", []) for key in group.effects]
    launchers = [key.en for key in rows.get("launchers", []) if platform == "desktop"]
    own_effects = dict.fromkeys([*own.effects, *tools, *launchers, *_SURROUNDINGS[platform]])
    try:
        whole_texts = {name: _pools_by_kind(name, rows) for name in whole}
        found = Tables(rows, pools, whole_texts, effects, tuple(own_effects), patterns, {})
        _check_references(found, own)
    except UsageError as error:
        raise UsageError(f"{_path(platform, archetype)}: {error}") from None
    return found


def _pools_by_kind(name: str, rows: dict[str, list[Row]]) -> list[Pool[Row]]:
    """A page asks for a text of one `kind`, if they have that field, so every split needs some of each."""
    if name not in rows:
        raise unknown("table in `whole_texts`,", name, rows)
    kinds: dict[object, list[Row]] = {}
    for row in rows[name]:
        kinds.setdefault(getattr(row, "kind", None), []).append(row)
    if min(map(len, kinds.values())) < len(SPLITS):
        raise UsageError(f"whole_texts: {name} needs at least {len(SPLITS)} rows of each kind, one for each split")
    return [Pool(texts, repr, name, max(WHOLE_HELD_BACK, 1 / len(texts))) for texts in kinds.values()]


def first_text(row: Row) -> str:
    """A row's first words in English, which decide the split that it belongs to."""
    return row if isinstance(row, str) else first_text(row[0])


def _first_name(row: Row) -> Name:
    return row if isinstance(row, Name) else _first_name(row[0])


def _path(platform: str, archetype: str) -> Path:
    return TEMPLATES / platform / archetype / "content.yaml"


@cache
def _shared_content(platform: str) -> list[ContentFile]:
    paths = (TEMPLATES / f"{name}.yaml" for name in ("words", "articles", "projects", "common", platform))
    return [read_content_file(path) for path in paths if path.exists()]


def _check_references(found: Tables, own: ContentFile) -> None:
    nav = found.rows["nav"]
    keys = [key.en for key in (*found.rows["actions"], *found.rows["menu"], *(link.effect for link in nav))]
    for key in (*keys, *found.own_effects):
        if key and key not in found.effects:
            raise unknown("effect", key, found.effects, "add it under `effects`")
    for icon in (*(effect.icon for effect in found.effects.values()), *(link.icon.en for link in nav)):
        if icon and icon not in icons():
            raise unknown("icon", icon, icons(), "see docs/pages.md for the icons")
    for name in own.shared_between_splits:
        if name not in found.rows:
            raise unknown("table", name, own.tables)
    for name, groups in own.composed.items():
        for table in (name, *(group.over for group in groups)):
            if table not in found.rows:
                raise unknown("table in `composed`,", table, found.rows)
        fields = getattr(found.rows[name][0], "_fields", ())
        if any(getattr(next(_rows(group.rows)), "_fields", ()) != fields for group in groups):
            raise UsageError(f"composed.{name} must have the fields of tables.{name}, in the same order")


def _rows_of(file: ContentFile) -> dict[str, list[Row]]:
    sections = {name: entries for name in SECTIONS if (entries := getattr(file, name)) is not None}
    return {name: list(_rows(entries)) for name, entries in (sections | file.tables).items()}


def _rows(entries: list[Any]) -> Iterator[Row]:
    """A form or a panel gives a row for each of its controls, which also holds its heading."""
    for entry in entries:
        if isinstance(entry, str | Bilingual):
            yield _name(entry)
        elif isinstance(entry, FormEntry | PropertyPanel):
            yield from (_record({"heading": entry.heading, **asdict(control)}) for control in entry.controls)
        else:
            yield _record(asdict(entry) if isinstance(entry, Struct) else entry)


def _record(fields: Mapping[str, Any]) -> Row:
    cells = (tuple(map(_name, value)) if isinstance(value, list) else _name(value) for value in fields.values())
    return _record_type(tuple(fields))(*cells)


@cache
def _record_type(fields: tuple[str, ...]) -> Any:
    return namedtuple("Row", fields)


def _name(text: PageText | int) -> Name:
    return Name(text.en, text.zh) if isinstance(text, Bilingual) else Name(str(text), str(text))
