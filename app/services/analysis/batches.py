"""Many positions on one budget."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from app import solver
from app.engine import FirstDig
from app.errors import MinesweeperError, PositionTooComplex
from app.solver import Advice, Analysis, Budget, Position

T = TypeVar("T")

# Far more than counting a position from a classic game takes.
_FIRST_TRY_STEPS = 2_000_000


class Question(NamedTuple):
    """A position, and the options of advice on it."""

    position: Position
    first_dig: FirstDig = FirstDig.OPENING
    candidates: int = 0

    def analyze(self, budget: Budget) -> Analysis:
        return solver.analyze(self.position, budget=budget)

    def advise(self, budget: Budget) -> Advice:
        return solver.advise(
            self.position, candidates=self.candidates, first_dig=self.first_dig, budget=budget
        )


class Solved(NamedTuple):
    analysis: Analysis
    advice: Advice | None = None


Questions = Sequence[Question | MinesweeperError]


def advise_all(questions: Questions, budget: Budget) -> list[Solved | MinesweeperError]:
    """Each position's analysis and advice, or the reason why it has none.

    The analyses may use half the budget. Then each advice in turn gets an equal share of the rest.
    """
    with budget.portion(budget.left // 2) as half:
        results = analyze_all(questions, half)
    waiting = sum(isinstance(result, Solved) for result in results)
    for index, (question, result) in enumerate(zip(questions, results, strict=True)):
        if isinstance(question, Question) and isinstance(result, Solved):
            with budget.portion(budget.left // waiting) as share:
                advice = attempt(partial(question.advise, share))
            results[index] = (
                Solved(result.analysis, advice) if isinstance(advice, Advice) else advice
            )
            waiting -= 1
    return results


def analyze_all(questions: Questions, budget: Budget) -> list[Solved | MinesweeperError]:
    """Each position's analysis, or the reason why it has none.

    A hopeless position must not spend what the others need. So all are first tried on a small
    allowance. Those left over then get equal shares of the rest, as long as a share is more than
    twice what the position last had.
    """

    def analyze(question: Question | MinesweeperError, steps: int) -> Solved | MinesweeperError:
        if isinstance(question, MinesweeperError):
            return question
        with budget.portion(steps) as share:
            return attempt(lambda: Solved(question.analyze(share)))

    first_share = min(_FIRST_TRY_STEPS, budget.left // max(1, len(questions)))
    results = [analyze(question, first_share) for question in questions]
    tried_with = [first_share] * len(questions)
    retried = True
    while retried:
        retried = False
        unsolved = [i for i, each in enumerate(results) if isinstance(each, PositionTooComplex)]
        for done, index in enumerate(unsolved):
            share = budget.left // (len(unsolved) - done)
            if share > 2 * tried_with[index]:
                results[index] = analyze(questions[index], share)
                tried_with[index], retried = share, True
    return results


def attempt(job: Callable[[], T]) -> T | MinesweeperError:
    """The job's result, or its refusal as a value."""
    try:
        return job()
    except MinesweeperError as refusal:
        return refusal.with_traceback(None)  # Its frames hold the solver's working arrays.
