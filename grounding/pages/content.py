"""What a template draws on, as `c`: words in the page's language, made-up values, icons and effects."""

import zlib
from collections.abc import Sequence
from datetime import date, timedelta
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any, TypeVar

from faker import Faker
from markupsafe import Markup, escape

from grounding.pages.glyphs import drawing
from grounding.pages.tables import Row, Tables
from grounding.refer.icons import icons
from synth.seeds import Rng

T = TypeVar("T")

TODAY = date(2026, 5, 12)


@cache
def _faker(language: str) -> Faker:
    return Faker("zh_CN" if language == "zh" else "en_US")


@lru_cache(4096, typed=True)
def _icon(name: str, classes: str, style: str) -> Markup:
    head = Markup('<svg class="i {}" data-synth-icon="{}" aria-hidden="true" ').format(classes, name)
    return head + Markup(drawing(name, style))


@cache
def _declared(effect: str, en: tuple[str, ...], zh: tuple[str, ...]) -> Markup:
    attributes = Markup('data-synth-effect="{}" data-synth-intent="{}" data-synth-intent-zh="{}"')
    return attributes.format(effect, "|".join(en), "|".join(zh))


def _clock(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"


class Content:
    def __init__(self, tables: Tables, language: str, icon_style: str, rng: Rng) -> None:
        self._tables, self._icon_style, self.rng, self.zh = tables, icon_style, rng, language == "zh"
        self.fake = _faker(language)
        self.fake.seed_instance(rng.fork("fake").key)
        self._currency = "¥" if self.zh else rng.choice("$$$€£")
        self._dates = rng.choice(
            ("{0:%Y-%m-%d}", "{0.year}年{0.month}月{0.day}日" if self.zh else "{0:%b} {0.day}, {0.year}")
        )
        self._minute = rng.randrange(540, 1410)
        self.now = _clock(self._minute)
        self.charge = rng.fork("charge").randint(18, 99)
        self._people: set[str] = set()
        self._used: set[str] = set()

    def t(self, en: str, zh: str) -> str:
        return zh if self.zh else en

    def rows(self, table: str, count: int, where: str = "") -> list[Any]:
        """Different rows, or as many as there are. A row of one cell is its text. `where` is their last cell."""
        pool = self._tables.pools.get(table)
        rows = pool.share(self.rng.split) if pool else self._tables.rows[table]
        rows = [row for row in rows if row[-1].en == where] if where else rows
        return [self._said(row) for row in self.rng.sample(rows, min(count, len(rows)))]

    def row(self, table: str) -> Any:
        return self.rows(table, 1)[0]

    def listed(self, table: str, count: int) -> list[Any]:
        """The first row and some others, in the table's order, as for navigation. Nothing is kept back."""
        first, *rest = self._tables.rows[table]
        return [self._said(row) for row in (first, *self.some(rest, count - 1))]

    def has(self, table: str) -> bool:
        return table in self._tables.rows

    def headed(self, table: str) -> dict[str, list[str]]:
        """The rest of each row, by its first cell."""
        return {head: rest for head, *rest in self.listed(table, 99)}

    def grouped(self, table: str) -> list[tuple[str, list[Any]]]:
        """Each first cell, with the rest of the rows that begin with it."""
        return [(head, [row[1:] for row in rows]) for head, rows in groupby(self.listed(table, 99), itemgetter(0))]

    def tools(self, table: str = "tools") -> list[tuple[str, list[str]]]:
        """Groups of effects, from rows of `name | keys`, with some left out and all but the first two reordered."""
        groups = [(name, keys.split()) for name, keys in self.listed(table, 99)]
        kept = [(name, self.some(keys, len(keys) - self.rng.randint(0, len(keys) // 4))) for name, keys in groups]
        return kept[:2] + self.rng.shuffled(kept[2:])

    def some(self, items: Sequence[T], count: int) -> list[T]:
        """In their order."""
        return [items[index] for index in sorted(self.rng.sample(range(len(items)), min(count, len(items))))]

    def person(self) -> str:
        """No one twice on a page."""
        while (name := self.t(f"{self.fake.first_name()} {self.fake.last_name()}", self.fake.name())) in self._people:
            pass
        self._people.add(name)
        return name

    def address(self) -> str:
        number, street = self.rng.randint(2, 980), self.fake.street_name()
        return self.t(f"{number} {street}", f"{street if len(street) > 2 else f'{street[0]}家{street[1]}'}{number}号")

    def money(self, about: float | str, spread: float = 0.35) -> str:
        """Near an amount in dollars."""
        return self.amount(float(about) * self.rng.uniform(1 - spread, 1 + spread) * (6 if self.zh else 1))

    def amount(self, value: float) -> str:
        """Exactly this much of the page's currency, as for a sum."""
        return f"{'-' * (value < 0)}{self._currency}{abs(value):,.2f}"

    def count(self, low: int, high: int) -> str:
        """Evenly over the orders of magnitude."""
        return f"{round(low * (high / low) ** self.rng.random()):,}"

    def rating(self) -> str:
        return f"{self.rng.uniform(3.2, 5):.1f}"

    def day(self, earliest: int = -400, latest: int = 0) -> str:
        """In days from today."""
        return self._dates.format(TODAY + timedelta(self.rng.randint(earliest, latest)))

    def times(self, count: int) -> list[str]:
        """Earlier today, the latest first."""
        return [*map(_clock, sorted(self.rng.sample(range(360, self._minute), count), reverse=True))]

    def length(self, shortest: int, longest: int) -> str:
        minutes, seconds = divmod(self.rng.randint(shortest, longest), 60)
        return f"{minutes}:{seconds:02}"

    def icon(self, name: str, classes: str = "") -> Markup:
        if name not in icons():
            raise KeyError(f"the icon {name!r} is not in icons.txt")
        return _icon(name, classes, self._icon_style)

    def hue(self, icon: str) -> int:
        """Where icons are coloured, those of one family are alike."""
        return (210, 210, 145, 25, 275, 355)[zlib.crc32(icons()[icon].family.encode()) % 6]

    def is_effect(self, key: str) -> bool:
        return key in self._tables.effects

    def cell(self, address: str) -> Markup:
        """The attributes of a spreadsheet's cell, column or row, which is asked for by its address."""
        effect = "pick_column" if address.isalpha() else "pick_row" if address.isdigit() else "pick_cell"
        safe = str(escape(address))
        return Markup(str(self.does(effect)).replace("{at}", safe).replace(effect, safe, 1))

    def label(self, effect: str) -> str:
        return self._tables.effects[effect].label.said("zh" if self.zh else "en")

    def icon_of(self, effect: str) -> str:
        return self._tables.effects[effect].icon

    def does(self, effect: str = "") -> Markup:
        """The attributes that declare a control's effect, or that it has none of the named ones."""
        if not effect:
            return Markup('data-synth-effect=""')
        self._used.add(effect)
        _, _, _, en, zh = self._tables.effects[effect]
        return _declared(effect, en, zh)

    def never_refuse(self, effects: Sequence[str]) -> str:
        """Keep effects out of the refusals, since something else on this page could be taken to fulfil them."""
        self._used.update(effects)
        return ""

    def unused_effects(self) -> list[str]:
        """Things that a page of this kind could do, and that this one has no control for."""
        icons_used = {self.icon_of(effect) for effect in self._used}
        unused = [key for key in self._tables.own_effects if self.icon_of(key) not in icons_used]
        return self.some(unused, 8)

    def _said(self, row: Row) -> Any:
        cells = tuple(cell.zh if self.zh else cell.en for cell in row)
        return cells[0] if len(cells) == 1 else cells
