"""Whether `win_estimate` holds on boards far larger than expert.

Few such games are won, so each is played to its end: when a guess would hit a mine, the covered
mines are drawn again. The chance of having survived every guess is then what that game is worth.
"""

import argparse
import random
import statistics

from app.engine import Size, apply, dig, new_game, resumed_game
from app.solver import advise, analyze, sample_layouts

SIZES = [Size(40, 40, 330), Size(60, 60, 790), Size(80, 80, 1220), Size(150, 150, 3400)]


def chance_of_winning(size: Size, seed: int) -> float:
    rng, chance = random.Random(seed), 1.0
    game = new_game(size, rng)
    game = apply(game, dig(*advise(game.board, game.mines).cell))
    while not game.is_over:
        cells = analyze(game.board, game.mines).safe_cells
        if not cells:
            advice = advise(game.board, game.mines)
            (x, y), rows = advice.cell, game.layout.rows
            while rows[y][x] == "*":
                [rows] = sample_layouts(game.board, game.mines, seed=rng.getrandbits(32))
            game, cells = resumed_game(rows, game.board), [advice.cell]
            chance *= 1 - advice.mine_probability
        game = apply(game, *(dig(*cell) for cell in cells))
    return chance


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60, help="of each size")
    games = parser.parse_args().games
    print("board             estimate, %   won, %")
    for size in SIZES:
        estimate = advise(["#" * size.width] * size.height, size.mines).win_estimate
        chances = [chance_of_winning(size, seed) for seed in range(games)]
        margin = 1.96 * statistics.stdev(chances) / games**0.5
        print(
            f"{f'{size.width}×{size.height}/{size.mines}':<18}{100 * estimate:>11.0f}"
            f"{100 * statistics.mean(chances):>9.0f} ± {100 * margin:.0f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
