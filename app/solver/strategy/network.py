"""The trained network, which estimates the chance of winning a position."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from app.solver.counting.count import Count
from app.solver.counting.workspace import Workspace
from app.solver.kernels.digs import Trial, appraise_board
from app.solver.kernels.feature_table import FEATURE_NAMES

Layers: TypeAlias = Mapping[str, NDArray[np.float32]]

NETWORK_FILE = Path(__file__).with_name("network.json")


def read_network(path: Path) -> dict[str, NDArray[np.float32]]:
    stored = json.loads(path.read_bytes())
    if stored.pop("features") != FEATURE_NAMES:
        raise ValueError(f"{path} was trained on other features than feature_table.py names.")
    return {name: np.array(weights, np.float32) for name, weights in stored.items()}


@cache
def trained_network() -> Layers:
    return read_network(NETWORK_FILE)


def trial_with(network: Layers, space: Workspace) -> Trial:
    """A workspace's memory for trying digs, with a network's weights copied into it."""
    for name, weights in network.items():
        np.asarray(getattr(space.trial.network, name))[:] = weights.ravel()
    return space.trial


def appraise(counted: Count, network: Layers) -> float:
    """The network's estimate for a position with a total, without looking ahead."""
    tables = counted.tables
    return appraise_board(tables.counter, tables.grid, trial_with(network, tables))
