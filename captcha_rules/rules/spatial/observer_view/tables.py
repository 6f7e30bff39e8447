"""The expert question: at which of many tables does the figure see the view that is drawn beside it?"""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from captcha_rules.bases import pick_chance
from captcha_rules.draw.color import hsl
from captcha_rules.kit.cells import Cells, Grounds
from captcha_rules.kit.palette import HUES
from captcha_rules.kit.solids.props3d import LOW
from captcha_rules.kit.wording import joined
from captcha_rules.rule import Brief, ExpertRule, Name, Phrases, Rng, Text, all_that, require
from captcha_rules.rules.spatial.observer_view.scenes import paint_scene
from captcha_rules.rules.spatial.observer_view.tabletops import MOST_SQUARES, Table, TableProp, from_side, paint_view
from captcha_rules.screen import WIDE, Solution, Stage, Widget

CELLS = Cells(2, 5, 0.465)
_PROPS = 7
_WAYS = {
    (-1, 0): Name("far left", "左"),
    (1, 0): Name("far right", "右"),
    (0, -1): Name("near", "近"),
    (0, 1): Name("far back", "远"),
}

SAY = Phrases("""
ask:   Select every pair whose right picture shows what the figure in the left one sees, square for square.
       In which pairs is the right picture the table as the figure sees it? Click all that match square for square.
       每组左边是小人和桌子，右边是一幅画面。请选出画面正是小人所见的所有组（每个物体所在的格子都须相同）
       哪些组里，右图就是左图的小人顺着箭头看到的样子？物体所在的格子须完全相同，请全部选中
how:   In each pair I compare the things' squares, with columns from the figure's left and rows from its front.
       I count each thing's column from the figure's left and its row from the front, and then do so in the view.
       逐组比较各物体的格子，列从小人的左边数，排从近处数。
       数出小人看到的各物体的列（从左起）和排（从近处起），再与右图对照。
moved: In {cell}, the {prop} is a square too {way}. | Not {cell}, where the figure sees the {prop} a square too {way}.
       在{cell}的小人看来，{prop}偏{way}了一格。 | 排除{cell}：{prop}偏{way}一格。
same:  In {cell}, both have {places}. | The pictures in {cell} agree: {places}.
       {cell}两图一致：{places}。 | {cell}的两幅图里都是：{places}。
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
    """The puzzle: tables, and the view that is drawn beside each."""

    views: tuple[Table, ...]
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


def _near_pair(rng: Rng) -> list[Table]:
    """Two tables, on which one prop stands on neighbouring squares."""
    while True:
        table = _laid(rng)
        item, (dx, dy) = rng.choice(table), rng.choice(list(_WAYS))
        other = tuple(sorted({*table} - {item} | {replace(item, column=item.column + dx, row=item.row + dy)}))
        if len(table) == _PROPS and _roomy(other):
            return rng.shuffled((table, other))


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
    """Select the tables whose view is drawn right. In each of the other views, one prop is a square out of place."""

    def sample(self, rng: Rng, brief: Brief[None]) -> Settings:
        fitting, views, settings = CELLS.choose(brief.aim, range(3, 8)), [], []
        outlooks = rng.sample(list(itertools.product(range(4), (24, 35, 55, 66))), CELLS.total)
        for index, (side, azimuth) in enumerate(outlooks):
            seen, other = _near_pair(rng)
            views.append(seen if index in fitting else other)
            settings.append(Setting(from_side(seen, -side), side, azimuth + rng.randint(-2, 2)))
        return Settings(tuple(views), tuple(settings))

    def solve(self, puzzle: Settings) -> list[Solution]:
        require(all(_roomy(view) and _roomy(one.table) for view, one in zip(*puzzle, strict=True)), "hidden_prop")
        return all_that(setting.seen == view for view, setting in zip(*puzzle, strict=True))

    def ask(self, puzzle: Settings) -> Text:
        return SAY("ask")

    def widget(self, puzzle: Settings) -> Widget:
        return Widget(CELLS.height(WIDE), marks="ticks", width=WIDE)

    def draw(self, puzzle: Settings, stage: Stage) -> None:
        grounds = Grounds(stage.canvas, stage.rng, tint=0.35, patterns=("plain", "blend"))
        top = hsl(stage.rng.choice((36, 42, 200, grounds.hue)), stage.rng.uniform(0.15, 0.45), 0.82)
        for index, (view, setting), box in CELLS.holding(zip(*puzzle, strict=True), stage.box):
            grounds.paint(box)
            scene, frame = (
                box._replace(x1=box.x1 + 11, x2=box.x1 + 141).inset(0, 2),
                box._replace(x1=box.x1 + 146).inset(3),
            )
            with stage.option(index, box.inset(1), "scene", _places(setting.seen), box, fill=0.04):
                paint_scene(stage, scene, setting.table, setting.azimuth, (setting.side,), top, grounds.dark)
                with stage.clue(frame, fill=0.04):
                    paint_view(stage.canvas, view, frame, top, raised=True)

    def explain(self, puzzle: Settings, solution: Solution) -> Iterator[Text]:
        yield SAY("how")
        for index, (view, setting) in enumerate(zip(*puzzle, strict=True)):
            homes = {(item.kind, item.color): item for item in view}
            if setting.seen == view:
                yield SAY("same", cell=CELLS.name(index), places=_places(view))
            for moved in [item for item in setting.seen if item not in view][:1]:
                true = homes[moved.kind, moved.color]
                way = _WAYS[moved.column - true.column, moved.row - true.row]
                yield SAY("moved", cell=CELLS.name(index), prop=moved.name, way=way)
        yield SAY("pick", cells=CELLS.names(solution.indices))

    def chance(self, puzzle: Settings) -> float:
        return pick_chance(self, puzzle, len(puzzle.settings))
