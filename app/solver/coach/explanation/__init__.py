"""Why each proven cell is proven, in the techniques that players learn."""

from app.engine import Position
from app.formats.rows import Board, Symbols
from app.solver.coach.explanation.counting import Enumerator, mine_count
from app.solver.coach.explanation.knowledge import Finding, Knowledge, Step
from app.solver.coach.explanation.patterns import PATTERNS, trusted_flags
from app.solver.counting.budget import Budget
from app.solver.counting.count import analyze

__all__ = ["Step", "explain"]

_STEPS_PER_LOOK = 1_500
_STEPS_PER_FINDING = 15_000


def explain(
    board: Board | Position,
    mines: int | None = None,
    *,
    trust_flags: bool = False,
    symbols: Symbols | None = None,
    budget: Budget | None = None,
) -> list[Step]:
    """Steps that settle exactly the cells that `analyze` proves. Takes and raises as it does.

    Each step uses the simplest technique that works after the steps before it.

    >>> explain(["1#"], 1)[0].text
    'This 1 touches only 1 cell that could hold a mine, so it is a mine.'
    """
    budget = budget or Budget()
    analysis = analyze(board, mines, trust_flags=trust_flags, symbols=symbols, budget=budget)
    knowledge = Knowledge(analysis, budget)
    enumerator = Enumerator(knowledge, budget)
    # For each pattern, the numbers that have changed since it last looked at them.
    unseen = [set(knowledge.numbers) for _ in PATTERNS]

    def simplest() -> Finding:
        for pattern, places in zip(PATTERNS, unseen, strict=True):
            while places:
                if number := knowledge.numbers.get(places.pop()):
                    budget.spend(_STEPS_PER_LOOK)
                    if finding := pattern(knowledge, number):
                        return finding
        return enumerator.find() or mine_count(knowledge, budget)

    steps: list[Step] = []
    while knowledge.unexplained:
        budget.spend(_STEPS_PER_FINDING)
        finding = (None if steps else trusted_flags(knowledge)) or simplest()
        steps.append(knowledge.as_step(finding))
        changed = knowledge.learn(finding)
        for places in unseen:
            places.update(changed, (number.place for number in finding.numbers))
    return steps
