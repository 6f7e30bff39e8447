import itertools
from functools import lru_cache
from typing import NamedTuple

import shapely
from msgspec import Struct

from captcha_rules.draw.canvas import Shape
from captcha_rules.draw.color import BLACK, WHITE, brightness, fade
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.scatter import spaced
from captcha_rules.kit.tokens import SHAPES, plain_shape
from captcha_rules.kit.wording import ORDINALS, joined, listed
from captcha_rules.rule import (
    TRACK_STYLES,
    TRAVEL,
    Box,
    Brief,
    Levels,
    Name,
    Reject,
    Rng,
    Rule,
    Slide,
    Solution,
    Stage,
    Text,
    Track,
    Widget,
    require,
)
from synth.assets.words import names

HEIGHT, START = 180, 32
NEAREST, FARTHEST = 96, 256
"""The travel to a gap. From 96 units up, 5% of it is at least 4 px."""
MIN_MISFIT = 0.17
"""How much of the piece's area a decoy on its row must differ by: more than one tab."""

_SIDES = names("top=上边|right=右边|bottom=下边|left=左边")
_EDGES = {"+": Name("a tab", "凸起"), "-": Name("a notch", "凹口")}


class Level(NamedTuple):
    gaps: int
    misfit: tuple[float, float]
    shade: float


class Cut(Struct, frozen=True):
    """A named shape, or a jigsaw piece's top, right, bottom and left edges as `+`, `-` or `0`."""

    form: str
    turn: int = 0


class Gap(Struct, frozen=True):
    cut: Cut
    x: int
    y: int


class Jigsaw(Struct, frozen=True):
    piece: Gap
    gaps: tuple[Gap, ...]
    shade: float
    style: str


@lru_cache(maxsize=512)
def outline(cut: Cut) -> Shape:
    if cut.form in SHAPES:
        return Pose((0, 0), 48, cut.turn).apply(plain_shape(cut.form))
    shape: Shape = shapely.box(-16, -16, 16, 16).buffer(2, quad_segs=2)
    for edge, (dx, dy) in zip(cut.form, ((0, -1), (1, 0), (0, 1), (-1, 0)), strict=True):
        reach = 21 if edge == "+" else 15
        knob = shapely.Point(dx * reach, dy * reach).buffer(6.5, quad_segs=5)
        shape = shape | knob if edge == "+" else shape - knob if edge == "-" else shape
    return shape


@lru_cache(maxsize=8192)
def misfit(a: Cut, b: Cut) -> float:
    return (outline(a) ^ outline(b)).area / max(outline(a).area, outline(b).area)


def _described(cut: Cut) -> Name:
    if cut.form in SHAPES:
        name = SHAPES[cut.form]
        return Name(f"the shape of {'an' if name.en[0] == 'a' else 'a'} {name.en}", name.zh)
    sides = {edge: [side for side, kind in zip(_SIDES, cut.form, strict=True) if kind == edge] for edge in _EDGES}
    parts = [(_EDGES[edge], listed(found)) for edge, found in sides.items() if found]
    return Name(
        ", with ".join(f"{what.en} at the {at.en}" for what, at in parts),
        "、".join(f"{at.zh}有{what.zh}" for what, at in parts),
    )


class SliderJigsaw(Rule[Jigsaw, Level]):
    """Slide a piece into its gap, among decoy gaps."""

    family = "drag"
    like = ("VenusBench-CAPTCHA", "MCA-Bench", "Open CaptchaWorld")
    variants = ("jigsaw", "shapes", "turned")
    levels = Levels(
        easy=Level(1, (0, 2), shade=0.6),
        medium=Level(2, (0.3, 2), shade=0.52),
        hard=Level(3, (MIN_MISFIT, 0.62), shade=0.45),
    )

    def sample(self, rng: Rng, brief: Brief[Level]) -> Jigsaw:
        level = brief.level
        travels, answer = spaced(brief.aim, level.gaps, NEAREST, FARTHEST, 58), brief.aim.randrange(level.gaps)
        for _ in range(200):
            # All the cuts are drawn alike, and only then is one made the piece, so none is the odd one out.
            if brief.variant == "jigsaw":
                cuts = [Cut("".join(rng.choices("++--0", k=4))) for _ in travels]
            elif brief.variant == "shapes":
                cuts = [Cut(form) for form in rng.sample(list(SHAPES), level.gaps)]
            else:
                form = rng.choice(("heart", "moon", "arrow", "triangle"))
                cuts = [Cut(form, turn) for turn in rng.sample(range(0, 360, 45), level.gaps)]
            if all(cut.form.count("0") < 3 for cut in cuts) and all(
                level.misfit[0] <= misfit(*pair) <= level.misfit[1] for pair in itertools.combinations(cuts, 2)
            ):
                y = rng.randint(34, HEIGHT - 34)
                gaps = tuple(Gap(cut, START + travel, y) for cut, travel in zip(cuts, travels, strict=True))
                return Jigsaw(Gap(cuts[answer], START, y), gaps, level.shade, rng.choice(TRACK_STYLES))
        raise Reject("no_decoys")

    def solve(self, puzzle: Jigsaw) -> list[Solution]:
        piece = puzzle.piece
        reachable = [(gap, misfit(gap.cut, piece.cut)) for gap in puzzle.gaps if gap.y == piece.y]
        require(not any(0.01 < error < MIN_MISFIT for _, error in reachable), "decoy_nearly_fits")
        return [Solution((Slide("handle", gap.x - piece.x),)) for gap, error in reachable if error <= 0.01]

    def ask(self, puzzle: Jigsaw) -> Text:
        gap = (
            Name("the gap", "缺口")
            if len(puzzle.gaps) == 1
            else Name("the gap that it fits exactly", "与它完全吻合的缺口")
        )
        return Text(
            [
                f"Drag the slider to move the piece into {gap.en}.",
                f"Use the slider to put the piece in {gap.en}.",
                f"Slide until the piece fills {gap.en}.",
            ],
            [f"拖动滑块，把拼图块移入{gap.zh}", f"请向右滑动，让拼图块对准{gap.zh}", f"移动滑块，用拼图块补上{gap.zh}"],
        )

    def widget(self, puzzle: Jigsaw) -> Widget:
        return Widget(
            HEIGHT,
            (
                Track(
                    "handle",
                    Name("slider handle", "滑块"),
                    puzzle.style,
                    Name("Slide to fit the piece", "向右拖动完成拼图"),
                ),
            ),
        )

    def draw(self, puzzle: Jigsaw, stage: Stage) -> None:
        canvas, picture, piece = stage.canvas, stage.picture(), puzzle.piece
        row = Box(START + NEAREST - 24, piece.y - 24, START + FARTHEST + 24, piece.y + 24)
        veil = WHITE if brightness(canvas.color_at(row)) < 0.36 else BLACK
        for gap in puzzle.gaps:
            shape = Pose((gap.x, gap.y), 1).apply(outline(gap.cut))
            with stage.clue(shape, fill=0.75):
                canvas.shape(shape, fade(veil, puzzle.shade))
                canvas.shape(shape, fade(WHITE, 0.7), stroke=1.1)
        home, x = (
            next(gap for gap in puzzle.gaps if misfit(gap.cut, piece.cut) <= 0.01),
            piece.x + stage.moved("handle")[0],
        )
        shape = Pose((x, piece.y), 1).apply(outline(piece.cut))
        canvas.shape(shape, fade(BLACK, 0.8), stroke=3.5, blur=1.8)
        with canvas.clip(shape):
            canvas.paste(picture, stage.box.moved(x - home.x, 0))
        # A piece cut from plain sky is known by its rim alone, so the rim is what must show.
        with stage.clue(shape.buffer(1, quad_segs=1) - shape.buffer(-1, quad_segs=1), fill=0.4):
            canvas.shape(shape, stage.rng.choice((WHITE, WHITE, 0xFFFFF2A8)), stroke=1.7)

    def explain(self, puzzle: Jigsaw, solution: Solution) -> list[Text]:
        index = [gap.x - puzzle.piece.x for gap in puzzle.gaps].index(int(solution.distance))
        piece, place, share = _described(puzzle.piece.cut), ORDINALS[index], round(100 * solution.distance / TRAVEL)
        steps = [
            Text(
                [f"The piece on the left has {piece.en}.", f"The loose piece has {piece.en}."],
                [f"左侧拼图块的特征是：{piece.zh}。", f"先看拼图块的轮廓：{piece.zh}。"],
            )
        ]
        if len(puzzle.gaps) == 1:
            steps.append(
                Text(
                    [
                        "The one gap lies level with it and has the same outline.",
                        "There is a single gap, to its right.",
                    ],
                    ["图中只有一个缺口，与它同高且轮廓一致。", "唯一的缺口就在它的右侧。"],
                )
            )
        else:
            wrong = joined(
                Name(f"the {ORDINALS[k].en} is turned another way", f"{ORDINALS[k].zh}个朝向不同")
                if gap.cut.form == puzzle.piece.cut.form
                else Name(
                    f"the {ORDINALS[k].en} has {_described(gap.cut).en}",
                    f"{ORDINALS[k].zh}个则是{_described(gap.cut).zh}",
                )
                for k, gap in enumerate(puzzle.gaps)
                if k != index
            )
            steps.append(
                Text(
                    [
                        f"Of the {len(puzzle.gaps)} gaps, the {place.en} from the left matches; {wrong.en}.",
                        f"Counting from the left, only the {place.en} gap fits, since {wrong.en}.",
                    ],
                    [
                        f"{len(puzzle.gaps)}个缺口中，左起{place.zh}个吻合；{wrong.zh}。",
                        f"从左数只有{place.zh}个缺口对得上，{wrong.zh}。",
                    ],
                )
            )
        return [
            *steps,
            Text(
                [
                    f"The piece moves as far as the handle does, so I drag right by about {share}% of the track.",
                    f"Covering that distance takes about {share}% of the handle's travel.",
                ],
                [
                    f"拼图块与滑块同步移动，向右拖动约{share}%的行程即可。",
                    f"这段距离约为滑块全程的{share}%，照此向右拖动。",
                ],
            ),
        ]

    def identity(self, puzzle: Jigsaw) -> object:
        return puzzle.piece, puzzle.gaps

    def chance(self, puzzle: Jigsaw) -> float:
        # With one gap, the best blind guess is a long travel, whose 5% either way covers the most places.
        return 1 / len(puzzle.gaps) if len(puzzle.gaps) > 1 else 0.1 * FARTHEST / (FARTHEST - NEAREST)
