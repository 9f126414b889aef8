"""Counts of layouts, which reach 10^12000, and vectors of them.

A number is a mantissa in [1, 2^256), or 0, and an exponent that counts factors of 2^256. Each entry
of a vector has its own exponent, because one scale for the whole vector would round its small
entries to zero, and logarithms would lose digits. When a problem's counts all fit a float, it is
not `wide`, and the exponents are skipped for speed.
"""

import math
from typing import Annotated

import numpy as np

from app.solver.kernels.compiler import kernel
from app.solver.kernels.structs import Floats, Ints, Struct

MAX_VALUES = 17_000_000
MAX_NARROW_CELLS = 1000  # 2^1000 layouts, times 1000 mines, still fit a float.
_UNIT = 2.0**256
_BELOW_ONE = 1 - 2.0**-53
_ABOVE_ZERO = 1e-300
SMALL_ROW = 9  # The binomials of a group on a board, which has at most eight cells.
_PASCAL = np.array([[math.comb(n, k) for k in range(SMALL_ROW)] for n in range(SMALL_ROW)], float)

Number = tuple[float, int]


class Values(Struct):
    wide: bool
    used: int  # How many entries have been handed out.
    mantissa: Annotated[Floats, MAX_VALUES]
    exponent: Annotated[Ints, MAX_VALUES]


@kernel
def get(values: Values, offset: int) -> Number:
    return values.mantissa[offset], values.exponent[offset] if values.wide else 0


@kernel
def put(values: Values, offset: int, number: Number) -> None:
    values.mantissa[offset] = number[0]
    if values.wide:
        values.exponent[offset] = number[1]


@kernel
def times(values: Values, number: Number, other: Number) -> Number:
    mantissa, exponent = number[0] * other[0], number[1] + other[1]
    return _normal(mantissa, exponent) if values.wide else (mantissa, 0)


@kernel
def plus(values: Values, number: Number, other: Number) -> Number:
    if not values.wide:
        return number[0] + other[0], 0
    if number[0] == 0 or (other[0] != 0 and number[1] < other[1]):
        number, other = other, number
    gap = number[1] - other[1]
    small = other[0] if gap == 0 else other[0] * (1 / _UNIT) if gap == 1 else 0.0
    return _normal(number[0] + small, number[1])


@kernel
def _normal(mantissa: float, exponent: int) -> Number:
    if mantissa >= _UNIT:
        return mantissa * (1 / _UNIT), exponent + 1
    if 0 < mantissa < 1:
        return mantissa * _UNIT, exponent - 1
    return mantissa, exponent


@kernel
def widen(value: float) -> Number:
    """A positive float below 2^256, however small, as a wide number."""
    number = (value, 0)
    while number[0] < 1:
        number = _normal(number[0], number[1])
    return number


@kernel
def zero(values: Values, offset: int, length: int) -> None:
    for index in range(offset, offset + length):
        values.mantissa[index] = 0.0


@kernel
def add_scaled(values: Values, to: int, source: int, length: int, factor: Number) -> None:
    """Add `factor` times the vector at `source` to the vector at `to`."""
    if not values.wide:
        for index in range(length):
            values.mantissa[to + index] += factor[0] * values.mantissa[source + index]
        return
    for index in range(length):
        term = times(values, factor, get(values, source + index))
        put(values, to + index, plus(values, get(values, to + index), term))


@kernel
def dot(values: Values, offset: int, other: int, length: int) -> Number:
    if not values.wide:
        narrow = 0.0
        for index in range(length):
            narrow += values.mantissa[offset + index] * values.mantissa[other + index]
        return narrow, 0
    total = (0.0, 0)
    for index in range(length):
        term = times(values, get(values, offset + index), get(values, other + index))
        total = plus(values, total, term)
    return total


@kernel
def binomials(values: Values, offset: int, n: int, low: int, high: int) -> None:
    """Write C(n, k) for k from `low` to `high`, within 0 to n. Each is found from the last."""
    number = (1.0, 0)
    for k in range(min(low, n - low)):
        number = times(values, number, ((n - k) / (k + 1), 0))
    put(values, offset, number)
    for k in range(low, high):
        number = times(values, (number[0] * (n - k) / (k + 1), number[1]), (1.0, 0))
        put(values, offset + k + 1 - low, number)


@kernel
def all_binomials(values: Values, offset: int, n: int) -> None:
    """Write C(n, k) for every k. It needs room for at least SMALL_ROW entries."""
    if n >= SMALL_ROW:
        binomials(values, offset, n, 0, n)
        return
    for k in range(SMALL_ROW):
        put(values, offset + k, (_PASCAL[n, k], 0))


@kernel
def ratio(number: Number, other: Number) -> float:
    if number[1] == other[1]:
        return number[0] / other[0]
    return number[0] / other[0] * math.pow(_UNIT, float(number[1] - other[1]))


@kernel
def share(part: Number, rest: Number) -> float:
    """part / (part + rest). Exactly 0 or 1 only when one of the two is exactly nothing."""
    if part[0] == 0 or rest[0] == 0:
        return 0.0 if part[0] == 0 else 1.0
    alike = part[1] == rest[1]
    fraction = part[0] / (part[0] + rest[0]) if alike else 1 / (1 + ratio(rest, part))
    return min(max(fraction, _ABOVE_ZERO), _BELOW_ONE)


@kernel
def log10(number: Number) -> float:
    return max(0.0, math.log10(number[0]) + number[1] * math.log10(_UNIT))
