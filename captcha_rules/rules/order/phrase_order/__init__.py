import itertools
import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import shapely
from msgspec import Struct

from captcha_rules.bases import ScatterRule, visits
from captcha_rules.draw.fonts import Font
from captcha_rules.draw.outlines import glyph
from captcha_rules.kit.figures import FINISHES, Pose, greatest_likeness, paint_figure
from captcha_rules.kit.ordering import Figure, paint_chip, spread_boxes
from captcha_rules.kit.strewn import across
from captcha_rules.kit.wording import listed, quoted
from captcha_rules.rule import Box, Brief, Levels, Phrases, Rng, Text, require
from captcha_rules.rules.order.phrase_order.sayings import NEVER_ASKED, SAYINGS, Saying
from captcha_rules.screen import WIDTH, Solution, Stage, clicks
from synth.assets.fonts import CJK_SANS
from synth.seeds import Pool

MAX_LIKENESS = 0.72

_MEASURE = Font("roboto_slab", 1.04, 600)  # Wider than any of the families.
_FAMILIES = ("roboto", "nunito", "lora", "roboto_slab", "kalam", "outfit", "fredoka")
_SQUARE = shapely.box(-0.52, -0.52, 0.52, 0.52)
_DETERMINERS = frozenset("a an the my your its every no".split())
_POOLS = {language: Pool(sayings, key=" ".join, name="saying", each=0.185) for language, sayings in SAYINGS.items()}
_BY_START: dict[str, list[Saying]] = defaultdict(list)
for _saying in (saying for table in (*SAYINGS.values(), *NEVER_ASKED.values()) for saying in table):
    _BY_START[_saying[0]].append(_saying)

SAY = Phrases("""
whole:   Click all the words in order to make a well-known saying. | Put the familiar phrase in order: click each word.
         These words make a common expression. Click them from first to last.
         请按语序依次点击所有文字 | 图中文字能组成一句成语、俗语或诗句，请按顺序点击 | 请按正确的语序点击图中每个字
mixed:   Two sayings are mixed up. Click, in order, the {count} words of the one that starts with “{start}”.
         Starting with “{start}”, click {count} words in order to make a well-known saying.
         Find the {count}-word expression that begins with “{start}” and click all its words in order.
         图中混有两句成语或名句，请从“{start}”开始，按语序点击其中一句的{count}个字
         请以“{start}”为首字，依次点击{count}个字，组成成语、俗语或诗句
         找出以“{start}”开头的{count}字成语或名句，从首字起按顺序点击
finish:  Finish the saying “{start} …” by clicking {count} words in order.
         Which {count} words complete “{start} …”? Click them in order.
         A familiar phrase begins “{start} …”. Click its other {count} words in order.
         请依次点击{count}个字，补全“{start}……” | “{start}……”后面是哪{count}个字？请按顺序点击
         请按语序点击{count}个字，接上“{start}……”
both:    Click all the words in order: first the saying that starts with “{start}”, then the other saying.
         Make two well-known sayings, one after the other, by clicking every word. Begin with “{start}”.
         图中混有两句成语或名句。请先按语序点完以“{start}”开头的一句，再点另一句
         请从“{start}”起按语序点完所有字，连成两句成语、俗语或诗句
second:  What is left makes {saying}. | The other saying is {saying}.
         剩下的字组成{saying}。 | 另一句是{saying}。
seen:    The words on show are {pieces}. | I can read {pieces}.
         图中的字有{pieces}。 | 能认出的字是{pieces}。
saying:  The saying is {saying}. | The familiar phrase to make is {saying}.
         要组成的是{saying}。 | 按语序应为{saying}。
found:   In the picture, {places}. | In that order: {places}.
         图中{places}。 | 依次来看，{places}。
skip:    It has no place for {rest}. | I leave {rest} alone.
         {rest}用不上，不点。 | 跳过多余的{rest}。
""")


class PhraseOrderLevel(NamedTuple):
    """How long a saying is in each language, and how far its pieces are turned."""

    words: tuple[int, ...]
    characters: tuple[int, ...]
    turn: float
    both: bool = False
    """Whatever the variant, two sayings are mixed and both are asked for."""


class JumbledSaying(Struct, frozen=True):
    """The puzzle: the scattered words or characters of a saying, among others."""

    figures: tuple[Figure, ...]
    asked_as: str
    start: Saying
    """What the instruction gives of the saying. To `finish` it, these pieces are not clicked."""
    count: int

    @property
    def chinese(self) -> bool:
        """Whether the pieces are Chinese characters."""
        return not self.figures[0].what.isascii()

    def written(self, pieces: Saying) -> str:
        """The pieces as running text."""
        return ("" if self.chinese else " ").join(pieces)


def stay_apart(first: Saying, second: Saying, given: int) -> bool:
    """Whether two sayings can share a board, less their `given` openings, without lending each other a word."""
    if len(first) != len(second) or set(first) & set(second):
        return False
    if not given and _DETERMINERS & {first[0], second[0]}:  # "a" would start "a dog has its day" just as well.
        return False
    return _DETERMINERS.isdisjoint(first) or _DETERMINERS.isdisjoint(second)


def _pick(rng: Rng, pool: Pool[Saying], lengths: Sequence[int], given: int, decoys: bool) -> tuple[Saying, ...]:
    """The decoys are a second saying, which could as well have been asked for."""
    drawn = (s for s in (pool.pick(rng) for _ in range(900)) if len(s) in lengths and len(s) >= given + 2)
    if not decoys:
        return tuple(itertools.islice(drawn, 1))
    return next((pair for pair in itertools.pairwise(drawn) if stay_apart(*pair, given)), ())


def _orders(pieces: Collection[str], start: Saying, given: int, count: int) -> list[Saying]:
    """The known sayings with this start, less their `given` openings, that `count` of the pieces can make."""
    known = (saying for first in start[:1] or sorted(pieces) for saying in _BY_START.get(first, ()))
    rests = (saying[given:] for saying in known if saying[: len(start)] == start)
    return [rest for rest in rests if len(rest) == len(set(rest).intersection(pieces)) == count]


def _chip_size(word: str, size: float) -> tuple[float, float]:
    return max(size * 1.5, _MEASURE.width(word) * size + 12), size * 1.5


class PhraseOrder(ScatterRule[JumbledSaying, PhraseOrderLevel]):
    """Click scattered words or characters in the order of a saying.

    Harder levels have longer sayings, turned further.
    Its `expert` is longer, but no harder to see.
    """

    like = ("VenusBench-CAPTCHA",)
    variants = ("whole", "mixed", "finish")
    board = Box(0, 0, WIDTH, 216)
    levels = Levels(
        easy=PhraseOrderLevel((3, 4), (4,), 12),
        medium=PhraseOrderLevel((4, 5), (4, 5), 26),
        hard=PhraseOrderLevel((5, 6), (5, 6, 7), 40),
    )
    expert = PhraseOrderLevel((5, 6), (5, 7), 40, both=True)
    space = 4000

    def sample(self, rng: Rng, brief: Brief[PhraseOrderLevel]) -> JumbledSaying:
        level, chinese, variant = brief.level, brief.language == "zh", "both" if brief.level.both else brief.variant
        given = 2 if variant == "finish" else 0
        pool = _POOLS[brief.language]
        lengths = [n for n in (level.characters if chinese else level.words) if n <= 5 or variant != "mixed"]
        # A share that is kept back may have no pair of the level's lengths.
        sayings = _pick(rng, pool, lengths, given, variant != "whole") or _pick(rng, pool, (3, 4, 5), given, True)
        require(sayings, "no_such_saying")
        pieces = rng.shuffled(piece for saying in sayings for piece in saying[given:])
        size = (40 if len(pieces) < 7 else 32) if chinese else (21 if len(pieces) < 7 else 17)
        size = round(size * 0.82) if len(pieces) > 10 else size
        turns = [round(rng.spread(level.turn if chinese else level.turn / 2.5), 1) for _ in pieces]
        sizes = [(size * 1.04, size * 1.04) if chinese else _chip_size(piece, size) for piece in pieces]
        spots = spread_boxes(rng, sizes, turns, self.board.inset(5))
        figures = tuple(Figure(p, Pose(at, size, turn)) for p, at, turn in zip(pieces, spots, turns, strict=True))
        asked = brief.aim.choice(sayings)
        return JumbledSaying(figures, variant, asked[: given or variant != "whole"], len(asked) - given)

    def solve(self, puzzle: JumbledSaying) -> list[Solution]:
        places = {figure.what: index for index, figure in enumerate(puzzle.figures)}
        require(len(places) == len(puzzle.figures), "repeated_piece")
        if puzzle.chinese:
            require(greatest_likeness([glyph(char, CJK_SANS) for char in places]) <= MAX_LIKENESS, "lookalike")
        given = len(puzzle.start) if puzzle.asked_as == "finish" else 0
        orders = _orders(places, puzzle.start, given, puzzle.count)
        if puzzle.asked_as == "both":
            orders = [(*one, *other) for one in orders for other in _orders(places.keys() - one, (), 0, puzzle.count)]
        return [clicks(*(places[piece] for piece in order), ordered=True) for order in orders]

    def ask(self, puzzle: JumbledSaying) -> Text:
        return SAY(puzzle.asked_as, start=puzzle.written(puzzle.start), count=puzzle.count)

    def draw(self, puzzle: JumbledSaying, stage: Stage) -> None:
        stage.picture()
        canvas, rng = stage.canvas, stage.rng
        finish, family, corner = rng.choice(FINISHES), rng.choice(_FAMILIES), rng.choice((0.08, 0.25, 0.49))
        weight = rng.choice((500, 700))
        for index, figure in enumerate(puzzle.figures):
            pose = figure.pose
            if puzzle.chinese:
                shape = pose.apply(glyph(figure.what, CJK_SANS, weight))
                square = Pose(pose.at, pose.size, pose.turn).apply(_SQUARE)  # Or 一 would be too thin to click.
                with stage.option(index, shape, "character", figure.what, square):
                    paint_figure(canvas, rng, shape, finish)
                continue
            chip = paint_chip(canvas, rng, pose, *_chip_size(figure.what, pose.size), corner)
            proof = stage.option(index, chip.outline, "word", figure.what, chip.outline, 0.03)
            with proof, canvas.at(pose.at, 1, pose.turn):
                canvas.text(figure.what, (0, -1), Font(family, pose.size, 600), chip.ink, "centre")

    def explain(self, puzzle: JumbledSaying, solution: Solution) -> Iterator[Text]:
        given = puzzle.start if puzzle.asked_as == "finish" else ()
        saying = (*given, *(puzzle.figures[index].what for index in solution.indices))
        yield SAY("seen", pieces=listed(quoted(figure.what) for figure in across(puzzle.figures)))
        yield SAY("saying", saying=quoted(puzzle.written(saying[: len(given) + puzzle.count])))
        if puzzle.asked_as == "both":
            yield SAY("second", saying=quoted(puzzle.written(saying[puzzle.count :])))
        yield from visits(SAY, puzzle.figures, solution, self.board)

    def identity(self, puzzle: JumbledSaying) -> object:
        return puzzle.start, sorted(figure.what for figure in puzzle.figures)

    def chance(self, puzzle: JumbledSaying) -> float:
        return 1 / math.perm(len(puzzle.figures), len(self.solve(puzzle)[0].moves))
