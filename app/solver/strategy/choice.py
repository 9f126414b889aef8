"""Choosing the dig most likely to win the game, on a position with a total."""

import math
from collections.abc import Sequence
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from app.engine import Cell, FirstDig, Position
from app.errors import PositionTooComplex
from app.solver.counting.analysis import Analysis
from app.solver.counting.budget import Budget
from app.solver.counting.count import Count, count
from app.solver.strategy.endgame import Endgame, solve_endgame
from app.solver.strategy.estimate import calibrated, estimate, estimate_of, is_dense
from app.solver.strategy.lookahead import Dig, Lookahead
from app.solver.strategy.unavoidable import unavoidable_cells


class Effort(NamedTuple):
    """How hard each idea is tried. The arena varies this to measure what each one adds.

    The allowances are fixed, never shares of the budget. So advice that leaves any of its budget
    unspent is the same as it would be with a larger one.
    """

    sure_layouts: int = 1000  # An endgame up to this size gets `sure_steps`.
    sure_steps: int = 1_900_000_000
    tried_layouts: int = 8000  # One up to this size gets `tried_steps`, and then `retried_steps`.
    tried_steps: int = 8_000_000
    retried_steps: int = 200_000_000
    unavoidable: bool = True
    first_steps: int = 40_000_000  # For looking one dig ahead. Only very large boards use them all.
    deeper_steps: int = 16_000_000  # For looking further.


FULL_EFFORT = Effort()


class Choice(NamedTuple):
    """`digs` are those that looking ahead compared, best first."""

    cell: Cell
    reason: str
    win_estimate: float | None = None
    win_probability: float | None = None
    digs: Sequence[Dig] = ()


def choose(counted: Count, rule: FirstDig, budget: Budget, effort: Effort = FULL_EFFORT) -> Choice:
    """Some covered cell must not be a proven mine. A short budget gives a weaker choice."""
    safest = counted.analysis.safest
    assert safest is not None
    is_guess, is_small = safest.probability > 0, _has_at_most(counted, effort.sure_layouts)
    is_worth_trying = is_guess and not is_small and _has_at_most(counted, effort.tried_layouts)
    endgame = Endgame()
    if is_small or is_worth_trying:
        steps = effort.sure_steps if is_small else effort.tried_steps
        endgame = _search(counted, rule, steps, budget)

    if endgame.win_probability is None:
        if not is_guess:
            return Choice(safest.cells[0], "safe", estimate(counted, budget))
        guess = _guess(counted, endgame.best or safest.cells[0], rule, effort, budget)
        # The long search comes last, so that a short budget is not spent on it for nothing.
        if is_worth_trying and effort.retried_steps:
            endgame = _search(counted, rule, effort.retried_steps, budget)
        if endgame.win_probability is None:
            return guess

    cell = (is_guess and endgame.best) or safest.cells[0]
    exact = given_rule(endgame.win_probability, counted, cell, rule)
    return Choice(cell, "endgame" if is_guess else "safe", exact, exact)


def _guess(
    counted: Count, fallback: Cell, rule: FirstDig, effort: Effort, budget: Budget
) -> Choice:
    """The best dig by the estimates, or `fallback` if the budget allows none."""
    analysis = counted.analysis
    if is_untouched(counted.position):
        cell, reason = opening_cell(analysis, rule), "opening"
    elif effort.unavoidable and (unavoidable := unavoidable_cells(analysis)):
        cell, reason = unavoidable[0], "unavoidable"
    elif digs := _look_ahead(analysis, effort, budget):
        return Choice(digs[0].cell, "lookahead", estimate_of(digs[0], analysis), digs=digs)
    else:
        return Choice(fallback, "lookahead", estimate(counted, budget))
    worth = estimate_dig(counted, cell, rule, budget)
    return Choice(cell, reason, estimate(counted, budget) if worth is None else worth)


def estimate_dig(counted: Count, cell: Cell, rule: FirstDig, budget: Budget) -> float | None:
    """The estimated chance of winning if this cell is dug now, or None if the budget is short."""
    with Lookahead(counted.analysis) as search, budget.portion(FULL_EFFORT.first_steps) as part:
        digs = search.first_digs(part, only=cell)
    if not digs:
        return None
    if rule == FirstDig.ANY or not is_untouched(counted.position):
        return estimate_of(digs[0], counted.analysis)
    lowest = digs[0].branches[0]
    if rule == FirstDig.OPENING and lowest.number == 0:
        return calibrated(lowest.worth, counted.analysis)
    return given_rule(estimate_of(digs[0], counted.analysis), counted, cell, FirstDig.SAFE)


def given_rule(chance: float, counted: Count, cell: Cell, rule: FirstDig) -> float:
    """A chance that includes surviving a dig, raised if the classic rule protects that dig."""
    if rule == FirstDig.SAFE and is_untouched(counted.position):
        return min(1.0, chance / (1 - counted.analysis.risk(cell)))
    return chance


def is_untouched(position: Position) -> bool:
    """Whether the next dig is the game's first. On a cropped board, nobody can tell."""
    unopened = b"#" if position.trust_flags else b"#F"
    return not position.cropped and not position.cells.strip(unopened)


def is_promised_opening(position: Position, rule: FirstDig) -> bool:
    """Whether the next dig is sure to show 0. A game needs 9 safe cells to promise that."""
    has_room = 0 < (position.mines or 0) <= len(position.cells) - 9
    return rule == FirstDig.OPENING and has_room and is_untouched(position)


def is_protected(position: Position, rule: FirstDig) -> bool:
    """Whether the rule keeps mines off the next dig."""
    return is_promised_opening(position, rule) or (rule == FirstDig.SAFE and is_untouched(position))


def exact_chance(counted: Count, cell: Cell, rule: FirstDig, budget: Budget) -> float | None:
    """The chance of winning if this undecided cell is dug now, or None if the budget is short."""
    if is_promised_opening(counted.position, rule):
        with suppress(PositionTooComplex):
            opened = count(counted.position.showing(cell, "0"), budget)
            return solve_endgame(opened, budget).win_probability
        return None
    chance = solve_endgame(counted, budget, first=cell).win_probability
    return None if chance is None else given_rule(chance, counted, cell, rule)


def opening_cell(analysis: Analysis, rule: FirstDig) -> Cell:
    """A corner is likeliest to show 0. If a 0 is promised, go further in to give it room."""
    inset = 0 if rule != FirstDig.OPENING else 3 if is_dense(analysis) else 2
    return Cell(min(inset, (analysis.width - 1) // 2), min(inset, (analysis.height - 1) // 2))


def _has_at_most(counted: Count, layouts: int) -> bool:
    return counted.analysis.log10_layouts <= math.log10(layouts + 0.5)


def _search(counted: Count, rule: FirstDig, steps: int, budget: Budget) -> Endgame:
    with budget.portion(steps) as part:
        if is_promised_opening(counted.position, rule):
            return _best_opening(counted, part)
        return solve_endgame(counted, part)


def _best_opening(counted: Count, budget: Budget) -> Endgame:
    """The board is covered and so symmetric: only the cells of one quarter need a search."""
    best, position = Endgame(), counted.position
    for y, x in product(range((position.height + 1) // 2), range((position.width + 1) // 2)):
        chance = exact_chance(counted, Cell(x, y), FirstDig.OPENING, budget)
        if chance is None:
            return Endgame()
        if chance > (best.win_probability or 0):
            best = Endgame(chance, Cell(x, y))
        if chance == 1:
            break
    return best


def _look_ahead(analysis: Analysis, effort: Effort, budget: Budget) -> list[Dig]:
    with Lookahead(analysis) as search:
        with budget.portion(effort.first_steps) as part:
            digs = search.first_digs(part)
        with budget.portion(effort.deeper_steps) as part:
            search.deepen(digs, part)
    return digs
