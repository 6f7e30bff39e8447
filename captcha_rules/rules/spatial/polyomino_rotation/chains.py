"""The expert question: pairs of chains of cubes, turned in space."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from captcha_rules.bases import pick_chance
from captcha_rules.draw.color import hsl
from captcha_rules.kit.blocks3d import Block, Stack, corners
from captcha_rules.kit.cells import Cells, Grounds
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.render3d import FAR, Camera
from captcha_rules.kit.solids.polycubes import every_cube_shows
from captcha_rules.kit.wording import sentences, series
from captcha_rules.rule import Box, Brief, ExpertRule, Name, Phrases, Reject, Rng, Text, all_that, require
from captcha_rules.screen import WIDE, Solution, Stage, Widget

Twists = tuple[int, ...]
"""Looking along each inner arm: by how many quarter turns the next arm lies clockwise from the one before."""

CELLS = Cells(3, 5, 0.71)
_ROOM, _LEAST_SCALE, _SCALE = Box(0, 0, 80, 114), 13.5, 18
"""For one chain, and the least and most that a cube measures in it."""
_ARM = 2
_AXES = [np.array(axis) * way for axis in np.eye(3, dtype=int) for way in (1, -1)]
_TWISTS = (
    Name("same side", "同侧"),
    Name("clockwise", "顺时针"),
    Name("opposite", "对侧"),
    Name("counterclockwise", "逆时针"),
)

SAY = Phrases("""
ask:   Select every pair that shows one piece twice, turned in space. Mirror images do not count.
       In which pairs can one piece be turned in 3D to match the other? Click them all, but no mirror images.
       每组有两个立体图形，请选出旋转后能重合的所有组，互为镜像的不算
       哪些组里的两个图形转动后完全相同？请全部选中，镜像不算
how:   Looking along each inner arm, I note where the next arm lies from the one before, left piece first.
       For the left piece and then the right, I look along each inner arm to see where the next lies from the last.
       先看左图，再看右图：顺着中间的每一段看过去，记下它的后一段相对前一段的方位。
       先左后右，沿各图形中间的每一段看后一段相对前一段的方位。
each:  A turned copy has the same list, from one end or the other. {pieces}.
       No turn changes that list, though it may be read from either end. {pieces}.
       旋转不改变这个序列，只是可能从另一端读起。{pieces}。 | 转动后序列不变，正读倒读都算。{pieces}。
pick:  So I click {cells}. | The matches are {cells}.
       所以点击{cells}。 | 相符的是{cells}。
""")


class Chain(Struct, frozen=True):
    """A piece as it is shown. Angles are in degrees, and `roll` turns the picture itself."""

    blocks: tuple[Block, ...]
    """From one end to the other."""
    elevation: int
    azimuth: int
    roll: int

    @property
    def twists(self) -> Twists:
        """Read from its first end. They are all that tells two chains apart, since every arm is as long."""
        arms = np.diff(np.array(self.blocks[::_ARM]), axis=0) // _ARM
        return tuple(
            next(turns for turns in range(4) if (_onward(a, b, turns) == c).all())
            for a, b, c in zip(arms, arms[1:], arms[2:], strict=False)
        )

    def stack(self, box: Box, scale: float) -> Stack:
        """About the origin, before its roll, and no larger than fits in the box after it."""
        spots = Camera(self.elevation, FAR, 1, (0, 0), self.azimuth).project(corners(self.blocks))
        rolled = (spots[:, 0] + 1j * spots[:, 1]) * np.exp(1j * np.radians(self.roll))
        low, high = complex(rolled.real.min(), rolled.imag.min()), complex(rolled.real.max(), rolled.imag.max())
        scale = min(scale, box.width / (high - low).real, box.height / (high - low).imag)
        middle = -scale * (low + high) / 2 / np.exp(1j * np.radians(self.roll))
        return Stack(self.blocks, Camera(self.elevation, FAR, scale, (middle.real, middle.imag), self.azimuth))


class ChainPairs(NamedTuple):
    """The puzzle: chains of cubes, two to a cell."""

    pairs: tuple[tuple[Chain, Chain], ...]


def _onward(before: np.ndarray, along: np.ndarray, turns: int) -> np.ndarray:
    """The direction of the arm that follows these two."""
    side = np.cross(before, along)
    return (-before, side, before, -side)[turns]


def _mirrored(twists: Twists) -> Twists:
    return tuple(-turns % 4 for turns in twists)


def _alike(first: Twists, second: Twists) -> bool:
    return first in (second, second[::-1])


def _shown(rng: Rng, twists: Twists) -> Chain:
    for _ in range(150):
        arms = rng.sample(_AXES, 2)
        if arms[0] @ arms[1]:
            continue
        for turns in twists:
            arms.append(_onward(arms[-2], arms[-1], turns))
        blocks = [(x, y, z) for x, y, z in np.cumsum([(0, 0, 0), *np.repeat(arms, _ARM, axis=0)], axis=0).tolist()]
        elevation, azimuth = rng.randint(20, 30), rng.choice((-1, 1)) * rng.randint(26, 38)
        if every_cube_shows(blocks, elevation, azimuth):
            rolled = (Chain(tuple(blocks), elevation, azimuth, rng.randrange(0, 360, 5)) for _ in range(8))
            if chain := next((one for one in rolled if one.stack(_ROOM, _SCALE).camera.scale >= _LEAST_SCALE), None):
                return chain
    raise Reject("hidden_cube")


def _told(twists: Sequence[int]) -> Name:
    return series(_TWISTS[turns] for turns in twists)


def _both(pair: tuple[Chain, Chain]) -> Name:
    left, right = (_told(chain.twists) for chain in pair)
    return Name(f"{left.en} against {right.en}", f"左边是{left.zh}，右边是{right.zh}")


class TurnedChains(ExpertRule[ChainPairs]):
    """Select the pairs that show one chain of cubes twice. In the others, one is the other's mirror image."""

    def sample(self, rng: Rng, brief: Brief[None]) -> ChainPairs:
        # One that curls into a ring is known at a glance, and so are long straight zigzags.
        every = (one for one in itertools.product((1, 2, 3), repeat=3) if one not in ((1, 3, 1), (3, 1, 3)))
        handed = [one for one in every if one.count(2) <= 1 and not _alike(one, _mirrored(one))]
        fitting = CELLS.choose(brief.aim, range(5, 11))
        return ChainPairs(
            tuple(
                (_shown(rng, twists), _shown(rng, twists if index in fitting else _mirrored(twists)))
                for index, twists in enumerate(rng.choices(handed, k=CELLS.total))
            )
        )

    def solve(self, puzzle: ChainPairs) -> list[Solution]:
        chains = list(itertools.chain(*puzzle.pairs))
        require(all(every_cube_shows(one.blocks, one.elevation, one.azimuth) for one in chains), "hidden_cube")
        require(not any(_alike(one.twists, _mirrored(one.twists)) for one in chains), "achiral")
        return all_that(_alike(left.twists, right.twists) for left, right in puzzle.pairs)

    def ask(self, puzzle: ChainPairs) -> Text:
        return SAY("ask")

    def widget(self, puzzle: ChainPairs) -> Widget:
        return Widget(CELLS.height(WIDE), marks="ticks", width=WIDE)

    def draw(self, puzzle: ChainPairs, stage: Stage) -> None:
        canvas, grounds = stage.canvas, Grounds(stage.canvas, stage.rng, patterns=("plain", "blend"))
        hue = stage.rng.uniform(0, 360)
        for index, pair, box in CELLS.holding(puzzle.pairs, stage.box):
            grounds.paint(box)
            scale = min(chain.stack(_ROOM, _SCALE).camera.scale for chain in pair)
            with stage.option(index, box.inset(2), "pair", _both(pair), box, 0.1):
                for chain, half in zip(pair, box.grid(2), strict=True):
                    stack = chain.stack(_ROOM, scale)
                    outline = Pose(half.centre, 1, chain.roll).apply(stack.outline)
                    with stage.clue(outline, 0.4), canvas.at(half.centre, turn=chain.roll):
                        stack.paint(canvas, hsl(hue + 137 * index, 0.68, 0.6))

    def explain(self, puzzle: ChainPairs, solution: Solution) -> Iterator[Text]:
        yield SAY("how")
        yield SAY("each", pieces=sentences(CELLS.headed(i, _both(pair)) for i, pair in enumerate(puzzle.pairs)))
        yield SAY("pick", cells=CELLS.names(solution.indices))

    def chance(self, puzzle: ChainPairs) -> float:
        return pick_chance(self, puzzle, len(puzzle.pairs))
