"""Exact mine probabilities, and what follows from them."""

from app.solver.advice import Advice, advise
from app.solver.analysis import Analysis, Interior, Region, Safest, analyze
from app.solver.budget import DEFAULT_STEPS, Budget
from app.solver.constraints import ConstraintAnalysis, analyze_constraints
from app.solver.explanation import Step, explain
from app.solver.forms import parse_symbols, read_position
from app.solver.heatmap import heat_colour, heatmap_svg, percent_label
from app.solver.kernels.compiler import is_compiled
from app.solver.no_guess import no_guess_layout
from app.solver.position import Position
from app.solver.review import JudgedMove, Review, review
from app.solver.startup import warm_up
from app.solver.text import read_text, read_text_board

__all__ = [
    "DEFAULT_STEPS",
    "Advice",
    "Analysis",
    "Budget",
    "ConstraintAnalysis",
    "Interior",
    "JudgedMove",
    "Position",
    "Region",
    "Review",
    "Safest",
    "Step",
    "advise",
    "analyze",
    "analyze_constraints",
    "explain",
    "heat_colour",
    "heatmap_svg",
    "is_compiled",
    "no_guess_layout",
    "parse_symbols",
    "percent_label",
    "read_position",
    "read_text",
    "read_text_board",
    "review",
    "warm_up",
]
