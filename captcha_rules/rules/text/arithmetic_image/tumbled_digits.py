"""The `expert` level: the terms are digits at any turn, and those that are mirror images do not count."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from captcha_rules.bases import number_field
from captcha_rules.draw.outlines import glyph
from captcha_rules.kit.ordering import Figure
from captcha_rules.kit.shades import lch
from captcha_rules.kit.shapes.swatches import in_unit_disc
from captcha_rules.kit.strewn import poses
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import pinpoints, quoted
from captcha_rules.rule import Box, Brief, ExpertRule, Name, Phrases, Rng, Text, require
from captcha_rules.screen import WIDE, Enter, Solution, Stage, Widget, only

BOARD = Box(0, 0, WIDE, 520)
HANDED_DIGITS = "2457"
"""Of the others, a 6 turns into a 9, and the rest are nearly their own mirror images."""
_TERMS, _SIZE = 80, 45
_LABEL = Name("Answer", "你的答案")

SAY = Phrases("""
ask:   Add up all the digits that are not mirror images, and type the sum. They may be turned to any angle.
       Every digit is rotated, and some are also mirrored. Enter the sum of those that are not mirrored.
       图中的数字角度不一，有些是镜像。请把不是镜像的数字全部相加，输入结果
       数字可能旋转过任意角度。去掉镜像的，其余各数之和是多少？
true:  Turned upright, a {digit} reads the right way round at {places}. | The unmirrored {digit}s are at {places}.
       转正后不是镜像的{digit}在{places}。 | 没有翻转的{digit}位于{places}。
add:   The other {mirrored} are mirror images, so the sum is {terms} = {answer}.
       Leaving out {mirrored} mirror images, I get {terms} = {answer}.
       其余{mirrored}个是镜像，所以和为 {terms} = {answer}。 | 去掉{mirrored}个镜像，得 {terms} = {answer}。
type:  I click the {field} field and type {answer}. | So {answer} goes into {field}.
       点击{field}一栏，输入 {answer}。 | 所以在{field}中填 {answer}。
""")


class StrewnSum(Struct, frozen=True):
    """The puzzle: turned digits, of which some are mirrored."""

    digits: tuple[Figure, ...]

    @property
    def terms(self) -> list[Figure]:
        """Those that count."""
        return [digit for digit in self.digits if not digit.mirrored]


class TumbledDigits(ExpertRule[StrewnSum]):
    """Add up the digits that are not mirror images."""

    def sample(self, rng: Rng, brief: Brief[None]) -> StrewnSum:
        count, places = brief.aim.randint(28, _TERMS - 28), rng.shuffled(poses(rng, _TERMS, BOARD, _SIZE, 180))
        handed = (replace(pose, squeeze=1 if index < count else -1) for index, pose in enumerate(places))
        return StrewnSum(tuple(Figure(rng.choice(HANDED_DIGITS), pose) for pose in handed))

    def solve(self, puzzle: StrewnSum) -> list[Solution]:
        require(all(digit.what in HANDED_DIGITS for digit in puzzle.digits), "reads_both_ways")
        return only(Enter("answer", str(sum(int(digit.what) for digit in puzzle.terms))))

    def ask(self, puzzle: StrewnSum) -> Text:
        return SAY("ask")

    def widget(self, puzzle: StrewnSum) -> Widget:
        return Widget(BOARD.height, (number_field("answer", _LABEL),), width=WIDE)

    def draw(self, puzzle: StrewnSum, stage: Stage) -> None:
        canvas, rng, surface = stage.canvas, stage.rng, stage.rng.choice(("paper", "enamel", "slate"))
        paint_surface(canvas, rng, stage.box, surface)
        family = rng.choice(("roboto", "roboto_slab"))
        outlines = {digit: in_unit_disc(glyph(digit, family, 600)) for digit in HANDED_DIGITS}
        for digit in puzzle.digits:
            shape = digit.pose.apply(outlines[digit.what])
            with stage.clue(shape):
                canvas.shape(shape, lch(86 if surface == "slate" else 32, 40, rng.uniform(0, 360)))

    def explain(self, puzzle: StrewnSum, solution: Solution) -> Iterator[Text]:
        tally = sorted(Counter(digit.what for digit in puzzle.terms).items())
        for value, _ in tally:
            spots = (digit.pose.at for digit in puzzle.terms if digit.what == value)
            yield SAY("true", digit=value, places=pinpoints(spots, BOARD))
        terms = " + ".join(f"{count} × {value}" for value, count in tally)
        yield SAY("add", mirrored=len(puzzle.digits) - len(puzzle.terms), terms=terms, answer=solution.text)
        yield SAY("type", field=quoted(_LABEL), answer=solution.text)

    def chance(self, puzzle: StrewnSum) -> float:
        """One of 25 numbers of terms, which are 4.5 on average, spreads the sums evenly over about 110 values."""
        return 1 / 110
