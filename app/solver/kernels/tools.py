"""Sorting and hashing for kernels, which cannot use NumPy's: those allocate."""

from app.solver.kernels.compiler import kernel
from app.solver.kernels.structs import Floats, Ints

_GOLDEN = 0x9E3779B97F4A7C15 - 2**64


@kernel
def scramble(value: int) -> int:
    """A well-mixed 64-bit hash, of either sign."""
    value = (value + 1) * _GOLDEN
    value = (value ^ (value >> 32 & 0xFFFFFFFF)) * _GOLDEN
    return value ^ (value >> 32 & 0xFFFFFFFF)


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
