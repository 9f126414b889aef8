"""Teaches Numba to read a `ctypes` struct, and the arrays inside it, through bare pointers.

Numba's own records build a whole array object at each use of a field, which takes several times
as long to compile. Unlike a NumPy array's, a negative index here does not count from the end.
"""

# Numba's own functions have no annotations.
# mypy: disable-error-code="no-untyped-call, untyped-decorator, override"

import ctypes
import operator
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numba.core.typing import templates


class ArrayPointer(types.CPointer):
    """The type of an array in a struct. Numba already knows how to type `pointer[index]`."""

    def __init__(self, field: str, item: Any, capacity: int) -> None:
        self.field, self.capacity = field, capacity
        super().__init__(item)

    @property
    def key(self) -> Any:
        return self.field


class StructPointer(types.Type):
    """The type of a struct. `fields` has each field's type, and its offset in bytes."""

    def __init__(self, layout: Any) -> None:
        super().__init__(layout.__name__)
        self.fields = {
            name: (_numba_type(f"{self.name}.{name}", c_type), getattr(layout, name).offset)
            for name, c_type in layout._fields_
        }


def _numba_type(field: str, c_type: Any) -> Any:
    if issubclass(c_type, ctypes.Structure):
        return c_type.pointer_type
    if issubclass(c_type, ctypes.Array):
        return ArrayPointer(field, _numba_type(field, c_type._type_), c_type._length_)
    return numba.from_dtype(np.dtype(c_type))


extending.register_model(ArrayPointer)(extending.models.PointerModel)
extending.register_model(StructPointer)(extending.models.OpaqueModel)


@extending.unbox(StructPointer)
def _address(struct: StructPointer, value: Any, unboxing: Any) -> Any:
    """Turn a struct that Python passes into its address."""
    python, builder = unboxing.pyapi, unboxing.builder
    buffer = python.alloca_buffer()
    python.get_buffer(value, buffer)
    address = builder.load(builder.bitcast(buffer, cgutils.voidptr_t.as_pointer()))
    python.release_buffer(buffer)
    return extending.NativeValue(address)


@templates.infer_getattr
class _FieldTypes(templates.AttributeTemplate):
    key = StructPointer

    def generic_resolve(self, struct: StructPointer, name: str) -> Any:
        return struct.fields[name][0] if name in struct.fields else None


@extending.lower_getattr_generic(StructPointer)
def _get_field(context: Any, builder: Any, struct: StructPointer, base: Any, name: str) -> Any:
    field, address = _field(context, builder, struct, base, name)
    if isinstance(field, StructPointer | ArrayPointer):
        return builder.bitcast(address, context.get_value_type(field))
    value = _only_in(f"{struct.name}.{name}", builder.load(address))
    return context.get_data_as_value(builder, field, value)


@extending.lower_setattr_generic(StructPointer)
def _set_field(context: Any, builder: Any, signature: Any, args: Any, name: str) -> None:
    (struct, given), (base, value) = signature.args, args
    field, address = _field(context, builder, struct, base, name)
    value = context.get_value_as_data(builder, field, context.cast(builder, value, given, field))
    _only_in(f"{struct.name}.{name}", builder.store(value, address))


@extending.lower_builtin(operator.getitem, ArrayPointer, types.Integer)
def _get_item(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return _only_in(signature.args[0].field, builder.load(_item(context, builder, signature, args)))


@extending.lower_builtin(operator.setitem, ArrayPointer, types.Integer, types.Any)
def _set_item(context: Any, builder: Any, signature: Any, args: Any) -> None:
    address = _item(context, builder, signature, args)
    _only_in(signature.args[0].field, builder.store(args[2], address))


def _field(context: Any, builder: Any, struct: StructPointer, base: Any, name: str) -> Any:
    """The type and the address of a struct's field."""
    field, offset = struct.fields[name]
    address = builder.gep(base, [cgutils.intp_t(offset)], inbounds=True)
    return field, builder.bitcast(address, context.get_data_type(field).as_pointer())


def _item(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    """The address of `array[index]`."""
    array, index = args[0], context.cast(builder, args[1], signature.args[1], types.intp)
    if context.enable_boundscheck:
        cgutils.do_boundscheck(context, builder, index, cgutils.intp_t(signature.args[0].capacity))
    return builder.gep(array, [index], inbounds=True)


def _only_in(field: str, access: Any) -> Any:
    """Tell LLVM which field a load or store touches, so that it knows the others are unchanged."""
    module = access.module
    kind = module.add_metadata([field, module.add_metadata(["struct fields"])])
    access.set_metadata("tbaa", module.add_metadata([kind, kind, ir.IntType(64)(0)]))
    return access
