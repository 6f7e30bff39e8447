from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.kit.text.notes import note_height, paint_note
from captcha_rules.kit.wording import joined, quoted
from captcha_rules.rule import Brief, Levels, Name, Phrases, Rng, Rule, Text
from captcha_rules.rules.text.commonsense_question.facts import COUNTS
from captcha_rules.rules.text.commonsense_question.quiz import (
    CHAINS,
    TOTALS,
    WORDING,
    counts_to_add,
    distinct_facts,
    stated,
    value_of,
)
from captcha_rules.rules.text.commonsense_question.reckoning import RECKONED
from captcha_rules.screen import WIDTH, Enter, Field, Solution, Stage, Widget, only

_MARKS = {"letter": "ABCDE", "number": "12345"}
_LABELS = (Name("Answer", "你的答案"), Name("Your answer", "问题答案"), Name("Security answer", "验证答案"))
_TERMS = {"": Name("Take the number of {}.", "{}"), "+": Name("Add the number of {}.", "加上{}")}
_TERMS["−"] = Name("Subtract the number of {}.", "减去{}")

SAY = Phrases("""
letter: Answer the question by typing the letter of the right choice. | Type the letter of the correct answer.
        Which choice is right? Enter its letter only.
        请回答图中的问题，输入正确选项的字母 | 请填写正确答案前的字母 | 哪个选项正确？只填字母
number: Answer the question by typing the number of the right choice. | Type the number of the correct answer.
        Which choice is right? Enter its number only.
        请回答图中的问题，输入正确选项的序号 | 请填写正确答案前的数字序号 | 哪个选项正确？只填序号
word:   Type the right answer just as it is written in the list. | Copy the correct choice into the box.
        Answer the question with one of the choices, spelled as shown.
        请从所给选项中选出答案，并照原样输入 | 请把正确的选项抄写到输入框 | 回答图中的问题，答案须与选项写法一致
sum:    Answer the question in digits. | Work out the question and type the result in digits.
        Enter the answer to the question, using digits only.
        请用阿拉伯数字回答图中的问题 | 请算出结果，用阿拉伯数字填写 | 回答问题，只填阿拉伯数字
read:   The question is: {question} | The picture asks: {question}
        问题是{question}。 | 图中问的是{question}。
know:   I know that {fact}, so the answer is {choice}. | Since {fact}, {choice} is right.
        {fact}，所以答案是{choice}。 | 因为{fact}，应选{choice}。
other:  {choice} does not fit: {fact}. | It is not {choice}, because {fact}.
        {choice}不对：{fact}。 | 不选{choice}，因为{fact}。
only:   No other choice, such as {choice}, fits. | That rules out {choice} and the rest.
        {choice}等其他选项都不符合。 | 由此排除{choice}等选项。
counts: The numbers are: {counts}. So {working}. | I know these numbers: {counts}. Then {working}.
        {counts}。列式得 {working}。 | 根据常识，{counts}。计算得 {working}。
type:   I click {field} and type {answer}. | So {answer} goes into {field}.
        点击{field}一栏，输入{answer}。 | 所以在{field}中填{answer}。
""")


class CommonsenseQuestionLevel(NamedTuple):
    """The tables and sums that are asked about, and the numbers of choices and scrawls. No tables means only sums."""

    tables: tuple[str, ...]
    choices: int
    signs: tuple[str, ...]
    scrawls: int


class QuizQuestion(Struct, frozen=True):
    """A choice among `items` about `topic`; or, with `signs`, the sum of the counts of `items`."""

    text: str
    language: str
    answered_by: str
    items: tuple[Name, ...]
    label: Name
    scrawls: int = 0
    table: str = ""
    topic: Name | None = None
    backwards: bool = False
    """The topic is a value of the table, and the choices are subjects."""
    signs: str = ""

    @property
    def choices(self) -> list[str]:
        """The choices as they are written."""
        return [item.said(self.language).removeprefix("the ") for item in self.items]

    @property
    def paragraphs(self) -> list[str]:
        """The note's text: the question, and then a line for each choice."""
        if self.signs:
            return [self.text]
        marks = [f"{mark}. " for mark in _MARKS.get(self.answered_by, "")] or ["· "] * len(self.items)
        return [self.text, *(mark + choice for mark, choice in zip(marks, self.choices, strict=False))]

    def fits(self, item: Name) -> bool:
        """Whether the tables make this choice a right answer."""
        subject, value = (item, self.topic) if self.backwards else (self.topic, item)
        return subject is not None and value_of(self.table, subject) == value


def _other_spellings(text: str) -> tuple[str, ...]:
    return tuple(sorted({text.lower(), text.upper(), text.capitalize(), text.title()} - {text}))


class CommonsenseQuestion(Rule[QuizQuestion, CommonsenseQuestionLevel]):
    """Answer a question of common knowledge.

    Harder levels have more choices, two-step facts and longer sums.
    Its `expert` is longer, but no harder to see.
    """

    like = ("MCA-Bench",)
    variants = ("letter", "number", "word", "sum")
    levels = Levels(
        easy=CommonsenseQuestionLevel(
            ("kind", "kind", "kind", "opposite", "month", "month", "days"), 3, ("++", "+−"), 0
        ),
        medium=CommonsenseQuestionLevel(
            ("kind", "capital", "continent", "landmark", "month", "weekday", "weekday", "minutes", "months"),
            4,
            ("+++", "++−"),
            2,
        ),
        hard=CommonsenseQuestionLevel(
            ("capital", "symbol", "hours", "weekday", "numeral", "numeral", "numeral", *CHAINS),
            5,
            ("+−+", "+−−", "++−+"),
            3,
        ),
    )
    expert = CommonsenseQuestionLevel((), 0, ("++−+−+−", "+++−−+−", "+−++−−+"), 3)

    def sample(self, rng: Rng, brief: Brief[CommonsenseQuestionLevel]) -> QuizQuestion:
        level, aim, language, label = brief.level, brief.aim, brief.language, rng.choice(_LABELS)
        if brief.variant == "sum" or not level.tables:
            signs = aim.choice(level.signs)
            items = counts_to_add(rng, signs, aim.choice(TOTALS))
            steps = zip(["", *signs[1:]], items, strict=True)
            terms = [_TERMS[sign].said(language).format(item.said(language)) for sign, item in steps]
            text = "，".join([*terms, "结果是多少？"]) if language == "zh" else " ".join([*terms, "What do you get?"])
            return QuizQuestion(text, language, "sum", items, label, level.scrawls, signs=signs)
        table, place = aim.choice(level.tables), aim.randrange(level.choices)
        # A symbol is not copied out, since its case is part of it.
        backwards = table not in (*CHAINS, *RECKONED) and (
            aim.chance(0.5) or (table, brief.variant) == ("symbol", "word")
        )
        facts, own = distinct_facts(
            rng, table, min(level.choices, 4) if table == "landmark_continent" else level.choices
        )
        asked = facts.pop(rng.randrange(own))
        rng.shuffle(facts)
        facts.insert(place if len(facts) + 1 == level.choices else aim.randint(0, len(facts)), asked)
        topic, items = asked[backwards], tuple(fact[not backwards] for fact in facts)
        text = WORDING(f"{table}_back" if backwards else table, x=topic).pick(rng, language)
        return QuizQuestion(text, language, brief.variant, items, label, level.scrawls, table, topic, backwards)

    def solve(self, puzzle: QuizQuestion) -> list[Solution]:
        if puzzle.signs:
            terms = zip(puzzle.signs, puzzle.items, strict=True)
            return only(Enter("answer", str(sum(COUNTS[item] * (1 if sign == "+" else -1) for sign, item in terms))))
        answers = _MARKS.get(puzzle.answered_by) or puzzle.choices
        right = [answer for answer, item in zip(answers, puzzle.items, strict=False) if puzzle.fits(item)]
        return [Solution((Enter("answer", text, _other_spellings(text)),)) for text in right]

    def ask(self, puzzle: QuizQuestion) -> Text:
        return SAY(puzzle.answered_by)

    def widget(self, puzzle: QuizQuestion) -> Widget:
        field = Field("answer", puzzle.label, Name("Type it here", "请输入"), "circle-question-mark")
        return Widget(note_height(puzzle.paragraphs, WIDTH), inputs=(field,))

    def draw(self, puzzle: QuizQuestion, stage: Stage) -> None:
        paint_note(stage.canvas, stage.rng, stage.box, puzzle.paragraphs, puzzle.scrawls, stage.clue)

    def explain(self, puzzle: QuizQuestion, solution: Solution) -> Iterator[Text]:
        if puzzle.topic is None:
            counts = joined(Name(f"{item.en}, {COUNTS[item]}", f"{item.zh}是 {COUNTS[item]}") for item in puzzle.items)
            terms = " ".join(f"{sign} {COUNTS[item]}" for sign, item in zip(puzzle.signs, puzzle.items, strict=True))
            yield SAY("counts", counts=counts, working=f"{terms[2:]} = {solution.text}")
        else:
            written = dict(zip(puzzle.items, map(quoted, puzzle.choices), strict=True))
            right, wrong, *_ = sorted(puzzle.items, key=lambda item: not puzzle.fits(item))
            fact = stated(puzzle.table, right if puzzle.backwards else puzzle.topic)
            yield SAY("read", question=Name(puzzle.text, puzzle.text.rstrip("？")))
            yield SAY("know", fact=fact, choice=written[right])
            if puzzle.backwards:
                yield SAY("other", choice=written[wrong], fact=stated(puzzle.table, wrong))
            else:
                yield SAY("only", choice=written[wrong])
        yield SAY("type", field=quoted(puzzle.label), answer=quoted(solution.text))

    def identity(self, puzzle: QuizQuestion) -> object:
        return puzzle.table, puzzle.topic, puzzle.items, puzzle.signs, puzzle.language

    def chance(self, puzzle: QuizQuestion) -> float:
        return 1 / len(TOTALS if puzzle.signs else puzzle.items)
