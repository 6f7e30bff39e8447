"""The expert question: which of many branching models have the view that is drawn with them?"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import shapely
from msgspec import Struct

from captcha_rules.bases import pick_chance
from captcha_rules.draw.color import BLACK, hsl, mix
from captcha_rules.kit.blocks3d import Block, Stack, corners
from captcha_rules.kit.cells import Cells, Grounds
from captcha_rules.kit.polyominoes import STEPS, Cell, Polyomino, fringe, normalised
from captcha_rules.kit.render3d import FAR, Camera
from captcha_rules.kit.solids.polycubes import every_cube_shows
from captcha_rules.kit.wording import sentences
from captcha_rules.rule import Box, Brief, ExpertRule, Name, Phrases, Reject, Rng, Text, all_that, require
from captcha_rules.screen import WIDE, Solution, Stage, Widget

CELLS = Cells(4, 4, 1.19)
ELEVATION = 27
_SIDE, _SQUARES, _BEHIND = 4, 9, 5
"""The view's width and height, its squares, and the most cubes that stand behind others in it."""
_ARROW = np.array([(0, 1), (0.6, 0.1), (0.2, 0.1), (0.2, -1), (-0.2, -1), (-0.2, 0.1), (-0.6, 0.1)])

SAY = Phrases("""
ask:   Select every model that, seen along its arrow, has the flat outline drawn under it. No cube is hidden.
       Seen along their arrows, which models match the flat view below them? Click them all. No cube is hidden.
       顺着各自的箭头看，哪些模型的轮廓与它下方的平面图相同？请全部选中（没有被完全挡住的方块）
       请选出沿箭头方向看与下方视图一致的所有模型（每个方块都看得到）
each:  Cubes in line with the arrow make one square. Row by row from the top, I write # for a square. {views}.
       Along an arrow, depth does not show. I write each view from its top row down, with # for a square. {views}.
       沿箭头方向重叠的方块只算一格。从上到下逐行记（#为方格）：{views}。
       顺着箭头看不出前后。用#表示方格，从上到下写：{views}。
pick:  So I click {cells}. | The matches are {cells}.
       所以点击{cells}。 | 相符的是{cells}。
""")


class Framework(Struct, frozen=True):
    """Cubes joined face to face. Their arrow points along +y."""

    blocks: tuple[Block, ...]
    azimuth: int

    @property
    def view(self) -> Polyomino:
        """Its squares as they are seen along the arrow."""
        return normalised({(x, -z) for x, _, z in self.blocks})


class FrameworkViews(NamedTuple):
    """The puzzle: models, and the view that is drawn with each."""

    models: tuple[Framework, ...]
    views: tuple[Polyomino, ...]


def _beside(cell: Cell, cells: Iterable[Cell]) -> list[Cell]:
    return [other for other in cells if (other[0] - cell[0], other[1] - cell[1]) in STEPS]


def _twigs(view: Polyomino) -> list[Cell]:
    """The empty squares of the frame that touch the view on one side only."""
    return [cell for cell in fringe(view) if 0 <= min(cell) <= max(cell) < _SIDE and len(_beside(cell, view)) == 1]


def _fills_frame(view: Polyomino) -> bool:
    return all(len(set(axis)) == _SIDE for axis in zip(*view, strict=True))


def _views(rng: Rng) -> tuple[Polyomino, list[Polyomino]]:
    """A branching view, and all those in which one of its tips has moved."""
    while True:
        view: Polyomino = ((rng.randrange(_SIDE), rng.randrange(_SIDE)),)
        while len(view) < _SQUARES and (twigs := _twigs(view)):
            view += (rng.choice(twigs),)
        if len(view) < _SQUARES or not _fills_frame(view):
            continue
        tips = [cell for cell in view if len(_beside(cell, view)) == 1]
        cores = {tip: tuple(cell for cell in view if cell != tip) for tip in tips}
        moves = [(*core, twig) for tip, core in cores.items() for twig in _twigs(core) if twig != tip]
        if near := [normalised(other) for other in moves if _fills_frame(other)]:
            return normalised(view), near


def _built(rng: Rng, view: Polyomino) -> Framework:
    """From square to square of the view, stepping nearer or further at some of them."""
    for attempt in range(200):
        behind = max(2, _BEHIND - attempt // 30)  # In a compact view, they soon hide each other.
        runs, steps = {rng.choice(view): [0]}, rng.shuffled([1] * behind + [0] * (len(view) - 1 - behind))
        for step in steps:
            cell = rng.choice([cell for cell in view if cell not in runs and _beside(cell, runs)])
            depth = runs[_beside(cell, runs)[0]][-1]
            runs[cell] = [depth, depth + rng.choice((-1, 1))] if step else [depth]
        blocks = tuple(sorted((x, depth, -y) for (x, y), run in runs.items() for depth in run))
        azimuth = rng.choice((-1, 1)) * rng.randint(52, 62)
        if len({depth for _, depth, _ in blocks}) <= 4 and every_cube_shows(blocks, ELEVATION, azimuth):
            return Framework(blocks, azimuth)
    raise Reject("hidden_cube")


def _written(view: Polyomino) -> Name:
    rows = "/".join("".join("#" if (x, y) in view else "-" for x in range(_SIDE)) for y in range(_SIDE))
    return Name(rows, rows)


def _compared(model: Framework, view: Polyomino) -> Name:
    seen, drawn = _written(model.view).en, _written(view).en
    if seen == drawn:
        return Name(f"{seen}, as drawn", f"{seen}，与图一致")
    return Name(f"{seen}, but drawn as {drawn}", f"{seen}，图上却是{drawn}")


class ModelsWithView(ExpertRule[FrameworkViews]):
    """Select the models whose view is drawn right. In each of the other views, one square has moved."""

    def sample(self, rng: Rng, brief: Brief[None]) -> FrameworkViews:
        fitting, models, views = CELLS.choose(brief.aim, range(6, 11)), [], []
        for index in range(CELLS.total):
            view, near = _views(rng)
            seen, other = rng.shuffled((view, rng.choice(near)))
            models.append(_built(rng, seen))
            views.append(seen if index in fitting else other)
        return FrameworkViews(tuple(models), tuple(views))

    def solve(self, puzzle: FrameworkViews) -> list[Solution]:
        require(all(every_cube_shows(one.blocks, ELEVATION, one.azimuth) for one in puzzle.models), "hidden_cube")
        return all_that(model.view == view for model, view in zip(*puzzle, strict=True))

    def ask(self, puzzle: FrameworkViews) -> Text:
        return SAY("ask")

    def widget(self, puzzle: FrameworkViews) -> Widget:
        return Widget(CELLS.height(WIDE), marks="ticks", width=WIDE)

    def draw(self, puzzle: FrameworkViews, stage: Stage) -> None:
        canvas, grounds = stage.canvas, Grounds(stage.canvas, stage.rng, patterns=("plain", "blend"))
        hue = stage.rng.uniform(0, 360)
        color, accent = hsl(hue, 0.68, 0.6), hsl(hue + 180, 0.9, 0.68 if grounds.dark else 0.36)
        for index, (model, view), box in CELLS.holding(zip(*puzzle, strict=True), stage.box):
            grounds.paint(box)
            room, side = box._replace(y2=box.y2 - 43).inset(3), np.sign(model.azimuth)
            stack = Stack(model.blocks, Camera.framing(corners(model.blocks), room, ELEVATION, model.azimuth, most=24))
            with stage.option(index, stack.outline, "model", _written(model.view), box, fill=0.4):
                stack.paint(canvas, color)
            floor = Camera(ELEVATION, FAR, 20, (box.centre[0] - 34 * side, box.y2 - 24), model.azimuth)
            arrow = shapely.Polygon(floor.project(np.pad(_ARROW, ((0, 0), (0, 1)))))
            with stage.clue(arrow):
                canvas.shape(arrow, accent)
            with stage.clue(frame := Box.around((box.centre[0] + 32 * side, box.y2 - 23), 9.5 * _SIDE), fill=0.3):
                for square in (frame.grid(_SIDE, _SIDE)[y * _SIDE + x] for x, y in view):
                    canvas.rect(square.inset(-0.5), mix(color, BLACK, 0.65))
                    canvas.rect(square.inset(0.5), color)

    def explain(self, puzzle: FrameworkViews, solution: Solution) -> Iterator[Text]:
        compared = map(_compared, puzzle.models, puzzle.views)
        yield SAY("each", views=sentences(CELLS.headed(index, words) for index, words in enumerate(compared)))
        yield SAY("pick", cells=CELLS.names(solution.indices))

    def chance(self, puzzle: FrameworkViews) -> float:
        return pick_chance(self, puzzle, len(puzzle.models))
