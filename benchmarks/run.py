"""The real command from start to finish: time, CPU over the JPEG floor, and memory as the run goes on. Linux only.

    python benchmarks/run.py --n 10000 --out /tmp/bench

CPU is that of every process, start-up included. The floor is measured afterwards on a twentieth of the frames that
were written, by as many processes as made them, so that both figures bear the same contention between cores.
"""

import argparse
import contextlib
import re
import resource
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from floor import jpeg_floor

from synth.dataset.folder import Folder
from synth.dataset.manifest import Shard
from synth.dataset.shards import read_shard
from synth.run.workers import ordered_map, usable_cores


def peaks(parent: int) -> tuple[int, int]:
    """The most memory, in MB, that the parent and the largest of its children have held so far."""

    def peak(pid: int | str) -> int:
        found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
        return int(found[1]) // 1024 if found else 0

    children = Path(f"/proc/{parent}/task/{parent}/children").read_text().split()
    return peak(parent), max(map(peak, children), default=0)


def floors(folder: Folder, shard: Shard) -> list[float]:
    return [jpeg_floor(sample) for sample in read_shard(folder, "train", shard, 0, -(-shard.samples // 20))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--n", default="10000")
    parser.add_argument("--out", type=Path, required=True, help="a folder that does not exist yet")
    parser.add_argument("--workers", type=int, default=usable_cores())
    options = parser.parse_args()
    if options.out.exists():
        parser.error(f"{options.out} exists, and a resumed run would measure nothing")
    arguments = ["captcha", "--types", "all", "--n", options.n, "--out", options.out, "--workers", str(options.workers)]
    start, memory = time.monotonic(), {}
    highest: tuple[int, ...] = (0, 0)
    with subprocess.Popen([sys.executable, "-m", "synth", *arguments]) as process:
        while process.poll() is None:
            with contextlib.suppress(OSError):
                highest = tuple(map(max, highest, peaks(process.pid)))
                memory[len(list(options.out.glob("train/*.tar")))] = highest
            time.sleep(0.5)
    if process.returncode:
        sys.exit(process.returncode)
    seconds, usage = time.monotonic() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    folder = Folder(options.out)
    split = folder.finished_split("train")
    times = [each for part in ordered_map(partial(floors, folder), split.shards, options.workers) for each in part]
    cpu, floor = (usage.ru_utime + usage.ru_stime) / split.samples, sum(times) / len(times)
    print(f"\n{split.samples / seconds:.0f} samples/s on {options.workers} workers")
    print(f"CPU per sample {cpu * 1e3:.1f} ms, floor {floor * 1e3:.2f} ms, ratio {cpu / floor:.2f}")
    for shards in sorted({max(memory) // 10, max(memory) // 2, max(memory)} & memory.keys()):
        print(f"peak memory after {shards} shards: parent {memory[shards][0]} MB, worker {memory[shards][1]} MB")


if __name__ == "__main__":
    main()
