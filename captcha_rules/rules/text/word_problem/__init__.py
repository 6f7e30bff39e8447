import operator
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import number_field
from captcha_rules.kit.text.notes import note_height, paint_note
from captcha_rules.kit.text.sums import claim_sum
from captcha_rules.kit.wording import quoted
from captcha_rules.rule import Brief, Levels, Name, Phrases, Reject, Rng, Rule, Text, require
from captcha_rules.rules.text.word_problem.fruit_stall import FruitStall
from captcha_rules.rules.text.word_problem.stories import Sentence, Step, tell
from captcha_rules.screen import WIDTH, Enter, Solution, Stage, Widget, only

_OPERATIONS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.floordiv}
_UNDO = {"+": "−", "−": "+", "×": "÷", "÷": "×"}
_ANSWERS = {"change": range(3, 201), "compare": range(3, 201), "boxes": range(8, 201), "share": range(2, 41)}
_LABELS = (Name("Answer", "你的答案"), Name("Your answer", "问题答案"), Name("Result", "答案"))

SAY = Phrases("""
ask:   Read the problem and type the answer in digits. | Solve the problem in the picture. Answer in digits.
       Enter the answer to this question, using digits only.
       请阅读题目，用阿拉伯数字填写答案 | 请解答图中的应用题，只填阿拉伯数字 | 算一算，并用阿拉伯数字输入结果
start: The story starts from {number}. | The first amount is {number}.
       起始的数量是 {number}。 | 题目先给出 {number}。
step:  {sentence} gives {working}. | From {sentence} I get {working}.
       由{sentence}得 {working}。 | 根据{sentence}，{working}。
aside: {sentence} has no bearing on the question. | The number in {sentence} is a distraction.
       {sentence}与问题无关。 | {sentence}里的数只是干扰。
type:  I click {field} and type {answer}. | So {answer} goes into {field}.
       点击{field}一栏，输入 {answer}。 | 所以在{field}中填 {answer}。
""")


class WordProblemLevel(NamedTuple):
    """How many steps and irrelevant sentences a story has, and how hard it is to read."""

    steps: int
    asides: int
    in_words: float
    scrawls: int


class Problem(Struct, frozen=True):
    """The puzzle: a story that ends in a question."""

    plot: str
    sentences: tuple[Sentence, ...]
    scrawls: int
    label: Name

    @property
    def text(self) -> str:
        """The story as one paragraph."""
        return (" " if self.sentences[0].text.isascii() else "").join(sentence.text for sentence in self.sentences)


def running(sentences: tuple[Sentence, ...]) -> list[int]:
    """The amount after each sentence."""
    amounts = [sentences[0].number]
    for sentence in sentences[1:]:
        require(sentence.sign != "÷" or amounts[-1] % sentence.number == 0, "remainder")
        operation = _OPERATIONS.get(sentence.sign)
        amounts.append(operation(amounts[-1], sentence.number) if operation else amounts[-1])
    return amounts


def _signs(rng: Rng, plot: str, count: int) -> list[str]:
    if plot == "boxes":  # One step more, or a prime could never be the answer.
        return ["×", *rng.choices("+−", k=max(1, count - 1))]
    if plot == "share":  # Likewise, or there would be too few sums to keep some back.
        return [*rng.choices("+−", k=max(1, count - 1)), "÷"]
    return rng.choices("+−+−×÷" if plot == "compare" else "+−", k=count)


class WordProblem(Rule[Problem, WordProblemLevel]):
    """Answer a short sum that is told in words.

    Harder levels have more steps, numbers in words, and one that is irrelevant.
    At `expert`, the story gives only prices, and about 150 things in a picture must be counted.
    """

    like = ("MCA-Bench",)
    variants = tuple(_ANSWERS)
    levels = Levels(
        easy=WordProblemLevel(1, 0, 0.0, 0), medium=WordProblemLevel(2, 0, 0.5, 2), hard=WordProblemLevel(3, 1, 0.8, 3)
    )
    expert = FruitStall()

    def sample(self, rng: Rng, brief: Brief[WordProblemLevel]) -> Problem:
        level, plot = brief.level, brief.variant
        answer = brief.aim.choice(_ANSWERS[plot])
        for _ in range(5000):
            amount, steps = answer, list[Step]()
            for sign in reversed(_signs(rng, plot, level.steps)):  # Told backwards from the answer.
                number = rng.randint(2, 79) if sign in "+−" else rng.randint(2, 9)
                whole = sign != "×" or amount % number == 0
                amount = _OPERATIONS[_UNDO[sign]](amount, number)
                if not (whole and 2 <= amount < 400):
                    break
                steps.insert(0, Step(sign, number))
            else:
                if not claim_sum(rng, (amount, *(step.number for step in steps))):
                    continue
                for _ in range(level.asides):
                    steps.insert(rng.randint(0, len(steps)), Step("", rng.randint(6, 18)))
                sentences = tell(rng, plot, [Step("=", amount), *steps], brief.language, level.in_words)
                return Problem(plot, sentences, level.scrawls, rng.choice(_LABELS))
        raise Reject("no_such_sum")

    def solve(self, puzzle: Problem) -> list[Solution]:
        amounts = running(puzzle.sentences)
        require(min(amounts) > 0, "negative_amount")
        return only(Enter("answer", str(amounts[-1])))

    def ask(self, puzzle: Problem) -> Text:
        return SAY("ask")

    def widget(self, puzzle: Problem) -> Widget:
        field = number_field("answer", puzzle.label)
        return Widget(note_height([puzzle.text], WIDTH), inputs=(field,))

    def draw(self, puzzle: Problem, stage: Stage) -> None:
        paint_note(stage.canvas, stage.rng, stage.box, [puzzle.text], puzzle.scrawls, stage.clue)

    def explain(self, puzzle: Problem, solution: Solution) -> Iterator[Text]:
        amounts = running(puzzle.sentences)
        yield SAY("start", number=amounts[0])
        for sentence, before, after in zip(puzzle.sentences[1:-1], amounts, amounts[1:], strict=False):
            working = f"{before} {sentence.sign} {sentence.number} = {after}"
            words = quoted(sentence.text.rstrip(".。"))
            yield SAY("step" if sentence.sign else "aside", sentence=words, working=working)
        yield SAY("type", field=quoted(puzzle.label), answer=solution.text)

    def identity(self, puzzle: Problem) -> object:
        return puzzle.text

    def chance(self, puzzle: Problem) -> float:
        return 1 / len(_ANSWERS[puzzle.plot])
