import operator
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.kit.lettering import Distortion, Paper, set_line
from captcha_rules.kit.wording import quoted, spelled
from captcha_rules.rule import Brief, Enter, Field, Levels, Name, Reject, Rng, Rule, Solution, Stage, Text, Widget, only
from synth.assets.words import names

_ANSWERS = range(2, 100)
_OPERATIONS = {"+": operator.add, "−": operator.sub, "×": operator.mul}
_CHINESE = {"+": "加", "−": "减", "×": "乘"}
_LABELS = names("Answer=计算结果|Your answer=算式答案|Maths check=图中答案")
_MAX_LENGTH = {"en": 14, "zh": 11}


class Level(NamedTuple):
    patterns: tuple[str, ...]
    """The operators of each kind of expression."""
    distortion: Distortion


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
        least = self.terms.index(min(term for term in self.terms if term is not None))
        tokens = []
        for place, (number, sign) in enumerate(zip((*self.terms, self.total), [*self.operators, "=", ""], strict=True)):
            in_words = words == "zh" or (words == "en" and place == least)
            tokens.append("?" if number is None else spelled(number).said(words) if in_words else str(number))
            tokens.append(_CHINESE.get(sign, sign) if words == "zh" else sign)
        return tokens[:-1]

    @property
    def written(self) -> str:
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


class ArithmeticImage(Rule[Equation, Level]):
    """Work out a drawn sum, in digits, words or Chinese numerals, and type the answer."""

    family = "text"
    like = ("VenusBench-CAPTCHA", "MCA-Bench")
    variants = ("result", "missing_term", "words")
    levels = Levels(
        easy=Level(("+", "−"), Distortion(turn=8, wave=0.03, gap=0.1, strikes=1)),
        medium=Level(("++", "+−", "−+", "×+"), Distortion(turn=13, wave=0.06, gap=0.08, strikes=2)),
        hard=Level(("+×", "−×", "×−", "×+×", "×−×"), Distortion(turn=17, wave=0.08, gap=0.07, strikes=3)),
    )

    def sample(self, rng: Rng, brief: Brief[Level]) -> Equation:
        answer, words = brief.aim.choice(_ANSWERS), brief.language * (brief.variant == "words")
        for _ in range(2000):
            operators = rng.choice(brief.level.patterns)
            factors = {place + side for place, sign in enumerate(operators) if sign == "×" for side in (0, 1)}
            limits = [12 if place in factors else 99 for place in range(len(operators) + 1)]
            terms: list[int | None] = [rng.randint(2, limit) for limit in limits]
            blank = rng.randrange(len(terms))
            terms[blank] = None
            # The blank is the answer itself, or else whatever makes the result the answer.
            value = answer if brief.variant == "missing_term" else _unknown(terms, operators, answer)
            if value is None or not 2 <= value <= limits[blank]:
                continue
            results = [step[3] for step in working(terms, operators, value)]
            total = results[-1] if brief.variant == "missing_term" else None
            terms[blank] = value if total is None else None
            puzzle = Equation(tuple(terms), operators, total, words, brief.level.distortion, rng.choice(_LABELS))
            # The hyphen of "twenty-one" would read as a minus.
            legible = len(puzzle.written) <= _MAX_LENGTH[words or "en"] and "-" not in puzzle.written
            if legible and min(results) >= 0 and max(results) < 150:
                return puzzle
        raise Reject("no_such_sum")

    def solve(self, puzzle: Equation) -> list[Solution]:
        if puzzle.total is None:
            return only(Enter("answer", str(working(puzzle.terms, puzzle.operators)[-1][3])))
        value = _unknown(puzzle.terms, puzzle.operators, puzzle.total)
        return [] if value is None else only(Enter("answer", str(value)))

    def ask(self, puzzle: Equation) -> Text:
        if puzzle.total is not None:
            return Text(
                [
                    "Type the number that the ? stands for.",
                    "Enter the missing number.",
                    "What number makes the equation true?",
                ],
                ["请输入问号代表的数字", "请填写算式中缺少的数", "问号处填几，等式才成立？"],
            )
        en, zh = (", in digits", "（用阿拉伯数字）") if puzzle.words else ("", "")
        return Text(
            [
                f"Work out the sum and type the result{en}.",
                f"Enter the answer to the calculation{en}.",
                f"Answer the problem in the picture{en}.",
            ],
            [f"请输入图中算式的结果{zh}", f"请计算后填写答案{zh}", f"图中算式等于多少？{zh}"],
        )

    def widget(self, puzzle: Equation) -> Widget:
        field = Field("answer", puzzle.label, Name("A number", "请输入数字"), "calculator")
        return Widget(board=92, inputs=(field,), compact=len(puzzle.written) <= 7)

    def draw(self, puzzle: Equation, stage: Stage) -> None:
        paper = Paper(stage.canvas, stage.rng, stage.box)
        for shape in set_line(stage.rng, puzzle.written, stage.box, puzzle.distortion):
            with stage.clue(shape):
                paper.write(shape)
        paper.strike(puzzle.distortion.strikes)

    def explain(self, puzzle: Equation, solution: Solution) -> list[Text]:
        answer, label = solution.text, quoted(puzzle.label)
        drawn, plain = quoted(puzzle.written), quoted(" ".join(puzzle.tokens("")))
        seen = Name(f"{drawn.en}, that is {plain.en}", f"{drawn.zh}，即{plain.zh}") if puzzle.words else plain
        steps = [
            f"{a} {sign} {b} = {result}" for a, sign, b, result in working(puzzle.terms, puzzle.operators, int(answer))
        ]
        en, zh = ", then ".join(steps), "，再算 ".join(steps)
        if puzzle.total is not None:
            work = Text(
                [f"Working back from {puzzle.total} gives {answer}. Check: {en}.", f"Only {answer} fits: {en}."],
                [f"由 {puzzle.total} 倒推得 {answer}，验算：{zh}。", f"问号只能是 {answer}：{zh}。"],
            )
        elif "×" in puzzle.operators[1:]:
            work = Text(
                [f"Multiplication comes first: {en}.", f"Products go before sums, so {en}."],
                [f"先乘后加减：{zh}。", f"乘法优先，{zh}。"],
            )
        else:
            work = Text([f"Step by step: {en}.", f"Calculating: {en}."], [f"计算得 {zh}。", f"按顺序算：{zh}。"])
        return [
            Text(
                [f"The picture reads {seen.en}.", f"Under the noise, the image says {seen.en}."],
                [f"图中的算式是{seen.zh}。", f"去掉干扰线，图上写的是{seen.zh}。"],
            ),
            work,
            Text(
                [
                    f"I click the {label.en} field, not the account fields, and type {answer}.",
                    f"So {answer} goes into {label.en}.",
                ],
                [f"点击{label.zh}一栏而不是账号输入框，输入 {answer}。", f"所以在{label.zh}中填 {answer}。"],
            ),
        ]

    def identity(self, puzzle: Equation) -> object:
        return puzzle.terms, puzzle.operators, puzzle.total

    def chance(self, puzzle: Equation) -> float:
        return 1 / len(_ANSWERS)


def _unknown(terms: Sequence[int | None], operators: str, total: int) -> int | None:
    """The one whole number that makes the expression equal `total`. The expression is linear in it."""
    at_zero, at_one = (working(terms, operators, value)[-1][3] for value in (0, 1))
    return (
        None if at_zero == at_one or (total - at_zero) % (at_one - at_zero) else (total - at_zero) // (at_one - at_zero)
    )
