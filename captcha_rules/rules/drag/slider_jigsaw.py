import itertools
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import HANDLE, MAX_SHIFT
from captcha_rules.draw.color import BLACK, WHITE, brightness, fade
from captcha_rules.kit.cuts.pieces import PieceCut, misfit, outline
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.scatter import spaced
from captcha_rules.kit.tokens import SHAPES
from captcha_rules.kit.wording import ORDINALS, joined
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Reject, Rng, Rule, Text, require
from captcha_rules.screen import TRACK_STYLES, WIDTH, Slide, Solution, Stage, Track, Widget

HEIGHT = 180
START = 30
"""The piece starts right above the middle of the handle, so it is plain that they move together."""
TRAVEL = WIDTH - 2 * START
NEAREST, FARTHEST = 96, 246
"""The travel to a gap. From 96 units up, 5% of it is at least 4 px."""
MIN_MISFIT = 0.17
"""How much of the piece's area a decoy on its row must differ by: more than one tab."""


SAY = Phrases("""
ask:    Drag the slider to move the piece into {gap}. | Use the slider to put the piece in {gap}.
        Slide until the piece fills {gap}.
        拖动滑块，把拼图块移入{gap} | 请向右滑动，让拼图块对准{gap} | 移动滑块，用拼图块补上{gap}
piece:  The piece on the left has {cut}. | The loose piece has {cut}.
        左侧拼图块的样子是：{cut}。 | 先看拼图块的轮廓：{cut}。
single: The one gap lies level with it and has the same outline. | There is a single gap, to its right.
        图中只有一个缺口，与它同高且轮廓一致。 | 唯一的缺口就在它的右侧。
which:  Of the {count} gaps, the {place} from the left matches; {wrong}.
        Counting from the left, only the {place} gap fits, since {wrong}.
        {count}个缺口中，左起{place}个吻合；{wrong}。 | 从左数只有{place}个缺口对得上，{wrong}。
drag:   The piece moves as far as the handle does, so I drag right by about {share}% of the track.
        Covering that distance takes about {share}% of the handle's travel.
        拼图块与滑块同步移动，向右拖动约{share}%的行程即可。 | 这段距离约为滑块全程的{share}%，照此向右拖动。
""")


class SliderJigsawLevel(NamedTuple):
    """How many gaps there are, how alike, and how strongly shaded."""

    gaps: int
    misfit: tuple[float, float]
    shade: float
    nearest: int = NEAREST


class JigsawGap(Struct, frozen=True):
    """The shape and place of a gap, or of the piece."""

    cut: PieceCut
    x: int
    y: int


class Jigsaw(Struct, frozen=True):
    """The puzzle: a sliding piece, and the gaps that it might fit."""

    piece: JigsawGap
    gaps: tuple[JigsawGap, ...]
    shade: float
    style: str


class SliderJigsaw(Rule[Jigsaw, SliderJigsawLevel]):
    """Slide a piece into its gap, among decoy gaps.

    Harder levels have more and closer decoy gaps.
    It has one setting to find, so `expert` is only a little harder than `hard`.
    """

    like = ("VenusBench-CAPTCHA", "MCA-Bench", "Open CaptchaWorld")
    variants = ("jigsaw", "shapes", "turned")
    levels = Levels(
        easy=SliderJigsawLevel(1, (0, 2), shade=0.6),
        medium=SliderJigsawLevel(2, (0.3, 2), shade=0.52),
        hard=SliderJigsawLevel(3, (MIN_MISFIT, 0.62), shade=0.45),
    )
    expert = SliderJigsawLevel(4, (MIN_MISFIT, 0.62), shade=0.45, nearest=60)

    def sample(self, rng: Rng, brief: Brief[SliderJigsawLevel]) -> Jigsaw:
        level, (low, high) = brief.level, brief.level.misfit
        travels, answer = spaced(brief.aim, level.gaps, level.nearest, FARTHEST, 59), brief.aim.randrange(level.gaps)
        for _ in range(400):
            # All the cuts are drawn alike, and only then is one made the piece, so none is the odd one out.
            if brief.variant == "jigsaw" or (brief.variant == "shapes" and level.gaps > 3):
                cuts = [PieceCut.jigsaw(rng) for _ in travels]
            elif brief.variant == "shapes":
                cuts = [PieceCut(form) for form in rng.sample(list(SHAPES), level.gaps)]
            else:
                form = rng.choice(("heart", "moon", "arrow"))  # A triangle turned by 135° looks turned by 15°.
                cuts = [PieceCut(form, turn) for turn in rng.sample(range(0, 360, 45), level.gaps)]
            misfits = (misfit(*pair) for pair in itertools.combinations(cuts, 2))
            if all(cut.form.count("0") < 3 for cut in cuts) and all(low <= error <= high for error in misfits):
                y = rng.randint(34, HEIGHT - 34)
                gaps = tuple(JigsawGap(cut, START + travel, y) for cut, travel in zip(cuts, travels, strict=True))
                return Jigsaw(JigsawGap(cuts[answer], START, y), gaps, level.shade, rng.choice(TRACK_STYLES))
        raise Reject("no_decoys")

    def solve(self, puzzle: Jigsaw) -> list[Solution]:
        piece = puzzle.piece
        reachable = [(gap, misfit(gap.cut, piece.cut)) for gap in puzzle.gaps if gap.y == piece.y]
        require(not any(0.01 < error < MIN_MISFIT for _, error in reachable), "decoy_nearly_fits")
        fitting = (gap for gap, error in reachable if error <= 0.01)
        return [Solution((Slide("handle", gap.x - piece.x, most=MAX_SHIFT),)) for gap in fitting]

    def ask(self, puzzle: Jigsaw) -> Text:
        gap = Name("the gap", "缺口") if len(puzzle.gaps) == 1 else Name("the matching gap", "完全吻合的缺口")
        return SAY("ask", gap=gap)

    def widget(self, puzzle: Jigsaw) -> Widget:
        caption = Name("Slide to fit the piece", "向右拖动完成拼图")
        return Widget(HEIGHT, (Track("handle", HANDLE, puzzle.style, caption, TRAVEL, handle=2 * START),))

    def draw(self, puzzle: Jigsaw, stage: Stage) -> None:
        canvas, picture, piece = stage.canvas, stage.picture(), puzzle.piece
        row = Box(min(START + NEAREST, puzzle.gaps[0].x) - 24, piece.y - 24, START + FARTHEST + 24, piece.y + 24)
        overlay = WHITE if brightness(canvas.color_at(row)) < 0.36 else BLACK
        for gap in puzzle.gaps:
            shape = Pose((gap.x, gap.y), 1).apply(outline(gap.cut))
            with stage.clue(shape, fill=0.75):
                canvas.shape(shape, fade(overlay, puzzle.shade))
                canvas.shape(shape, fade(WHITE, 0.7), stroke=1.1)
        home = next(gap for gap in puzzle.gaps if misfit(gap.cut, piece.cut) <= 0.01)
        x = piece.x + stage.moved("handle")[0]
        shape = Pose((x, piece.y), 1).apply(outline(piece.cut))
        canvas.shape(shape, fade(BLACK, 0.8), stroke=3.5, blur=1.8)
        with canvas.clip(shape):
            canvas.paste(picture, stage.box.moved(x - home.x, 0))
        # A piece cut from plain sky is known by its rim alone, so the rim is what must show.
        with stage.clue(shape.buffer(1, quad_segs=1) - shape.buffer(-1, quad_segs=1), fill=0.4):
            canvas.shape(shape, stage.rng.choice((WHITE, WHITE, 0xFFFFF2A8)), stroke=1.7)

    def explain(self, puzzle: Jigsaw, solution: Solution) -> Iterator[Text]:
        piece, places = puzzle.piece, dict(zip(puzzle.gaps, ORDINALS, strict=False))
        home = next(gap for gap in puzzle.gaps if gap.x - piece.x == solution.distance)
        wrong = [gap.cut.unlike(piece.cut, place) for gap, place in places.items() if gap is not home]
        yield SAY("piece", cut=piece.cut.name)
        yield SAY("which", count=len(places), place=places[home], wrong=joined(wrong)) if wrong else SAY("single")
        yield SAY("drag", share=round(100 * solution.distance / TRAVEL))

    def identity(self, puzzle: Jigsaw) -> object:
        return puzzle.piece, puzzle.gaps

    def chance(self, puzzle: Jigsaw) -> float:
        return 1 / len(puzzle.gaps) if len(puzzle.gaps) > 1 else 2 * MAX_SHIFT / (FARTHEST - NEAREST)
