import string
from collections.abc import Iterator

from msgspec import Struct

from captcha_rules.bases import OrderRule, visits
from captcha_rules.draw.outlines import glyph
from captcha_rules.kit.figures import FINISHES, paint_figure
from captcha_rules.kit.ordering import Figure, OrderLevel, matches, paint_chip, strew
from captcha_rules.kit.wording import series
from captcha_rules.rule import Brief, Levels, Phrases, Rng, Text, in_order, require
from captcha_rules.rules.order.letter_order.sticks import Sticks
from captcha_rules.screen import Solution, Stage
from synth.assets.vocabulary import WORDS
from synth.seeds import Pool

TWINS = ("NZ", "MWE", "CU", "LV", "OQD", "HI", "Il1", "bdpq", "nu", "mw", "ae", "ft", "hy", "gq")
"""Letters that pass for each other when turned. A board has at most one of each group."""
UNMISTAKABLE = "ABDFGHJKPRSTXY"
"""Where no prompt says which letters to expect, each must be known by itself, however it is turned."""

_MIXED = "ABDEFGHMNRTYadefghmnrty"  # None whose two cases differ by size alone.
_FAMILIES = ("roboto", "rubik", "nunito", "roboto_slab", "lora", "fredoka", "archivo_black", "domine")

SAY = Phrases("""
listed:     Click these letters in order: “{spaced}” | Find and click, one after another: “{spaced}”
            Select the letters “{spaced}” in that order.
            请依次点击字母“{chars}” | 请按顺序在图中点击“{chars}” | 按先后顺序选出字母：“{chars}”
cased:      Click these in order, matching upper and lower case: “{spaced}” | Case matters. Click in turn: “{spaced}”
            Select “{spaced}” in that order (case-sensitive).
            请依次点击“{chars}”，区分大小写 | 注意大小写，按顺序点击“{chars}” | 按先后顺序选出“{chars}”（区分大小写）
word:       Click the letters that spell “{word}”, in order. | Spell “{word}” by clicking its letters.
            Select the letters of the word “{word}” from first to last.
            请依次点击字母，拼出单词“{word}” | 请按拼写顺序点击“{word}”的字母 | 从头到尾选出单词“{word}”的每个字母
ascending:  Click all the letters in alphabetical order. | Click every letter, in order from A to Z.
            Select all the letters, earliest in the alphabet first.
            请按字母表顺序点击所有字母 | 请按从 A 到 Z 的顺序点击全部字母 | 按字母表的先后，依次选出每个字母
descending: Click all the letters in reverse alphabetical order. | Click every letter, in order from Z to A.
            Select all the letters, latest in the alphabet first.
            请按字母表的倒序点击所有字母 | 请按从 Z 到 A 的顺序点击全部字母 | 按字母表从后往前，依次选出每个字母
order:      The order to follow is {chars}. | I need {chars}, in that order.
            点击顺序应为{chars}。 | 需要依次找到{chars}。
found:      In the picture, {places}. | Allowing for their tilt, {places}.
            图中{places}。 | 字母有些倾斜，逐个辨认：{places}。
skip:       The prompt does not ask for {rest}. | I leave {rest} alone.
            提示中没有{rest}，不点。 | 跳过干扰字母{rest}。
""")


def has_twins(letters: str) -> bool:
    """Whether two of the letters could be taken for each other."""
    return any(len(set(group) & set(letters)) > 1 for group in TWINS)


_SPELLABLE = [word for word in map(str.upper, WORDS) if len(set(word)) == len(word) and not has_twins(word)]
_WORDS = Pool(_SPELLABLE, key=str.lower, name="word")  # In lower case, a word is in the same split for every type.


class LetterBoard(Struct, frozen=True):
    """The puzzle: scattered letters, and how their order is given."""

    prompt: str
    """Empty when the alphabet gives the order."""
    figures: tuple[Figure, ...]
    asked_as: str

    @property
    def wanted(self) -> str:
        """The letters to click, in order."""
        shown = sorted((figure.what for figure in self.figures), reverse=self.asked_as == "descending")
        return self.prompt or "".join(shown)


class LetterOrder(OrderRule[LetterBoard, OrderLevel]):
    """Click scattered letters in the order that is asked for.

    Harder levels have more letters and decoys, turned further.
    At `expert`, the letters are on a heap of sticks, and their order is that of the heap.
    """

    like = ("MCA-Bench",)
    variants = ("listed", "cased", "word", "alphabet")
    levels = Levels(
        easy=OrderLevel(wanted=(3, 4), decoys=2, size=42, turn=14, skew=0.0),
        medium=OrderLevel(wanted=(4, 5), decoys=3, size=38, turn=26, skew=0.1),
        hard=OrderLevel(wanted=(5, 6), decoys=4, size=33, turn=38, skew=0.18),
    )
    expert = Sticks()

    def sample(self, rng: Rng, brief: Brief[OrderLevel]) -> LetterBoard:
        level, aim = brief.level, brief.aim
        if brief.variant == "alphabet":
            level = level._replace(wanted=tuple(count + 1 for count in level.wanted), decoys=0)
            _, figures = strew(rng, aim, UNMISTAKABLE, self.board, level)
            return LetterBoard("", figures, aim.choice(("ascending", "descending")))
        count, word = aim.choice(level.wanted), ""
        stock = rng.shuffled(_MIXED if brief.variant == "cased" else string.ascii_uppercase)
        if brief.variant == "word":
            words = [_WORDS.pick(rng) for _ in range(24)]
            word = min(words, key=lambda other: abs(len(other) - count))
            count, stock = len(word), list(word + "".join(words[::-1]))  # Decoys are as common as letters in words.
        letters = ""
        for letter in stock:
            if len(letters) < count + level.decoys and letter not in letters and not has_twins(letters + letter):
                letters += letter
        require(len(letters) == count + level.decoys, "crowded")
        wanted, figures = strew(rng, aim, letters, self.board, level._replace(wanted=(count,)))
        return LetterBoard(word or "".join(wanted), figures, brief.variant)

    def solve(self, puzzle: LetterBoard) -> list[Solution]:
        shown = "".join(figure.what for figure in puzzle.figures)
        require(not has_twins(shown) and (puzzle.prompt or set(shown) <= set(UNMISTAKABLE)), "lookalike")
        return in_order(matches(puzzle.wanted, puzzle.figures))

    def ask(self, puzzle: LetterBoard) -> Text:
        prompt = puzzle.prompt or " "
        return SAY(puzzle.asked_as, spaced=" ".join(prompt), chars=series(prompt), word=prompt)

    def draw(self, puzzle: LetterBoard, stage: Stage) -> None:
        stage.picture()
        rng = stage.rng
        finish, families = rng.choice((*FINISHES, "chip", "chip")), rng.sample(_FAMILIES, rng.choice((1, 4)))
        corner = rng.choice((0.15, 0.49))
        for index, figure in enumerate(puzzle.figures):
            # A bare bar could be an I, an l or a dash; with serifs it is an I.
            outline = glyph(figure.what, "roboto_slab" if figure.what == "I" else rng.choice(families))
            shape, side = figure.pose.apply(outline), figure.pose.size * 1.12
            chip = paint_chip(stage.canvas, rng, figure.pose, side, side, corner) if finish == "chip" else None
            area = chip.outline if chip else shape.convex_hull.simplify(0.5).buffer(5, quad_segs=1)
            with stage.option(index, shape, "letter", figure.what, area):
                if chip:
                    stage.canvas.shape(shape, chip.ink)
                else:
                    paint_figure(stage.canvas, rng, shape, finish)

    def explain(self, puzzle: LetterBoard, solution: Solution) -> Iterator[Text]:
        yield SAY("order", chars=series(puzzle.wanted))
        yield from visits(SAY, puzzle.figures, solution, self.board_of(puzzle))
