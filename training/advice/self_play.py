"""Self-play that labels positions with the chance of winning from them.

A label is exact where few layouts are left. Elsewhere it is a TD(lambda) return: mostly what
happened next, partly what the network thought of that. At a guess it is the expectation over every
number, so the luck of the dig is not in it.
"""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app import engine
from app.solver.counting.workspace import Workspace
from app.solver.kernels.board import Grid, count_board
from app.solver.kernels.compiler import entry
from app.solver.kernels.count import Counter
from app.solver.kernels.digs import ANY_CELL, Trial, try_digs, worth
from app.solver.kernels.endgame import NO_CELL, UNFINISHED, play_endgame
from app.solver.kernels.features import CELL_FEATURES, survey
from app.solver.kernels.structs import fields
from app.solver.kernels.sweep import DONE

Layers = dict[str, NDArray[np.float32]]
Board = NDArray[np.uint8]

STEPS = 20_000_000
EXACT_LOG10_LAYOUTS = 2.0
MOST_SAFE_CELLS = 12  # Looking ahead meets no more than this.
CANDIDATES = 32
EXPLORATION = 0.25
SIDE_LINES = 8


@entry
def appraise_counted(
    counter_box: Sequence[Counter], grid_box: Sequence[Grid], trial_box: Sequence[Trial]
) -> float:
    """Describe the board that was just counted, and estimate the chance of winning it."""
    survey(grid_box[0], trial_box[0].features)
    return worth(grid_box[0], counter_box[0], trial_box[0])


class Samples(NamedTuple):
    cells: NDArray[np.float16]  # The rows of all samples, one after another.
    rows: NDArray[np.int64]
    boards: NDArray[np.float32]
    labels: NDArray[np.float32]


class Player:
    def __init__(self, layers: Layers, seed: int, trace: float) -> None:
        self.space, self.random, self.trace = Workspace(), random.Random(seed), trace
        trial = fields(self.space.trial)
        for name, weights in layers.items():
            setattr(trial.network, name, weights.ravel())
        self.features = trial.features
        self.cell_rows = np.asarray(trial.features.of_cells).reshape(-1, CELL_FEATURES)
        self.board_row = np.asarray(trial.features.of_board)
        self.outcomes = np.empty((9 * CANDIDATES, 4))
        self.cells: list[NDArray[np.float16]] = []
        self.boards: list[NDArray[np.float32]] = []
        self.labels: list[float] = []

    def play(self) -> None:
        size = self._choose_size()
        self.mines, self.chances = size.mines, np.empty((size.height, size.width))
        board, numbers = self._deal(size)
        # A position's sample, its estimate, and its label as base + share * the next surprise.
        line: list[tuple[int | None, float, float | None, float]] = []
        after_guess = False
        while (log10_layouts := self._count(board)) is not None and log10_layouts > 0.1:
            safe = self.chances == 0
            found = int(np.count_nonzero(safe))
            if found <= MOST_SAFE_CELLS:
                estimate = appraise_counted(self.space.counter, self.space.grid, self.space.trial)
                wanted = after_guess or self.random.random() * found < 0.6
                sample = self._keep() if wanted else None
                exact = self._exact(log10_layouts)
                if found:
                    line.append((sample, estimate, exact, 0.0))
            board[self.chances == 1] = ord("F")
            after_guess = not found
            if found:
                np.copyto(board, numbers, where=safe)
                continue
            (y, x), best, greedy = self._guess(board, side_lines=exact is None)
            survived = numbers[y, x] != ord("*")
            share = self.trace if greedy and survived and exact is None else 0.0
            line.append((sample, estimate, best if exact is None else exact, share))
            if not survived:
                break
            board[y, x] = numbers[y, x]
        self._label(line)

    def _label(self, line: list[tuple[int | None, float, float | None, float]]) -> None:
        next_estimate = next_label = 1.0
        for sample, estimate, base, share in reversed(line):
            if base is None:
                base, share = next_estimate, self.trace
            next_estimate, next_label = estimate, base + share * (next_label - next_estimate)
            if sample is not None:
                self.labels[sample] = next_label

    def _guess(self, board: Board, side_lines: bool) -> tuple[tuple[int, int], float, bool]:
        outcomes, worths = self._try_digs()
        ranked = sorted(worths, key=worths.__getitem__, reverse=True)
        stride = board.shape[1] + 2
        if side_lines:
            chances = [chance for _, _, chance, _ in outcomes]
            for cell, number, _, _ in self.random.choices(outcomes, chances, k=SIDE_LINES):
                other = board.copy()
                other[int(cell) // stride - 1, int(cell) % stride - 1] = ord("0") + int(number)
                self._label_by_one_dig(other)
        explore = self.random.random() < EXPLORATION
        choice = self.random.choice(ranked[:6]) if explore else ranked[0]
        return (choice // stride - 1, choice % stride - 1), worths[ranked[0]], choice == ranked[0]

    def _label_by_one_dig(self, board: Board) -> None:
        log10_layouts = self._count(board)
        if log10_layouts is not None and log10_layouts > 0.1:
            appraise_counted(self.space.counter, self.space.grid, self.space.trial)
            # Trying every guess costs ten times as much as trying the one safe dig.
            wanted = (self.chances == 0).any() or self.random.random() < 0.35
            if wanted and (sample := self._keep()) is not None:
                exact = self._exact(log10_layouts)
                self.labels[sample] = exact or max(self._try_digs()[1].values())

    def _try_digs(self) -> tuple[list[list[float]], dict[int, float]]:
        space = self.space
        rows, _ = try_digs(
            space.counter, space.grid, space.trial, ANY_CELL, CANDIDATES, 100 * STEPS, self.outcomes
        )
        outcomes: list[list[float]] = self.outcomes[:rows].tolist()
        worths: dict[int, float] = {}
        for cell, _, chance, after in outcomes:
            worths[int(cell)] = worths.get(int(cell), 0) + chance * after
        return outcomes, worths

    def _count(self, board: Board) -> float | None:
        space = self.space
        status, *_, log10_layouts = count_board(
            space.counter, space.grid, board.tobytes(), self.mines, True, STEPS, self.chances,
            space.regions,
        )  # fmt: skip
        return log10_layouts if status == DONE else None

    def _exact(self, log10_layouts: float) -> float | None:
        if log10_layouts > EXACT_LOG10_LAYOUTS:
            return None
        space = self.space
        wins, layouts, _, _ = play_endgame(space.counter, space.grid, space.endgame, NO_CELL, STEPS)
        return None if wins == UNFINISHED else wins / layouts

    def _keep(self) -> int | None:
        rows = self.features.rows
        if not rows:
            return None
        self.cells.append(self.cell_rows[:rows].astype(np.float16))
        self.boards.append(self.board_row.copy())
        self.labels.append(np.nan)
        return len(self.labels) - 1

    def _choose_size(self) -> engine.Size:
        width, height = self.random.randint(8, 40), self.random.randint(8, 24)
        custom = engine.Size(width, height, round(width * height * self.random.uniform(0.16, 0.26)))
        sizes = [engine.EXPERT, custom, engine.INTERMEDIATE, engine.BEGINNER]
        return self.random.choices(sizes, [74, 14, 10, 2])[0]

    def _deal(self, size: engine.Size) -> tuple[Board, Board]:
        """The board after the first dig, and what each cell would show."""
        game = engine.apply(engine.new_game(size, self.random), engine.dig(3, 3))
        assert game.layout is not None
        board = np.frombuffer(bytearray(game.cells), np.uint8).reshape(size.height, size.width)
        return board, np.frombuffer(game.layout.numbers, np.uint8).reshape(board.shape)


def play_games(layers: Layers, seed: int, games: int, trace: float) -> Samples:
    player = Player(layers, seed, trace)
    for _ in range(games):
        player.play()
    return Samples(
        np.concatenate(player.cells),
        np.array([len(rows) for rows in player.cells]),
        np.array(player.boards),
        np.array(player.labels, np.float32),
    )
