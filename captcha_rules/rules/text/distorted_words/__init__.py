import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import shapely
from msgspec import Struct

from captcha_rules.draw.canvas import Shape
from captcha_rules.kit.lettering import Distortion, Paper, set_line
from captcha_rules.kit.wording import listed, quoted
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Rng, Rule, Text, require
from captcha_rules.rules.text.distorted_words.flawed_words import FlawedWords
from captcha_rules.screen import Enter, Field, Solution, Stage, Widget, only
from synth.assets.vocabulary import WORDS
from synth.seeds import Pool

MERGING = ("rn", "cl", "vv")
"""Run together, these read as m, d and w."""
MIN_BREAK = 10
"""In board units. The break is also twice as wide as any gap within a word."""

_WORDS = Pool((word for word in WORDS if not any(pair in word for pair in MERGING)), name="word")
_OF_LENGTH = {length: sum(len(word) == length for word in WORDS) for length in set(map(len, WORDS))}
_LABELS = (
    Name("The words", "图中的单词"),
    Name("Words in the image", "图片单词"),
    Name("Security words", "验证单词"),
)
_CASES = (Name("in lower case", "全部小写"), Name("in capitals", "全部大写"))

SAY = Phrases("""
beside: Type the two words {case}, with a space between them. | Enter both words {case}, separated by a space.
        Copy the two words from left to right, {case}, with one space between.
        请输入图中的两个英文单词，{case}，中间空一格 | 请从左到右填写两个单词，{case}，用空格隔开
        看图输入两个单词（{case}，以一个空格分隔）
above:  Type the top word, a space, then the bottom word, {case}. | Enter both words {case}, top first, with a space.
        Copy the two words from top to bottom, {case}, with one space between.
        请先输入上面的单词，空一格，再输入下面的，{case} | 请从上到下填写两个单词，{case}，用空格隔开
        看图输入上下两个单词（先上后下，{case}，以一个空格分隔）
sorted: Type all {count} words in alphabetical order, {case}, with spaces between them.
        Enter the {count} words from A to Z, {case}, separated by spaces.
        请按字母表顺序输入图中的{count}个英文单词，{case}，用空格隔开
        把{count}个单词按 A 到 Z 的顺序填写（{case}，以空格分隔）
words:  Ignoring the thin curves, the words are {words}. | Line by line I read {words}.
        忽略干扰线，图中的单词是{words}。 | 逐行辨认，依次是{words}。
gap:    One wide gap splits the warped letters into words of {m} and {n} letters.
        The letters fall into two groups, {m} on the left and {n} on the right.
        一处较宽的空隙把字母分成两个单词，分别有{m}个和{n}个字母。 | 字母分为左右两组，左边{m}个，右边{n}个。
rows:   The top line has {m} letters and the bottom line {n}. | There are two lines, of {m} and {n} warped letters.
        上面一行有{m}个字母，下面一行有{n}个。 | 图中有两行扭曲的字母，分别是{m}个和{n}个。
blot:   Where the blot lies, the letters swap shades but keep their shapes. | The blot only inverts the letters on it.
        色块处的字母只是反色，形状不变。 | 色块上的字母只是颜色反了过来。
read:   Ignoring the thin curves, they spell {first} and {second}. | Letter by letter I get {first}, then {second}.
        忽略干扰线，拼出来是{first}和{second}。 | 逐个字母辨认，先是{first}，再是{second}。
type:   I click {field} and type {text}. | So {text} goes into {field}.
        点击{field}一栏，输入{text}。 | 所以在{field}中填{text}。
""")


class DistortedWordsLevel(NamedTuple):
    """How long the words are, and how much they are warped."""

    lengths: tuple[int, ...]
    distortion: Distortion
    words: int = 2
    """More than two are to be put in alphabetical order."""


class WarpedWords(Struct, frozen=True):
    """The puzzle: words to read, and how they are set."""

    words: tuple[str, ...]
    stacked: bool
    blotted: bool
    distortion: Distortion
    label: Name

    @property
    def lines(self) -> list[tuple[str, ...]]:
        """The words of each line: two, or one where they are stacked."""
        each = 1 if self.stacked else 2
        return [self.words[start : start + each] for start in range(0, len(self.words), each)]


def clear_break(letters: Sequence[Shape], first: int) -> bool:
    """Whether the gap after the `first` letters of a line, and no other, reads as a space."""
    gaps = [right[0] - left[2] for left, right in itertools.pairwise(shapely.bounds(letters).tolist())]
    return bool(gaps.pop(first - 1) >= max(MIN_BREAK, 2 * max(gaps)))


def _blot(rng: Rng, letter: Box) -> shapely.Polygon:
    """A lopsided oval over a letter and its neighbours."""
    (x, y), wide, tall, phase = letter.centre, rng.uniform(34, 56), rng.uniform(20, 30), rng.uniform(0, math.tau)
    y += rng.spread(8)
    radii = ((step * math.tau / 36, 1 + 0.12 * math.sin(step * math.tau / 12 + phase)) for step in range(36))
    return shapely.Polygon([(x + wide * r * math.cos(a), y + tall * r * math.sin(a)) for a, r in radii])


class DistortedWords(Rule[WarpedWords, DistortedWordsLevel]):
    """Type several warped words.

    Harder levels have longer words, set tighter and warped more, and more of them to put in alphabetical order.
    At `expert`, the letters lie at any turn, and a word with a mirrored letter is left out.
    """

    like = ("MCA-Bench",)
    variants = ("lowercase", "capitals", "stacked", "blotted")
    levels = Levels(
        easy=DistortedWordsLevel((4, 5), Distortion(turn=6, wave=0.05, gap=0.08, strikes=1)),
        medium=DistortedWordsLevel((5, 6), Distortion(turn=11, wave=0.08, gap=0.04, strikes=2)),
        hard=DistortedWordsLevel((5, 6, 7), Distortion(turn=15, wave=0.11, gap=0.01, strikes=4), words=4),
    )
    expert = FlawedWords(_WORDS)

    def sample(self, rng: Rng, brief: Brief[DistortedWordsLevel]) -> WarpedWords:
        drawn = (_WORDS.pick(rng) for _ in range(400))
        fitting = (word for word in drawn if len(word) in brief.level.lengths)
        words = list(itertools.islice(fitting, brief.level.words))
        require(len(set(words)) == brief.level.words, "repeated_word")
        shown = tuple(word.upper() if brief.variant == "capitals" else word for word in words)
        stacked, blotted = brief.variant == "stacked", brief.variant == "blotted"
        return WarpedWords(shown, stacked, blotted, brief.level.distortion, rng.choice(_LABELS))

    def solve(self, puzzle: WarpedWords) -> list[Solution]:
        text = " ".join(sorted(puzzle.words) if puzzle.words[2:] else puzzle.words)
        require(not any(pair in text for pair in MERGING), "confusable_character")
        return only(Enter("words", text))

    def ask(self, puzzle: WarpedWords) -> Text:
        key = "sorted" if puzzle.words[2:] else "above" if puzzle.stacked else "beside"
        return SAY(key, case=_CASES[puzzle.words[0].isupper()], count=len(puzzle.words))

    def widget(self, puzzle: WarpedWords) -> Widget:
        field = Field("words", puzzle.label, Name("Type them here", "请输入单词"))
        return Widget(board={1: 88, 2: 128}.get(len(puzzle.lines), 220), inputs=(field,))

    def draw(self, puzzle: WarpedWords, stage: Stage) -> None:
        canvas, rng, box = stage.canvas, stage.rng, stage.box
        letters = []
        for words, row in zip(puzzle.lines, box.grid(1, len(puzzle.lines), -8), strict=True):
            line = set_line(rng, "   ".join(words), row if words[1:] else row.inset(24, 0), puzzle.distortion)
            require(not words[1:] or clear_break(line, len(words[0])), "unclear_break")
            letters += line
        paper = Paper(canvas, rng, box)
        blot, ink, ground = shapely.Polygon(), paper.ink(), canvas.color_at(box)
        if puzzle.blotted:
            blot = _blot(rng, Box(*rng.choice(letters).bounds))
            canvas.shape(blot, ink)
        for letter in letters:
            with stage.clue(letter):
                if puzzle.blotted:
                    canvas.shape(letter, ink)
                else:
                    paper.write(letter)
                if blot.intersects(letter):
                    canvas.shape(blot & shapely.make_valid(letter, method="structure"), ground)
        paper.strike(puzzle.distortion.strikes)

    def explain(self, puzzle: WarpedWords, solution: Solution) -> Iterator[Text]:
        first, second, *more = puzzle.words
        if not more:
            yield SAY("rows" if puzzle.stacked else "gap", m=len(first), n=len(second))
        if puzzle.blotted:
            yield SAY("blot")
        if more:
            yield SAY("words", words=listed(map(quoted, puzzle.words)))
        else:
            yield SAY("read", first=quoted(first), second=quoted(second))
        yield SAY("type", field=quoted(puzzle.label), text=quoted(solution.text))

    def identity(self, puzzle: WarpedWords) -> object:
        return [word.lower() for word in puzzle.words]

    def chance(self, puzzle: WarpedWords) -> float:
        return 1 / math.prod(_OF_LENGTH[len(word)] for word in puzzle.words)
