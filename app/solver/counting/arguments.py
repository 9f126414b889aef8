"""Checking the plain arguments of public functions, before any of them can reach a kernel."""

from numbers import Integral

from app.errors import InvalidRequest


def whole_number(field: str, value: object, *, least: int = 0, most: int | None = None) -> int:
    """The value as an int, or an InvalidRequest that blames the field."""
    if isinstance(value, Integral) and least <= int(value) and (most is None or int(value) <= most):
        return int(value)
    allowed = f"{least} or more" if most is None else f"from {least} to {most}"
    raise InvalidRequest(f"`{field}` must be a whole number, {allowed}.", field=field)
