"""The chance of winning a position as it stands, without searching."""

from app.solver.counting.budget import Budget
from app.solver.counting.count import Count
from app.solver.strategy.network import appraise, trained_network

_STEPS_PER_CELL = 100


def estimate(counted: Count, budget: Budget) -> float:
    """Never refused: it costs little more than the count did, and advice must have an answer."""
    budget.left = max(0, budget.left - _STEPS_PER_CELL * len(counted.position.cells))
    return appraise(counted, trained_network())
