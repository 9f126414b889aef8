"""Getting the kernels ready before the first request."""

from app.solver.advice import advise
from app.solver.constraints import analyze_constraints


def warm_up() -> None:
    """Load every kernel from the cache, or compile it. Otherwise its first caller waits."""
    advise(["1#", "##"], 1)  # An endgame.
    advise(["1#####"] + ["######"] * 5, 8)  # Too many layouts for one.
    analyze_constraints([(["a"], 1)], interior=0, mines=1)
