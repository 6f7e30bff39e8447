import sys
import time
from typing import Annotated

from typer import Exit, Option

from synth.cli import flags
from synth.options import parse_count


def captcha(
    types: flags.Types = "all",
    n: Annotated[str, Option("--n", "-n", help="How many samples; 100k and 1m work.")] = "1000",
    out: Annotated[str, Option(help="The dataset's folder.")] = "outputs/captcha",
    seed: flags.Seed = 0,
    split: Annotated[str, Option(help="train, validation or test. Several runs add splits to one folder.")] = "train",
    difficulty: flags.Difficulty = "all",
    lang: flags.Lang = "all",
    platform: flags.Platform = "all",
    image_format: Annotated[str, Option(help="jpg, png or webp.")] = "jpg",
    photos: flags.Photos = None,
    backdrops: flags.Backdrops = None,
    shard_size: Annotated[str, Option(help="Samples in a shard.")] = "1000",
    workers: flags.Workers = None,
    overwrite: Annotated[
        bool, Option("--overwrite", help="Replace this split, instead of resuming or extending it.")
    ] = False,
) -> None:
    """Write verified puzzles as WebDataset shards."""
    count = parse_count(n, "--n")
    from captcha_rules.source import PuzzleSource
    from synth.cli.progress import progress_bar
    from synth.cli.summary import summary
    from synth.dataset.folder import Folder
    from synth.run.generate import MAX_SHARD_SIZE, generate

    size, processes, folder = (
        parse_count(shard_size, "--shard-size", MAX_SHARD_SIZE),
        flags.worker_count(workers),
        Folder(out),
    )
    source = PuzzleSource(
        types,
        seed=seed,
        split=split,
        difficulty=difficulty,
        lang=lang,
        platform=platform,
        image_format=image_format,
        photos=photos,
        backdrops=backdrops,
    )
    start = time.monotonic()
    try:
        with progress_bar("captcha", count) as progress:
            outcome = generate(
                source, folder, count, shard_size=size, workers=processes, overwrite=overwrite, progress=progress
            )
    except KeyboardInterrupt:
        again = "the same command without --overwrite" if overwrite else "the same command"
        print(f"stopped; finished shards are kept, and {again} resumes", file=sys.stderr)
        raise Exit(130) from None
    print(summary(outcome, folder, source.split, time.monotonic() - start))
