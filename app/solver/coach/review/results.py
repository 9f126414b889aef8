"""What a review says."""

from dataclasses import dataclass

from app.engine import Action, Cell, Difficulty, Stats, Status
from app.solver.coach.explanation import Lesson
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
    # Since the click before it, wasted or not.
    think_ms: int | None
    # The hardest technique in the simplest proof of a safe move, or else in the `lesson`.
    technique: str | None = None
    # For a needless guess or a blunder, the easiest safe cell that was missed.
    lesson: Lesson | None = None


@dataclass(frozen=True, slots=True)
class Review(Result):
    """`survival_odds` is the chance of getting through every risk, or None if one is unknown."""

    moves: list[JudgedMove]
    guesses: int
    survival_odds: float | None
    # None for a game that ended before its mines were placed.
    layout: Difficulty | None
    # These three are None for an unfinished game, and `elapsed_ms` also without times.
    status: Status | None
    elapsed_ms: int | None
    stats: Stats | None
