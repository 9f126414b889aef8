"""The best few digs, each with its risk and its chances of progress and of winning."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from app.engine import Cell, FirstDig
from app.errors import PositionTooComplex
from app.solver.counting.budget import Budget
from app.solver.counting.count import Count, count
from app.solver.counting.odds import number_odds
from app.solver.strategy.choice import (
    FULL_EFFORT,
    Choice,
    estimate_dig,
    exact_chance,
    given_rule,
    is_promised_opening,
    is_protected,
)
from app.solver.strategy.estimate import estimate_of
from app.solver.strategy.lookahead import Lookahead
from app.solver.strategy.partial import safest_first, useful_guesses

_STEPS_PER_RECOUNT = 30_000
_STEPS_FOR_RIVALS = 1_000_000_000


@dataclass(frozen=True, slots=True)
class Candidate:
    """A dig, and what follows if it is made now.

    `progress_probability` is the chance that it survives and then some cell is proven safe, or the
    game is won. `win_probability` is exact or None. Without a total, `win_estimate` is None too.
    """

    cell: Cell
    mine_probability: float
    progress_probability: float
    win_estimate: float | None
    win_probability: float | None


class _Rival(NamedTuple):
    cell: Cell
    win_estimate: float | None = None
    win_probability: float | None = None


def rank_candidates(
    counted: Count, choice: Choice, how_many: int, rule: FirstDig, budget: Budget
) -> list[Candidate]:
    """The choice, then its nearest rivals. There are fewer if the budget ends first."""
    is_first = choice.reason == "opening" or is_promised_opening(counted.position, rule)
    if rule == FirstDig.OPENING and not is_first:
        rule = FirstDig.ANY

    candidates = []

    def add(rival: _Rival) -> None:
        progress = progress_probability(counted, rival.cell, rule, budget)
        risk = counted.analysis.risk(rival.cell)
        candidates.append(Candidate(rival.cell, risk, progress, *rival[1:]))

    with suppress(PositionTooComplex):
        # The choice is added before the rivals are sought, since that may use up the budget.
        add(_Rival(choice.cell, choice.win_estimate, choice.win_probability))
        with budget.portion(_STEPS_FOR_RIVALS) as part:
            rivals = _rivals(counted, choice, how_many - 1, rule, part) if how_many > 1 else []
        for rival in rivals[: how_many - 1]:
            add(rival)
    return candidates


def progress_probability(counted: Count, cell: Cell, rule: FirstDig, budget: Budget) -> float:
    """Exact: the position is counted again with each number that the cell could show.

    Pass OPENING as the `rule` only for a game's first dig.
    """
    if counted.analysis.risk(cell) == 0 and (counted.analysis.probabilities == 0).sum() > 1:
        return 1.0  # Another cell is already proven safe.
    numbers = number_odds(counted, [cell], budget)[0].numbers
    if rule == FirstDig.OPENING and numbers[0]:
        return 1.0
    progress = 0.0
    for number, chance in enumerate(numbers):
        if chance:
            budget.spend(_STEPS_PER_RECOUNT)
            after = count(counted.position.showing(cell, str(number)), budget).analysis
            if (after.probabilities == 0).any() or not after.undecided.any():
                progress += chance
    return given_rule(min(progress, 1.0), counted, cell, rule)


def _rivals(
    counted: Count, choice: Choice, how_many: int, rule: FirstDig, budget: Budget
) -> Sequence[_Rival]:
    if choice.reason == "safe":
        # Digging one safe cell loses nothing, so they are all equally good, and no guess is better.
        cells = counted.analysis.safe_cells[1 : how_many + 1]
        return [_Rival(cell, choice.win_estimate, choice.win_probability) for cell in cells]
    if choice.win_estimate is None:
        cells = useful_guesses(counted, how_many + 1, budget)
        return [_Rival(cell) for cell in cells if cell != choice.cell]
    if choice.win_probability is not None:
        return _exact_rivals(counted, choice.cell, how_many, rule, budget)
    estimates = _estimates(counted, choice, how_many + 1, rule, budget)
    ranked = sorted(estimates, key=estimates.__getitem__, reverse=True)
    # An opening or an unavoidable guess is chosen by a rule that is surer than the estimates.
    return [_Rival(cell, min(estimates[cell], choice.win_estimate)) for cell in ranked]


def _exact_rivals(
    counted: Count, chosen: Cell, how_many: int, rule: FirstDig, budget: Budget
) -> list[_Rival]:
    found: dict[Cell, float] = {}
    ranked: list[Cell] = []
    for cell in safest_first(counted.analysis):
        # A dig cannot win more often than it survives, and the cells after this one survive less.
        survival = 1 if is_protected(counted.position, rule) else 1 - counted.analysis.risk(cell)
        if len(ranked) == how_many and survival <= found[ranked[-1]]:
            break
        if cell != chosen:
            exact = exact_chance(counted, cell, rule, budget)
            if exact is None:
                break
            found[cell] = exact
            ranked = sorted([*ranked, cell], key=found.__getitem__, reverse=True)[:how_many]
    return [_Rival(cell, found[cell], found[cell]) for cell in ranked]


def _estimates(
    counted: Count, choice: Choice, how_many: int, rule: FirstDig, budget: Budget
) -> dict[Cell, float]:
    """For the digs that looking ahead shortlists and, if those are too few, the safest others."""
    digs = choice.digs
    if choice.reason == "unavoidable":
        with Lookahead(counted.analysis) as search, budget.portion(FULL_EFFORT.first_steps) as part:
            digs = search.first_digs(part)
    estimates = {dig.cell: estimate_of(dig, counted.analysis) for dig in digs}
    if len(estimates) < how_many:
        for cell in safest_first(counted.analysis)[:how_many]:
            if cell not in estimates and (worth := estimate_dig(counted, cell, rule, budget)):
                estimates[cell] = worth
    estimates.pop(choice.cell, None)
    return estimates
