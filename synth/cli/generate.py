"""A command for each task, with a flag for each of its settings."""

import logging
from collections.abc import Callable
from typing import Annotated, Any

from typer import Option

from synth.cli import flags
from synth.core.errors import UsageError
from synth.tasks.task import Task

log = logging.getLogger(__name__)


def command_for(task: Task[Any]) -> Callable[..., None]:
    """The function that typer makes into the task's command."""

    def command(
        n: Annotated[str, Option("--n", "-n", help=task.counted)] = "1000",
        out: flags.Out = f"outputs/{task.name}",
        shard_size: flags.ShardSize = "1000",
        workers: flags.Workers = None,
        overwrite: flags.Overwrite = False,
        rank: flags.Rank = None,
        world_size: flags.WorldSize = None,
        executor: flags.Executor = "local",
        **given: Any,
    ) -> None:
        from synth.cli.running import RunFlags
        from synth.core.workers import tune_collector
        from synth.dataset.source import PageSource

        tune_collector()
        run = RunFlags.parse(out, shard_size, workers, overwrite, rank, world_size, executor)
        source = task.source(task.settings.parse(**given))
        count = source.count(n, "--n")
        result = run.carry_out(source, count)
        if result.complete and isinstance(source, PageSource):
            if not result.samples:
                raise UsageError(source.why_empty)
            if result.samples < count and n.strip().lower() != "all":
                log.warning(
                    "stopped short: the pages hold %s of the %s samples asked for", f"{result.samples:,}", f"{count:,}"
                )

    command.__doc__ = task.__doc__
    return flags.with_settings(command, task.settings.fields(), after="out")
