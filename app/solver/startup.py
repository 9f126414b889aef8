"""Getting the kernels ready before the first request."""

from app.solver.counting.constraints import analyze_constraints
from app.solver.counting.sampling import sample_layouts
from app.solver.strategy.advice import advise


def warm_up() -> None:
    """Load every kernel from the cache, or compile it. Otherwise its first caller waits."""
    advise(["1#", "##"], 1)  # An endgame.
    advise(["1#####"] + ["######"] * 5, 8)  # Too many layouts for an endgame, so it looks ahead.
    advise(["0#####"] + ["######"] * 5, 8)  # A safe cell, so the position is only appraised.
    sample_layouts(["1#"], 1)
    analyze_constraints([(["a"], 1)], interior=0, mines=1)
