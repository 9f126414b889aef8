"""Turning the network's worths into calibrated chances of winning."""

import math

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
_EXPERT_CELLS = 480


def is_dense(analysis: Analysis) -> bool:
    """Whether the board's share of mines is more like expert's than intermediate's."""
    return analysis.mines > 0.18 * analysis.width * analysis.height


def calibrated(worth: float, analysis: Analysis) -> float:
    won = float(np.interp(worth, _WORTHS, _WON_IF_DENSE if is_dense(analysis) else _WON_IF_SPARSE))
    return won * _survival_past_expert(analysis)


def _survival_past_expert(analysis: Analysis) -> float:
    """The chance of clearing the undecided cells beyond the most that the network has seen.

    Each adds a small chance of losing, which grows steeply with the share of mines. The formula
    fits games with 12% to 23.5% of mines, and `benchmarks.large_boards` checks it.
    """
    cells = analysis.width * analysis.height
    if cells <= _EXPERT_CELLS:
        return 1.0
    extra = max(0, int(analysis.undecided.sum()) - _EXPERT_CELLS)
    loss_per_cell = 1e-4 * math.exp(40 * (analysis.mines / cells - 0.188))
    # At 0, a review could no longer tell a better dig from a worse one.
    return max(math.exp(-loss_per_cell * extra), 1e-6)


def estimate(counted: Count, budget: Budget) -> float:
    """For a position as it stands. It is never refused, because advice must have an answer."""
    budget.left = max(0, budget.left - _STEPS_PER_CELL * len(counted.position.cells))
    return calibrated(appraise(counted, trained_network()), counted.analysis)


def estimate_of(dig: Dig, analysis: Analysis) -> float:
    """The dig's risk is exact, so only the worth of surviving it is corrected."""
    safety = 1 - analysis.risk(dig.cell)
    return safety * calibrated(dig.worth / safety, analysis)
