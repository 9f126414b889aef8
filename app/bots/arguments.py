"""Checks of the arguments that the arena, the environments and data sets share."""

from numbers import Integral

from app.engine import CLASSIC_SIZES, FirstDig, Size
from app.errors import InvalidRequest


def as_size(mode: Size | str) -> Size:
    if isinstance(mode, Size):
        return mode
    if not isinstance(mode, str) or mode not in CLASSIC_SIZES:
        raise InvalidRequest(f"Unknown mode {mode!r}. Give {', '.join(CLASSIC_SIZES)} or a Size.")
    return CLASSIC_SIZES[mode]


def as_rule(first_dig: str) -> FirstDig:
    if first_dig not in tuple(FirstDig):
        raise InvalidRequest("`first_dig` must be opening, safe or any.", field="first_dig")
    return FirstDig(first_dig)


def as_count(name: str, value: object) -> int:
    if not isinstance(value, Integral) or int(value) < 1:
        raise InvalidRequest(f"`{name}` must be a whole number, 1 or more.", field=name)
    return int(value)
