"""One dig or chord, judged from the board alone. The layout is never read here."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from app.engine import Cell, FirstDig, GameState, Move, Position, cell_at, index_of
from app.errors import PositionTooComplex
from app.solver.coach.review.single_numbers import SingleNumbers
from app.solver.counting.analysis import BELOW_ONE, TIE, Analysis
from app.solver.counting.budget import Budget
from app.solver.counting.count import analyze
from app.solver.counting.odds import CLOSE
from app.solver.strategy.advice import advise
from app.solver.strategy.judging import DigJudgement, judge_dig

_FLAG = ord("F")
_STEPS_PER_DIG = 8_000
_STEPS_PER_CELL = 5
_STEPS_PER_GUESS = 1_500_000
_STEPS_PER_CELL_OF_A_GUESS = 300


class Judgement(NamedTuple):
    mine_probability: float | None = None
    verdict: str | None = None
    better: Cell | None = None
    win_loss: float | None = None
    had_safe_cell: bool = False
    # The cells of a safe move that single numbers do not prove.
    hard_cells: Sequence[Cell] = ()
    win_estimate: float | None = None


class Judge:
    def __init__(self, game: GameState, budget: Budget) -> None:
        self._game = game
        self._budget = budget
        self._reserve = budget.left // 2
        self._single_numbers = SingleNumbers(game, budget)
        # The cells that the latest count proved safe. They stay so as the game goes on.
        self._counted_safe = np.zeros(len(game.cells), np.bool_)

    def judge_opening(self, move: Move, rule: FirstDig) -> Judgement:
        """The first dig on a covered board is no mistake, but some cells are better than others."""
        game = self._game
        risk = game.mines / len(game.cells) if rule == FirstDig.ANY else 0.0
        position = Position(b"#" * len(game.cells), game.width, game.height, game.mines)
        try:
            found = judge_dig(position, Cell(move.x, move.y), self._budget, rule)
        except PositionTooComplex:
            return Judgement(risk, "opening")
        kept = found.win_estimate - found.win_loss
        return Judgement(risk, "opening", win_loss=found.win_loss, win_estimate=kept)

    def judge(self, move: Move, dug: list[int], cells: bytearray) -> Judgement:
        """Judge a move that digs the indices `dug`. Raises PositionTooComplex past the budget."""
        game = self._game
        self._budget.spend(_STEPS_PER_DIG)
        hard = [index for index in dug if not self._single_numbers.prove_safe(index, cells)]
        proven = Judgement(0.0, "safe", None, 0.0, True, [cell_at(at, game.width) for at in hard])
        if all(self._counted_safe[index] for index in hard):
            return proven

        board = bytes(cells).replace(b"F", b"#")
        analysis = self._analyze(Position(board, game.width, game.height, game.mines))
        self._counted_safe = analysis.probabilities.ravel() == 0
        riskiest = max((cell_at(index, game.width) for index in dug), key=analysis.risk)
        risk = analysis.risk(riskiest)
        if risk == 0:
            return proven
        survived = None
        if risk < 1 and len(dug) > 1:
            chord_risk, position = self._follow_chord(move, cells, analysis)
            # If its other cells add no risk, a chord is as good as digging the riskiest.
            if chord_risk > risk * TIE:
                risk, survived = chord_risk, position
        safe = self._nearest_safe(move, cells, analysis)
        mistake = "blunder" if risk == 1 else "needless_guess" if safe else "weaker_guess"
        steps = _STEPS_PER_GUESS + _STEPS_PER_CELL_OF_A_GUESS * len(cells)
        if safe and self._budget.left - steps < self._reserve:
            # Weighing hundreds of such guesses would leave no steps to judge the later moves.
            return Judgement(risk, mistake, safe, None, had_safe_cell=True)

        self._budget.spend(steps)
        found = judge_dig(analysis.position, riskiest, self._budget)
        win_loss = self._chord_loss(risk, survived, found) if survived else found.win_loss
        kept = max(0.0, found.win_estimate - win_loss)
        if risk < 1 and win_loss == 0:
            return Judgement(risk, "best_guess", None, 0.0, bool(safe), win_estimate=kept)
        return Judgement(risk, mistake, safe or found.best, win_loss, bool(safe), win_estimate=kept)

    def _follow_chord(
        self, move: Move, cells: bytearray, analysis: Analysis
    ) -> tuple[float, Position]:
        """A chord's risk, and what is known if it survives: that all its flags were right."""
        position, survival = replace(analysis.position, trust_flags=True), 1.0
        for flag in position.around(Cell(move.x, move.y)):
            if cells[index_of(flag, position.width)] == _FLAG:
                # The chance that this flag is right, given that the earlier ones are.
                right = self._analyze(position).risk(flag)
                if right == 0:
                    return 1.0, position
                position, survival = position.showing(flag, "F"), survival * right
        return min(1 - survival, BELOW_ONE), position

    def _chord_loss(self, risk: float, survived: Position, riskiest: DigJudgement) -> float:
        if risk == 1:
            return riskiest.win_estimate
        after = advise(survived, budget=self._budget)
        self._budget.spend(1)  # Raises if the budget ran out, which cut the advice short.
        loss = riskiest.win_estimate - (1 - risk) * (after.win_estimate or 0.0)
        if riskiest.exact and after.win_probability is not None:
            return loss if loss > CLOSE else 0.0
        # Two estimates may come out in either order, but the added risk is certain.
        return max(loss, riskiest.win_loss, CLOSE)

    def _nearest_safe(self, move: Move, cells: bytearray, analysis: Analysis) -> Cell | None:
        """The nearest proven safe cell. One under a flag is chosen only if there is no other."""
        safe = np.flatnonzero(self._counted_safe)
        if not len(safe):
            return None
        ys, xs = np.divmod(safe, analysis.width)
        flagged = np.frombuffer(bytes(cells), np.uint8)[safe] == _FLAG
        nearest = np.lexsort(((xs - move.x) ** 2 + (ys - move.y) ** 2, flagged))[0]
        return Cell(int(xs[nearest]), int(ys[nearest]))

    def _analyze(self, position: Position) -> Analysis:
        self._budget.spend(_STEPS_PER_CELL * len(position.cells))
        return analyze(position, budget=self._budget)
