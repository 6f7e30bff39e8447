"""The expert question: at which of many tables does the figure see a given view?"""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from captcha_rules.draw.color import hsl
from captcha_rules.kit.cells import Grounds
from captcha_rules.kit.lineup import Lineup
from captcha_rules.kit.palette import HUES
from captcha_rules.kit.solids.props3d import LOW
from captcha_rules.kit.wording import joined
from captcha_rules.rule import Box, Brief, ExpertRule, Name, Phrases, Rng, Text, all_that, require
from captcha_rules.rules.spatial.observer_view.scenes import paint_scene
from captcha_rules.rules.spatial.observer_view.tabletops import MOST_SQUARES, Table, TableProp, from_side, paint_view
from captcha_rules.screen import WIDE, Solution, Stage, Widget

LINEUP = Lineup(12, 116, 122, across=3)
_PROPS = 7
_WAYS = {
    (-1, 0): Name("far left", "左"),
    (1, 0): Name("far right", "右"),
    (0, -1): Name("near", "近"),
    (0, 1): Name("far back", "远"),
}

SAY = Phrases("""
ask:   Each figure faces its table. Select every scene whose figure sees the framed view, square for square.
       At which tables does the figure, looking along its arrow, see exactly the framed picture? Click them all.
       每个小人都面向自己的桌子，请选出小人看到框内画面的所有场景（每格都要对上）
       哪些场景里的小人顺着箭头看到的与框内画面完全一样？请全部选中
given: Counting columns from the left and rows from the front, the framed view has {places}.
       The figure must see {places}, with columns from its left and rows from the front.
       列从左数，排从近处数，框内画面是：{places}。 | 小人看到的应当是（列从左起，排从近处起）：{places}。
moved: In {cell}, the {prop} is a square too {way}. | Not {cell}, where the figure sees the {prop} a square too {way}.
       {cell}的小人看来，{prop}偏{way}了一格。 | 排除{cell}：{prop}偏{way}一格。
pick:  Everything is in its place in {cells}. | So I select {cells}.
       位置全都相符的是{cells}。 | 所以选择{cells}。
""")


class Setting(Struct, frozen=True):
    """A table, and the side of it at which a figure stands."""

    table: Table
    side: int
    azimuth: int

    @property
    def seen(self) -> Table:
        """The table as its figure sees it."""
        return from_side(self.table, self.side)


class Settings(NamedTuple):
    """The puzzle: a view, and tables at which it may be seen."""

    view: Table
    settings: tuple[Setting, ...]


def _roomy(table: Table) -> bool:
    """Whether every prop is on the table, and none shares a square's side with another, which it might hide."""
    apart = all(abs(a.column - b.column) + abs(a.row - b.row) > 1 for a, b in itertools.combinations(table, 2))
    return apart and all(0 <= place < MOST_SQUARES for item in table for place in (item.column, item.row))


def _laid(rng: Rng) -> Table:
    """Unlike props, in every colour and of every kind."""
    hues, kinds = rng.shuffled(HUES), rng.shuffled(LOW)
    looks = [
        (kinds[number % len(kinds)], hues[(number + number // len(kinds)) % len(hues)]) for number in range(_PROPS)
    ]
    table: Table = ()
    for column, row in rng.shuffled(itertools.product(range(MOST_SQUARES), repeat=2)):
        if len(table) < _PROPS and _roomy(fuller := (*table, TableProp(column, row, *looks[len(table)]))):
            table = fuller
    return tuple(sorted(table))


def _candidates(rng: Rng) -> list[Table]:
    """Four tables, on which each of two props stands on one or the other of two neighbouring squares."""
    while True:
        table = _laid(rng)
        for _ in range(20 if len(table) == _PROPS else 0):
            pair = rng.sample(table, 2)
            places = [
                (item, replace(item, column=item.column + dx, row=item.row + dy))
                for item, (dx, dy) in zip(pair, rng.choices(list(_WAYS), k=2), strict=True)
            ]
            tables = [tuple(sorted({*table} - {*pair} | {*moved})) for moved in itertools.product(*places)]
            if all(map(_roomy, tables)):
                return tables


def _places(view: Table) -> Name:
    return joined(
        Name(
            f"the {en} in column {item.column + 1}, row {item.row + 1}",
            f"{zh}在第{item.column + 1}列第{item.row + 1}排",
        )
        for item in view
        for en, zh in [item.name]
    )


class TablesWithView(ExpertRule[Settings]):
    """Select the tables whose figure sees a view. At each of the others, a prop or two are a square out of place."""

    def sample(self, rng: Rng, brief: Brief[None]) -> Settings:
        view, seen = LINEUP.cells.stratify(brief.aim, _candidates(rng), 2)
        outlooks = rng.sample(list(itertools.product(range(4), (24, 35, 55, 66))), LINEUP.options)
        settings = (
            Setting(from_side(table, -side), side, azimuth + rng.randint(-2, 2))
            for table, (side, azimuth) in zip(seen, outlooks, strict=True)
        )
        return Settings(view, tuple(settings))

    def solve(self, puzzle: Settings) -> list[Solution]:
        require(all(_roomy(setting.table) for setting in puzzle.settings), "hidden_prop")
        return all_that(setting.seen == puzzle.view for setting in puzzle.settings)

    def ask(self, puzzle: Settings) -> Text:
        return SAY("ask")

    def widget(self, puzzle: Settings) -> Widget:
        return Widget(LINEUP.height, marks="ticks", width=WIDE)

    def draw(self, puzzle: Settings, stage: Stage) -> None:
        grounds = Grounds(stage.canvas, stage.rng, tint=0.35, patterns=("plain", "blend"))
        top = hsl(stage.rng.choice((36, 42, 200, grounds.hue)), stage.rng.uniform(0.15, 0.45), 0.82)
        panel, boxes = LINEUP.paint(grounds, stage.box)
        with stage.clue(frame := Box.around(panel.centre, 240, panel.height - 6), fill=0.04):
            paint_view(stage.canvas, puzzle.view, frame, top)
        for index, (setting, box) in enumerate(zip(puzzle.settings, boxes, strict=True)):
            with stage.option(index, box.inset(1), "scene", _places(setting.seen), box, fill=0.04):
                paint_scene(stage, box.inset(10, 2), setting.table, setting.azimuth, (setting.side,), top, grounds.dark)

    def explain(self, puzzle: Settings, solution: Solution) -> Iterator[Text]:
        yield SAY("given", places=_places(puzzle.view))
        for index, setting in enumerate(puzzle.settings):
            homes = {(item.kind, item.color): item for item in puzzle.view}
            for moved in [item for item in setting.seen if item not in puzzle.view][:1]:
                true = homes[moved.kind, moved.color]
                way = _WAYS[moved.column - true.column, moved.row - true.row]
                yield SAY("moved", cell=LINEUP.cells.name(index), prop=moved.name, way=way)
        yield SAY("pick", cells=LINEUP.cells.names(solution.indices))

    def chance(self, puzzle: Settings) -> float:
        """A guess takes all the tables that look alike to their figures."""
        return 1 / len({setting.seen for setting in puzzle.settings})
