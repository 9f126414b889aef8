"""How much of the chance of winning a given dig gives up, against the dig that advice chooses."""

import math
from typing import NamedTuple

from app.engine import Cell, FirstDig, Position
from app.solver.counting.budget import Budget
from app.solver.counting.count import Count, count
from app.solver.strategy.choice import FULL_EFFORT, Choice, choose, estimate_dig, exact_chance
from app.solver.strategy.lookahead import Lookahead
from app.solver.strategy.unavoidable import unavoidable_cells

_AS_GOOD = 0.995  # Estimates closer than this do not tell two digs apart.


class DigJudgement(NamedTuple):
    """`win_estimate` is the chance of winning by the `best` dig. `win_loss` is 0 for its equals.

    Both are `exact` where an endgame could be searched, and estimates elsewhere.
    """

    win_loss: float
    best: Cell
    win_estimate: float
    exact: bool


def judge_dig(
    position: Position, cell: Cell, budget: Budget, first_dig: FirstDig = FirstDig.OPENING
) -> DigJudgement:
    """Judge a covered cell of a position that has a total and is not yet won.

    Raises PositionTooComplex if the budget cuts the work short, since advice that ran out of steps
    is no standard to fall short of.
    """
    counted = count(position, budget)
    choice = choose(counted, first_dig, budget)
    assert choice.win_estimate is not None
    risk, best = counted.analysis.risk(cell), choice.win_estimate
    exact = choice.win_probability is not None
    if risk in (0, 1) or cell == choice.cell:
        kept = 0.0 if risk == 1 else best
    elif exact and (wins := exact_chance(counted, cell, first_dig, budget)) is not None:
        kept = wins
    else:
        kept, exact = best * _share_kept(counted, choice, cell, first_dig, budget), False
    budget.spend(1)
    return DigJudgement(best - kept, choice.cell, best, exact)


def _share_kept(
    counted: Count, choice: Choice, cell: Cell, rule: FirstDig, budget: Budget
) -> float:
    """An undecided cell's estimated chance of winning, as a share of the choice's."""
    if cell in unavoidable_cells(counted.analysis):
        return 1.0
    if choice.reason in ("safe", "opening"):
        share = (estimate_dig(counted, cell, rule, budget) or 0.0) / (choice.win_estimate or 1.0)
        if choice.reason == "safe":
            # A risk that a safe dig might have removed costs something, however rough the estimate.
            return min(share, max(_AS_GOOD, 1 - counted.analysis.risk(cell)), 1 - 1e-9)
    else:
        share = _share_by_looking_ahead(counted, cell, choice.cell, budget)
    return 1.0 if share >= _AS_GOOD else share


def _share_by_looking_ahead(counted: Count, cell: Cell, chosen: Cell, budget: Budget) -> float:
    with Lookahead(counted.analysis) as search:
        with budget.portion(FULL_EFFORT.first_steps) as part:
            digs = search.first_digs(part, only=cell) + search.first_digs(part, only=chosen)
            part.spend(1)
        if len(digs) < 2:
            return 0.0
        dig, best = digs
        # Mirror images look exactly alike, and would drift apart if one were searched deeper.
        if not math.isclose(dig.worth, best.worth, rel_tol=1e-5):
            with budget.portion(FULL_EFFORT.deeper_steps // 4) as part:
                search.deepen(digs, part)
    return dig.worth / best.worth if best.worth else 1.0
