from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from captcha_rules.bases import ScatterRule, pick_chance
from captcha_rules.kit.objects.plates import Plates
from captcha_rules.kit.ordering import Figure
from captcha_rules.kit.strewn import across, has_namesake, poses, spotted, stratified
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Rng, Text, all_that, require
from captcha_rules.screen import Solution, Stage

LETTERS = "AFGLRTY"
"""Turned, none of these passes for a letter, as b, e, n, M, P, V and Z do, or for a mirror image, as K does."""
HANDED = "FGR"
"""Those of them whose mirror image is plainly another shape, however it is turned."""

MAX_LEAN = 20

_TURNS = {"upright": (0,), "inverted": (180,), "sideways": (90, 270)}
_STANCES = {
    "upright": Name("upright", "正立的"),
    "inverted": Name("upside-down", "倒立的"),
    "sideways": Name("sideways", "横放的"),
    "mirrored": Name("a mirror image", "镜像的"),
}

SAY = Phrases("""
inverted: Click all the letters that are upside down. | Select every upside-down letter.
          Which letters are standing on their heads? Click them all.
          请点击所有倒立的字母 | 请选出全部上下颠倒的字母 | 哪些字母是倒过来的？请全部点选
upright:  Click all the letters that are right side up. A slight tilt is fine.
          Select every upright letter, even if it leans a little. | Click each letter that stands roughly upright.
          请点击所有正立的字母，略有倾斜也算 | 请选出全部大致正着放的字母 | 哪些字母是正的（稍微歪一点也算）？请全部点选
sideways: Click all the letters that are lying on their side. | Select every letter that is turned sideways.
          Which letters lie on their left or right side? Click them all.
          请点击所有横放的字母 | 请选出全部向左或向右放倒的字母 | 哪些字母是横着放的？请全部点选
look:     I check which way the top of each of the {count} letters points.
          For each of the {count} letters, I find where its top would be.
          逐个查看{count}个字母的顶部朝向哪里。 | 共有{count}个字母，先判断每个字母的朝向。
near:     I leave {distractor}: it is {actual}, not {wanted}. | Being {actual}, {distractor} does not count.
          {distractor}是{actual}，不选。 | {distractor}是{actual}，而不是{wanted}。
pick:     So I click the {wanted} ones: {found}. | The {wanted} letters are {found}.
          因此点击{wanted}字母：{found}。 | {wanted}字母是{found}。
unmirrored: Click all the {wanted} letters. A slight tilt is fine, but a mirror image never counts.
          Select every {wanted} letter, even if it leans a little. Do not select any mirror image.
          请点击所有{wanted}字母。略有倾斜也算，镜像的一律不算 | 请选出全部{wanted}字母（稍微歪一点也算），不要选镜像的
""")


class InvertedLettersLevel(NamedTuple):
    """How many letters and stances there are, and how far a letter leans from its stance."""

    letters: int
    stances: int
    size: float
    lean: float
    mirrored: float = 0
    """The share of letters that are mirror images, which never count."""


class PosedLetters(Struct, frozen=True):
    """The puzzle: turned letters, and the stance to click."""

    letters: tuple[Figure, ...]
    wanted: str


def stance(letter: Figure) -> str:
    """Whether a letter is upright, inverted, sideways or mirrored. One that leans too far rejects the puzzle."""
    if letter.mirrored:
        return "mirrored"
    quarter = round(letter.pose.turn / 90) * 90
    require(abs(letter.pose.turn - quarter) <= MAX_LEAN, "between_stances")
    return next(name for name, turns in _TURNS.items() if quarter % 360 in turns)


class InvertedLetters(ScatterRule[PosedLetters, InvertedLettersLevel]):
    """Click every letter that is upside down, upright or on its side.

    Harder levels have more letters and stances, and more lean.
    At `expert`, half of them are mirror images, which never count.
    """

    like = ("MCA-Bench",)
    variants = ("inverted", "upright", "sideways")
    levels = Levels(
        easy=InvertedLettersLevel(6, stances=2, size=54, lean=6),
        medium=InvertedLettersLevel(9, stances=3, size=48, lean=12),
        hard=InvertedLettersLevel(12, stances=3, size=44, lean=19),
    )
    expert = InvertedLettersLevel(85, stances=3, size=38, lean=19, mirrored=0.5)

    def sample(self, rng: Rng, brief: Brief[InvertedLettersLevel]) -> PosedLetters:
        level, others = brief.level, [name for name in _TURNS if name != brief.variant]
        stances = stratified(brief.aim, [brief.variant, *brief.aim.sample(others, level.stances - 1)], level.letters, 2)
        places = poses(rng, level.letters, self.board_for(level.letters), level.size, level.lean, reach=1.32)
        turned = (replace(p, turn=p.turn + rng.choice(_TURNS[s])) for p, s in zip(places, stances, strict=True))
        if level.mirrored:
            hands = (replace(pose, squeeze=-1 if rng.chance(level.mirrored) else 1) for pose in turned)
            return PosedLetters(tuple(Figure(rng.choice(HANDED), pose) for pose in hands), brief.variant)
        return PosedLetters(tuple(Figure(rng.choice(LETTERS), pose) for pose in turned), brief.variant)

    def board_of(self, puzzle: PosedLetters) -> Box:
        return self.board_for(len(puzzle.letters))

    def solve(self, puzzle: PosedLetters) -> list[Solution]:
        require(all(letter.what in LETTERS for letter in puzzle.letters), "reads_both_ways")
        require(all(letter.what in HANDED for letter in puzzle.letters if letter.mirrored), "its_own_mirror")
        return all_that(stance(letter) == puzzle.wanted for letter in puzzle.letters)

    def ask(self, puzzle: PosedLetters) -> Text:
        if any(letter.mirrored for letter in puzzle.letters):
            return SAY("unmirrored", wanted=_STANCES[puzzle.wanted])
        return SAY(puzzle.wanted)

    def draw(self, puzzle: PosedLetters, stage: Stage) -> None:
        plates = Plates(stage, ("tile", "magnet", "stamp"))
        for index, letter in enumerate(puzzle.letters):
            plates.lay(index, letter.what, letter.pose)

    def explain(self, puzzle: PosedLetters, solution: Solution) -> Iterator[Text]:
        found, wanted = [puzzle.letters[index] for index in solution.indices], _STANCES[puzzle.wanted]
        rest = (letter for letter in puzzle.letters if letter not in found)
        taken = {letter.what for letter in found}
        distractor = min(
            rest, key=lambda one: (has_namesake(one, puzzle.letters, self.board_of(puzzle)), one.what not in taken)
        )
        yield SAY("look", count=len(puzzle.letters))
        yield SAY(
            "near",
            distractor=spotted([distractor], self.board_of(puzzle)),
            actual=_STANCES[stance(distractor)],
            wanted=wanted,
        )
        yield SAY("pick", wanted=wanted, found=spotted(found, self.board_of(puzzle)))

    def identity(self, puzzle: PosedLetters) -> object:
        return puzzle.wanted, [(one.what, stance(one)) for one in across(puzzle.letters)]

    def chance(self, puzzle: PosedLetters) -> float:
        return pick_chance(self, puzzle, len(puzzle.letters))
