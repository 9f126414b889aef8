"""Getting the kernels ready before the first request."""

from app.solver.analysis import analyze
from app.solver.constraints import analyze_constraints


def warm_up() -> None:
    """Load every kernel from the cache, or compile it. Otherwise its first caller waits."""
    analyze(["1#"], 1)
    analyze_constraints([(["a"], 1)], interior=0, mines=1)
