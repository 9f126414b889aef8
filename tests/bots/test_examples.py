"""The guide's example programs, and the training that plays through the arena's games."""

import re
import runpy
from pathlib import Path

import numpy as np

from app import bots
from app.solver.strategy.network import trained_network
from training.advice.fitting import Learner
from training.advice.self_play import play_games

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_short_bot_plays():
    result = bots.arena({"mine": f"{EXAMPLES}/my_bot.py:play"}, "intermediate", games=20, seed=1)
    assert result.players["mine"].faults == []
    assert result.players["mine"].wins > 12


def test_the_small_model_learns(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["train_model.py", "--steps=300", "--games=100"])
    runpy.run_path(str(EXAMPLES / "train_model.py"), run_name="__main__")
    rates = list(map(float, re.findall(r"steps +([\d.]+)", capsys.readouterr().out)))
    assert rates[0] < 2 <= rates[-1]


def test_self_play_labels_positions_much_as_the_trained_network_does():
    samples = play_games(trained_network(), "test", 0.8, range(8))
    assert len(samples.labels) > 100
    assert Learner(np.random.default_rng(1), dict(trained_network())).error(samples) < 0.1
