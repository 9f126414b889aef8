"""What fifty puzzles cost, and whether an independent solver confirms them.

python -m benchmarks.puzzles [--batches 10]
"""

import argparse
import random
import statistics
import time

from app.solver import DEFAULT_STEPS, PUZZLE_TECHNIQUES, Budget, puzzle, warm_up
from tests.solver.techniques import faults_of

_BATCH = 50


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=10, help="of fifty, for each technique")
    batches = parser.parse_args().batches
    warm_up()
    rng = random.SystemRandom()
    print("The target: fifty puzzles of any technique fit one request's budget.")
    print(f"{'technique':<17}{'CPU s':>7}{'budget':>8}{'at most':>9}{'distinct':>10}{'faulty':>8}")
    for technique in PUZZLE_TECHNIQUES:
        puzzles, shares = [], []
        start = time.process_time()
        for _ in range(batches):
            seeded, budget = random.Random(rng.random()), Budget()
            puzzles += [puzzle(seeded, technique, budget) for _ in range(_BATCH)]
            shares.append(1 - budget.left / DEFAULT_STEPS)
        seconds = (time.process_time() - start) / batches
        print(
            f"{technique:<17}{seconds:>7.2f}{statistics.mean(shares):>8.0%}{max(shares):>9.0%}"
            f"{len({tuple(each.board) for each in puzzles}):>10}"
            f"{sum(bool(faults_of(each)) for each in puzzles):>8}"
        )


if __name__ == "__main__":
    main()
