"""Reviewing whole games, beside ms-toollib analysing each of their positions once.

python -m benchmarks.review [--games 40]
"""

import argparse
import random
import statistics
from functools import partial

from app.engine import EXPERT, GameState, Move, Size, apply, apply_all, dig, new_game, restart
from app.solver import Budget, analyze, review, warm_up
from benchmarks.peer import cpu_seconds, peer_analysis

_LARGEST = Size(200, 200, 8000)


def play(size: Size, seed: int, *, lucky: bool = False) -> tuple[GameState, list[Move]]:
    """Dig what is proven, else a safest cell. A lucky player's guesses never lose."""
    rng = random.Random(seed)
    moves = [dig(3, 3)]
    game = apply(new_game(size, rng), *moves)
    assert game.layout is not None
    rows = game.layout.rows
    while not game.is_over:
        analysis = analyze(game.board, game.mines)
        assert analysis.safest is not None
        cells = analysis.safe_cells or [rng.choice(analysis.safest.cells)]
        digs = [dig(x, y) for x, y in cells if not (lucky and rows[y][x] == "*")]
        if not digs:
            safe_cells_left = (
                dig(x, y)
                for y, row in enumerate(game.board)
                for x, shown in enumerate(row)
                if shown == "#" and rows[y][x] == "."
            )
            digs = [next(safe_cells_left)]
        outcome = apply_all(game, digs)
        game, recorded = outcome.state, outcome.recorded
        moves += recorded
    return game, moves


def peer_seconds(game: GameState, moves: list[Move]) -> float:
    state, total = restart(game), 0.0
    for move in moves:
        total += cpu_seconds(peer_analysis(state.board, state.mines))
        state = apply(state, move)
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="expert games")
    games = [play(EXPERT, seed) for seed in range(parser.parse_args().games)]
    warm_up()
    times = [
        (game.status, cpu_seconds(partial(review, game, moves)), peer_seconds(game, moves))
        for game, moves in games
    ]
    print("Review / peer; the target is 1 or less.")
    print("expert   games  review ms  peer ms  total  median  worst")
    for name in "won", "lost", "all":
        if rows := [(ours, peer) for status, ours, peer in times if name in (status, "all")]:
            ours, peer = map(statistics.mean, zip(*rows, strict=True))
            ratios = [ours / peer for ours, peer in rows]
            print(
                f"{name:<8}{len(rows):>6}{ours * 1000:>11.1f}{peer * 1000:>9.1f}"
                f"{ours / peer:>7.2f}{statistics.median(ratios):>8.2f}{max(ratios):>7.2f}"
            )

    game, moves = play(_LARGEST, 0, lucky=True)
    budget, found = Budget(), []
    seconds = cpu_seconds(lambda: found.append(review(game, moves, budget)))
    judged = sum(move.verdict is not None for move in found[0].moves)
    print(
        f"A won 200×200/8000 game: {judged:,} of {len(moves):,} digs judged, {found[0].guesses} "
        f"guesses, {seconds:.1f} s, {1 - budget.left / Budget().left:.0%} of the budget."
    )


if __name__ == "__main__":
    main()
