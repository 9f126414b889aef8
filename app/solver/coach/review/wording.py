"""A judged move in words. They name no coordinates, since a phone may draw the board turned."""

from app.engine import Action
from app.solver.coach.review.results import JudgedMove
from app.solver.words import counted, percent_label


def describe(move: JudgedMove, *, had_safe_cell: bool) -> str:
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
