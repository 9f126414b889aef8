"""Turning the network's worths into calibrated chances of winning."""

import numpy as np

from app.solver.counting.analysis import Analysis
from app.solver.counting.budget import Budget
from app.solver.counting.count import Count
from app.solver.strategy.lookahead import Dig
from app.solver.strategy.network import appraise, trained_network

# Worths, and how often advice went on to win from positions of that worth: in 17,000 expert games,
# and in 3,300 beginner and intermediate ones, of which the network saw few in training.
_WORTHS = (0, 0.15, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.85, 0.95, 1)
_WON_IF_DENSE = (0, 0.128, 0.233, 0.349, 0.463, 0.567, 0.669, 0.766, 0.85, 0.94, 1)
_WON_IF_SPARSE = (0, 0.128, 0.233, 0.349, 0.463, 0.567, 0.685, 0.78, 0.872, 0.955, 1)
_STEPS_PER_CELL = 100


def is_dense(analysis: Analysis) -> bool:
    """Whether the board's share of mines is more like expert's than intermediate's."""
    return analysis.mines > 0.18 * analysis.width * analysis.height


def calibrated(worth: float, analysis: Analysis) -> float:
    return float(np.interp(worth, _WORTHS, _WON_IF_DENSE if is_dense(analysis) else _WON_IF_SPARSE))


def estimate(counted: Count, budget: Budget) -> float:
    """For a position as it stands. It is never refused, because advice must have an answer."""
    budget.left = max(0, budget.left - _STEPS_PER_CELL * len(counted.position.cells))
    return calibrated(appraise(counted, trained_network()), counted.analysis)


def estimate_of(dig: Dig, analysis: Analysis) -> float:
    """The dig's risk is exact, so only the worth of surviving it is corrected."""
    safety = 1 - analysis.risk(dig.cell)
    return safety * calibrated(dig.worth / safety, analysis)
