"""The expert question: wireframes with every edge in one of three colours."""

import itertools
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from captcha_rules.kit.cells import Grounds
from captcha_rules.kit.lineup import Lineup
from captcha_rules.kit.palette import COLORS
from captcha_rules.kit.wording import listed, series
from captcha_rules.rule import Brief, ExpertRule, Name, Phrases, Rng, Text, all_that, require
from captcha_rules.rules.spatial.wireframe_views.wireframes import (
    Coloring,
    Rods,
    WireframeView,
    clear_angles,
    frame,
    is_clear,
)
from captcha_rules.screen import WIDE, Solution, Stage, Widget

LINEUP = Lineup(16, 124, 119, across=4)

SAY = Phrases("""
ask:   Select every picture of the boxed wireframe from another angle. The color of every edge must match.
       Click all wireframes that are the boxed one turned, with every edge in the same color.
       请选出框内模型换个角度看到的所有图形，每条棱的颜色都须一致
       哪些图是框内模型转动后的样子？每条棱的颜色都要对上，请全部选中
given: No turn changes which colors meet at a corner. The boxed wireframe's corners are {corners}.
       From any side, the boxed wireframe has corners where these colors meet: {corners}.
       转动不会改变各顶点处相交的颜色。框内模型的顶点是：{corners}。
       无论从哪个角度看，框内模型各顶点处的颜色都是：{corners}。
extra: The one in {cell} has a {corner} corner too many. | Not {cell}, which has an extra {corner} corner.
       {cell}多了一个“{corner}”顶点，排除。 | {cell}不对，多出一个“{corner}”顶点。
pick:  The boxed wireframe can be turned into the rest: {cells}. | That leaves {cells}, which a turn of it gives.
       其余的都能由框内模型转动得到：{cells}。 | 剩下的{cells}正是框内模型转动后的样子。
""")


class PaintedFrames(NamedTuple):
    """The puzzle: a wireframe, and pictures that may show it from other angles."""

    solid: str
    colors: tuple[str, ...]
    """Of each of a view's parts. Every colour comes several times."""
    reference: WireframeView
    options: tuple[WireframeView, ...]


def _corners(colors: tuple[str, ...], parts: Coloring) -> Counter[tuple[str, ...]]:
    """The colours that meet at each corner. No rotation or mirror changes these."""
    return Counter(
        tuple(sorted(color for color, part in zip(colors, parts, strict=True) if corner in part))
        for corner in sorted(set(itertools.chain(*parts)))
    )


def _called(colors: tuple[str, ...]) -> Name:
    names = [COLORS[color].name for color in colors]
    return Name("-".join(name.en for name in names), "".join(name.zh[0] for name in names))


def _candidates(rng: Rng, solid: str, colors: tuple[str, ...]) -> list[Coloring]:
    """The six ways to share four of the edges between two colours. No two have the same corners."""
    changing = (0, 3, 1, 4)  # Two parts of the first colour, and two of the second
    while True:
        base, found = rng.shuffled(frame(solid).edges), []
        for first in itertools.combinations(changing, 2):
            sources = dict(zip(changing, (*first, *(part for part in changing if part not in first)), strict=True))
            found.append(tuple(base[sources.get(part, part)] for part in range(len(base))))
        corners = [_corners(colors, parts) for parts in found]
        # A corner of one colour would be a landmark that is seen at a glance.
        mixed = all(len(set(corner)) > 1 for corner in itertools.chain(*corners))
        if mixed and len({frozenset(one.items()) for one in corners}) == len(found):
            return found


class PaintedWireframes(ExpertRule[PaintedFrames]):
    """Select the turned copies of a wireframe. In most of the others, just two edges have exchanged their colours."""

    def sample(self, rng: Rng, brief: Brief[None]) -> PaintedFrames:
        solid = brief.aim.choice(("cube", "octahedron"))
        colors = tuple(rng.sample(("red", "yellow", "green", "blue"), 3)) * 4
        asked, shown = LINEUP.cells.stratify(brief.aim, _candidates(rng, solid, colors), 2)
        reference, *options = (
            WireframeView(frame(solid).pose(parts, rng.randrange(24)), *angle, rng.randint(-180, 180))
            for parts, angle in zip([asked, *shown], rng.sample(clear_angles(solid), len(shown) + 1), strict=True)
        )
        return PaintedFrames(solid, colors, reference, tuple(options))

    def solve(self, puzzle: PaintedFrames) -> list[Solution]:
        colors, sights = puzzle.colors, (puzzle.reference, *puzzle.options)
        require(all(is_clear(puzzle.solid, sight.azimuth, sight.elevation) for sight in sights), "unclear_view")
        poses = [set(zip(parts, colors, strict=True)) for parts in frame(puzzle.solid).poses(puzzle.reference.parts)]
        fit = [set(zip(sight.parts, colors, strict=True)) in poses for sight in puzzle.options]
        # A wireframe can be seen inside out, as its mirror image, so a decoy must differ in more than that.
        given = _corners(colors, puzzle.reference.parts)
        require(sum(_corners(colors, sight.parts) == given for sight in puzzle.options) == sum(fit), "decoy_too_close")
        return all_that(fit)

    def ask(self, puzzle: PaintedFrames) -> Text:
        return SAY("ask")

    def widget(self, puzzle: PaintedFrames) -> Widget:
        return Widget(LINEUP.height, marks="ticks", width=WIDE)

    def draw(self, puzzle: PaintedFrames, stage: Stage) -> None:
        grounds = Grounds(stage.canvas, stage.rng, tint=0.25, patterns=("plain", "blend"))
        panel, boxes = LINEUP.paint(grounds, stage.box)
        rods = Rods(stage.canvas, stage.rng, puzzle.solid, puzzle.colors, grounds.dark)
        view = rods.pose(puzzle.reference, panel.inset(8))
        with stage.clue(view.outline, fill=0.1):
            rods.paint(puzzle.reference, view)
        for index, (sight, box) in enumerate(zip(puzzle.options, boxes, strict=True)):
            view = rods.pose(sight, box.inset(6))
            label = series(map(_called, sorted(_corners(puzzle.colors, sight.parts).elements())))
            with stage.option(index, view.outline, "frame", label, area=box, fill=0.1):
                rods.paint(sight, view)

    def explain(self, puzzle: PaintedFrames, solution: Solution) -> Iterator[Text]:
        given = _corners(puzzle.colors, puzzle.reference.parts)
        yield SAY("given", corners=listed(map(_called, sorted(given.elements()))))
        for index, sight in enumerate(puzzle.options):
            if extra := _corners(puzzle.colors, sight.parts) - given:
                yield SAY("extra", cell=LINEUP.cells.name(index), corner=_called(min(extra)))
        yield SAY("pick", cells=LINEUP.cells.names(solution.indices))

    def chance(self, puzzle: PaintedFrames) -> float:
        """A guess takes all the copies of any one option."""
        return 1 / len({frozenset(_corners(puzzle.colors, sight.parts).items()) for sight in puzzle.options})
