"""Proof on the pixels that are saved. Each check rejects the attempt with its own reason."""

import itertools
import operator
from collections.abc import Collection
from functools import reduce

import numpy as np
import shapely
from numpy.typing import NDArray

from captcha_rules.draw.jpeg import jpeg_colors
from captcha_rules.draw.paths import Shape
from captcha_rules.draw.pixels import Marks, Packed, Pixels, as_pixels, as_words
from captcha_rules.proof.contrast import all_differ, counted, differing, same_outline
from captcha_rules.reject import require
from captcha_rules.screen.compose import Frame
from captcha_rules.screen.machine import MIN_SIDE, Control
from captcha_rules.screen.probes import Probe
from synth.dataset.sample import decode_image
from synth.labels.regions import Box, Region

MAX_COVERED = 0.3
MIN_DIFFERENCE = 0.08
"""The share of their paint in which two options that must differ do differ."""
MIN_SIZE_RATIO = 1.25
"""Options that differ in nothing else must differ in size by this much."""
MIN_POINTS = 8


def check_geometry(frame: Frame, targets: Collection[str]) -> None:
    """Reject a frame whose controls are named or placed so that an answer would be unfair."""
    height, width = frame.canvas.pixels.shape[:2]
    image, names = Box(0, 0, width, height), [control.name for control in frame.controls]
    require(len(set(names)) == len(names), "name_used_twice")
    proved = {probe.name for probe in frame.probes}
    require(proved.issuperset(targets), "target_not_proved")
    for control in frame.controls:
        box = control.region.box
        require(image.encloses(box), "outside_image")
        require(control.name not in proved or min(box.width, box.height) >= MIN_SIDE, "too_small")
        if control.name in targets:
            require(not any(_overlap(control, other) for other in frame.controls), "regions_overlap")


def _overlap(target: Control, other: Control) -> bool:
    if other is target or "zone" in (target.behaviour, other.behaviour):
        return False
    if not target.region.box.overlaps(other.region.box):
        return False
    return bool(_area(target.region).intersection(_area(other.region)).area > 0)


def _area(region: Region) -> Shape:
    parts: list[Shape] = [shapely.Polygon(ring).buffer(0) for ring in region.rings] or [shapely.box(*region.box)]
    return reduce(operator.xor, parts)


def saved_colors(pixels: Pixels, saved: bytes, image_format: str, xs: Packed, ys: Packed, wanted: Marks) -> Packed:
    """The colour that a reader of the saved file gets at each wanted point of a table, and 0 at the others."""
    if image_format == "jpg":
        return jpeg_colors(pixels, xs, ys, wanted)
    colors: Packed = as_words(as_pixels(decode_image(saved, image_format)))[ys, xs] * wanted
    return colors


def check_pixels(frame: Frame, saved: bytes, image_format: str) -> None:
    """Reject a frame on which an option or a clue is faint, is covered, or looks like one that it must not."""
    xs, ys, inside, before, after = _tables(frame.probes)
    points = counted(inside)
    require(points.min() >= MIN_POINTS, "too_small")
    inked = differing(before, after, inside)
    require((counted(inked) >= points * [probe.fill for probe in frame.probes]).all(), "faint")

    # The saved picture is read only where a verdict hangs on it.
    pairs, wanted = _alike_in_outline(frame, xs, ys, inked), inked
    if len(pairs):
        wanted = inked.copy()
        wanted[pairs] = inside[pairs]
    seen = saved_colors(frame.canvas.pixels, saved, image_format, xs, ys, wanted)
    _check_uncovered(after, seen, inked)
    require(all_differ(seen, inked, pairs, MIN_DIFFERENCE), "lookalike")


def check_still_shown(frame: Frame, saved: bytes, image_format: str, done_with: Collection[str] = ()) -> None:
    """Reject a later screen on which a mark or a moved piece hides an option or a clue, unless it is `done_with`."""
    xs, ys, inside, before, after = _tables([probe for probe in frame.probes if probe.name not in done_with])
    inked = differing(before, after, inside)
    _check_uncovered(after, saved_colors(frame.canvas.pixels, saved, image_format, xs, ys, inked), inked)


def _tables(probes: list[Probe]) -> tuple[Packed, Packed, Marks, Packed, Packed]:
    """Each has a row for each probe, and a column for each of its points."""
    xs, ys, inside, before, after = np.array([probe.points for probe in probes]).swapaxes(0, 1).copy()
    return xs, ys, inside != 0, before, after


def _check_uncovered(painted: Packed, seen: Packed, inked: Marks) -> None:
    require((counted(differing(painted, seen, inked)) <= counted(inked) * MAX_COVERED).all(), "covered")


def _alike_in_outline(frame: Frame, xs: Packed, ys: Packed, inked: Marks) -> NDArray[np.intp]:
    """The pairs of probes whose options must differ, and can do so only in colour."""
    by_name = {control.name: control for control in frame.controls}
    options = [(index, by_name[probe.name]) for index, probe in enumerate(frame.probes) if probe.name]
    lookalikes = [
        (i, j)
        for (i, a), (j, b) in itertools.combinations(options, 2)
        if a.role == b.role and (a.label, a.looks) != (b.label, b.looks)
    ]
    if not lookalikes:
        return np.empty((0, 2), np.intp)
    pairs = np.array(lookalikes)
    alike: NDArray[np.intp] = pairs[same_outline(xs, ys, inked, pairs, MIN_SIZE_RATIO, MIN_DIFFERENCE)]
    return alike
