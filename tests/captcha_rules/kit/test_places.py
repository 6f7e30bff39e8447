import itertools

import numpy as np
import pytest

from captcha_rules.draw.color import WHITE, as_word
from captcha_rules.kit.places import PLACES
from captcha_rules.kit.shading import paint_relief
from captcha_rules.rule import Rng


def test_blending_words_is_blending_channels():
    pixels = np.random.RandomState(0).randint(0, 256, (4, 64, 4)).astype(np.uint8)
    levels = np.arange(256).reshape(4, 64, 1)
    amounts, toward = abs(levels - 128) * 3 // 2, np.where(levels > 128, (250, 128, 3), (9, 0, 40))
    expected = (pixels[..., :3] * (256 - amounts) + amounts * toward) // 256
    paint_relief(pixels.view(np.uint32)[..., 0], bytes(range(256)), as_word(0xFFFA8003), as_word(0xFF090028))
    assert (pixels[..., :3] == expected).all()


@pytest.mark.parametrize("place", PLACES)
def test_a_place_fills_its_picture(place):
    for seed, horizon in itertools.product(range(4), (0.1, 0.37, 0.75)):
        assert (PLACES[place](Rng(seed), (67, 71), horizon, WHITE).canvas.pixels[..., 3] == 255).all()
