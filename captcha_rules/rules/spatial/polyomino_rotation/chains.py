"""The expert question: chains of cubes, turned in space."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from captcha_rules.draw.color import hsl
from captcha_rules.kit.blocks3d import Block, Stack, corners
from captcha_rules.kit.cells import Grounds
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.lineup import Lineup
from captcha_rules.kit.render3d import FAR, Camera
from captcha_rules.kit.solids.polycubes import every_cube_shows
from captcha_rules.kit.wording import sentences, series
from captcha_rules.rule import Box, Brief, ExpertRule, Name, Phrases, Reject, Rng, Text, all_that, require
from captcha_rules.screen import WIDE, Solution, Stage, Widget

Twists = tuple[int, ...]
"""Looking along each inner arm: by how many quarter turns the next arm lies clockwise from the one before."""

LINEUP = Lineup(16, 124, 119, across=4)
_ARM = 2
_AXES = [np.array(axis) * way for axis in np.eye(3, dtype=int) for way in (1, -1)]
_TWISTS = (
    Name("same side", "同侧"),
    Name("clockwise", "顺时针"),
    Name("opposite", "对侧"),
    Name("counterclockwise", "逆时针"),
)

SAY = Phrases("""
ask:   Select every piece that is the framed one turned in space. Mirror images do not count.
       Which pieces can be turned in 3D to match the framed one? Click them all, but no mirror image.
       请选出由框内图形在空间中旋转得到的所有图形，镜像不算 | 哪些立体图形转动后与框内的相同？请全部选中，镜像不算
given: Looking along each inner arm, I note where the next arm lies from the one before. The framed piece has {twists}.
       Along each inner arm of the framed piece, the next arm lies like this from the last: {twists}.
       顺着中间的每一段看，记下后一段相对前一段的方位。框内图形依次是：{twists}。
       沿框内图形中间各段看去，后一段相对前一段的方位依次为：{twists}。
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


class ChainLineup(NamedTuple):
    """The puzzle: a chain of cubes, and others to compare with it."""

    reference: Chain
    options: tuple[Chain, ...]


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
            return Chain(tuple(blocks), elevation, azimuth, rng.randrange(0, 360, 5))
    raise Reject("hidden_cube")


def _told(twists: Sequence[int]) -> Name:
    return series(_TWISTS[turns] for turns in twists)


class TurnedChains(ExpertRule[ChainLineup]):
    """Select the turned copies of a chain of cubes, among its mirror images and chains that differ in one bend."""

    def sample(self, rng: Rng, brief: Brief[None]) -> ChainLineup:
        # One that curls into a ring is known at a glance, and so are long straight zigzags.
        every = (one for one in itertools.product((1, 2, 3), repeat=3) if one not in ((1, 3, 1), (3, 1, 3)))
        handed = [one for one in every if one.count(2) <= 1 and not _alike(one, _mirrored(one))]
        base = brief.aim.choice(handed)
        others = [one for one in handed if not _alike(one, base) and not _alike(one, _mirrored(base))]
        near = brief.aim.choice([one for one in others if np.not_equal(one, base).sum() == 1])
        asked, assigned = LINEUP.cells.stratify(brief.aim, [base, _mirrored(base), near, _mirrored(near)], 3)
        return ChainLineup(_shown(rng, asked), tuple(_shown(rng, twists) for twists in assigned))

    def solve(self, puzzle: ChainLineup) -> list[Solution]:
        chains, wanted = (puzzle.reference, *puzzle.options), puzzle.reference.twists
        require(all(every_cube_shows(one.blocks, one.elevation, one.azimuth) for one in chains), "hidden_cube")
        require(not _alike(wanted, _mirrored(wanted)), "achiral")
        return all_that(_alike(chain.twists, wanted) for chain in puzzle.options)

    def ask(self, puzzle: ChainLineup) -> Text:
        return SAY("ask")

    def widget(self, puzzle: ChainLineup) -> Widget:
        return Widget(LINEUP.height, marks="ticks", width=WIDE)

    def draw(self, puzzle: ChainLineup, stage: Stage) -> None:
        canvas, grounds = stage.canvas, Grounds(stage.canvas, stage.rng, patterns=("plain", "blend"))
        (panel, boxes), color = LINEUP.paint(grounds, stage.box), hsl(stage.rng.uniform(0, 360), 0.68, 0.6)
        for index, (chain, box) in enumerate([(puzzle.reference, panel), *zip(puzzle.options, boxes, strict=True)], -1):
            stack = chain.stack(box.inset(5), 21)
            outline, label = Pose(box.centre, 1, chain.roll).apply(stack.outline), _told(chain.twists)
            proof = stage.clue(outline, 0.4) if index < 0 else stage.option(index, outline, "piece", label, box, 0.4)
            with proof, canvas.at(box.centre, turn=chain.roll):
                stack.paint(canvas, color)

    def explain(self, puzzle: ChainLineup, solution: Solution) -> Iterator[Text]:
        cells = LINEUP.cells
        yield SAY("given", twists=_told(puzzle.reference.twists))
        yield SAY("each", pieces=sentences(cells.headed(i, _told(one.twists)) for i, one in enumerate(puzzle.options)))
        yield SAY("pick", cells=cells.names(solution.indices))

    def chance(self, puzzle: ChainLineup) -> float:
        """A guess takes all the copies of any one option."""
        return 1 / len({min(chain.twists, chain.twists[::-1]) for chain in puzzle.options})
