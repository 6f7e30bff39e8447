from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import LineupRule
from captcha_rules.draw.color import hsl
from captcha_rules.kit.cells import Grounds
from captcha_rules.kit.lineup import Lineup
from captcha_rules.kit.palette import HUES
from captcha_rules.kit.solids.props3d import LOW
from captcha_rules.kit.wording import bearing, series
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Rng, Text, one_that, require
from captcha_rules.rules.spatial.observer_view import tabletops
from captcha_rules.rules.spatial.observer_view.scenes import paint_scene
from captcha_rules.rules.spatial.observer_view.tables import TablesWithView
from captcha_rules.rules.spatial.observer_view.tabletops import (
    Table,
    TableProp,
    from_side,
    paint_view,
)
from captcha_rules.screen import Solution, Stage, Widget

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
        return Lineup(max(len(self.views), 4), 164, 64)


def _order(view: Table) -> Name:
    return series(item.name for item in view)


def _nearest(view: Table) -> Name:
    return min(view, key=lambda item: item.row).name


class ObserverView(LineupRule[Outlook, ObserverViewLevel]):
    """Click what a figure in the scene sees, or the figure that sees a given view.

    Harder levels have more objects, and decoys that differ only in depth.
    At `expert`, each of ten tables comes with a view, which is right or has one of seven things a square off.
    """

    like = ("Spatial-CAPTCHA-Bench",)
    variants = ("view", "who")
    levels = Levels(easy=ObserverViewLevel(3, 4), medium=ObserverViewLevel(4, 4), hard=ObserverViewLevel(5, 6))
    expert = TablesWithView()

    def sample(self, rng: Rng, brief: Brief[ObserverViewLevel]) -> Outlook:
        count, azimuth = brief.level.items, rng.choice((30, 36, 54, 60))
        hues = rng.sample(HUES, count)
        table = tuple(
            map(TableProp, range(count), rng.choice(tabletops.layouts(count)), rng.sample(list(LOW), count), hues)
        )
        views = [from_side(table, side) for side in range(4)]
        if brief.variant == "who":
            return Outlook(table, azimuth, (0, 1, 2, 3), (brief.aim.choice(views),))
        if brief.level.views > 4:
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
        paint_scene(stage, scene.inset(16, 8), puzzle.table, puzzle.azimuth, puzzle.figures, top, grounds.dark)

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
        yield SAY(fault, cell=cells.name(near), order=_order(view), nearest=_nearest(view))
        yield SAY("pick", it=cells.name(answer))

    def identity(self, puzzle: Outlook) -> object:
        return puzzle.table, puzzle.figures, sorted(puzzle.views)
