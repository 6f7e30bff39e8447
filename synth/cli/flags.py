"""Flags that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

from synth.options import parse_count

Types = Annotated[str, Option(help="Types or families, with weights and exclusions: drag:3,icon_order or all,-press.")]
Seed = Annotated[int, Option(help="Another seed gives other samples.")]
Difficulty = Annotated[str, Option(help="A list of easy, medium and hard.")]
Lang = Annotated[str, Option(help="A list of en and zh.")]
Platform = Annotated[str, Option(help="A list of mobile and web.")]
Photos = Annotated[Path | None, Option(metavar="DIR", help="Your own photos, for the pictures in puzzles.")]
Backdrops = Annotated[
    Path | None, Option(metavar="DIR", help="Your own screenshots, or a grounding dataset, to put behind the widget.")
]
Focus = Annotated[
    Path | None, Option(metavar="METRICS_JSON", help="From synth eval: make more of what the model failed.")
]
Out = Annotated[str, Option(help="The dataset's folder.")]
Split = Annotated[str, Option(help="train, validation or test. Several runs add splits to one folder.")]
ImageFormat = Annotated[str, Option(help="jpg, png or webp.")]
ShardSize = Annotated[str, Option(help="Samples in a shard; with --steps, puzzles.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace this split, instead of resuming or extending it.")]
Workers = Annotated[int | None, Option(help="Processes to use.  [default: the usable cores]")]
Rank = Annotated[int | None, Option(help="This job's place among --world-size, from 0.")]
WorldSize = Annotated[int | None, Option(help="How many jobs share --out, each with its own --rank.")]
Executor = Annotated[str, Option(help="local, or ray for the cluster at RAY_ADDRESS.")]
Concurrency = Annotated[int, Option(min=1, max=512, help="Requests side by side.")]
Retries = Annotated[int, Option(min=0, max=20, help="More tries for a request that fails.")]
Timeout = Annotated[float, Option(min=0.01, max=86400, help="Seconds to wait for one reply.")]
Temperature = Annotated[float, Option(min=0, max=10, help="The sampling temperature.")]
ExtraBody = Annotated[str, Option(metavar="JSON", help="More members for each request.")]


def worker_count(given: int | None) -> int:
    from synth.run.workers import MAX_WORKERS, usable_cores

    return usable_cores() if given is None else parse_count(given, "--workers", MAX_WORKERS)
