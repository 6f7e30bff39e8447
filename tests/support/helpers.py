"""What all tests share. Each worker that makes `Dots` imports it, so it imports no generator."""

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

from synth.dataset.folder import DatasetFolder
from synth.dataset.sample import Sample, Unit
from synth.dataset.source import Source
from synth.dataset.writer import write_shard
from synth.labels.actions import Action
from synth.labels.key import Answer, AnswerKey, Press
from synth.labels.record import Element
from synth.labels.recording import Heading, make_record
from synth.labels.regions import Box, Region
from synth.run.generate import generate
from synth.tasks.settings import Settings

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests/data"
COMMAND = [sys.executable, "-m", "synth"]


def command(*arguments, **options):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=300, **options)


def shard_bytes(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in sorted(Path(folder).glob("*/*.tar"))}


def written_rows(folder, split="train"):
    """Read with nothing but the standard library."""
    rows = []
    for path in sorted(Path(folder, split).glob("*.tar")):
        with tarfile.open(path) as tar:
            rows += [json.load(tar.extractfile(member)) for member in tar if member.name.endswith(".json")]
    return rows


def written_records(folder, split="train"):
    """One for each instruction, as the manual says to make them of a screen's row."""
    records = []
    for row in written_rows(folder, split):
        for own in row.pop("instructions", [{}]):
            record = row | own
            if "element_indexes" in record:
                record["elements"] = [row["elements"][index] for index in record.pop("element_indexes")]
            records.append(record)
    return records


def wait_for(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.02)
    return result


class DotSettings(Settings):
    task = "captcha"


class Dots(Source):
    """A source that costs nothing. `faults` maps an index to `die`, `hang`, `raise` or, with `marker`, `die once`."""

    def __init__(self, seed=0, split="train", image_format="png", faults=None, marker=None, version="1"):
        super().__init__(DotSettings.parse(seed=seed, split=split, image_format=image_format))
        self.faults, self.marker, self.version = faults or {}, marker, version

    @property
    def versions(self):
        return {"dots": self.version}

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
    return generate(source or Dots(), DatasetFolder(out), n, shard_size=shard_size, workers=workers, **options)


def run_here(out, n, source=None, shard_size=10):
    """As `run`, without the cost of starting a worker."""

    def executor(source, folder, split, jobs, heard):
        for job in jobs:
            yield write_shard(
                folder, source.split, job.name, job.span, map(source.unit, job.span), job.cut, split.layout
            )

    return run(out, n, source, shard_size, executor=executor)


def everything(folder):
    return {
        path.relative_to(folder): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and path.suffix != ".lock"
    }
