"""Exact mine probabilities, and what follows from them."""

from app.solver.analysis import Analysis, Interior, Region, Safest, analyze
from app.solver.budget import DEFAULT_STEPS, Budget
from app.solver.constraints import ConstraintAnalysis, analyze_constraints
from app.solver.forms import parse_symbols, read_position
from app.solver.kernels.compiler import is_compiled
from app.solver.position import Position
from app.solver.startup import warm_up
from app.solver.text import read_text, read_text_board

__all__ = [
    "DEFAULT_STEPS",
    "Analysis",
    "Budget",
    "ConstraintAnalysis",
    "Interior",
    "Position",
    "Region",
    "Safest",
    "analyze",
    "analyze_constraints",
    "is_compiled",
    "parse_symbols",
    "read_position",
    "read_text",
    "read_text_board",
    "warm_up",
]
