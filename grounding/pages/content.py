"""What a template draws on, as `c`: words in the page's language, made-up values, icons and effects."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import cache, cached_property, lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from markupsafe import Markup, escape

from grounding.pages.color_icons import color_drawing
from grounding.pages.composing import varied
from grounding.pages.glyphs import drawing
from grounding.pages.goods import Product, sample_department, stocked
from grounding.pages.tables import Effect, Row, Tables
from grounding.refer.scene.icons import icons
from synth.assets.people import seeded_faker
from synth.assets.words import Name
from synth.core.errors import unknown
from synth.seeds import Rng

T = TypeVar("T")

TODAY = date(2026, 5, 12)
_CALM_SHARE = 0.5
_UNITS = ((1440, ("d", "天前")), (60, ("h", "小时前")), (1, ("m", "分钟前")))


@lru_cache(4096, typed=True)
def _icon(name: str, classes: str, svg: str) -> Markup:
    return Markup('<svg class="i {}" data-synth-icon="{}" aria-hidden="true" ').format(classes, name) + Markup(svg)


def _known(icon: str) -> str:
    if icon not in icons():
        raise unknown("icon", icon, icons(), "see docs/pages.md for the icons")
    return icon


@cache
def _declared(effect: str, en: tuple[str, ...], zh: tuple[str, ...]) -> Markup:
    attributes = Markup('data-synth-effect="{}" data-synth-intent="{}" data-synth-intent-zh="{}"')
    return attributes.format(effect, "|".join(en), "|".join(zh))


def _clock(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"


class SignedIn(NamedTuple):
    """Whose screen it is. `who` is man or woman."""

    who: str
    name: str


class PageContent:
    """The content of one page. It remembers which effects the page has, so that the others can be refused."""

    def __init__(self, tables: Tables, language: str, icon_style: str, rng: Rng, color_style: str = "") -> None:
        self._tables, self._icon_style, self.rng, self.zh = tables, icon_style, rng, language == "zh"
        self._color_style = color_style
        self.fake = seeded_faker(language, rng.fork("fake").key, weighted=True)
        self.currency = "¥" if self.zh else rng.choice("$$$€£")
        self._dates = rng.choice(
            ("{0:%Y-%m-%d}", "{0.year}年{0.month}月{0.day}日" if self.zh else "{0:%b} {0.day}, {0.year}")
        )
        self._minute = rng.randrange(540, 1410)
        self.now = _clock(self._minute)
        self.charge = rng.fork("charge").randint(18, 99)
        self.today = TODAY + timedelta(rng.fork("today").randint(-240, 120))
        self.calm = rng.fork("calm").chance(_CALM_SHARE)
        """Whether the entries of lists go without their lesser buttons."""
        self.faceless = rng.fork("faceless").choice((0, 0.4, 0.6, 0.8, 1))
        """The share of a site's members who have no picture."""
        self.lettered = rng.fork("lettered").chance(0.7)
        """Whether those have their initials in its place."""
        self.unavailable = [effect for effect in ("redo", "paste") if rng.fork(effect).chance(0.4)]
        """The commands that are disabled, in menus and toolbars alike."""
        self._expected = self._promised = ""
        self._people: set[str] = set()
        self._used: set[str] = set()

    def t(self, en: T, zh: T) -> T:
        """Whichever is in the page's language."""
        return zh if self.zh else en

    def rows(self, table: str, count: int, **where: str) -> list[Any]:
        """Different rows from the split's share, or as many as there are. `where` gives fields' English values."""
        self._table(table)
        rows = self._tables.share(table, self.rng.split)
        for field, value in where.items():
            rows = [found for found in rows if getattr(found.row, field).en == value]
        return [self._translated(row) for row in varied(rows, count, self.rng)]

    def written(self, table: str, count: int) -> list[Any]:
        """Some of the split's rows that were written whole, in their order, as for a text that is read through."""
        share = {found.row for found in self._tables.share(table, self.rng.split)}
        return [self._translated(row) for row in self.some([row for row in self._table(table) if row in share], count)]

    def goods(self, count: int, department: str = "") -> list[Product]:
        """Things for sale, of those whose photograph the split may show."""
        rows = [row for row in self.listed("photographed_goods") if department in ("", row.department)]
        found = []
        for row in self.rng.shuffled(stocked(rows, self.rng.split))[:count]:
            name, maker = row.name, self.row(self.rng.choice(("words_series", "brands")))
            if self.rng.chance(0.35):
                name = f"{maker} {self.t(name[0].lower() + name[1:], name)}"
            if self.rng.chance(0.06):
                name += self.row("words_tails")
            found.append(row._replace(name=name))
        return found

    def department(self, least: int) -> str:
        """One of which the split has so many `goods`, or else the empty name, which stands for all."""
        return sample_department(stocked(self.listed("photographed_goods"), self.rng.split), least, self.rng)

    def row(self, table: str) -> Any:
        """One row from the split's share."""
        return self.rows(table, 1)[0]

    def listed(self, table: str, count: int | None = None, kept: int = 1) -> list[Any]:
        """All rows, or the first `kept` and some others, in the table's order. Nothing is held back for a split."""
        rows = self._table(table)
        others = self.some(rows[kept:], len(rows) if count is None else count - kept)
        return [self._translated(row) for row in (*rows[:kept], *others)]

    def links(self, count: int, current: Any, kept: int = 1) -> list[Any]:
        """Some of `nav`, in order, with the row of the current page among them."""
        chosen = self.listed("nav", count, kept)
        shown = chosen if current in chosen else [*chosen[:-1], current]
        return [row for row in self.listed("nav") if row in shown]

    def menu(self, count: int) -> list[str]:
        """Some of `menu`. If that ends with signing out, so do these."""
        chosen = self.listed("menu", count)
        return [*chosen[:-1], "sign_out"] if self.listed("menu")[-1] == "sign_out" else chosen

    def has(self, table: str) -> bool:
        """Whether there is a table of this name."""
        return table in self._tables.rows

    def lookup(self, table: str, key: str, value: str) -> dict[str, Any]:
        """One field of each row, by another."""
        return {getattr(row, key): getattr(row, value) for row in self.listed(table)}

    def grouped(self, table: str) -> list[tuple[str, list[Any]]]:
        """Each heading, with the rows under it."""
        return [(heading, list(rows)) for heading, rows in groupby(self.listed(table), attrgetter("heading"))]

    def tools(self) -> list[tuple[str, list[str]]]:
        """The groups of `tools`, each with up to a quarter left out, and all but the first two reordered."""
        groups = [(name, self.most(effects)) for name, effects in self.listed("tools")]
        return groups[:2] + self.rng.shuffled(groups[2:])

    def most(self, effects: Sequence[str]) -> list[str]:
        """A group of tools with up to a quarter left out, but never its first two, which every such product has."""
        lesser = effects[2:]
        return [*effects[:2], *self.some(lesser, len(lesser) - self.rng.randint(0, len(effects) // 4))]

    def some(self, items: Sequence[T], count: int) -> list[T]:
        """A random choice of the items, in their order."""
        return [items[index] for index in sorted(self.rng.sample(range(len(items)), min(count, len(items))))]

    def person(self) -> str:
        """A made-up name that is not yet on the page."""
        if self._promised:
            name, self._promised = self._promised, ""
            return name
        first_names = {"man": self.fake.first_name_male, "woman": self.fake.first_name_female}
        first_name, self._expected = first_names.get(self._expected, self.fake.first_name), ""
        while True:
            first, last = first_name(), self.fake.last_name()
            name = self.t(f"{first} {last}", last + first)
            if name not in self._people:
                self._people.add(name)
                return name

    def next_person(self) -> str:
        """Whether the next `person` will be a man or a woman, for the portrait before the name."""
        self._expected, self._promised = self.rng.choice(("man", "woman")), ""
        return self._expected

    def next_name(self) -> str:
        """The name of the next `person`, for the initials before it."""
        self._promised = ""
        self._promised = self.person()
        return self._promised

    def product_name(self, table: str) -> str:
        """One of a table of names, which may hold a surname, a coined word, a year or a version."""
        words = {"who": self.fake.last_name(), "brand": self.row("brands"), "version": self.version()}
        return str(self.row(table).format(**words, year=self.today.year - self.rng.randint(0, 3)))

    @cached_property
    def me(self) -> SignedIn:
        """The one person who is signed in, wherever the page shows them."""
        waiting = self._promised
        me = SignedIn(self.next_person(), self.person())
        self._promised = waiting
        return me

    def address(self) -> str:
        """A made-up street address."""
        number, street = self.rng.randint(2, 980), self.row("street_names")
        return self.t(f"{number} {street}", f"{street}{number}号")

    def money(self, about: float | str, spread: float = 0.35) -> str:
        """A price near this many dollars, in the page's currency."""
        return self.amount(float(about) * self.rng.uniform(1 - spread, 1 + spread) * (6 if self.zh else 1))

    def price_tag(self, about: float | str) -> str:
        """As `money`, but rounded as a shop would."""
        whole = max(2, round(float(about) * self.rng.uniform(0.75, 1.3) * (6 if self.zh else 1)))
        return self.amount(whole - self.rng.choice(self.t((0, 0.01, 0.01, 0.05, 0.5), (0, 0, 0.1))))

    def amount(self, value: float) -> str:
        """Exactly this much of the page's currency, as for a sum."""
        return f"{'-' if value < 0 else ''}{self.currency}{abs(value):,.2f}"

    def count(self, low: int, high: int) -> str:
        """A number between the two, spread evenly over the orders of magnitude."""
        return f"{round(low * (high / low) ** self.rng.random()):,}"

    def counts(self, many: int, low: int, high: int) -> list[str]:
        """As `count`, for a list that is ranked: the largest first."""
        return sorted((self.count(low, high) for _ in range(many)), key=lambda text: (len(text), text), reverse=True)

    def rating(self) -> str:
        """A score out of five."""
        return f"{self.rng.uniform(3.2, 5):.1f}"

    def day(self, earliest: int = -400, latest: int = 0) -> str:
        """A date between the two, which are in days from today."""
        return self._dates.format(self.today + timedelta(self.rng.randint(earliest, latest)))

    def days(self, count: int, earliest: int) -> list[str]:
        """Dates since that many days from today, the latest first."""
        return [self.day(day, day) for day in sorted(self.rng.choices(range(earliest, 1), k=count), reverse=True)]

    def months(self, count: int) -> list[str]:
        """The names of the last months, up to this one."""
        numbers = ((self.today.month - back) % 12 + 1 for back in range(count, 0, -1))
        return [self.t(f"{date(2000, number, 1):%b}", f"{number}月") for number in numbers]

    def times(self, count: int) -> list[str]:
        """Times earlier today, the latest first."""
        return [*map(_clock, sorted(self.rng.sample(range(360, self._minute), count), reverse=True))]

    def ages(self, count: int) -> list[str]:
        """How long ago some things happened, the latest first."""
        ages, minutes = [], self.rng.uniform(1, 40)
        for _ in range(count):
            size, unit = next(step for step in _UNITS if minutes >= step[0])
            ages.append(f"{minutes // size:.0f}{self.t(*unit)}")
            minutes *= 1 + self.rng.expovariate(1.6)
        return ages

    def length(self, shortest: int, longest: int) -> str:
        """A duration as minutes and seconds. The bounds are in seconds."""
        minutes, seconds = divmod(self.rng.randint(shortest, longest), 60)
        return f"{minutes}:{seconds:02}"

    def version(self) -> str:
        """A version number."""
        return f"{self.rng.randint(1, 9)}.{self.rng.randint(0, 14)}.{self.rng.randint(0, 6)}"

    def icon(self, name: str, classes: str = "") -> Markup:
        """An icon in the page's icon style."""
        return _icon(name, classes, drawing(_known(name), self._icon_style))

    def color_icon(self, name: str, paint: str = "", style: str = "") -> Markup:
        """An icon in colour: in one of the paints of `color_icons.yaml`, in a `style`, or as the page has them."""
        if not self._color_style:
            return self.icon(name)
        return _icon(name, "", color_drawing(_known(name), style or self._color_style, paint))

    def is_effect(self, key: str) -> bool:
        """Whether this is the key of an effect."""
        return key in self._tables.effects

    def cell(self, address: str) -> Markup:
        """The attributes of a spreadsheet's cell, column or row, which is asked for by its address."""
        effect = "pick_cell"
        if address.isalpha():
            effect = "pick_column"
        elif address.isdigit():
            effect = "pick_row"
        safe = str(escape(address))
        return Markup(str(self.does(effect)).replace("{at}", safe).replace(effect, safe, 1))

    def label(self, effect: str) -> str:
        """The label of an effect's control."""
        return self._effect(effect).label.said("zh" if self.zh else "en")

    def icon_of(self, effect: str) -> str:
        """The name of an effect's icon."""
        return self._effect(effect).icon

    def does(self, effect: str = "") -> Markup:
        """The attributes that declare a control's effect, or that it has none of the named ones."""
        if not effect:
            return Markup('data-synth-effect=""')
        self._used.add(effect)
        found = self._effect(effect)
        return _declared(effect, found.en, found.zh)

    def never_refuse(self, effects: Sequence[str]) -> str:
        """Keep effects out of the refusals, since something else on this page could be taken to fulfil them."""
        self._used.update(effects)
        return ""

    def unused_effects(self) -> list[str]:
        """Things that a page of this kind could do, and that this one has no control for."""
        icons_used = {self.icon_of(effect) for effect in self._used}
        unused = [key for key in self._tables.own_effects if self.icon_of(key) not in icons_used]
        return self.some(unused, 8)

    def _table(self, name: str) -> list[Row]:
        if name not in self._tables.rows:
            raise unknown("table", name, self._tables.rows, "add it under `tables` in content.yaml")
        return self._tables.rows[name]

    def _effect(self, key: str) -> Effect:
        if key not in self._tables.effects:
            raise unknown("effect", key, self._tables.effects, "add it under `effects` in content.yaml")
        return self._tables.effects[key]

    def _translated(self, row: Row) -> Any:
        """A row, or a field of one, with each text in the page's language."""
        if isinstance(row, Name):
            return row.zh if self.zh else row.en
        cells = map(self._translated, row)
        return row._make(cells) if hasattr(row, "_make") else tuple(cells)
