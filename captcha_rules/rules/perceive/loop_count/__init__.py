from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import GridRule
from captcha_rules.draw.color import BLACK, WHITE, hsl, mix
from captcha_rules.kit.cells import Cells, Grounds
from captcha_rules.kit.wording import counted
from captcha_rules.rule import Brief, Levels, Name, Phrases, Rng, Text, all_that, require
from captcha_rules.rules.perceive.loop_count.knots import Knot, is_tangled, knot_curves, paint_knot, sample_knot
from captcha_rules.screen import Solution, Stage

_LOOP = Name("closed loop", "个绳圈")
_LARGE = Cells(2, 3, 0.82)

SAY = Phrases("""
ask:    Select every knot made of exactly {n} of ribbon. Ribbons run straight on at crossings.
        Click all tangles that hold exactly {n} of cord. At a crossing, a cord goes straight on.
        Which knots are woven from exactly {n}? Select them all. Cords never turn at a crossing.
        请选出所有恰好由{n}缠成的绳结（绳子在交叉处直行） | 点击每个正好含{n}的图案，绳子过交叉点时不拐弯
        哪些绳结恰好由{n}编成？请全部选中。绳子首尾相连，交叉处直行
seen:   Each knot has {crossings} crossings, so its cords pass {passes} times in all. I follow each until it closes.
        With {crossings} crossings in a knot, there are {passes} passes to find. I trace cords until I have them all.
        每个绳结有{crossings}个交叉点，每个经过两次，共{passes}次。逐根沿绳走回起点，直到数满为止。
        每个绳结的{crossings}个交叉点各被经过两次，合计{passes}次。逐根绕行一周，数它经过几次。
one:    At {cell}, one cord makes all {passes} passes: {count}.
        The knot at {cell} closes only after all {passes} passes: {count}.
        {cell}的一根绳就经过交叉点{passes}次，是{count}。 | {cell}经过{passes}次交叉才回到起点，只有{count}。
more:   At {cell}, the cords close after {terms} = {passes} passes: {count}.
        The cords at {cell} make {terms} passes, so it has {count}.
        {cell}的各根绳经过交叉点{terms} = {passes}次，共{count}。 | {cell}各绳经过交叉点的次数为{terms}，有{count}。
pick:   So I select {cells}. | Exactly {n}: {cells}.
        所以选择{cells}。 | 恰好有{n}的是{cells}。
""")


class LoopCountLevel(NamedTuple):
    """How many knots there are, the numbers of loops that occur, and how intricate a knot is."""

    cells: Cells
    counts: tuple[int, ...]
    size: int
    crossings: int
    """The same in every knot. It is even, since few weaves with an odd number have three loops."""


class Sampler(Struct, frozen=True):
    """The puzzle: knots, and the number of loops to find."""

    cells: Cells
    knots: tuple[Knot, ...]
    wanted: int

    def loops(self) -> list[int]:
        """How many closed ribbons each knot has."""
        return [len(knot.loops()) for knot in self.knots]


class LoopCount(GridRule[Sampler, LoopCountLevel]):
    """Select every knot that is woven from a given number of closed ribbons.

    Harder levels have more crossings and loops.
    """

    like = ("NextGen-CAPTCHAs",)
    variants = ("plait", "wheel", "star")
    min_height = 740
    levels = Levels(
        easy=LoopCountLevel(Cells(3, 2), counts=(1, 2), size=0, crossings=6),
        medium=LoopCountLevel(_LARGE, counts=(1, 2, 3), size=1, crossings=8),
        hard=LoopCountLevel(_LARGE, counts=(1, 2, 3), size=2, crossings=10),
    )
    expert = LoopCountLevel(Cells(4, 5, 0.9), counts=(1, 2, 3), size=2, crossings=12)

    def sample(self, rng: Rng, brief: Brief[LoopCountLevel]) -> Sampler:
        level = brief.level
        wanted, assigned = level.cells.stratify(brief.aim, level.counts)
        knots = (sample_knot(rng, brief.variant, level.size, loops, level.crossings) for loops in assigned)
        return Sampler(level.cells, tuple(knots), wanted)

    def solve(self, puzzle: Sampler) -> list[Solution]:
        require(all(is_tangled(knot.crossings()) for knot in puzzle.knots), "loose_loop")
        return all_that(loops == puzzle.wanted for loops in puzzle.loops())

    def ask(self, puzzle: Sampler) -> Text:
        return SAY("ask", n=counted(puzzle.wanted, _LOOP))

    def draw(self, puzzle: Sampler, stage: Stage) -> None:
        canvas, rng = stage.canvas, stage.rng
        grounds, pallor = Grounds(canvas, rng), rng.uniform(0, 0.5)
        hue, hues = rng.uniform(0, 360), rng.choice((20, 180))
        for index, knot, box in puzzle.cells.holding(puzzle.knots, stage.box):
            grounds.paint(box)
            color = hsl(hue + rng.spread(hues), 0.7, 0.7 if grounds.dark else 0.6)
            width = rng.uniform(3.2, 3.8) + 0.4 * (2 - knot.size)
            coats = [(mix(color, BLACK, 0.9 if grounds.dark else 0.72), width + 2.4)]
            coats.append((mix(color, WHITE, pallor), width))
            # A knot is widened with its cell, which opens the spaces between its ribbons.
            wide, curves = box.width / box.height, knot_curves(knot, rng)
            curves = {port: [complex(z.real * wide, z.imag) for z in arc] for port, arc in curves.items()}
            proof = stage.option(index, box.inset(8), "tile", Name("knot", "绳结"), area=box, fill=0.12)
            with proof, canvas.at(box.centre, (box.height - rng.uniform(13, 17)) / 100):
                paint_knot(canvas, knot, curves, coats)

    def explain(self, puzzle: Sampler, solution: Solution) -> Iterator[Text]:
        cells, n, crossings = puzzle.cells, counted(puzzle.wanted, _LOOP), puzzle.knots[0].meetings.count("x")
        yield SAY("seen", crossings=crossings, passes=2 * crossings)
        for index, knot in enumerate(puzzle.knots):
            cords = sorted(map(len, knot.crossings()), reverse=True)
            terms, count = " + ".join(map(str, cords)), counted(len(cords), _LOOP)
            yield SAY(
                "more" if cords[1:] else "one", cell=cells.name(index), terms=terms, passes=sum(cords), count=count
            )
        yield SAY("pick", cells=cells.names(solution.indices), n=n)

    def identity(self, puzzle: Sampler) -> object:
        return puzzle.knots, puzzle.wanted
