"""Reviewing whole games, beside ms-toollib analysing each of their positions once.

python -m benchmarks.review [--games 40]
"""

import argparse
import statistics
from functools import partial

from app import bots
from app.engine import EXPERT, Move, Size, apply, dig, layout_game
from app.solver import Budget, review_layout, warm_up
from benchmarks.games import lucky_game
from benchmarks.peer import cpu_seconds, peer_analysis

_LARGEST = Size(200, 200, 8000)


def moves_of(game: bots.Game) -> list[Move]:
    return [dig(*cell) for cell in game.digs]


def our_seconds(game: bots.Game) -> float:
    return cpu_seconds(partial(review_layout, game.layout, moves_of(game)))


def peer_seconds(game: bots.Game) -> float:
    state, total = layout_game(game.layout), 0.0
    for move in moves_of(game):
        total += cpu_seconds(peer_analysis(state.board, state.mines))
        state = apply(state, move)
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="expert games")
    numbers = range(parser.parse_args().games)
    games = [bots.play(bots.safest, EXPERT, seed="review", number=number) for number in numbers]
    warm_up()
    times = [
        ("won" if game.won else "lost", our_seconds(game), peer_seconds(game)) for game in games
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

    game = lucky_game(_LARGEST)
    moves, budget, found = moves_of(game), Budget(), []
    seconds = cpu_seconds(lambda: found.append(review_layout(game.layout, moves, budget=budget)))
    judged = sum(move.verdict is not None for move in found[0].moves)
    print(
        f"A won 200×200/8000 game: {judged:,} of {len(moves):,} digs judged, {found[0].guesses} "
        f"guesses, {seconds:.1f} s, {1 - budget.left / Budget().left:.0%} of the budget."
    )


if __name__ == "__main__":
    main()
