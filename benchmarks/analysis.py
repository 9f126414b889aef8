"""`analyze` beside ms-toollib: row strings in, probabilities out, and no cache of results.

Each position is solved once, as a bot does. A repeat would find the processor's caches and branch
predictor trained on that very position. Each large one is solved in a fresh child process, which
gives its peak memory and lets the peer be stopped at a time limit.
"""

import argparse
import multiprocessing
import random
import resource
import statistics
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from app import engine, solver
from app.errors import PositionTooComplex
from benchmarks.peer import cpu_seconds, peer_analysis, peer_expert_seconds
from tests.solver.known import positions
from tests.solver.naive import lattice

EXPERT_RUNS = 9
EXPERT_POSITIONS = 300
PEER_LIMIT = 10  # Seconds.
_ADDRESS_SPACE = 4 << 30
_HEADINGS = f"{'ms':>8}{'peak MB':>9}{'budget':>9}"


class Run(NamedTuple):
    seconds: float
    megabytes: float
    steps: int | None  # None: refused.


def expert() -> None:
    """Our share of a run lasts only milliseconds, so several runs are made, in fresh processes."""
    # Not at the top, where the children that measure their own memory would import it too.
    from benchmarks.games import expert_positions

    seed = random.randbytes(4).hex()
    drawn = expert_positions(seed, EXPERT_RUNS * EXPERT_POSITIONS)
    print(f"{EXPERT_RUNS} runs, each of {EXPERT_POSITIONS} new positions from the seed {seed}")
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as processes:
        runs = list(processes.map(_expert_run, [drawn[n::EXPERT_RUNS] for n in range(EXPERT_RUNS)]))
    for name, middle in (("median", statistics.median), ("mean", statistics.fmean)):
        pairs = [(middle(ours), middle(theirs)) for ours, theirs in runs]
        ratios = sorted(peer / own for own, peer in pairs)
        own, peer = map(statistics.median, zip(*pairs, strict=True))
        print(
            f"expert {name}: {own * 1e6:.1f} µs, peer {peer * 1e6:.0f} µs: "
            f"{statistics.median(ratios):.1f} times (from {ratios[0]:.1f} to {ratios[-1]:.1f})"
        )


def _expert_run(boards: list[tuple[list[str], int]]) -> tuple[list[float], list[float]]:
    """Our seconds for each position, and then the peer's."""
    solver.analyze(["1#", "##"], 1)
    ours = [cpu_seconds(partial(solver.analyze, *each)) for each in boards]
    return ours, [cpu_seconds(peer_analysis(*each)) for each in boards]


def odds() -> None:
    """The peer has no number odds. The least that it would need is an analysis for each number."""
    ours, theirs, single = [], [], []
    for known in positions("expert")[::12]:
        position = solver.read_position(known["board"], known["mines"])
        boards = [
            position.showing(odds.cell, str(number)).board
            for odds in solver.cell_odds(position).cells
            for number, chance in enumerate(odds.numbers)
            if chance
        ]
        ours.append(cpu_seconds(partial(solver.cell_odds, known["board"], known["mines"])))
        theirs.append(sum(cpu_seconds(peer_analysis(board, known["mines"])) for board in boards))
        single.append(cpu_seconds(peer_analysis(known["board"], known["mines"])))
    own, peer, unit = map(statistics.median, (ours, theirs, single))
    print(
        f"odds of a frontier: {own * 1e3:.2f} ms = {own / unit:.1f} peer analyses; "
        f"the peer on every number {peer * 1e3:.0f} ms: {peer / own:.0f} times"
    )


def samples() -> None:
    boards = [(known["board"], known["mines"]) for known in positions("expert")[::4]]
    counting = [cpu_seconds(partial(solver.analyze, *each)) for each in boards]
    drawing = [cpu_seconds(partial(solver.sample_layouts, *each, 1000)) for each in boards]
    own, unit = statistics.median(drawing), statistics.median(counting)
    print(
        f"1,000 samples: {own * 1e3:.1f} ms = {own / unit:.0f} analyses, "
        f"or {own / peer_expert_seconds():.1f} of the peer's"
    )


def large() -> None:
    print(f"{'':24}{_HEADINGS}{'peer ms':>9}{'times':>7}")
    for known in positions("large") + positions("beyond"):
        own = _in_child(_ours, known["board"], known["mines"], limit=60)
        assert own is not None
        peer = None
        if "probabilities" in known:
            peer = _in_child(_theirs, known["board"], known["mines"], limit=PEER_LIMIT)
        versus = f"{peer.seconds * 1e3:9.0f}{peer.seconds / own.seconds:7.0f}" if peer else ""
        print(f"{known['id']:24}{_columns(own)}{versus}", flush=True)


def growth() -> None:
    from benchmarks.games import lucky_game

    print(f"{'half played, 20% mines':24}{_HEADINGS}")
    for side in (50, 100, 150, 200):
        size = engine.Size(side, side, side * side // 5)
        game = lucky_game(size, share=0.5)
        digs = [engine.dig(*cell) for cell in game.digs]
        board = engine.apply(engine.layout_game(game.layout), *digs).board
        own = _in_child(_ours, board, size.mines, limit=60)
        assert own is not None
        print(f"{f'{side}x{side}':24}{_columns(own)}", flush=True)


def seeds() -> None:
    """The share of the budget that the hardest family takes on seeds that it has not met."""
    for size in ((30, 16, 99), (16, 30, 99), (17, 17, 60)):
        shares = []
        for seed in range(100):
            budget = solver.Budget()
            solver.analyze(lattice(*size, random.Random(seed)), size[2], budget=budget)
            shares.append(1 - budget.left / solver.DEFAULT_STEPS)
        print(
            f"100 lattices {size}: median {statistics.median(shares):.1%}, most {max(shares):.1%}"
        )


def _columns(run: Run) -> str:
    share = "refused" if run.steps is None else f"{run.steps / solver.DEFAULT_STEPS:.2%}"
    return f"{run.seconds * 1e3:8.2f}{run.megabytes:9.0f}{share:>9}"


def _ours(board: Sequence[str], mines: int) -> tuple[float, int | None]:
    budget, refusals = solver.Budget(), []

    def solve() -> None:
        try:
            solver.analyze(board, mines, budget=budget)
        except PositionTooComplex as refusal:
            refusals.append(refusal)

    return cpu_seconds(solve), None if refusals else solver.DEFAULT_STEPS - budget.left


def _theirs(board: Sequence[str], mines: int) -> tuple[float, int | None]:
    return cpu_seconds(peer_analysis(board, mines)), None


Job = Callable[[Sequence[str], int], tuple[float, int | None]]


def _in_child(job: Job, board: Sequence[str], mines: int, *, limit: float) -> Run | None:
    """None if the job takes too long or crashes."""
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    child = context.Process(target=_child, args=(job, board, mines, sender))
    child.start()
    sender.close()
    try:
        receiver.recv()
        return receiver.recv() if receiver.poll(limit) else None
    except EOFError:
        return None
    finally:
        child.kill()
        child.join()


def _child(job: Job, board: Sequence[str], mines: int, sender: Connection) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (_ADDRESS_SPACE, _ADDRESS_SPACE))
    job(["1#", "##"], 1)
    sender.send("loaded")
    seconds, steps = job(board, mines)
    # Not ru_maxrss, which a child inherits from its parent.
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    sender.send(Run(seconds, int(status["VmHWM"].split()[0]) / 1024, steps))


def main() -> None:
    parts = {part.__name__: part for part in (expert, odds, samples, large, growth, seeds)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args().only
    solver.warm_up()
    for name in [only] if only else parts:
        parts[name]()
        print()


if __name__ == "__main__":
    main()
