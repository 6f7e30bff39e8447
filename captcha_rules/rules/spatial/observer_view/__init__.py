from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from captcha_rules.bases import LineupRule
from captcha_rules.draw.color import Color, hsl
from captcha_rules.kit.cells import Grounds
from captcha_rules.kit.lineup import Lineup
from captcha_rules.kit.palette import COLORS, HUES
from captcha_rules.kit.render3d import Camera
from captcha_rules.kit.solids.props3d import HEIGHT, LOW, Diorama
from captcha_rules.kit.wording import bearing, series
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Rng, Text, one_that, require
from captcha_rules.rules.spatial.observer_view import tabletops
from captcha_rules.rules.spatial.observer_view.tabletops import (
    PITCH,
    STAND_OFF,
    Table,
    TableProp,
    around,
    from_side,
    paint_view,
)
from captcha_rules.screen import Solution, Stage, Widget

ELEVATION = 44

_ARROW = ((0, 1.35), (0.42, 0.85), (0.15, 0.85), (0.15, 0.4), (-0.15, 0.4), (-0.15, 0.85), (-0.42, 0.85))

SAY = Phrases("""
view:   The figure looks along the arrow. Click the picture that shows what it sees.
        Imagine standing where the figure is, facing the table. Which view is yours?
        Select the view of the table from the figure's place.
        小人顺着箭头看向桌面，请点击他看到的画面 | 假如你站在小人的位置面向桌面，会看到哪幅图？
        请选出从小人所在位置看到的桌面
who:    Each figure faces the table. Click the one that sees the framed view.
        Who sees the table as in the framed picture? Click that figure.
        Select the figure from whose place the framed picture was taken.
        每个小人都面向桌面，请点击看到框内画面的那一个 | 框内的画面是谁看到的？请点击那个小人
        框内的画面是从哪个小人的位置看到的？请选出他
sees:   From the {corner}, the figure sees, from its left to its right: {order}. The {nearest} is nearest.
        For the figure at the {corner}, the {nearest} is in front, and the order from the left is {order}.
        {corner}的小人从左到右看到的是{order}，{nearest}离他最近。
        对{corner}的小人来说，{nearest}在最前面，从左起依次是{order}。
order:  The closest decoy, in {cell}, runs {order} instead. | The one in {cell} is wrong, since it runs {order}.
        最接近的是{cell}，但它的顺序是{order}。 | {cell}不对，它的顺序是{order}。
depth:  The one in {cell} has that order too, but with the {nearest} in front.
        In {cell} the order fits, but the {nearest} is nearest.
        {cell}的顺序也一样，但最前面是{nearest}。 | {cell}顺序相符，可最近的是{nearest}。
others: That is the framed picture; the figure opposite would see the order reversed.
        This matches the view shown, while from across the table left and right change places.
        这正是框内的画面；对面的小人看到的顺序正好相反。 | 这与框内的画面一致，而从对面看左右会颠倒。
pick:   So I click {it}. | The answer is {it}.
        所以点击{it}。 | 答案是{it}。
rows:   Many views have that order, so I go by depth: from near to far, it must run {rows}.
        Of the views in that order, only one runs {rows} from front to back.
        左右顺序相同的图有好几幅，再看远近：由近到远应是{rows}。 | 左右顺序相符的图中，只有一幅由近到远依次是{rows}。
""")


class ObserverViewLevel(NamedTuple):
    """How many props stand on the table, and how many views are offered."""

    items: int
    views: int
    """Beyond four, some are mirror images, which differ from a true view in depth alone."""


class Outlook(Struct, frozen=True):
    """The puzzle: a table, the figures round it, and the views to match with them."""

    table: Table
    azimuth: int
    figures: tuple[int, ...]
    """The sides at which they stand."""
    views: tuple[Table, ...]
    """One view and several figures, or the other way round."""

    @property
    def lineup(self) -> Lineup:
        """The layout of the scene and the views."""
        return Lineup(max(len(self.views), 4), 164, 64) if len(self.views) <= 8 else Lineup(len(self.views), 270, 72)


def _order(view: Table) -> Name:
    return series(item.name for item in view)


def _nearest(view: Table) -> Name:
    return min(view, key=lambda item: item.row).name


def _paint_scene(puzzle: Outlook, stage: Stage, box: Box, top: Color, grounds: Grounds) -> None:
    canvas, half = stage.canvas, len(puzzle.table) * PITCH / 2
    out = half + STAND_OFF * PITCH
    bounds = [(*around(side, half, half), z) for side in range(4) for z in (-0.3, 0.5)]
    bounds += [(*around(side, 0, out), z) for side in puzzle.figures for z in (-0.6, HEIGHT)]
    camera = Camera.framing(np.array(bounds), box.inset(16, 8), ELEVATION, puzzle.azimuth)
    diorama, scale = Diorama(canvas, ELEVATION, camera.scale), camera.scale
    tabletops.paint_top(canvas, camera, len(puzzle.table), top)
    for index, side in enumerate(puzzle.figures):
        canvas.polygon([camera.spot(*around(side, x, out - 1.4 * y)) for x, y in _ARROW], hsl(24, 0.95, 0.54))
        x, y = camera.spot(*around(side, 0, out))
        body = Box(x - 0.45 * scale, y - 1.55 * scale, x + 0.45 * scale, y + 0.3 * scale)
        label, area, asked = Name("figure", "小人"), body.inset(-6, -3), len(puzzle.figures) > 1
        with stage.option(index, body, "figure", label, area, 0.3) if asked else stage.clue(body, 0.3):
            diorama.prop("pawn", hsl(0, 0, 0.92 if grounds.dark else 0.3), (x, y))
    for item, (x, y), _ in tabletops.standing(puzzle.table, camera):
        diorama.footing((x, y))
        with stage.clue(Box.around((x, y - 0.2 * scale), 0.45 * scale)):
            diorama.prop(item.kind, COLORS[item.color].value, (x, y), -puzzle.azimuth)


class ObserverView(LineupRule[Outlook, ObserverViewLevel]):
    """Click what a figure in the scene sees, or the figure that sees a given view.

    Harder levels have more objects, and decoys that differ only in depth.
    """

    like = ("Spatial-CAPTCHA-Bench",)
    variants = ("view", "who")
    levels = Levels(easy=ObserverViewLevel(3, 4), medium=ObserverViewLevel(4, 4), hard=ObserverViewLevel(5, 6))
    expert = ObserverViewLevel(5, 20)

    def sample(self, rng: Rng, brief: Brief[ObserverViewLevel]) -> Outlook:
        count, azimuth = brief.level.items, rng.choice((30, 36, 54, 60))
        hues = rng.sample(HUES, count)
        table = tuple(
            map(TableProp, range(count), rng.choice(tabletops.layouts(count)), rng.sample(list(LOW), count), hues)
        )
        views = [from_side(table, side) for side in range(4)]
        if brief.variant == "who" and brief.level.views < 8:  # Four figures are too few to choose from beyond that.
            return Outlook(table, azimuth, (0, 1, 2, 3), (brief.aim.choice(views),))
        if brief.level.views > 8:  # One order and its reverse, each at several depths.
            depths = rng.sample(tabletops.layouts(count), brief.level.views // 2)
            views = [tuple(replace(item, row=rows[item.column]) for item in table) for rows in depths]
            views += list(map(tabletops.mirrored, views))
        elif brief.level.views > 4:
            views = rng.sample(views, brief.level.views // 2)
            views += [tabletops.mirrored(from_side(view, 2)) for view in views]
        # The table is made from the view that is drawn by lot, so every option is as likely to be the true one.
        rng.shuffle(views)
        seen, side = brief.aim.choice(views), brief.aim.randrange(4)
        return Outlook(from_side(seen, -side), azimuth, (side,), tuple(views))

    def solve(self, puzzle: Outlook) -> list[Solution]:
        seen = [from_side(puzzle.table, side) for side in puzzle.figures]
        require(all(map(tabletops.keeps_order, seen)), "order_in_doubt")
        options, wanted = (seen, puzzle.views[0]) if len(seen) > 1 else (list(puzzle.views), seen[0])
        return one_that(view == wanted for view in options)

    def ask(self, puzzle: Outlook) -> Text:
        return SAY("who" if len(puzzle.figures) > 1 else "view")

    def widget(self, puzzle: Outlook) -> Widget:
        return super().widget(puzzle)._replace(marks="pins" if len(puzzle.figures) > 1 else "ticks")

    def draw(self, puzzle: Outlook, stage: Stage) -> None:
        canvas, grounds = stage.canvas, Grounds(stage.canvas, stage.rng, tint=0.35)
        top = hsl(stage.rng.choice((36, 42, 200, grounds.hue)), stage.rng.uniform(0.15, 0.45), 0.82)
        if len(puzzle.figures) > 1:
            panel, scene = Box.around((stage.box.centre[0], 46), 176, 92), stage.box._replace(y1=98)
            for box in (panel, scene):
                grounds.paint(box)
            canvas.rect(panel, hsl(grounds.hue, 0.45, 0.5), 4, stroke=2)
            with stage.clue(panel.inset(3), fill=0.04):
                paint_view(canvas, puzzle.views[0], panel.inset(4), top)
        else:
            scene, boxes = puzzle.lineup.paint(grounds, stage.box)
            for index, (view, box) in enumerate(zip(puzzle.views, boxes, strict=True)):
                with stage.option(index, box.inset(1), "view", _order(view), box, fill=0.04):
                    paint_view(canvas, view, box, top)
        _paint_scene(puzzle, stage, scene, top, grounds)

    def explain(self, puzzle: Outlook, solution: Solution) -> Iterator[Text]:
        answer, cells = solution.indices[0], puzzle.lineup.cells
        side = puzzle.figures[answer if len(puzzle.figures) > 1 else 0]
        seen, corner = from_side(puzzle.table, side), bearing(225 - 90 * side)
        yield SAY("sees", corner=corner, order=_order(seen), nearest=_nearest(seen))
        if len(puzzle.figures) > 1:
            figure = Name(f"the figure at the {corner.en}", f"{corner.zh}的小人")
            yield SAY("others")
            yield SAY("pick", it=figure)
            return
        alike = [sum(a.color == b.color for a, b in zip(view, seen, strict=True)) for view in puzzle.views]
        _, near = max((count, index) for index, count in enumerate(alike) if index != answer)
        view = puzzle.views[near]
        fault = "depth" if _order(view) == _order(seen) else "order"
        if len(puzzle.views) > 8:
            yield SAY("rows", rows=_order(tuple(sorted(seen, key=lambda item: item.row))))
        else:
            yield SAY(fault, cell=cells.name(near), order=_order(view), nearest=_nearest(view))
        yield SAY("pick", it=cells.name(answer))

    def identity(self, puzzle: Outlook) -> object:
        return puzzle.table, puzzle.figures, sorted(puzzle.views)
