"""Loops over pixels, which numba compiles when they are first used. They give the same on every processor.

In such a loop an index is cast with `np.uint64` where speed counts, since a signed one is tested for being negative.
A compiled function uses only the functions and constants of its own file, since its machine code on disk is renewed
only when that file changes.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """The function in machine code. It checks no index, and is compiled again for arguments of other types."""
    try:
        return cast(F, numba.njit(function, error_model="numpy", cache=True))
    except RuntimeError:  # No folder can be written to, so each process compiles it.
        return cast(F, numba.njit(function, error_model="numpy"))


def _lowest_bit(_: Any, word: Any) -> Any:
    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return builder.cttz(*values, context.get_constant(numba.boolean, True))

    return numba.int64(word), build


lowest_bit: Callable[[int], int] = intrinsic(_lowest_bit)
"""In compiled code, the place of the lowest bit that is set in a 64-bit number."""
