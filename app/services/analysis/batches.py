"""Many positions on one budget."""

from collections.abc import Callable, Sequence

from app.errors import MinesweeperError, PositionTooComplex
from app.runtime.work import QUICK_STEPS
from app.solver import Analysis, Budget, Position, analyze


def analyze_batch(
    readers: Sequence[Callable[[], Position]], budget: Budget
) -> list[Analysis | MinesweeperError]:
    """Each position's analysis, or the reason why it has none.

    A hopeless position must not spend what the others need. So all are first tried on a small
    allowance, and then those left over get equal shares of the rest, while that is worth a retry.
    """
    first_share = min(QUICK_STEPS, budget.left // max(1, len(readers)))
    results = [_attempt(read, first_share, budget) for read in readers]
    tried_with = [first_share] * len(readers)
    retried = True
    while retried:
        retried = False
        unsolved = [i for i, each in enumerate(results) if isinstance(each, PositionTooComplex)]
        for place, index in enumerate(unsolved):
            share = budget.left // (len(unsolved) - place)
            if share > 2 * tried_with[index]:
                results[index] = _attempt(readers[index], share, budget)
                tried_with[index], retried = share, True
    return results


def _attempt(
    read: Callable[[], Position], steps: int, budget: Budget
) -> Analysis | MinesweeperError:
    try:
        with budget.portion(steps) as share:
            return analyze(read(), budget=share)
    except MinesweeperError as refusal:
        return refusal.with_traceback(None)  # Its frames hold the solver's working arrays.
