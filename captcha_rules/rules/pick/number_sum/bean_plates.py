"""The `expert` level: the numbers are plates of beans, which must be counted."""

import itertools
import math
from collections.abc import Iterator

import shapely
from msgspec import Struct

from captcha_rules.draw.color import BLACK, WHITE, fade, hsl
from captcha_rules.kit.cells import Cells
from captcha_rules.kit.cutouts import cutout
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import amount
from captcha_rules.rule import Brief, ExpertRule, Name, Phrases, Point, Reject, Rng, Text, require
from captcha_rules.screen import WIDE, Solution, Stage, Widget, clicks

BEAN, MIN_GAP = 11, 2
"""A bean's length, and the least room between two."""

_CELLS, _PICKS, _COUNTS, _ROOM = Cells(3, 3), 5, range(37, 67), 71

SAY = Phrases("""
ask:   Click {count} plates that hold exactly {total} beans between them.
       Which {count} plates have {total} beans in all? Select them.
       请点击{count}个盘子，使其中的豆子一共正好是{total}颗 | 哪{count}盘豆子加起来是{total}颗？请选出它们
count: I count each plate's left and right halves, row by row: {rows}. | By halves, the plates hold: {rows}.
       把每盘分成左右两半来数，逐行依次是：{rows}。 | 分左右两半数豆子，各行分别是：{rows}。
pick:  Then {sum}, so I click {cells}. | Since {sum}, the answer is {cells}.
       {sum}，所以点击{cells}。 | 因为{sum}，应选择{cells}。
""")


class Beans(Struct, frozen=True):
    """The puzzle: where the beans lie about each plate's middle, and the total to make."""

    plates: tuple[tuple[Point, ...], ...]
    total: int


def _ways(counts: list[int], total: int) -> list[tuple[int, ...]]:
    choices = itertools.combinations(range(len(counts)), _PICKS)
    return [choice for choice in choices if sum(counts[index] for index in choice) == total]


def _spill(rng: Rng, count: int) -> tuple[Point, ...]:
    beans = list[Point]()
    for _ in range(30_000):
        at = round(rng.spread(_ROOM)), round(rng.spread(_ROOM))
        if math.hypot(*at) <= _ROOM and all(math.dist(at, other) >= BEAN + MIN_GAP for other in beans):
            beans.append(at)
        if len(beans) == count:
            return tuple(beans)
    raise Reject("crowded")


class BeanPlates(ExpertRule[Beans]):
    """Click five plates whose beans add up to a given sum."""

    def sample(self, rng: Rng, brief: Brief[None]) -> Beans:
        # The answer's ranks come first, or it would mostly be the fullest plates or the emptiest.
        ranks = brief.aim.sample(range(_CELLS.total), _PICKS)
        for _ in range(1500):
            counts = sorted(rng.sample(_COUNTS, _CELLS.total))
            if len(_ways(counts, total := sum(counts[rank] for rank in ranks))) == 1:
                return Beans(tuple(_spill(rng, count) for count in rng.shuffled(counts)), total)
        raise Reject("many_sums")

    def solve(self, puzzle: Beans) -> list[Solution]:
        pairs = (pair for plate in puzzle.plates for pair in itertools.combinations(plate, 2))
        require(all(math.dist(*pair) >= BEAN + MIN_GAP for pair in pairs), "beans_touch")
        return [clicks(*way) for way in _ways(list(map(len, puzzle.plates)), puzzle.total)]

    def ask(self, puzzle: Beans) -> Text:
        return SAY("ask", count=amount(_PICKS), total=puzzle.total)

    def widget(self, puzzle: Beans) -> Widget:
        return Widget(_CELLS.height(WIDE), marks="ticks", width=WIDE)

    def draw(self, puzzle: Beans, stage: Stage) -> None:
        canvas, rng, hue = stage.canvas, stage.rng, stage.rng.choice((4, 24, 110))
        paint_surface(canvas, rng, stage.box, rng.choice(("walnut", "pine", "felt")))
        for index, beans, box in _CELLS.holding(puzzle.plates, stage.box):
            (x, y), radius = box.centre, box.width / 2
            canvas.circle((x + 1, y + 2), radius - 1, fade(BLACK, 0.3))
            canvas.circle((x, y), radius - 1, hsl(rng.uniform(0, 360), 0.4, 0.8))
            canvas.circle((x, y), radius - 5, WHITE)
            shapes = [Pose((x + dx, y + dy), BEAN, rng.uniform(0, 180)).apply(cutout("oval")) for dx, dy in beans]
            with stage.option(index, shapely.union_all(shapes), "plate", Name("plate of beans", "一盘豆子"), box):
                for shape in shapes:
                    canvas.shape(shape, hsl(hue + rng.spread(8), 0.6, rng.uniform(0.22, 0.34)))

    def explain(self, puzzle: Beans, solution: Solution) -> Iterator[Text]:
        halves = ((sum(x < 0 for x, _ in beans), len(beans)) for beans in puzzle.plates)
        terms = " + ".join(str(len(puzzle.plates[index])) for index in solution.indices)
        yield SAY("count", rows=_CELLS.by_rows(f"{left} + {count - left} = {count}" for left, count in halves))
        yield SAY("pick", sum=f"{terms} = {puzzle.total}", cells=_CELLS.names(solution.indices))

    def chance(self, puzzle: Beans) -> float:
        return _CELLS.chance(_PICKS)
