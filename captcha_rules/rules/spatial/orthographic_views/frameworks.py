"""The expert question: which of many branching models have a given view?"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import shapely
from msgspec import Struct

from captcha_rules.draw.color import BLACK, hsl, mix
from captcha_rules.kit.blocks3d import Block, Stack, corners
from captcha_rules.kit.cells import Grounds
from captcha_rules.kit.lineup import Lineup
from captcha_rules.kit.polyominoes import STEPS, Cell, Polyomino, fringe, normalised
from captcha_rules.kit.render3d import FAR, Camera
from captcha_rules.kit.solids.polycubes import every_cube_shows
from captcha_rules.kit.wording import sentences
from captcha_rules.rule import Box, Brief, ExpertRule, Name, Phrases, Reject, Rng, Text, all_that, require
from captcha_rules.screen import WIDE, Solution, Stage, Widget

LINEUP = Lineup(12, 100, 166, across=4)
ELEVATION = 27
_SIDE, _SQUARES, _BEHIND = 4, 9, 5
"""The view's width and height, its squares, and the most cubes that stand behind others in it."""
_ARROW = np.array([(0, 1), (0.6, 0.1), (0.2, 0.1), (0.2, -1), (-0.2, -1), (-0.2, 0.1), (-0.6, 0.1)])

SAY = Phrases("""
ask:   Select every model that has the framed outline when you look along its arrow. No cube is hidden.
       Which models look like the framed view, seen the way their arrows point? Click them all. Every cube shows.
       顺着各自的箭头看，哪些模型的轮廓与框内相同？请全部选中（没有被完全挡住的方块）
       请选出沿箭头方向看与框内视图一致的所有模型（每个方块都看得到）
given: Row by row from the top, with # for a square, the framed view is {view}.
       Writing # for a square, from the top row down, I need {view}.
       用#表示方格，框内视图从上到下是 {view}。 | 从上到下逐行记（#为方格），要找的是 {view}。
each:  Cubes in line with the arrow make one square, which gives these views. {views}.
       Along an arrow, depth does not show, so the models look like this. {views}.
       沿箭头方向重叠的方块只算一格，各模型的视图如下。{views}。 | 顺着箭头看不出前后，于是得到以下视图。{views}。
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


class FrameworkLineup(NamedTuple):
    """The puzzle: a view, and models that may have it."""

    view: Polyomino
    models: tuple[Framework, ...]


def _beside(cell: Cell, cells: Iterable[Cell]) -> list[Cell]:
    return [other for other in cells if (other[0] - cell[0], other[1] - cell[1]) in STEPS]


def _twigs(view: Polyomino) -> list[Cell]:
    """The empty squares of the frame that touch the view on one side only."""
    return [cell for cell in fringe(view) if 0 <= min(cell) <= max(cell) < _SIDE and len(_beside(cell, view)) == 1]


def _fills_frame(view: Polyomino) -> bool:
    return all(len(set(axis)) == _SIDE for axis in zip(*view, strict=True))


def _views(rng: Rng) -> list[Polyomino]:
    """Four branching views that share all but two squares. Each is one moved square from two of the others."""
    while True:
        core: Polyomino = ((rng.randrange(_SIDE), rng.randrange(_SIDE)),)
        while len(core) < _SQUARES - 2:
            core += (rng.choice(_twigs(core)),)
        if len(twigs := _twigs(core)) >= 4:
            a, b, c, d = rng.sample(twigs, 4)
            views = [(*core, one, other) for one in (a, b) for other in (c, d)]
            if all(_fills_frame(view) and not _beside(view[-1], view[-2:-1]) for view in views):
                return list(map(normalised, views))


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


class ModelsWithView(ExpertRule[FrameworkLineup]):
    """Select the models that have a given view. The others' views differ from it in a square or two."""

    def sample(self, rng: Rng, brief: Brief[None]) -> FrameworkLineup:
        views = _views(rng)
        asked, assigned = LINEUP.cells.stratify(brief.aim, range(len(views)), 2)
        return FrameworkLineup(views[asked], tuple(_built(rng, views[number]) for number in assigned))

    def solve(self, puzzle: FrameworkLineup) -> list[Solution]:
        require(all(every_cube_shows(one.blocks, ELEVATION, one.azimuth) for one in puzzle.models), "hidden_cube")
        return all_that(model.view == puzzle.view for model in puzzle.models)

    def ask(self, puzzle: FrameworkLineup) -> Text:
        return SAY("ask")

    def widget(self, puzzle: FrameworkLineup) -> Widget:
        return Widget(LINEUP.height, marks="ticks", width=WIDE)

    def draw(self, puzzle: FrameworkLineup, stage: Stage) -> None:
        canvas, grounds = stage.canvas, Grounds(stage.canvas, stage.rng, patterns=("plain", "blend"))
        (panel, boxes), hue = LINEUP.paint(grounds, stage.box), stage.rng.uniform(0, 360)
        color, frame = hsl(hue, 0.68, 0.6), Box.around(panel.centre, 21 * _SIDE)
        with stage.clue(frame, fill=0.3):
            for square in (frame.grid(_SIDE, _SIDE)[y * _SIDE + x] for x, y in puzzle.view):
                canvas.rect(square.inset(-0.5), mix(color, BLACK, 0.65))
                canvas.rect(square.inset(0.6), color)
        for index, (model, box) in enumerate(zip(puzzle.models, boxes, strict=True)):
            room = box._replace(y2=box.y2 - 22).inset(4)
            stack = Stack(model.blocks, Camera.framing(corners(model.blocks), room, ELEVATION, model.azimuth, most=24))
            with stage.option(index, stack.outline, "model", _written(model.view), box, fill=0.4):
                stack.paint(canvas, color)
            foot = box.centre[0] - 34 * np.sign(model.azimuth), box.y2 - 15
            floor = Camera(ELEVATION, FAR, 20, foot, model.azimuth)
            arrow = shapely.Polygon(floor.project(np.pad(_ARROW, ((0, 0), (0, 1)))))
            with stage.clue(arrow):
                canvas.shape(arrow, hsl(hue + 180, 0.9, 0.68 if grounds.dark else 0.36))

    def explain(self, puzzle: FrameworkLineup, solution: Solution) -> Iterator[Text]:
        cells = LINEUP.cells
        yield SAY("given", view=_written(puzzle.view))
        yield SAY("each", views=sentences(cells.headed(i, _written(one.view)) for i, one in enumerate(puzzle.models)))
        yield SAY("pick", cells=cells.names(solution.indices))

    def chance(self, puzzle: FrameworkLineup) -> float:
        """A guess takes all the models with any one view."""
        return 1 / len({model.view for model in puzzle.models})
