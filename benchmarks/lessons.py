"""How many steps a lesson takes, over whole expert games that follow the lessons.

python -m benchmarks.lessons [--games 40]
"""

import argparse
import random
import statistics
from collections import Counter
from collections.abc import Iterator

from app.engine import EXPERT, apply, dig, new_game
from app.solver import Lesson, advise, lesson


def lessons_of_a_game(seed: int) -> Iterator[Lesson]:
    """Dig each lesson's cell, and follow the advice where there is no lesson."""
    game = new_game(EXPERT, random.Random(seed))
    while not game.is_over:
        if found := lesson(game.board, game.mines):
            yield found
        cell = found.cell if found else advise(game.board, game.mines).cell
        assert cell is not None
        game = apply(game, dig(*cell))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="expert games")
    games = parser.parse_args().games
    lessons = [found for seed in range(games) for found in lessons_of_a_game(seed)]
    lengths = sorted(len(found.steps) for found in lessons)
    print(f"{len(lessons):,} lessons in {games} games. The target is a median of 4 steps or less.")
    print(
        f"Steps: median {statistics.median(lengths):g}, "
        f"99th percentile {lengths[len(lengths) * 99 // 100]}, most {lengths[-1]}."
    )
    last_steps = (found.steps[-1] for found in lessons)
    endings = Counter("chain" if step.chain else step.technique for step in last_steps)
    for ending, times in endings.most_common():
        print(f"{times:>7,} end in {ending}")


if __name__ == "__main__":
    main()
