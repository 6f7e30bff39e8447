from collections.abc import Iterator

from msgspec import Struct

from captcha_rules.bases import OrderRule, visits
from captcha_rules.draw.canvas import Shape
from captcha_rules.kit.figures import greatest_likeness
from captcha_rules.kit.ordering import Figure, OrderLevel, matches, strew
from captcha_rules.kit.wording import listed, the
from captcha_rules.rule import Brief, Levels, Name, Phrases, Point, Rng, Text, in_order, require
from captcha_rules.rules.order.icon_order.long_strip import LongStrip
from captcha_rules.rules.order.icon_order.painting import icon_outline, paint_icons, paint_strip
from captcha_rules.screen import Solution, Stage
from synth.assets.icons import PUZZLE_ICONS

MAX_LIKENESS = 0.88
_TURNS = tuple(range(-90, 91, 15))

SAY = Phrases("""
ask:    Click in this order: | Select these icons in the order shown: | Find these symbols and click them in order:
        请依次点击： | 请按顺序点击下列图标： | 按提示的顺序点选：
strip:  From left to right the strip shows {icons}. | The icons to find are {icons}, in that order.
        提示条从左到右是{icons}。 | 要依次找到{icons}。
found:  Allowing for tilt and color, {places}. | Matching them by outline: {places}.
        不管颜色和角度，{places}。 | 按轮廓比对：{places}。
skip:   The strip does not show {rest}, so I click only the matches, in order. | I skip {rest}, which are decoys.
        {rest}不在提示条里，不用点，其余按顺序点击。 | {rest}是干扰项，跳过即可。
""")


class Icons(Struct, frozen=True):
    """The puzzle: scattered icons, and the strip that gives their order."""

    strip: tuple[str, ...]
    figures: tuple[Figure, ...]
    look: str

    @property
    def wanted(self) -> tuple[str, ...]:
        """The icons to click, in order."""
        return self.strip

    def outline(self, icon: str) -> Shape:
        """An icon's shape in this puzzle's look."""
        return icon_outline(icon, self.look)


def _called(icon: str) -> Name:
    return the(PUZZLE_ICONS[icon])


class IconOrder(OrderRule[Icons, OrderLevel]):
    """Click distorted icons in the order of a strip.

    Harder levels have more decoys, tilt and skew.
    At `expert`, the strip has 18 icons, which lie at any turn, and some of which come only as mirror images.
    """

    like = ("VenusBench-CAPTCHA", "Open CaptchaWorld")
    variants = ("solid", "line", "badge")
    levels = Levels(
        easy=OrderLevel(wanted=(2, 3), decoys=2, size=44, turn=20, skew=0.05),
        medium=OrderLevel(wanted=(3, 4), decoys=3, size=40, turn=50, skew=0.18),
        hard=OrderLevel(wanted=(4, 5), decoys=4, size=37, turn=90, skew=0.28),
    )
    expert = LongStrip()

    def sample(self, rng: Rng, brief: Brief[OrderLevel]) -> Icons:
        return Icons(*strew(rng, brief.aim, list(PUZZLE_ICONS), self.board, brief.level), brief.variant)

    def solve(self, puzzle: Icons) -> list[Solution]:
        shapes = [puzzle.outline(f.what) for f in puzzle.figures]
        require(greatest_likeness(shapes, _TURNS) <= MAX_LIKENESS, "lookalike")
        return in_order(matches(puzzle.strip, puzzle.figures))

    def ask(self, puzzle: Icons) -> Text:
        return SAY("ask")

    def cue(self, puzzle: Icons) -> Point | None:
        return 32 * len(puzzle.strip) + 8, 36

    def draw(self, puzzle: Icons, stage: Stage) -> None:
        paint_icons(stage, puzzle.figures, puzzle.look)

    def draw_cue(self, puzzle: Icons, stage: Stage) -> None:
        paint_strip(stage, puzzle.strip, puzzle.look)

    def explain(self, puzzle: Icons, solution: Solution) -> Iterator[Text]:
        yield SAY("strip", icons=listed(map(_called, puzzle.strip)))
        yield from visits(SAY, puzzle.figures, solution, self.board_of(puzzle), _called)
