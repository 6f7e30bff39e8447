import cmath
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import GridRule
from captcha_rules.draw.color import hsl
from captcha_rules.kit.cells import Cells, Grounds
from captcha_rules.kit.shades import SHADES, shade
from captcha_rules.kit.shapes.piles import KINDS, Layer, Pile, evidence, fitted, paint_pile
from captcha_rules.kit.tokens import SHAPES
from captcha_rules.kit.wording import listed
from captcha_rules.rule import Brief, Levels, Name, Phrases, Point, Reject, Rng, Text, all_that, require
from captcha_rules.screen import Solution, Stage

_COLORS = ("red", "yellow", "green", "blue", "purple", "pink")
_SIZE = 48
_REACH = {"triangle": 0.88, "star": 0.88}
"""Pointed shapes sit closer in, or they would barely overlap their neighbours."""
MIN_SHOWN = 0.5
MIN_SKEW = 10
_EDGES = {"cross": (0, 90), "square": (45, 90), "triangle": (0, 30)}
"""The first turn at which a kind has an edge parallel to an upright cross's, and the step to the next."""

SAY = Phrases("""
ask:    Select every pile in which this shape lies at the very back:
        Click all the piles that have this shape behind all the others:
        In which piles is this shape the bottom layer? Select them all:
        请选出所有最底层是这个形状的图片： | 这个形状在哪些图里被压在最下面？请逐一点击：
        哪些图中这个形状在最后面？请全部选中：
tint:   Select every pile in which the {color} shape lies at the very back.
        Click all the piles that have {color} behind all the other colors.
        In which piles is the bottom layer {color}? Select them all.
        请选出所有最底层是{color}的图片 | {color}图形在哪些图里被压在最下面？请逐一点击
        哪些图中{color}图形在最后面？请全部选中
seen:   The rear shape is the one that covers no other. Row by row, that is: {rows}.
        Looking for the layer that overlaps nothing, I get, by rows: {rows}.
        最底层不会压住任何图形。逐行看，它们是：{rows}。 | 找出没有盖住别的图形的那一层，各行依次为：{rows}。
near:   At {cell} the {what} is there too, but it covers the {lower}.
        The {what} at {cell} is not at the back, since it lies over the {lower}.
        {cell}的{what}压着{lower}，不在最底层。 | {cell}的{what}盖在{lower}上面，所以不是最底层。
pick:   So I select {cells}. | The {what} is at the back in {cells}.
        所以选择{cells}。 | {what}在最底层的是{cells}。
""")


class BackmostLayerLevel(NamedTuple):
    """How many piles there are, and how many layers each has."""

    cells: Cells
    layers: int


class Piles(Struct, frozen=True):
    """The puzzle: piles of shapes, and what the rear layer should be."""

    cells: Cells
    piles: tuple[Pile, ...]
    wanted: str
    """A kind or a colour."""

    def trait(self, layer: Layer) -> str:
        """A layer's shape or its colour, whichever is asked about."""
        return layer.kind if self.wanted in KINDS else layer.color


def _called(trait: str) -> Name:
    return SHAPES.get(trait) or Name(f"{SHADES[trait].name.en} one", f"{SHADES[trait].name.zh}图形")


def _lines_up(layer: Layer, beneath: Sequence[Layer]) -> bool:
    """Whether it has an edge nearly parallel to those of a cross that it may cover, which could then pass for a T."""
    if layer.hollow or layer.kind not in _EDGES:
        return False
    first, step = _EDGES[layer.kind]
    crosses = (lower for lower in beneath if lower.kind == "cross" and abs(lower.spot - layer.spot) < layer.size)
    return any(abs(math.remainder(layer.turn - cross.turn - first, step)) < MIN_SKEW for cross in crosses)


def rear(pile: Pile) -> Layer | None:
    """The one layer that covers nothing, if every shape can be made out. Each other layer leads down to it."""
    if any(_lines_up(layer, pile[:depth]) for depth, layer in enumerate(pile)):
        return None
    shown, over = evidence(pile)
    lowest = [layer for layer, lower in zip(pile, over, strict=True) if not lower]
    return lowest[0] if len(lowest) == 1 and min(shown) >= MIN_SHOWN else None


def _pile(rng: Rng, kinds: list[str], colors: list[str], hollow: bool) -> Pile:
    """Round a ring, closed or with a gap. Each layer is laid at one end or the other of those beneath it."""
    for _ in range(60):
        step = math.tau / (len(kinds) + rng.choice((0, 0, 0.4, 0.8)))
        ends = [rng.uniform(0, math.tau)] * 2
        radius, layers = _SIZE * (0.5 if hollow else 0.53 + 0.03 * len(kinds)) / 2 / math.sin(step / 2), list[Layer]()
        for kind, color in zip(kinds, colors, strict=True):
            side = rng.randrange(2)
            if layers:
                ends[side] += step if side else -step
            spot = cmath.rect(radius * _REACH.get(kind, 1) * rng.uniform(0.9, 1.1), ends[side])
            for _ in range(8):
                layer = Layer(kind, color, round(spot.real), round(spot.imag), _SIZE, rng.randrange(360), hollow)
                if not _lines_up(layer, layers):
                    break
            layers.append(layer)
        if rear(tuple(layers)):
            return tuple(layers)
    raise Reject("unclear_depth")


class BackmostLayer(GridRule[Piles, BackmostLayerLevel]):
    """Select every pile whose rear layer has a given shape or colour.

    Harder levels have more piles and layers.
    """

    like = ("NextGen-CAPTCHAs",)
    variants = ("shape", "frame", "color")
    min_height = 660
    levels = Levels(
        easy=BackmostLayerLevel(Cells(3, 2), 3),
        medium=BackmostLayerLevel(Cells(3, 3), 4),
        hard=BackmostLayerLevel(Cells(3, 3), 5),
    )
    expert = BackmostLayerLevel(Cells(6, 7), 5)

    def sample(self, rng: Rng, brief: Brief[BackmostLayerLevel]) -> Piles:
        (cells, count), by_color, hollow = brief.level, brief.variant == "color", brief.variant == "frame"
        if hollow and count > 3:
            count -= 1  # Frames cross each other again and again, so fewer make as much clutter.
        traits = brief.aim.sample(_COLORS if by_color else KINDS, count)
        wanted, rears = cells.stratify(brief.aim, traits[:4])
        piles = []
        for last in rears:
            order = [last, *rng.shuffled(trait for trait in traits if trait != last)]
            other = rng.choices(KINDS, k=count) if by_color else rng.sample(_COLORS, count)
            kinds, colors = (other, order) if by_color else (order, other)
            piles.append(_pile(rng, kinds, colors, hollow))
        return Piles(cells, tuple(piles), wanted)

    def solve(self, puzzle: Piles) -> list[Solution]:
        rears = [puzzle.trait(layer) for layer in map(rear, puzzle.piles) if layer]
        require(len(rears) == len(puzzle.piles), "unclear_depth")
        return all_that(trait == puzzle.wanted for trait in rears)

    def ask(self, puzzle: Piles) -> Text:
        return SAY("ask") if puzzle.wanted in KINDS else SAY("tint", color=SHADES[puzzle.wanted].name)

    def cue(self, puzzle: Piles) -> Point | None:
        return (40, 40) if puzzle.wanted in KINDS else None

    def draw(self, puzzle: Piles, stage: Stage) -> None:
        canvas, rng = stage.canvas, stage.rng
        grounds, paints = Grounds(canvas, rng, tint=0.3), {name: shade(rng, name) for name in _COLORS}
        width = rng.uniform(0.7, 0.9) if puzzle.piles[0][0].hollow else rng.uniform(1.1, 1.9)
        for index, pile, box in puzzle.cells.holding(puzzle.piles, stage.box):
            grounds.paint(box)
            proof = stage.option(index, box.inset(6), "tile", Name("pile of shapes", "一叠图形"), area=box, fill=0.1)
            with proof, fitted(canvas, pile, box.inset(rng.uniform(4, 8))):
                paint_pile(canvas, pile, [paints[layer.color] for layer in pile], grounds.ink, width)

    def draw_cue(self, puzzle: Piles, stage: Stage) -> None:
        stage.canvas.rect(stage.box, hsl(0, 0, 0.94), 6)
        kind = puzzle.wanted
        layer = Layer(kind, "gray", 20, 23 if kind == "triangle" else 20, 28, 45 if kind == "square" else 0)
        with stage.clue(stage.box.inset(2), fill=0.12):
            paint_pile(stage.canvas, (layer,), [hsl(0, 0, 0.45)], hsl(0, 0, 0.15), 1.2)

    def explain(self, puzzle: Piles, solution: Solution) -> Iterator[Text]:
        cells, what = puzzle.cells, _called(puzzle.wanted)
        traits = [[puzzle.trait(layer) for layer in pile] for pile in puzzle.piles]
        depths = [order.index(puzzle.wanted) for order in traits]
        near = cells.nearest_miss(depths, 0)
        lower = listed(_called(traits[near][layer]) for layer in evidence(puzzle.piles[near]).over[depths[near]])
        rows = cells.by_rows([SHAPES.get(order[0]) or SHADES[order[0]].name for order in traits])
        yield SAY("seen", rows=rows)
        yield SAY("near", cell=cells.name(near), what=what, lower=lower)
        yield SAY("pick", cells=cells.names(solution.indices), what=what)

    def identity(self, puzzle: Piles) -> object:
        return [[(puzzle.trait(layer), layer.x // 20, layer.y // 20) for layer in pile] for pile in puzzle.piles]
