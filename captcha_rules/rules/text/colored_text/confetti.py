"""The `expert` level: each character lies among dots, and its colour is that of the most dots."""

import itertools
from collections.abc import Iterator

from msgspec import Struct

from captcha_rules.draw.color import WHITE
from captcha_rules.draw.outlines import glyph
from captcha_rules.kit.cells import Cells
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.lettering import CAPITALS
from captcha_rules.kit.palette import COLORS
from captcha_rules.kit.scatter import scatter
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import quoted
from captcha_rules.rule import Box, Brief, ExpertRule, Name, Phrases, Point, Rng, Text, require
from captcha_rules.screen import WIDE, Enter, Field, Solution, Stage, Widget, only

_CELLS, _COUNTS, _RADIUS = Cells(5, 5), range(11, 15), 3.9
_ROOM, _CHARACTER = Box.around((0, 0), 86), Box.around((0, 0), 33, 31)
_PAIRS = (("red", "blue"), ("blue", "yellow"), ("purple", "yellow"), ("green", "purple"))
_STOCK = CAPITALS.replace("W", "").replace("M", "")
"""Those two are too wide for the room between the dots."""
_LABEL = Name("Characters", "所选字符")

SAY = Phrases("""
ask:   Type only the characters whose card has more {color} dots than {other} ones: row by row, in capitals.
       Which cards have more {color} dots than {other}? Enter their characters in reading order, in capitals, unspaced.
       请逐行从左到右，输入{color}圆点比{other}圆点多的卡片上的字符，字母大写
       哪些卡片上的{color}圆点多于{other}圆点？请按从左到右、从上到下的顺序输入其字符，字母大写，不空格
read:  On each card I count the {color} dots, then the {other} ones. Row by row: {rows}.
       The cards have this many {color} and {other} dots: {rows}.
       数出每张卡片上{color}和{other}圆点的个数，逐行为：{rows}。 | 各卡片的{color}与{other}圆点数之比是：{rows}。
type:  Those with more {color} make {text}, so I click {field} and type that. | So {text} goes into {field}.
       {color}较多的连起来是{text}，点击{field}输入即可。 | 所以在{field}中填{text}。
""")


class DottedCard(Struct, frozen=True):
    """A character, and where the dots of each colour lie about it."""

    char: str
    dots: tuple[tuple[Point, ...], tuple[Point, ...]]


class DottedText(Struct, frozen=True):
    """The puzzle: cards, and the colours of their dots. The first colour must be the commoner."""

    cards: tuple[DottedCard, ...]
    colors: tuple[str, str]


def _card(rng: Rng, ahead: bool) -> DottedCard:
    """The other colour has one dot fewer, or one more."""
    count, spots = rng.choice(_COUNTS), list[Point]()
    total = 2 * count + (-1 if ahead else 1)
    while len(spots) < total:
        spots = [at for at in scatter(rng, 38, _ROOM, 2 * _RADIUS + 2.4) if not _CHARACTER.contains(at)]
    return DottedCard(rng.choice(_STOCK), (tuple(spots[:count]), tuple(spots[count:total])))


class Confetti(ExpertRule[DottedText]):
    """Type the characters that have more dots of one colour than of another."""

    def sample(self, rng: Rng, brief: Brief[None]) -> DottedText:
        count, (first, second) = brief.aim.randint(9, 16), brief.aim.shuffled(brief.aim.choice(_PAIRS))
        cards = (_card(rng, index < count) for index in brief.aim.shuffled(range(_CELLS.total)))
        return DottedText(tuple(cards), (first, second))

    def solve(self, puzzle: DottedText) -> list[Solution]:
        leads = [len(card.dots[0]) - len(card.dots[1]) for card in puzzle.cards]
        require(all(leads), "tie")
        text = "".join(card.char for card in itertools.compress(puzzle.cards, (lead > 0 for lead in leads)))
        return only(Enter("code", text)) if text else []

    def ask(self, puzzle: DottedText) -> Text:
        return SAY("ask", color=COLORS[puzzle.colors[0]].name, other=COLORS[puzzle.colors[1]].name)

    def widget(self, puzzle: DottedText) -> Widget:
        return Widget(_CELLS.height(WIDE), (Field("code", _LABEL, Name("Type them here", "请输入")),), width=WIDE)

    def draw(self, puzzle: DottedText, stage: Stage) -> None:
        canvas, rng = stage.canvas, stage.rng
        paint_surface(canvas, rng, stage.box, rng.choice(("walnut", "slate", "felt")))
        for _, card, box in _CELLS.holding(puzzle.cards, stage.box):
            canvas.rect(box, WHITE, 5)
            shape, (x, y) = glyph(card.char, "archivo_black"), box.centre
            shape = Pose(box.centre, 19 / Box(*shape.bounds).height, rng.spread(6)).apply(shape)
            with stage.clue(shape):
                canvas.shape(shape, 0xFF22252B)
            for color, dots in zip(puzzle.colors, card.dots, strict=True):
                for dx, dy in dots:
                    canvas.circle((x + dx, y + dy), _RADIUS + 0.4, 0xFF22252B)
                    canvas.circle((x + dx, y + dy), _RADIUS - 0.2, COLORS[color].value)

    def explain(self, puzzle: DottedText, solution: Solution) -> Iterator[Text]:
        color, other = (COLORS[name].name for name in puzzle.colors)
        rows = _CELLS.by_rows(f"{card.char} ({len(card.dots[0])}:{len(card.dots[1])})" for card in puzzle.cards)
        yield SAY("read", color=color, other=other, rows=rows)
        yield SAY("type", color=color, field=quoted(_LABEL), text=solution.text)

    def chance(self, puzzle: DottedText) -> float:
        return _CELLS.chance(len(self.solve(puzzle)[0].text))
