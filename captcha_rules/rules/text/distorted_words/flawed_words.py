"""The `expert` level: every letter is turned, and a word counts only if none of its letters is mirrored."""

import itertools
from collections.abc import Iterator

from msgspec import Struct

from captcha_rules.draw.outlines import glyph
from captcha_rules.kit.cells import Cells, Grounds
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.shades import lch
from captcha_rules.kit.wording import listed, noted, quoted
from captcha_rules.rule import Box, Brief, ExpertRule, Name, Phrases, Rng, Text, require
from captcha_rules.screen import WIDE, Enter, Field, Solution, Stage, Widget, only
from synth.seeds import Pool

HANDED = "FGJLNPRS"
"""The capitals that are plainly unlike their mirror images, in a face with serifs."""
_TURN_INTO_OTHERS = "MWZ"
_CELLS, _HEIGHT = Cells(2, 11, 0.18), 29
_LABEL = Name("The words", "图中的单词")

SAY = Phrases("""
ask:   Type only the words with no mirrored letter (turned is fine): row by row, in capitals, with spaces between.
       Letters may be rotated, but skip any word with a mirrored one. Enter the rest row by row, in capitals, spaced.
       字母可以旋转。请逐行从左到右，输入不含镜像字母的单词，全部大写，用空格隔开
       含有镜像字母的单词不要（只是旋转的不算镜像），其余的请逐行从左到右输入，全部大写，以空格分隔
flaws: I turn each letter upright in my mind. These words have one that is back to front: {words}.
       Once upright, one letter is a mirror image in each of {words}.
       把每个字母转正来看，这些单词含有镜像字母：{words}。 | 转正后有一个字母左右相反的是{words}。
type:  The rest are sound, so I click {field} and type {text}. | That leaves {text}, which goes into {field}.
       其余单词没有镜像字母，点击{field}一栏，输入{text}。 | 所以在{field}中填{text}。
""")


class TumbledWord(Struct, frozen=True):
    """A word, how far each letter is turned, and the place of the one that is mirrored, if any is."""

    text: str
    turns: tuple[int, ...]
    mirrored: int | None


class WordList(Struct, frozen=True):
    """The puzzle: words in reading order."""

    words: tuple[TumbledWord, ...]


def _handed(word: str) -> list[int]:
    return [place for place, letter in enumerate(word) if letter in HANDED]


def _suits(word: str) -> bool:
    return 4 <= len(word) <= 6 and len(_handed(word)) >= 2 and set(word).isdisjoint(_TURN_INTO_OTHERS)


class FlawedWords(ExpertRule[WordList]):
    """Type the words that have no mirrored letter."""

    def __init__(self, words: Pool[str]) -> None:
        self.words = words

    def sample(self, rng: Rng, brief: Brief[None]) -> WordList:
        drawn = dict.fromkeys(filter(_suits, (self.words.pick(rng).upper() for _ in range(800))))
        require(len(drawn) >= _CELLS.total, "repeated_word")
        # Words with many handed letters take the most judging.
        texts = sorted(itertools.islice(drawn, 2 * _CELLS.total), key=lambda text: -len(_handed(text)))
        sound, words = _CELLS.choose(brief.aim, range(9, 14)), []
        for index, text in enumerate(rng.shuffled(texts[: _CELLS.total])):
            turns = tuple(rng.randint(50, 310) if letter in HANDED else rng.randint(-40, 40) for letter in text)
            words.append(TumbledWord(text, turns, None if index in sound else rng.choice(_handed(text))))
        return WordList(tuple(words))

    def solve(self, puzzle: WordList) -> list[Solution]:
        require(all(word.mirrored in (None, *_handed(word.text)) for word in puzzle.words), "its_own_mirror")
        return only(Enter("words", " ".join(word.text for word in puzzle.words if word.mirrored is None)))

    def ask(self, puzzle: WordList) -> Text:
        return SAY("ask")

    def widget(self, puzzle: WordList) -> Widget:
        return Widget(_CELLS.height(WIDE), (Field("words", _LABEL, Name("Type them here", "请输入单词")),), width=WIDE)

    def draw(self, puzzle: WordList, stage: Stage) -> None:
        canvas, rng = stage.canvas, stage.rng
        grounds = Grounds(canvas, rng, patterns=("plain", "blend"))
        for _, word, box in _CELLS.holding(puzzle.words, stage.box):
            grounds.paint(box)
            ink = lch(88 if grounds.dark else 28, 36, rng.uniform(0, 360))
            for place, (letter, turn) in enumerate(zip(word.text, word.turns, strict=True)):
                shape, at = glyph(letter, "roboto_slab", 600), box.centre[0] + 41 * (place - (len(word.text) - 1) / 2)
                size, hand = _HEIGHT / Box(*shape.bounds).height, -1 if place == word.mirrored else 1
                shape = Pose((at, box.centre[1]), size, turn, hand).apply(shape)
                with stage.clue(shape):
                    canvas.shape(shape, ink)

    def explain(self, puzzle: WordList, solution: Solution) -> Iterator[Text]:
        flawed = (noted(quoted(one.text), one.text[one.mirrored]) for one in puzzle.words if one.mirrored is not None)
        yield SAY("flaws", words=listed(flawed))
        yield SAY("type", field=quoted(_LABEL), text=quoted(solution.text))

    def chance(self, puzzle: WordList) -> float:
        return _CELLS.chance(sum(word.mirrored is None for word in puzzle.words))
