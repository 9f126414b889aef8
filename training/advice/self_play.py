"""Self-play that labels positions with the chance of winning from them.

A label is exact where few layouts are left. Elsewhere it is a TD(lambda) return: mostly what
happened next, partly what the network thought of that. At a guess it is the expectation over every
number, so the luck of the dig is not in it.
"""

import random
from collections.abc import Generator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app import bots, engine
from app.engine import Cell, Position
from app.errors import PositionTooComplex
from app.formats import read_position
from app.solver.counting.budget import Budget
from app.solver.counting.count import Count, count
from app.solver.kernels.feature_table import CELL_FEATURES
from app.solver.strategy.endgame import solve_endgame
from app.solver.strategy.lookahead import Dig, Lookahead
from app.solver.strategy.network import appraise

Layers = dict[str, NDArray[np.float32]]

STEPS = 20_000_000
EXACT_LOG10_LAYOUTS = 2.0
MOST_SAFE_CELLS = 12  # Looking ahead rarely meets a position with more.
EXPLORATION = 0.25  # The chance of guessing any of the best few digs, and not the best.
SIDE_LINES = 8  # Outcomes of a guess that are labelled although the game does not go there.


class Samples(NamedTuple):
    cells: NDArray[np.float16]  # The rows of all samples, one after another.
    rows: NDArray[np.int64]
    boards: NDArray[np.float32]
    labels: NDArray[np.float32]


class Visit(NamedTuple):
    """A position of a game. Its label is `base`, plus `share` of the next position's surprise.

    The surprise is that position's label less its estimate. With no `base`, that estimate is used.
    """

    sample: int | None  # Its index among the samples, if it was kept.
    estimate: float
    base: float | None
    share: float = 0.0


class Player:
    def __init__(self, layers: Layers, trace: float) -> None:
        self.layers, self.random, self.trace = layers, random.Random(), trace
        self.cells: list[NDArray[np.float16]] = []
        self.boards: list[NDArray[np.float32]] = []
        self.labels: list[float] = []

    def play(self, seed: str, number: int) -> None:
        self.random.seed(f"{seed} {number} choices")
        size, visits = self._choose_size(), []
        turns = self._turns(size, visits)
        next(turns)
        bots.play(lambda board, _: turns.send(board), size, seed=seed, number=number)
        self._label(visits)

    def _turns(
        self, size: engine.Size, visits: list[Visit]
    ) -> Generator[list[Cell], list[str], None]:
        """Is sent each board, and yields its digs. With nothing left to learn, it yields none.

        It takes in a flood one ring of cells at a time, because looking ahead does not flood.
        """
        yield []
        board = yield [Cell(3, 3)]
        position, after_guess = read_position(board, size.mines, trust_flags=True), False
        while counted := _count_unless_solved(position):
            safe_cells = counted.analysis.safe_cells
            if len(safe_cells) <= MOST_SAFE_CELLS:
                estimate = appraise(counted, self.layers)
                wanted = after_guess or self.random.random() * len(safe_cells) < 0.6
                sample = self._keep(counted) if wanted else None
                visits.append(Visit(sample, estimate, _exact(counted)))
            if covered := [cell for cell in safe_cells if board[cell.y][cell.x] == "#"]:
                board = yield covered
            position, after_guess = _with_proofs_played(counted, board), not safe_cells
            if safe_cells:
                continue
            digs, is_exact = self._ranked_digs(counted), visits[-1].base is not None
            explore = self.random.random() < EXPLORATION
            dig = self.random.choice(digs[:6]) if explore else digs[0]
            if not is_exact:
                self._label_side_lines(position, digs)
                share = self.trace if dig is digs[0] else 0.0
                visits[-1] = visits[-1]._replace(base=digs[0].worth, share=share)
            board = yield [dig.cell]
            position = position.showing(dig.cell, board[dig.cell.y][dig.cell.x])
        yield []

    def _label(self, visits: list[Visit]) -> None:
        next_estimate = next_label = 1.0
        for sample, estimate, base, share in reversed(visits):
            if base is None:
                base, share = next_estimate, self.trace
            next_estimate, next_label = estimate, base + share * (next_label - next_estimate)
            if sample is not None:
                self.labels[sample] = next_label

    def _label_side_lines(self, position: Position, digs: list[Dig]) -> None:
        """Label some of the positions that looking ahead appraises, by looking one dig further."""
        lines = [(dig.cell, branch) for dig in digs for branch in dig.branches]
        chances = [branch.chance for _, branch in lines]
        for cell, branch in self.random.choices(lines, chances, k=SIDE_LINES):
            if counted := _count_unless_solved(position.showing(cell, str(branch.number))):
                appraise(counted, self.layers)
                # Trying every guess costs ten times as much as trying the one safe dig.
                wanted = counted.analysis.safe_cells or self.random.random() < 0.35
                if wanted and (sample := self._keep(counted)) is not None:
                    self.labels[sample] = _exact(counted) or self._ranked_digs(counted)[0].worth

    def _ranked_digs(self, counted: Count) -> list[Dig]:
        with Lookahead(counted.analysis, self.layers) as search:
            return sorted(search.first_digs(Budget()), key=lambda dig: dig.worth, reverse=True)

    def _keep(self, appraised: Count) -> int | None:
        """Store the features that `appraise` worked out for a count. Returns the sample's index."""
        features = appraised.tables.trial.features
        if not features.rows:
            return None
        rows = np.asarray(features.of_cells).reshape(-1, CELL_FEATURES)[: features.rows]
        self.cells.append(rows.astype(np.float16))
        self.boards.append(np.array(features.of_board))
        self.labels.append(np.nan)
        return len(self.labels) - 1

    def _choose_size(self) -> engine.Size:
        width, height = self.random.randint(8, 40), self.random.randint(8, 24)
        custom = engine.Size(width, height, round(width * height * self.random.uniform(0.16, 0.26)))
        sizes = [engine.EXPERT, custom, engine.INTERMEDIATE, engine.BEGINNER]
        return self.random.choices(sizes, [74, 14, 10, 2])[0]


def _count_unless_solved(position: Position) -> Count | None:
    try:
        counted = count(position, Budget(STEPS))
    except PositionTooComplex:
        return None
    return counted if counted.analysis.undecided.any() else None


def _exact(counted: Count) -> float | None:
    if counted.analysis.log10_layouts > EXACT_LOG10_LAYOUTS:
        return None
    return solve_endgame(counted, Budget(STEPS)).win_probability


def _with_proofs_played(counted: Count, board: list[str]) -> Position:
    """Copy the safe cells' numbers from the game's board, and flag the proven mines."""
    chances = counted.analysis.probabilities.ravel()
    cells = np.frombuffer(counted.position.cells, np.uint8).copy()
    cells[chances == 1] = ord("F")
    np.copyto(cells, np.frombuffer("".join(board).encode(), np.uint8), where=chances == 0)
    return replace(counted.position, cells=cells.tobytes())


def play_games(layers: Layers, seed: str, trace: float, numbers: range) -> Samples:
    player = Player(layers, trace)
    for number in numbers:
        player.play(seed, number)
    return Samples(
        np.concatenate(player.cells),
        np.array([len(rows) for rows in player.cells]),
        np.array(player.boards),
        np.array(player.labels, np.float32),
    )
