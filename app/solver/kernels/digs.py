"""Trying digs: each number that a cell could show, its chance, and the worth of what follows.

A position's worth is the network's estimate of the chance of winning it.
"""

import math
from typing import Annotated

from app.solver.kernels.board import COVERED, MINE, Grid, chance_of, pose, push_number
from app.solver.kernels.compiler import entry, kernel
from app.solver.kernels.count import Counter, count
from app.solver.kernels.feature_table import DEAD, PROGRESS, RISK
from app.solver.kernels.features import Features, describe, describe_cell, survey
from app.solver.kernels.network import Network, appraise
from app.solver.kernels.problem import MAX_CELLS, mention, pop_clue, push_clue
from app.solver.kernels.structs import Floats, FloatTable, Ints, Struct
from app.solver.kernels.sweep import DONE, OUT_OF_ROOM, OUT_OF_STEPS
from app.solver.kernels.tools import sort_by

ANY_CELL = -1
_PROGRESS_BONUS = 0.2
# A dig is tried if it scores this share of the best score. Frontier cells get more leeway, because
# a risky one can still be best if it prevents a 50/50.
_SHORTLIST_INTERIOR, _SHORTLIST_FRONTIER = 0.88, 0.6
_LOOKS_DEAD = 0.9
_SAFE_BONUS = 10  # A safe cell that tells something is the only dig worth trying.
# Once a dig's remaining numbers are this unlikely, they are given the last number's worth.
_NEGLIGIBLE = 0.004
_STEPS_PER_ROW = 350


class Trial(Struct):
    features: Features
    network: Network
    candidate: Annotated[Ints, MAX_CELLS]
    rank: Annotated[Floats, MAX_CELLS]
    safety: Annotated[Floats, MAX_CELLS]


@entry("looks ahead")
def try_digs(
    counter: Counter,
    grid: Grid,
    trial: Trial,
    only: int,
    most: int,
    steps: int,
    outcomes: FloatTable,
) -> tuple[int, int]:
    """Try the `most` promising digs on a counted board, or `only` one cell. Overwrites the count.

    Writes a row of `outcomes` for each number of each dig: the cell, the number, its chance and
    the worth after it. Returns the rows of the digs that it finished, and the steps left.
    """
    counter.graph.steps = steps
    log10_layouts = counter.weights.log10_layouts
    candidates = min(most, _shortlist(grid, counter, trial))
    if only != ANY_CELL:
        candidates, trial.candidate[0] = 1, only
    for index in range(counter.problem.frontier_size):
        cell = counter.problem.frontier[index]
        if counter.weights.chance[cell] == 1:
            grid.cells[cell] = MINE
    pose(grid, counter)
    survey(grid, trial.features)

    problem = counter.problem
    rows = 0
    for index in range(candidates):
        cell, first_row = trial.candidate[index], rows
        mines = covered = 0
        for side in range(8):
            mines += grid.cells[cell + grid.around[side]] == MINE
            covered += grid.cells[cell + grid.around[side]] == COVERED
        push_clue(problem, 0, cell)
        mention(problem, cell)
        push_number(grid, problem, cell, 0)
        grid.cells[cell] = 0
        unseen = trial.safety[cell]
        for need in range(covered + 1):
            problem.need[problem.clues - 1] = need
            status = count(counter)
            if status in (OUT_OF_STEPS, OUT_OF_ROOM) or counter.graph.steps < 0:
                return first_row, counter.graph.steps
            if status != DONE:
                continue
            chance = math.pow(10.0, counter.weights.log10_layouts - log10_layouts)
            last = unseen - chance < _NEGLIGIBLE * trial.safety[cell]
            outcomes[rows, 0], outcomes[rows, 1] = cell, mines + need
            outcomes[rows, 2] = unseen if last else chance
            outcomes[rows, 3] = _worth(grid, counter, trial)
            rows += 1
            unseen -= chance
            if last:
                break
        grid.cells[cell] = COVERED
        pop_clue(problem)
        pop_clue(problem)
    return rows, counter.graph.steps


@entry("estimates the chance of winning")
def appraise_board(counter: Counter, grid: Grid, trial: Trial) -> float:
    """The worth of a counted board. Its features are left in the trial."""
    survey(grid, trial.features)
    return _worth(grid, counter, trial)


@kernel
def _worth(grid: Grid, counter: Counter, trial: Trial) -> float:
    describe(grid, counter, trial.features)
    counter.graph.steps -= _STEPS_PER_ROW * trial.features.rows
    return appraise(trial.network, trial.features) if counter.weights.log10_layouts > 0.1 else 1.0


@kernel
def _shortlist(grid: Grid, counter: Counter, trial: Trial) -> int:
    """Rank the covered cells by safety and a rough chance of progress. Returns how many to try."""
    features = trial.features
    listed, best = 0, 0.0
    # Far from the frontier, cells with equally many covered neighbours are alike, so only the first
    # of each kind is listed. This mask has a bit for each kind that is already listed.
    plain_interior = 0
    for cell in range(grid.stride, grid.stride * (grid.height + 1)):
        if grid.cells[cell] != COVERED or chance_of(counter, cell) == 1:
            continue
        trial.safety[cell] = 1 - chance_of(counter, cell)
        kind, plain = 1, not counter.problem.latest[cell]
        for side in range(8):
            other = cell + grid.around[side]
            kind <<= grid.cells[other] == COVERED
            plain = plain and not counter.problem.latest[other]
        if plain and kind > 1 << 3:
            if plain_interior & kind:
                continue
            plain_interior |= kind
        features.rows = 0
        describe_cell(grid, counter, features, cell)
        counter.graph.steps -= _STEPS_PER_ROW // 3
        score = trial.safety[cell] * (1 + _PROGRESS_BONUS * features.of_cells[PROGRESS])
        if features.of_cells[DEAD]:
            score *= _LOOKS_DEAD if features.of_cells[RISK] else 0.0
        elif features.of_cells[RISK] == 0:
            score += _SAFE_BONUS
        trial.candidate[listed], trial.rank[cell] = cell, -score
        best = max(best, score)
        listed += 1
    kept = 0
    for index in range(listed):
        cell = trial.candidate[kept] = trial.candidate[index]
        share = _SHORTLIST_FRONTIER if counter.problem.latest[cell] else _SHORTLIST_INTERIOR
        kept += -trial.rank[cell] >= share * best
    sort_by(trial.candidate, 0, kept, trial.rank)
    return min(kept, 1) if best > _SAFE_BONUS else kept
