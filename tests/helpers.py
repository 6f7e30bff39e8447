import io
import json
import os
import signal
import subprocess
import sys
import tarfile
import time
from pathlib import Path

from PIL import Image

from captcha_rules.live import LivePuzzle
from captcha_rules.own_pictures import OwnPictures
from captcha_rules.screen.compose import sample_screen
from captcha_rules.suite.orders import order_for as order_for
from captcha_rules.suite.orders import puzzles as puzzles
from captcha_rules.suite.orders import sample_of as sample_of
from synth.dataset.folder import Folder
from synth.dataset.sample import Sample, Unit
from synth.labels.actions import Action
from synth.labels.key import Answer, AnswerKey, Press
from synth.labels.record import Element, Heading, make_record
from synth.labels.regions import Box, Region
from synth.run.generate import generate
from synth.seeds import Rng, digest

COMMAND = [sys.executable, "-m", "synth"]


def command(*arguments, **options):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=300, **options)


def live(rule, puzzle, seed=0):
    """A hand-built puzzle on a screen."""
    screen = sample_screen(Rng("screen", seed), rule.widget(puzzle), "en", "web")
    return LivePuzzle(rule, puzzle, rule.solve(puzzle), "Solve it.", screen, OwnPictures())


def shard_bytes(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in sorted(Path(folder).glob("*/*.tar"))}


def written_records(folder, split="train"):
    """Read with nothing but the standard library."""
    records = []
    for path in sorted(Path(folder, split).glob("*.tar")):
        with tarfile.open(path) as tar:
            records += [json.load(tar.extractfile(member)) for member in tar if member.name.endswith(".json")]
    return records


def wait_for(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.02)
    return result


class Dots:
    """A source that costs nothing. `faults` maps an index to `die`, `hang`, `raise` or, with `marker`, `die once`."""

    task = "captcha"

    def __init__(self, seed=0, split="train", image_format="png", faults=None, marker=None, version="1"):
        self.split, self.image_format, self.faults, self.marker = split, image_format, faults or {}, marker
        self.settings = {"seed": str(seed), "split": split, "image_format": image_format}
        self.recipe, self.versions = digest(self.settings, length=10), {"dots": version}

    def unit(self, index):
        fault = self.faults.get(index)
        if fault == "raise":
            raise KeyError(index)
        if fault == "hang":
            time.sleep(600)
        if fault == "die" or (fault == "die once" and not self.marker.exists()):
            if self.marker:
                self.marker.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        identifier, box, picture = f"{self.split}-{self.recipe}-{index:09}", Box(4, 4, 20, 20), io.BytesIO()
        Image.new("RGB", (32, 32), (index % 256, 0, 0)).save(picture, self.image_format.replace("jpg", "jpeg"))
        record = make_record(
            Heading(identifier, identifier, "dot", "press", "easy", "en", "web"),
            instruction=f"Click dot {index}.",
            reasoning="It is the only one.",
            actions=[Action("Click", (box.centre,))],
            targets=[Element(box, "dot", "dot")],
            elements=[Element(box, "dot", "dot")],
            key=AnswerKey("captcha", 32, 32, (Answer((Press(Region(box)),)),)),
            latent={},
        )
        return Unit([Sample(record, picture.getvalue(), self.image_format)], {"dot": {"odd": index % 2}})


def run(out, n, source=None, shard_size=10, workers=1, **options):
    return generate(source or Dots(), Folder(out), n, shard_size=shard_size, workers=workers, **options)
