"""What a review says.

Callers unpack and compare these as the tuples that release 1.0.0 gave them. Fields added since are
therefore attributes outside the tuple, as in `os.stat_result`.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from app.engine import Action, Cell, Difficulty


class _JudgedMoveTuple(NamedTuple):
    index: int  # type: ignore[assignment]
    action: Action
    x: int
    y: int
    mine_probability: float | None = None
    verdict: str | None = None
    better: Cell | None = None


class JudgedMove(_JudgedMoveTuple):
    """`index` counts all the moves, flags included. `verdict` is None once the budget is spent."""

    # The chance of winning that was given up, against the best dig.
    win_loss: float | None = None
    text: str = ""
    # The mines that the move dug, and the flags on safe cells that a chord relied on.
    hit_cells: Sequence[Cell] = ()
    wrong_flags: Sequence[Cell] = ()

    def as_dict(self) -> dict[str, Any]:
        return self._asdict() | {
            "better": self.better._asdict() if self.better else None,
            "win_loss": self.win_loss,
            "text": self.text,
            "hit_cells": [cell._asdict() for cell in self.hit_cells],
            "wrong_flags": [cell._asdict() for cell in self.wrong_flags],
        }


class _ReviewTuple(NamedTuple):
    moves: list[JudgedMove]
    guesses: int
    survival_odds: float | None


class Review(_ReviewTuple):
    """`survival_odds` is the chance of getting through every risk, or None if one is unknown."""

    # None for a game that ended before its mines were placed.
    layout: Difficulty | None = None

    def as_dict(self) -> dict[str, Any]:
        """The review as the HTTP API gives it, in plain lists and dicts."""
        return self._asdict() | {
            "moves": [move.as_dict() for move in self.moves],
            "layout": self.layout._asdict() if self.layout else None,
        }
