"""What the click-in-order puzzles share: figures scattered over a picture, and the walk through them."""

import math
from collections.abc import Sequence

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


def strew(rng: Rng, things: Sequence[str], board: Box, size: float, turn: float, skew: float) -> tuple[Figure, ...]:
    """The things in a random order, so that drawing order says nothing, far enough apart never to touch."""
    spots = scatter(rng, len(things), board.inset(size * 0.76), size * 1.42 + 6)
    return tuple(
        Figure(what, random_pose(rng, spot, size, turn, skew))
        for what, spot in zip(rng.shuffled(things), spots, strict=True)
    )


def matches(wanted: Sequence[str], figures: Sequence[Figure]) -> list[list[int]]:
    """For each wanted thing, the figures that show it."""
    return [[index for index, figure in enumerate(figures) if figure.what == what] for what in wanted]


def whereabouts(figures: Sequence[Figure], called: Sequence[Name], board: Box) -> Name:
    places = [where(figure.pose.at, board) for figure in figures]
    return joined(Name(f"{n.en} is {p.en}", f"{n.zh}在{p.zh}") for n, p in zip(called, places, strict=True))


def order_chance(wanted: Sequence[str], figures: Sequence[Figure]) -> float:
    return 1 / math.perm(len(figures), len(wanted))
