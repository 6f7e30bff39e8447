from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import GridRule
from captcha_rules.draw.color import BLACK, hsl, mix
from captcha_rules.kit.cells import Cells, Grounds
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.wording import counted
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Rng, Text, all_that
from captcha_rules.rules.perceive.hole_count.channels import Channels
from captcha_rules.rules.perceive.hole_count.fretwork import OUTSIDE, Plate, plate_holes, plate_shape, sample_plate
from captcha_rules.screen import Solution, Stage

_HOLE = Name("hole", "个洞")
_NAMES = {"pebble": Name("slab", "带孔的板"), "cog": Name("cog", "齿轮"), "lattice": Name("lattice", "格栅")}
_LARGE = Cells(2, 3, 0.82)

SAY = Phrases("""
ask:    Select all shapes with exactly {n}. A hole is fully enclosed; joined openings count as one.
        Click every shape with exactly {n}. Connected gaps are one hole; gaps open to the outside don't count.
        Which shapes have exactly {n}? Count only closed-in spaces; linked ones count once.
        请选出所有恰好有{n}的图形。洞须完全封闭，相通的算一个 | 点击每个正好有{n}的图形：连通的只算一个，通到外面的不算
        哪些图形恰好有{n}？请全部选中。只数封闭的洞，连在一起的算一个
seen:   Each slit joins two spaces, so I take the slits from the openings, row by row: {rows}.
        A shape has one hole fewer for each slit. Openings less slits, by rows, are: {rows}.
        每道缝都把两处空白连成一处，所以用镂空数减去缝隙数，逐行为：{rows}。
        每有一道缝就少一个洞，用镂空数减去缝隙数，各行依次是：{rows}。
near:   The shape at {cell} has {windows} openings, but each of its slits ({slits}) joins two spaces, leaving {count}.
        At {cell}, {windows} openings less one for each slit ({slits}) make {count}, not {n}.
        {cell}有{windows}处镂空，但每道缝（{slits}）都把两处空白连成一处，剩下{count}，不符合。
        {cell}的{windows}处镂空，每有一道缝（{slits}）就少一个洞，结果是{count}，不是{n}。
pick:   So I select {cells}. | Exactly {n}: {cells}.
        所以选择{cells}。 | 恰好有{n}的是{cells}。
""")


class HoleCountLevel(NamedTuple):
    """How many windows a plate has, the numbers of holes that occur, and how wide a slit is."""

    cells: Cells
    windows: int
    counts: tuple[int, ...]
    gap: float


class Tray(Struct, frozen=True):
    """The puzzle: plates, and the number of holes to find."""

    cells: Cells
    plates: tuple[Plate, ...]
    wanted: int

    def holes(self) -> list[int]:
        """How many holes each plate has."""
        return [plate_holes(plate) for plate in self.plates]


class HoleCount(GridRule[Tray, HoleCountLevel]):
    """Select every shape that has a given number of holes.

    Harder levels have more openings, and narrower slits.
    At `expert`, the openings are channels that wind among each other.
    """

    like = ("NextGen-CAPTCHAs",)
    variants = tuple(_NAMES)
    min_height = 740
    levels = Levels(
        easy=HoleCountLevel(Cells(3, 2), windows=5, counts=(2, 3, 4), gap=10),
        medium=HoleCountLevel(_LARGE, windows=7, counts=(3, 4, 5), gap=8.5),
        hard=HoleCountLevel(_LARGE, windows=9, counts=(5, 6, 7), gap=8),
    )
    expert = Channels()

    def sample(self, rng: Rng, brief: Brief[HoleCountLevel]) -> Tray:
        level = brief.level
        wanted, assigned = level.cells.stratify(brief.aim, level.counts)
        plates = (sample_plate(rng, brief.variant, level.windows, holes, level.gap) for holes in assigned)
        return Tray(level.cells, tuple(plates), wanted)

    def solve(self, puzzle: Tray) -> list[Solution]:
        return all_that(holes == puzzle.wanted for holes in puzzle.holes())

    def ask(self, puzzle: Tray) -> Text:
        return SAY("ask", n=counted(puzzle.wanted, _HOLE))

    def draw(self, puzzle: Tray, stage: Stage) -> None:
        canvas, rng = stage.canvas, stage.rng
        grounds, finish = Grounds(canvas, rng), rng.choice(("flat", "raised", "edged"))
        hue, hues, saturation = rng.uniform(0, 360), rng.choice((15, 60, 180)), rng.uniform(0.25, 0.75)
        for index, plate, box in puzzle.cells.holding(puzzle.plates, stage.box):
            grounds.paint(box)
            shape = plate_shape(plate)
            extent = Box(*shape.bounds)
            scale = box.height / max(extent.width, extent.height) * rng.uniform(0.87, 0.94)
            x, y = (box.centre[axis] - extent.centre[axis] * scale for axis in (0, 1))
            shape = Pose((x, y), scale).apply(shape)
            color = hsl(hue + rng.spread(hues), saturation, rng.uniform(0.62, 0.72) if grounds.dark else 0.38)
            with stage.option(index, shape, "tile", _NAMES[plate.style], area=box):
                if finish == "raised":
                    with canvas.at((0.6, 1.0)):
                        canvas.shape(shape, mix(color, BLACK, 0.5))
                canvas.shape(shape, color)
                if finish == "edged":
                    canvas.shape(shape, mix(color, grounds.ink, 0.7), stroke=0.9)

    def explain(self, puzzle: Tray, solution: Solution) -> Iterator[Text]:
        cells, holes, n = puzzle.cells, puzzle.holes(), counted(puzzle.wanted, _HOLE)
        near = cells.nearest_miss(holes, puzzle.wanted)
        plate, count = puzzle.plates[near], counted(holes[near], _HOLE)
        outer = sum(OUTSIDE in slit for slit in plate.slits)
        inner = len(plate.slits) - outer
        slits = Name(f"{outer} to the outside, {inner} between openings", f"{outer}道通向外面，{inner}道在内部")
        sums = (f"{one.windows} − {len(one.slits)} = {left}" for one, left in zip(puzzle.plates, holes, strict=True))
        yield SAY("seen", rows=cells.by_rows(sums))
        yield SAY("near", cell=cells.name(near), windows=plate.windows, slits=slits, count=count, n=n)
        yield SAY("pick", cells=cells.names(solution.indices), n=n)

    def identity(self, puzzle: Tray) -> object:
        return [(plate.style, plate.slits) for plate in puzzle.plates], puzzle.wanted
