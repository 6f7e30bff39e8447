"""Loops over pixels, which numba compiles when they are first used. They give the same on every processor.

They check no index. Where speed counts, one is cast with `np.uint64`, since a signed one is tested for being negative.
A loop uses only the functions and constants of its own file, since its machine code on disk is renewed only when that
file changes.
"""

import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from filelock import FileLock
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys
from numba.extending import intrinsic, register_jitable

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """The function in machine code. It is compiled again for arguments of other types."""
    dispatcher = numba.njit(function, error_model="numpy", no_cfunc_wrapper=True)
    with contextlib.suppress(RuntimeError):  # If no folder can be written to, each process compiles it.
        dispatcher._cache = _SharedCache(function)
    return cast(F, dispatcher)


def compiled_part(function: F) -> F:
    """A function that is compiled into those that call it."""
    return cast(F, register_jitable(error_model="numpy", no_cfunc_wrapper=True)(function))


class _SharedCache(FunctionCache):  # type: ignore[misc]
    """Numba writes its index and its code one after the other, so without a lock a worker could load the wrong code."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        # Numba would first import all that it can compile, which takes a second. Machine code needs only the runtime.
        rtsys.initialize(context)
        with self._lock(), self._guard_against_spurious_io_errors():
            return self._load_overload(signature, context)

    def save_overload(self, signature: Any, code: Any) -> None:
        with self._lock():
            super().save_overload(signature, code)

    def _lock(self) -> FileLock:
        return FileLock(Path(self.cache_path, f"{self._impl.filename_base}.lock"))


def _lowest_bit(_: Any, word: Any) -> Any:
    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return builder.cttz(*values, context.get_constant(numba.boolean, True))

    return numba.int64(word), build


lowest_bit: Callable[[int], int] = intrinsic(_lowest_bit)
"""In compiled code, the place of the lowest bit that is set in a 64-bit number."""
