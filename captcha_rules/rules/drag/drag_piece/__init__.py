import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.draw.canvas import Pixels, Shape
from captcha_rules.draw.color import BLACK, WHITE, brightness, fade, hsl
from captcha_rules.kit.cuts.pieces import REACH, PieceCut, art_size, loose_misfit, loose_outline
from captcha_rules.kit.figures import Pose, angle_between
from captcha_rules.kit.scatter import spaced
from captcha_rules.kit.sprites import paint_art
from captcha_rules.kit.wording import ORDINALS, where
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Point, Reject, Rng, Rule, Text, require
from captcha_rules.rules.drag.drag_piece.cogs import Cogs
from captcha_rules.screen import WIDTH, Drop, Solution, Stage, Widget
from synth.assets.objects import CATEGORIES, name_of

PICTURE, TRAY = Box(0, 0, WIDTH, 204), Box(0, 204, WIDTH, 274)
GRIP, SLACK = 3, 6
"""A piece can be held within GRIP of its hull. It may land off a perfect fit by SLACK, or a quarter of its width."""
SPACING = 2 * (REACH + GRIP + SLACK) + 1
MIN_MISFIT = {"jigsaw": 0.17, "shadow": 0.36, "turned": 0.36}
"""How much of their area two outlines must differ by. For jigsaw pieces, that is more than one tab."""

_THINGS = "".join(CATEGORIES[name].members for name in CATEGORIES if name not in ("ball", "fruit", "dessert"))
_LOPSIDED = "🐕🐈🐅🐎🐐🐪🦒🐘🦘🐓🦆🦢🦜🦩🎷🎸🎺👠👢🔨🪓🔧🚁🛵🍌🥕"

SAY = Phrases("""
ask:    Drag the {piece} onto the outline that it fits exactly. It does not turn.
        Move the {piece} into its matching outline, without turning it.
        Find the outline that the {piece} fits as it lies, and drag the {piece} there.
        把{piece}拖到与它完全吻合的轮廓上（不能旋转）
        请将{piece}拖入形状和朝向都一致的轮廓 | 找出正好吻合的轮廓，把{piece}按原方向拖进去
cut:    The piece has {what}. | Going round the loose piece, it has {what}.
        拼图块的特征是：{what}。 | 先看拼图块的四条边：{what}。
thing:  The {what} waits under the picture. | The thing to place is the {what}.
        要拖动的是{what}。 | 图片下方是{what}。
match:  Of the {count} outlines, the {nth} from the left, {place}, is the same.
        Only the {nth} of the {count} outlines from the left matches; it is {place}.
        {count}个轮廓中，左起{nth}个（{place}）与它一致。 | 共有{count}个轮廓，只有左起{nth}个对得上，它在{place}。
near:   The {nth} comes closest, but {fault}. | The nearest miss is the {nth}: {fault}.
        {nth}个最接近，但{fault}。 | 容易混淆的是{nth}个，不过{fault}。
drag:   I drag it up onto the match. | So I drop it on that match.
        把它向上拖到吻合的轮廓里。 | 所以把它放到吻合的那个轮廓上。
""")


class DragPieceLevel(NamedTuple):
    """How many outlines there are, how alike, and how strongly shaded."""

    outlines: int
    misfit: tuple[float, float]
    """Between any two outlines, as multiples of the least that is allowed."""
    shade: float


class Spot(Struct, frozen=True):
    """A piece or an outline, and where it lies."""

    cut: PieceCut
    at: Point


class Loose(Struct, frozen=True):
    """The puzzle: a loose piece, and the outlines that it might fit."""

    form: str
    piece: Spot
    gaps: tuple[Spot, ...]
    """From left to right."""
    shade: float


def _cuts(rng: Rng, form: str, level: DragPieceLevel) -> list[PieceCut]:
    """All are drawn alike, and only then is one made the piece, so that none is the odd one out."""
    low, high = (bound * MIN_MISFIT[form] for bound in level.misfit)
    for _ in range(20):
        if form == "jigsaw":
            stock = [PieceCut.jigsaw(rng) for _ in range(24)]
        elif form == "shadow":
            stock = [PieceCut(thing) for thing in rng.sample(_THINGS, 24)]
        else:
            thing = rng.choice(_LOPSIDED)
            stock = [PieceCut(thing, turn) for turn in rng.shuffled(range(0, 360, 45))]
        cuts: list[PieceCut] = []
        for cut in stock:
            if cut.form.count("0") < 3 and all(low <= loose_misfit(cut, other) <= high for other in cuts):
                cuts.append(cut)
            if len(cuts) == level.outlines:
                return rng.shuffled(cuts)
    raise Reject("no_decoys")


def _spots(rng: Rng, count: int) -> list[Point]:
    """In a plain order from the left, by which the reasoning names them."""
    margin = math.ceil(SPACING / 2)
    for _ in range(1500):
        xs = spaced(rng, count, margin, int(WIDTH) - margin, 28)
        spots: list[Point] = [(x, rng.randint(margin, int(PICTURE.y2) - margin)) for x in xs]
        if all(math.dist(a, b) >= SPACING for a, b in itertools.combinations(spots, 2)):
            return spots
    raise Reject("crowded")


def _grip(shape: Shape) -> Shape:
    """A piece and its outline have the same one, so their middles meet at a perfect fit."""
    return shape.convex_hull.buffer(GRIP, quad_segs=2)


def _label(cut: PieceCut) -> Name:
    if len(cut.form) > 1:
        return cut.name
    en, zh = name_of(cut.form)
    return Name(f"{en}, turned {cut.turn}°", f"{zh}（旋转{cut.turn}°）") if cut.turn else Name(en, zh)


class DragPiece(Rule[Loose, DragPieceLevel]):
    """Drag a piece across a picture to its outline.

    Harder levels have more outlines, more alike and fainter.
    At `expert`, seven cogs go at any turn into 35 outlines, among mirror images and near copies.
    """

    variants = tuple(MIN_MISFIT)
    levels = Levels(
        DragPieceLevel(3, (1.7, 9), shade=0.7),
        DragPieceLevel(4, (1.3, 9), shade=0.62),
        DragPieceLevel(5, (1, 3), shade=0.55),
    )
    expert = Cogs()

    def sample(self, rng: Rng, brief: Brief[DragPieceLevel]) -> Loose:
        form = brief.variant
        cuts = _cuts(rng, form, brief.level)
        spots = _spots(rng, len(cuts))
        piece = Spot(brief.aim.choice(cuts), (rng.randint(50, 270), TRAY.centre[1]))
        return Loose(form, piece, tuple(map(Spot, cuts, spots)), brief.level.shade)

    def solve(self, puzzle: Loose) -> list[Solution]:
        errors = [loose_misfit(gap.cut, puzzle.piece.cut) for gap in puzzle.gaps]
        require(not any(0 < error < MIN_MISFIT[puzzle.form] for error in errors), "decoy_nearly_fits")
        require(all(math.dist(a.at, b.at) >= SPACING for a, b in itertools.combinations(puzzle.gaps, 2)), "crowded")
        return [Solution((Drop("piece", str(index)),)) for index, error in enumerate(errors) if not error]

    def ask(self, puzzle: Loose) -> Text:
        return SAY("ask", piece=Name("piece", "拼图块") if puzzle.form == "jigsaw" else Name("object", "下方的物体"))

    def widget(self, puzzle: Loose) -> Widget:
        return Widget(TRAY.y2)

    def draw(self, puzzle: Loose, stage: Stage) -> None:
        canvas, picture = stage.canvas, stage.picture(PICTURE)
        hue, dark = stage.rng.uniform(0, 360), stage.rng.chance(0.3) and puzzle.form == "jigsaw"
        canvas.gradient(TRAY, hsl(hue, 0.2, 0.14 if dark else 0.84), hsl(hue, 0.25, 0.22 if dark else 0.94))
        grounds = [brightness(canvas.color_at(Box.around(gap.at, 36))) for gap in puzzle.gaps]
        overlay = WHITE if min(grounds) < 0.3 and 1 - max(grounds) > min(grounds) else BLACK
        for index, gap in enumerate(puzzle.gaps):
            shape = Pose(gap.at, 1).apply(loose_outline(gap.cut))
            zone, bounds = _grip(shape), Box(*shape.bounds)
            slack = max(SLACK, min(bounds.width, bounds.height) / 4)
            with stage.option(index, shape, "outline", _label(gap.cut), zone, fill=0.7, does="zone", slack=slack):
                canvas.shape(shape, fade(overlay, puzzle.shade))
                # The edge is the overlay's opposite, so one of the two shows on any ground.
                canvas.shape(shape, fade(BLACK if overlay == WHITE else WHITE, 0.85), stroke=1.2)
            if str(index) in stage.state.placed.values():
                canvas.shape(zone, WHITE, stroke=1.5)
        self._paint_piece(puzzle, stage, picture)

    @staticmethod
    def _paint_piece(puzzle: Loose, stage: Stage, picture: Pixels) -> None:
        canvas, piece, (dx, dy) = stage.canvas, puzzle.piece, stage.moved("piece")
        x, y = piece.at[0] + dx, piece.at[1] + dy
        shape = Pose((x, y), 1).apply(loose_outline(piece.cut))
        with stage.option("piece", shape, "piece", _label(piece.cut), _grip(shape), fill=0.4, does="piece"):
            canvas.shape(shape, fade(BLACK, 0.6), stroke=3.4 if puzzle.form == "jigsaw" else 1.6)
            if puzzle.form == "jigsaw":
                home = next(gap.at for gap in puzzle.gaps if gap.cut == piece.cut)
                with canvas.clip(shape):
                    canvas.paste(picture, PICTURE.moved(x - home[0], y - home[1]))
                canvas.shape(shape, WHITE, stroke=1.5)
            else:
                paint_art(canvas, piece.cut.form, Pose((x, y), art_size(piece.cut.form), piece.cut.turn))

    def explain(self, puzzle: Loose, solution: Solution) -> Iterator[Text]:
        cut, gaps = puzzle.piece.cut, puzzle.gaps
        home, near, *_ = sorted(range(len(gaps)), key=lambda index: loose_misfit(gaps[index].cut, cut))
        other = gaps[near].cut
        if puzzle.form == "turned":
            apart = round(angle_between(other.turn, cut.turn))
            fault = Name(f"it is turned by {apart}°", f"它转了{apart}°")
        else:
            en, zh = _label(other)
            fault = Name(f"it {'has' if puzzle.form == 'jigsaw' else 'belongs to the'} {en}", f"它是{zh}的轮廓")
        yield SAY("cut", what=cut.name) if puzzle.form == "jigsaw" else SAY("thing", what=name_of(cut.form))
        yield SAY("match", count=len(gaps), nth=ORDINALS[home], place=where(gaps[home].at, PICTURE))
        yield SAY("near", nth=ORDINALS[near], fault=fault)
        yield SAY("drag")

    def identity(self, puzzle: Loose) -> object:
        return puzzle.piece.cut, puzzle.gaps

    def chance(self, puzzle: Loose) -> float:
        return 1 / len(puzzle.gaps)
