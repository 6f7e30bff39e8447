from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from captcha_rules.bases import ScatterRule
from captcha_rules.kit.cutouts import KINDS, Cutouts, cutout, overlap_in_meaning
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.ordering import Figure
from captcha_rules.kit.strewn import across, group_chance, located, poses, surround
from captcha_rules.kit.wording import listed
from captcha_rules.rule import Brief, Levels, Name, Phrases, Point, Rng, Text, all_that, require
from captcha_rules.rules.pick.shape_select.shards import Shards
from captcha_rules.screen import Solution, Stage

MAX_SQUARE_TURN = 18
"""Turned further, a square would be called a diamond."""

_PLAIN = ("circle", "triangle", "square", "star", "heart", "cross", "moon", "hexagon")
_ALIKE = (
    ("pentagon", "hexagon", "octagon", "circle"),
    ("star4", "star", "star6", "cross"),
    ("rectangle", "diamond", "triangle", "pentagon"),
    ("trapezoid", "semicircle", "oval", "triangle"),
)
_POLYGONS = {sides: [key for key, kind in KINDS.items() if kind.sides == sides] for sides in (3, 4, 5, 6, 8)}

SAY = Phrases("""
named:  Click all the {plural}. | Select every {shape}. | Find each {shape} and click it.
        请点击所有的{shape} | 请选出全部{shape} | 找出每一个{shape}并点击
shown:  Click every piece of this shape, at any size or angle: | Select all pieces with this outline, however turned:
        Find this shape, in any color or rotation, and click each one:
        请点击所有这种形状的图形，大小、角度不限： | 请选出轮廓与此相同的全部图形，可以旋转：
        不论颜色和方向，点击每一个这样的形状：
sides:  Click every shape that has exactly {sides} sides. | Select all the shapes with exactly {sides} corners.
        Which pieces have exactly {sides} straight edges? Click them all.
        请点击所有恰好有{sides}条边的图形 | 请选出全部正好有{sides}个角的图形 | 哪些图形恰好有{sides}条边？请全部点选
seen:   Going by outline alone, the pieces are: {kinds}. | Whatever their colors, I can count these: {kinds}.
        只看轮廓，图中有{kinds}。 | 不考虑颜色，可以数出{kinds}。
near:   I need the {plural}, so {distractor} does not count. | Only {plural} are wanted, which rules out {distractor}.
        要找的是{shape}，所以{distractor}不算。 | 目标是{shape}，排除{distractor}。
count:  I leave {distractor}, which has {actual} sides, not {sides}. | With {actual} sides, {distractor} does not count.
        {distractor}有{actual}条边，不是{sides}条。 | {distractor}有{actual}条边，不选。
pick:   So I click {found}. | That leaves {found}.
        所以点击{found}。 | 应选择{found}。
""")


class ShapeSelectLevel(NamedTuple):
    """How many pieces there are, how alike, and how far they are turned."""

    mixes: tuple[tuple[int, int], ...]
    """How many kinds there are, and how many pieces of each. No kind is commoner than another."""
    alike: int
    """Up to this many of the kinds resemble each other."""
    size: float
    turn: float


class CutoutBoard(Struct, frozen=True):
    """The puzzle: cut-out shapes, and the kind to click."""

    pieces: tuple[Figure, ...]
    wanted: str
    by: str
    """How it is asked for: `named`, `shown`, or by its number of `sides`."""


class ShapeSelect(ScatterRule[CutoutBoard, ShapeSelectLevel]):
    """Click every piece of one shape.

    Harder levels have more pieces of similar kinds, at any turn.
    At `expert`, the pieces are jagged shards, whose 10 to 13 sides must be counted.
    """

    like = ("MCA-Bench",)
    variants = ("named", "shown", "sides")
    levels = Levels(
        easy=ShapeSelectLevel(((3, 2), (4, 2), (3, 3)), alike=0, size=64, turn=12),
        medium=ShapeSelectLevel(((3, 3), (5, 2), (4, 3)), alike=2, size=58, turn=40),
        hard=ShapeSelectLevel(((4, 3), (3, 4), (5, 3)), alike=4, size=54, turn=180),
    )
    expert = Shards()

    def sample(self, rng: Rng, brief: Brief[ShapeSelectLevel]) -> CutoutBoard:
        level, aim = brief.level, brief.aim
        count, each = aim.choice(level.mixes)
        kinds: list[str] = []
        while not kinds or overlap_in_meaning(kinds):
            kinds = aim.sample(aim.choice(_ALIKE), min(count, level.alike))
            others = [kind for kind in (KINDS if level.alike else _PLAIN) if kind not in kinds]
            kinds += aim.sample(others, count - len(kinds))
            if brief.variant == "sides":
                kinds = [aim.choice(group) for group in aim.sample(list(_POLYGONS.values()), count)]
        places, pieces = poses(rng, count * each, self.board, level.size, 0, vary=0.26), []
        for kind, pose in zip(aim.shuffled(kinds * each), places, strict=True):
            turn = rng.spread(min(level.turn, MAX_SQUARE_TURN) if kind == "square" else level.turn)
            pieces.append(Figure(kind, replace(pose, turn=round(turn, 1))))
        return CutoutBoard(tuple(pieces), aim.choice(kinds), brief.variant)

    def solve(self, puzzle: CutoutBoard) -> list[Solution]:
        kinds = [piece.what for piece in puzzle.pieces]
        if puzzle.by == "sides":
            require(all(KINDS[kind].sides for kind in kinds), "sides_unclear")
            return all_that(KINDS[kind].sides == KINDS[puzzle.wanted].sides for kind in kinds)
        require(not overlap_in_meaning([*kinds, puzzle.wanted]), "special_case")
        require(all(abs(p.pose.turn) <= MAX_SQUARE_TURN for p in puzzle.pieces if p.what == "square"), "square_on_end")
        return all_that(kind == puzzle.wanted for kind in kinds)

    def ask(self, puzzle: CutoutBoard) -> Text:
        kind = KINDS[puzzle.wanted]
        return SAY(puzzle.by, shape=kind.name, plural=kind.plural, sides=kind.sides)

    def cue(self, puzzle: CutoutBoard) -> Point | None:
        return (42, 42) if puzzle.by == "shown" else None

    def draw(self, puzzle: CutoutBoard, stage: Stage) -> None:
        cutouts = Cutouts(stage.canvas, stage.rng, stage.box)
        for index, piece in enumerate(puzzle.pieces):
            outline, area = piece.pose.apply(cutout(piece.what)), piece.pose.apply(surround(cutout(piece.what)))
            with stage.option(index, outline, "shape", KINDS[piece.what].name, area, fill=0.3):
                cutouts.paint(piece.what, piece.pose)

    def draw_cue(self, puzzle: CutoutBoard, stage: Stage) -> None:
        stage.canvas.rect(stage.box, 0xFF2D3340, 6)
        outline = Pose(stage.box.centre, 35).apply(cutout(puzzle.wanted))
        with stage.clue(outline):
            stage.canvas.shape(outline, 0xFFF4F6FA)

    def explain(self, puzzle: CutoutBoard, solution: Solution) -> Iterator[Text]:
        kinds, wanted = [piece.what for piece in puzzle.pieces], KINDS[puzzle.wanted]
        found = [puzzle.pieces[index] for index in solution.indices]
        alike = {kind for group in _ALIKE if puzzle.wanted in group for kind in group if puzzle.by != "sides"}
        rest = (piece for piece in puzzle.pieces if piece not in found)
        distractor = min(rest, key=lambda piece: (piece.what not in alike, abs(KINDS[piece.what].sides - wanted.sides)))
        tally = ((kinds.count(key), kind) for key, kind in KINDS.items() if key in kinds)
        near = located([(KINDS[distractor.what].name, distractor.pose.at)], self.board)
        yield SAY("seen", kinds=listed(Name(f"{n} {k.plural}", f"{n}个{k.name.zh}") for n, k in tally))
        if puzzle.by == "sides":
            yield SAY("count", distractor=near, actual=KINDS[distractor.what].sides, sides=wanted.sides)
        else:
            yield SAY("near", distractor=near, shape=wanted.name, plural=wanted.plural)
        yield SAY("pick", found=located(((KINDS[piece.what].name, piece.pose.at) for piece in found), self.board))

    def identity(self, puzzle: CutoutBoard) -> object:
        return puzzle.wanted, puzzle.by, [piece.what for piece in across(puzzle.pieces)]

    def chance(self, puzzle: CutoutBoard) -> float:
        return group_chance(piece.what for piece in puzzle.pieces)
