"""Outlines that no turn makes into their own mirror image, so that a mirrored copy is a fair decoy."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from captcha_rules.draw.canvas import Shape
from captcha_rules.kit.figures import Pose, greatest_likeness
from captcha_rules.reject import Reject
from synth.assets.phrases import Text

_TURNS = tuple(range(0, 360, 15))

HANDED_LETTERS = "FGJNPRSahk"
"""At any turn, none passes for its own mirror image, or for another of these or its mirror image."""


@lru_cache(maxsize=256)
def _both_ways(shape: Shape) -> tuple[Shape, Shape]:
    """About its centre of mass, which lies on any line of symmetry that it has."""
    centred = Pose((-shape.centroid.x, -shape.centroid.y), 1).apply(shape)
    return Pose((0, 0), 0.85).apply(centred), Pose((0, 0), 0.85, squeeze=-1).apply(centred)


def mirror_likeness(shapes: Sequence[Shape]) -> float:
    """How alike the two most alike of these outlines and their mirror images are, at their closest turn."""
    return greatest_likeness([form for shape in shapes for form in _both_ways(shape)], _TURNS, side=20)


def handed_ones(outlines: Iterable[tuple[str, Shape]], count: int, most: float) -> list[str]:
    """The names of the first `count` outlines that are no more alike than `most`, as they are or mirrored."""
    kept: dict[str, Shape] = {}
    for name, shape in outlines:
        shapes = [*kept.values(), shape]
        if mirror_likeness([shape]) <= most and greatest_likeness(shapes) <= most and mirror_likeness(shapes) <= most:
            kept[name] = shape
        if len(kept) == count:
            return list(kept)
    raise Reject("lookalike")


def barring_mirrors(ask: Text) -> Text:
    """An instruction that first says that mirror images do not count."""
    return ask._replace(
        en=tuple(f"Any rotation counts, but mirror images do not. {words}" for words in ask.en),
        zh=tuple(f"角度不限，镜像不算。{words}" for words in ask.zh),
    )
