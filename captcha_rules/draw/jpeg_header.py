"""The header of Pillow's JPEG files, and the tables in it."""

import struct
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from synth.dataset.sample import encode_image

_STEPS, _FRAME, _CODES, _SCAN = 0xDB, 0xC0, 0xC4, 0xDA


class JpegHeader(NamedTuple):
    """All of a file before its coded blocks. There is one table of each sort for luma, and one for chroma."""

    before_size: bytes
    after_size: bytes
    steps: NDArray[np.int16]
    """To which each coefficient is rounded, by its place in zigzag order and by table."""
    codes: NDArray[np.int64]
    """By table, then 0 for means and 1 for the rest, then symbol: its code, above a byte for its length."""
    pairs: NDArray[np.uint32]
    """By table, the same for a whole run of under 8 zeros and a value from -32 to 31, at 64 * zeros + 32 + value."""

    def sized(self, width: int, height: int) -> bytes:
        """The header of a picture of this size."""
        return self.before_size + struct.pack(">HH", height, width) + self.after_size


def pillows_header() -> JpegHeader:
    """Read from a small picture, saved as all pictures are."""
    file, at = encode_image(Image.new("RGB", (8, 8)), "jpg"), 2
    steps, codes = np.zeros((64, 2), np.int16), np.zeros((2, 2, 256), np.int64)
    while True:
        marker, length = struct.unpack_from(">xBH", file, at)
        body = file[at + 4 : at + 2 + length]
        if marker == _STEPS:
            steps[:, body[0]] = list(body[1:])
        elif marker == _CODES:
            codes[body[0] & 15, body[0] >> 4] = _huffman_codes(body[1:17], body[17:])
        elif marker == _FRAME:
            size_at = at + 5
        at += 2 + length
        if marker == _SCAN:
            return JpegHeader(file[:size_at], file[size_at + 4 : at], steps, codes, _pairs(codes[:, 1]))


def _pairs(codes: NDArray[np.int64]) -> NDArray[np.uint32]:
    pairs = np.zeros((2, 8, 64), np.uint32)
    for value in range(-32, 32):
        size = abs(value).bit_length()
        code, rest = codes[:, size : 8 * 16 : 16], value if value >= 0 else value + 2**size - 1
        pairs[..., 32 + value] = ((code >> 8) << size | rest) << 8 | (code & 255) + size
    return pairs.reshape(2, -1)


def _huffman_codes(counts: bytes, symbols: bytes) -> list[int]:
    table, code, waiting = [0] * 256, 0, iter(symbols)
    for length, count in enumerate(counts, 1):
        for _ in range(count):
            table[next(waiting)] = code << 8 | length
            code += 1
        code *= 2
    return table
