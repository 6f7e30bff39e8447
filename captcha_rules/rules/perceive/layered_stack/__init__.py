import cmath
import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import GridRule
from captcha_rules.kit.cells import Cells, Grounds
from captcha_rules.kit.shades import shade
from captcha_rules.kit.shapes.piles import KINDS, Layer, Pile, evidence, fitted, paint_pile
from captcha_rules.kit.tokens import SHAPES
from captcha_rules.kit.wording import counted, noted, sentences, series
from captcha_rules.rule import Brief, Levels, Name, Phrases, Reject, Rng, Text, all_that, require
from captcha_rules.screen import Solution, Stage

_COLORS = ("red", "orange", "yellow", "green", "blue", "purple", "pink")
_COUNTED = ("circle", "square", "triangle", "star")
_BROAD = ("circle", "square", "triangle")
"""For heaps, in which the arms of one star or cross might pass for several pieces."""
_LIGHT = ("orange", "yellow", "pink")
"""For heaps, in which pieces of one colour are told apart by their dark outlines."""
_LONGEST_FAN = 6
MIN_SHOWN = 0.45

SAY = Phrases("""
ask:    Select every stack with a {top} on top and exactly {n} in all the layers under it.
        Click all the stacks whose top piece is a {top}, with exactly {n} in the rest of the stack.
        Which stacks have a {top} on top, plus exactly {n} in all the lower layers? Select them all.
        请选出所有最上层是{top}、下面各层一共恰好有{n}的图片 | 点击顶层为{top}、其余各层共有{n}的每一叠（顶层不计）
        哪几叠的最上面是{top}，且下面各层合计恰好有{n}？请全部选中
seen:   I go down each stack from its uncovered piece, and count the {things} below it. {rows}.
        For each stack I name the top piece and those lower down, and count the {things} among the latter. {rows}.
        从没被盖住的顶层往下看，数出下面{things}的个数。{rows}。 | 逐叠记下顶层和下面各层，再数下面的{things}。{rows}。
near:   The stack at {cell} has a {top} on top, but {count} below.
        At {cell} the {top} is on top, yet with {count} under it, not {n}.
        {cell}的顶层是{top}，但下面有{count}。 | {cell}虽然{top}在最上面，下面却是{count}而不是{n}。
pick:   So I select {cells}. | Both conditions hold at {cells}.
        所以选择{cells}。 | 两个条件都满足的是{cells}。
""")


class LayeredStackLevel(NamedTuple):
    """How many stacks there are, and how deep and how varied in colour."""

    cells: Cells
    counts: tuple[int, ...]
    """Of layers beneath the top."""
    colors: int
    """After how many layers of a fan the colours repeat."""


class Stacks(Struct, frozen=True):
    """The puzzle: stacks of shapes, with the top shape and the count beneath it to find."""

    cells: Cells
    stacks: tuple[Pile, ...]
    top: str
    count: int
    kind: str
    """Of the layers to count; empty for all."""

    def beneath(self, stack: Pile) -> int:
        """How many of the layers under a stack's top are of the kind to count."""
        return sum(self.kind in ("", layer.kind) for layer in stack[:-1])

    def told(self, stack: Pile) -> Name:
        """Such as "star over circle, square (2)"."""
        top, *lower = (SHAPES[layer.kind] for layer in reversed(stack))
        en, zh = series(lower)
        return noted(Name(f"{top.en} over {en}", f"{top.zh}下面是{zh}"), self.beneath(stack))

    def counted(self, count: int) -> Name:
        """Such as "3 pieces", or "3 circles" where one kind is counted."""
        en, zh = SHAPES.get(self.kind, ("piece", "图形"))
        return counted(count, Name(en, f"个{zh}"))


def fault(stack: Pile) -> str:
    """Why the stack cannot be read, if it cannot."""
    shown, over = evidence(stack)
    if min(shown) < MIN_SHOWN:
        return "buried_layer"
    return "" if all(depth - 1 in over[depth] for depth in range(1, len(stack))) else "unclear_top"


def _stack(rng: Rng, kinds: list[str], colors: list[str], nested: bool) -> Pile:
    """Fanned along an arc, or each layer smaller than the last."""
    last = len(kinds) - 1
    for _ in range(40):
        start, size, layers = rng.uniform(0, math.tau), rng.uniform(36, 42), []
        step = rng.choice((-1, 1)) * min(rng.uniform(0.72, 0.95), 4.3 / last)
        for depth, (kind, fill) in enumerate(zip(kinds, itertools.cycle(colors))):
            spot = cmath.rect(48 - 0.6 * size, start + step * depth)
            if nested:
                size = 72 - 48 * depth / last
                spot = cmath.rect((48 - 0.6 * size) * rng.uniform(0.5, 0.7), start + 0.6 * step * depth)
            layers.append(Layer(kind, fill, round(spot.real), round(spot.imag), round(size), rng.randrange(360)))
        if not fault(tuple(layers)):
            return tuple(layers)
    raise Reject("buried_layer")


def _trail(rng: Rng, count: int) -> list[complex]:
    """Steps that wind about a cell, and keep away from all the earlier ones."""
    spots = list[complex]()
    while len(spots) < count:
        spots = spots or [cmath.rect(48, rng.uniform(0, math.tau))]
        steps = (spots[-1] + cmath.rect(rng.uniform(21, 25), rng.uniform(0, math.tau)) for _ in range(12))
        within = (step for step in steps if max(abs(step.real), abs(step.imag)) <= 54)
        if step := next((one for one in within if all(abs(one - spot) >= 31 for spot in spots[:-1])), None):
            spots.append(step)
        else:
            del spots[-rng.randint(1, 5) :]
    return spots


def _heap(rng: Rng, kinds: list[str], colors: list[str]) -> Pile:
    """Each layer lies partly on the last, along a trail."""
    for _ in range(40):
        layers = list[Layer]()
        for kind, spot in zip(kinds, _trail(rng, len(kinds)), strict=True):
            for _ in range(8):
                layer = Layer(kind, rng.choice(colors), round(spot.real), round(spot.imag), 38, rng.randrange(360))
                if not fault((*layers[-1:], layer)):
                    break
            layers.append(layer)
        if not fault(tuple(layers)):
            return tuple(layers)
    raise Reject("buried_layer")


def _heaps(rng: Rng, aim: Rng, level: LayeredStackLevel) -> Stacks:
    """Nearly all have the same top, so that nearly all must be counted."""
    (top, other), (wanted, counts) = aim.sample(_BROAD, 2), level.cells.stratify(aim, level.counts, 4)
    tops = aim.shuffled([other] * 2 + [top] * (len(counts) - 2))
    orders = ([*rng.choices(_BROAD, k=count), first] for count, first in zip(counts, tops, strict=True))
    stacks = tuple(_heap(rng, kinds, rng.sample(_LIGHT, level.colors)) for kinds in orders)
    return Stacks(level.cells, stacks, top, wanted, "")


class LayeredStack(GridRule[Stacks, LayeredStackLevel]):
    """Select every stack with a given shape on top and a given number of layers beneath.

    Harder levels have more stacks and layers, with colours that repeat.
    At `expert`, each stack is a winding heap of 14 to 16 pieces in one colour.
    """

    like = ("NextGen-CAPTCHAs",)
    variants = ("fanned", "nested", "of_a_kind")
    min_height = 640
    levels = Levels(
        easy=LayeredStackLevel(Cells(3, 2), counts=(2, 3), colors=7),
        medium=LayeredStackLevel(Cells(3, 3), counts=(2, 3, 4), colors=4),
        hard=LayeredStackLevel(Cells(3, 3), counts=(3, 4, 5), colors=3),
    )
    expert = LayeredStackLevel(Cells(4, 5), counts=(13, 14, 15), colors=1)

    def sample(self, rng: Rng, brief: Brief[LayeredStackLevel]) -> Stacks:
        (cells, counts, hues), aim, nested = brief.level, brief.aim, brief.variant == "nested"
        if min(counts) > _LONGEST_FAN:
            return _heaps(rng, aim, brief.level)
        kind, most = aim.choice(_COUNTED) if brief.variant == "of_a_kind" else "", max(counts)
        if kind:
            counts = tuple(count - most + len(counts) for count in counts)
        elif nested:  # More than four would bury each other.
            counts = tuple(count - max(1, most - 4) for count in counts)
        (top, wanted), assigned = cells.stratify(aim, list(itertools.product(aim.sample(KINDS, 2), counts)))
        stacks, others = [], [other for other in KINDS if other != kind]
        for first, count in assigned:
            lower = [kind] * count + rng.choices(others, k=most - count) if kind else rng.choices(KINDS, k=count)
            kinds = [*rng.shuffled(lower), first]
            stacks.append(_stack(rng, kinds, rng.sample(_COLORS, 7 if nested else hues), nested))
        return Stacks(cells, tuple(stacks), top, wanted, kind)

    def solve(self, puzzle: Stacks) -> list[Solution]:
        for reason in map(fault, puzzle.stacks):
            require(not reason, reason)
        seen = [(stack[-1].kind, puzzle.beneath(stack)) for stack in puzzle.stacks]
        return all_that(pair == (puzzle.top, puzzle.count) for pair in seen)

    def ask(self, puzzle: Stacks) -> Text:
        return SAY("ask", top=SHAPES[puzzle.top], n=puzzle.counted(puzzle.count))

    def draw(self, puzzle: Stacks, stage: Stage) -> None:
        canvas, rng = stage.canvas, stage.rng
        heaped = len(puzzle.stacks[0]) > _LONGEST_FAN + 1
        grounds = Grounds(canvas, rng, dark=False if heaped else None, tint=0.35)
        width = 1.9 if heaped else rng.uniform(1, 1.7)
        paints = {name: shade(rng, name) for name in _COLORS}
        for index, stack, box in puzzle.cells.holding(puzzle.stacks, stage.box):
            grounds.paint(box)
            proof = stage.option(index, box.inset(6), "tile", Name("stack of shapes", "一叠图形"), area=box, fill=0.1)
            with proof, fitted(canvas, stack, box.inset(rng.uniform(5, 10))):
                paint_pile(canvas, stack, [paints[layer.color] for layer in stack], grounds.ink, width)

    def explain(self, puzzle: Stacks, solution: Solution) -> Iterator[Text]:
        cells, counts = puzzle.cells, [puzzle.beneath(stack) for stack in puzzle.stacks]
        tops, top = [SHAPES[stack[-1].kind] for stack in puzzle.stacks], SHAPES[puzzle.top]
        pairs = list(zip(tops, counts, strict=True))
        near = cells.nearest_miss([count if first == top else puzzle.count for first, count in pairs], puzzle.count)
        en, zh = SHAPES.get(puzzle.kind, ("piece", "图形"))
        rows = sentences(cells.headed(index, puzzle.told(stack)) for index, stack in enumerate(puzzle.stacks))
        found, wanted = puzzle.counted(counts[near]), puzzle.counted(puzzle.count)
        yield SAY("seen", rows=rows, things=Name(f"{en}s", zh))
        yield SAY("near", cell=cells.name(near), top=top, count=found, n=wanted)
        yield SAY("pick", cells=cells.names(solution.indices))

    def identity(self, puzzle: Stacks) -> object:
        return [[layer.kind for layer in stack] for stack in puzzle.stacks], puzzle.top, puzzle.count, puzzle.kind
