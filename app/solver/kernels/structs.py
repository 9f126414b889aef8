"""C-like structs for kernels, declared as annotated classes and laid out as NumPy records.

A kernel receives a struct as one pointer and finds each field at a constant offset, so small
functions cost nothing to call. Arrays have a fixed capacity, but only touched pages take memory.
"""

import mmap
from collections.abc import MutableSequence, Sequence
from functools import cache
from typing import Annotated, Any, TypeVar, cast, get_type_hints

import numpy as np

Int8s = Annotated[MutableSequence[int], np.int8]
Ints = Annotated[MutableSequence[int], np.int32]
Longs = Annotated[MutableSequence[int], np.int64]
Float32s = Annotated[MutableSequence[float], np.float32]
Floats = Annotated[MutableSequence[float], np.float64]


class Struct:
    """Fields are `int`, `float`, `bool`, another struct, or `Annotated[Ints, capacity]`."""


S = TypeVar("S", bound=Struct)


def allocate(struct: type[S]) -> Sequence[S]:
    """A zeroed struct, in an array of one: Numba takes an array faster than a bare record."""
    layout = _layout(cast(type, struct))
    memory = mmap.mmap(-1, layout.itemsize, access=mmap.ACCESS_COPY)
    return cast(Sequence[S], np.frombuffer(memory, layout))


def fields(box: Sequence[S]) -> S:
    """The struct, for Python to read and write. Each access takes a microsecond or two."""
    return cast(S, _Fields(box))


class _Fields:
    def __init__(self, box: Any) -> None:
        self.__dict__["_box"] = box

    def __getattr__(self, name: str) -> Any:
        field = self._box[name]
        if field.dtype.names:
            return _Fields(field)
        return field.item() if field.ndim == 1 else field[0]

    def __setattr__(self, name: str, value: Any) -> None:
        self._box[name] = value


@cache
def _layout(struct: type) -> np.dtype[np.void]:
    members: list[Any] = []
    for name, hint in get_type_hints(struct, include_extras=True).items():
        if hint in (int, float, bool):
            members.append((name, hint))
        elif isinstance(hint, type):
            members.append((name, _layout(hint)))
        else:
            item, capacity = hint.__metadata__
            members.append((name, item, (capacity,)))
    return np.dtype(members, align=True)
