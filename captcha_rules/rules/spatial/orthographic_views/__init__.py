from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import scipy
import shapely
from msgspec import Struct

from captcha_rules.bases import LineupRule
from captcha_rules.draw.color import BLACK, fade, hsl, mix
from captcha_rules.kit.cells import Grounds
from captcha_rules.kit.lineup import Lineup
from captcha_rules.kit.solids.heaps import Heap, Rows, heap_seen_as, mirrored, seen_from, tops_show
from captcha_rules.kit.wording import joined, series
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Rng, Text, one_that, require
from captcha_rules.rules.spatial.orthographic_views.frameworks import ModelsWithView
from captcha_rules.screen import Solution, Stage

_SIDES = {
    "front": Name("the front", "正面"),
    "back": Name("behind", "背面"),
    "left": Name("the left", "左侧"),
    "right": Name("the right", "右侧"),
    "top": Name("above", "正上方"),
}
_ARROW = np.array([(0, 0), (0.5, -0.6), (0.18, -0.6), (0.18, -1.35), (-0.18, -1.35), (-0.18, -0.6), (-0.5, -0.6)])

SAY = Phrases("""
level:   The arrow points at the model's front. Click its view from {side}.{hand}
         An arrow marks the front of this model. Which is the view from {side}?{hand}
         The arrow faces the front of the blocks. Select how they look from {side}.{hand}
         箭头指着模型的正面，请点击从{side}看到的图形{hand} | 箭头标出了模型的正面，哪个是从{side}看到的样子？{hand}
         箭头所指为正面，请选出这组方块从{side}看的视图{hand}
plan:    Click the model's view from above, turned so that the arrow would point up.
         The arrow points at the model's front. Which is its top view, with the front at the bottom?
         Select the plan of the blocks. The edge with the arrow goes at the bottom.
         请点击模型的俯视图，箭头所在的一边朝下 | 箭头指着模型的正面，哪个是它的俯视图（正面在下）？
         请选出从正上方看到的图形，有箭头的一边放在下方
skyline: From {side}, only the tallest column of each line counts: left to right, {view}.
         Seen from {side}, the outline's heights from left to right are {view}.
         从{side}看，每一列只看最高的一摞，从左到右是{view}。 | 从{side}看去，轮廓的高度从左到右依次为{view}。
covered: From the back row to the front, the squares covered, numbered from the left, are: {view}.
         Heights do not show from above. Back row first, and counting from the left, blocks stand on: {view}.
         从后排到前排，有方块的格子（从左数）是：{view}。
         俯视时看不出高度，从最后一排起，从左数有方块的格子为：{view}。
near:    The closest decoy, in {cell}, has {view} instead. | The one in {cell} comes close, but has {view}.
         容易误选的是{cell}，但它是{view}。 | {cell}很像，却是{view}。
mirror:  The one in {cell} is the mirror image of that. | In {cell}, left and right are the wrong way round.
         {cell}是它的镜像。 | {cell}把左右弄反了。
pick:    So I click {cell}. | The match is in {cell}.
         所以点击{cell}。 | 相符的是{cell}。
""")


class OrthographicViewsLevel(NamedTuple):
    """The model's size, how many views are offered, and the sides that may be asked for."""

    across: int
    deep: int
    height: int
    options: int
    far_sides: bool
    """Whether the view may be from a side that the picture does not show."""


class Model(Struct, frozen=True):
    """The puzzle: a model of cubes, the side to see it from, and the views on offer."""

    heap: Heap
    side: str
    views: tuple[Rows, ...]

    @property
    def lineup(self) -> Lineup:
        """The layout of the model and the views."""
        return Lineup(len(self.views), 152, 68)

    def squares(self, view: Rows) -> list[tuple[int, int]]:
        """Across, and up from the bottom."""
        if self.side == "top":
            return [(x, y) for y, row in enumerate(view) for x, filled in enumerate(row) if filled]
        return [(x, z) for x, height in enumerate(view[0]) for z in range(height)]

    def said(self, view: Rows) -> Name:
        """A view in words: its columns' heights or, from the top, each row's filled squares."""
        if self.side != "top":
            return series(view[0])
        return joined(series(str(x + 1) for x, filled in enumerate(row) if filled) for row in view[::-1])


def _in_one_piece(view: Rows) -> bool:
    return all(map(any, view)) and scipy.ndimage.label(view)[1] == 1


def _views(rng: Rng, level: OrthographicViewsLevel, plan: bool) -> list[Rows]:
    """Near copies of one view, each with two places exchanged, and the mirror images of them all."""
    while True:
        count = level.across * (3 if plan else 1)
        base = [int(n < 0.66 * count) if plan else rng.randint(1, level.height) for n in rng.shuffled(range(count))]
        views = []
        for _ in range(level.options // 2):
            views.append(tuple(tuple(base[at : at + level.across]) for at in range(0, count, level.across)))
            a, b = rng.sample(range(count), 2)
            base[a], base[b] = base[b], base[a]
        views += map(mirrored, views[:])
        if len(set(views)) == level.options and all(map(_in_one_piece, views)):
            return rng.shuffled(views)


class OrthographicViews(LineupRule[Model, OrthographicViewsLevel]):
    """Click the front, side or top view of a block model.

    Harder levels have larger models, more options, and views from unseen sides.
    At `expert`, each of 16 branching models comes with a view, which is right or has one square moved.
    """

    like = ("Spatial-CAPTCHA-Bench",)
    variants = ("front", "side", "top")
    levels = Levels(
        easy=OrthographicViewsLevel(4, 3, 3, 4, False),
        medium=OrthographicViewsLevel(4, 3, 4, 6, False),
        hard=OrthographicViewsLevel(5, 3, 4, 6, True),
    )
    expert = ModelsWithView()

    def sample(self, rng: Rng, brief: Brief[OrthographicViewsLevel]) -> Model:
        # The views are settled before a model is built to fit one, so no kind of view is the likelier answer.
        level, aim = brief.level, brief.aim
        views = _views(aim, level, brief.variant == "top")
        sides = {
            "front": ("front", "back") if level.far_sides else ("front",),
            "side": ("left", "right"),
            "top": ("top",),
        }
        side, hand = aim.choice(sides[brief.variant]), rng.choice((1, -1))
        if brief.variant == "side" and not level.far_sides:
            hand = 1 if side == "right" else -1
        azimuth = hand * rng.choice((54, 58) if brief.variant == "side" else (28, 32))
        return Model(heap_seen_as(rng, aim.choice(views), side, azimuth, level.deep, level.height), side, tuple(views))

    def solve(self, puzzle: Model) -> list[Solution]:
        require(tops_show(puzzle.heap.heights, puzzle.heap.azimuth, lowest=1), "hidden_column")
        true = seen_from(puzzle.heap.heights, puzzle.side)
        return one_that(view == true for view in puzzle.views)

    def ask(self, puzzle: Model) -> Text:
        hand = Name(" Left and right are yours as you look along the arrow.", "（左右以顺着箭头看的方向为准）")
        key = "plan" if puzzle.side == "top" else "level"
        return SAY(key, side=_SIDES[puzzle.side], hand=hand if puzzle.side in ("left", "right") else "")

    def draw(self, puzzle: Model, stage: Stage) -> None:
        rng, canvas, heap = stage.rng, stage.canvas, puzzle.heap
        grounds = Grounds(canvas, rng, patterns=("plain", "blend", "specks"))
        panel, boxes = puzzle.lineup.paint(grounds, stage.box)
        arrow = np.pad(_ARROW + np.array([heap.size[0] / 2, -0.4]), ((0, 0), (0, 1)))
        camera, hue = heap.camera(panel.inset(9), arrow), rng.uniform(0, 360)
        heap.paint_mat(canvas, camera, canvas.color_at(panel.inset(9)), grounds.ink)
        tip = shapely.Polygon(camera.project(arrow))
        with stage.clue(tip):
            canvas.shape(tip, hsl(hue + 180, 0.9, 0.68 if grounds.dark else 0.36))
        color = hsl(hue, 0.68, 0.6)
        heap.paint(stage, camera, color)
        columns, rows = len(puzzle.views[0][0]), max(y + 1 for view in puzzle.views for _, y in puzzle.squares(view))
        side = min(54 / rows, 18, (boxes[0].width - 8) / columns)
        for index, (view, box) in enumerate(zip(puzzle.views, boxes, strict=True)):
            frame = Box.around(box.centre, columns * side, rows * side)
            places = frame.grid(columns, rows)
            for place in places if puzzle.side == "top" else ():
                canvas.rect(place, fade(grounds.ink, 0.12), stroke=0.5)
            with stage.option(index, frame, "view", puzzle.said(view), area=box, fill=0.25):
                for x, y in puzzle.squares(view):
                    canvas.rect(places[(rows - 1 - y) * columns + x].inset(-0.5), mix(color, BLACK, 0.65))
                    canvas.rect(places[(rows - 1 - y) * columns + x].inset(0.6), color)

    def explain(self, puzzle: Model, solution: Solution) -> Iterator[Text]:
        cells, true = puzzle.lineup.cells, puzzle.views[solution.indices[0]]
        others = [view for view in puzzle.views if view != true]
        near = min(others, key=lambda view: len({*puzzle.squares(view)} ^ {*puzzle.squares(true)}))
        yield SAY("covered" if puzzle.side == "top" else "skyline", side=_SIDES[puzzle.side], view=puzzle.said(true))
        yield SAY("near", cell=cells.name(puzzle.views.index(near)), view=puzzle.said(near))
        if mirrored(true) in others and mirrored(true) != near:
            yield SAY("mirror", cell=cells.name(puzzle.views.index(mirrored(true))))
        yield SAY("pick", cell=cells.name(solution.indices[0]))

    def identity(self, puzzle: Model) -> object:
        return puzzle.heap.heights, puzzle.side, sorted(puzzle.views)
