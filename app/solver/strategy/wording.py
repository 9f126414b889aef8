"""Saying in a sentence or two why advice chose its dig."""

from contextlib import suppress

from app.engine import Cell, FirstDig
from app.errors import PositionTooComplex
from app.solver.counting.analysis import Analysis
from app.solver.counting.budget import Budget
from app.solver.counting.count import Count
from app.solver.strategy.candidates import progress_probability
from app.solver.strategy.choice import Choice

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
    cell, risk = _name(choice.cell), _percent(analysis.risk(choice.cell))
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
    safer = _safer_cell(analysis, choice.cell)
    if safer is None:
        opening = f"No cell is proven safe, and none is safer than {cell}, at {risk} risk"
    else:
        opening = (
            f"No cell is proven safe. {_name(safer)} is safer than {cell}, at "
            f"{_percent(analysis.risk(safer))} risk against {risk}"
        )
    if choice.win_probability is not None:
        wins = _percent(choice.win_probability)
        return f"{opening}, {'but' if safer else 'and'} no dig wins more than {cell} does: {wins}."
    if choice.win_estimate is None:
        return f"{opening}, but its number would tell nothing new." if safer else f"{opening}."
    return opening + _what_looking_ahead_found(counted, choice, choice.win_estimate, safer, budget)


def _what_looking_ahead_found(
    counted: Count, choice: Choice, win_estimate: float, safer: Cell | None, budget: Budget
) -> str:
    cell, wins = _name(choice.cell), f"about {_percent(win_estimate)}"
    if not choice.digs:
        return "."  # The budget ended before any dig was looked at.
    with suppress(PositionTooComplex):
        progress = progress_probability(counted, choice.cell, FirstDig.ANY, budget)
        if safer is None:
            return f". It proves a cell safe {_percent(progress)} of the time, and wins {wins}."
        other = progress_probability(counted, safer, FirstDig.ANY, budget)
        if progress > other + 0.01:
            return (
                f", but {cell} proves a cell safe more often ({_percent(progress)} against "
                f"{_percent(other)}), so it wins more: {wins}."
            )
    return f", {'but' if safer else 'and'} {cell} leads to the best positions, and wins {wins}."


def _safer_cell(analysis: Analysis, cell: Cell) -> Cell | None:
    safest = analysis.safest
    return None if safest is None or cell in safest.cells else safest.cells[0]


def _name(cell: Cell) -> str:
    return f"({cell.x}, {cell.y})"


def _percent(chance: float) -> str:
    """Only a certainty reads 0% or 100%."""
    if 0 < chance < 0.001 or 0.999 < chance < 1:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{round(100 * chance, 1):g}%"
