"""CPU per puzzle over the JPEG floor: what Pillow needs to encode the same frames, measured in the same run.

    python benchmarks/puzzles.py [--n 2400] [--types all]

A sample's cost is all of it: rejected attempts, encoding, the checks, the trip between processes, and its share of
writing and hashing the shard. One round of samples warms the caches first, as the first seconds of a run do.
Drawing is split into the host page, the widget and the board, which bounds what replaying any of them could save.

If the package `captcha` is installed, it draws each code of `distorted_text` too, in the same run. It gives a bare
strip with no page, key or proof, so its cost is shown by the pixel as well.
"""

import argparse
import importlib.util
import pickle
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from floor import jpeg_floor

from captcha_rules.draw.canvas import Canvas
from captcha_rules.pipeline import make_sample
from captcha_rules.screen.compose import _Composer
from captcha_rules.screen.pages.site import HostSite
from captcha_rules.screen.widget import Panel
from captcha_rules.source import PuzzleSource
from synth.core.workers import tune_collector
from synth.dataset.folder import DatasetFolder
from synth.dataset.sample import Unit, encode_image
from synth.dataset.writer import write_shard

PARTS: dict[str, list[tuple[type, str]]] = {
    "draw the host page": [(HostSite, "__init__"), (HostSite, "paint"), (Canvas, "dim")],
    "draw the widget": [(_Composer, "render"), (_Composer, "_fit"), (_Composer, "_show")],
    "draw the board": [(Panel, "_stage")],
}
"""The methods whose time goes to each part of a screen, less that of the others which they call."""


class Stopwatch:
    """Adds up CPU time by the pipeline's stage."""

    def __init__(self) -> None:
        self.stages: dict[str, float] = {}
        self._last = time.process_time()
        self._parts = ["draw"]

    def lap(self, stage: str) -> None:
        """Charge the time since the last lap to a stage."""
        now = time.process_time()
        self.stages[stage] = self.stages.get(stage, 0) + now - self._last
        self._last = now

    def timed(self, part: str, method: Callable[..., Any]) -> Callable[..., Any]:
        """The method, with its time charged to a part of drawing."""

        def timed_method(*arguments: Any, **options: Any) -> Any:
            self.lap(self._parts[-1])
            self._parts.append(part)
            try:
                return method(*arguments, **options)
            finally:
                self.lap(self._parts.pop())

        return timed_method


def compare_text(count: int) -> None:
    """Print the cost of a text puzzle beside that of `captcha`, taking turns so that both meet the same machine."""
    from captcha.image import ImageCaptcha

    source, costs = PuzzleSource.of("distorted_text"), dict[str, list[tuple[float, float, int]]]()
    theirs = {"captcha, 160x60": ImageCaptcha(), "captcha, 320x100": ImageCaptcha(320, 100)}
    for index in range(-count // 4, count):  # The first warm the caches.
        start = time.process_time()
        sample = source.unit(index % (2 * count)).samples[0]
        made = {"synth, whole screen": (time.process_time() - start, sample.image)}
        for name, maker in theirs.items():
            start = time.process_time()
            image = maker.generate_image(sample.record["actions"][-1]["text"])
            encode_image(image, "jpg")
            made[name] = time.process_time() - start, image
        for name, (cost, image) in made.items() if index >= 0 else ():
            costs.setdefault(name, []).append((cost, jpeg_floor(image), image.width * image.height))
    print(f"\n{'text puzzles':<22}{'ms':>6}{'ratio':>7}{'ms a megapixel':>16}")
    for name, rows in costs.items():
        cost, floor, pixels = map(sum, zip(*rows, strict=True))
        print(f"{name:<22}{cost / count * 1e3:6.1f}{cost / floor:7.1f}{cost / pixels * 1e9:16.0f}")


def main() -> None:
    """Make the puzzles, and print their cost against the floor."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--n", type=int, default=2400)
    parser.add_argument("--types", default="all")
    options = parser.parse_args()
    source = PuzzleSource.of(options.types)
    for index in range(options.n, options.n + 50 * len(source.mix.weights)):
        source.unit(index)
    tune_collector()
    costs: dict[str, list[tuple[float, float]]] = {}
    rejected, watch = Counter[str](), Stopwatch()
    # An animated board is drawn again while it is checked, so its stages cannot be told apart in this way.
    for part, methods in () if source.animated else PARTS.items():
        for owner, name in methods:
            setattr(owner, name, watch.timed(part, getattr(owner, name)))

    def units() -> Iterator[Unit]:
        for index in range(options.n):
            watch.lap("pack")
            start = time.process_time()
            order = source.order(index)
            sample, rejections = make_sample(order, source.own, watch.lap)
            unit = pickle.loads(pickle.dumps(Unit([sample], {})))
            watch.lap("pack")
            costs.setdefault(order.rule.name, []).append((time.process_time() - start, jpeg_floor(sample.image)))
            rejected[order.rule.name] += rejections.total()
            watch.lap("measuring")
            yield unit

    with tempfile.TemporaryDirectory() as scratch:
        write_shard(DatasetFolder(scratch), "train", "train-0-000000.tar", range(options.n), units())
        watch.lap("pack")
    del watch.stages["measuring"]
    if not source.animated:
        watch.stages["clear and set up"] = watch.stages.pop("draw")
    total, floor = sum(watch.stages.values()), sum(floor for rows in costs.values() for _, floor in rows)
    print(f"{options.n} samples: {total / options.n * 1e3:.1f} ms of CPU each, floor {floor / options.n * 1e3:.2f} ms")
    print(f"ratio to the JPEG floor: {total / floor:.2f}\n\n{'stage':<20}{'share':>6}{'floors':>8}")
    for stage, seconds in sorted(watch.stages.items(), key=lambda item: -item[1]):
        print(f"{stage:<20}{seconds / total:6.1%}{seconds / floor:8.2f}")
    print(f"\n{'type':<20}{'ms':>6}{'ratio':>7}{'rejected':>10}")
    for name, rows in sorted(costs.items()):
        cost, floor = map(sum, zip(*rows, strict=True))
        share = rejected[name] / (rejected[name] + len(rows))
        print(f"{name:<20}{cost / len(rows) * 1e3:6.1f}{cost / floor:7.2f}{share:10.1%}")
    if importlib.util.find_spec("captcha"):
        compare_text(max(4, options.n // 12))
    else:
        print("\nto compare with `captcha` on text puzzles, run `pip install captcha`")


if __name__ == "__main__":
    main()
