"""Reading saved screenshots with scikit-image, as someone who has neither the puzzle nor its solver would."""

import itertools
import json

import msgspec
import networkx as nx
import numpy as np
import pytest
import shapely
from PIL import Image
from scipy import ndimage
from skimage import measure, morphology
from skimage.color import rgb2lab

from captcha_rules.own_pictures import OwnPictures
from captcha_rules.pipeline import make_sample
from captcha_rules.screen import compose
from captcha_rules.suite import order_for
from synth.core.options import DIFFICULTIES

EIGHT_WAYS = np.ones((3, 3), bool)
_SMALLEST = [device for device in compose.DEVICES["mobile"] if device.width == 360]


def screens(rule, rounds=1):
    """For each level and variant, a JPEG sample on the smallest phone that it is offered on, and its puzzle."""
    for difficulty, variant in itertools.product(DIFFICULTIES, rule.variants):
        orders = (order_for(rule, difficulty, seed=seed) for seed in itertools.count())
        for order in itertools.islice((order for order in orders if order.variant == variant), rounds):
            with pytest.MonkeyPatch.context() as patch:
                patch.setitem(compose.DEVICES, "mobile", _SMALLEST[:3])
                sample = make_sample(order, OwnPictures())[0]
            yield sample, msgspec.convert(json.loads(sample.record["latent"])["puzzle"], rule.puzzle_type)


def boxes(sample, role="tile"):
    size = np.array(sample.image.size * 2)
    found = [element["box"] * size for element in sample.record["elements"] if element["role"] == role]
    return [tuple(round(edge) for edge in box) for box in found]


def keyed(sample, role="tile"):
    """The numbers of the options that the record's answer picks."""
    options = [element["box"] for element in sample.record["elements"] if element["role"] == role]
    return [options.index(target["box"]) for target in sample.record["targets"]]


def lab(sample, box, zoom=1):
    crop = sample.image.convert("RGB").crop(box)
    return rgb2lab(np.asarray(crop.resize((crop.width * zoom, crop.height * zoom), Image.Resampling.BICUBIC)))


def tiles(sample, zoom=1):
    """Each tile in CIELAB, without its border."""
    return [lab(sample, (x1 + 2, y1 + 2, x2 - 2, y2 - 2), zoom) for x1, y1, x2, y2 in boxes(sample)]


def ground_of(picture):
    return np.median(np.concatenate([picture[0], picture[-1], picture[:, 0], picture[:, -1]]), axis=0)


def ink(picture, share=0.45):
    """What is nearer to the figure's colour than to the ground's, without the crumbs of rounded corners."""
    gap = np.linalg.norm(picture - ground_of(picture), axis=2)
    parts = measure.label(gap > share * np.median(gap[gap > 22]))
    sizes, corners = np.bincount(parts.flat), parts[[0, 0, -1, -1], [0, -1, 0, -1]]
    keep = sizes > 0.004 * parts.size
    keep[[0, *corners]] = False
    return keep[parts]


def follow(mask, reach):
    """Number the lines of a mask, going straight on at junctions. Fails where four arms do not meet cleanly."""
    skeleton = morphology.skeletonize(mask)
    forks = skeleton & (ndimage.convolve(skeleton.astype(int), EIGHT_WAYS) > 3)
    distance = ndimage.distance_transform_edt(~forks)
    arms, count = ndimage.label(skeleton & (distance > reach), EIGHT_WAYS)
    junctions = ndimage.label(skeleton & (distance <= reach), EIGHT_WAYS)[0]
    graph = nx.empty_graph(range(1, count + 1))
    for junction in measure.regionprops(junctions):
        window = tuple(slice(max(0, span.start - 2), span.stop + 2) for span in junction.slice)
        touching = ndimage.binary_dilation(junctions[window] == junction.label, EIGHT_WAYS) & (arms[window] > 0)
        ends = np.array([part.coords[0] for part in measure.regionprops(measure.label(touching))])
        assert len(ends) in (2, 4), "lines graze"
        around = [arms[window][y, x] for y, x in ends[np.argsort(np.arctan2(*(ends - ends.mean(axis=0)).T))]]
        graph.add_edges_from(zip(around, around[len(around) // 2 :], strict=False))
    line = np.zeros(count + 1, int)
    for number, members in enumerate(nx.connected_components(graph), 1):
        line[list(members)] = number
    return line[arms]


def _polar(mask):
    ys, xs = np.nonzero(mask)
    size = 1.9 * np.sqrt(xs.var() + ys.var())
    radii = np.linspace(0.04, 1, 24)[:, None]
    spots = size * radii * np.exp(2j * np.pi * np.arange(120) / 120) + complex(xs.mean(), ys.mean())
    rings = ndimage.map_coordinates(mask.astype(float), [spots.imag, spots.real], order=1) * np.sqrt(radii)
    return np.fft.rfft(rings / np.linalg.norm(rings))


def recogniser(shapes):
    """A function from a mask to the key of the outline of size 1 that fits it best, at any turn."""
    axis = np.linspace(-0.55, 0.55, 110)
    known = {key: _polar(shapely.contains_xy(shape, axis, axis[:, None])).conj() for key, shape in shapes.items()}

    def recognise(mask):
        seen = _polar(mask)
        return max(known, key=lambda key: np.fft.irfft((seen * known[key]).sum(axis=0)).max())

    return recognise
