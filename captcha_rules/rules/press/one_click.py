from typing import NamedTuple

from msgspec import Struct

from captcha_rules.kit.wording import ORDINALS, quoted
from captcha_rules.rule import Brief, Button, Levels, Name, Rng, Rule, Solution, Text, Toggle, Widget, clicks
from synth.assets.words import names

VERIFYING = names("""
I am human=我是真人|I am a real person=本人操作，并非程序|Verify that I am human=点击进行人机验证|Confirm I am a person=确认我是真人
Start the human check=开始人机验证|Yes, I am a person=是的，我是真人|Prove I am human=证明我不是程序
""")
UNRELATED = names("""
Keep me signed in=保持登录状态|Send me the newsletter=订阅每周资讯|Use the dark theme=使用深色模式|Allow notifications=允许消息通知
Save my preferences=保存我的偏好|Show larger text=使用大号字体|Share usage statistics=分享使用数据|Allow optional cookies=允许可选的Cookie
""")
# These mention people or checks, but none of them says that the visitor is human.
MISLEADING = names("""
I am an automated program=我是自动程序|Skip the human check=跳过人机验证|Talk to a human agent=转接人工客服
Explain this check to me=了解什么是人机验证|Verify my email later=稍后验证邮箱|Report a faulty check=反馈验证故障
""")
_ICONS = ("circle-dot", "circle-check", "chevron-right", "sparkle", "mouse-pointer-click")


class Level(NamedTuple):
    unrelated: tuple[int, ...]
    misleading: int


class Choices(Struct, frozen=True):
    labels: tuple[Name, ...]
    control: str
    framed: bool
    icon: str


class OneClick(Rule[Choices, Level]):
    """Click the verification control among others."""

    family = "press"
    like = ("VenusBench-CAPTCHA",)
    variants = ("checkbox", "button", "switch", "radio")
    space = 950
    levels = Levels(
        easy=Level((1,), misleading=0), medium=Level((1, 2), misleading=1), hard=Level((1, 2), misleading=2)
    )

    def sample(self, rng: Rng, brief: Brief[Level]) -> Choices:
        labels = rng.shuffled(
            rng.sample(UNRELATED, brief.aim.choice(brief.level.unrelated))
            + rng.sample(MISLEADING, brief.level.misleading)
        )
        labels.insert(brief.aim.randint(0, len(labels)), rng.choice(VERIFYING))
        return Choices(tuple(labels), brief.variant, rng.chance(0.6), rng.choice(("", *_ICONS)))

    def solve(self, puzzle: Choices) -> list[Solution]:
        return [clicks(index) for index, label in enumerate(puzzle.labels) if label in VERIFYING]

    def ask(self, puzzle: Choices) -> Text:
        noun = {
            "checkbox": Name("box", "复选框"),
            "button": Name("button", "按钮"),
            "switch": Name("switch", "开关"),
            "radio": Name("option", "选项"),
        }[puzzle.control]
        return Text(
            [
                f"Click the {noun.en} that confirms you are human.",
                f"To go on, show that you are a person with one click on the right {noun.en}.",
                "Confirm below that you are not a bot.",
            ],
            [
                f"请点击用于确认你是真人的{noun.zh}",
                f"点一下正确的{noun.zh}，证明你不是程序",
                "请在下方确认是真人在操作",
            ],
        )

    def widget(self, puzzle: Choices) -> Widget:
        labels = list(enumerate(puzzle.labels))
        if puzzle.control == "button":
            return Widget(
                inputs=tuple(
                    Button(str(i), label, puzzle.icon, "soft" if puzzle.framed else "outline") for i, label in labels
                )
            )
        return Widget(inputs=tuple(Toggle(str(i), label, puzzle.control, puzzle.framed) for i, label in labels))

    def explain(self, puzzle: Choices, solution: Solution) -> list[Text]:
        (index,) = solution.indices
        label, place, count = quoted(puzzle.labels[index]), ORDINALS[index], len(puzzle.labels)
        rival = max((other for other in puzzle.labels if other not in VERIFYING), key=lambda other: other in MISLEADING)
        near = quoted(rival)
        return [
            Text(
                [f"There are {count} controls to choose from.", f"The check offers {count} choices."],
                [f"一共有{count}个可选项。", f"验证区域里有{count}个控件。"],
            ),
            Text(
                [
                    f"{near.en} sounds related, but it does not say that I am human.",
                    f"{near.en} is on the topic, yet would not pass the check.",
                ],
                [f"{near.zh}看似相关，却不是在确认真人身份。", f"{near.zh}虽然沾边，但不能通过验证。"],
            )
            if rival in MISLEADING
            else Text(
                [f"{near.en} has nothing to do with verification.", f"{near.en} is only a setting."],
                [f"{near.zh}与验证无关。", f"{near.zh}只是一项设置。"],
            ),
            Text(
                [
                    f"The {place.en} one, {label.en}, is the verification control, so I click it.",
                    f"I click {label.en}, the {place.en} from the top.",
                ],
                [f"{place.zh}项{label.zh}才是验证控件，点击它。", f"所以点击从上数{place.zh}项{label.zh}。"],
            ),
        ]

    def identity(self, puzzle: Choices) -> object:
        return puzzle.labels

    def chance(self, puzzle: Choices) -> float:
        return 1 / len(puzzle.labels)
