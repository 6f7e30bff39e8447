"""The JPEG file that Pillow would write for a screen, byte for byte, in half the time.

Three in four of a screen's 8x8 blocks are the same as the one to their left. Pillow's encoder works each of them out
again, and that is most of its time. Here only the others are transformed, a batch at a time. The header and the
tables are taken from Pillow, and the arithmetic rounds as its does.
"""

import numpy as np
from numpy.typing import NDArray

from captcha_rules.draw.compiled import compiled, compiled_part, fixed_sum, lowest_bit
from captcha_rules.draw.jpeg_header import pillows_header
from captcha_rules.draw.pixels import Marks, Packed, Pixels, as_image, as_words
from synth.dataset.sample import encode_image

Numbers = NDArray[np.int64]
Bytes = NDArray[np.uint8]
Shorts = NDArray[np.uint16]
Planes = NDArray[np.int16]
"""Rows end to end: one for each of a block's 64 places, with the luma of a batch, its blueness and its redness."""

_END_OF_BLOCK, _SIXTEEN_ZEROS = 0x00, 0xF0
_BATCH = 32
_COLUMNS = 3 * _BATCH
_MOST_WORDS = 3 * 54
"""A block of noise takes no more 32-bit words than this."""
_HEADER = pillows_header()
_STEPS = np.stack([_HEADER.steps, np.ceil(2**15 / _HEADER.steps)], axis=2).astype(np.uint16)[:, [0, 1, 1]].copy()
"""By place and plane: the step, and a factor that divides by it, exactly so long as it is under 32."""
_ZIGZAG = np.array(sorted(range(64), key=lambda at: (sum(divmod(at, 8)), divmod(at, 8)[1 - sum(divmod(at, 8)) % 2])))
_BIT_LENGTHS = np.array([value.bit_length() for value in range(4096)], np.uint8)


def encode_screen(pixels: Pixels, image_format: str) -> bytes:
    """The same as `encode_image`, for a picture that is mostly flat."""
    if image_format != "jpg":
        return encode_image(as_image(pixels), image_format)
    height, width = pixels.shape[:2]
    scan = _scan(as_words(np.ascontiguousarray(pixels)), _STEPS, _HEADER.codes, _HEADER.pairs)
    return b"".join((_HEADER.sized(width, height), scan.data, b"\xff\xd9"))


def jpeg_colors(pixels: Pixels, xs: Packed, ys: Packed, wanted: Marks) -> Packed:
    """What Pillow reads from that file at each wanted point of a table of points, and 0 at the others.

    Without chroma subsampling, JPEG codes each block by itself, so only the blocks in question are worked out.
    """
    colors = np.zeros(wanted.shape, np.uint32)
    _decode(as_words(np.ascontiguousarray(pixels)), xs, ys, wanted, _STEPS, colors)
    return colors


@compiled
def _scan(words: Packed, steps: Shorts, codes: Numbers, pairs: Packed) -> Bytes:
    """The coded blocks, padded with ones to a whole byte."""
    height, width = words.shape
    across, down = (width + 7) // 8, (height + 7) // 8
    starts = _new_blocks(words, across)
    colors, filled = np.zeros((64, _BATCH), np.uint32), np.zeros((4, _COLUMNS), np.uint16)
    scratch, values = np.zeros(64 * _COLUMNS, np.int16), np.zeros(64 * _COLUMNS, np.int16)
    out, last = np.empty(across * down * _MOST_WORDS + 1, np.uint32), np.zeros(3, np.int64)
    held, bits = 0, 0
    for done in range(0, len(starts) - 1, _BATCH):
        batch = starts[done : done + _BATCH + 1]
        _transform(words, batch[:-1], steps, colors, scratch, values, filled)
        held, bits = _write(values, filled, batch, last, codes, pairs, out, held, bits)
    spare = 32 - bits % 32
    out[bits // 32] = (held + 1 << spare) - 1
    return _stuffed(out, (bits + 7) // 8)


@compiled_part
def _stuffed(out: Packed, length: int) -> Bytes:
    """So many bytes of the words, high byte first. A zero follows each 255, which would otherwise begin a marker."""
    stuffed, end = np.empty(2 * length + 8, np.uint8), 0
    for at in range((length + 3) // 4):
        word = out[at]
        if (word & 0x7F7F7F7F) + 0x01010101 & word & 0x80808080 or 4 * at + 4 > length:
            for part in range(min(4, length - 4 * at)):
                stuffed[end], stuffed[end + 1] = word >> 24 - 8 * part, 0
                end += 1 + (stuffed[end] == 255)
        else:
            for part in range(4):
                stuffed[np.uint64(end + part)] = word >> 24 - 8 * part
            end += 4
    return stuffed[:end]


@compiled_part
def _transform(
    words: Packed, blocks: Numbers, steps: Shorts, colors: Packed, scratch: Planes, values: Planes, filled: Shorts
) -> None:
    """From the pixels of a batch of blocks to their `values`."""
    _gather(words, blocks, colors)
    _to_planes(colors, scratch)
    _cosines(scratch, values, 11)
    _cosines(values, scratch, 15)
    _quantise(scratch, values, filled, steps)


@compiled_part
def _new_blocks(words: Packed, across: int) -> Numbers:
    """The number of each block that is not a copy of the one before it, and last the count of all blocks."""
    height, width = words.shape
    starts, count = np.empty(across * ((height + 7) // 8) + 1, np.int64), 0
    changes = np.ones(8 * across, np.uint32)  # The first block of a band is new, and so is one that the edge cuts.
    inner, pairs = changes[8 : width // 8 * 8], changes.view(np.uint64)
    for top in range(0, height, 8):
        for x in range(len(inner)):  # Memory gives eight rows side by side sooner than one after another.
            changed = np.uint32(0)
            for y in range(8):
                row = np.uint64(min(top + y, height - 1))
                changed |= words[row, x] ^ words[row, np.uint64(x + 8)]
            inner[x] = changed
        for block in range(across):
            starts[count] = top // 8 * across + block
            at = 4 * block
            count += (pairs[at] | pairs[at + 1] | pairs[at + 2] | pairs[at + 3]) != 0
    starts[count] = across * ((height + 7) // 8)
    return starts[: count + 1]


@compiled_part
def _gather(words: Packed, blocks: Numbers, colors: Packed) -> None:
    """Copy each block into a column. Past the picture's edge, its last pixel is repeated."""
    height, width = words.shape
    flat, across = colors.ravel(), (width + 7) // 8
    for column in range(len(blocks)):
        top, left = 8 * (blocks[column] // across), 8 * (blocks[column] % across)
        for y in range(8):
            row = np.uint64(min(top + y, height - 1))
            for x in range(8):
                flat[np.uint64((8 * y + x) * _BATCH + column)] = words[row, np.uint64(min(left + x, width - 1))]


@compiled_part
def _to_planes(colors: Packed, planes: Planes) -> None:
    flat = colors.ravel()
    for place in range(64):
        for column in range(_BATCH):
            color, at = flat[place * _BATCH + column], place * _COLUMNS + column
            green = np.int16(color >> 8 & 255)  # Measured from green, the others take fewer multiplications.
            others = np.int16((color & 255) - green), np.int16((color >> 16 & 255) - green)
            planes[at] = fixed_sum((19595, 7471), others, 32768, 16) + green - 128
            planes[at + _BATCH] = fixed_sum((-11059, 32768), others, 32767, 16)
            planes[at + 2 * _BATCH] = fixed_sum((32768, -5329), others, 32767, 16)


@compiled_part
def _cosines(source: Planes, result: Planes, shift: int) -> None:
    """The cosine transform of each row of each block, written as a column. So twice over, it is that of the block.

    The factors are the cosines times 8192 times the root of two, as libjpeg's integer transform rounds them.
    """
    half, n = 1 << shift - 1, _COLUMNS
    for line in range(8):
        for column in range(n):
            at, to = 8 * line * n + column, line * n + column
            p0, p1, p2, p3 = source[at], source[at + n], source[at + 2 * n], source[at + 3 * n]
            p4, p5, p6, p7 = source[at + 4 * n], source[at + 5 * n], source[at + 6 * n], source[at + 7 * n]
            odd = np.int16(p0 - p7), np.int16(p1 - p6), np.int16(p2 - p5), np.int16(p3 - p4)
            even = np.int16(p0 + p7 - p3 - p4), np.int16(p1 + p6 - p2 - p5)
            halves = np.int16(p0 + p7 + p3 + p4), np.int16(p1 + p6 + p2 + p5)
            result[to] = fixed_sum((8192, 8192), halves, half, shift)
            result[to + 8 * n] = fixed_sum((11363, 9633, 6437, 2260), odd, half, shift)
            result[to + 16 * n] = fixed_sum((10703, 4433), even, half, shift)
            result[to + 24 * n] = fixed_sum((9633, -2259, -11362, -6436), odd, half, shift)
            result[to + 32 * n] = fixed_sum((8192, -8192), halves, half, shift)
            result[to + 40 * n] = fixed_sum((6437, -11362, 2261, 9633), odd, half, shift)
            result[to + 48 * n] = fixed_sum((4433, -10704), even, half, shift)
            result[to + 56 * n] = fixed_sum((2260, -6436, 9633, -11363), odd, half, shift)


@compiled_part
def _quantise(source: Planes, result: Planes, filled: Shorts, steps: Shorts) -> None:
    """Round the coefficients, in zigzag order. `filled` gets a bit for each that is not zero."""
    filled[:] = 0
    for place in range(64):
        start, bit = np.uint64(_ZIGZAG[place] * _COLUMNS), np.uint16(1 << (place & 15))
        for plane in range(3):
            half, factor = np.uint16(4 * steps[place, plane, 0]), steps[place, plane, 1]
            for column in range(plane * _BATCH, plane * _BATCH + _BATCH):
                value = source[start + np.uint64(column)]  # The transform leaves a factor of 8.
                whole = np.int16(np.uint16(np.uint16(abs(value) + half) >> 3 << 1) * factor >> 16)
                result[place * _COLUMNS + column] = np.int16(-whole) if value < 0 else whole
                filled[place >> 4, column] |= bit if whole else np.uint16(0)


@compiled_part
def _write(
    values: Planes,
    filled: Shorts,
    batch: Numbers,
    last: Numbers,
    codes: Numbers,
    pairs: Packed,
    out: Packed,
    held: int,
    bits: int,
) -> tuple[int, int]:
    """Code each block of a batch, and its copies. `last` holds the latest mean of each plane."""
    for block in range(len(batch) - 1):
        copies = batch[block + 1] - batch[block]
        for copy in range(copies):
            opened = bits
            for plane in range(3):
                column, table = plane * _BATCH + block, min(plane, 1)
                value = values[column] - last[plane]
                last[plane] += value
                size = _BIT_LENGTHS[np.uint64(abs(value))]
                held, bits = _put(out, held, bits, codes[table, 0, size], value, size)
                left, place, common = 0, 0, pairs[table]
                for quarter in range(4):
                    left |= int(filled[quarter, column]) << 16 * quarter
                left &= ~1
                while left:
                    zeros = lowest_bit(left) - place - 1
                    left &= left - 1
                    place += zeros + 1
                    value = values[np.uint64(place * _COLUMNS + column)]
                    if np.uint64(value + 32) | np.uint64(zeros << 3) < 64:
                        held, bits = _put(out, held, bits, common[np.uint64(zeros << 6 | value + 32)], 0, 0)
                        continue
                    while zeros > 15:
                        held, bits = _put(out, held, bits, codes[table, 1, _SIXTEEN_ZEROS], 0, 0)
                        zeros -= 16
                    size = _BIT_LENGTHS[np.uint64(abs(value))]
                    held, bits = _put(out, held, bits, codes[table, 1, np.uint64(zeros << 4 | size)], value, size)
                if place < 63:
                    held, bits = _put(out, held, bits, codes[table, 1, _END_OF_BLOCK], 0, 0)
            if copy and bits - opened < 32:  # The other copies of a flat block are the same few bits.
                length = bits - opened
                code = (held & (1 << length) - 1) << 8 | length
                for _ in range(copy + 1, copies):
                    held, bits = _put(out, held, bits, code, 0, 0)
                break
    return held, bits


@compiled_part
def _put(out: Packed, held: int, bits: int, code: int, value: int, size: int) -> tuple[int, int]:
    """Write a code and `size` bits of a value. `held` ends with the latest of the `bits` that have been written."""
    length = (code & 255) + size
    held = held << length | (code >> 8) << size | (value + (value >> 63)) & (1 << size) - 1
    out[np.uint64(bits >> 5)] = held >> (bits + length & 31)
    return held, bits + length


@compiled_part
def _blocks_at(height: int, width: int, xs: Packed, ys: Packed, wanted: Marks) -> tuple[Numbers, Numbers]:
    """The blocks that hold the wanted points, and for each point which of those it is in, or -1."""
    across = (width + 7) // 8
    known = np.full(across * ((height + 7) // 8), -1, np.int32)
    blocks, numbers, count = np.empty(wanted.size, np.int64), np.full(wanted.shape, -1, np.int64), 0
    for row in range(wanted.shape[0]):
        for at in range(wanted.shape[1]):
            if wanted[row, at]:
                block = (ys[row, at] >> 3) * across + (xs[row, at] >> 3)
                if known[block] < 0:
                    known[block], blocks[count] = count, block
                    count += 1
                numbers[row, at] = known[block]
    return blocks[:count], numbers


@compiled
def _decode(words: Packed, xs: Packed, ys: Packed, wanted: Marks, steps: Shorts, colors: Packed) -> None:
    blocks, numbers = _blocks_at(words.shape[0], words.shape[1], xs, ys, wanted)
    batches = np.empty(((len(blocks) + _BATCH - 1) // _BATCH, 64 * _COLUMNS), np.int16)
    gathered, filled = np.zeros((64, _BATCH), np.uint32), np.zeros((4, _COLUMNS), np.uint16)
    first, second = np.empty(64 * _COLUMNS, np.int16), np.empty(64 * _COLUMNS, np.int16)
    for number in range(len(batches)):
        _transform(words, blocks[number * _BATCH : (number + 1) * _BATCH], steps, gathered, first, second, filled)
        for place in range(64):
            start = np.uint64((_ZIGZAG[place] % 8 * 8 + _ZIGZAG[place] // 8) * _COLUMNS)
            for plane in range(3):
                step = steps[place, plane, 0]
                for column in range(plane * _BATCH, plane * _BATCH + _BATCH):
                    first[start + np.uint64(column)] = second[place * _COLUMNS + column] * step
        _waves(first, second, 11)
        _waves(second, batches[number], 18)
    for row in range(numbers.shape[0]):
        for at in range(numbers.shape[1]):
            number = numbers[row, at]
            if number >= 0:
                batch, spot = number // _BATCH, ((xs[row, at] & 7) * 8 + (ys[row, at] & 7)) * _COLUMNS + number % _BATCH
                luma = _byte(batches[batch, spot] + 128)
                blueness = _byte(batches[batch, spot + _BATCH] + 128) - 128
                redness = _byte(batches[batch, spot + 2 * _BATCH] + 128) - 128
                red, blue = luma + (91881 * redness + 32768 >> 16), luma + (116130 * blueness + 32768 >> 16)
                green = luma + (32768 - 22554 * blueness - 46802 * redness >> 16)
                colors[row, at] = _byte(red) | _byte(green) << 8 | _byte(blue) << 16 | 0xFF000000


@compiled_part
def _byte(level: int) -> int:
    return min(max(level, 0), 255)


@compiled_part
def _waves(source: Planes, result: Planes, shift: int) -> None:
    """The inverse of `_cosines`, with the same factors. It too writes each row as a column."""
    half, n = 1 << shift - 1, _COLUMNS
    for line in range(8):
        for column in range(n):
            at, to = 8 * line * n + column, line * n + column
            even = source[at], source[at + 2 * n], source[at + 4 * n], source[at + 6 * n]
            odd = source[at + n], source[at + 3 * n], source[at + 5 * n], source[at + 7 * n]
            shared, own = fixed_sum((8192, 10703, 8192, 4433), even, half, 0), (11363, 9633, 6437, 2260)
            result[to], result[to + 56 * n] = _mirrored(shared, own, odd, shift)
            shared, own = fixed_sum((8192, 4433, -8192, -10704), even, half, 0), (9633, -2259, -11362, -6436)
            result[to + 8 * n], result[to + 48 * n] = _mirrored(shared, own, odd, shift)
            shared, own = fixed_sum((8192, -4433, -8192, 10704), even, half, 0), (6437, -11362, 2261, 9633)
            result[to + 16 * n], result[to + 40 * n] = _mirrored(shared, own, odd, shift)
            shared, own = fixed_sum((8192, -10703, 8192, -4433), even, half, 0), (2260, -6436, 9633, -11363)
            result[to + 24 * n], result[to + 32 * n] = _mirrored(shared, own, odd, shift)


@compiled_part
def _mirrored(shared: int, factors: tuple[int, ...], odd: tuple[int, ...], shift: int) -> tuple[int, int]:
    """Two pixels as far from either end of a row. They share the even waves, and have the odd ones with either sign."""
    own = (fixed_sum(factors, odd, 0, 0),)
    return fixed_sum((1,), own, shared, shift), fixed_sum((-1,), own, shared, shift)
