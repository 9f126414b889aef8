"""The time to make a no-guess board, in ms-toollib expert analyses.

python -m benchmarks.no_guess [--boards 200]
"""

import argparse
import random
import statistics
from functools import partial

from app.engine import BEGINNER, EXPERT, INTERMEDIATE, Cell, Size
from app.solver import no_guess_layout, warm_up
from benchmarks.peer import cpu_seconds, peer_expert_seconds

# Each size, and what to divide the number of boards by. The large ones are as dense as expert.
_SIZES = (
    (BEGINNER, 1),
    (INTERMEDIATE, 1),
    (EXPERT, 1),
    (Size(50, 50, 516), 2),
    (Size(100, 100, 2063), 5),
    (Size(200, 200, 8250), 20),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=200, help="of each classic size")
    boards = parser.parse_args().boards
    warm_up()
    unit, rng = peer_expert_seconds(), random.SystemRandom()
    print(f"One ms-toollib expert analysis: {unit * 1000:.2f} ms. First digs fall anywhere.")
    print(f"{'board':<14}{'boards':>7}{'median ms':>11}{'slowest ms':>12}{'median / peer':>15}")
    for size, divisor in _SIZES:
        digs = [
            Cell(rng.randrange(size.width), rng.randrange(size.height))
            for _ in range(max(1, boards // divisor))
        ]
        times = [cpu_seconds(partial(no_guess_layout, size, cell, rng)) for cell in digs]
        median, name = statistics.median(times), f"{size.width}×{size.height}/{size.mines}"
        print(
            f"{name:<14}{len(times):>7}{median * 1000:>11.1f}{max(times) * 1000:>12.1f}"
            f"{median / unit:>15.1f}{'  (target: 20 or less)' if size == EXPERT else ''}"
        )


if __name__ == "__main__":
    main()
