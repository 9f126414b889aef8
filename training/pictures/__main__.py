"""Train the picture reader's networks on drawn boards, and write them where the reader finds them.

Seeds here are integers and the benchmark's are text, so the two never share a picture.
"""

import argparse

import numpy as np
import torch

from app.formats.pictures.networks import WEIGHTS_FILE
from training.pictures.fitting import Weights, fit_alone, fit_in_context
from training.pictures.lessons import draw_lesson


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=int, default=4000, help="to draw and learn from")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    torch.set_num_threads(1)  # Threads would add in varying orders, and so vary the weights.
    torch.set_flush_denormal(True)
    first = args.seed * args.pictures
    lessons = [draw_lesson(seed) for seed in range(first, first + args.pictures)]

    examples = [example for lesson in lessons for example in lesson.examples]
    weights = fit_alone(_seeded(args.seed), examples, epochs=8)
    _write(weights)
    games = [lesson for lesson in lessons if lesson.playable]
    _write(weights | fit_in_context(_seeded(args.seed), games, epochs=5))


def _seeded(seed: int) -> np.random.Generator:
    torch.manual_seed(seed)
    return np.random.default_rng(seed)


def _write(weights: Weights) -> None:
    halves = {name: layer.astype(np.float16) for name, layer in weights.items()}
    np.savez_compressed(WEIGHTS_FILE, **halves)


if __name__ == "__main__":
    main()
