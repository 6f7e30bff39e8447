"""The `expert` level: the story gives only prices, and the amounts must be counted in a picture."""

import math
import statistics
from collections.abc import Iterator

from msgspec import Struct

from captcha_rules.bases import number_field
from captcha_rules.kit.ordering import Figure
from captcha_rules.kit.sprites import art_outline, paint_art
from captcha_rules.kit.strewn import poses
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.text.notes import note_height, paint_note
from captcha_rules.kit.wording import listed, quoted, spelled
from captcha_rules.rule import Box, Brief, ExpertRule, Name, Phrases, Rng, Text, require
from captcha_rules.screen import WIDE, Enter, Solution, Stage, Widget, only

TABLE = Box(0, 0, WIDE, 450)
_KINDS, _COUNTS, _PRICES, _SIZE = 3, range(42, 61), range(3, 20), 27
_FRUITS = {
    "🍐": Name("pear", "梨"),
    "🍓": Name("strawberry", "草莓"),
    "🍊": Name("orange", "橙子"),
    "🍋": Name("lemon", "柠檬"),
    "🍆": Name("eggplant", "茄子"),
}
"""Each is drawn as one whole thing, in a colour of its own."""
_LABEL = Name("Answer", "你的答案")

SAY = Phrases("""
ask:   Read the problem, count what it needs in the picture, and type the answer in digits.
       Solve the problem under the picture. Answer in digits.
       请阅读题目，数一数图中的东西，用阿拉伯数字填写答案 | 请看图解答下方的应用题，只填阿拉伯数字
count: Over the top, middle and bottom thirds, the {fruit} count is {parts} = {count}.
       Taking the picture a third at a time, I make the {fruit} count {parts} = {count}.
       分上、中、下三段数{fruit}：{parts} = {count}。 | 从上到下分三段，{fruit}有 {parts} = {count} 个。
add:   At those prices they make {terms} = {answer}. | The takings are {terms} = {answer}.
       按单价计算，{terms} = {answer}。 | 一共卖得 {terms} = {answer}。
type:  I click {field} and type {answer}. | So {answer} goes into {field}.
       点击{field}一栏，输入 {answer}。 | 所以在{field}中填 {answer}。
""")


class Stall(Struct, frozen=True):
    """The puzzle: what lies on the table, the price of each kind, and the language of the story."""

    goods: tuple[Figure, ...]
    prices: tuple[tuple[str, int], ...]
    language: str

    @property
    def text(self) -> str:
        """The story."""
        tags = ((_FRUITS[kind], spelled(price)) for kind, price in self.prices)
        en, zh = listed(Name(f"{cost.en} coins for each {of.en}", f"{of.zh}每个{cost.zh}元") for of, cost in tags)
        if self.language == "zh":
            return f"摊主把图中的东西全部卖完了，{zh.replace('和', '、')}。一共卖了多少元？"
        return f"A grocer sells everything in the picture, and gets {en}. How many coins is that in all?"

    def heights(self, kind: str) -> list[float]:
        """How far down each thing of a kind lies."""
        return [one.pose.at[1] for one in self.goods if one.what == kind]


class FruitStall(ExpertRule[Stall]):
    """Work out what a table of fruit sells for."""

    def sample(self, rng: Rng, brief: Brief[None]) -> Stall:
        kinds = rng.sample(list(_FRUITS), _KINDS)
        things = rng.shuffled(kind for kind in kinds for _ in range(brief.aim.choice(_COUNTS)))
        goods = map(Figure, things, poses(rng, len(things), TABLE, _SIZE, 180, reach=1.22))
        return Stall(tuple(goods), tuple(zip(kinds, brief.aim.sample(_PRICES, _KINDS), strict=True)), brief.language)

    def solve(self, puzzle: Stall) -> list[Solution]:
        prices = dict(puzzle.prices)
        require(all(one.what in prices for one in puzzle.goods), "no_price")
        return only(Enter("answer", str(sum(prices[one.what] for one in puzzle.goods))))

    def ask(self, puzzle: Stall) -> Text:
        return SAY("ask")

    def widget(self, puzzle: Stall) -> Widget:
        return Widget(TABLE.height + note_height([puzzle.text], WIDE), (number_field("answer", _LABEL),), width=WIDE)

    def draw(self, puzzle: Stall, stage: Stage) -> None:
        canvas, rng = stage.canvas, stage.rng
        paint_note(canvas, rng, Box(0, TABLE.y2, WIDE, stage.box.y2), [puzzle.text], 0, stage.clue)
        paint_surface(canvas, rng, TABLE, rng.choice(("sky", "enamel")))
        for one in puzzle.goods:
            with stage.clue(outline := art_outline(one.what, one.pose), fill=0.4):
                canvas.shape(outline, 0xFF3A3430, stroke=1.4)
                paint_art(canvas, one.what, one.pose)

    def explain(self, puzzle: Stall, solution: Solution) -> Iterator[Text]:
        for kind, _ in puzzle.prices:
            thirds = [int(3 * height / TABLE.height) for height in puzzle.heights(kind)]
            parts = " + ".join(str(thirds.count(third)) for third in range(3))
            yield SAY("count", fruit=_FRUITS[kind], parts=parts, count=len(thirds))
        terms = " + ".join(f"{len(puzzle.heights(kind))} × {price}" for kind, price in puzzle.prices)
        yield SAY("add", terms=terms, answer=solution.text)
        yield SAY("type", field=quoted(_LABEL), answer=solution.text)

    def chance(self, puzzle: Stall) -> float:
        """A guess knows the prices, and takes the peak of the totals' bell curve, in steps of their common factor."""
        prices = [price for _, price in puzzle.prices]
        return math.gcd(*prices) / (math.sqrt(math.tau) * statistics.pstdev(_COUNTS) * math.hypot(*prices))
