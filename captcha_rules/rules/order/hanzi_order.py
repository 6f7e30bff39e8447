from collections.abc import Iterator, Sequence

from msgspec import Struct

from captcha_rules.bases import OrderRule, visits
from captcha_rules.draw.color import hsl
from captcha_rules.draw.outlines import glyph
from captcha_rules.kit.figures import FINISHES, Pose, greatest_likeness, paint_figure
from captcha_rules.kit.handedness import barring_mirrors, handed_ones, mirror_likeness
from captcha_rules.kit.ordering import Figure, OrderLevel, matches, strew
from captcha_rules.kit.wording import series
from captcha_rules.rule import Brief, Levels, Phrases, Point, Rng, Text, in_order, require
from captcha_rules.screen import Solution, Stage
from synth.assets.fonts import CJK_SANS, CJK_SERIF
from synth.assets.words import HANZI

MAX_LIKENESS = 0.66
"""Pairs such as 未/末 and 晴/睛 score above this."""


_FACES = ((CJK_SANS, 500), (CJK_SANS, 700), (CJK_SANS, 800), (CJK_SERIF, 400))

SAY = Phrases("""
listed:    Click these characters in order: “{spaced}” | Find these characters and click them in turn: “{spaced}”
           请依次点击“{chars}” | 请在图中按顺序点击“{chars}” | 按先后顺序选出文字：“{spaced}”
strip:     Click these in order: | Select in the order shown: | Find and click these characters in order:
           请依次点击： | 请在图中按顺序点击： | 按提示的顺序选出：
backwards: Click these in reverse order, last one first: “{spaced}” | Click these from last to first: “{spaced}”
           请从最后一个字起，倒序点击“{chars}” | 请按相反的顺序点击“{chars}”
order:     The prompt asks for {chars}. | The order to follow is {chars}.
           提示的顺序是{chars}。 | 需要依次找到{chars}。
reversed:  Reversed, the list runs {chars}. | Going backwards, the order is {chars}.
           倒过来的顺序是{chars}。 | 从后往前应为{chars}。
found:     In the picture, {places}. | Looking for each: {places}.
           图中{places}。 | 逐个查找：{places}。
skip:      The prompt does not mention {rest}, so I click only the others, in order. | I skip {rest} and click the rest.
           {rest}不在提示中，只按顺序点击其余的字。 | 跳过干扰字{rest}，其余依次点击。
""")


class Characters(Struct, frozen=True):
    """The puzzle: scattered Chinese characters, and those that the instruction gives."""

    prompt: str
    figures: tuple[Figure, ...]
    shown_as: str
    """`listed` in the instruction, drawn in a `strip`, or listed to be clicked `backwards`."""

    @property
    def wanted(self) -> str:
        """The characters to click, in order."""
        return self.prompt[::-1] if self.shown_as == "backwards" else self.prompt


class HanziOrder(OrderRule[Characters, OrderLevel]):
    """Click styled Chinese characters in the given order.

    Harder levels have more decoys, tilt and skew.
    At `expert`, each lies at any turn among its own mirror images.
    """

    like = ("VenusBench-CAPTCHA",)
    variants = ("listed", "strip", "backwards")
    levels = Levels(
        easy=OrderLevel(wanted=(2, 3), decoys=1, size=44, turn=15, skew=0.0),
        medium=OrderLevel(wanted=(3, 4), decoys=2, size=40, turn=32, skew=0.12),
        hard=OrderLevel(wanted=(4, 5), decoys=4, size=36, turn=48, skew=0.2),
    )
    expert = OrderLevel(wanted=(9,), decoys=1, size=44, turn=180, skew=0.1, mirrors=4)

    def sample(self, rng: Rng, brief: Brief[OrderLevel]) -> Characters:
        level = brief.level
        pool: Sequence[str] = HANZI
        if level.mirrors:
            outlines = ((char, glyph(char, CJK_SANS)) for char in rng.shuffled(HANZI))
            pool = handed_ones(outlines, max(level.wanted) + level.decoys, MAX_LIKENESS)
        wanted, figures = strew(rng, brief.aim, pool, self.board_for(level.most), level)
        return Characters("".join(wanted), figures, brief.variant)

    def solve(self, puzzle: Characters) -> list[Solution]:
        shapes = [glyph(figure.what, CJK_SANS) for figure in puzzle.figures if not figure.mirrored]
        require(greatest_likeness(shapes) <= MAX_LIKENESS, "lookalike")
        require(not self.has_mirrors(puzzle) or mirror_likeness(shapes) <= MAX_LIKENESS, "its_own_mirror")
        return in_order(matches(puzzle.wanted, puzzle.figures))

    def ask(self, puzzle: Characters) -> Text:
        ask = SAY(puzzle.shown_as, spaced=" ".join(puzzle.prompt), chars=series(puzzle.prompt))
        return barring_mirrors(ask) if self.has_mirrors(puzzle) else ask

    def cue(self, puzzle: Characters) -> Point | None:
        return (28 * len(puzzle.prompt) + 8, 34) if puzzle.shown_as == "strip" else None

    def draw(self, puzzle: Characters, stage: Stage) -> None:
        stage.picture()
        finish, face = stage.rng.choice(FINISHES), stage.rng.choice(_FACES)
        for index, figure in enumerate(puzzle.figures):
            shape = figure.pose.apply(glyph(figure.what, *face))
            if face[0] == CJK_SERIF:  # Its hairlines would vanish on a picture.
                shape = shape.buffer(0.7, quad_segs=1)
            with stage.option(index, shape, "character", figure.what):
                paint_figure(stage.canvas, stage.rng, shape, finish)

    def draw_cue(self, puzzle: Characters, stage: Stage) -> None:
        hue = stage.rng.uniform(0, 360)
        stage.canvas.fill(hsl(hue, 0.3, 0.94))
        for char, cell in zip(puzzle.prompt, stage.box.inset(4, 0).grid(len(puzzle.prompt)), strict=True):
            shape = Pose(cell.centre, 24, stage.rng.spread(8)).apply(glyph(char, CJK_SANS, 500))
            with stage.clue(shape):
                stage.canvas.shape(shape, hsl(hue, 0.4, 0.16))

    def explain(self, puzzle: Characters, solution: Solution) -> Iterator[Text]:
        yield SAY("reversed" if puzzle.shown_as == "backwards" else "order", chars=series(puzzle.wanted))
        yield from visits(SAY, puzzle.figures, solution, self.board_of(puzzle))
