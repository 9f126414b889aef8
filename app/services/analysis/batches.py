"""Many positions on one budget."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from app.errors import MinesweeperError, PositionTooComplex
from app.runtime.work import QUICK_STEPS
from app.solver import Advice, Analysis, Budget, Position, analyze

T = TypeVar("T")


class Solved(NamedTuple):
    analysis: Analysis
    advice: Advice | None = None


def advise_batch(
    readers: Sequence[Callable[[], Position]],
    advisers: Sequence[Callable[[Budget], Advice]],
    budget: Budget,
) -> list[Solved | MinesweeperError]:
    """Each position's analysis and advice, or the reason why it has none.

    The analyses may use half the budget. Then each advice in turn gets an equal share of the rest.
    """
    with budget.portion(budget.left // 2) as half:
        analyses = analyze_batch(readers, half)
    waiting = sum(isinstance(analysis, Analysis) for analysis in analyses)
    results: list[Solved | MinesweeperError] = []
    for analysis, adviser in zip(analyses, advisers, strict=True):
        if isinstance(analysis, Analysis):
            advice = _attempt(adviser, budget.left // waiting, budget)
            results.append(Solved(analysis, advice) if isinstance(advice, Advice) else advice)
            waiting -= 1
        else:
            results.append(analysis)
    return results


def analyze_batch(
    readers: Sequence[Callable[[], Position]], budget: Budget
) -> list[Analysis | MinesweeperError]:
    """Each position's analysis, or the reason why it has none.

    A hopeless position must not spend what the others need. So all are first tried on a small
    allowance, and then those left over get equal shares of the rest, while that is worth a retry.
    """
    first_share = min(QUICK_STEPS, budget.left // max(1, len(readers)))
    jobs = [partial(_analyze, read) for read in readers]
    results = [_attempt(job, first_share, budget) for job in jobs]
    tried_with = [first_share] * len(readers)
    retried = True
    while retried:
        retried = False
        unsolved = [i for i, each in enumerate(results) if isinstance(each, PositionTooComplex)]
        for done, index in enumerate(unsolved):
            share = budget.left // (len(unsolved) - done)
            if share > 2 * tried_with[index]:
                results[index] = _attempt(jobs[index], share, budget)
                tried_with[index], retried = share, True
    return results


def _analyze(read: Callable[[], Position], budget: Budget) -> Analysis:
    return analyze(read(), budget=budget)


def _attempt(job: Callable[[Budget], T], steps: int, budget: Budget) -> T | MinesweeperError:
    try:
        with budget.portion(steps) as share:
            return job(share)
    except MinesweeperError as refusal:
        return refusal.with_traceback(None)  # Its frames hold the solver's working arrays.
