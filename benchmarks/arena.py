"""Win rates of advice on seeded games, paired with digging the safest cell on the same layouts.

Besides plain wins there is a rate with some of the luck taken out, which has the same mean and a
narrower interval: each guess is credited with its odds instead of its fate, and a solved endgame
with its exact chance.
"""

import argparse
import math
import statistics
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from app import bots, engine, solver
from app.solver.counting.count import count
from app.solver.strategy.choice import FULL_EFFORT, Choice, Effort, choose
from benchmarks.peer import peer_expert_seconds

T = TypeVar("T")

# Advice with one idea taken away. None is the baseline, which has none of them.
STRATEGIES: dict[str, Effort | None] = {
    "advice": FULL_EFFORT,
    "safest": None,
    "no-endgame": FULL_EFFORT._replace(sure_layouts=0, tried_layouts=0),
    "small-endgame": FULL_EFFORT._replace(tried_layouts=0),
    "no-retry": FULL_EFFORT._replace(retried_steps=0),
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


def play(
    size: engine.Size, rule: engine.FirstDig, effort: Effort | None, seed: str, number: int
) -> Result:
    risks: list[float] = []
    exact = None

    def player(board: list[str], mines: int) -> list[engine.Cell]:
        nonlocal exact
        budget = solver.Budget()
        counted = count(solver.read_position(board, mines), budget)
        safe_cells = counted.analysis.safe_cells
        if safe_cells:
            return safe_cells
        if effort:
            choice = choose(counted, rule, budget, effort)
        else:
            choice = Choice(bots.safest(board, mines, rule)[0], "safest")
        exact = choice.win_probability if exact is None else exact
        is_protected = rule != engine.FirstDig.ANY and not "".join(board).strip("#")
        if exact is None and not is_protected:
            risks.append(counted.analysis.risk(choice.cell))
        return [choice.cell]

    started = time.process_time()
    won = bots.play(player, size, seed=seed, number=number, first_dig=rule).won
    luck = WORTH_OF_SURVIVING * (sum(risks) - (exact is None and not won))
    return Result(won, (won if exact is None else exact) - luck, time.process_time() - started)


def in_parallel(play_number: Callable[[int], T], games: int, jobs: int) -> list[T]:
    """What a function gives for each game's number."""

    def play_batch(numbers: range) -> list[T]:
        solver.warm_up()
        return list(map(play_number, numbers))

    batches = [range(games)[start : start + 25] for start in range(0, games, 25)]
    played = bots.run_batches(play_batch, batches, jobs=jobs, progress=True)
    return [result for batch in played for result in batch]


def percent(values: Sequence[float], digits: int = 2) -> str:
    """A mean with its 95% interval."""
    error = 1.96 * statistics.stdev(values) / math.sqrt(len(values))
    return f"{100 * statistics.fmean(values):6.{digits}f} ± {100 * error:.{digits}f}"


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
    parser.add_argument("--jobs", type=int, default=-1)
    args = parser.parse_args()
    if unknown := set(args.strategies) - set(STRATEGIES):
        parser.error(f"unknown strategy: {', '.join(unknown)}")

    size, efforts = engine.CLASSIC_SIZES[args.mode], [STRATEGIES[name] for name in args.strategies]
    results = in_parallel(
        lambda number: [play(size, args.first_dig, each, args.seed, number) for each in efforts],
        args.games,
        args.jobs,
    )
    unit = peer_expert_seconds()
    print(f"{args.games} {args.mode} games; a peer analysis takes {unit * 1000:.2f} ms")
    report(args.strategies, list(zip(*results, strict=True)), unit)


if __name__ == "__main__":
    main()
