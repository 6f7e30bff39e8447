import operator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.kit.lettering import Distortion, Paper, set_line
from captcha_rules.kit.wording import quoted
from captcha_rules.rule import Brief, Enter, Field, Levels, Name, Reject, Rng, Rule, Solution, Stage, Text, Widget, only
from synth.assets.words import names

_ANSWERS = range(2, 100)
_OPERATIONS = {"+": operator.add, "−": operator.sub, "×": operator.mul}
_IN_WORDS = {"+": "加", "−": "减", "×": "乘", "=": "="}
_LABELS = names("Answer=计算结果|Your answer=算式答案|Maths check=图中答案")


class Level(NamedTuple):
    patterns: tuple[str, ...]
    """The operators of each kind of expression."""
    distortion: Distortion


class Equation(Struct, frozen=True):
    """`terms` joined by `operators` equal `total`. The one that is None is drawn as a question mark."""

    terms: tuple[int | None, ...]
    operators: str
    total: int | None
    numerals: bool
    """Written in Chinese numerals."""
    distortion: Distortion
    label: Name


def working(terms: list[int], operators: str) -> list[tuple[int, str, int, int]]:
    """Each step as (left, operator, right, result): products first, then from left to right."""
    values, signs, steps = list(terms), list(operators), []
    while signs:
        at = signs.index("×") if "×" in signs else 0
        sign, left, right = signs.pop(at), values[at], values.pop(at + 1)
        values[at] = _OPERATIONS[sign](left, right)
        steps.append((left, sign, right, values[at]))
    return steps


def numeral(number: int) -> str:
    digits = "零一二三四五六七八九"
    tens, ones = divmod(number, 10)
    return (digits[tens] * (tens > 1) + "十") * (tens > 0) + digits[ones] * (ones > 0 or tens == 0)


class ArithmeticImage(Rule[Equation, Level]):
    """Work out a drawn sum, in digits or Chinese numerals, and type the answer."""

    family = "text"
    like = ("VenusBench-CAPTCHA", "MCA-Bench")
    variants = ("result", "missing_term", "numerals")
    levels = Levels(
        easy=Level(("+", "−"), Distortion(turn=8, wave=0.03, gap=0.1, strikes=1)),
        medium=Level(("++", "+−", "−+", "×+"), Distortion(turn=13, wave=0.06, gap=0.08, strikes=2)),
        hard=Level(("+×", "−×", "×−", "×+×", "×−×"), Distortion(turn=17, wave=0.08, gap=0.06, strikes=3)),
    )

    def sample(self, rng: Rng, brief: Brief[Level]) -> Equation:
        answer, missing = brief.aim.choice(_ANSWERS), brief.variant == "missing_term"
        for _ in range(4000):
            operators = rng.choice(brief.level.patterns)
            factors = {place + side for place, sign in enumerate(operators) if sign == "×" for side in (0, 1)}
            terms = [
                rng.randint(2, 12 if place in factors else 99 if place == 0 else 49)
                for place in range(len(operators) + 1)
            ]
            hidden = rng.randrange(len(terms))
            if missing:
                terms[hidden] = answer
            results = [step[3] for step in working(terms, operators)]
            if min(results) >= 0 and max(results) < 150 and (missing or results[-1] == answer):
                shown = tuple(None if missing and place == hidden else term for place, term in enumerate(terms))
                # An English page keeps to digits, and so does an expression that would be too long to read.
                numerals = (
                    brief.variant == "numerals" and brief.language == "zh" and len("".join(map(numeral, terms))) <= 6
                )
                total = results[-1] if missing else None
                return Equation(shown, operators, total, numerals, brief.level.distortion, rng.choice(_LABELS))
        raise Reject("no_such_sum")

    def _filled(self, puzzle: Equation, value: int) -> list[tuple[int, str, int, int]]:
        return working([value if term is None else term for term in puzzle.terms], puzzle.operators)

    def solve(self, puzzle: Equation) -> list[Solution]:
        if puzzle.total is None:
            return only(Enter("answer", str(self._filled(puzzle, 0)[-1][3])))
        at_zero, at_one = (self._filled(puzzle, value)[-1][3] for value in (0, 1))  # It is linear in the unknown.
        if at_zero == at_one or (puzzle.total - at_zero) % (at_one - at_zero):
            return []
        return only(Enter("answer", str((puzzle.total - at_zero) // (at_one - at_zero))))

    def _written(self, puzzle: Equation, numerals: bool) -> list[str]:
        numbers = ["?" if n is None else numeral(n) if numerals else str(n) for n in (*puzzle.terms, puzzle.total)]
        signs = [_IN_WORDS[sign] if numerals else sign for sign in puzzle.operators + "="]
        return [token for pair in zip(numbers, [*signs, ""], strict=True) for token in pair if token]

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
        note = "（用阿拉伯数字）" * puzzle.numerals
        return Text(
            [
                "Work out the sum and type the result.",
                "Enter the answer to the calculation.",
                "Solve the problem in the picture.",
            ],
            [f"请输入图中算式的结果{note}", f"请计算后填写答案{note}", f"图中算式等于多少？{note}"],
        )

    def widget(self, puzzle: Equation) -> Widget:
        field = Field("answer", puzzle.label, Name("A number", "请输入数字"), "calculator")
        return Widget(board=92, inputs=(field,), compact=len("".join(self._written(puzzle, puzzle.numerals))) <= 7)

    def draw(self, puzzle: Equation, stage: Stage) -> None:
        paper = Paper(stage.canvas, stage.rng, stage.box)
        for shape in set_line(stage.rng, "".join(self._written(puzzle, puzzle.numerals)), stage.box, puzzle.distortion):
            with stage.clue(shape):
                paper.write(shape)
        paper.strike(puzzle.distortion.strikes)

    def explain(self, puzzle: Equation, solution: Solution) -> list[Text]:
        (move,) = solution.moves
        assert isinstance(move, Enter)
        answer, label, plain = move.text, quoted(puzzle.label), " ".join(self._written(puzzle, False))
        seen = f"“{''.join(self._written(puzzle, True))}”，即 {plain}" if puzzle.numerals else f" {plain}"
        steps = [f"{a} {sign} {b} = {result}" for a, sign, b, result in self._filled(puzzle, int(answer))]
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
            work = Text([f"That is {en}.", f"Calculating: {en}."], [f"计算得 {zh}。", f"按顺序算：{zh}。"])
        return [
            Text(
                [f"The picture reads {plain}", f"Under the noise, the image says {plain}"],
                [f"图中的算式是{seen}。", f"去掉干扰线，图上写的是{seen}。"],
            )
            if puzzle.total is None
            else Text(
                [f"The picture reads {plain}.", f"Under the noise, the image says {plain}."],
                [f"图中的等式是{seen}。", f"去掉干扰线，图上写的是{seen}。"],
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
