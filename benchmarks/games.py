"""Games and positions for the benchmarks to work on."""

import random
import tempfile

from pyarrow import parquet

from app import bots, solver
from app.engine import EXPERT, Cell, Size

_POSITIONS_PER_GAME = 10  # The mean is over 20, so this plays enough games.


def expert_positions(seed: str, count: int) -> list[tuple[list[str], int]]:
    """Positions from advice's games at which no single number gives a safe cell."""
    with tempfile.TemporaryDirectory() as folder:
        bots.dataset(folder, EXPERT, games=count // _POSITIONS_PER_GAME, seed=seed)
        boards = parquet.read_table(folder)["board"].to_pylist()
    begun = [board for board in boards if "".join(board).strip("#")]
    return [(board, EXPERT.mines) for board in random.Random(seed).sample(begun, count)]


def lucky_game(size: Size, share: float = 1.0) -> bots.Game:
    """Dig what is proven, else the safest cell that is no mine, until this share is open."""
    first, untouched = Cell(3, 3), ["#" * size.width] * size.height
    layout = bots.play(lambda *_: first, size, seed="lucky").layout

    def player(board: list[str], mines: int) -> list[Cell]:
        if board == untouched:
            return [first]
        if "".join(board).count("#") <= (1 - share) * size.width * size.height:
            return []
        analysis = solver.analyze(board, mines)
        if safe_cells := analysis.safe_cells:
            return safe_cells
        ys, xs = analysis.undecided.nonzero()
        cells = map(Cell, xs.tolist(), ys.tolist())
        return [min((cell for cell in cells if layout[cell.y][cell.x] == "."), key=analysis.risk)]

    return bots.play(player, size, seed="lucky")
