"""An ordered map over worker processes that notices when one dies or hangs.

The pools of libraries fail the fault tests. Pebble waits for ever on a worker that freezes in the middle of an answer,
and loky, like `concurrent.futures`, gives up all jobs when one worker dies.
"""

import contextlib
import gc
import logging
import os
import pickle
import signal
import socket
import struct
import threading
import time
import traceback
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import Any, TypeVar

import multiprocess
from multiprocess import resource_tracker
from multiprocess.connection import wait
from multiprocess.reduction import ForkingPickler

from synth.core.errors import SynthError

T = TypeVar("T")
R = TypeVar("R")

MAX_TRIES = 3
TIMEOUT = 300.0
"""Seconds that one job may take before its worker counts as hung."""
MAX_WORKERS = 1024

_AHEAD = 4
"""Jobs a worker that may be done but not yet taken, which bounds memory."""


class WorkerError(SynthError):
    """No worker can be started, or a job kills or hangs every one that takes it."""


def usable_cores() -> int:
    """How many cores this process may use."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with contextlib.suppress(OSError, ValueError), open("/sys/fs/cgroup/cpu.max") as limit:  # noqa: PTH123
        quota, period = map(int, limit.read().split())  # A container may be allowed fewer than it can see.
        cores = min(cores, -(-quota // period))
    return cores


def ordered_map(
    function: Callable[[T], R],
    jobs: Iterable[T],
    workers: int,
    timeout: float = TIMEOUT,
    describe: Callable[[T], str] = str,
) -> Generator[R, None, None]:
    """`map`, in worker processes. A job whose worker dies or hangs is given to a new one. Close it to stop them."""
    upcoming = enumerate(jobs)
    retries: list[tuple[int, T]] = []
    tries = Counter[int]()
    done: dict[int, tuple[bool, Any]] = {}
    pool: list[_Worker] = []
    taken = started = 0
    try:
        while True:
            while retries or started - taken < _AHEAD * workers:
                worker = next((worker for worker in pool if worker.job is None), None)
                if worker is None and len(pool) == workers:
                    break
                job = retries.pop() if retries else next(upcoming, None)
                if job is None:
                    break
                started = max(started, job[0] + 1)
                if worker is None:
                    pool.append(worker := _Worker(function, timeout))
                worker.give(job, timeout)
            if taken == started:
                return
            busy = [worker for worker in pool if worker.job]
            ready = wait([worker.pipe for worker in busy], timeout=0 if taken in done else 0.5) if busy else []
            for worker in busy:
                assert worker.job
                index, job_input = worker.job
                if fault := worker.collect(done, worker.pipe in ready):
                    pool.remove(worker)
                    tries[index] += 1
                    if tries[index] == MAX_TRIES:
                        raise WorkerError(f"a worker {fault} {MAX_TRIES} times on {describe(job_input)}; {_ADVICE}")
                    retries.append((index, job_input))
            if taken in done and not any(worker.job is None and worker in busy for worker in pool):
                succeeded, result = done.pop(taken)
                taken += 1
                if not succeeded:
                    raise result
                yield result
    finally:
        for worker in pool:
            worker.stop()


_ADVICE = "if memory is short use fewer --workers, and otherwise leave out the type at fault"


class _Worker:
    def __init__(self, function: Callable[[Any], Any], timeout: float) -> None:
        # Spawned, not forked: the parent has threads, and a fork would share each pipe with later workers.
        context = multiprocess.get_context("spawn")
        self.job: tuple[int, Any] | None = None
        self._deadline = 0.0
        try:
            self.pipe, theirs = context.Pipe()
            _limit_waits(self.pipe, timeout)
            pickled = bytes(ForkingPickler.dumps(function))
            self.process = context.Process(target=_serve, args=(theirs, pickled, os.getpid()), daemon=True)
            with _starting():
                self.process.start()
        except OSError as error:
            raise WorkerError(f"cannot start another worker ({error.strerror}); use fewer --workers") from error
        theirs.close()

    def give(self, job: tuple[int, Any], timeout: float) -> None:
        self.job, self._deadline = job, time.monotonic() + timeout
        with contextlib.suppress(OSError):  # A dead worker is noticed when its answer is awaited.
            self.pipe.send(job[1])

    def collect(self, done: dict[int, tuple[bool, Any]], ready: bool) -> str | None:
        """Take its result, if there is one. Returns what went wrong when the worker is lost."""
        assert self.job
        if ready:
            try:
                done[self.job[0]], self.job = pickle.loads(self.pipe.recv_bytes()), None
                return None
            except (EOFError, OSError) as error:
                ready = not isinstance(error, BlockingIOError)
        elif time.monotonic() < self._deadline:
            return None
        self.stop()
        return f"died (exit code {self.process.exitcode})" if ready else "hung"

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def _limit_waits(pipe: Any, seconds: float) -> None:
    """A worker that freezes half-way through a message must not hold the parent for ever."""
    if os.name == "posix":
        with socket.socket(fileno=os.dup(pipe.fileno())) as end:
            end.setblocking(True)  # A default timeout, if the caller has set one, has just made it otherwise.
            for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
                end.setsockopt(socket.SOL_SOCKET, option, struct.pack("ll", max(1, round(seconds)), 0))


@contextlib.contextmanager
def _starting() -> Iterator[None]:
    """What a worker inherits: one thread for numerics, and deafness to Ctrl-C, which the parent alone answers."""
    added = [name for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS") if name not in os.environ]
    os.environ.update(dict.fromkeys(added, "1"))
    masking = hasattr(signal, "pthread_sigmask")
    if masking:
        resource_tracker.ensure_running()  # Starting it unblocks the signal, so it must not start below.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        for name in added:
            del os.environ[name]
        if masking:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def tune_collector() -> None:
    """What was imported is never garbage, and samples leave next to no cycles, so scanning for them is wasted."""
    gc.freeze()
    gc.set_threshold(20_000)


def _serve(pipe: Any, pickled: bytes, parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with, args=(parent,), daemon=True).start()
    gc.disable()  # Loading the function imports a generator, which leaves no garbage.
    function = ForkingPickler.loads(pickled)
    gc.enable()
    logging.disable(logging.WARNING)  # The parent set up the same source, and has given its warnings once.
    tune_collector()
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            job = pipe.recv()
            try:
                answer = (True, function(job))
            except Exception as error:
                error.add_note(traceback.format_exc())
                answer = (False, error)
            pipe.send_bytes(pickle.dumps(answer))  # The pipe's own pickler is written in Python, and slow.


def _die_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)
