"""Saying in a sentence or two why advice chose its dig."""

from contextlib import suppress

from app.engine import Cell, FirstDig
from app.errors import PositionTooComplex
from app.solver.counting.analysis import Analysis
from app.solver.counting.budget import Budget
from app.solver.counting.count import Count
from app.solver.strategy.candidates import progress_probability
from app.solver.strategy.choice import Choice, is_protected
from app.solver.words import percent_label

NOTHING_TO_DIG = "Every covered cell is a proven mine, so there is nothing left to dig."
_CORNER = "a corner has the fewest neighbours, so it is the likeliest cell to show 0 and open more"
_OPENINGS = {
    FirstDig.OPENING: "The first dig is sure to open an area. {cell} is near a corner, but far "
    "enough in for that area to spread on every side.",
    FirstDig.SAFE: f"The first dig is sure to be safe. Dig {{cell}}: {_CORNER}.",
    FirstDig.ANY: f"Every cell has the same {{risk}} chance of a mine. Dig {{cell}}: {_CORNER}.",
}


def why(counted: Count, choice: Choice, rule: FirstDig, budget: Budget) -> str:
    analysis = counted.analysis
    cell, risk = _name(choice.cell), _risk(analysis, choice.cell)
    match choice.reason:
        case "safe":
            return f"{cell} is proven safe, so digging it risks nothing and may prove more."
        case "opening":
            return _OPENINGS[rule].format(cell=cell, risk=risk)
        case "unavoidable":
            return (
                f"No later number can settle {cell}, so its {risk} risk must be taken at some "
                "point. Taking it now costs nothing more, and what it shows may help elsewhere."
            )
    safest = analysis.safest
    safer = safest.cells[0] if safest and choice.cell not in safest.cells else None
    if is_protected(counted.position, rule):
        risks = f"The first dig is sure to be safe. Dig {cell}."
    elif safer is None:
        risks = f"No cell is proven safe, and none is safer than {cell}, at {risk} risk."
    elif _risk(analysis, safer) == risk:
        risks = f"No cell is proven safe, and {cell} is nearly the safest, at {risk} risk."
    else:
        risks = (
            f"No cell is proven safe, and {_name(safer)} is safer than {cell}: "
            f"{_risk(analysis, safer)} risk against {risk}."
        )
    return f"{risks} {_merit(counted, choice, safer, budget)}".rstrip()


def _merit(counted: Count, choice: Choice, safer: Cell | None, budget: Budget) -> str:
    """What a guess has in its favour, besides its risk."""
    subject = f"But {_name(choice.cell)}" if safer else "It"
    if choice.win_probability is not None:
        wins = percent_label(choice.win_probability)
        return f"{subject} wins {wins} of games with best play, and no other dig wins more."
    if choice.win_estimate is None:
        return "But no safer cell's number would tell anything new." if safer else ""
    wins = f"wins about {percent_label(choice.win_estimate)} of games"
    with suppress(PositionTooComplex):
        progress = progress_probability(counted, choice.cell, FirstDig.ANY, budget)
        proves = f"{subject} proves another cell safe {percent_label(progress)} of the time"
        if safer is None:
            return f"{proves}, and {wins}."
        other = progress_probability(counted, safer, FirstDig.ANY, budget)
        if progress > other + 0.01:
            return f"{proves} against {percent_label(other)}, so it does better: it {wins}."
    return f"{subject} leaves better positions to play on from, and {wins}." if safer else ""


def _name(cell: Cell) -> str:
    return f"({cell.x}, {cell.y})"


def _risk(analysis: Analysis, cell: Cell) -> str:
    """With one decimal, because the risks of rival guesses are often close."""
    risk = analysis.risk(cell)
    return f"{round(100 * risk, 1):g}%" if 0.001 <= risk <= 0.999 else percent_label(risk)
