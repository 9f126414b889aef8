"""Train a small network to play beginner games, and print its learning curve.

It looks at the 5×5 square around a covered cell and predicts the chance of a mine there. It goes
over the board a few times, and sees its last predictions, so a mine that one pass finds can clear a
cell in the next. The vector environment supplies the positions, and the exact chances as labels.
"""

import argparse

import gymnasium
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from app import bots

SIDE, UNITS, PASSES = 5, 64, 3
CHANNELS = 4  # Whether a cell is open, its number, whether it is covered, and its predicted risk.
BOARDS, RATE = 8, 0.01


def squares(boards, risks):
    """One row for each covered cell, in reading order: the channels of the square around it."""
    covered = boards < 0
    channels = np.stack([~covered, boards.clip(0) / 2, covered, 2 * risks], axis=-1)
    margin = (SIDE // 2, SIDE // 2)
    padded = np.pad(channels.astype(np.float32), ((0, 0), margin, margin, (0, 0)))
    around = sliding_window_view(padded, (SIDE, SIDE), axis=(1, 2))[covered]
    return around.reshape(len(around), -1)


class Model:
    """One hidden layer, trained by Adam. The middle cell, always covered, serves as a bias."""

    def __init__(self, rng):
        shapes = (SIDE * SIDE * CHANNELS, UNITS), (UNITS,)
        self.weights = [rng.normal(0, 0.1, shape).astype(np.float32) for shape in shapes]
        self.momenta = [np.zeros_like(each) for each in self.weights]
        self.variances = [np.zeros_like(each) for each in self.weights]

    def forward(self, inputs):
        hidden = np.maximum(inputs @ self.weights[0], 0)
        return hidden, (1 + np.tanh(hidden @ self.weights[1] / 2)) / 2

    def learn(self, inputs, hidden, errors, rate):
        slope = errors / len(errors)
        gradients = inputs.T @ (np.outer(slope, self.weights[1]) * (hidden > 0)), slope @ hidden
        for layer, gradient in enumerate(gradients):
            self.momenta[layer] += 0.1 * (gradient - self.momenta[layer])
            self.variances[layer] += 0.01 * (gradient**2 - self.variances[layer])
            spread = np.sqrt(self.variances[layer]) + 1e-6
            self.weights[layer] -= rate * self.momenta[layer] / spread

    def risks(self, boards, labels=None, rate=0):
        """Each cell's predicted chance of a mine. Given labels, every pass also learns."""
        covered, risks = boards < 0, np.zeros(boards.shape)
        for _ in range(PASSES):
            inputs = squares(boards, risks)
            hidden, risks[covered] = self.forward(inputs)
            if labels is not None:
                self.learn(inputs, hidden, (risks - labels)[covered].astype(np.float32), rate)
        return risks

    def play(self, board, mines):
        """The model as a player for the arena."""
        boards = np.array([[[-1 if cell == "#" else int(cell) for cell in row] for row in board]])
        y, x = divmod(safest_cells(boards, self.risks(boards))[0], len(board[0]))
        return x, y


def safest_cells(boards, risks):
    return np.where(boards < 0, risks, np.inf).reshape(len(boards), -1).argmin(axis=1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=4000)
    parser.add_argument("--games", type=int, default=200, help="for each point of the curve")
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
        risks = model.risks(boards, info["probabilities"], RATE * (1 - step / args.steps))
        boards, _, _, _, info = envs.step(safest_cells(boards, risks))
    report("safest", bots.safest)


if __name__ == "__main__":
    main()
