"""Streaming a dataset, shared out over nodes and DataLoader workers."""

import os
from collections.abc import Iterator

from webdataset.pytorch import IterableDataset
from webdataset.utils import pytorch_worker_info

from synth.dataset.folder import Folder
from synth.dataset.sample import Sample
from synth.dataset.shards import read_shard
from synth.errors import UsageError
from synth.seeds import Rng

SHUFFLE_BUFFER = 1000


class Samples(IterableDataset):  # type: ignore[misc]
    """One split, as an iterable that is a torch `IterableDataset` where torch is installed.

    Each node and worker reads its own run of samples, not whole shards. So shares differ by one sample at most,
    even when there are fewer shards than readers.
    """

    def __init__(
        self,
        location: str | os.PathLike[str],
        split: str,
        shuffle: bool | int,
        seed: int,
        rank: int | None,
        world_size: int | None,
        partial: bool,
    ) -> None:
        self.folder, self.split, self.seed, self.epoch = Folder(location), split, seed, 0
        self.shards = (self.folder.split if partial else self.folder.finished_split)(split).shards
        self.buffer = SHUFFLE_BUFFER if shuffle is True else int(shuffle)
        if (rank is None) != (world_size is None):
            raise UsageError("rank and world_size go together; give both or neither")
        # Read here, since a spawned worker cannot see its parent's process group.
        node = pytorch_worker_info()[:2] if rank is None or world_size is None else (rank, world_size)
        self.rank: int = node[0]
        self.world_size: int = node[1]
        if not 0 <= self.rank < self.world_size:
            raise UsageError(f"rank {self.rank} is not among {self.world_size} nodes; ranks count from 0")

    def set_epoch(self, epoch: int) -> None:
        """Choose another shuffle. Call it with the same number on every node."""
        self.epoch = epoch

    def _node_share(self) -> range:
        return _share(range(sum(shard.samples for shard in self.shards)), self.rank, self.world_size)

    def __len__(self) -> int:
        """The number of samples that this node gets."""
        return len(self._node_share())

    def __iter__(self) -> Iterator[Sample]:
        share = _share(self._node_share(), *pytorch_worker_info()[2:])
        if self.buffer <= 0:
            return self._read(share, None)
        rng = Rng("load", self.seed, self.epoch)
        return _shuffled(self._read(share, rng), self.buffer, rng.fork(share.start))

    def _read(self, share: range, rng: Rng | None) -> Iterator[Sample]:
        offset = 0
        for shard in rng.shuffled(self.shards) if rng else self.shards:
            start, stop = max(0, share.start - offset), min(shard.samples, share.stop - offset)
            if start < stop:
                yield from read_shard(self.folder, self.split, shard, start, stop)
            offset += shard.samples


def _share(whole: range, part: int, parts: int) -> range:
    return whole[len(whole) * part // parts : len(whole) * (part + 1) // parts]


def _shuffled(samples: Iterator[Sample], size: int, rng: Rng) -> Iterator[Sample]:
    buffer: list[Sample] = []
    for sample in samples:
        buffer.append(sample)
        if len(buffer) > size:
            index = rng.randrange(len(buffer))
            buffer[index], buffer[-1] = buffer[-1], buffer[index]
            yield buffer.pop()
    yield from rng.shuffled(buffer)
