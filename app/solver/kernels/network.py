"""A small neural network that estimates the chance of winning from a position's features.

Two layers turn each cell's row into units. Half of them are summed over the cells, for trouble
that adds up; the others keep their maximum, for the best next move. A last layer joins them with
the board's features into a hazard, and the chance is exp(-hazard).
"""

import math
from typing import Annotated, cast

import numpy as np

from app.solver.kernels.compiler import kernel
from app.solver.kernels.feature_table import BOARD_FEATURES, CELL_FEATURES
from app.solver.kernels.features import Features
from app.solver.kernels.structs import Float32s, Struct

UNITS = 48
SUMMED = 24
POOLED = UNITS + BOARD_FEATURES
SUM_SCALE = 0.125
SHARPNESS = 16.0  # The sharpness of the softplus that keeps the hazard positive.
# Plain floats would widen the arithmetic to 64 bits, and halve its speed.
_ZERO, _SUM_SCALE = cast(float, np.float32(0)), cast(float, np.float32(SUM_SCALE))


class Network(Struct):
    """A layer's weights are a row of units for each input, then a row of biases."""

    first: Annotated[Float32s, (CELL_FEATURES + 1) * UNITS]
    second: Annotated[Float32s, (UNITS + 1) * UNITS]
    joining: Annotated[Float32s, (POOLED + 1) * UNITS]
    output: Annotated[Float32s, POOLED + UNITS + 1]
    ceiling: Annotated[Float32s, POOLED]  # Caps pooled values at the most seen in training.
    # Scratch.
    hidden: Annotated[Float32s, UNITS]
    units: Annotated[Float32s, UNITS]
    pooled: Annotated[Float32s, POOLED]


@kernel
def appraise(network: Network, features: Features) -> float:
    pooled, units = network.pooled, network.units
    for unit in range(UNITS):
        pooled[unit] = 0.0
    for row in range(features.rows):
        _layer(network.first, features.of_cells, row * CELL_FEATURES, CELL_FEATURES, network.hidden)
        _layer(network.second, network.hidden, 0, UNITS, units)
        for unit in range(SUMMED):
            pooled[unit] += units[unit] * _SUM_SCALE
        for unit in range(SUMMED, UNITS):
            pooled[unit] = max(pooled[unit], units[unit])
    for index in range(BOARD_FEATURES):
        pooled[UNITS + index] = features.of_board[index]
    hazard = 0.0
    for index in range(POOLED):
        pooled[index] = min(pooled[index], network.ceiling[index])
        hazard += network.output[index] * pooled[index]
    _layer(network.joining, pooled, 0, POOLED, units)
    for unit in range(UNITS):
        hazard += network.output[POOLED + unit] * units[unit]
    hazard += network.output[POOLED + UNITS]
    return math.exp(-max(hazard, 0.0) - math.log1p(math.exp(-abs(hazard) * SHARPNESS)) / SHARPNESS)


@kernel
def _layer(weights: Float32s, inputs: Float32s, offset: int, size: int, out: Float32s) -> None:
    # Units in the outer loop, so that the compiler unrolls the inner one and vectorises this.
    for unit in range(UNITS):
        total = weights[size * UNITS + unit]
        for index in range(size):
            total += weights[index * UNITS + unit] * inputs[offset + index]
        out[unit] = total if total > _ZERO else _ZERO
