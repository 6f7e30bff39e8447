from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import ScatterRule, pick_chance
from captcha_rules.kit.objects.plates import Plates
from captcha_rules.kit.ordering import Figure
from captcha_rules.kit.strewn import across, poses, spotted, stratified
from captcha_rules.kit.wording import compound, series
from captcha_rules.rule import Brief, Levels, Name, Phrases, Rng, Text, all_that, require
from captcha_rules.rules.pick.vowel_letters.key_rings import KeyRings
from captcha_rules.screen import Solution, Stage

VOWELS = "AEOUaeiou"
CONSONANTS = "BCDFGHJKLMNPQRSTVXZbcdfghjkmnprstvxz"
"""No Y or W, which can be vowels, and neither I nor l, which look the same."""
CASED = "AEBDFGHNRTaebdfghnrt"
"""Letters whose capital is not simply a larger copy."""

_LOOKALIKES = "CDFHQVcjnrsv"
_SOUNDS = {"vowel": Name("vowel", "元音字母"), "consonant": Name("consonant", "辅音字母")}
_CASES = {"": Name("", ""), "upper": Name("capital", "大写"), "lower": Name("lowercase", "小写")}

SAY = Phrases("""
vowel:     Click all the {kind}s (vowels are A, E, I, O, U). | Select every {kind}. The vowels are A, E, I, O and U.
           Find each {kind} and click it. Vowels: A, E, I, O, U.
           请点击所有{kind}（元音为A、E、I、O、U） | 请选出全部{kind}，元音指A、E、I、O、U
           元音有A、E、I、O、U，请点选每一个{kind}
consonant: Click all the {kind}s (not A, E, I, O or U). | Select every {kind}. A, E, I, O and U are not consonants.
           Find each {kind} and click it, leaving out A, E, I, O and U.
           请点击所有{kind}（即A、E、I、O、U以外的字母） | 请选出全部{kind}，A、E、I、O、U不是辅音
           除A、E、I、O、U外都是辅音，请点选每一个{kind}
read:      From left to right, the letters are {letters}. | Reading across from the left, I see {letters}.
           从左到右，字母依次是{letters}。 | 自左向右可以看到{letters}。
near:      I leave {distractor}, which is a {actual}. | As a {actual}, {distractor} does not count.
           {distractor}是{actual}，不选。 | {distractor}属于{actual}，不符合要求。
pick:      So I click {found}. | That leaves {found} to click.
           所以点击{found}。 | 应选择{found}。
""")


class VowelLettersLevel(NamedTuple):
    """How many letters there are, and whether case, look-alikes and lean make them harder."""

    letters: int
    lowercase: bool
    lookalikes: bool
    """The consonants resemble vowels, as Q does O."""
    size: float
    lean: float


class MixedLetters(Struct, frozen=True):
    """The puzzle: scattered letters, and whether to click vowels or consonants."""

    letters: tuple[Figure, ...]
    sound: str
    case: str
    """Empty where either case counts."""


def _traits(letter: str) -> tuple[str, str]:
    return "vowel" if letter in VOWELS else "consonant", "upper" if letter.isupper() else "lower"


def _fits(letter: str, sound: str, case: str) -> bool:
    return {sound, case} <= {*_traits(letter), ""}


def _kind(sound: str, case: str) -> Name:
    return compound(_CASES[case], _SOUNDS[sound]) if case else _SOUNDS[sound]


class VowelLetters(ScatterRule[MixedLetters, VowelLettersLevel]):
    """Click all the vowels, or all the consonants.

    Harder levels have more letters, in mixed case and with look-alikes.
    At `expert`, each letter is in a ring, and counts only if that is hooked through another.
    """

    like = ("MCA-Bench",)
    variants = ("vowels", "consonants", "one_case")
    levels = Levels(
        easy=VowelLettersLevel(6, lowercase=False, lookalikes=False, size=54, lean=8),
        medium=VowelLettersLevel(9, lowercase=True, lookalikes=False, size=48, lean=16),
        hard=VowelLettersLevel(12, lowercase=True, lookalikes=True, size=44, lean=26),
    )
    expert = KeyRings()

    def sample(self, rng: Rng, brief: Brief[VowelLettersLevel]) -> MixedLetters:
        level, cased = brief.level, brief.variant == "one_case"
        kinds = [(sound, case) for sound in _SOUNDS for case in (("upper", "lower") if cased else ("",))]
        sound, case = brief.aim.choice(kinds) if cased else (brief.variant.removesuffix("s"), "")
        source = CASED if cased else VOWELS + (_LOOKALIKES if level.lookalikes else CONSONANTS)
        source = "".join(letter for letter in source if cased or level.lowercase or letter.isupper())
        # There are as few consonants to draw from as vowels, or the letters that repeat would be the vowels.
        pools = {kind: cycle(rng.sample([x for x in source if _fits(x, *kind)], 2 if cased else 4)) for kind in kinds}
        least = level.letters // len(kinds) - 1 or 1
        letters = [next(pools[kind]) for kind in stratified(brief.aim, kinds, level.letters, least)]
        places = poses(rng, level.letters, self.board, level.size, level.lean, reach=1.32)
        return MixedLetters(tuple(map(Figure, letters, places)), sound, case)

    def solve(self, puzzle: MixedLetters) -> list[Solution]:
        letters = [letter.what for letter in puzzle.letters]
        require(set(letters) <= set(CASED if puzzle.case else VOWELS + CONSONANTS), "unclear_letter")
        return all_that(_fits(x, puzzle.sound, puzzle.case) for x in letters)

    def ask(self, puzzle: MixedLetters) -> Text:
        return SAY(puzzle.sound, kind=_kind(puzzle.sound, puzzle.case))

    def draw(self, puzzle: MixedLetters, stage: Stage) -> None:
        plates = Plates(stage, ("block", "keycap", "scrap"))
        for index, letter in enumerate(puzzle.letters):
            label = letter.what if letter.what in CASED else letter.what.upper()  # An o may look just like an O.
            plates.lay(index, letter.what, letter.pose, label)

    def explain(self, puzzle: MixedLetters, solution: Solution) -> Iterator[Text]:
        found, letters = [puzzle.letters[i] for i in solution.indices], across(puzzle.letters)
        rest = (letter for letter in letters if letter not in found)
        distractor = max(rest, key=lambda letter: (puzzle.sound in _traits(letter.what), letter.what in _LOOKALIKES))
        sound, case = _traits(distractor.what)
        yield SAY("read", letters=series(letter.what for letter in letters))
        yield SAY("near", distractor=spotted([distractor], self.board), actual=_kind(sound, puzzle.case and case))
        yield SAY("pick", found=spotted(found, self.board))

    def identity(self, puzzle: MixedLetters) -> object:
        return puzzle.sound, puzzle.case, [letter.what for letter in across(puzzle.letters)]

    def chance(self, puzzle: MixedLetters) -> float:
        return pick_chance(self, puzzle, len(puzzle.letters))
