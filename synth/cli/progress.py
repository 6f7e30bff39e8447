"""A progress bar on stderr, or a line now and then when that is not a terminal."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

_LOG_EVERY = 10.0


@contextmanager
def progress_bar(title: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with the number done so far. Its first call starts the clock."""
    console = Console(stderr=True)
    bar = Progress(title, BarColumn(), TextColumn("{task.description}"), console=console, redirect_stdout=False)
    task = bar.add_task("", total=total)
    start: tuple[float, int] | None = None
    shown = 0.0

    def update(done: int) -> None:
        nonlocal start, shown
        now = time.monotonic()
        if start is None:
            start, shown = (now, done), now
            bar.update(task, completed=done)
            if console.is_terminal:
                bar.start()
        elif done == total or now - shown >= (0.1 if console.is_terminal else _LOG_EVERY):
            shown, rate = now, (done - start[1]) / max(now - start[0], 1e-3)
            left = timedelta(seconds=round((total - done) / rate)) if rate else "?"
            status = f"{done:,}/{total:,}  {rate:,.0f}/s  {left} left"
            bar.update(task, completed=done, description=status)
            if not console.is_terminal:
                print(f"{title} {status}", file=sys.stderr)

    try:
        yield update
    finally:
        if bar.live.is_started:
            bar.stop()
