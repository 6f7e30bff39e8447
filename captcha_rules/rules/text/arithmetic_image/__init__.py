import operator
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import number_field
from captcha_rules.kit.lettering import Distortion, paint_code
from captcha_rules.kit.text.sums import claim_sum
from captcha_rules.kit.wording import quoted, spelled
from captcha_rules.rule import Brief, Levels, Name, Phrases, Reject, Rng, Rule, Text
from captcha_rules.rules.text.arithmetic_image.tumbled_digits import TumbledDigits
from captcha_rules.screen import Enter, Solution, Stage, Widget, only

_TERMS, _RESULTS = range(2, 100), range(2, 100)
_OPERATIONS = {"+": operator.add, "−": operator.sub, "×": operator.mul}
_CHINESE = {"+": "加", "−": "减", "×": "乘"}
_LABELS = (Name("Answer", "你的答案"), Name("Your answer", "算式答案"), Name("Solution", "答案"))

SAY = Phrases("""
result:   Work out the problem and type the result{note}. | Enter the answer to the calculation{note}.
          请输入图中算式的结果{note} | 请计算后填写答案{note} | 图中算式等于多少？{note}
missing:  Type the number that the question mark stands for. | Enter the missing number.
          What number makes the equation true?
          请输入问号代表的数字 | 请填写算式中缺少的数 | 问号处填几，等式才成立？
read:     The picture reads {seen}. | Under the noise, the image says {seen}.
          图中的算式是{seen}。 | 去掉干扰线，图上写的是{seen}。
back:     Working back from {total} gives {answer}. Check: {steps}. | Only {answer} fits: {steps}.
          由 {total} 倒推得 {answer}，验算：{steps}。 | 问号只能是 {answer}：{steps}。
products: Multiplication comes first: {steps}. | Products go before sums, so {steps}.
          先乘后加减：{steps}。 | 乘法优先，{steps}。
in_order: Step by step: {steps}. | Calculating: {steps}.
          计算得 {steps}。 | 按顺序算：{steps}。
type:     I click the {field} field, not the account fields, and type {answer}. | So {answer} goes into {field}.
          点击{field}一栏而不是账号输入框，输入 {answer}。 | 所以在{field}中填 {answer}。
""")


class ArithmeticImageLevel(NamedTuple):
    """The forms that an expression takes, and how much it is warped."""

    patterns: tuple[str, ...]
    """The operators of each kind of expression."""
    distortion: Distortion
    longest: int = 14
    """Characters. Chinese ones are wider, and a fifth fewer of them fit."""


class Equation(Struct, frozen=True):
    """`terms` joined by `operators` equal `total`. The one that is None is drawn as a question mark."""

    terms: tuple[int | None, ...]
    operators: str
    total: int | None
    words: str
    """`zh` writes it all in Chinese, `en` spells out the smallest term, and empty keeps to digits."""
    distortion: Distortion
    label: Name

    def tokens(self, words: str) -> list[str]:
        """The numbers and signs in order. `words` is the language that spells them out, or empty for digits."""
        least = self.terms.index(min(term for term in self.terms if term is not None))
        tokens = []
        for place, (number, sign) in enumerate(zip((*self.terms, self.total), [*self.operators, "=", ""], strict=True)):
            in_words = words == "zh" or (words == "en" and place == least)
            tokens.append("?" if number is None else spelled(number).said(words) if in_words else str(number))
            tokens.append(_CHINESE.get(sign, sign) if words == "zh" else sign)
        return tokens[:-1]

    @property
    def written(self) -> str:
        """The expression as it is drawn."""
        return "".join(self.tokens(self.words))


def working(terms: Sequence[int | None], operators: str, unknown: int = 0) -> list[tuple[int, str, int, int]]:
    """Each step as (left, operator, right, result): products first, then from left to right."""
    values, signs, steps = [unknown if term is None else term for term in terms], list(operators), []
    while signs:
        at = signs.index("×") if "×" in signs else 0
        sign, left, right = signs.pop(at), values[at], values.pop(at + 1)
        values[at] = _OPERATIONS[sign](left, right)
        steps.append((left, sign, right, values[at]))
    return steps


def _unknown(terms: Sequence[int | None], operators: str, total: int) -> int | None:
    """The one whole number that makes the expression equal `total`. The expression is linear in it."""
    at_zero, at_one = (working(terms, operators, value)[-1][3] for value in (0, 1))
    slope = at_one - at_zero
    return None if not slope or (total - at_zero) % slope else (total - at_zero) // slope


class ArithmeticImage(Rule[Equation, ArithmeticImageLevel]):
    """Work out a drawn sum, in digits, words or Chinese numerals, and type the answer.

    Harder levels have more terms, and precedence.
    At `expert`, the terms are 80 digits at any turn, and mirror images do not count.
    """

    like = ("VenusBench-CAPTCHA", "MCA-Bench")
    variants = ("result", "missing_term", "words")
    levels = Levels(
        easy=ArithmeticImageLevel(("+", "−"), Distortion(turn=8, wave=0.03, gap=0.1, strikes=1)),
        medium=ArithmeticImageLevel(("++", "+−", "−+", "×+"), Distortion(turn=13, wave=0.06, gap=0.08, strikes=2)),
        hard=ArithmeticImageLevel(
            ("+×−", "−×+", "×+×", "×−×"), Distortion(turn=17, wave=0.08, gap=0.07, strikes=3), longest=17
        ),
    )
    expert = TumbledDigits()

    def sample(self, rng: Rng, brief: Brief[ArithmeticImageLevel]) -> Equation:
        missing = brief.variant == "missing_term"
        words = brief.language if brief.variant == "words" else ""
        answer = brief.aim.choice(_TERMS if missing else _RESULTS)
        longest = brief.level.longest * (0.8 if words == "zh" else 1)
        for _ in range(20_000):
            operators = rng.choice(brief.level.patterns)
            factors = {place + side for place, sign in enumerate(operators) if sign == "×" for side in (0, 1)}
            limits = [15 if place in factors else 99 for place in range(len(operators) + 1)]
            terms: list[int | None] = [rng.randint(2, limit) for limit in limits]
            blank = rng.randrange(len(terms))
            terms[blank] = None
            # The blank is the answer itself, or else whatever makes the result the answer.
            value = answer if missing else _unknown(terms, operators, answer)
            if value is None or not 2 <= value <= limits[blank]:
                continue
            results = [step[3] for step in working(terms, operators, value)]
            total, numbers = results[-1] if missing else None, [value if term is None else term for term in terms]
            terms[blank] = value if total is None else None
            puzzle = Equation(tuple(terms), operators, total, words, brief.level.distortion, rng.choice(_LABELS))
            # The hyphen of "twenty-one" would read as a minus.
            legible = len(puzzle.written) <= longest and "-" not in puzzle.written
            if legible and min(results) >= 2 and max(results) < 200 and claim_sum(rng, numbers):
                return puzzle
        raise Reject("no_such_sum")

    def solve(self, puzzle: Equation) -> list[Solution]:
        if puzzle.total is None:
            return only(Enter("answer", str(working(puzzle.terms, puzzle.operators)[-1][3])))
        value = _unknown(puzzle.terms, puzzle.operators, puzzle.total)
        return [] if value is None else only(Enter("answer", str(value)))

    def ask(self, puzzle: Equation) -> Text:
        note = Name(", in digits", "（用阿拉伯数字）") if puzzle.words else ""
        return SAY("result" if puzzle.total is None else "missing", note=note)

    def widget(self, puzzle: Equation) -> Widget:
        field = number_field("answer", puzzle.label)
        return Widget(board=92, inputs=(field,), compact=len(puzzle.written) <= 7)

    def draw(self, puzzle: Equation, stage: Stage) -> None:
        paint_code(stage.canvas, stage.rng, stage.box, puzzle.written, puzzle.distortion, stage.clue)

    def explain(self, puzzle: Equation, solution: Solution) -> Iterator[Text]:
        drawn, plain = quoted(puzzle.written), quoted(" ".join(puzzle.tokens("")))
        seen = Name(f"{drawn.en}, that is {plain.en}", f"{drawn.zh}，即{plain.zh}") if puzzle.words else plain
        steps = ["{} {} {} = {}".format(*step) for step in working(puzzle.terms, puzzle.operators, int(solution.text))]
        way = "back" if puzzle.total is not None else "products" if "×" in puzzle.operators[1:] else "in_order"
        yield SAY("read", seen=seen)
        worked = Name(", then ".join(steps), "，再算 ".join(steps))
        yield SAY(way, total=puzzle.total, answer=solution.text, steps=worked)
        yield SAY("type", field=quoted(puzzle.label), answer=solution.text)

    def identity(self, puzzle: Equation) -> object:
        return puzzle.terms, puzzle.operators, puzzle.total

    def chance(self, puzzle: Equation) -> float:
        return 1 / len(_RESULTS if puzzle.total is None else _TERMS)
