"""The dig most likely to win the game."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from app.engine import Cell, Position
from app.formats.rows import Board, Symbols
from app.solver.counting.analysis import Analysis, analyze, as_position
from app.solver.counting.budget import Budget
from app.solver.counting.workspace import Workspace, from_grid, to_grid, workspace
from app.solver.kernels.endgame import NO_CELL, UNFINISHED, play_endgame
from app.solver.strategy.lookahead import Dig, Lookahead
from app.solver.strategy.unavoidable import unavoidable_cells

_AS_GOOD = 0.995  # Estimates closer than this do not tell two digs apart.


@dataclass(frozen=True, slots=True)
class Advice:
    """`win_probability` is exact, under best play, or None. With nothing to dig, so is `cell`."""

    cell: Cell | None
    mine_probability: float | None
    reason: str
    win_probability: float | None
    safe_cells: list[Cell]


class Effort(NamedTuple):
    """How hard each idea is tried. The arena varies this to measure what each one adds."""

    sure_layouts: int = 1000  # Endgames up to this size may take the whole budget.
    tried_layouts: int = 8000
    tried_steps: int = 8_000_000
    unavoidable: bool = True
    first_steps: int = 40_000_000  # Only very large boards need this many.
    deeper_steps: int = 16_000_000


class _Endgame(NamedTuple):
    win_probability: float | None  # None if the search was cut short.
    at: int | None  # The best dig that tells something, of those searched.


def advise(
    board: Board | Position,
    mines: int | None = None,
    *,
    trust_flags: bool = False,
    symbols: Symbols | None = None,
    budget: Budget | None = None,
) -> Advice:
    """Choose a dig. Takes and raises what `analyze` does; once that succeeds, there is an answer.

    >>> advise(["1##", "###"], 1).cell
    Cell(x=2, y=0)
    """
    position = as_position(board, mines, trust_flags, symbols)
    return advise_with(Effort(), position, budget or Budget())


def advise_with(effort: Effort, position: Position, budget: Budget) -> Advice:
    space = workspace()
    analysis = analyze(position, budget=budget)
    safest = analysis.safest
    if safest is None:
        return Advice(None, None, "safe", 1.0, [])
    endgame = _play_endgame(effort, space, analysis, budget)
    if safest.probability == 0:
        return Advice(safest.cells[0], 0.0, "safe", endgame.win_probability, safest.cells)

    if endgame.win_probability is not None:
        at, reason = endgame.at, "endgame"
    elif not position.cells.strip(b"#" if position.trust_flags else b"#F"):
        at, reason = _opening(position), "opening"
    elif effort.unavoidable and (unavoidable := unavoidable_cells(analysis)):
        at, reason = min(unavoidable, key=analysis.probabilities.item), "unavoidable"
    else:
        digs = _look_ahead(effort, Lookahead(analysis), budget)
        at, reason = digs[0].at if digs else endgame.at, "lookahead"
    cell = safest.cells[0] if at is None else _cell(at, position)
    chance = analysis.probabilities.item(cell.y, cell.x)
    return Advice(cell, chance, reason, endgame.win_probability, [])


def is_best_guess(position: Position, cell: Cell, budget: Budget) -> tuple[bool, Cell]:
    """Whether digging an undecided cell is as good as advice's own guess, and that guess.

    For positions with no safe cell. Raises PositionTooComplex if the budget cuts advice short.
    """
    effort, at = Effort(), cell.y * position.width + cell.x
    advice = advise_with(effort, position, budget)
    assert advice.cell is not None
    as_good = advice.cell == cell
    if not as_good:
        space = workspace()
        analysis = analyze(position, budget=budget)
        endgame = _Endgame(None, None)
        if advice.win_probability is not None:
            endgame = _play_endgame(
                effort._replace(sure_layouts=10**9), space, analysis, budget, at
            )
        if endgame.win_probability is not None:
            as_good = endgame.win_probability == advice.win_probability
        else:
            advised = advice.cell.y * position.width + advice.cell.x
            as_good = at in unavoidable_cells(analysis) or _rivals(analysis, at, advised, budget)
    budget.spend(1)
    return as_good, advice.cell


def _rivals(analysis: Analysis, at: int, advised: int, budget: Budget) -> bool:
    """Whether a dig looks as good as the advised one, at first sight or looking further."""
    effort, search = Effort(), Lookahead(analysis)
    with budget.portion(effort.first_steps) as part:
        digs = search.first_digs(part, at) + search.first_digs(part, advised)
    if len(digs) < 2:
        return False
    dig, best = digs
    # Mirror images look exactly alike, and would drift apart if one were searched deeper.
    if math.isclose(dig.worth, best.worth, rel_tol=1e-5):
        return True
    with budget.portion(effort.deeper_steps // 4) as part:
        search.deepen(digs, part)
    return dig.worth >= _AS_GOOD * best.worth


def _look_ahead(effort: Effort, search: Lookahead, budget: Budget) -> list[Dig]:
    with budget.portion(effort.first_steps) as part:
        digs = search.first_digs(part)
    with budget.portion(effort.deeper_steps) as part:
        search.deepen(digs, part)
    return digs


def _play_endgame(
    effort: Effort, space: Workspace, analysis: Analysis, budget: Budget, first: int | None = None
) -> _Endgame:
    """Search the position that `space` has just counted, if it has few enough layouts."""
    if analysis.log10_layouts <= math.log10(effort.sure_layouts + 0.5):
        steps = budget.left - min(budget.left // 8, effort.deeper_steps)
    elif (
        analysis.log10_layouts <= math.log10(effort.tried_layouts + 0.5) and not analysis.safe_cells
    ):
        steps = min(effort.tried_steps, budget.left // 2)
    else:
        return _Endgame(None, None)
    place = NO_CELL if first is None else to_grid(first, analysis.width)
    with budget.portion(steps) as part:
        wins, layouts, best, part.left = play_endgame(
            space.counter, space.grid, space.endgame, place, part.left
        )
    return _Endgame(
        None if wins == UNFINISHED else wins / layouts,
        None if best == NO_CELL else from_grid(best, analysis.width),
    )


def _opening(position: Position) -> int:
    """Near a corner, but far enough in that the opening has room to spread on all sides."""
    inset = 3 if position.mines > 0.18 * len(position.cells) else 2
    x, y = min(inset, (position.width - 1) // 2), min(inset, (position.height - 1) // 2)
    return y * position.width + x


def _cell(at: int, position: Position) -> Cell:
    return Cell(at % position.width, at // position.width)
