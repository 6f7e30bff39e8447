"""Proof on the pixels that are saved. Each check rejects the attempt with its own reason."""

import itertools
import operator
from collections.abc import Collection
from functools import reduce

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image
from skimage.color import rgb2xyz

from captcha_rules.draw.paths import Shape
from captcha_rules.draw.pixels import Packed, Pixels, as_image, as_pixels
from captcha_rules.reject import require
from captcha_rules.screen.compose import Frame
from captcha_rules.screen.machine import MIN_SIDE, Control
from synth.dataset.sample import decode_image, encode_image
from synth.labels.regions import Box, Region

MIN_CONTRAST = 15.0
"""The distance in CIELAB at which two colours count as plainly different."""
MAX_COVERED = 0.3
MIN_DIFFERENCE = 0.08
"""The share of their paint in which two options that must differ do differ."""
MIN_SIZE_RATIO = 1.25
"""Options that differ in nothing else must differ in size by this much."""
MIN_POINTS = 8

_LINEAR = rgb2xyz(np.linspace(0, 1, 256, dtype=np.float32)[:, None].repeat(3, axis=1))[:, 1]
_TO_XYZ = (rgb2xyz(np.eye(3)) / rgb2xyz(np.ones(3))).T.astype(np.float32)
_TO_LAB = np.array([(0, 116, 0), (500, -500, 0), (0, 200, -200)], np.float32)
_MOST_BLOCKS = 8000  # A JPEG is at most 65,500 px wide.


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


def saved_colors(pixels: Pixels, saved: bytes, image_format: str, xs: NDArray[np.intp], ys: NDArray[np.intp]) -> Packed:
    """The colours that a reader of the saved file gets at these pixels."""
    height, width = pixels.shape[:2]
    across, down = width // 8, height // 8
    if image_format == "jpg" and xs.max() < 8 * across and ys.max() < 8 * down:
        # Without chroma subsampling, JPEG codes each whole 8x8 block by itself. So the blocks in question, coded in a
        # strip, decode to exactly what they do in the file, for less than decoding it all.
        wanted = (ys >> 3) * across + (xs >> 3)
        used = np.zeros(across * down, np.bool_)
        used[wanted] = True
        (blocks,) = used.nonzero()
        if len(blocks) <= _MOST_BLOCKS:
            order = np.empty(len(used), np.intp)
            order[blocks] = np.arange(0, 8 * len(blocks), 8)
            places = (ys & 7) * (8 * len(blocks)) + order.take(wanted) + (xs & 7)
            rows, columns = np.divmod(blocks, across)
            colors: Packed = _recoded(pixels, rows, columns).take(places)
            return colors
    whole: Packed = as_pixels(decode_image(saved, image_format)).view(np.uint32)[ys, xs, 0]
    return whole


def _recoded(pixels: Pixels, rows: NDArray[np.intp], columns: NDArray[np.intp]) -> Packed:
    """Blocks side by side, after a trip through JPEG."""
    height, width = pixels.shape[:2]
    lines = np.ndarray((8, height // 8, width // 8), "V32", pixels, strides=(4 * width, 32 * width, 32))
    strip = as_image(lines[:, rows, columns].copy().view(np.uint8).reshape(8, -1, 4))
    decoded = Image.frombytes("RGB", strip.size, encode_image(strip, "jpg"), "jpeg", "RGB", "")
    return np.frombuffer(decoded.tobytes("raw", "RGBX"), np.uint32)


def check_pixels(frame: Frame, saved: bytes, image_format: str) -> None:
    """Each array here has a row for each probe, and a column for each of its points."""
    _, fills, *fields = zip(*frame.probes, strict=True)
    xs, ys, inside, before, after = map(np.array, fields)
    points = inside.sum(axis=1)
    require(points.min() >= MIN_POINTS, "too_small")
    changed = inside & (before != after)
    inked = np.zeros_like(inside)
    inked[changed] = _differ(before[changed], after[changed])
    ink = inked.sum(axis=1)
    require((ink >= points * np.array(fills)).all(), "faint")

    # The saved picture is read only where a verdict hangs on it.
    first, second = _alike_in_outline(frame, xs, ys, inked)
    wanted = inked.copy()
    wanted[first] = wanted[second] = True
    wanted &= inside
    if not wanted.any():
        return
    seen, covered = np.zeros_like(after), np.zeros_like(inside)
    seen[wanted] = saved_colors(frame.canvas.pixels, saved, image_format, xs[wanted], ys[wanted])
    covered[inked] = _differ(after[inked], seen[inked])
    require((covered.sum(axis=1) <= ink * MAX_COVERED).all(), "covered")
    if len(first):
        either = inked[first] | inked[second]
        # A crowd has far more pairs than options, so each option's colours are converted once.
        rows = np.union1d(first, second)
        ours, theirs = np.searchsorted(rows, [first, second])
        lab = _lab_planes(seen[rows])
        unlike = either & _contrast(lab[:, ours], lab[:, theirs])
        require((unlike.sum(axis=1) >= MIN_DIFFERENCE * either.sum(axis=1)).all(), "lookalike")


def check_still_shown(frame: Frame, saved: bytes, image_format: str, done_with: Collection[str] = ()) -> None:
    """Reject a later screen on which a mark or a moved piece hides an option or a clue, unless it is `done_with`."""
    probes = [probe for probe in frame.probes if probe.name not in done_with]
    _, _, *fields = zip(*probes, strict=True)
    xs, ys, inside, before, after = map(np.array, fields)
    inked, covered = np.zeros_like(inside), np.zeros_like(inside)
    inked[inside] = _differ(before[inside], after[inside])
    if inked.any():
        seen = saved_colors(frame.canvas.pixels, saved, image_format, xs[inked], ys[inked])
        covered[inked] = _differ(after[inked], seen)
    require((covered.sum(axis=1) <= inked.sum(axis=1) * MAX_COVERED).all(), "covered")


def as_lab(colors: Pixels) -> NDArray[np.float32]:
    """scikit-image's `rgb2lab` for a list of colours, from a table of 8-bit levels, at a fraction of the cost."""
    xyz = _TO_XYZ @ _LINEAR.take(colors.T)
    # Near black the cube root gives way to its tangent. Numpy's own cube root is not vectorised.
    root = np.exp(np.log(np.maximum(xyz, 0.008856)) / 3)
    lab: NDArray[np.float32] = _TO_LAB @ np.minimum(root, 7.787 * xyz + 16 / 116)
    lab[0] -= 16
    return lab.T


def _lab_planes(colors: Packed) -> NDArray[np.float32]:
    return as_lab(colors.reshape(-1, 1).view(np.uint8)[:, :3]).T.reshape(3, *colors.shape)


def _differ(a: Packed, b: Packed) -> NDArray[np.bool_]:
    lab = _lab_planes(np.concatenate([a, b]))
    return _contrast(lab[:, : len(a)], lab[:, len(a) :])


def _contrast(a: NDArray[np.float32], b: NDArray[np.float32]) -> NDArray[np.bool_]:
    gap = a - b
    gap *= gap
    plain: NDArray[np.bool_] = gap[0] + gap[1] + gap[2] >= MIN_CONTRAST**2
    return plain


def _alike_in_outline(
    frame: Frame, xs: NDArray[np.intp], ys: NDArray[np.intp], inked: NDArray[np.bool_]
) -> NDArray[np.intp]:
    """Two rows of probes: the pairs of options that must differ, and can do so only in colour."""
    by_name = {control.name: control for control in frame.controls}
    options = [(index, by_name[probe.name]) for index, probe in enumerate(frame.probes) if probe.name]
    lookalikes = [
        (i, j)
        for (i, a), (j, b) in itertools.combinations(options, 2)
        if a.role == b.role and (a.label, a.looks) != (b.label, b.looks)
    ]
    if not lookalikes:
        return np.empty((2, 0), np.intp)
    first, second = pairs = np.array(lookalikes).T
    extents = np.log1p([np.ptp(xs, axis=1), np.ptp(ys, axis=1)])
    same_size = abs(extents[:, first] - extents[:, second]).max(axis=0) < np.log(MIN_SIZE_RATIO)
    bits = np.packbits(inked, axis=1).view(np.uint64)
    unlike, either = np.bitwise_count([bits[first] ^ bits[second], bits[first] | bits[second]]).sum(axis=2)
    alike: NDArray[np.intp] = pairs[:, same_size & (unlike < MIN_DIFFERENCE * either)]
    return alike
