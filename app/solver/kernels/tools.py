"""Sorting, hashing and random numbers. Kernels cannot use NumPy's, because those allocate."""

from collections.abc import Callable
from typing import cast

import numpy as np
from numba.cpython.unsafe import numbers

from app.solver.kernels.compiler import kernel
from app.solver.kernels.structs import Floats, Ints

GOLDEN = 0x9E3779B97F4A7C15 - 2**64
_FIRST_MIX, _SECOND_MIX = 0xBF58476D1CE4E5B9 - 2**64, 0x94D049BB133111EB - 2**64

# Numba tests whether an index into bytes or a NumPy array is negative, unless it is unsigned.
unsigned = cast(Callable[[int], int], np.uint64)
# Sums that are cut to 8 bits fit eight times as many to a vector instruction.
byte = cast(Callable[[int], int], np.int8)
# The position of the lowest bit that is set.
trailing_zeros = cast(Callable[[int], int], numbers.trailing_zeros)


@kernel
def scramble(value: int) -> int:
    """A well-mixed 64-bit hash, of either sign."""
    value = (value + 1) * GOLDEN
    value = (value ^ (value >> 32 & 0xFFFFFFFF)) * GOLDEN
    return value ^ (value >> 32 & 0xFFFFFFFF)


@kernel
def unit_fraction(state: int) -> float:
    """SplitMix64: a random number in [0, 1), from a state that grows by GOLDEN for each one."""
    # The masks undo the sign extension of `>>`.
    state = (state ^ (state >> 30 & (1 << 34) - 1)) * _FIRST_MIX
    state = (state ^ (state >> 27 & (1 << 37) - 1)) * _SECOND_MIX
    state ^= state >> 31 & (1 << 33) - 1
    return (state >> 11 & (1 << 53) - 1) / (1 << 53)


@kernel
def sort_by(items: Ints, start: int, stop: int, key: Floats) -> None:
    """Shell-sort `items[start:stop]` by rising `key[item]`."""
    gap = 1
    while gap * 9 < stop - start:
        gap = gap * 3 + 1
    while gap:
        for index in range(start + gap, stop):
            item, hole = items[index], index
            while hole - gap >= start and key[items[hole - gap]] > key[item]:
                items[hole] = items[hole - gap]
                hole -= gap
            items[hole] = item
        gap //= 3
