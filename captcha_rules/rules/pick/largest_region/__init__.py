import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from msgspec import Struct
from numpy.typing import NDArray

from captcha_rules.bases import LARGE_BOARD, ScatterRule
from captcha_rules.draw.canvas import Canvas, Shape
from captcha_rules.draw.color import BLACK, WHITE, fade
from captcha_rules.kit.lines import Grid
from captcha_rules.kit.shades import lch
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import findings, where
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Point, Rng, Text, require
from captcha_rules.rules.pick.largest_region.partitions import (
    Eddies,
    box_areas,
    curved,
    cut,
    eddies,
    stragglers,
    swirled,
)
from captcha_rules.screen import WIDTH, Solution, Stage, clicks

BOARD = Box(0, 0, WIDTH, 224)
MIN_RATIO = 1.3
MIN_GIRTH = 6
"""A region's area over its perimeter, which is about half its width where it is a sliver."""

_TRIES = 6
_SMALL, _GRIDS = 14, {"largest": Grid(24, 26), "smallest": Grid(27, 27)}
"""The squares of a small straggling region, and the grids that the `expert` regions fill exactly."""
_ENDS = {"largest": Name("largest", "最大"), "smallest": Name("smallest", "最小")}
# The ground that shows through, the regions' lightness, chroma and opacity, and the borders' colour and width.
_LOOKS = {
    "glass": ("water", 54, 70, 0.78, 0xFF1D1B22, 4.2),
    "map": ("paper", 74, 48, 0.62, 0xFF5A4630, 2.2),
    "quilt": ("linen", 56, 44, 0.68, 0xFFFBF7EE, 4.2),
    "inlay": ("pine", 38, 36, 0.6, 0xFF2E1D10, 2.6),
}

SAY = Phrases("""
ask:     The lines cut this picture into regions. Click the one with the {end} area.
         Click inside the region that has the {end} area. | Which outlined region is the {end} by area? Click it.
         线条把图片分成了若干块，请点击面积{end}的一块 | 请点击面积{end}的区域 | 哪一块区域的面积{end}？请点击它
several: Click the {count} regions with the {end} areas, in any order. Each dot stands for the same area.
         Which {count} of the outlined regions are the {end} by area? Click them. Every dot marks an equal area.
         请点击面积{end}的{count}块区域，顺序不限。每个圆点代表相同的面积
         哪{count}块区域的面积{end}？请全部点选，每个圆点代表的面积相等
dots:    The {end} regions, with their numbers of dots, are at {found}. The next has {next}.
         Counting dots, the {end} are at {found}. After them comes one with {next}.
         面积{end}的几块及其圆点数：{found}。接下来的一块有{next}个。
         按圆点数，{end}的几块在{found}。紧随其后的一块有{next}个圆点。
count:   The lines make {count} regions, so on average each has about {mean}% of the picture.
         There are {count} regions, and an even share would be about {mean}%.
         图中共有{count}块区域，平均每块约占{mean}%。 | 线条分出{count}块，若平分则每块约{mean}%。
measure: The one centered {place} covers about {share}%, and its closest rival, {other}, about {other_share}%.
         I make the region centered {place} about {share}%; the runner-up, {other}, is about {other_share}%.
         中心在{place}的一块约占{share}%，面积与它最接近的一块在{other}，约占{other_share}%。
         {place}的区域约为{share}%，其次是{other}的一块，约{other_share}%。
pick:    So I click inside the {end} region, {place}. | The {end} is the one {place}.
         所以点击{place}那块面积{end}的区域。 | 面积{end}的是{place}的那一块。
""")


class LargestRegionLevel(NamedTuple):
    """How many regions there are, how close in area, and how curved."""

    regions: int
    ratio: float
    """Between the area of either extreme and the next."""
    swirl: float
    asked: int = 1
    """How many regions each extreme has. Several are on a large board."""


class Regions(Struct, frozen=True):
    """The puzzle: straight-cut cells, the swirl that bends them, and which extreme to click."""

    cells: tuple[tuple[Point, ...], ...]
    swirl: Eddies
    wanted: str
    asked: int = 1

    @property
    def board(self) -> Box:
        """What the regions fill."""
        return LARGE_BOARD if self.asked > 1 else BOARD


@lru_cache(maxsize=2)
def regions(puzzle: Regions) -> list[Shape]:
    """The regions as they are drawn."""
    return curved(puzzle.cells, puzzle.swirl, puzzle.board)


def _ranked(puzzle: Regions) -> list[int]:
    shapes = regions(puzzle)
    return sorted(range(len(shapes)), key=lambda index: shapes[index].area, reverse=puzzle.wanted == "largest")


def _several(rng: Rng, brief: Brief[LargestRegionLevel], swirl: Eddies) -> Regions:
    """Straggling regions of two sizes, with fewer of the size that is asked for."""
    count, ratio, _, asked = brief.level
    sizes = {"smallest": _SMALL, "largest": round(_SMALL * ratio)}
    odd = sizes.pop(brief.variant)
    lengths = brief.aim.shuffled([odd] * asked + [*sizes.values()] * (count - asked))
    return Regions(stragglers(rng, LARGE_BOARD, _GRIDS[brief.variant], lengths), swirl, brief.variant, asked)


def _dots(puzzle: Regions) -> NDArray[np.float64]:
    """The middle of each square that straggling regions are made of."""
    middles = np.array([square.centre for square in LARGE_BOARD.grid(*_GRIDS[puzzle.wanted])])
    return swirled(middles, puzzle.swirl, LARGE_BOARD)


def _decorate(canvas: Canvas, rng: Rng, look: str) -> None:
    """Faint marks that take no notice of the borders."""
    spots = [(rng.uniform(0, WIDTH), rng.uniform(0, BOARD.y2)) for _ in range(26)]
    if look == "map":
        hills = ([(x - 5, y), (x, y - 7), (x + 2, y - 3), (x + 4, y - 5), (x + 8, y)] for x, y in spots)
        canvas.patches(hills, fade(BLACK, 0.13))
    elif look == "quilt":
        dots = ((x + y % 28 / 2, y) for x in range(3, int(WIDTH), 14) for y in range(0, int(BOARD.y2), 14))
        canvas.bars((Box.sized(x, y + 4, 2.5, 2.5) for x, y in dots), fade(WHITE, 0.4))
    elif look == "glass":
        for bubble in spots:
            canvas.circle(bubble, rng.uniform(0.8, 2.2), fade(WHITE, 0.3))


class LargestRegion(ScatterRule[Regions, LargestRegionLevel]):
    """Click the largest, or the smallest, of the regions that curves cut a picture into.

    Harder levels have more regions, closer in area.
    At `expert`, the regions straggle and are of one colour, and ten of 41 are asked for.
    """

    like = ("Open CaptchaWorld",)
    variants = tuple(_ENDS)
    exempt = ("largest", "smallest")
    board = BOARD
    levels = Levels(
        easy=LargestRegionLevel(5, 1.6, 70),
        medium=LargestRegionLevel(6, 1.45, 85),
        hard=LargestRegionLevel(8, 1.36, 100),
    )
    expert = LargestRegionLevel(41, 1.36, 160, asked=10)

    def sample(self, rng: Rng, brief: Brief[LargestRegionLevel]) -> Regions:
        level, count, swirl = brief.level, brief.level.regions, eddies(rng, brief.level.swirl)
        if level.asked > 1:
            return _several(rng, brief, swirl)
        middle = [rng.uniform(1, 1.12) for _ in range(count - 2)]
        shares = [max(middle) * level.ratio, min(middle) / level.ratio, *middle]
        place, rank = brief.aim.randrange(count), brief.aim.randrange(count)
        whole, layouts = [0j, WIDTH + 0j, complex(WIDTH, BOARD.y2), BOARD.y2 * 1j], []
        for _ in range(max(_TRIES, count - 2)):
            order = rng.shuffled(range(count))
            cells = cut(rng, whole, [shares[index] for index in order])
            layouts.append([cells.pop(order.index(int(brief.variant == "smallest"))), *cells])
        # A box round a region is the easy stand-in for its area, so the aim says how the answer's box is to rank.
        boxes = box_areas([cell for layout in layouts for cell in layout], swirl, BOARD).reshape(-1, count)
        answer, *rest = layouts[int(abs((boxes > boxes[:, :1]).sum(axis=1) - rank).argmin())]
        rng.shuffle(rest)
        rest.insert(place, answer)
        corners = tuple(tuple((round(z.real, 2), round(z.imag, 2)) for z in cell) for cell in rest)
        return Regions(corners, swirl, brief.variant)

    def board_of(self, puzzle: Regions) -> Box:
        return puzzle.board

    def solve(self, puzzle: Regions) -> list[Solution]:
        shapes, ranked = regions(puzzle), _ranked(puzzle)
        require(all(shape.is_valid and shape.area >= MIN_GIRTH * shape.length for shape in shapes), "sliver")
        ratio = shapes[ranked[puzzle.asked - 1]].area / shapes[ranked[puzzle.asked]].area
        require(max(ratio, 1 / ratio) >= MIN_RATIO, "near_tie")
        return [clicks(*ranked[: puzzle.asked])]

    def ask(self, puzzle: Regions) -> Text:
        return SAY("several" if puzzle.asked > 1 else "ask", end=_ENDS[puzzle.wanted], count=puzzle.asked)

    def draw(self, puzzle: Regions, stage: Stage) -> None:
        canvas, rng, look = stage.canvas, stage.rng, stage.rng.choice(list(_LOOKS))
        look = "map" if puzzle.asked > 1 else look
        surface, lightness, chroma, opacity, border, width = _LOOKS[look]
        paint_surface(canvas, rng, stage.box, surface)
        shapes, hue = regions(puzzle), rng.uniform(0, 360)
        if puzzle.asked > 1:  # A yellow would be lost on the paper.
            hue = rng.uniform(140, 400)
        hues = rng.shuffled(hue + 360 * step / len(shapes) for step in range(len(shapes)))
        with canvas.at((2, 2), min(1 - 4 / puzzle.board.width, (stage.box.height - 4) / puzzle.board.height)):
            for index, shape in enumerate(shapes):
                area = shape.simplify(0.5, preserve_topology=False).buffer(-1, quad_segs=1)
                with stage.option(index, area, "region", Name("region", "区域"), area):
                    # Straggling regions are all of one colour, so that each must be traced.
                    tone = (lightness, hue) if puzzle.asked > 1 else (lightness + rng.spread(9), hues[index])
                    canvas.shape(shape, fade(lch(tone[0], chroma, tone[1]), opacity))
            if puzzle.asked > 1:
                for dot in _dots(puzzle).tolist():
                    canvas.circle(dot, 3.1, 0xFF1B1712)
            else:
                _decorate(canvas, rng, look)
            for shape in shapes:
                canvas.shape(shape, border, stroke=width)
        canvas.rect(stage.box, border, stroke=4.5)

    def explain(self, puzzle: Regions, solution: Solution) -> Iterator[Text]:
        shapes, end = [regions(puzzle)[index] for index in _ranked(puzzle)], _ENDS[puzzle.wanted]
        if puzzle.asked > 1:
            dots = _dots(puzzle)
            held = [dots[shapely.contains_xy(shape, dots)].tolist() for shape in shapes[: puzzle.asked + 1]]
            found = (((own[len(own) // 2][0], own[len(own) // 2][1]), len(own)) for own in held[:-1])
            yield SAY("dots", end=end, found=findings(found, LARGE_BOARD), next=len(held[-1]))
            return
        share, other_share = (round(100 * shape.area / (BOARD.width * BOARD.height)) for shape in shapes[:2])
        place, other = (where((shape.centroid.x, shape.centroid.y), BOARD) for shape in shapes[:2])
        yield SAY("count", count=len(shapes), mean=round(100 / len(shapes)))
        yield SAY("measure", place=place, share=share, other=other, other_share=other_share)
        yield SAY("pick", end=end, place=place)

    def chance(self, puzzle: Regions) -> float:
        """A region picked at random, or where that does better, a point."""
        if puzzle.asked > 1:
            return 1 / math.comb(len(puzzle.cells), puzzle.asked)
        return max(1 / len(puzzle.cells), regions(puzzle)[_ranked(puzzle)[0]].area / (BOARD.width * BOARD.height))
