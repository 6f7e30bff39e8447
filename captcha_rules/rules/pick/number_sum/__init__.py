import itertools
import math
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from captcha_rules.bases import ScatterRule
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.objects.plates import Plates
from captcha_rules.kit.strewn import located, poses
from captcha_rules.kit.wording import amount, series
from captcha_rules.rule import Box, Brief, Levels, Phrases, Reject, Rng, Text, require
from captcha_rules.rules.pick.number_sum.bean_plates import BeanPlates
from captcha_rules.screen import WIDTH, Solution, Stage, clicks

SAY = Phrases("""
exactly: Click {count} numbers that add up to {total}. | Select exactly {count} numbers whose sum is {total}.
         Which {count} numbers make {total} when added? Click them.
         请点击相加等于{total}的{count}个数 | 请选出{count}个数，使它们的和为{total}
         哪{count}个数加起来是{total}？请点击它们
any:     Click numbers that add up to {total}. Use as many as you need, each at most once.
         Select two or more of the numbers so that their sum is {total}.
         Make a total of {total} by clicking any number of these, each at most once.
         请点击若干个数，使它们的和为{total}，每个数最多用一次 | 请选出两个或更多的数，使其相加等于{total}
         用图中的数凑出总和{total}，个数不限，不能重复使用
read:    From smallest to largest, the numbers are {numbers}. | In order of size I can use {numbers}.
         从小到大，图中的数是{numbers}。 | 可用的数按大小排列为{numbers}。
near:    {sum} comes close, but misses by {gap}. | Trying {sum} leaves me {gap} off.
         {sum}，与目标相差{gap}。 | 试算{sum}，差了{gap}。
pick:    {sum}, so I click {found}. | Since {sum}, the answer is {found}.
         {sum}，所以点击{found}。 | 因为{sum}，应选择{found}。
""")


class NumberSumLevel(NamedTuple):
    """How many numbers there are, and how large."""

    numbers: int
    values: range
    most: int
    """The most numbers in an answer whose length is not stated."""


class Numbers(Struct, frozen=True):
    """The puzzle: scattered numbers, and the total to make."""

    values: tuple[int, ...]
    poses: tuple[Pose, ...]
    total: int
    picks: int
    """0 where any count will do."""


@cache
def _subsets(count: int, picks: int) -> NDArray[np.int64]:
    """A row of 0s and 1s for each choice that may be made."""
    return np.array([row for row in itertools.product((0, 1), repeat=count) if sum(row) == (picks or sum(row) or 1)])


def _sum(values: list[int]) -> str:
    return f"{' + '.join(map(str, sorted(values)))} = {sum(values)}"


class NumberSum(ScatterRule[Numbers, NumberSumLevel]):
    """Click numbers that add up to a given sum.

    Harder levels have more and larger numbers.
    At `expert`, the numbers are not written: each is a plate of beans to count.
    """

    like = ("MCA-Bench",)
    variants = ("two", "three", "any")
    unique = False
    board = Box(0, 0, WIDTH, 216)
    levels = Levels(
        easy=NumberSumLevel(5, range(1, 16), 3),
        medium=NumberSumLevel(7, range(2, 36), 3),
        hard=NumberSumLevel(8, range(6, 80), 4),
    )
    expert = BeanPlates()

    def sample(self, rng: Rng, brief: Brief[NumberSumLevel]) -> Numbers:
        level, picks = brief.level, {"two": 2, "three": 3, "any": 0}[brief.variant]
        # The answer's ranks come first. A middling sum can be made in most ways, so guessing the middle would pay.
        ranks = brief.aim.sample(range(level.numbers), picks or brief.aim.randint(2, level.most))
        for _ in range(200):
            values = sorted(rng.sample(level.values, level.numbers))
            total = sum(values[rank] for rank in ranks)
            if np.count_nonzero(_subsets(level.numbers, picks) @ values == total) == 1:
                places = poses(rng, level.numbers, self.board, max(48, 68 - level.numbers * 2), 20, reach=1.13)
                return Numbers(tuple(rng.shuffled(values)), tuple(places), total, picks)
        raise Reject("many_sums")

    def solve(self, puzzle: Numbers) -> list[Solution]:
        require(puzzle.picks or puzzle.total not in puzzle.values, "one_number_is_enough")
        subsets = _subsets(len(puzzle.values), puzzle.picks)
        return [clicks(*np.flatnonzero(row).tolist()) for row in subsets[subsets @ puzzle.values == puzzle.total]]

    def ask(self, puzzle: Numbers) -> Text:
        count = amount(puzzle.picks)
        return SAY("exactly" if puzzle.picks else "any", count=count, total=puzzle.total)

    def draw(self, puzzle: Numbers, stage: Stage) -> None:
        plates = Plates(stage, ("ball", "chip", "tag"))
        for index, (value, pose) in enumerate(zip(puzzle.values, puzzle.poses, strict=True)):
            plates.lay(index, str(value), pose, role="number")

    def explain(self, puzzle: Numbers, solution: Solution) -> Iterator[Text]:
        values, found = puzzle.values, solution.indices
        misses = (list(some) for some in itertools.combinations(values, len(found)) if sum(some) != puzzle.total)
        near = min(misses, key=lambda some: abs(sum(some) - puzzle.total))
        places = located(((str(values[index]), puzzle.poses[index].at) for index in found), self.board)
        yield SAY("read", numbers=series(sorted(values)))
        yield SAY("near", sum=_sum(near), gap=abs(sum(near) - puzzle.total))
        yield SAY("pick", sum=_sum([values[index] for index in found]), found=places)

    def identity(self, puzzle: Numbers) -> object:
        return sorted(puzzle.values), puzzle.total, puzzle.picks

    def chance(self, puzzle: Numbers) -> float:
        lengths = Counter(len(solution.moves) for solution in self.solve(puzzle))
        return max(count / math.comb(len(puzzle.values), picks) for picks, count in lengths.items())
