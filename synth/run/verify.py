"""Verifying a whole dataset, its shards side by side."""

import contextlib
from collections.abc import Iterator
from functools import partial

from synth.dataset.folder import Folder
from synth.dataset.manifest import Manifest
from synth.dataset.verify import check_shard, folder_faults, split_faults
from synth.run.generate import Progress
from synth.run.workers import TIMEOUT, ordered_map


def find_faults(
    folder: Folder, manifest: Manifest, workers: int, progress: Progress = lambda done: None
) -> Iterator[str]:
    """One line for each fault."""
    yield from folder_faults(folder, manifest)
    done = 0
    progress(done)
    for name, split in manifest.splits.items():
        check, jobs = partial(check_shard, folder, manifest.image_format), ((name, shard) for shard in split.shards)
        reports = []
        checking = ordered_map(check, jobs, workers, TIMEOUT + split.shard_size, lambda job: job[1].name)
        with contextlib.closing(checking):
            for shard, report in zip(split.shards, checking, strict=True):
                yield from report.faults
                reports.append(report)
                progress(done := done + shard.samples)
        yield from split_faults(name, manifest, reports)
