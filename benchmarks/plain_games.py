"""Play the public `advise` as an outside bot would, and check its `win_estimate` against the games.

This shares neither the engine nor its layouts with the arena, so each checks the other's win rate.
"""

import argparse
import math
import random
import statistics
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from app.engine import CLASSIC_SIZES, Size
from app.solver import advise
from benchmarks.arena import WORTH_OF_SURVIVING, in_parallel, percent

Point = tuple[int, int]


class Game(NamedTuple):
    won: bool
    without_luck: float  # See the arena.
    estimates: list[float]  # Every `win_estimate` that was not exact.


def play(size: Size, rule: str, seed: str) -> Game:
    first = _first_cell(size, rule)
    protected = {first} if rule == "safe" else {first, *_around(first, size)}
    free = [
        (x, y) for y in range(size.height) for x in range(size.width) if (x, y) not in protected
    ]
    mines = set(random.Random(seed).sample(free, size.mines))
    board = [["#"] * size.width for _ in range(size.height)]
    digs, estimates, luck, exact = [first], [], 0.0, None
    while not mines.intersection(digs):
        _open(board, digs, mines, size)
        advice = advise(["".join(row) for row in board], size.mines)
        if advice.cell is None:
            break
        digs = [*advice.safe_cells] or [advice.cell]
        exact = advice.win_probability if exact is None else exact
        if exact is None:
            estimates.append(advice.win_estimate)
            luck += WORTH_OF_SURVIVING * (advice.mine_probability - (advice.cell in mines))
    won = not mines.intersection(digs)
    return Game(won, (won if exact is None else exact) - luck, estimates)


@cache
def _first_cell(size: Size, rule: str) -> Point:
    return advise(["#" * size.width] * size.height, size.mines, first_dig=rule).cell


def _open(board: list[list[str]], cells: Sequence[Point], mines: set[Point], size: Size) -> None:
    waiting = list(cells)
    for x, y in waiting:
        if board[y][x] == "#":
            board[y][x] = str(len(mines.intersection(_around((x, y), size))))
            if board[y][x] == "0":
                waiting += _around((x, y), size)


@cache
def _around(cell: Point, size: Size) -> list[Point]:
    square = [(cell[0] + dx, cell[1] + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
    return [(x, y) for x, y in square if 0 <= x < size.width and 0 <= y < size.height]


def report_calibration(games: Sequence[Game]) -> None:
    """For each tenth of the range, the mean estimate beside how often those positions were won."""
    print(f"{'estimate':>10}{'positions':>11}{'mean, %':>9}{'won, %':>8}{'gap':>7}")
    for tenth in range(10):
        by_game = defaultdict(list)
        for number, game in enumerate(games):
            for estimate in game.estimates:
                if min(int(10 * estimate), 9) == tenth:
                    by_game[number].append(estimate)
        if len(by_game) < 2:
            continue
        positions = sum(map(len, by_game.values()))
        mean = sum(map(sum, by_game.values())) / positions
        # The positions of one game share its fate, so the interval treats each game as one draw.
        gaps = [games[number].won * len(held) - sum(held) for number, held in by_game.items()]
        gap, error = sum(gaps) / positions, 1.96 * statistics.stdev(gaps) * math.sqrt(len(gaps))
        print(
            f"{f'{10 * tenth}-{10 * tenth + 10}%':>10}{positions:11,}{100 * mean:9.1f}"
            f"{100 * (mean + gap):8.1f}{100 * gap:+7.1f} ± {100 * error / positions:.1f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mode", choices=CLASSIC_SIZES, default="expert")
    parser.add_argument("--first-dig", choices=("opening", "safe"), default="opening")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--skip", type=int, default=0, help="how many layouts to pass over first")
    parser.add_argument("--jobs", type=int, default=-1)
    args = parser.parse_args()
    size, rule = CLASSIC_SIZES[args.mode], args.first_dig
    games = in_parallel(
        lambda number: play(size, rule, f"plain {rule} {args.skip + number}"), args.games, args.jobs
    )
    print("won, %:", percent([game.won for game in games]))
    print("without luck:", percent([game.without_luck for game in games]))
    report_calibration(games)


if __name__ == "__main__":
    # The workers find a cached function by its module's name, and their `__main__` is not this one.
    from benchmarks import plain_games

    plain_games.main()
