"""The yardstick for speed."""

import io
import time

from PIL import Image

from synth.dataset.sample import IMAGE_FORMATS


def jpeg_floor(frame: Image.Image) -> float:
    """The CPU seconds that Pillow needs to encode a frame that is already in memory: the faster of two tries."""
    times = []
    for _ in range(2):
        start = time.process_time()
        frame.save(io.BytesIO(), **IMAGE_FORMATS["jpg"])
        times.append(time.process_time() - start)
    return min(times)
