"""The `expert` level: each letter is on a stick, and the order is that of their heap."""

import itertools
import math
from collections.abc import Iterator, Sequence

import shapely
from msgspec import Struct

from captcha_rules.bases import LARGE_BOARD, CrowdRule
from captcha_rules.draw.canvas import Shape
from captcha_rules.draw.color import BLACK, WHITE, fade, hsl
from captcha_rules.draw.outlines import glyph
from captcha_rules.kit.cutouts import cutout
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import joined, pinpoint, series
from captcha_rules.rule import Brief, Name, Phrases, Point, Reject, Rng, Text, require
from captcha_rules.screen import Solution, Stage, clicks

WIDTH, KNOB = 11, 17
"""Of a stick, and the radius of the knob that carries its letter."""
MIN_ANGLE = 16
CLEAR = 19
"""A crossing shows which stick is on top if the middle of no other is this near."""

_STICKS = 15
_LETTERS = "ABCDEFGHJKLMNPRSTUWXY"
_ENDS = {True: Name("top", "最上面"), False: Name("bottom", "最下面")}

SAY = Phrases("""
ask:   The sticks lie one on another. Click all their letters in order, from the {first} of the heap to the {last}.
       Click every stick's letter in the order of the heap: the {first} stick first, and the {last} one last.
       木棒一根压着一根，请从{first}的一根到{last}的一根，依次点击它们的字母
       请按叠放顺序点击所有木棒上的字母：先点{first}的，最后点{last}的
over:  Where two sticks cross, the unbroken one is on top: {pairs}. | I read the order from the crossings: {pairs}.
       两根交叉时，没被挡住的在上面：{pairs}。 | 从交叉处判断上下：{pairs}。
order: From the {first}, that makes {letters}. | So, starting at the {first}, I click {letters}.
       从{first}起，顺序是{letters}。 | 所以从{first}的开始，依次点击{letters}。
""")


class Stick(Struct, frozen=True):
    """A straight stick, with its letter at the `head`."""

    letter: str
    head: Point
    tip: Point

    @property
    def line(self) -> Shape:
        """Down its middle."""
        return shapely.LineString((self.head, self.tip))


class StickHeap(Struct, frozen=True):
    """The puzzle: sticks from the bottom up, and the end of the heap to start from."""

    sticks: tuple[Stick, ...]
    from_top: bool

    @property
    def numbered(self) -> list[Stick]:
        """By letter, so that an option's number says nothing of its depth."""
        return sorted(self.sticks, key=lambda stick: stick.letter)


def _cross(first: Stick, second: Stick) -> Point | None:
    """Where two sticks cross, well short of their ends."""
    start, other = complex(*first.head), complex(*second.head)
    run, other_run = complex(*first.tip) - start, complex(*second.tip) - other
    skew = (run.conjugate() * other_run).imag
    if abs(skew) < abs(run) * abs(other_run) * math.sin(math.radians(MIN_ANGLE)):
        return None
    shares = [((other - start).conjugate() * way).imag / skew for way in (other_run, run)]
    at = start + run * shares[0]
    return (at.real, at.imag) if all(0.1 < share < 0.94 for share in shares) else None


def _distance(at: Point, stick: Stick) -> float:
    offset, run = complex(*at) - complex(*stick.head), complex(*stick.tip) - complex(*stick.head)
    return abs(offset - run * min(1, max(0, (offset / run).real)))


def _lies_plainly(stick: Stick, other: Stick) -> bool:
    """Whether two sticks keep clear of each other's ends, and either cross plainly or not at all."""
    for one, two in ((stick, other), (other, stick)):
        if _distance(one.head, two) < KNOB + WIDTH or _distance(one.tip, two) < WIDTH + 3:
            return False
    apart = math.dist(stick.head, other.head) >= 2 * KNOB + 10
    return apart and bool(_cross(stick, other) or not stick.line.intersects(other.line))


def _links(sticks: Sequence[Stick]) -> list[Point] | None:
    """Where each stick crosses the next, if all those crossings are in plain view."""
    links = []
    for pair in itertools.pairwise(sticks):
        at = _cross(*pair)
        if not at or any(_distance(at, other) < CLEAR for other in sticks if other not in pair):
            return None
        links.append(at)
    return links


def _toss(rng: Rng, letter: str) -> Stick:
    room = LARGE_BOARD.inset(KNOB + 5)
    while True:
        head, tip = ((round(rng.uniform(room.x1, room.x2)), round(rng.uniform(room.y1, room.y2))) for _ in range(2))
        if 300 <= math.dist(head, tip) <= 460:
            return Stick(letter, head, tip)


class Sticks(CrowdRule[StickHeap]):
    """Click the letters of a heap of sticks, from its top or its bottom."""

    def sample(self, rng: Rng, brief: Brief[None]) -> StickHeap:
        letters, sticks = brief.aim.sample(_LETTERS, _STICKS), list[Stick]()
        for _ in range(8000):
            stick = _toss(rng, letters[len(sticks)])
            if all(_lies_plainly(stick, other) for other in sticks):
                # It may go anywhere in the heap, so that the sticks which were hardest to place are not on top.
                places = [
                    place
                    for place in range(len(sticks) + 1)
                    if all(_cross(stick, other) for other in sticks[max(0, place - 1) : place + 1])
                ]
                heaps = ([*sticks[:place], stick, *sticks[place:]] for place in rng.shuffled(places))
                sticks = next((heap for heap in heaps if _links(heap) is not None), sticks)
            if len(sticks) == _STICKS:
                return StickHeap(tuple(sticks), brief.aim.chance(0.5))
        raise Reject("crowded")

    def solve(self, puzzle: StickHeap) -> list[Solution]:
        require(all(itertools.starmap(_lies_plainly, itertools.combinations(puzzle.sticks, 2))), "grazing")
        require(_links(puzzle.sticks), "order_not_shown")
        order = puzzle.sticks[::-1] if puzzle.from_top else puzzle.sticks
        return [clicks(*map(puzzle.numbered.index, order), ordered=True)]

    def ask(self, puzzle: StickHeap) -> Text:
        return SAY("ask", first=_ENDS[puzzle.from_top], last=_ENDS[not puzzle.from_top])

    def draw(self, puzzle: StickHeap, stage: Stage) -> None:
        canvas, rng, hue = stage.canvas, stage.rng, stage.rng.uniform(0, 360)
        paint_surface(canvas, rng, stage.box, rng.choice(("felt", "velvet", "slate")))
        wood, family = hsl(rng.uniform(30, 44), 0.65, 0.76), rng.choice(("roboto", "rubik", "nunito", "roboto_slab"))
        for stick in puzzle.sticks:
            for color, width in ((fade(BLACK, 0.25), WIDTH + 5), (0xFF2A1A0C, WIDTH + 1), (wood, WIDTH - 2.6)):
                canvas.line((stick.head, stick.tip), color, width)
        for index, stick in enumerate(puzzle.numbered):
            canvas.circle(stick.head, KNOB, WHITE)
            canvas.circle(stick.head, KNOB - 2, hsl(hue + rng.spread(60), 0.6, 0.86))
            shape = Pose(stick.head, 26, rng.spread(12)).apply(glyph(stick.letter, family))
            with stage.option(index, shape, "letter", stick.letter, Pose(stick.head, 2 * KNOB).apply(cutout("circle"))):
                canvas.shape(shape, 0xFF1C1A22)

    def explain(self, puzzle: StickHeap, solution: Solution) -> Iterator[Text]:
        pairs = []
        for (under, over), at in zip(itertools.pairwise(puzzle.sticks), _links(puzzle.sticks) or (), strict=True):
            en, zh = pinpoint(at, LARGE_BOARD)
            pairs.append(Name(f"{over.letter} is over {under.letter}, {en}", f"{zh}{over.letter}压着{under.letter}"))
        letters = series(puzzle.numbered[index].letter for index in solution.indices)
        yield SAY("over", pairs=joined(pairs[::-1] if puzzle.from_top else pairs))
        yield SAY("order", first=_ENDS[puzzle.from_top], letters=letters)

    def chance(self, puzzle: StickHeap) -> float:
        return 1 / math.factorial(len(puzzle.sticks))
