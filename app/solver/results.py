"""What the solver's results share."""

from dataclasses import is_dataclass
from typing import Any

from app.engine import Cell

_SCALARS = {int, float, str, bool, type(None)}


class Result:
    __slots__ = ()

    def as_dict(self) -> dict[str, Any]:
        """The result as the HTTP API gives it, in plain lists and dicts."""
        content: dict[str, Any] = plain(self)
        return content


def plain(value: Any) -> Any:
    """Unlike `dataclasses.asdict`, this gives a cell as a dict too, and is several times faster."""
    if type(value) in _SCALARS:
        return value
    if isinstance(value, Cell):
        return {"x": value.x, "y": value.y}
    if isinstance(value, list):
        return list(map(plain, value))
    if is_dataclass(value):
        return {name: plain(getattr(value, name)) for name in value.__dataclass_fields__}
    return value
