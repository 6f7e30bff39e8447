import itertools
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import shapely
from msgspec import Struct

from captcha_rules.bases import GridRule
from captcha_rules.draw.color import hsl
from captcha_rules.kit.cells import Cells, paint_panels
from captcha_rules.kit.objects.charms import LOOKS, charm_name, paint_charm, sample_charms, surfaces_for
from captcha_rules.kit.wording import listed, sentences, series
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Point, Rng, Text, all_that, one_that, require
from captcha_rules.screen import WIDE, WIDTH, Solution, Stage

GAP = 2
"""The least room between the squares of two objects."""

SAY = Phrases("""
ask:   Click the panel with exactly this many of each: | Select the picture that has exactly these amounts:
       Which panel matches these counts exactly? Click it.
       请点击各图案数量与提示相同的图片： | 选出数量与提示完全一致的图片： | 哪张图的图案数量与提示一致？请点击该图
spare: Click the panel with exactly this many of each. Ignore other things.
       Count only the things shown here. Select the picture with exactly these amounts.
       Which panel matches these counts exactly, whatever else it holds? Click it.
       请点击数量与提示相同的图片，其他图案不计：
       不管其他图案，选出数量与提示一致的图片： | 只数提示里的图案，请点击数量完全一致的图片：
want:  The counts to find are {counts}. | I need {counts}.
       要找的是{counts}。 | 提示要求{counts}。
two:   The kinds to compare are {kinds}. | I compare two kinds: {kinds}.
       要比较的是{kinds}。 | 提示里的图案是{kinds}。
count: I count each kind in the top half of a panel, and add the bottom half. {counts}.
       For each kind, I add the counts in a panel's top and bottom halves. {counts}.
       每种图案先数上半部分，再加下半部分。{counts}。 | 按这个顺序，把各图上下两半的个数相加。{counts}。
near:  The panel in {cell} is close, but has {counts}. | In {cell} I find {counts} instead.
       {cell}很接近，但图中是{counts}。 | {cell}里却是{counts}。
all:   Select every panel that has exactly as many of one of these as of the other. Ignore other things.
       Which panels hold equal numbers of these two, whatever else they hold? Click them all.
       请选出这两种图案数量恰好相等的所有图片，其他图案不计： | 只数提示里的两种图案，个数一样多的图片请全部选中：
each:  The two counts are equal in {cell}. | So I select {cell}.
       两种图案一样多的是{cell}。 | 所以选择{cell}。
pick:  Only {cell} has them all right, so I click it. | Every count matches in {cell}.
       只有{cell}全部吻合，点击它。 | {cell}的数量都对。
""")


class ObjectCountsLevel(NamedTuple):
    """How many panels and kinds there are, and how many things of what size."""

    cells: Cells
    steps: tuple[int, ...]
    """For each kind that is asked about, how many counts in a row it may have. With none, two are compared."""
    most: int
    spare: bool
    """Things of one more kind bring all the panels to the same total."""
    size: int
    least: int = 1


class PlacedCharm(Struct, frozen=True):
    """One thing in a panel; `kind` is its place in the puzzle's `kinds`."""

    kind: int
    at: Point
    """From its panel's top left corner."""


class Heaps(Struct, frozen=True):
    """The puzzle: panels of small things, and the counts to find."""

    cells: Cells
    kinds: tuple[str, ...]
    panels: tuple[tuple[PlacedCharm, ...], ...]
    wanted: tuple[int, ...]
    """How many of the first kinds. With none given, the first two kinds must be equally many."""
    size: int

    @property
    def several(self) -> bool:
        """Whether the panels are crowded, and any number of them may fit."""
        return not self.wanted

    @property
    def asked(self) -> range:
        """The kinds to count."""
        return range(len(self.wanted) or 2)

    def counts(self, panel: int) -> tuple[int, ...]:
        """How many a panel holds of each kind that is asked about."""
        return tuple(sum(thing.kind == kind for thing in self.panels[panel]) for kind in self.asked)

    def added(self, panel: int) -> Name:
        """The same counts in words, each as the sum of a panel's top and bottom halves."""
        middle, sums = self.cells.size(_width(len(self.panels[0])))[1] / 2, []
        for kind, count in enumerate(self.counts(panel)):
            above = sum(thing.kind == kind and thing.at[1] < middle for thing in self.panels[panel])
            sums.append(f"{above} + {count - above} = {count}")
        return self.cells.headed(panel, series(sums))

    def told(self, counts: Iterable[tuple[int, int]]) -> Name:
        """Pairs of kind and count in words, such as "2 × key and 3 × bell"."""
        named = ((charm_name(self.kinds[kind]), count) for kind, count in counts)
        return listed(Name(f"{count} × {name.en}", f"{name.zh}×{count}") for name, count in named)


def _width(things: int) -> float:
    """Of a board with so many things in a panel."""
    return WIDE if things > 30 else WIDTH


def _strew(rng: Rng, counts: Iterable[int], level: ObjectCountsLevel) -> tuple[PlacedCharm, ...]:
    """Each in its own square of a coarse grid, nudged as far as its neighbours allow."""
    kinds = [kind for kind, count in enumerate(counts) for _ in range(count)]
    floor, side = Box.sized(0, 0, *level.cells.size(_width(len(kinds)))).inset(4), level.size + GAP + 0.2
    columns, rows = int(floor.width // side), int(floor.height // side)
    spots = []
    for column in floor.grid(columns):
        slack = sorted(rng.uniform(0, floor.height - rows * side) for _ in range(rows))
        for row, dy in enumerate(slack):
            x = column.centre[0] + rng.spread((column.width - side) / 2)
            spots.append((round(x, 1), round(floor.y1 + (row + 0.5) * side + dy, 1)))
    return tuple(map(PlacedCharm, kinds, rng.sample(spots, len(kinds))))


def _shaken(rng: Rng, things: tuple[PlacedCharm, ...], level: ObjectCountsLevel) -> tuple[PlacedCharm, ...]:
    """Moved about until no columns are left to count by."""
    side = level.size + GAP + 0.2
    floor = Box.sized(0, 0, *level.cells.size(WIDE)).inset(4 + side / 2)
    spots = [thing.at for thing in things]
    for _ in range(24 * len(spots)):
        x, y = spots.pop(0)
        a, b = round(x + rng.spread(9), 1), round(y + rng.spread(7), 1)
        free = floor.contains((a, b)) and not any(abs(a - i) < side and abs(b - j) < side for i, j in spots)
        spots.append((a, b) if free else (x, y))
    return tuple(PlacedCharm(thing.kind, spot) for thing, spot in zip(things, spots, strict=True))


def _crowded(rng: Rng, brief: Brief[ObjectCountsLevel]) -> Heaps:
    """In each wrong panel, the two counts are one apart. Any panels may fit, but not all or none."""
    level, panels = brief.level, []
    fitting = brief.aim.randrange(1, 2**level.cells.total - 1)
    for index, count in enumerate(rng.sample(range(level.least, level.most), level.cells.total)):
        pair = [count, count] if fitting >> index & 1 else rng.shuffled((count, count + rng.choice((-1, 1))))
        panels.append(_shaken(rng, _strew(rng, (*pair, rng.randint(5, 10)), level), level))
    return Heaps(level.cells, sample_charms(rng, brief.variant, 3), tuple(panels), (), level.size)


class ObjectCounts(GridRule[Heaps, ObjectCountsLevel]):
    """Click the panel with the stated counts of objects.

    Harder levels have more panels and kinds, and things to ignore.
    At `expert`, about 45 of each of two kinds lie scattered, and the panels with equally many are marked.
    """

    like = ("Open CaptchaWorld",)
    variants = LOOKS
    min_height = 720
    levels = Levels(
        easy=ObjectCountsLevel(Cells(2, 2, 0.76), steps=(2, 2), most=4, spare=False, size=34),
        medium=ObjectCountsLevel(Cells(2, 3, 0.64), steps=(2, 3), most=5, spare=True, size=27),
        hard=ObjectCountsLevel(Cells(2, 3, 0.745), steps=(2, 2, 2), most=5, spare=True, size=25),
    )
    expert = ObjectCountsLevel(Cells(2, 2, 1.08), steps=(), most=49, spare=True, size=19, least=41)

    def sample(self, rng: Rng, brief: Brief[ObjectCountsLevel]) -> Heaps:
        level, aim = brief.level, brief.aim
        if not level.steps:
            return _crowded(rng, brief)
        lows = [(aim.randint(level.least, level.most - step + 1), step) for step in aim.shuffled(level.steps)]
        # The panels are the corners of a block of counts, and any of them may be asked for.
        corners = list(itertools.product(*(range(low, low + step) for low, step in lows)))
        counts = aim.sample(corners, level.cells.total)
        total = max(map(sum, counts)) + rng.randint(1, 2)
        panels = tuple(_strew(rng, (*own, total - sum(own) if level.spare else 0), level) for own in counts)
        kinds = sample_charms(rng, brief.variant, len(lows) + 1 if level.spare else len(lows))
        return Heaps(level.cells, kinds, panels, aim.choice(counts), level.size)

    def solve(self, puzzle: Heaps) -> list[Solution]:
        for panel in puzzle.panels:
            spots = np.array([thing.at for thing in panel])
            near = abs(spots[:, None] - spots).max(axis=2) < puzzle.size + GAP
            require(near.sum() == len(panel), "objects_overlap")
        counts = list(map(puzzle.counts, range(len(puzzle.panels))))
        if puzzle.several:
            return all_that(one == other for one, other in counts)
        return one_that(own == puzzle.wanted for own in counts)

    def ask(self, puzzle: Heaps) -> Text:
        if puzzle.several:
            return SAY("all")
        return SAY("spare" if len(puzzle.kinds) > len(puzzle.wanted) else "ask")

    def width(self, puzzle: Heaps) -> float:
        return _width(len(puzzle.panels[0]))

    def cue(self, puzzle: Heaps) -> Point | None:
        return (100 if puzzle.several else 68 * len(puzzle.wanted) + 4), 36

    def draw(self, puzzle: Heaps, stage: Stage) -> None:
        canvas, rng, half = stage.canvas, stage.rng, puzzle.size / 2
        ink = paint_panels(canvas, rng, stage.box, puzzle.cells, surfaces_for(puzzle.kinds[0]))
        for index, panel, box in puzzle.cells.holding(puzzle.panels, stage.box):
            label = puzzle.told(enumerate(puzzle.counts(index)))
            if puzzle.several:  # Its two counts would be the answer itself.
                label = Name(f"{len(panel)} scattered things", f"{len(panel)}个散放的图案")
            with stage.option(index, box.inset(3), "panel", label, box, fill=0.01), canvas.at((box.x1, box.y1)):
                for kind, charm in enumerate(puzzle.kinds):
                    spots = [thing.at for thing in panel if thing.kind == kind]
                    xs, ys = np.array(spots).T
                    squares = shapely.multipolygons(shapely.box(xs - half, ys - half, xs + half, ys + half))
                    with stage.clue(squares, 0.08):
                        for spot in spots:
                            paint_charm(canvas, charm, spot, puzzle.size, ink, mirrored=rng.chance(0.5))

    def draw_cue(self, puzzle: Heaps, stage: Stage) -> None:
        canvas, ink = stage.canvas, 0xFF272B33
        canvas.fill(hsl(stage.rng.uniform(0, 360), 0.2, 0.92))
        if puzzle.several:
            canvas.text("=", (50, 18), stage.font(20, 700), ink, "centre")
            for kind, x in zip(puzzle.kinds, (21, 79), strict=False):
                with stage.clue(Box.around((x, 18), 27), fill=0.15):
                    paint_charm(canvas, kind, (x, 18), 27, ink)
            return
        for kind, count, box in zip(puzzle.kinds, puzzle.wanted, stage.box.grid(len(puzzle.wanted)), strict=False):
            left = box.x1
            with stage.clue(Box(box.x1 + 6, 11, left + 32, 25), fill=0.1):
                canvas.text(f"{count}×", (left + 33, 18), stage.font(17, 700), ink, "right")
            with stage.clue(Box.around((left + 49, 18), 27), fill=0.15):
                paint_charm(canvas, kind, (left + 49, 18), 27, ink)

    def explain(self, puzzle: Heaps, solution: Solution) -> Iterator[Text]:
        cells, wanted, counts = puzzle.cells, puzzle.wanted, list(map(puzzle.counts, range(len(puzzle.panels))))
        added = SAY("count", counts=sentences(map(puzzle.added, range(len(counts)))))
        if puzzle.several:
            yield SAY("two", kinds=listed(map(charm_name, puzzle.kinds[:2])))
            yield added
            yield SAY("each", cell=cells.names(solution.indices))
            return
        misses = [[(kind, count) for kind, count in enumerate(own) if count != wanted[kind]] for own in counts]
        near = cells.nearest_miss([sum(abs(count - wanted[kind]) for kind, count in miss) for miss in misses], 0)
        yield SAY("want", counts=puzzle.told(enumerate(wanted)))
        yield added
        yield SAY("near", cell=cells.name(near), counts=puzzle.told(misses[near]))
        yield SAY("pick", cell=cells.names(solution.indices))

    def chance(self, puzzle: Heaps) -> float:
        if puzzle.several:
            return super().chance(puzzle)
        return 1 / len(set(map(puzzle.counts, range(len(puzzle.panels)))))

    def identity(self, puzzle: Heaps) -> object:
        return puzzle.kinds, puzzle.wanted, list(map(puzzle.counts, range(len(puzzle.panels))))
