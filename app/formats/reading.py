"""What reading a file gives, whatever its format."""

from dataclasses import dataclass, field
from typing import NamedTuple

from app.engine import Action, Cell


class TimedMove(NamedTuple):
    """A move of a replay, `ms` milliseconds after the first dig."""

    action: Action
    x: int
    y: int
    ms: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Reading:
    """What a file holds. What it lacks is None, or an empty list.

    A position has a `board`, a layout file a `layout`, and a replay a `layout` and `moves`.
    """

    format: str
    board: list[str] | None = None
    mines: int | None = None
    cropped: list[str] = field(default_factory=list)
    layout: list[str] | None = None
    first_dig: str | None = None
    moves: list[TimedMove] | None = None
    uncertain_cells: list[Cell] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
