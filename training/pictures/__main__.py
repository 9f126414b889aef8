"""Train the picture reader's networks on drawn boards, and write them where the reader finds them.

Seeds here are integers and the benchmark's are text, so the two never share a picture.
"""

import argparse
import itertools

import numpy as np
import torch

from app.formats.pictures.networks import WEIGHTS_FILE
from training.pictures.fitting import Weights, fit_alone, fit_in_context
from training.pictures.lessons import draw_examples, draw_lesson


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--looks", type=int, default=12_000, help="for the first network")
    parser.add_argument("--games", type=int, default=4_000, help="for the second network")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    torch.set_num_threads(1)  # Threads would add in varying orders, and so vary the weights.
    torch.set_flush_denormal(True)
    seeds = itertools.count(args.seed * 10**6)

    examples = [example for _ in range(args.looks) for example in draw_examples(next(seeds))]
    weights = fit_alone(_seeded(args.seed), examples, epochs=5)
    _write(weights)
    # These pictures are new to the first network, so the second learns how far to trust it.
    lessons = [draw_lesson(next(seeds)) for _ in range(args.games)]
    _write(weights | fit_in_context(_seeded(args.seed), lessons, epochs=5))


def _seeded(seed: int) -> np.random.Generator:
    torch.manual_seed(seed)
    return np.random.default_rng(seed)


def _write(weights: Weights) -> None:
    halves = {name: layer.astype(np.float16) for name, layer in weights.items()}
    np.savez_compressed(WEIGHTS_FILE, **halves)


if __name__ == "__main__":
    main()
