"""Choosing a guess on a position with no total, where no chance of winning can be known."""

from contextlib import suppress

import numpy as np

from app.engine import Cell
from app.errors import PositionTooComplex
from app.solver.counting.analysis import Analysis, cells_where
from app.solver.counting.budget import Budget
from app.solver.counting.count import Count
from app.solver.counting.odds import number_odds, sum_around


def useful_guesses(counted: Count, how_many: int, budget: Budget) -> list[Cell]:
    """The safest cells that can show more than one number. Dead cells only make up the count."""
    cells = safest_first(counted.analysis)
    useful: list[Cell] = []
    with suppress(PositionTooComplex):
        for cell in cells:
            if not number_odds(counted, [cell], budget)[0].dead:
                useful.append(cell)
                if len(useful) == how_many:
                    return useful
    return (useful + [cell for cell in cells if cell not in useful])[:how_many]


def safest_first(analysis: Analysis) -> list[Cell]:
    """The undecided cells by rising risk.

    Among equals, those with the fewest undecided neighbours come first, because their number is
    the likeliest to settle something.
    """
    undecided = analysis.undecided
    neighbours = sum_around(undecided, analysis.position.margins)
    # Rounding the logarithm makes risks tie that differ only in their last digits.
    risks = np.log(analysis.probabilities[undecided]).round(11)
    cells = cells_where(undecided)
    return [cells[rank] for rank in np.lexsort((neighbours[undecided], risks)).tolist()]
