"""Steps a CPU second on 1,024 expert boards with random actions: ours, the engine's and Jumanji's.

Jumanji needs JAX, so install it apart and name its Python: `--jumanji /path/to/venv/bin/python`.
"""

import argparse
import random
import subprocess
import time
from collections.abc import Callable

import numpy as np

BOARDS = 1024
WIDTH, HEIGHT, MINES = 30, 16, 99
SECONDS = 2


def steps_a_second(step: Callable[[np.ndarray], object]) -> float:
    """`step` takes an action for each board. Its first calls may compile, and are not timed."""
    generator = np.random.default_rng(1)

    def step_at_random() -> None:
        step(generator.integers(WIDTH * HEIGHT, size=BOARDS))

    for _ in range(10):
        step_at_random()
    calls, started = 0, time.process_time()
    while (seconds := time.process_time() - started) < SECONDS:
        step_at_random()
        calls += 1
    return calls * BOARDS / seconds


def vector() -> float:
    import gymnasium

    envs = gymnasium.make_vec("app.bots:Minesweeper-v0", BOARDS, mode="expert")
    envs.reset(seed=1)
    return steps_a_second(envs.step)


def plain_engine() -> float:
    """It makes no observations, which favours it."""
    from app import engine

    rng = random.Random(1)
    games = [engine.new_game(engine.EXPERT, rng) for _ in range(BOARDS)]

    def step(actions: np.ndarray) -> None:
        games[:] = [
            engine.new_game(engine.EXPERT, rng)
            if game.is_over
            else engine.apply(game, engine.dig(*engine.cell_at(action, WIDTH)))
            for game, action in zip(games, actions.tolist(), strict=True)
        ]

    return steps_a_second(step)


def jumanji() -> float:
    import jax
    from jumanji.environments import Minesweeper
    from jumanji.environments.logic.minesweeper.generator import UniformSamplingGenerator
    from jumanji.wrappers import AutoResetWrapper, VmapWrapper

    env = VmapWrapper(AutoResetWrapper(Minesweeper(UniformSamplingGenerator(HEIGHT, WIDTH, MINES))))
    state, _ = jax.jit(env.reset)(jax.random.split(jax.random.PRNGKey(1), BOARDS))
    compiled = jax.jit(env.step)

    def step(actions: np.ndarray) -> None:
        nonlocal state
        state, _ = jax.block_until_ready(compiled(state, np.stack(divmod(actions, WIDTH), axis=1)))

    return steps_a_second(step)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jumanji", metavar="PYTHON", help="a Python that has Jumanji")
    python = parser.parse_args().jumanji
    rates = {"vector environment": vector(), "engine": plain_engine()}
    if python:
        script = "from benchmarks.environments import jumanji; print(jumanji())"
        rates["Jumanji"] = float(subprocess.check_output([python, "-c", script]))
    ours = rates["vector environment"]
    for name, rate in rates.items():
        print(f"{name:20}{rate:12,.0f} steps a CPU second; ours is {ours / rate:.0f} times")


if __name__ == "__main__":
    main()
