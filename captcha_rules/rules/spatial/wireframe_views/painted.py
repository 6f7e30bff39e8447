"""The expert question: wireframes with every edge in one of three colours."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from captcha_rules.kit.cells import Grounds
from captcha_rules.kit.lineup import Lineup
from captcha_rules.kit.palette import COLORS
from captcha_rules.kit.wording import joined
from captcha_rules.rule import Brief, ExpertRule, Name, Phrases, Reject, Rng, Text, all_that, require
from captcha_rules.rules.spatial.wireframe_views.wireframes import (
    Coloring,
    Rods,
    WireframeView,
    clear_angles,
    frame,
    is_clear,
)
from captcha_rules.screen import WIDE, Solution, Stage, Widget

LINEUP = Lineup(25, 108, 98)

SAY = Phrases("""
ask:   Select every picture of the boxed wireframe from another angle. The color of every edge must match.
       Click all wireframes that are the boxed one turned, with every edge in the same color.
       请选出框内模型换个角度看到的所有图形，每条棱的颜色都须一致
       哪些图是框内模型转动后的样子？每条棱的颜色都要对上，请全部选中
given: I name a corner by the colors that meet there. No turn changes which corners an edge joins: {edges}.
       From any side, the boxed wireframe's edges join these corners, named by their colors: {edges}.
       每个顶点用交于该点的各棱的颜色来命名。转动不会改变每条棱连着哪两种顶点：{edges}。
       无论从哪个角度看，框内模型的各条棱都连着这样的顶点（以交于该点的各棱的颜色命名）：{edges}。
extra: The one in {cell} has one edge too many: {edge}. | Not {cell}, which has an extra edge, {edge}.
       {cell}多了一条这样的棱：{edge}。 | {cell}不对，多出一条棱：{edge}。
pick:  The boxed wireframe can be turned into the rest: {cells}.
       The rest show the same wireframe from another angle: {cells}.
       其余的都能由框内模型转动得到：{cells}。 | 剩下的{cells}正是框内模型转动后的样子。
""")


class PaintedFrames(NamedTuple):
    """The puzzle: a wireframe, and pictures that may show it from other angles."""

    solid: str
    colors: tuple[str, ...]
    """Of each of a view's parts. Every colour comes several times."""
    reference: WireframeView
    options: tuple[WireframeView, ...]


Corner = tuple[str, ...]
"""The colours that meet there."""
Edge = tuple[str, Corner, Corner]


def _corners(colors: tuple[str, ...], parts: Coloring) -> dict[int, Corner]:
    meeting: defaultdict[int, list[str]] = defaultdict(list)
    for color, part in sorted(zip(colors, parts, strict=True)):
        for corner in part:
            meeting[corner].append(color)
    return {corner: tuple(own) for corner, own in meeting.items()}


def _edges(colors: tuple[str, ...], parts: Coloring) -> tuple[Edge, ...]:
    """Each edge's colour and the corners that it joins. No rotation or mirror changes these."""
    corners = _corners(colors, parts)
    ends = ((corners[a], corners[b]) for a, b in parts)
    return tuple(sorted((color, min(pair), max(pair)) for color, pair in zip(colors, ends, strict=True)))


def _called(colors: tuple[str, ...]) -> Name:
    names = [COLORS[color].name for color in colors]
    return Name("-".join(name.en for name in names), "".join(name.zh[0] for name in names))


def _told(edge: Edge) -> Name:
    color, a, b = COLORS[edge[0]].name, _called(edge[1]), _called(edge[2])
    return Name(f"{color.en} from {a.en} to {b.en}", f"{color.zh}棱连接“{a.zh}”与“{b.zh}”")


def _candidates(rng: Rng, solid: str, colors: tuple[str, ...]) -> list[Coloring]:
    """Four colourings that all have the same corners, joined in different ways."""
    found: defaultdict[tuple[Corner, ...], dict[tuple[Edge, ...], Coloring]] = defaultdict(dict)
    for _ in range(3000):
        parts = tuple(rng.shuffled(frame(solid).edges))
        corners = tuple(sorted(_corners(colors, parts).values()))
        # A corner of one colour would be a landmark that is seen at a glance.
        if all(len(set(corner)) > 1 for corner in corners):
            found[corners][_edges(colors, parts)] = parts
            if len(found[corners]) == 4:
                return list(found[corners].values())
    raise Reject("no_decoys")


class PaintedWireframes(ExpertRule[PaintedFrames]):
    """Select the turned copies of a wireframe. The others have the same corners, joined in another way."""

    def sample(self, rng: Rng, brief: Brief[None]) -> PaintedFrames:
        solid = brief.aim.choice(("cube", "octahedron"))
        colors = tuple(rng.sample(("red", "yellow", "green", "blue"), 3)) * 4
        asked, shown = LINEUP.cells.stratify(brief.aim, _candidates(rng, solid, colors), 5)
        reference, *options = (
            WireframeView(frame(solid).pose(parts, rng.randrange(24)), *angle, rng.randint(-180, 180))
            for parts, angle in zip([asked, *shown], rng.choices(clear_angles(solid), k=len(shown) + 1), strict=True)
        )
        return PaintedFrames(solid, colors, reference, tuple(options))

    def solve(self, puzzle: PaintedFrames) -> list[Solution]:
        colors, sights = puzzle.colors, (puzzle.reference, *puzzle.options)
        require(all(is_clear(puzzle.solid, sight.azimuth, sight.elevation) for sight in sights), "unclear_view")
        poses = [set(zip(parts, colors, strict=True)) for parts in frame(puzzle.solid).poses(puzzle.reference.parts)]
        fit = [set(zip(sight.parts, colors, strict=True)) in poses for sight in puzzle.options]
        # A wireframe can be seen inside out, as its mirror image, so a decoy must differ in more than that.
        given = _edges(colors, puzzle.reference.parts)
        require(sum(_edges(colors, sight.parts) == given for sight in puzzle.options) == sum(fit), "decoy_too_close")
        return all_that(fit)

    def ask(self, puzzle: PaintedFrames) -> Text:
        return SAY("ask")

    def widget(self, puzzle: PaintedFrames) -> Widget:
        return Widget(LINEUP.height, marks="ticks", width=WIDE)

    def draw(self, puzzle: PaintedFrames, stage: Stage) -> None:
        grounds = Grounds(stage.canvas, stage.rng, tint=0.25, patterns=("plain", "blend"))
        panel, boxes = LINEUP.paint(grounds, stage.box)
        rods = Rods(stage.canvas, stage.rng, puzzle.solid, puzzle.colors, grounds.dark)
        view = rods.pose(puzzle.reference, panel.inset(5))
        with stage.clue(view.outline, fill=0.1):
            rods.paint(puzzle.reference, view)
        for index, (sight, box) in enumerate(zip(puzzle.options, boxes, strict=True)):
            view = rods.pose(sight, box.inset(4))
            label = joined(map(_told, _edges(puzzle.colors, sight.parts)))
            with stage.option(index, view.outline, "frame", label, area=box, fill=0.1):
                rods.paint(sight, view)

    def explain(self, puzzle: PaintedFrames, solution: Solution) -> Iterator[Text]:
        given = _edges(puzzle.colors, puzzle.reference.parts)
        yield SAY("given", edges=joined(map(_told, given)))
        for index, sight in enumerate(puzzle.options):
            if extra := Counter(_edges(puzzle.colors, sight.parts)) - Counter(given):
                yield SAY("extra", cell=LINEUP.cells.name(index), edge=_told(min(extra)))
        yield SAY("pick", cells=LINEUP.cells.names(solution.indices))

    def chance(self, puzzle: PaintedFrames) -> float:
        """A guess takes all the copies of any one option."""
        return 1 / len({_edges(puzzle.colors, sight.parts) for sight in puzzle.options})
