"""Train the appraising network by self-play, and write it where the solver reads it.

Its seeds begin with "training", so that it shares no layout with a benchmark.
"""

import argparse
import json
from functools import partial
from pathlib import Path

import numpy as np

from app import bots
from app.solver.kernels.feature_table import FEATURE_NAMES
from app.solver.strategy.network import NETWORK_FILE, read_network
from training.advice.fitting import BATCH, Learner
from training.advice.self_play import Layers, Samples, play_games

BATCHES = [range(1500), range(1500, 3000)]
REUSE = 6  # How often a sample is learned from, on average.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100, help="how many rounds of 3,000 games")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="a network to go on from")
    parser.add_argument("--out", type=Path, default=NETWORK_FILE)
    parser.add_argument("--rate", type=float, default=2e-3, help="the first learning rate")
    args = parser.parse_args()
    learner = Learner(np.random.default_rng(args.seed), args.start and read_network(args.start))
    pool: list[Samples] = []
    for turn in range(args.rounds):
        # An untrained network's estimates are noise, so early labels use only real outcomes.
        trace = 0.8 if args.start or turn > 4 else 1.0
        work = partial(play_games, learner.network(), f"training {args.seed} {turn}", trace)
        played = list(bots.run_batches(work, BATCHES, jobs=-1))
        print(f"round {turn}: error on new games {learner.error(played[-1]):.4f}", flush=True)
        pool += played
        del pool[: -len(BATCHES) * min(25, 2 + turn // 2)]
        fresh = sum(len(samples.rows) for samples in played)
        learner.fit(pool, REUSE * fresh // BATCH, args.rate * (1.03 - turn / args.rounds))
        _write(learner.network(), args.out)


def _write(layers: Layers, path: Path) -> None:
    lines = [f'"features": {json.dumps(FEATURE_NAMES)}'] + [
        f'"{name}": {json.dumps(layer.astype(float).round(5).tolist())}'.replace("], ", "],\n")
        for name, layer in layers.items()
    ]
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
