import itertools
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import LineupRule
from captcha_rules.kit.cells import Grounds
from captcha_rules.kit.lineup import Lineup
from captcha_rules.kit.palette import COLORS
from captcha_rules.kit.solids.emblems import DECKS
from captcha_rules.kit.wording import series
from captcha_rules.rule import Brief, Levels, Name, Phrases, Rng, Text, one_that, require
from captcha_rules.rules.spatial.pyramid_views.lettered import LetteredPyramids
from captcha_rules.rules.spatial.pyramid_views.pyramids import (
    Faces,
    Pyramids,
    PyramidView,
    face_name,
    in_ring,
    rings_showing,
    shown_from_side,
)
from captcha_rules.screen import Solution, Stage

SAY = Phrases("""
top:    Here is one pyramid from two sides. Click its view from above, at any rotation.
        The framed pictures show two sides of one pyramid. Which is its top view? It may be turned.
        Select how the pyramid, shown from two sides, looks from straight above, at any angle.
        框内是同一个棱锥的两个侧面视图，请点击它的俯视图（可旋转）
        框内是从两侧看到的棱锥，哪个是它的俯视图？角度不限
        请根据框内两个侧视图，选出这个棱锥从正上方看的样子（可旋转）
side:   Here is a pyramid from above. Click the picture that shows it from a side.
        The framed picture looks straight down on a pyramid. Which side view is possible?
        Select a side view of the pyramid that is shown from above.
        框内是棱锥的俯视图，请点击它可能的侧视图 | 框内是从正上方看到的棱锥，哪个是它从侧面看的样子？
        请根据框内的俯视图，选出这个棱锥的侧视图
sides:  From left to right, one side view shows {first} and the other {second}.
        The side views read {first}, and {second}, from left to right.
        两个侧视图从左到右分别是{first}和{second}。 | 从左往右看，一侧是{first}，另一侧是{second}。
ring:   Left to right from the side is counterclockwise from above, where the faces run {ring}.
        From above, the faces run {ring} counterclockwise, which is left to right from the side.
        侧视图中从左到右，对应俯视图中的逆时针方向，各面依次是{ring}。
        俯视时各面按逆时针依次为{ring}，也就是侧视图中从左到右的顺序。
mirror: The one in {cell} has its faces in the reverse order. | In {cell} the order is backward, as in a mirror.
        {cell}的顺序正好相反。 | {cell}是镜像，顺序反了。
order:  The one in {cell} puts {a} next to {b}, and they are not neighbors.
        In {cell}, {a} touches {b}, which is wrong.
        {cell}中{a}与{b}相邻，实际并不相邻。 | {cell}把{a}和{b}排在了一起，不对。
pick:   Only {cell} has the right order, so I click it. | The order matches in {cell} alone.
        只有{cell}的顺序一致，所以点击它。 | 顺序相符的只有{cell}。
""")


class PyramidViewsLevel(NamedTuple):
    """How many faces a pyramid has, and how many options there are."""

    sides: int
    options: int


class Views(Struct, frozen=True):
    """The puzzle: given views of a pyramid, and the views on offer."""

    sides: int
    given: tuple[PyramidView, ...]
    options: tuple[PyramidView, ...]

    @property
    def lineup(self) -> Lineup:
        """The layout of the given views and the options."""
        return Lineup(len(self.options), 112, 96)

    def ring(self) -> Faces:
        """The faces of the one pyramid that the given views allow, counter-clockwise from above."""
        found = rings_showing([sight.faces for sight in self.given], self.sides)
        require(len(found) == 1, "pyramid_undecided")
        return found[0]


def _candidates(rng: Rng, ring: Faces, count: int) -> list[Faces]:
    """Orders that differ in one pair of neighbours, each with its mirror image. No two are the same when turned."""
    swaps = [(*ring[:at], ring[at + 1], ring[at], *ring[at + 2 :]) for at in range(max(2, count // 2 - 1))]
    return [form for order in rng.sample([ring, *swaps], count // 2) for form in (order, order[::-1])]


def _listed(faces: Faces) -> Name:
    en, zh = series(map(face_name, faces))
    return Name(f"({en})", f"（{zh}）")


class PyramidViews(LineupRule[Views, PyramidViewsLevel]):
    """Pick the top view of a pyramid with marked faces, or a side view to match its top.

    Harder levels have more faces and options.
    At `expert`, all of 16 that fit are marked, and decoys differ only in which letters are mirrored.
    """

    like = ("Spatial-CAPTCHA-Bench",)
    variants = ("top_by_color", "top_by_symbol", "side")
    levels = Levels(easy=PyramidViewsLevel(4, 4), medium=PyramidViewsLevel(5, 4), hard=PyramidViewsLevel(6, 6))
    expert = LetteredPyramids()

    def sample(self, rng: Rng, brief: Brief[PyramidViewsLevel]) -> Views:
        (sides, count), answer = brief.level, brief.aim.randrange(brief.level.options)
        deck = DECKS[rng.choice(("signs", "letters"))] if brief.variant == "top_by_symbol" else tuple(COLORS)
        faces, shown = tuple(rng.sample(deck, sides)), shown_from_side(sides)

        def above(ring: Faces) -> PyramidView:
            start = rng.randrange(sides)
            return PyramidView(ring[start:] + ring[:start], rng.randrange(0, 360 // sides, 3))

        if brief.variant == "side":
            orders = (
                [faces[:2], faces[1:3]] if shown == 2 else [*(faces[i:3] + faces[:i] for i in range(3)), faces[1:4]]
            )
            strips = rng.shuffled(form for order in orders[: count // 2] for form in (order, order[::-1]))
            unseen = [face for face in faces if face not in strips[answer]]
            rings = [(*strips[answer], *rest) for rest in itertools.permutations(unseen)]
            ring = rng.choice([ring for ring in rings if sum(in_ring(strip, ring) for strip in strips) == 1])
            return Views(sides, (above(ring),), tuple(PyramidView(strip, rng.randint(-5, 5)) for strip in strips))
        candidates = rng.shuffled(_candidates(rng, faces, count))
        round_twice, start = candidates[answer] * 3, rng.randrange(sides)
        given = [PyramidView(round_twice[at : at + shown], rng.randint(-5, 5)) for at in (start, start + sides // 2)]
        return Views(sides, tuple(rng.shuffled(given)), tuple(map(above, candidates)))

    def solve(self, puzzle: Views) -> list[Solution]:
        ring = puzzle.ring()
        return one_that(in_ring(sight.faces, ring) for sight in puzzle.options)

    def ask(self, puzzle: Views) -> Text:
        return SAY("side" if len(puzzle.given) == 1 else "top")

    def draw(self, puzzle: Views, stage: Stage) -> None:
        grounds = Grounds(stage.canvas, stage.rng, tint=0.25)
        panel, boxes = puzzle.lineup.paint(grounds, stage.box)
        pyramids = Pyramids(stage.canvas, stage.rng, puzzle.sides, grounds.dark)
        for sight, box in zip(puzzle.given, panel.grid(len(puzzle.given)), strict=True):
            view = pyramids.pose(sight, box.inset(8))
            with stage.clue(view.outline):
                pyramids.paint(sight, view)
        for index, (sight, box) in enumerate(zip(puzzle.options, boxes, strict=True)):
            view = pyramids.pose(sight, box.inset(5))
            with stage.option(index, view.outline, "pyramid", _listed(sight.faces), area=box):
                pyramids.paint(sight, view)

    def explain(self, puzzle: Views, solution: Solution) -> Iterator[Text]:
        ring, cells = puzzle.ring(), puzzle.lineup.cells
        if len(puzzle.given) == 2:
            yield SAY("sides", first=_listed(puzzle.given[0].faces), second=_listed(puzzle.given[1].faces))
        yield SAY("ring", ring=_listed(ring))
        for index, sight in enumerate(puzzle.options):
            apart = (p for p in itertools.pairwise(sight.faces) if not (in_ring(p, ring) or in_ring(p[::-1], ring)))
            if pair := next(apart, None):
                yield SAY("order", cell=cells.name(index), a=face_name(pair[0]), b=face_name(pair[1]))
            elif index not in solution.indices:
                yield SAY("mirror", cell=cells.name(index))
        yield SAY("pick", cell=cells.names(solution.indices))

    def identity(self, puzzle: Views) -> object:
        return [sight.faces for sight in (*puzzle.given, *puzzle.options)]
