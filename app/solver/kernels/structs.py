"""C structs for kernels, declared as annotated classes and laid out by `ctypes`.

A kernel receives a struct as one pointer and finds each field at a constant offset, so small
functions cost nothing to call. Arrays have a fixed capacity, but only touched pages take memory.
"""

import ctypes
import mmap
from collections.abc import MutableSequence
from functools import cache
from typing import Annotated, Any, TypeVar, cast, get_type_hints

import numba
import numpy as np
from numpy.typing import NDArray

from app.solver.kernels.pointers import StructPointer

Int8s = Annotated[MutableSequence[int], ctypes.c_int8]
Ints = Annotated[MutableSequence[int], ctypes.c_int32]
Longs = Annotated[MutableSequence[int], ctypes.c_int64]
Float32s = Annotated[MutableSequence[float], ctypes.c_float]
Floats = Annotated[MutableSequence[float], ctypes.c_double]

# The NumPy arrays that Python hands to a kernel. They must be contiguous.
IntList = Annotated[NDArray[np.int32], numba.int32[::1]]
FloatTable = Annotated[NDArray[np.float64], numba.float64[:, ::1]]
ByteTables = Annotated[NDArray[np.uint8], numba.uint8[:, :, ::1]]

_SCALARS = {int: ctypes.c_int64, float: ctypes.c_double, bool: ctypes.c_bool}


class Struct:
    """Fields are `int`, `float`, `bool`, another struct, or `Annotated[Ints, capacity]`."""


S = TypeVar("S", bound=Struct)


def allocate(struct: type[S]) -> S:
    """A zeroed struct, which Python can read and write, and hand to a kernel."""
    layout = _layout(cast(type, struct))
    memory = mmap.mmap(-1, ctypes.sizeof(layout), access=mmap.ACCESS_COPY)
    return cast(S, layout.from_buffer(memory))


def argument_type(hint: Any) -> Any:
    """Numba's type for an argument that Python passes, from its annotation."""
    if not isinstance(hint, type):
        return hint.__metadata__[0]
    if issubclass(hint, Struct):
        return _layout(cast(type, hint)).pointer_type
    return numba.typeof(hint())  # type: ignore[no-untyped-call]


@cache
def _layout(struct: type) -> Any:
    fields: list[tuple[str, Any]] = []
    for name, hint in get_type_hints(struct, include_extras=True).items():
        if hint in _SCALARS:
            fields.append((name, _SCALARS[hint]))
        elif isinstance(hint, type):
            fields.append((name, _layout(hint)))
        else:
            item, capacity = hint.__metadata__
            fields.append((name, item * capacity))
    layout: Any = type(struct.__name__, (ctypes.Structure,), {"_fields_": fields})
    layout.pointer_type = StructPointer(layout)
    return layout
