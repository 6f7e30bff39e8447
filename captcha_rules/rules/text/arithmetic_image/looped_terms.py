"""The `expert` level: the terms are scattered, and only those inside a winding loop count."""

import itertools
from collections.abc import Iterator

from msgspec import Struct

from captcha_rules.bases import number_field
from captcha_rules.draw.fonts import Font
from captcha_rules.kit.paths.loops import Loop, enclosed, way_out, wind_loop
from captcha_rules.kit.scatter import scatter
from captcha_rules.kit.shades import lch
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import joined, noted, quoted
from captcha_rules.rule import Box, Brief, ExpertRule, Name, Phrases, Point, Rng, Text, require
from captcha_rules.screen import WIDE, Enter, Solution, Stage, Widget, only

BOARD = Box(0, 0, WIDE, 460)
_TERMS = 17
_LABEL = Name("Answer", "你的答案")

SAY = Phrases("""
ask:   The line is one closed loop. Add up the numbers that are inside it, and type the sum.
       Enter the sum of all the numbers that the winding line encloses. It is a single closed loop.
       图中是一条闭合的曲线，请把它围住的数相加，输入结果 | 曲线首尾相连，位于它内部的各数之和是多少？
count: From each number I go straight to an edge and count the times that I cross the line: {counts}.
       I count the line's crossings on a straight way from each number to an edge: {counts}.
       从每个数沿直线走到图片边缘，数穿过曲线的次数：{counts}。 | 逐个数出直行到边缘要穿过曲线几次：{counts}。
add:   Those with an odd count are inside: {terms} = {answer}. | An odd count means inside, so {terms} = {answer}.
       次数为奇数的在内部：{terms} = {answer}。 | 奇数次说明在曲线里面，所以 {terms} = {answer}。
type:  I click the {field} field and type {answer}. | So {answer} goes into {field}.
       点击{field}一栏，输入 {answer}。 | 所以在{field}中填 {answer}。
""")


class LoopedSum(Struct, frozen=True):
    """The puzzle: a closed line, and numbers on both sides of it."""

    loop: Loop
    terms: tuple[int, ...]
    spots: tuple[Point, ...]

    @property
    def inside(self) -> list[int]:
        """The terms that count."""
        return list(itertools.compress(self.terms, enclosed(self.loop, self.spots)))


class LoopedTerms(ExpertRule[LoopedSum]):
    """Add up the numbers inside a winding loop."""

    def sample(self, rng: Rng, brief: Brief[None]) -> LoopedSum:
        count, spots = brief.aim.randint(6, _TERMS - 6), sorted(scatter(rng, _TERMS, BOARD.inset(62), 70))
        loop = wind_loop(rng, BOARD, spots, brief.aim.shuffled(index < count for index in range(_TERMS)))
        return LoopedSum(loop, tuple(rng.sample(range(11, 100), _TERMS)), tuple(spots))

    def solve(self, puzzle: LoopedSum) -> list[Solution]:
        require(len(inside := puzzle.inside) > 1, "nothing_to_add")
        return only(Enter("answer", str(sum(inside))))

    def ask(self, puzzle: LoopedSum) -> Text:
        return SAY("ask")

    def widget(self, puzzle: LoopedSum) -> Widget:
        return Widget(BOARD.height, (number_field("answer", _LABEL),), width=WIDE)

    def draw(self, puzzle: LoopedSum, stage: Stage) -> None:
        canvas, rng, hue = stage.canvas, stage.rng, stage.rng.uniform(0, 360)
        surface = rng.choice(("paper", "enamel", "slate"))
        paint_surface(canvas, rng, stage.box, surface)
        font, dark = Font(rng.choice(("roboto", "rubik", "roboto_slab", "nunito")), 20, 700), surface == "slate"
        canvas.polygon(puzzle.loop, lch(80 if dark else 42, 50, hue), stroke=2.8)
        for term, at in zip(puzzle.terms, puzzle.spots, strict=True):
            with stage.clue(Box.around(at, 22, 15), fill=0.2):
                canvas.text(str(term), at, font, lch(94 if dark else 16, 24, hue + 180), "centre")

    def explain(self, puzzle: LoopedSum, solution: Solution) -> Iterator[Text]:
        pairs = zip(map(str, puzzle.terms), puzzle.spots, strict=True)
        yield SAY("count", counts=joined(noted(Name(term, term), way_out(puzzle.loop, at)) for term, at in pairs))
        yield SAY("add", terms=" + ".join(map(str, puzzle.inside)), answer=solution.text)
        yield SAY("type", field=quoted(_LABEL), answer=solution.text)

    def chance(self, puzzle: LoopedSum) -> float:
        """The sums spread with a standard deviation of about 110, so the likeliest comes once in about 270."""
        return 1 / 270
