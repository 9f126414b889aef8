"""Exact mine probabilities, and what follows from them."""

from app.engine import Position
from app.formats import read_position
from app.solver.coach.explanation import Lesson, Step, explain, lesson
from app.solver.coach.insights import GameSummary, Insights, insights, summarize
from app.solver.coach.puzzles import PUZZLE_TECHNIQUES, Puzzle, as_puzzle, puzzle
from app.solver.coach.review import JudgedMove, Review, play_layout, review, review_layout
from app.solver.counting.analysis import Analysis, Interior, Region, Safest
from app.solver.counting.budget import DEFAULT_STEPS, Budget
from app.solver.counting.constraints import ConstraintAnalysis, analyze_constraints
from app.solver.counting.count import analyze
from app.solver.counting.odds import CellOdds, Odds, cell_odds
from app.solver.counting.sampling import sample_layouts
from app.solver.drawing.heatmap import heat_colour, heatmap_svg
from app.solver.kernels.compiler import is_compiled, warm_up
from app.solver.strategy.advice import MAX_CANDIDATES, Advice, advise
from app.solver.strategy.candidates import Candidate
from app.solver.strategy.no_guess import no_guess_layout
from app.solver.words import percent_label

__all__ = [
    "DEFAULT_STEPS",
    "MAX_CANDIDATES",
    "PUZZLE_TECHNIQUES",
    "Advice",
    "Analysis",
    "Budget",
    "Candidate",
    "CellOdds",
    "ConstraintAnalysis",
    "GameSummary",
    "Insights",
    "Interior",
    "JudgedMove",
    "Lesson",
    "Odds",
    "Position",
    "Puzzle",
    "Region",
    "Review",
    "Safest",
    "Step",
    "advise",
    "analyze",
    "analyze_constraints",
    "as_puzzle",
    "cell_odds",
    "explain",
    "heat_colour",
    "heatmap_svg",
    "insights",
    "is_compiled",
    "lesson",
    "no_guess_layout",
    "percent_label",
    "play_layout",
    "puzzle",
    "read_position",
    "review",
    "review_layout",
    "sample_layouts",
    "summarize",
    "warm_up",
]
