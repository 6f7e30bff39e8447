"""The yardstick for speed."""

import io
import time

from synth.dataset.sample import IMAGE_FORMATS, Sample


def jpeg_floor(sample: Sample) -> float:
    """The CPU seconds that Pillow needs to encode the sample's frame, already in memory: the faster of two tries."""
    frame, times = sample.image, []
    for _ in range(2):
        start = time.process_time()
        frame.save(io.BytesIO(), **IMAGE_FORMATS["jpg"])
        times.append(time.process_time() - start)
    return min(times)
