"""Fitting the network to labelled positions: its forward pass in NumPy, gradients, and Adam."""

import numpy as np
from numpy.typing import NDArray

from app.solver.kernels.feature_table import CELL_FEATURES
from app.solver.kernels.network import POOLED, SHARPNESS, SUM_SCALE, SUMMED, UNITS
from training.advice.self_play import Layers, Samples

Array = NDArray[np.float32]

BATCH = 256
DECAY = 0.01
AVERAGING = 0.001  # The layers that play are a running average of those that learn.


class Learner:
    def __init__(self, random: np.random.Generator, start: Layers | None) -> None:
        self.random, self.updates = random, 0
        self.layers = start or _fresh_layers(random)
        self.ceiling = self.layers.pop("ceiling", np.full(POOLED, 1e9, np.float32))
        self.average = {name: layer.copy() for name, layer in self.layers.items()}
        self.momentum = {name: np.zeros_like(layer) for name, layer in self.layers.items()}
        self.square = {name: np.zeros_like(layer) for name, layer in self.layers.items()}

    def network(self) -> Layers:
        return {name: layer.copy() for name, layer in self.average.items()} | {
            "ceiling": self.ceiling
        }

    def fit(self, pool: list[Samples], batches: int, rate: float) -> None:
        starts = [np.cumsum(samples.rows) - samples.rows for samples in pool]
        highest = np.zeros(POOLED, np.float32)
        for index in self.random.integers(len(pool), size=batches):
            chosen = self.random.integers(len(pool[index].rows), size=BATCH)
            _, gradients, pooled = _pass(self.layers, _select(pool[index], starts[index], chosen))
            np.maximum(highest, pooled.max(axis=0), out=highest)
            self._step(gradients, rate)
        self.ceiling = highest

    def error(self, samples: Samples) -> float:
        """The root mean square error of the averaged layers."""
        chosen = np.arange(min(len(samples.rows), 20_000))
        return _pass(
            self.average, _select(samples, np.cumsum(samples.rows) - samples.rows, chosen)
        )[0]

    def _step(self, gradients: Layers, rate: float) -> None:
        self.updates += 1
        rate *= min(1, self.updates / 1000)
        for name, gradient in gradients.items():
            self.momentum[name] += 0.1 * (gradient - self.momentum[name])
            self.square[name] += 0.002 * (gradient**2 - self.square[name])
            direction = self.momentum[name] / (np.sqrt(self.square[name]) + 1e-7)
            self.layers[name] -= rate * (direction + DECAY * self.layers[name])
            weight = max(AVERAGING, 10 / (self.updates + 9))
            self.average[name] += weight * (self.layers[name] - self.average[name])


def _fresh_layers(random: np.random.Generator) -> Layers:
    layers = {
        name: random.normal(0, inputs**-0.5, (inputs + 1, UNITS)).astype(np.float32)
        for name, inputs in (("first", CELL_FEATURES), ("second", UNITS), ("joining", POOLED))
    }
    layers["output"] = np.zeros((POOLED + UNITS + 1, 1), np.float32)
    layers["output"][-1] = 0.6
    return layers


def _select(samples: Samples, starts: NDArray[np.int64], chosen: NDArray[np.int64]) -> Samples:
    rows = samples.rows[chosen]
    offsets = np.repeat(starts[chosen] - (np.cumsum(rows) - rows), rows)
    cells = samples.cells.take(offsets + np.arange(len(offsets)), axis=0)
    return Samples(cells, rows, samples.boards[chosen], samples.labels[chosen])


def _pass(layers: Layers, batch: Samples) -> tuple[float, Layers, Array]:
    """The error, the gradient of its square, and the pooled units."""
    gradients: Layers = {}

    def forward(name: str, inputs: Array) -> Array:
        return inputs @ layers[name][:-1] + layers[name][-1]

    def backward(name: str, inputs: Array, slope: Array) -> Array:
        gradients[name] = np.vstack((inputs.T @ slope, np.ones(len(slope), np.float32) @ slope))
        return slope @ layers[name][:-1].T

    starts = np.cumsum(batch.rows) - batch.rows
    cells = batch.cells.astype(np.float32)
    hidden = np.maximum(forward("first", cells), 0)
    units = np.maximum(forward("second", hidden), 0)
    sums = np.add.reduceat(units[:, :SUMMED], starts) * SUM_SCALE
    maxima = np.maximum.reduceat(units[:, SUMMED:], starts)
    pooled = np.hstack((sums, maxima, batch.boards))
    joined = np.maximum(forward("joining", pooled), 0)
    both = np.hstack((pooled, joined))
    hazard = forward("output", both)
    softplus = np.logaddexp(0, SHARPNESS * hazard)
    chance = np.exp(-softplus / SHARPNESS)
    miss = chance - batch.labels[:, None]

    slope = backward("output", both, miss * chance * np.expm1(-softplus) / len(miss))
    slope = slope[:, :POOLED] + backward("joining", pooled, slope[:, POOLED:] * (joined > 0))
    slope[:, :SUMMED] *= SUM_SCALE
    floors = np.hstack((np.zeros_like(sums), maxima)).clip(1e-30)
    slope = np.repeat(slope[:, :UNITS], batch.rows, axis=0)
    slope *= units >= np.repeat(floors, batch.rows, axis=0)
    backward("first", cells, backward("second", hidden, slope) * (hidden > 0))
    return float(np.sqrt(np.mean(miss**2))), gradients, pooled
