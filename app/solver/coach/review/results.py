"""What a review says."""

from dataclasses import dataclass

from app.engine import Action, Cell, Difficulty
from app.solver.results import Result


@dataclass(frozen=True, slots=True)
class JudgedMove(Result):
    """`index` counts all the moves, flags included. `verdict` is None once the budget is spent."""

    index: int
    action: Action
    x: int
    y: int
    mine_probability: float | None
    verdict: str | None
    better: Cell | None
    # The chance of winning that was given up, against the best dig.
    win_loss: float | None
    text: str
    # The mines that the move dug, and the flags on safe cells that a chord relied on.
    hit_cells: list[Cell]
    wrong_flags: list[Cell]


@dataclass(frozen=True, slots=True)
class Review(Result):
    """`survival_odds` is the chance of getting through every risk, or None if one is unknown."""

    moves: list[JudgedMove]
    guesses: int
    survival_odds: float | None
    # None for a game that ended before its mines were placed.
    layout: Difficulty | None
