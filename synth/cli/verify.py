from typing import Annotated

from typer import Argument, Exit

from synth.cli import flags


def verify(
    dataset: Annotated[str, Argument(metavar="DIR", help="The dataset's folder.")], workers: flags.Workers = None
) -> None:
    """Check a dataset's shards, records, pictures and answers."""
    from synth.cli.progress import progress_bar
    from synth.dataset.folder import Folder
    from synth.run.verify import find_faults

    folder = Folder(dataset)
    manifest = folder.manifest()
    total = sum(split.samples for split in manifest.splits.values())
    with progress_bar("verify", total) as progress:
        faults = list(find_faults(folder, manifest, flags.worker_count(workers), progress))
    for fault in faults:
        print(f"fault: {fault}")
    counts = ", ".join(f"{name} {split.samples:,}" for name, split in manifest.splits.items())
    result = f"FAILED, faults: {len(faults):,}" if faults else "ok"
    print(f"{result}; samples: {counts}; fingerprint {manifest.fingerprint}")
    raise Exit(1 if faults else 0)
