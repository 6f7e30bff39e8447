import numpy as np
import pytest

from captcha_rules.draw.jpeg import encode_screen, jpeg_colors
from captcha_rules.draw.pixels import as_image, as_pixels, as_words
from synth.dataset.sample import IMAGE_FORMATS, decode_image, encode_image


def picture(kind, seed):
    generator = np.random.default_rng(seed)
    height, width = generator.integers(1, 200, 2) if seed % 2 else 8 * generator.integers(1, 25, 2)
    if kind == "noise":
        return generator.integers(0, 256, (height, width, 4), np.uint8)
    if kind == "extremes":  # The longest codes, and colours that overshoot when they are decoded.
        return generator.integers(0, 2, (height, width, 4), np.uint8) * 255
    if kind == "checks":  # One coefficient at the very end, after runs of sixteen zeros.
        return (128 + np.indices((height, width, 4))[:2].sum(axis=0) % 2 * (seed + 4)).astype(np.uint8)
    if kind == "tiled":  # Copies of blocks that are not flat.
        return np.tile(generator.integers(0, 256, (height, 8, 4), np.uint8), (1, 25, 1))[:, :width]
    pixels = np.full((height, width, 4), generator.integers(0, 256, 4), np.uint8)
    for _ in range(seed):
        x, y, across, down = generator.integers(0, 120, 4)
        pixels[y : y + down, x : x + across] = generator.integers(0, 256, 4)
    return pixels


@pytest.mark.parametrize("kind", ["noise", "extremes", "checks", "tiled", "boxes"])
def test_the_file_is_pillows_and_so_are_the_colours_read_from_it(kind):
    for seed in range(16):
        pixels = picture(kind, seed)
        file = encode_image(as_image(pixels), "jpg")
        assert encode_screen(pixels, "jpg") == file
        ys, xs = np.indices(pixels.shape[:2], np.uint32)
        wanted = np.random.default_rng(seed).random(xs.shape) < (0.01 if seed % 3 else 1)
        read = as_words(as_pixels(decode_image(file, "jpg")))
        assert (jpeg_colors(pixels, xs, ys, wanted) == read * wanted).all()


def test_one_changed_pixel_is_never_taken_for_a_copy():
    for y, x in np.ndindex(10, 27):
        pixels = np.full((10, 27, 4), 255, np.uint8)
        pixels[y, x] = 0
        assert encode_screen(pixels, "jpg") == encode_image(as_image(pixels), "jpg")


@pytest.mark.parametrize("image_format", IMAGE_FORMATS)
def test_every_format_is_saved_as_any_picture_is(image_format):
    pixels = picture("boxes", 5)
    assert encode_screen(pixels, image_format) == encode_image(as_image(pixels), image_format)
