"""The expert question: pyramids whose letters must also be turned the right way, and not mirrored."""

import itertools
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.draw.canvas import Shape
from captcha_rules.draw.outlines import glyph
from captcha_rules.kit.cells import Grounds
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.lineup import Lineup
from captcha_rules.kit.wording import joined
from captcha_rules.rule import Brief, ExpertRule, Name, Phrases, Rng, Text, all_that, require
from captcha_rules.rules.spatial.pyramid_views.pyramids import Pyramids, PyramidView, in_ring, rings_showing
from captcha_rules.screen import WIDE, Solution, Stage, Widget

LINEUP = Lineup(16, 128, 118, across=4)
LETTERS = "FGJPR4"
"""Each looks different at every quarter turn, and in a mirror."""

_TOWARD = (
    Name("toward the tip", "朝塔尖"),
    Name("to the right", "朝右"),
    Name("toward the base", "朝底边"),
    Name("to the left", "朝左"),
)

SAY = Phrases("""
ask:    Here is a pyramid from three sides. Select all its top views. A turned or flipped symbol makes a view wrong.
        Click all top views of the framed pyramid. A view is wrong if any symbol is turned or flipped on its face.
        框内是同一个棱锥的三个侧视图，请选出它的所有俯视图。字符在面上的朝向或正反与框内不同的都不算
        哪些是框内棱锥的俯视图？请全部选中。只要有一个字符在面上的朝向或正反与框内不同，就不能选
given:  With a face's tip upward, the tops of the symbols point like this: {faces}.
        Face by face, with the tip at the top, the symbols point: {faces}.
        让塔尖朝上，各字符顶端的方向是：{faces}。 | 以塔尖为上，各面字符的顶端依次是：{faces}。
odd:    The view in {cell} has {face}, which is wrong. | Not {cell}, which has {face}.
        {cell}里是{face}，不对。 | 排除{cell}：那里是{face}。
pick:   Every face agrees in {cells}. | So I select {cells}.
        各面都相符的是{cells}。 | 所以选择{cells}。
""")


class Letter(NamedTuple):
    """A letter as it lies on a face whose tip is at the top."""

    char: str
    turns: int
    """Clockwise quarter turns."""
    mirrored: bool = False

    @property
    def told(self) -> Name:
        """Such as "F toward the tip"."""
        en, zh = _TOWARD[self.turns]
        if self.mirrored:
            return Name(f"mirrored {self.char} {en}", f"反写的{self.char}{zh}")
        return Name(f"{self.char} {en}", f"{self.char}{zh}")


class LetteredView(Struct, frozen=True):
    """The faces that one picture shows, in the order of a `PyramidView`."""

    letters: tuple[Letter, ...]
    turn: int

    @property
    def sight(self) -> PyramidView:
        """Without the letters' poses."""
        return PyramidView(tuple(letter.char for letter in self.letters), self.turn)


class LetteredViews(NamedTuple):
    """The puzzle: side views of a pyramid, and the top views on offer."""

    given: tuple[LetteredView, ...]
    options: tuple[LetteredView, ...]

    @property
    def letters(self) -> list[Letter]:
        """Those of the given views, once each."""
        return list(dict.fromkeys(letter for view in self.given for letter in view.letters))


@cache
def _shape(letter: Letter) -> Shape:
    return Pose((0, 0), 0.98, 90 * letter.turns, -1 if letter.mirrored else 1).apply(glyph(letter.char, "inter", 700))


class LetteredPyramids(ExpertRule[LetteredViews]):
    """Select the top views of a pyramid. In the others, up to three letters are flipped over."""

    def sample(self, rng: Rng, brief: Brief[None]) -> LetteredViews:
        sides, changing = len(LETTERS), rng.sample(LETTERS, 3)
        choices = []
        for char in rng.shuffled(LETTERS):
            letter = Letter(char, rng.randrange(4), rng.chance(0.5))
            other = Letter(char, (letter.turns + rng.choice((0, 2))) % 4, not letter.mirrored)
            choices.append((letter, other) if char in changing else (letter,))
        ring, tops = LINEUP.cells.stratify(brief.aim, list(itertools.product(*choices)))
        options = []
        for faces, angle in zip(tops, rng.sample(range(0, 360, 20), LINEUP.options), strict=True):
            start, turn = divmod(angle + rng.randint(0, 6), 360 // sides)
            options.append(LetteredView(faces[start:] + faces[:start], turn))
        given = (LetteredView((ring * 2)[at : at + 3], rng.randint(-3, 3)) for at in range(0, sides, 2))
        return LetteredViews(tuple(given), tuple(options))

    def solve(self, puzzle: LetteredViews) -> list[Solution]:
        rings, letters = rings_showing([view.sight.faces for view in puzzle.given], len(LETTERS)), set(puzzle.letters)
        require(len(rings) == 1 and len(letters) == len(LETTERS), "pyramid_undecided")
        return all_that(in_ring(view.sight.faces, rings[0]) and set(view.letters) == letters for view in puzzle.options)

    def ask(self, puzzle: LetteredViews) -> Text:
        return SAY("ask")

    def widget(self, puzzle: LetteredViews) -> Widget:
        return Widget(LINEUP.height, marks="ticks", width=WIDE)

    def draw(self, puzzle: LetteredViews, stage: Stage) -> None:
        grounds = Grounds(stage.canvas, stage.rng, tint=0.25)
        panel, boxes = LINEUP.paint(grounds, stage.box)
        pyramids = Pyramids(stage.canvas, stage.rng, len(LETTERS), grounds.dark)
        for one, box in zip(puzzle.given, panel.grid(len(puzzle.given)), strict=True):
            view = pyramids.pose(one.sight, box.inset(4))
            with stage.clue(view.outline):
                pyramids.paint_shapes(list(map(_shape, one.letters)), view)
        for index, (one, box) in enumerate(zip(puzzle.options, boxes, strict=True)):
            view = pyramids.pose(one.sight, box.inset(2))
            with stage.option(index, view.outline, "pyramid", joined(face.told for face in one.letters), area=box):
                pyramids.paint_shapes(list(map(_shape, one.letters)), view)

    def explain(self, puzzle: LetteredViews, solution: Solution) -> Iterator[Text]:
        cells, letters = LINEUP.cells, puzzle.letters
        yield SAY("given", faces=joined(letter.told for letter in letters))
        for index, view in enumerate(puzzle.options):
            for odd in [letter for letter in view.letters if letter not in letters][:1]:
                yield SAY("odd", cell=cells.name(index), face=odd.told)
        yield SAY("pick", cells=cells.names(solution.indices))

    def chance(self, puzzle: LetteredViews) -> float:
        """A guess takes all the copies of any one option."""
        return 1 / len({frozenset(view.letters) for view in puzzle.options})
