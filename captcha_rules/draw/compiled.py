"""Loops over pixels, which numba compiles when they are first used. They give the same on every processor.

They check no index. Where speed counts, one is cast with `np.uint64`, since a signed one is tested for being negative.
A loop uses only the functions and constants of its own file, and the instructions at the end of this one, since its
machine code on disk is renewed only when one of the two changes.
"""

import contextlib
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from filelock import FileLock
from llvmlite import ir
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys
from numba.extending import intrinsic, register_jitable

F = TypeVar("F", bound=Callable[..., Any])

_THIS_FILE = zlib.crc32(Path(__file__).read_bytes())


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

    def _index_key(self, *arguments: Any) -> Any:
        return *super()._index_key(*arguments), _THIS_FILE

    def _lock(self) -> FileLock:
        return FileLock(Path(self.cache_path, f"{self._impl.filename_base}.lock"))


def _lowest_bit(_: Any, word: Any) -> Any:
    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return builder.cttz(*values, context.get_constant(numba.boolean, True))

    return numba.int64(word), build


lowest_bit: Callable[[int], int] = intrinsic(_lowest_bit)
"""In compiled code, the place of the lowest bit that is set in a 64-bit number."""


def _fixed_sum(_: Any, factors: Any, values: Any, extra: Any, shift: Any) -> Any:
    def build(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        def narrow(value: Any, kind: Any) -> Any:
            return context.cast(builder, value, kind, numba.int32)

        total = narrow(arguments[2], extra)
        for at in range(len(factors)):
            factor, value = (builder.extract_value(row, at) for row in arguments[:2])
            total = builder.add(total, builder.mul(narrow(factor, factors[at]), narrow(value, values[at])))
        return builder.ashr(total, narrow(arguments[3], shift))

    return numba.int32(factors, values, extra, shift), build


fixed_sum: Callable[[tuple[Any, ...], tuple[Any, ...], int, int], int] = intrinsic(_fixed_sum)
"""In compiled code, the sum of each factor times its value, plus an extra, shifted right.

It keeps to 32 bits. Written out, numba would use 64, and do half as many sums at a time.
"""


def _stream(_: Any, words: Any, at: Any, word: Any) -> Any:
    def build(context: Any, builder: Any, _: Any, arguments: Any) -> None:
        address = builder.gep(context.make_array(words)(context, builder, arguments[0]).data, [arguments[1]])
        value, eight = context.cast(builder, arguments[2], word, numba.uint32), ir.VectorType(ir.IntType(32), 8)(None)
        for lane in range(8):
            eight = builder.insert_element(eight, value, ir.IntType(32)(lane))
        store = builder.store(eight, builder.bitcast(address, eight.type.as_pointer()), align=32)
        store.set_metadata("nontemporal", builder.module.add_metadata([ir.IntType(32)(1)]))

    return numba.void(words, at, word), build


stream: Callable[[Any, int, int], None] = intrinsic(_stream)
"""In compiled code, write a 32-bit word eight times, past the cache. The address must be a multiple of 32."""
