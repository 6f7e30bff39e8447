from collections.abc import Iterator

import shapely
from msgspec import Struct

from captcha_rules.bases import OrderRule, visits
from captcha_rules.draw.canvas import Shape
from captcha_rules.draw.color import WHITE, hsl
from captcha_rules.draw.outlines import silhouette
from captcha_rules.kit.figures import FINISHES, Pose, greatest_likeness, paint_figure
from captcha_rules.kit.handedness import barring_mirrors, handed_ones, mirror_likeness
from captcha_rules.kit.ordering import Figure, OrderLevel, matches, strew
from captcha_rules.kit.wording import listed, the
from captcha_rules.rule import Brief, Levels, Name, Phrases, Point, Rng, Text, in_order, require
from captcha_rules.screen import Solution, Stage
from synth.assets.icons import PUZZLE_ICONS, puzzle_icon

MAX_LIKENESS, MAX_MIRROR_LIKENESS = 0.88, 0.8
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
        return _outline(icon, self.look)


def _outline(icon: str, look: str) -> Shape:
    return silhouette(puzzle_icon(icon, "bold" if look == "line" else "fill"))


def _called(icon: str) -> Name:
    return the(PUZZLE_ICONS[icon])


class IconOrder(OrderRule[Icons, OrderLevel]):
    """Click distorted icons in the order of a strip.

    Harder levels have more decoys, tilt and skew.
    At `expert`, each lies at any turn among its own mirror images.
    """

    like = ("VenusBench-CAPTCHA", "Open CaptchaWorld")
    variants = ("solid", "line", "badge")
    levels = Levels(
        easy=OrderLevel(wanted=(2, 3), decoys=2, size=44, turn=20, skew=0.05),
        medium=OrderLevel(wanted=(3, 4), decoys=3, size=40, turn=50, skew=0.18),
        hard=OrderLevel(wanted=(4, 5), decoys=4, size=37, turn=90, skew=0.28),
    )
    expert = OrderLevel(wanted=(8,), decoys=4, size=40, turn=180, skew=0.1, mirrors=2)

    def sample(self, rng: Rng, brief: Brief[OrderLevel]) -> Icons:
        level, pool = brief.level, list(PUZZLE_ICONS)
        if level.mirrors:
            outlines = ((icon, _outline(icon, brief.variant)) for icon in rng.shuffled(pool))
            pool = handed_ones(outlines, max(level.wanted) + level.decoys, MAX_MIRROR_LIKENESS)
        return Icons(*strew(rng, brief.aim, pool, self.board_for(level.most), level), brief.variant)

    def solve(self, puzzle: Icons) -> list[Solution]:
        shapes = [puzzle.outline(f.what) for f in puzzle.figures if not f.mirrored]
        require(greatest_likeness(shapes, _TURNS) <= MAX_LIKENESS, "lookalike")
        require(not self.has_mirrors(puzzle) or mirror_likeness(shapes) <= MAX_MIRROR_LIKENESS, "its_own_mirror")
        return in_order(matches(puzzle.strip, puzzle.figures))

    def ask(self, puzzle: Icons) -> Text:
        return barring_mirrors(SAY("ask")) if self.has_mirrors(puzzle) else SAY("ask")

    def cue(self, puzzle: Icons) -> Point | None:
        return 32 * len(puzzle.strip) + 8, 36

    def draw(self, puzzle: Icons, stage: Stage) -> None:
        stage.picture()
        canvas, finish = stage.canvas, stage.rng.choice(FINISHES)
        for index, figure in enumerate(puzzle.figures):
            shape, area = figure.pose.apply(puzzle.outline(figure.what)), None
            if puzzle.look == "badge":
                area = shapely.Point(figure.pose.at).buffer(figure.pose.size * 0.64, quad_segs=5)
                canvas.circle(figure.pose.at, figure.pose.size * 0.64, WHITE)
                canvas.circle(figure.pose.at, figure.pose.size * 0.64 - 1.5, hsl(stage.rng.uniform(0, 360), 0.65, 0.34))
            with stage.option(index, shape, "icon", PUZZLE_ICONS[figure.what], area):
                if area:
                    canvas.shape(shape, WHITE)
                else:
                    paint_figure(canvas, stage.rng, shape, finish)

    def draw_cue(self, puzzle: Icons, stage: Stage) -> None:
        hue = stage.rng.uniform(0, 360)
        paper, ink = stage.rng.choice(((0.95, 0.15), (0.95, 0.15), (0.2, 0.95)))
        stage.canvas.fill(hsl(hue, 0.15, paper))
        for icon, cell in zip(puzzle.strip, stage.box.inset(4, 0).grid(len(puzzle.strip)), strict=True):
            shape = Pose(cell.centre, 28).apply(puzzle.outline(icon))
            with stage.clue(shape):
                stage.canvas.shape(shape, hsl(hue, 0.2, ink))

    def explain(self, puzzle: Icons, solution: Solution) -> Iterator[Text]:
        yield SAY("strip", icons=listed(map(_called, puzzle.strip)))
        yield from visits(SAY, puzzle.figures, solution, self.board_of(puzzle), _called)
