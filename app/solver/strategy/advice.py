"""Advice: the dig most likely to win the game, why, and what else was close."""

from collections.abc import Iterable
from dataclasses import dataclass

from app.arguments import whole_number
from app.engine import Cell, FirstDig, Position
from app.errors import InvalidRequest
from app.formats.rows import Board, Symbols
from app.solver.counting.budget import Budget
from app.solver.counting.count import Count, as_position, count
from app.solver.results import Result
from app.solver.strategy.candidates import Candidate, rank_candidates
from app.solver.strategy.choice import Choice, choose, is_untouched, opening_cell
from app.solver.strategy.partial import useful_guesses
from app.solver.strategy.wording import NOTHING_TO_DIG, why

MAX_CANDIDATES = 10


@dataclass(frozen=True, slots=True)
class Advice(Result):
    """`cell` is None when there is nothing to dig.

    `win_probability` is the exact chance of winning under best play, where it could be searched.
    `win_estimate` equals it there, and is an estimate elsewhere. Without a total, both are None.
    """

    cell: Cell | None
    mine_probability: float | None
    reason: str
    win_probability: float | None
    safe_cells: list[Cell]
    text: str
    win_estimate: float | None
    candidates: list[Candidate]


def advise(
    board: Board | Position,
    mines: int | None = None,
    *,
    candidates: int = 0,
    first_dig: str = FirstDig.OPENING,
    density: float | None = None,
    cropped: Iterable[str] = (),
    trust_flags: bool = False,
    symbols: Symbols | None = None,
    budget: Budget | None = None,
) -> Advice:
    """Choose a dig, and rank up to ten `candidates` if asked. `first_dig` is the game's rule.

    Takes and raises what `analyze` does. Once the count succeeds, there is always an answer.

    >>> advise(["1##", "###"], 1).text
    '(2, 0) is proven safe, so digging it risks nothing and may prove more.'
    >>> advise(["#" * 30] * 16, 99, first_dig="safe").cell
    Cell(x=0, y=0)
    """
    position = as_position(board, mines, trust_flags, symbols, density, cropped)
    how_many = whole_number("candidates", candidates, most=MAX_CANDIDATES)
    if first_dig not in tuple(FirstDig):
        raise InvalidRequest("`first_dig` must be opening, safe or any.", field="first_dig")
    rule, budget = FirstDig(first_dig), budget or Budget()
    counted = count(position, budget)
    analysis = counted.analysis
    if not (analysis.probabilities < 1).any():
        won = None if position.mines is None else 1.0
        return Advice(None, None, "safe", won, [], NOTHING_TO_DIG, won, [])
    choice = (_choose_without_total if position.mines is None else choose)(counted, rule, budget)
    return Advice(
        choice.cell,
        analysis.risk(choice.cell),
        choice.reason,
        choice.win_probability,
        analysis.safe_cells,
        why(counted, choice, rule, budget),
        choice.win_estimate,
        rank_candidates(counted, choice, how_many, rule, budget) if how_many else [],
    )


def _choose_without_total(counted: Count, rule: FirstDig, budget: Budget) -> Choice:
    if safe_cells := counted.analysis.safe_cells:
        return Choice(safe_cells[0], "safe")
    if is_untouched(counted.position):
        return Choice(opening_cell(counted.analysis, rule), "opening")
    return Choice(useful_guesses(counted, 1, budget)[0], "safest")
