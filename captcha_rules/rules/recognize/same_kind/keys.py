"""The `expert` level: keys at any turn, which are of one kind only if every cut is as deep."""

from collections.abc import Iterator

import shapely
from msgspec import Struct

from captcha_rules.draw.canvas import Canvas, Shape
from captcha_rules.draw.color import WHITE, Color, hsl
from captcha_rules.kit.cells import Cells, Grounds
from captcha_rules.kit.figures import Pose
from captcha_rules.rule import Brief, ExpertRule, Name, Phrases, Rng, Text, all_that
from captcha_rules.screen import WIDE, Solution, Stage, Widget

Teeth = tuple[int, ...]
"""How many steps high each tooth is, from the ring to the tip."""

_CELLS, _TEETH, _HEIGHTS, _INK = Cells(5, 6, 0.92), 7, (0, 1, 2, 3), 0xFF1E1A14
_FIRST, _PITCH, _STEP = -19, 8.5, 7.4
_SPAN = 100

SAY = Phrases("""
ask:   Select every key with exactly the same teeth and notches as this one. It may be turned or flipped over:
       Which keys are cut just like this one, tooth for tooth? Select them all, whichever way up they lie:
       请选出所有齿形与示例完全相同的钥匙（可能旋转或翻面）：
       哪些钥匙的每个齿和凹槽都与示例一样？旋转、翻面的也算，请全部选中：
given: From the ring to the tip, the example's teeth are {teeth} steps high. | The example's heights are {teeth}.
       从钥匙环到尖端，示例各齿的高度是{teeth}。 | 示例的齿高依次为{teeth}。
seen:  Reading each key from its ring, row by row: {rows}. | From the ring outward, the keys read: {rows}.
       从钥匙环读起，逐行依次是：{rows}。 | 各把钥匙的齿高是：{rows}。
pick:  So I select {cells}. | The same teeth are at {cells}.
       所以选择{cells}。 | 齿形相同的在{cells}。
""")


class LaidKey(Struct, frozen=True):
    """A key as it lies in a cell."""

    teeth: Teeth
    turn: int
    flipped: bool


class KeyRack(Struct, frozen=True):
    """The puzzle: keys, and the teeth of the example."""

    keys: tuple[LaidKey, ...]
    example: Teeth


def _outline(teeth: Teeth) -> Shape:
    """Of size 1, with the ring on the left and the teeth upward."""
    edge = [(_FIRST + _PITCH * (at + side), 3 - _STEP * tooth) for at, tooth in enumerate(teeth) for side in (0, 1)]
    blade = shapely.Polygon([(-27, 9), (-27, 3), *edge, (edge[-1][0], 3), (47, 3), (44, 9)]).buffer(0)
    ring = shapely.Point(-36, 6)
    return Pose((0, 0), 1 / _SPAN).apply((blade | ring.buffer(12.5, quad_segs=6)) - ring.buffer(6, quad_segs=5))


def _paint(canvas: Canvas, shape: Shape, metal: Color) -> None:
    canvas.shape(shape, metal)
    canvas.shape(shape, _INK, stroke=1.1)


def _is_plain(teeth: Teeth) -> bool:
    """Every tooth steps up or down from the last, so that none need be told by its width."""
    return all(a != b for a, b in zip((0, *teeth), (*teeth, 0), strict=True))


def _family(rng: Rng) -> list[Teeth]:
    """Four cuts: two teeth may each be one step higher."""
    while True:
        teeth, (a, b) = rng.choices(_HEIGHTS, k=_TEETH), rng.sample(range(_TEETH), 2)
        raised = ((), (a,), (b,), (a, b))
        family = [tuple(tooth + places.count(at) for at, tooth in enumerate(teeth)) for places in raised]
        if all(_is_plain(one) and set(one) == set(_HEIGHTS) for one in family):
            return family


class Keys(ExpertRule[KeyRack]):
    """Select every key that is cut like the example."""

    def sample(self, rng: Rng, brief: Brief[None]) -> KeyRack:
        # The example is chosen last, so its kind is no commoner than the others.
        example, cuts = _CELLS.stratify(brief.aim, _family(rng), 6)
        return KeyRack(tuple(LaidKey(teeth, rng.randrange(360), rng.chance(0.5)) for teeth in cuts), example)

    def solve(self, puzzle: KeyRack) -> list[Solution]:
        return all_that(key.teeth == puzzle.example for key in puzzle.keys)

    def ask(self, puzzle: KeyRack) -> Text:
        return SAY("ask")

    def widget(self, puzzle: KeyRack) -> Widget:
        return Widget(_CELLS.height(WIDE), cue=(130, 56), marks="ticks", width=WIDE)

    def draw(self, puzzle: KeyRack, stage: Stage) -> None:
        grounds = Grounds(stage.canvas, stage.rng, dark=False, patterns=("plain", "blend"))
        for index, key, box in _CELLS.holding(puzzle.keys, stage.box):
            grounds.paint(box)
            shape = Pose(box.centre, 0.97 * box.height, key.turn, -1 if key.flipped else 1).apply(_outline(key.teeth))
            with stage.option(index, shape, "tile", Name("key", "钥匙"), area=box):
                _paint(stage.canvas, shape, hsl(stage.rng.choice((22, 44, 210)), 0.55, 0.52))

    def draw_cue(self, puzzle: KeyRack, stage: Stage) -> None:
        stage.canvas.rect(stage.box, WHITE, 6)
        shape = Pose((stage.box.centre[0], stage.box.centre[1] + 1), 120).apply(_outline(puzzle.example))
        with stage.clue(shape):
            _paint(stage.canvas, shape, hsl(0, 0, 0.7))

    def explain(self, puzzle: KeyRack, solution: Solution) -> Iterator[Text]:
        yield SAY("given", teeth="".join(map(str, puzzle.example)))
        yield SAY("seen", rows=_CELLS.by_rows("".join(map(str, key.teeth)) for key in puzzle.keys))
        yield SAY("pick", cells=_CELLS.names(solution.indices))

    def chance(self, puzzle: KeyRack) -> float:
        """A guess that does not look at the example takes all the keys of any one cut."""
        return 1 / len({key.teeth for key in puzzle.keys})
