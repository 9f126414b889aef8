"""Win rates of advice on seeded games, paired with digging the safest cell on the same layouts.

Besides plain wins there is a rate with some of the luck taken out, which has the same mean and a
narrower interval: each guess is credited with its odds instead of its fate, and a solved endgame
with its exact chance.
"""

import argparse
import math
import random
import statistics
import textwrap
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from tqdm import tqdm

from app import engine, solver
from app.solver.counting.count import Count, count
from app.solver.strategy.choice import FULL_EFFORT, Choice, Effort, choose, opening_cell
from benchmarks.peer import peer_expert_seconds

# Advice with one idea taken away. None is the baseline, which has none of them.
STRATEGIES: dict[str, Effort | None] = {
    "advice": FULL_EFFORT,
    "safest": None,
    "no-endgame": FULL_EFFORT._replace(sure_layouts=0, tried_layouts=0),
    "small-endgame": FULL_EFFORT._replace(tried_layouts=0),
    "no-unavoidable": FULL_EFFORT._replace(unavoidable=False),
    "one-dig-ahead": FULL_EFFORT._replace(deeper_steps=0),
    "no-lookahead": FULL_EFFORT._replace(first_steps=0),
}
# Any constant leaves the mean unchanged, and one near the truth narrows the interval most.
WORTH_OF_SURVIVING = 0.65


class Result(NamedTuple):
    won: bool
    without_luck: float
    seconds: float


def play(size: engine.Size, rule: engine.FirstDig, effort: Effort | None, seed: str) -> Result:
    started = time.process_time()
    game = _start(size, rule, random.Random(seed))
    luck, exact = 0.0, None
    while not game.is_over:
        budget = solver.Budget()
        counted = count(solver.read_position(game.board, game.mines), budget)
        choice = choose(counted, rule, budget, effort) if effort else _safest(counted)
        cells = counted.analysis.safe_cells or [choice.cell]
        game = engine.apply(game, *(engine.dig(*cell) for cell in cells))
        exact = choice.win_probability if exact is None else exact
        if exact is None:
            luck += WORTH_OF_SURVIVING * (
                counted.analysis.risk(choice.cell) - (game.status == "lost")
            )
    won = game.status == "won"
    return Result(won, (won if exact is None else exact) - luck, time.process_time() - started)


def _start(size: engine.Size, rule: engine.FirstDig, rng: random.Random) -> engine.GameState:
    """A game after any first dig that its rule protects."""
    if rule == engine.FirstDig.ANY:
        area = size.width * size.height
        cells = rng.sample("*.", area, counts=[size.mines, area - size.mines])
        return engine.layout_game(textwrap.wrap("".join(cells), size.width))
    game = engine.new_game(size, rng, first_dig=rule)
    untouched = solver.analyze(game.board, game.mines)
    return engine.apply(game, engine.dig(*opening_cell(untouched, rule)))


def _safest(counted: Count) -> Choice:
    assert counted.analysis.safest is not None
    return Choice(counted.analysis.safest.cells[0], "safest")


def play_each(
    size: engine.Size, rule: engine.FirstDig, efforts: Sequence[Effort | None], seed: str
) -> list[Result]:
    return [play(size, rule, effort, seed) for effort in efforts]


def percent(values: Sequence[float]) -> str:
    """A mean with its 95% interval."""
    error = 1.96 * statistics.stdev(values) / math.sqrt(len(values))
    return f"{100 * statistics.fmean(values):6.2f} ± {100 * error:.2f}"


def report(names: Sequence[str], results: Sequence[Sequence[Result]], unit: float) -> None:
    headings = ("", "won, %", "less the first", "without luck", "less the first")
    print("".join(f"{heading:>15}" for heading in headings), " CPU a game")
    for name, games in zip(names, results, strict=True):
        columns = []
        for field in ("won", "without_luck"):
            own = [float(getattr(game, field)) for game in games]
            gaps = [
                value - getattr(game, field) for value, game in zip(own, results[0], strict=True)
            ]
            columns += [percent(own), percent(gaps) if name != names[0] else ""]
        seconds = statistics.fmean(game.seconds for game in games)
        cost = f"{seconds * 1000:.1f} ms = {seconds / unit:.1f} peer analyses"
        print(f"{name:15}{''.join(f'{column:>15}' for column in columns)}  {cost}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "strategies", nargs="*", metavar="|".join(STRATEGIES), default=["advice", "safest"]
    )
    parser.add_argument("--mode", choices=engine.CLASSIC_SIZES, default="expert")
    parser.add_argument(
        "--first-dig", type=engine.FirstDig, choices=engine.FirstDig, default="opening"
    )
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", default="arena", help="names the set of layouts")
    args = parser.parse_args()
    if unknown := set(args.strategies) - set(STRATEGIES):
        parser.error(f"unknown strategy: {', '.join(unknown)}")

    solver.warm_up()
    efforts = [STRATEGIES[name] for name in args.strategies]
    play_seed = partial(play_each, engine.CLASSIC_SIZES[args.mode], args.first_dig, efforts)
    seeds = [f"{args.seed} {number}" for number in range(args.games)]
    with ProcessPoolExecutor(initializer=solver.warm_up) as workers:
        played = workers.map(play_seed, seeds, chunksize=25)
        results = list(tqdm(played, total=args.games, unit="game", mininterval=1))
    unit = peer_expert_seconds()
    print(f"{args.games} {args.mode} games; a peer analysis takes {unit * 1000:.2f} ms")
    report(args.strategies, list(zip(*results, strict=True)), unit)


if __name__ == "__main__":
    main()
