from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import LineupRule
from captcha_rules.kit import polyominoes
from captcha_rules.kit.cells import Grounds
from captcha_rules.kit.lineup import Lineup
from captcha_rules.kit.polyominoes import STEPS, Cell, Polyomino, fringe, mirrored, one_sided
from captcha_rules.kit.scatter import stratify
from captcha_rules.rule import Brief, Levels, Name, Phrases, Reject, Rng, Text, all_that, one_that, require
from captcha_rules.rules.spatial.polyomino_rotation.chains import TurnedChains
from captcha_rules.rules.spatial.polyomino_rotation.squares import Squares, TiltedPolyomino
from captcha_rules.screen import Solution, Stage

SAY = Phrases("""
turned:   Click the piece that is the framed one rotated, not flipped.
          Which piece can be turned to match the framed one? Mirror images do not count.
          Select the rotated copy of the framed piece. Flipping is not allowed.
          请点击由框内图形旋转（不翻转）得到的图形 | 哪个图形转动后与框内的相同？镜像不算
          请选出框内图形旋转后的样子，不能翻面
dotted:   Click the piece that is the framed one rotated, not flipped. The dot must match too.
          Which piece can be turned to match the framed one, dot included? Mirror images do not count.
          Select the rotated copy of the framed piece, with its dot in the same square. No flipping.
          请点击由框内图形旋转（不翻转）得到的图形，圆点位置也要一致
          哪个图形转动后连同圆点都与框内的相同？镜像不算 | 请选出框内图形旋转后的样子，注意圆点，不能翻面
mirror:   Click the mirror image of the framed piece. It may also be rotated.
          Which piece is the framed one flipped over? It may have been turned too.
          Select the flipped copy of the framed piece, at any angle.
          请点击框内图形的镜像，它可能还经过旋转 | 哪个图形是框内图形翻面后得到的？角度不限
          请选出框内图形翻转后的样子，可以再转动
all:      Select all pieces that are the framed one rotated, not flipped.
          Click every piece that can be turned to match the framed one. Mirror images do not count.
          Select every rotated copy of the framed piece. Flipping is not allowed.
          请选出所有由框内图形旋转（不翻转）得到的图形 | 哪些图形转动后与框内的相同？请全部选中，镜像不算
          请点击每一个能由框内图形转动得到的图形，不能翻面
fits:     Turned about {turn}° clockwise, the framed piece lies on the one in {cell}, all {size} squares of it.
          The {size} squares of the framed piece match {cell} after a clockwise turn of about {turn}°.
          框内图形顺时针转约{turn}°后，{size}个方格与{cell}完全重合。
          框内的{size}格图形顺时针转约{turn}°，就得到{cell}。
flips:    Flipped left for right and turned about {turn}° clockwise, the framed piece lies on the one in {cell}.
          A left-right flip and a clockwise turn of about {turn}° take the framed piece to {cell}.
          框内图形左右翻转，再顺时针转约{turn}°，与{cell}重合。 | 把框内图形左右翻转后顺时针转约{turn}°，就得到{cell}。
flipped:  No turn gives {cells}: that takes a flip. | A mirror image, which no turn can match, is in {cells}.
          {cells}是镜像，怎么转都对不上。 | {cells}要翻面才能重合，不算。
plain:    The piece in {cells} is only rotated, not flipped.
          Turning alone gives {cells}, so that is no mirror image.
          {cells}只是旋转，没有翻面。 | {cells}只靠转动就能得到，不是镜像。
moved:    The rest have {part} in another place. | In the others, {part} has moved.
          其余图形都把{part}放错了位置。 | 剩下的图形里，{part}换了位置。
pick:     So I click {cells}. | The answer is {cells}.
          所以点击{cells}。 | 答案是{cells}。
""")


class PolyominoRotationLevel(NamedTuple):
    """How many squares a piece has, how many options there are, and how finely they are turned."""

    size: int
    options: int
    step: int
    """Pieces are turned by multiples of this many degrees."""


class PolyominoLineup(Struct, frozen=True):
    """The puzzle: a reference piece, and turned or mirrored pieces to compare with it."""

    reference: TiltedPolyomino
    options: tuple[TiltedPolyomino, ...]
    question: str

    @property
    def lineup(self) -> Lineup:
        """The layout of the reference and the options."""
        return Lineup(len(self.options), 100, 100)

    @property
    def wanted(self) -> TiltedPolyomino:
        """The piece that an answer must be a turned copy of."""
        return self.reference.flipped() if self.question == "mirror" else self.reference


def _candidates(rng: Rng, size: int, count: int, dotted: bool) -> list[Polyomino]:
    """Chiral pieces that differ in one square or in the dot, each with its mirror image."""
    width = 5 if size > 8 else 4

    def room(cells: Polyomino) -> list[Cell]:
        return [(x, y) for x, y in fringe(cells) if 0 <= x < width and 0 <= y < 4]

    core: Polyomino = ((rng.randrange(width), rng.randrange(4)),)
    core_size = size if dotted else size - 1
    while len(core) < core_size:  # Growing at the tips makes limbs, and not a lump.
        core += (rng.weighted({(x, y): 0.1 ** sum((x + i, y + j) in core for i, j in STEPS) for x, y in room(core)}),)
    kinds: dict[Polyomino, Polyomino] = {}
    for cell in rng.shuffled(core if dotted else room(core)):
        forms = {one_sided(form): form for form in ((*core, cell), mirrored((*core, cell)))}
        if len(forms) == 2 and forms.keys().isdisjoint(kinds):
            kinds |= forms
        if len(kinds) == 2 * count:
            return list(kinds.values())
    raise Reject("achiral")


class PolyominoRotation(LineupRule[PolyominoLineup, PolyominoRotationLevel]):
    """Pick the copy of a piece that is turned and not mirrored, or the one that is mirrored.

    Harder levels have more squares and options, and finer turns.
    At `expert`, each of 15 pairs is a chain of cubes beside itself or its mirror image, turned in space.
    """

    like = ("Spatial-CAPTCHA-Bench",)
    variants = ("turned", "dotted", "mirror", "all")
    levels = Levels(
        easy=PolyominoRotationLevel(6, 4, step=90),
        medium=PolyominoRotationLevel(8, 6, step=45),
        hard=PolyominoRotationLevel(10, 6, step=15),
    )
    expert = TurnedChains()

    def sample(self, rng: Rng, brief: Brief[PolyominoRotationLevel]) -> PolyominoLineup:
        size, count, step = brief.level
        pairs = (count - 2) // 2 if brief.variant == "all" else count // 2
        candidates = _candidates(rng, size, pairs, brief.variant == "dotted")
        asked, assigned = stratify(brief.aim, range(len(candidates)), count)
        start = rng.randrange(0, 360, step)

        def posed(candidate: int, turn: int) -> TiltedPolyomino:
            return TiltedPolyomino(polyominoes.quarter_turned(candidates[candidate], turn // 90), turn % 90)

        # No option lies at, or near, the reference's own angle.
        options = [posed(candidate, start + rng.randrange(max(45, step), 316, step)) for candidate in assigned]
        return PolyominoLineup(posed(asked ^ (brief.variant == "mirror"), start), tuple(options), brief.variant)

    def solve(self, puzzle: PolyominoLineup) -> list[Solution]:
        require(polyominoes.is_chiral(puzzle.reference.cells), "achiral")
        wanted = one_sided(puzzle.wanted.cells)
        fit = [one_sided(piece.cells) == wanted for piece in puzzle.options]
        return all_that(fit) if puzzle.question == "all" else one_that(fit)

    def ask(self, puzzle: PolyominoLineup) -> Text:
        return SAY(puzzle.question)

    def draw(self, puzzle: PolyominoLineup, stage: Stage) -> None:
        grounds = Grounds(stage.canvas, stage.rng, patterns=("plain", "blend", "specks", "split"))
        panel, boxes = puzzle.lineup.paint(grounds, stage.box)
        squares = Squares(
            stage.canvas,
            stage.rng,
            grounds.dark,
            (puzzle.reference, *puzzle.options),
            reach=min(46, boxes[0].width / 2 - 2),
        )
        with stage.clue(squares.outline(puzzle.reference, panel.centre)):
            squares.paint(puzzle.reference, panel.centre)
        for index, (piece, box) in enumerate(zip(puzzle.options, boxes, strict=True)):
            with stage.option(index, squares.outline(piece, box.centre), "piece", piece.label, area=box):
                squares.paint(piece, box.centre)

    def explain(self, puzzle: PolyominoLineup, solution: Solution) -> Iterator[Text]:
        cells, wanted, mirror = puzzle.lineup.cells, puzzle.wanted, puzzle.question == "mirror"
        size, twin = len(set(wanted.cells)), one_sided(mirrored(wanted.cells))
        twins = [index for index, piece in enumerate(puzzle.options) if one_sided(piece.cells) == twin]
        for index in solution.indices:
            turn = wanted.turn_onto(puzzle.options[index])
            yield SAY("flips" if mirror else "fits", turn=turn, cell=cells.name(index), size=size)
        yield SAY("plain" if mirror else "flipped", cells=puzzle.lineup.places(twins))
        if len(twins) + len(solution.moves) < cells.total:
            yield SAY("moved", part=Name("the dot", "圆点") if wanted.dot else Name("a square", "一个方格"))
        yield SAY("pick", cells=puzzle.lineup.places(solution.indices))
