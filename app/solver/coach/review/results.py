"""What a review says, as values and in words."""

from dataclasses import dataclass

from app.engine import Action, Cell, Difficulty, Stats, Status
from app.solver.coach.explanation import Lesson
from app.solver.results import Result
from app.solver.words import counted, percent_label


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
    # The chance of winning by this move and the best play after it. None for a safe move.
    win_estimate: float | None = None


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


def describe(move: JudgedMove, *, had_safe_cell: bool) -> str:
    """The move's `text`. It names no coordinates, since a phone may draw the board turned."""
    return " ".join(filter(None, [_judgement(move, had_safe_cell), _consequence(move)]))


def _judgement(move: JudgedMove, had_safe_cell: bool) -> str:
    if move.mine_probability is None:
        return "This move was not judged, because the review ran out of steps."
    is_chord = move.action == Action.CHORD
    risk = f"a risk of {percent_label(move.mine_probability)}"
    instead = "another cell was proven safe" if had_safe_cell else "another dig was better"
    cost = _points(move.win_loss or 0)
    match move.verdict:
        case "opening":
            had = f"had {risk}, like any other" if move.mine_probability else "cannot hit a mine"
            better = f" The best start wins more often by {cost}." if move.win_loss else ""
            return f"The first dig {had}.{better}"
        case "safe":
            return f"{'Every cell of this chord' if is_chord else 'This cell'} was proven safe."
        case "best_guess" if had_safe_cell:
            return f"This took {risk} while a cell was proven safe, but waiting would not help."
        case "best_guess":
            return f"No cell was proven safe, and at {risk} this was as good as any guess."
        case "blunder":
            certain = "chord was certain to hit a" if is_chord else "cell was a proven"
            return f"This {certain} mine, while {instead}."
        case _:
            lowered = f" It lowered the chance of winning by {cost}." if move.win_loss else ""
            return f"This took {risk} when {instead}.{lowered}"


def _points(win_loss: float) -> str:
    points = "less than 0.1" if win_loss < 0.001 else f"{100 * win_loss:.1f}"
    return f"{points} percentage points"


def _consequence(move: JudgedMove) -> str:
    hit = counted(len(move.hit_cells), "mine")
    if move.wrong_flags:
        flags = counted(len(move.wrong_flags), "wrong flag")
        return f"It relied on {flags}, and so dug {hit}."
    return "It hit a mine." if move.hit_cells and move.verdict != "blunder" else ""
