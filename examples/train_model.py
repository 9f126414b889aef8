"""Train a small network to play beginner games, and print its learning curve.

It looks at the 5×5 square around a covered cell and predicts the chance of a mine there. The vector
environment supplies the positions, and the exact chances as labels. Needs only the `bots` extra.
"""

import argparse

import gymnasium
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from app import bots

SIDE, SYMBOLS, UNITS = 5, 11, 64  # A cell shows 0 to 8, lies outside the board, or is covered.
OUTSIDE, COVERED = 9, -1
BOARDS, BATCH, RATE = 16, 256, 0.01


def squares(boards):
    """The square around each covered cell, in reading order, as rows of zeros and ones."""
    margin = (SIDE // 2, SIDE // 2)
    padded = np.pad(boards, ((0, 0), margin, margin), constant_values=OUTSIDE)
    around = sliding_window_view(padded, (SIDE, SIDE), axis=(1, 2))[boards == COVERED]
    return np.eye(SYMBOLS, dtype=np.float32)[around].reshape(len(around), -1)


class Model:
    """One hidden layer, trained by Adam. Inputs that sum to a constant make biases unneeded."""

    def __init__(self, rng):
        shapes = (SIDE * SIDE * SYMBOLS, UNITS), (UNITS,)
        self.weights = [rng.normal(0, 0.1, shape).astype(np.float32) for shape in shapes]
        self.momenta = [np.zeros_like(each) for each in self.weights]
        self.variances = [np.zeros_like(each) for each in self.weights]

    def forward(self, inputs):
        hidden = np.maximum(inputs @ self.weights[0], 0)
        return hidden, (1 + np.tanh(hidden @ self.weights[1] / 2)) / 2

    def learn(self, inputs, labels, rate):
        hidden, chances = self.forward(inputs)
        slope = (chances - labels.astype(np.float32)) / len(labels)
        gradients = inputs.T @ (np.outer(slope, self.weights[1]) * (hidden > 0)), slope @ hidden
        for layer, gradient in enumerate(gradients):
            self.momenta[layer] += 0.1 * (gradient - self.momenta[layer])
            self.variances[layer] += 0.01 * (gradient**2 - self.variances[layer])
            self.weights[layer] -= (
                rate * self.momenta[layer] / (self.variances[layer] + 1e-12) ** 0.5
            )

    def actions(self, boards):
        """For each board, the covered cell that looks safest."""
        risks = np.full(boards.shape, np.inf)
        risks[boards == COVERED] = self.forward(squares(boards))[1]
        return risks.reshape(len(boards), -1).argmin(axis=1)

    def play(self, board, mines):
        """The model as a player for the arena."""
        cells = np.array([[COVERED if cell == "#" else int(cell) for cell in row] for row in board])
        y, x = divmod(self.actions(cells[None])[0], len(board[0]))
        return x, y


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=4000)
    parser.add_argument("--games", type=int, default=500, help="for each point of the curve")
    args = parser.parse_args()
    rng = np.random.default_rng(1)
    model = Model(rng)
    envs = gymnasium.make_vec("app.bots:Minesweeper-v0", BOARDS, probabilities=True)
    boards, info = envs.reset(seed=1)

    def report(label, player):
        result = bots.arena({label: player}, "beginner", games=args.games, seed="curve")
        rate, margin = result.players[label].win_rate, result.players[label].margin
        print(f"{label:>12} {100 * rate:5.1f} ± {100 * margin:.1f}% {'█' * round(40 * rate)}")

    points = {0, *(args.steps // 4**power for power in range(4))}
    for step in range(args.steps + 1):
        if step in points:
            report(f"{step} steps", model.play)
        inputs, labels = squares(boards), info["probabilities"][boards == COVERED]
        chosen = rng.integers(len(labels), size=BATCH)
        model.learn(inputs[chosen], labels[chosen], RATE * (1 - step / args.steps))
        boards, _, _, _, info = envs.step(model.actions(boards))
    report("safest", bots.safest)


if __name__ == "__main__":
    main()
