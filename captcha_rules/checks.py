"""Proof on the pixels that are saved. Each check rejects the attempt with its own reason."""

import itertools
from collections.abc import Collection
from functools import reduce

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image
from skimage.color import rgb2lab

from captcha_rules.reject import require
from captcha_rules.screen.compose import Frame
from captcha_rules.screen.machine import Control
from captcha_rules.screen.probes import Probe
from synth.labels.regions import Box, Region

MIN_SIDE = 14
"""Pixels, for everything that a puzzle offers to be acted on."""
MIN_CONTRAST = 15.0
"""The distance in CIELAB at which two colours count as plainly different."""
MAX_COVERED = 0.3
MIN_DIFFERENCE = 0.08
"""The share of their paint in which two options that must differ do differ."""
MIN_POINTS = 8


def check_geometry(frame: Frame, targets: Collection[str]) -> None:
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


def _area(region: Region) -> shapely.Geometry:
    parts = [shapely.Polygon(ring).buffer(0) for ring in region.rings] or [shapely.box(*region.box)]
    return reduce(shapely.symmetric_difference, parts)


def check_pixels(frame: Frame, saved: Image.Image) -> None:
    """`saved` is the frame after encoding and decoding."""
    probes = frame.probes
    xs, ys = np.stack([probe.xs for probe in probes]), np.stack([probe.ys for probe in probes])
    left, top = int(xs.min()), int(ys.min())
    crop = np.asarray(saved.crop((left, top, int(xs.max()) + 1, int(ys.max()) + 1)))
    painted = np.array([[probe.before for probe in probes], [probe.after for probe in probes]])[..., :3]
    colors = np.concatenate([painted, crop[ys - top, xs - left][None]])
    before, after, final = rgb2lab(colors.astype(np.float32) / 255)
    inside = np.stack([probe.inside for probe in probes])
    inked = inside & _differ(before, after)
    points, ink = inside.sum(axis=1), inked.sum(axis=1)
    require((points >= MIN_POINTS).all(), "too_small")
    require((ink >= points * [probe.fill for probe in probes]).all(), "faint")
    require(((inked & _differ(after, final)).sum(axis=1) <= ink * MAX_COVERED).all(), "covered")
    _check_lookalikes(frame.controls, probes, inked, final)


def _differ(a: NDArray[np.float32], b: NDArray[np.float32]) -> NDArray[np.bool_]:
    gap = a - b
    plain: NDArray[np.bool_] = np.einsum("...c,...c->...", gap, gap) >= MIN_CONTRAST**2
    return plain


def _check_lookalikes(
    controls: list[Control], probes: list[Probe], inked: NDArray[np.bool_], colors: NDArray[np.float32]
) -> None:
    by_name = {control.name: control for control in controls}
    options = [(index, by_name[probe.name]) for index, probe in enumerate(probes) if probe.name]
    pairs = [(i, j) for (i, a), (j, b) in itertools.combinations(options, 2) if a.role == b.role and a.label != b.label]
    if not pairs:
        return
    first, second = np.array(pairs).T
    either = inked[first] | inked[second]
    unlike = (inked[first] ^ inked[second]).sum(axis=1)
    # Colours are compared only where the outlines leave the matter open.
    close = np.flatnonzero(unlike < MIN_DIFFERENCE * either.sum(axis=1))
    changed = (either[close] & _differ(colors[first[close]], colors[second[close]])).sum(axis=1)
    require((changed >= MIN_DIFFERENCE * either[close].sum(axis=1)).all(), "lookalike")
