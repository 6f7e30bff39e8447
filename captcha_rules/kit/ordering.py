"""What the click-in-order puzzles share: figures scattered over a picture, and the walk through them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.kit.figures import Pose, random_pose
from captcha_rules.kit.scatter import scatter
from captcha_rules.kit.wording import joined, where
from synth.assets.words import Name
from synth.labels.regions import Box
from synth.seeds import Rng


class Figure(Struct, frozen=True):
    what: str
    pose: Pose


class Level(NamedTuple):
    wanted: tuple[int, ...]
    decoys: int
    size: float
    turn: float
    skew: float


def strew(
    rng: Rng, aim: Rng, pool: Sequence[str], board: Box, level: Level
) -> tuple[tuple[str, ...], tuple[Figure, ...]]:
    """The things to click, and figures of them and of decoys, too far apart to touch and in no telling order."""
    count = aim.choice(level.wanted)
    things = rng.sample(pool, count + level.decoys)
    spots = scatter(rng, len(things), board.inset(level.size * 0.76), level.size * 1.42 + 6)
    poses = (random_pose(rng, spot, level.size, level.turn, level.skew) for spot in spots)
    return tuple(things[:count]), tuple(map(Figure, rng.shuffled(things), poses))


def matches(wanted: Sequence[str], figures: Sequence[Figure]) -> list[list[int]]:
    """For each wanted thing, the figures that show it."""
    return [[index for index, figure in enumerate(figures) if figure.what == what] for what in wanted]


def whereabouts(figures: Sequence[Figure], called: Sequence[Name], board: Box) -> Name:
    places = [where(figure.pose.at, board) for figure in figures]
    return joined(Name(f"{n.en} is {p.en}", f"{n.zh}在{p.zh}") for n, p in zip(called, places, strict=True))


def order_chance(wanted: Sequence[str], figures: Sequence[Figure]) -> float:
    return 1 / math.perm(len(figures), len(wanted))
