from collections.abc import Iterator
from typing import NamedTuple

import shapely
from msgspec import Struct

from captcha_rules.bases import GridRule
from captcha_rules.draw.color import hsl
from captcha_rules.kit.cells import Cells, Grounds
from captcha_rules.kit.figures import Pose
from captcha_rules.rule import Brief, Levels, Name, Phrases, Point, Rng, Text, all_that, require
from captcha_rules.rules.perceive.script_match.scripts import (
    MAX_LIKENESS,
    SCRIPTS,
    alphabet,
    is_chiral,
    letter_shape,
    likeness,
)
from captcha_rules.screen import Solution, Stage

SAY = Phrases("""
either:    Select every cell holding at least one of these symbols, even if turned or flipped:
           Click all cells with either symbol. It may be rotated or mirrored:
           Which cells contain one or both of these, turned or flipped in any way?
           请选出所有含有其中任一字符的格子（可能旋转或翻转）： | 点击含有下列任一字符的所有格子，旋转、镜像都算：
           哪些格子里有这两个字符之一？旋转或翻转的也算：
both:      Select every cell holding both of these symbols, even if turned or flipped:
           Click all cells that hold both symbols shown. They may be rotated or mirrored:
           Which cells contain both of these, turned or flipped in any way?
           请选出所有同时含有这两个字符的格子（可能旋转或翻转）： | 点击两个字符都有的所有格子，旋转、镜像都算：
           哪些格子里这两个字符都出现了？旋转或翻转的也算：
unflipped: Select every cell holding this symbol. It may be turned, but mirror images don't count:
           Click all cells with this symbol at any angle, but not flipped:
           Which cells contain this symbol, rotated perhaps, but not mirrored?
           请选出所有含有该字符的格子（可旋转，镜像的不算）： | 点击每个有这个字符的格子，转动的算，翻转的不算：
           哪些格子里有这个字符？角度不限，但不能是镜像：
all_true:  Select every cell holding all of these symbols. They may be turned, but none may be a mirror image:
           Click each cell in which all these symbols appear at any angle, with none of them flipped:
           请选出所有含有下列全部字符的格子（可旋转，但不能有镜像）： | 哪些格子里下列字符都没有被翻转？角度不限：
flipped:   Turned upright, {letter} is a mirror image at {cells}. | The letter {letter} is flipped at {cells}.
           转正后，{letter}在{cells}是镜像。 | {letter}被翻转的格子有{cells}。
seen:      The {script} letter {letter} appears at {cells}. | Allowing for turns, I find {letter} ({script}) at {cells}.
           {script}字母{letter}出现在{cells}。 | 算上旋转过的，{letter}（{script}）出现在{cells}。
mirror:    At {cells} it is a mirror image, which does not count. | It is flipped at {cells}, so that is out.
           其中{cells}是镜像，不算。 | {cells}里的是翻转过的，要排除。
half:      At {cell} there is only one of the two. | The cell at {cell} lacks the other symbol.
           {cell}只有其中一个。 | {cell}缺少另一个字符。
near:      The {other} at {cell} is a different letter however it is turned.
           No turn or flip makes the {other} at {cell} a match.
           {cell}的{other}无论怎么转都是另一个字母。 | {cell}的{other}旋转、翻转后都对不上。
pick:      So I select {cells}. | The answer is {cells}.
           所以选择{cells}。 | 答案是{cells}。
""")


class ScriptMatchLevel(NamedTuple):
    """How many letters there are in a cell, in all and from one script, and how far they are turned."""

    cells: Cells
    per_cell: int
    letters: int
    per_script: int
    turn: int
    all_true: bool = False
    """Every cell has the same letters, and counts only if none is flipped."""


class PosedLetter(Struct, frozen=True):
    """A letter as it lies in a cell."""

    letter: str
    turn: int
    flipped: bool


class ScriptPage(Struct, frozen=True):
    """The puzzle: cells of letters, and the letters to look for."""

    cells: Cells
    marks: tuple[tuple[PosedLetter, ...], ...]
    wanted: str
    question: str

    def holds(self, index: int, letter: str, flips: bool = True) -> bool:
        """Whether a cell has the letter. A flipped one counts only with `flips`."""
        return any(mark.letter == letter and (flips or not mark.flipped) for mark in self.marks[index])


def _assign_letters(
    aim: Rng, level: ScriptMatchLevel, count: int, question: str
) -> tuple[list[list[tuple[int, bool]]], list[int]]:
    """For each cell, the numbers of its letters and whether they are flipped; then the numbers to ask for."""
    while True:
        cells = (aim.sample(range(count), level.per_cell) for _ in range(level.cells.total))
        contents = [[(index, aim.chance(0.5)) for index in cards] for cards in cells]
        wanted = aim.sample(range(count), 1 if question == "unflipped" else 2)
        found = [[pair for pair in content if pair[0] in wanted] for content in contents]
        held, cards = [len(pairs) for pairs in found], [pair for pairs in found for pair in pairs]
        sides = {flip for _, flip in cards}
        has_decoys = {"either": held.count(0) >= 2, "both": {1, 2} <= set(held), "unflipped": len(sides) == 2}
        if has_decoys[question] and {index for index, _ in cards} == set(wanted):
            return contents, wanted


def _one_flipped(rng: Rng, aim: Rng, level: ScriptMatchLevel) -> ScriptPage:
    """Each cell that is not an answer has just one letter flipped."""
    letters, sound = alphabet(rng, level.letters, level.per_script, chiral=True), level.cells.choose(aim, range(9, 15))
    marks = []
    for index in range(level.cells.total):
        flipped = "" if index in sound else rng.choice(letters)
        marks.append(tuple(PosedLetter(one, round(rng.spread(level.turn)), one == flipped) for one in letters))
    return ScriptPage(level.cells, tuple(marks), "".join(letters), "all_true")


class ScriptMatch(GridRule[ScriptPage, ScriptMatchLevel]):
    """Select every cell that holds given letters of unfamiliar scripts, turned or flipped.

    Harder levels have more letters a cell, fewer scripts and any turn.
    At `expert`, every cell has the same four letters, and counts only if none is mirrored.
    """

    like = ("NextGen-CAPTCHAs",)
    variants = ("either", "both", "unflipped")
    min_height = 700
    levels = Levels(
        easy=ScriptMatchLevel(Cells(3, 2), per_cell=2, letters=8, per_script=1, turn=30),
        medium=ScriptMatchLevel(Cells(3, 3), per_cell=3, letters=12, per_script=3, turn=90),
        hard=ScriptMatchLevel(Cells(3, 3), per_cell=4, letters=16, per_script=8, turn=180),
    )
    expert = ScriptMatchLevel(Cells(5, 5), per_cell=4, letters=4, per_script=4, turn=180, all_true=True)

    def sample(self, rng: Rng, brief: Brief[ScriptMatchLevel]) -> ScriptPage:
        level, aim, question = brief.level, brief.aim, brief.variant
        if level.all_true:
            return _one_flipped(rng, aim, level)
        count = level.letters if question == "either" else level.letters // 2
        contents, wanted = _assign_letters(aim, level, count, question)
        letters = alphabet(rng, count, level.per_script, chiral=question == "unflipped")
        marks = tuple(
            tuple(PosedLetter(letters[i], round(rng.spread(level.turn)), flip) for i, flip in content)
            for content in contents
        )
        return ScriptPage(level.cells, marks, "".join(letters[index] for index in wanted), question)

    def solve(self, puzzle: ScriptPage) -> list[Solution]:
        shown = sorted({mark.letter for cell in puzzle.marks for mark in cell})
        flips = puzzle.question in ("either", "both")
        for letter in puzzle.wanted:
            others = [other for other in shown if other != letter]
            require(likeness(letter, others).max() <= MAX_LIKENESS + 1e-9, "twin_letters")
            require(flips or is_chiral(letter), "its_own_mirror")
        test, cells = any if puzzle.question == "either" else all, range(puzzle.cells.total)
        return all_that(test(puzzle.holds(index, letter, flips) for letter in puzzle.wanted) for index in cells)

    def ask(self, puzzle: ScriptPage) -> Text:
        return SAY(puzzle.question)

    def cue(self, puzzle: ScriptPage) -> Point | None:
        return 54 * len(puzzle.wanted) - 4, 50

    def draw(self, puzzle: ScriptPage, stage: Stage) -> None:
        canvas, rng = stage.canvas, stage.rng
        grounds, hues = Grounds(canvas, rng), rng.choice((0, 40, 180))
        for index, marks, box in puzzle.cells.holding(puzzle.marks, stage.box):
            grounds.paint(box)
            slots = box.inset(3).grid(2, 2)
            slots = rng.choice((slots[::3], slots[1:3])) if len(marks) == 2 else rng.sample(slots, len(marks))
            shapes = []
            for mark, slot in zip(marks, slots, strict=True):
                at = slot.centre[0] + rng.spread(slot.width / 25), slot.centre[1] + rng.spread(slot.width / 25)
                size = slot.width * rng.uniform(0.78, 0.88)
                shapes.append(Pose(at, size, mark.turn, -1 if mark.flipped else 1).apply(letter_shape(mark.letter)))
            label = Name(f"{len(marks)} letters", f"{len(marks)}个字母")
            with stage.option(index, shapely.GeometryCollection(shapes), "tile", label, area=box):
                for shape in shapes:
                    canvas.shape(shape, hsl(grounds.hue + rng.spread(hues), 0.6, 0.78 if grounds.dark else 0.27))

    def draw_cue(self, puzzle: ScriptPage, stage: Stage) -> None:
        for letter, box in zip(puzzle.wanted, stage.box.grid(len(puzzle.wanted), gap=4), strict=True):
            stage.canvas.rect(box, hsl(0, 0, 0.94), 6)
            shape = Pose(box.centre, 36).apply(letter_shape(letter))
            with stage.clue(shape):
                stage.canvas.shape(shape, hsl(0, 0, 0.12))

    def explain(self, puzzle: ScriptPage, solution: Solution) -> Iterator[Text]:
        cells, wanted = puzzle.cells, puzzle.wanted
        if puzzle.question == "all_true":
            for letter in wanted:
                if flipped := [index for index in range(cells.total) if not puzzle.holds(index, letter, flips=False)]:
                    yield SAY("flipped", letter=letter, cells=cells.names(flipped))
            yield SAY("pick", cells=cells.names(solution.indices))
            return
        places = [[index for index in range(cells.total) if puzzle.holds(index, letter)] for letter in wanted]
        for letter, found in zip(wanted, places, strict=True):
            yield SAY("seen", script=SCRIPTS[letter], letter=letter, cells=cells.names(found))
        misses = sorted(set().union(*places) - set(solution.indices))
        if misses:
            yield SAY("half", cell=cells.name(misses[0])) if wanted[1:] else SAY("mirror", cells=cells.names(misses))
        else:
            unpicked = (index for index in range(cells.total) if index not in solution.indices)
            rest = [(index, mark.letter) for index in unpicked for mark in puzzle.marks[index]]
            index, other = rest[int(likeness(wanted[0], [letter for _, letter in rest]).max(axis=0).argmax())]
            yield SAY("near", other=other, cell=cells.name(index))
        yield SAY("pick", cells=cells.names(solution.indices))

    def identity(self, puzzle: ScriptPage) -> object:
        if puzzle.question == "all_true":
            return [[mark.flipped for mark in cell] for cell in puzzle.marks], puzzle.wanted
        return [sorted(mark.letter for mark in cell) for cell in puzzle.marks], puzzle.wanted, puzzle.question
