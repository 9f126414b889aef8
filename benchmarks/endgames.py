"""What advice gains by its long endgame search, with no luck in the measure.

Advice plays without that search. Wherever the search would have finished, both digs are played out
on every layout that fits, and the game is credited with the difference between their wins.
"""

import argparse
from functools import partial

from app import bots, solver
from app.engine import EXPERT, Cell, FirstDig
from app.solver.counting.count import count
from app.solver.strategy.choice import FULL_EFFORT, choose
from app.solver.strategy.endgame import solve_endgame
from benchmarks.arena import STRATEGIES, in_parallel, percent

_LATE_LOG10_LAYOUTS = 6  # Until then `safest` plays, which is ten times as quick.


def gain_in_a_game(seed: str, number: int) -> float:
    gains = []

    def player(board: list[str], mines: int) -> list[Cell]:
        counted = count(solver.read_position(board, mines), solver.Budget())
        if safe_cells := counted.analysis.safe_cells:
            return safe_cells
        if counted.analysis.log10_layouts > _LATE_LOG10_LAYOUTS:
            return bots.safest(board, mines)
        without = choose(counted, FirstDig.OPENING, solver.Budget(), STRATEGIES["no-retry"])
        if without.win_probability is not None:
            return []  # From here on, both play perfectly.
        if 10**counted.analysis.log10_layouts <= FULL_EFFORT.tried_layouts:
            best = solve_endgame(counted, solver.Budget(FULL_EFFORT.retried_steps))
            if best.win_probability is not None and best.best != without.cell:
                played = solve_endgame(counted, solver.Budget(10**12), without.cell)
                gains.append(best.win_probability - played.win_probability)
        return [without.cell]

    bots.play(player, EXPERT, seed=seed, number=number)
    return sum(gains)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--seed", default="exact gains")
    parser.add_argument("--jobs", type=int, default=-1)
    args = parser.parse_args()
    gains = in_parallel(partial(gain_in_a_game, args.seed), args.games, args.jobs)
    print(f"{sum(gain > 0 for gain in gains)} of {args.games} games gain.")
    print("Points gained:", percent(gains, digits=3))


if __name__ == "__main__":
    main()
