"""The keys of the puzzles that are made of noise, checked by a reader of the saved frames that knows no grain."""

import json

import numpy as np
import pytest
import shapely
from scipy import ndimage

from captcha_rules.draw.outlines import glyph
from captcha_rules.kit.tokens import plain_shape
from captcha_rules.registry import all_rules
from captcha_rules.rules.motion.noise_shapes import KINDS
from captcha_rules.rules.motion.noise_text import ALPHABETS
from captcha_rules.suite.orders import order_for, sample_of

pytestmark = pytest.mark.slow
SIDE = 24


def made(name, variant):
    rule = all_rules()[name]
    seed = next(seed for seed in range(99) if order_for(rule, "expert", seed=seed).variant == variant)
    sample = sample_of(rule, difficulty="expert", seed=seed)
    return sample.record, np.array([np.asarray(frame.convert("L")) for frame in sample.frames], np.float32)


def figure(frames):
    """Where the picture flows against its border, by matching each frame with the next at every small shift."""

    def lead(axis, shift):
        forth, back = (abs(np.roll(frames[:-1], way, axis) - frames[1:]).mean(axis=0) for way in (shift, -shift))
        return ndimage.gaussian_filter(back - forth, 0.5 * shift)

    flow = max((lead(axis, shift) for axis in (1, 2) for shift in range(2, 10)), key=lambda one: np.median(abs(one)))
    return flow * np.sign(np.median(flow)) < -0.1 * np.median(abs(flow))


def patches(inside, least):
    """Each patch that has at least this share of the picture, with the slices that it lies in."""
    labels, _ = ndimage.label(inside)
    found = ((labels[box] == label, box) for label, box in enumerate(ndimage.find_objects(labels), 1))
    return [(patch, box) for patch, box in found if patch.sum() >= least * inside.size]


def nearest(patch, outlines):
    """The name of the outline that is most like a patch, when both are stretched to a square."""
    steps = (np.arange(SIDE) + 0.5) / SIDE
    seen = patch[(steps * patch.shape[0]).astype(int)][:, (steps * patch.shape[1]).astype(int)]

    def misfit(outline):
        x1, y1, x2, y2 = outline.bounds
        return (shapely.contains_xy(outline, x1 + steps * (x2 - x1), (y1 + steps * (y2 - y1))[:, None]) != seen).sum()

    return min(outlines, key=lambda pair: misfit(pair[1]))[0]


@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_the_text_is_what_flows(alphabet):
    record, frames = made("noise_text", alphabet)
    ((rows, columns),) = ndimage.find_objects((np.ptp(frames, axis=0) > 60).astype(int))
    inside = figure(frames[:, rows, columns])
    leaning = [
        (char, shapely.affinity.rotate(glyph(char, "roboto", 700), turn))
        for char in ALPHABETS[alphabet]
        for turn in (-7, 0, 7)
    ]
    found = sorted(patches(inside, 0.005), key=lambda pair: (pair[1][0].start > len(inside) / 2, pair[1][1].start))
    assert "".join(nearest(patch, leaning) for patch, _ in found) == json.loads(record["latent"])["puzzle"]["text"]
    assert json.loads(record["latent"])["puzzle"]["text"] in record["response"]


@pytest.mark.parametrize("question", ["shape", "largest", "count"])
def test_the_cells_to_select_are_those_whose_flow_fits(question):
    record, frames = made("noise_shapes", question)
    asked, size = json.loads(record["latent"])["puzzle"], np.array([record["width"], record["height"]] * 2)
    outlines, scores = [(kind, plain_shape(kind)) for kind in KINDS], {}
    for box in (tuple(element["box"]) for element in record["elements"] if element["role"] == "tile"):
        x1, y1, x2, y2 = np.rint(box * size).astype(int)
        found = [patch for patch, _ in patches(figure(frames[:, y1:y2, x1:x2]), 0.025)]
        if question == "count":
            scores[box] = len(found) == asked["count"]
        elif nearest(found[0], outlines) == asked["kind"]:
            scores[box] = found[0].sum() if question == "largest" else 1
    best = {box for box, score in scores.items() if score == max(scores.values())}
    assert best == {tuple(target["box"]) for target in record["targets"]}
