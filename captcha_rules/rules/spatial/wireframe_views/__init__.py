import itertools
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import LineupRule
from captcha_rules.kit.cells import Grounds
from captcha_rules.kit.lineup import Lineup
from captcha_rules.kit.palette import COLORS, HUES
from captcha_rules.kit.scatter import stratify
from captcha_rules.kit.wording import series, where
from captcha_rules.rule import Brief, Levels, Name, Phrases, Rng, Text, all_that, one_that, require
from captcha_rules.rules.spatial.wireframe_views.painted import PaintedWireframes
from captcha_rules.rules.spatial.wireframe_views.wireframes import (
    SOLIDS,
    Coloring,
    Rods,
    WireframeView,
    clear_angles,
    frame,
    is_clear,
)
from captcha_rules.screen import Solution, Stage

SAY = Phrases("""
all:     Select every picture of the boxed wireframe from another angle. The colored {parts} must match.
         Click all wireframes that are the boxed one turned, with its colored {parts} in the same places.
         Which pictures show the boxed wireframe, colored {parts} and all? Select each one.
         请选出框内模型换个角度看到的所有图形，彩色{parts}的位置须一致
         哪些图是框内模型转动后的样子？注意彩色{parts}，请全部选中
         请点击每一个与框内模型相同的图（角度不同，彩色{parts}位置相同）
one:     Click the picture of the boxed wireframe from another angle. The colored {parts} must match.
         Which wireframe is the boxed one turned, with its colored {parts} in the same places?
         Select the other view of the boxed wireframe. Mind the colored {parts}.
         请点击框内模型换个角度看到的图形，彩色{parts}的位置须一致 | 哪个图是框内模型转动后的样子？注意彩色{parts}
         请选出与框内模型相同的图（角度不同，彩色{parts}位置相同）
given:   On the boxed {solid}, the colors that {link} are {pairs}, and no others. Turning cannot change that.
         The only colors that {link} on the boxed {solid} are {pairs}, from whatever side it is seen.
         框内的{solid}中，{link}的颜色组合只有{pairs}，转动不会改变这一点。
         无论从哪个角度看，框内的{solid}里{link}的颜色组合只有{pairs}。
extra:   In {cell}, {a} and {b} {link}, so it is out. | Not {cell}, where {a} and {b} {link}.
         {cell}中{a}与{b}{link}，排除。 | {cell}不对，其中{a}和{b}{link}。
lacking: In {cell}, {a} and {b} do not {link}, so it is out. | Not {cell}, where {a} and {b} do not {link}.
         {cell}中{a}与{b}并不{link}，排除。 | {cell}不对，其中{a}和{b}并不{link}。
pick:    The boxed wireframe can be turned into {cells}, so that is my answer.
         That leaves {cells}, which a turn of the boxed wireframe gives.
         框内模型转动后可以得到{cells}，所以选这些图。 | 剩下的{cells}正是框内模型转动后的样子。
""")


class WireframeViewsLevel(NamedTuple):
    """The solids that occur, the numbers of colours and options, and how far a view may roll."""

    solids: tuple[str, ...]
    colors: int
    options: int
    roll: int


class Frames(Struct, frozen=True):
    """The puzzle: a coloured wireframe, and pictures that may show it from other angles."""

    solid: str
    colors: tuple[str, ...]
    reference: WireframeView
    options: tuple[WireframeView, ...]
    several: bool

    @property
    def lineup(self) -> Lineup:
        """The layout of the reference and the options."""
        return Lineup(len(self.options), 104, 100)

    @property
    def beads(self) -> bool:
        """Whether the colours are on beads at the corners, and not on rods."""
        return len(self.reference.parts[0]) == 1

    def pairs(self, sight: WireframeView) -> Name:
        """The colours that touch, such as "red-blue, blue-green"."""
        colors = [COLORS[color].name for color in self.colors]
        links = [(colors[i], colors[j]) for i, j in sorted(frame(self.solid).links(sight.parts))]
        return series(Name(f"{a.en}-{b.en}", f"{a.zh[0]}{b.zh[0]}") for a, b in links)


def _candidates(rng: Rng, solid: str, colors: int, beads: bool, count: int) -> list[Coloring]:
    """Colourings that differ in where one or two colours are, and each in which colours touch."""
    shape = frame(solid)
    places = [(corner,) for corner in range(len(shape.mesh.points))] if beads else list(shape.edges)
    found: dict[object, Coloring] = {}
    fixed = rng.sample(places, colors - 1)
    for moving in (1, 2):
        kept = fixed[: colors - moving]
        for rest in rng.shuffled(itertools.permutations([place for place in places if place not in kept], moving)):
            if len(found) < count and (links := shape.links((*kept, *rest))):
                found.setdefault(links, (*kept, *rest))
    require(len(found) == count, "rivals_alike")
    return rng.shuffled(found.values())


class WireframeViews(LineupRule[Frames, WireframeViewsLevel]):
    """Select the pictures that show a coloured wireframe from other angles.

    Harder levels have larger solids with more colours, at any roll.
    At `expert`, every edge has one of three colours, and all 25 options have the same corners.
    """

    like = ("NextGen-CAPTCHAs",)
    variants = ("edges", "beads", "one_view")
    levels = Levels(
        easy=WireframeViewsLevel(("pyramid", "prism"), colors=3, options=4, roll=10),
        medium=WireframeViewsLevel(("prism", "cube"), colors=4, options=6, roll=30),
        hard=WireframeViewsLevel(("cube", "octahedron"), colors=5, options=6, roll=180),
    )
    expert = PaintedWireframes()

    def sample(self, rng: Rng, brief: Brief[WireframeViewsLevel]) -> Frames:
        level, several = brief.level, brief.variant != "one_view"
        solid, colors = rng.choice(level.solids), rng.sample(HUES, level.colors)
        candidates = _candidates(rng, solid, level.colors, brief.variant == "beads", 3 if several else level.options)
        asked, assigned = stratify(brief.aim, range(len(candidates)), level.options)
        angles = rng.sample(clear_angles(solid), level.options + 1)
        reference, *options = (
            WireframeView(
                frame(solid).pose(candidates[candidate], rng.randrange(24)),
                *angle,
                rng.randint(-level.roll, level.roll),
            )
            for candidate, angle in zip((asked, *assigned), angles, strict=True)
        )
        return Frames(solid, tuple(colors), reference, tuple(options), several)

    def solve(self, puzzle: Frames) -> list[Solution]:
        shape, sights = frame(puzzle.solid), (puzzle.reference, *puzzle.options)
        require(all(is_clear(puzzle.solid, sight.azimuth, sight.elevation) for sight in sights), "unclear_view")
        poses, links = shape.poses(puzzle.reference.parts), shape.links(puzzle.reference.parts)
        fit = [sight.parts in poses for sight in puzzle.options]
        # A wireframe can be seen inside out, as its mirror image, so a decoy must differ in more than that.
        require(sum(shape.links(sight.parts) == links for sight in puzzle.options) == sum(fit), "decoy_too_close")
        return all_that(fit) if puzzle.several else one_that(fit)

    def ask(self, puzzle: Frames) -> Text:
        parts = Name("beads", "小球") if puzzle.beads else Name("edges", "棱")
        return SAY("all" if puzzle.several else "one", parts=parts)

    def draw(self, puzzle: Frames, stage: Stage) -> None:
        grounds = Grounds(stage.canvas, stage.rng, tint=0.25, patterns=("plain", "blend", "split"))
        panel, boxes = puzzle.lineup.paint(grounds, stage.box)
        rods = Rods(stage.canvas, stage.rng, puzzle.solid, puzzle.colors, grounds.dark)
        view = rods.pose(puzzle.reference, panel.inset(11))
        with stage.clue(view.outline, fill=0.1):
            rods.paint(puzzle.reference, view)
        for index, (sight, box) in enumerate(zip(puzzle.options, boxes, strict=True)):
            view = rods.pose(sight, box.inset(9 if box.width > 90 else 6))
            places = (where(view.spots[list(part)].mean(axis=0).tolist(), box) for part in sight.parts)
            colors = (COLORS[color].name for color in puzzle.colors)
            label = series(Name(f"{a.en} {b.en}", f"{a.zh}在{b.zh}") for a, b in zip(colors, places, strict=True))
            with stage.option(index, view.outline, "frame", label, area=box, fill=0.1):
                rods.paint(sight, view)

    def explain(self, puzzle: Frames, solution: Solution) -> Iterator[Text]:
        link = Name("share an edge", "同在一条棱上") if puzzle.beads else Name("meet at a corner", "交于一个顶点")
        links = frame(puzzle.solid).links
        given = links(puzzle.reference.parts)
        yield SAY("given", solid=SOLIDS[puzzle.solid][0], link=link, pairs=puzzle.pairs(puzzle.reference))
        for index, sight in enumerate(puzzle.options):
            if pair := min(links(sight.parts) ^ given, default=None):
                a, b = (COLORS[puzzle.colors[color]].name for color in pair)
                place = puzzle.lineup.cells.name(index)
                yield SAY("lacking" if pair in given else "extra", cell=place, a=a, b=b, link=link)
        yield SAY("pick", cells=puzzle.lineup.places(solution.indices))

    def identity(self, puzzle: Frames) -> object:
        return puzzle.solid, [sight.parts for sight in (puzzle.reference, *puzzle.options)]
