"""Placing things at random, apart from each other."""

import math

from captcha_rules.reject import Reject
from synth.labels.regions import Box, Point
from synth.seeds import Rng


def scatter(rng: Rng, count: int, area: Box, spacing: float) -> list[Point]:
    """Points in `area`, at least `spacing` apart. They are shuffled, since late ones crowd the edges."""
    for _ in range(20):
        points: list[Point] = []
        for _ in range(30 * count):
            point = round(rng.uniform(area.x1, area.x2), 1), round(rng.uniform(area.y1, area.y2), 1)
            if all(math.dist(point, other) >= spacing for other in points):
                points.append(point)
            if len(points) == count:
                return rng.shuffled(points)
    raise Reject("crowded")


def spaced(rng: Rng, count: int, low: int, high: int, spacing: int) -> list[int]:
    """Ascending whole numbers from `low` to `high`, at least `spacing` apart, with every such set about as likely."""
    offsets = sorted(rng.randint(low, high - spacing * (count - 1)) for _ in range(count))
    return [offset + spacing * index for index, offset in enumerate(offsets)]
