"""For people who write bots: an arena, Gymnasium environments and data sets.

Importing this package registers the environment `Minesweeper-v0`.
"""

from importlib.util import find_spec

if not all(map(find_spec, ("cloudpickle", "distributed", "gymnasium", "joblib", "pyarrow"))):
    raise ModuleNotFoundError(
        "The arena, the environments and data sets need the `bots` extra. In the project's "
        'folder, run pip install ".[bots]".',
        name=__name__,
    )

import gymnasium

from app.bots.datasets import dataset
from app.bots.environments import MinesweeperEnv, MinesweeperVectorEnv
from app.bots.games import Game, Player, play
from app.bots.matches import arena
from app.bots.players import advice, random, safest
from app.bots.results import ArenaResult, Fault, PlayerResult
from app.bots.workers import run_batches

__all__ = [
    "ArenaResult",
    "Fault",
    "Game",
    "MinesweeperEnv",
    "MinesweeperVectorEnv",
    "Player",
    "PlayerResult",
    "advice",
    "arena",
    "dataset",
    "play",
    "random",
    "run_batches",
    "safest",
]

gymnasium.register(
    "Minesweeper-v0",
    entry_point="app.bots:MinesweeperEnv",
    vector_entry_point="app.bots:MinesweeperVectorEnv",
)
