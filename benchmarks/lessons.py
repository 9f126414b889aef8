"""How many steps a lesson takes, over whole expert games that follow the lessons.

python -m benchmarks.lessons [--games 40]
"""

import argparse
import statistics
from collections import Counter

from app import bots
from app.engine import EXPERT, Cell
from app.solver import Lesson, advise, lesson


def lessons_of_a_game(number: int) -> list[Lesson]:
    """Dig each lesson's cell, and follow the advice where there is no lesson."""
    lessons = []

    def player(board: list[str], mines: int) -> Cell | None:
        if found := lesson(board, mines):
            lessons.append(found)
        return (found or advise(board, mines)).cell

    bots.play(player, EXPERT, seed="lessons", number=number)
    return lessons


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="expert games")
    games = parser.parse_args().games
    lessons = [found for number in range(games) for found in lessons_of_a_game(number)]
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
