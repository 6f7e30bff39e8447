from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.kit.wording import ORDINALS, quoted
from captcha_rules.rule import Brief, Levels, Name, Phrases, Rng, Rule, Text, one_that
from captcha_rules.screen import Button, Solution, Toggle, Widget
from captcha_rules.screen.ui import ButtonStyle

# The three lists have labels of the same lengths, and share words as much within as between them, so that neither the
# shortest or longest label nor the most or least typical is more often right.
VERIFYING = (
    Name("I am human", "我是真人"),
    Name("Verify that I am human", "验证我是真人"),
    Name("Not a bot", "非机器操作"),
    Name("Confirm human visitor", "确认真人访问"),
    Name("Yes, I am a person", "是的，真人访问"),
    Name("I am human and not a bot", "我是真人，不是机器人"),
    Name("Verify as human", "进行人机验证"),
    Name("A real person is here", "由真人亲手操作"),
    Name("Human, not automated", "人工操作，并非脚本"),
    Name("Yes, a real visitor", "真实访客在此"),
)
UNRELATED = (
    Name("Keep me signed in", "保持登录状态"),
    Name("Send me the newsletter", "订阅每周资讯"),
    Name("Trust this device", "信任这台设备"),
    Name("I am on a shared computer", "我在使用公用设备"),
    Name("Share usage statistics", "加入体验改进计划"),
    Name("Save my email", "记住我的邮箱"),
    Name("I am a new customer", "我是新用户"),
    Name("Email me a receipt", "把收据发到我的邮箱"),
    Name("Sign me out later", "稍后自动退出登录"),
    Name("I am a member", "我是会员"),
)
# These mention people or checks, but none of them says that the visitor is human.
MISLEADING = (
    Name("I am a bot", "我是程序"),
    Name("I am an automated script", "我是自动运行的脚本"),
    Name("Explain this check to me", "了解什么是人机验证"),
    Name("Verify my email later", "稍后验证邮箱"),
    Name("I am a robot", "我是机器人"),
    Name("Verify my phone", "验证我的手机号"),
    Name("I am not human", "我不是真人"),
    Name("Remind me to verify later", "稍后提醒我验证"),
    Name("Report a bot", "举报机器人账号"),
    Name("Chat with a bot", "咨询智能客服"),
)
_CONTROLS = {
    "checkbox": Name("checkbox", "复选框"),
    "button": Name("button", "按钮"),
    "switch": Name("switch", "开关"),
    "radio": Name("option", "选项"),
}
_ICONS = ("circle-dot", "circle-check", "chevron-right", "sparkle", "mouse-pointer-click")

SAY = Phrases("""
ask:        Click the {control} that confirms you are human. | Confirm below that you are not a bot.
            To continue, use the {control} that shows you are a person.
            请点击{control}，确认你是真人 | 点一下正确的{control}，证明你不是机器人 | 请在下方确认是真人在操作
count:      There are {count} controls to choose from. | The check offers {count} choices.
            一共有{count}个可选项。 | 验证区域里有{count}个控件。
misleading: {distractor} sounds related, but it does not say that I am human. | {distractor} would not pass the check.
            {distractor}看似相关，却不是在确认真人身份。 | {distractor}虽然看着相关，但不能通过验证。
unrelated:  {distractor} has nothing to do with verification. | {distractor} is about something else.
            {distractor}与验证无关。 | {distractor}不是验证选项。
pick:       The {place} one, {label}, is the verification control, so I click it.
            I click {label}, the {place} from the top.
            {place}项{label}才是验证控件，点击它。 | 所以点击从上数{place}项{label}。
""")


class OneClickLevel(NamedTuple):
    """How many unrelated and misleading controls stand beside the right one."""

    unrelated: tuple[int, ...]
    misleading: int


class Choices(Struct, frozen=True):
    """The puzzle: labelled controls, one of which verifies."""

    labels: tuple[Name, ...]
    control: str
    framed: bool
    icon: str


class OneClick(Rule[Choices, OneClickLevel]):
    """Click the verification control among others.

    Harder levels have more decoys, some misleading.
    It is one plain gesture, and has no `expert`.
    """

    like = ("VenusBench-CAPTCHA",)
    variants = tuple(_CONTROLS)
    space = 1800
    levels = Levels(
        easy=OneClickLevel((1,), misleading=0),
        medium=OneClickLevel((1, 2), misleading=1),
        hard=OneClickLevel((1, 2), misleading=2),
    )

    def sample(self, rng: Rng, brief: Brief[OneClickLevel]) -> Choices:
        unrelated = rng.sample(UNRELATED, brief.aim.choice(brief.level.unrelated))
        labels = rng.shuffled(unrelated + rng.sample(MISLEADING, brief.level.misleading))
        labels.insert(brief.aim.randint(0, len(labels)), rng.choice(VERIFYING))
        return Choices(tuple(labels), brief.variant, rng.chance(0.6), rng.choice(("", *_ICONS)))

    def solve(self, puzzle: Choices) -> list[Solution]:
        return one_that(label in VERIFYING for label in puzzle.labels)

    def ask(self, puzzle: Choices) -> Text:
        return SAY("ask", control=_CONTROLS[puzzle.control])

    def widget(self, puzzle: Choices) -> Widget:
        labels = list(enumerate(puzzle.labels))
        if puzzle.control == "button":
            style: ButtonStyle = "soft" if puzzle.framed else "outline"
            return Widget(inputs=tuple(Button(str(i), label, puzzle.icon, style) for i, label in labels))
        return Widget(inputs=tuple(Toggle(str(i), label, puzzle.control, puzzle.framed) for i, label in labels))

    def explain(self, puzzle: Choices, solution: Solution) -> Iterator[Text]:
        (index,) = solution.indices
        distractor = max(
            (label for label in puzzle.labels if label not in VERIFYING), key=lambda label: label in MISLEADING
        )
        yield SAY("count", count=len(puzzle.labels))
        yield SAY("misleading" if distractor in MISLEADING else "unrelated", distractor=quoted(distractor))
        yield SAY("pick", label=quoted(puzzle.labels[index]), place=ORDINALS[index])

    def identity(self, puzzle: Choices) -> object:
        return puzzle.labels

    def chance(self, puzzle: Choices) -> float:
        return 1 / len(puzzle.labels)
