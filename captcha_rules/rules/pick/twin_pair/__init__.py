import itertools
from collections import Counter
from collections.abc import Iterator
from operator import getitem, ne
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from captcha_rules.draw.color import BLACK, fade, hsl
from captcha_rules.kit.cells import Cells
from captcha_rules.kit.shades import SHADES, shade
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import compound, listed
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Rng, Rule, Text
from captcha_rules.rules.pick.twin_pair.ladybugs import Ladybugs
from captcha_rules.rules.pick.twin_pair.near_copies import SUBJECTS
from captcha_rules.screen import WIDTH, Solution, Stage, Widget, clicks

Code = tuple[int, ...]
"""Which body colour, which trim colour, and which form of each of three parts."""

_COLORS = ("red", "orange", "green", "blue", "purple", "pink", "brown")
_CHOICES = (1, 2, 2, 2, 2)
"""How many values each trait takes on one board. With more, the small groups would hold the twins."""
_WEIGHTS = np.array([(1, 1, 1, 1, 1), (6, 3, 1, 1, 1)]).T
"""What each trait counts for in a description, and at a glance."""

SAY = Phrases("""
ask:   Click the two that are identical, apart from their tilt and background.
       Only two of these match exactly. Select both, ignoring tilt and background.
       Find the twins: click the two with the same colors and parts, on any background.
       请点击完全相同的一对{thing}（不计倾斜和底色） | 只有一对{thing}一模一样，请把它们选出来，倾斜和底色不算差别
       请找出颜色和部件都相同的一对{thing}，底色不限
twins: At {first} and at {second} I see the same {thing}, with {traits}.
       The {thing} at {first} and the one at {second} both have {traits}.
       {first}和{second}的{thing}特征相同：{traits}。 | {first}与{second}的{thing}都是{traits}。
near:  The closest copy, at {distractor}, has {has} instead of {lacks}.
       The one at {distractor} is close, but has {has}, not {lacks}.
       与它们最像的在{distractor}，但它是{has}，而非{lacks}。 | {distractor}的那个很像，区别在于{lacks}换成了{has}。
pick:  No other two agree in everything, so I click this pair.
       Every other pair differs somewhere, so these are the two.
       其余任何两个都有差别，所以点击这一对。 | 没有第二对完全相同，答案就是这两个。
""")


class TwinPairLevel(NamedTuple):
    """How many figures there are, and how little they differ."""

    columns: int
    rows: int
    steps: int
    """In up to how many traits a figure differs from the one that it was copied from."""
    tilt: float


class Crowd(Struct, frozen=True):
    """The puzzle: a grid of figures, each given as a code of its colours and parts."""

    subject: str
    codes: tuple[Code, ...]
    colors: tuple[tuple[str, ...], tuple[str, ...]]
    columns: int
    tilt: float

    @property
    def cells(self) -> Cells:
        """The grid of figures."""
        return Cells(self.columns, len(self.codes) // self.columns, 0.8 if self.columns == 3 else 1, gap=2)

    def traits(self, code: Code) -> list[Name]:
        """A figure's colours and parts in words, in the order of its code."""
        body, trim = (SHADES[colors[value]].name for colors, value in zip(self.colors, code, strict=False))
        article = "an" if body.en == "orange" else "a"
        forms = (part[value] for part, value in zip(SUBJECTS[self.subject].parts, code[2:], strict=True))
        return [Name(f"{article} {body.en} body", f"{body.zh}主体"), compound(trim, Name("trim", "配件")), *forms]


def _distance(first: Code, second: Code) -> int:
    return sum(map(ne, first, second))


def _copies(rng: Rng, level: TwinPairLevel, count: int) -> list[Code]:
    codes = [tuple(map(rng.randrange, _CHOICES))]
    while len(codes) < count:
        changed, source = rng.sample(range(1, 5), level.steps), rng.choice(codes)
        code = tuple(rng.randrange(_CHOICES[i]) if i in changed else value for i, value in enumerate(source))
        if code not in codes:
            codes.append(code)
    return codes


def _middling(codes: list[Code]) -> list[Code]:
    """Those that, given a twin, would be neither more nor less like the rest than every other."""
    distances = (np.array(codes)[:, None] != np.array(codes)) @ _WEIGHTS
    totals = distances.sum(axis=0) + distances  # For each choice of twin, each figure's distance from the crowd.
    own = totals.diagonal().T[:, None]
    fair = ((totals < own).any(axis=1) & (totals > own).any(axis=1)).all(axis=1)
    return list(itertools.compress(codes, fair))


def _marks_a_pair(codes: list[Code]) -> bool:
    """Whether just two figures share some trait, which makes them a good guess."""
    return any(2 in Counter(trait).values() for trait in zip(*codes, strict=True))


class TwinPair(Rule[Crowd, TwinPairLevel]):
    """Click the two identical figures among near copies.

    Harder levels have figures that differ in one part, and then more of them.
    At `expert`, several pairs of ladybugs are twins at any turn, and the other pairs are mirror images.
    """

    variants = tuple(SUBJECTS)
    levels = Levels(
        easy=TwinPairLevel(3, 3, steps=2, tilt=6),
        medium=TwinPairLevel(3, 3, steps=1, tilt=9),
        hard=TwinPairLevel(4, 3, steps=1, tilt=11),
    )
    expert = Ladybugs()

    def sample(self, rng: Rng, brief: Brief[TwinPairLevel]) -> Crowd:
        level, count = brief.level, brief.level.columns * brief.level.rows
        twins = list[Code]()
        while not twins:  # Having a twin makes a figure more like the crowd, which must not give it away.
            codes = _copies(rng, level, count - 1)
            twins = [code for code in _middling(codes) if not _marks_a_pair([*codes, code])]
        twin = codes.pop(codes.index(rng.choice(twins)))
        rng.shuffle(codes)
        for place in sorted(brief.aim.sample(range(count), 2)):
            codes.insert(place, twin)
        forms = [rng.sample(range(3), used) for used in _CHOICES[2:]]
        codes = [(*code[:2], *map(getitem, forms, code[2:])) for code in codes]
        body, *trims = rng.sample(_COLORS, 1 + _CHOICES[1])
        return Crowd(brief.variant, tuple(codes), ((body,), tuple(trims)), level.columns, level.tilt)

    def solve(self, puzzle: Crowd) -> list[Solution]:
        looks = list(map(puzzle.traits, puzzle.codes))
        return [clicks(a, b) for a, b in itertools.combinations(range(len(looks)), 2) if looks[a] == looks[b]]

    def ask(self, puzzle: Crowd) -> Text:
        return SAY("ask", thing=SUBJECTS[puzzle.subject].name)

    def widget(self, puzzle: Crowd) -> Widget:
        return Widget(puzzle.cells.height(WIDTH - 8) + 8, marks="ticks")

    def draw(self, puzzle: Crowd, stage: Stage) -> None:
        canvas, rng, subject = stage.canvas, stage.rng, SUBJECTS[puzzle.subject]
        paint_surface(canvas, rng, stage.box, rng.choice(subject.surfaces))
        bodies, trims = ([shade(rng, name) for name in names] for names in puzzle.colors)
        for index, code, box in puzzle.cells.holding(puzzle.codes, stage.box.inset(4)):
            size, at = 0.92 * box.height, (box.centre[0] + rng.spread((box.width - box.height) / 3), box.centre[1])
            # Each has a card of its own colour, so that the twins' cells are no more alike than any others at a glance.
            canvas.rect(box.inset(1), hsl(rng.uniform(0, 360), rng.uniform(0.3, 0.9), rng.uniform(0.68, 0.94)), 6)
            canvas.oval(Box.around((at[0], at[1] + 0.46 * size), 0.7 * size, 0.1 * size), fade(BLACK, 0.13))
            # Twins share every trait, so a label that named any would narrow a blind guess.
            proof = stage.option(index, Box.around(at, size), "figure", subject.name, box, fill=0.2, looks=str(code))
            with proof, canvas.at(at, size, rng.spread(puzzle.tilt)):
                subject.paint(canvas, bodies[code[0]], trims[code[1]], code[2], code[3], code[4])

    def explain(self, puzzle: Crowd, solution: Solution) -> Iterator[Text]:
        (first, second), cell = solution.indices, puzzle.cells.name
        twin, thing = puzzle.codes[first], SUBJECTS[puzzle.subject].name
        _, distractor = min((_distance(code, twin), index) for index, code in enumerate(puzzle.codes) if code != twin)
        ours, theirs = puzzle.traits(twin), puzzle.traits(puzzle.codes[distractor])
        has, lacks = listed(t for t in theirs if t not in ours), listed(t for t in ours if t not in theirs)
        yield SAY("twins", first=cell(first), second=cell(second), thing=thing, traits=listed(ours))
        yield SAY("near", distractor=cell(distractor), has=has, lacks=lacks)
        yield SAY("pick")

    def identity(self, puzzle: Crowd) -> object:
        return puzzle.subject, puzzle.codes

    def chance(self, puzzle: Crowd) -> float:
        return puzzle.cells.chance(2)
