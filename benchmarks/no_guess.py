"""The CPU time to make a no-guess board, and one of each difficulty.

python -m benchmarks.no_guess [--boards 200] [--proved 20]
"""

import argparse
import random
import statistics
import time
from functools import partial

from app.engine import BEGINNER, CLASSIC_SIZES, EXPERT, INTERMEDIATE, Cell, Size
from app.solver import no_guess_layout, warm_up
from benchmarks.peer import cpu_seconds, peer_expert_seconds
from tests.solver.techniques import difficulty_of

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
    parser.add_argument("--proved", type=int, default=20, help="of each size and difficulty")
    arguments = parser.parse_args()
    warm_up()
    time_sizes(arguments.boards)
    time_levels(arguments.boards, arguments.proved)


def time_sizes(boards: int) -> None:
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


def time_levels(boards: int, proved: int) -> None:
    rng = random.SystemRandom()
    print("\nThe target is 300 ms or less for 99% of expert boards.")
    print(f"{'board':<22}{'median ms':>10}{'99% ms':>8}{'level confirmed':>17}")
    for name, size in CLASSIC_SIZES.items():
        for level in "easy", "medium", "hard":
            times, confirmed = [], []
            for number in range(boards):
                cell = Cell(rng.randrange(size.width), rng.randrange(size.height))
                start = time.process_time()
                layout = no_guess_layout(size, cell, rng, difficulty=level)
                times.append(1000 * (time.process_time() - start))
                if number < proved:
                    confirmed.append(difficulty_of(layout.rows, cell) == level)
            print(
                f"{f'{name}, {level}':<22}{statistics.median(times):>10.1f}"
                f"{sorted(times)[boards * 99 // 100]:>8.0f}"
                f"{f'{sum(confirmed)} of {len(confirmed)}':>17}"
            )


if __name__ == "__main__":
    main()
