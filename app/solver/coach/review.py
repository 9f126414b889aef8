"""Each dig and chord of a game, judged by what could be known when it was made."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from app.engine import Action, Cell, GameState, Move, Position, neighbours, restart, trace_digs
from app.errors import PositionTooComplex
from app.solver.counting.analysis import BELOW_ONE, TIE, Analysis, analyze
from app.solver.counting.budget import Budget
from app.solver.strategy.advice import advise, is_best_guess

_UNKNOWN, _SAFE, _MINE = range(3)
_GUESSES = ("best_guess", "weaker_guess", "needless_guess")
_FLAG, _ZERO = b"F0"
_NUMBERS = b"012345678"
_WITHOUT_FLAGS = bytes.maketrans(b"F", b"#")
# Below this many cells, counting the whole board is quicker than looking around one in Python.
_LARGE_BOARD = 2000
_STEPS_PER_DIG = 8_000
_STEPS_PER_NUMBER = 2_500
_STEPS_PER_CELL = 5


class JudgedMove(NamedTuple):
    """`index` is the move's place among all moves. The last three are None past the budget."""

    index: int  # type: ignore[assignment]
    action: Action
    x: int
    y: int
    mine_probability: float | None = None
    verdict: str | None = None
    better: Cell | None = None


class Review(NamedTuple):
    """`survival_odds` is the chance of getting through every risk, or None if one is unknown."""

    moves: list[JudgedMove]
    guesses: int
    survival_odds: float | None


class _Judgement(NamedTuple):
    mine_probability: float
    verdict: str
    better: Cell | None = None


def review(game: GameState, moves: Sequence[Move], budget: Budget | None = None) -> Review:
    """Judge the moves that were made in a game. The layout only replays them: it judges nothing.

    >>> from app.engine import dig, layout_game
    >>> found = review(layout_game([".*..", "...."]), [dig(3, 0), dig(1, 0)])
    >>> [(move.verdict, move.mine_probability) for move in found.moves]
    [('opening', 0.125), ('needless_guess', 0.5)]
    """
    judge = _Judge(game, budget or Budget())
    judged: list[JudgedMove] = []
    for index, dug, cells in trace_digs(restart(game), moves):
        move = moves[index]
        try:
            judgement = judge.judge(move, dug, cells, first=not judged)
        except PositionTooComplex:
            judged.append(JudgedMove(index, *move))
        else:
            judged.append(JudgedMove(index, *move, *judgement))
    risks = [move.mine_probability for move in judged if move.mine_probability is not None]
    odds = math.prod((1 - risk for risk in risks), start=1.0)
    guesses = sum(move.verdict in _GUESSES for move in judged)
    return Review(judged, guesses, odds if len(risks) == len(judged) else None)


class _Judge:
    def __init__(self, game: GameState, budget: Budget) -> None:
        self._game = game
        self._budget = budget
        # What is proven stays proven, so most digs need no new count.
        self._proven = bytearray(len(game.cells))

    def judge(self, move: Move, dug: list[int], cells: bytearray, *, first: bool) -> _Judgement:
        game = self._game
        self._budget.spend(_STEPS_PER_DIG)
        if first and game.start is None:
            return _Judgement(0.0 if game.safe_first_dig else game.mines / len(cells), "opening")
        if all(self._is_plainly_safe(cell, cells) for cell in dug):
            return _Judgement(0.0, "safe")

        board = bytes(cells).translate(_WITHOUT_FLAGS)
        analysis = self._analyze(Position(board, game.width, game.height, game.mines))
        chances = analysis.probabilities.ravel()
        proven = np.frombuffer(self._proven, np.uint8)
        proven[chances == 0], proven[chances == 1] = _SAFE, _MINE
        risk = float(chances[dug].max())
        if 0 < risk < 1 and len(dug) > 1:
            risk = max(risk, self._chord_risk(move, cells, analysis))
        if risk == 0:
            return _Judgement(risk, "safe")
        if safe := self._nearest_safe(move, cells, analysis):
            return _Judgement(risk, "blunder" if risk == 1 else "needless_guess", safe)
        return self._judge_guess(dug, risk, analysis)

    def _judge_guess(self, dug: list[int], risk: float, analysis: Analysis) -> _Judgement:
        # A chord is as good as digging one of its cells only if the others add no risk to that.
        chances, width = analysis.probabilities.ravel(), analysis.width
        better = None
        for cell in dug:
            if risk < 1 and risk <= chances[cell] * TIE:
                guess = Cell(cell % width, cell // width)
                is_best, better = is_best_guess(analysis.position, guess, self._budget)
                if is_best:
                    return _Judgement(risk, "best_guess")
        better = better or advise(analysis.position, budget=self._budget).cell
        # Advice that ran out of steps is no standard to fall short of.
        self._budget.spend(1)
        return _Judgement(risk, "blunder" if risk == 1 else "weaker_guess", better)

    def _chord_risk(self, move: Move, cells: bytearray, analysis: Analysis) -> float:
        """A chord survives exactly when all its flags are right: one, then the next given that."""
        position = analysis.position
        board, survival = bytearray(position.cells), 1.0
        for flag in neighbours(move.y * position.width + move.x, position.width, position.height):
            if cells[flag] == _FLAG and self._proven[flag] != _MINE:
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
        """One that can be dug as it is, if there is one: else a wrong flag has to come off."""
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

    def _is_plainly_safe(self, cell: int, cells: bytearray) -> bool:
        """Whether earlier counts prove it or, on a large board, the numbers next to it do."""
        if self._proven[cell] == _UNKNOWN and len(cells) > _LARGE_BOARD:
            for number in self._around(cell):
                if cells[number] in _NUMBERS and self._is_satisfied(number, cells):
                    return True
        return self._proven[cell] == _SAFE

    def _is_satisfied(self, number: int, cells: bytearray) -> bool:
        suspects = self._suspects(number, cells)
        mines = sum(self._is_plainly_a_mine(cell, cells) for cell in suspects)
        if mines < cells[number] - _ZERO:
            return False
        for cell in suspects:
            self._proven[cell] = self._proven[cell] or _SAFE
        return True

    def _is_plainly_a_mine(self, cell: int, cells: bytearray) -> bool:
        if self._proven[cell] == _UNKNOWN and any(
            cells[number] in _NUMBERS
            and len(self._suspects(number, cells)) == cells[number] - _ZERO
            for number in self._around(cell)
        ):
            self._proven[cell] = _MINE
        return self._proven[cell] == _MINE

    def _suspects(self, number: int, cells: bytearray) -> list[int]:
        self._budget.spend(_STEPS_PER_NUMBER)
        return [
            cell
            for cell in self._around(number)
            if cells[cell] not in _NUMBERS and self._proven[cell] != _SAFE
        ]

    def _around(self, cell: int) -> Sequence[int]:
        return neighbours(cell, self._game.width, self._game.height)
