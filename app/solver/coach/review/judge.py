"""One dig or chord, judged from the board alone. The layout is never read here."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from app.engine import Cell, FirstDig, GameState, Move, Position, cell_at, neighbours
from app.solver.coach.review.proofs import Proofs
from app.solver.counting.analysis import BELOW_ONE, TIE, Analysis
from app.solver.counting.budget import Budget
from app.solver.counting.count import analyze
from app.solver.strategy.advice import advise
from app.solver.strategy.judging import is_best_guess

_FLAG = ord("F")
_STEPS_PER_DIG = 8_000
_STEPS_PER_CELL = 5


class Judgement(NamedTuple):
    mine_probability: float | None = None
    verdict: str | None = None
    better: Cell | None = None
    win_loss: float | None = None
    had_safe_cell: bool = False


class Judge:
    def __init__(self, game: GameState, budget: Budget) -> None:
        self._game = game
        self._budget = budget
        self._proofs = Proofs(game, budget)

    def opening(self) -> Judgement:
        game = self._game
        risk = game.mines / len(game.cells) if game.first_dig == FirstDig.ANY else 0.0
        return Judgement(risk, "opening", win_loss=0.0)

    def judge(self, move: Move, dug: list[int], cells: bytearray) -> Judgement:
        """Judge a move that digs the indices `dug`. Raises PositionTooComplex past the budget."""
        game = self._game
        self._budget.spend(_STEPS_PER_DIG)
        if all(self._proofs.is_safe(index, cells) for index in dug):
            return Judgement(0.0, "safe", win_loss=0.0)

        board = bytes(cells).replace(b"F", b"#")
        analysis = self._analyze(Position(board, game.width, game.height, game.mines))
        self._proofs.remember(analysis)
        chances = analysis.probabilities.ravel()
        risk = float(chances[dug].max())
        if 0 < risk < 1 and len(dug) > 1:
            risk = max(risk, self._chord_risk(move, cells, analysis))
        if risk == 0:
            return Judgement(0.0, "safe", win_loss=0.0)
        if safe := self._nearest_safe(move, cells, analysis):
            return Judgement(risk, "blunder" if risk == 1 else "needless_guess", safe, None, True)
        better = None
        for index in dug:
            if risk < 1 and risk <= chances[index] * TIE:
                guess = cell_at(index, game.width)
                is_best, better = is_best_guess(analysis.position, guess, self._budget)
                if is_best:
                    return Judgement(risk, "best_guess", win_loss=0.0)
        better = better or advise(analysis.position, budget=self._budget).cell
        self._budget.spend(1)
        return Judgement(risk, "blunder" if risk == 1 else "weaker_guess", better)

    def _chord_risk(self, move: Move, cells: bytearray, analysis: Analysis) -> float:
        """A chord survives exactly when all its flags are right: one, then the next given that."""
        position, chances = analysis.position, analysis.probabilities.ravel()
        board, survival = bytearray(position.cells), 1.0
        for flag in neighbours(move.y * position.width + move.x, position.width, position.height):
            if cells[flag] == _FLAG and chances[flag] != 1:
                if _FLAG in board:
                    analysis = self._analyze(
                        replace(position, cells=bytes(board), trust_flags=True)
                    )
                if not (right := float(analysis.probabilities.flat[flag])):
                    return 1.0
                survival *= right
                board[flag] = _FLAG
        return min(1 - survival, BELOW_ONE)

    def _nearest_safe(self, move: Move, cells: bytearray, analysis: Analysis) -> Cell | None:
        """The nearest proven safe cell. One under a flag is chosen only if there is no other."""
        safe = np.flatnonzero(analysis.probabilities == 0)
        if not len(safe):
            return None
        ys, xs = np.divmod(safe, analysis.width)
        flagged = np.frombuffer(bytes(cells), np.uint8)[safe] == _FLAG
        nearest = np.lexsort(((xs - move.x) ** 2 + (ys - move.y) ** 2, flagged))[0]
        return Cell(int(xs[nearest]), int(ys[nearest]))

    def _analyze(self, position: Position) -> Analysis:
        self._budget.spend(_STEPS_PER_CELL * len(position.cells))
        return analyze(position, budget=self._budget)
