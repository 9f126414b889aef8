"""Checks the integers that callers of the library pass."""

from numbers import Integral

from app.errors import InvalidRequest


def integer(field: str, value: object) -> int:
    """The value as a plain int. NumPy's are converted, because their arithmetic wraps around."""
    if type(value) is int:
        return value
    if isinstance(value, Integral):
        return int(value)
    raise InvalidRequest(f"`{field}` must be an integer, not {type(value).__name__}.", field=field)


def whole_number(field: str, value: object, *, least: int = 0, most: int | None = None) -> int:
    """The same, within limits."""
    if isinstance(value, Integral) and least <= int(value) and (most is None or int(value) <= most):
        return int(value)
    allowed = f"{least} or more" if most is None else f"from {least} to {most}"
    raise InvalidRequest(f"`{field}` must be a whole number, {allowed}.", field=field)


def pair(field: str, cell: object) -> tuple[int, int]:
    """A cell's x and y as plain ints."""
    try:
        x, y = cell  # type: ignore[misc]
        return integer(field, x), integer(field, y)  # type: ignore[has-type]
    except (TypeError, ValueError, InvalidRequest):
        raise InvalidRequest("A cell is two whole numbers, (x, y).", field=field) from None
