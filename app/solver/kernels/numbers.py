"""Counts of layouts, which reach 10^12000, and vectors of them.

A number is a mantissa in [1, 2^256), or 0, and an exponent that counts factors of 2^256. Each
entry of a vector has its own: one scale a vector loses the small entries, and logarithms lose
digits. Problems whose counts fit a float are not `wide`, and skip the exponents.
"""

import math
from typing import Annotated

from app.solver.kernels.compiler import kernel
from app.solver.kernels.structs import Floats, Int16s, Struct

MAX_VALUES = 17_000_000
MAX_NARROW_CELLS = 1000  # 2^1000 layouts, times 1000 mines, still fit a float.
_UNIT = 2.0**256
_BELOW_ONE = 1 - 2.0**-53
_ABOVE_ZERO = 1e-300

Number = tuple[float, int]


class Values(Struct):
    wide: bool
    used: int
    mantissa: Annotated[Floats, MAX_VALUES]
    exponent: Annotated[Int16s, MAX_VALUES]


@kernel
def get(values: Values, at: int) -> Number:
    return values.mantissa[at], values.exponent[at] if values.wide else 0


@kernel
def put(values: Values, at: int, number: Number) -> None:
    values.mantissa[at] = number[0]
    if values.wide:
        values.exponent[at] = number[1]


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
def zero(values: Values, at: int, length: int) -> None:
    for index in range(at, at + length):
        values.mantissa[index] = 0.0


@kernel
def add_scaled(values: Values, to: int, source: int, length: int, factor: Number) -> None:
    if not values.wide:
        for index in range(length):
            values.mantissa[to + index] += factor[0] * values.mantissa[source + index]
        return
    for index in range(length):
        term = times(values, factor, get(values, source + index))
        put(values, to + index, plus(values, get(values, to + index), term))


@kernel
def dot(values: Values, at: int, other: int, length: int) -> Number:
    if not values.wide:
        narrow = 0.0
        for index in range(length):
            narrow += values.mantissa[at + index] * values.mantissa[other + index]
        return narrow, 0
    total = (0.0, 0)
    for index in range(length):
        term = times(values, get(values, at + index), get(values, other + index))
        total = plus(values, total, term)
    return total


@kernel
def binomials(values: Values, at: int, n: int, low: int, high: int) -> None:
    """Write C(n, k) for k from `low` to `high`, both within 0 to n. Ratios keep every digit."""
    number = (1.0, 0)
    for k in range(min(low, n - low)):
        number = times(values, number, ((n - k) / (k + 1), 0))
    put(values, at, number)
    for k in range(low, high):
        number = times(values, (number[0] * (n - k) / (k + 1), number[1]), (1.0, 0))
        put(values, at + k + 1 - low, number)


@kernel
def share(part: Number, rest: Number) -> float:
    """part / (part + rest). Exactly 0 or 1 only when one of the two is exactly nothing."""
    if part[0] == 0 or rest[0] == 0:
        return 0.0 if part[0] == 0 else 1.0
    if part[1] == rest[1]:
        fraction = part[0] / (part[0] + rest[0])
    else:
        fraction = 1 / (1 + rest[0] / part[0] * _UNIT ** float(rest[1] - part[1]))
    return min(max(fraction, _ABOVE_ZERO), _BELOW_ONE)


@kernel
def log10(number: Number) -> float:
    return max(0.0, math.log10(number[0]) + number[1] * math.log10(_UNIT))
