import json
import math
import random
import subprocess
import sys
import time
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from distributed import LocalCluster

from app import bots, formats, solver
from app.cli import main
from app.engine import BEGINNER, Size
from app.errors import InvalidRequest

SMALL = Size(6, 6, 7)


def first_covered(board, mines):
    y, x = divmod("".join(board).index("#"), len(board[0]))
    return x, y


def without_times(result):
    return {
        name: replace(player, seconds_per_game=0, cpu_seconds_per_game=0)
        for name, player in result.players.items()
    }


def starting_at(cell):
    return lambda board, mines: [] if "".join(board).strip("#") else cell


def mines_of(game):
    return {(x, y) for y, row in enumerate(game.layout) for x, c in enumerate(row) if c == "*"}


@pytest.mark.parametrize(("rule", "spared"), [("opening", 9), ("safe", 1), ("any", 0)])
def test_other_first_digs_move_only_the_mines_that_they_must(rule, spared):
    for number in range(30):
        one, other = (
            mines_of(bots.play(starting_at(cell), "expert", seed=1, number=number, first_dig=rule))
            for cell in ((3, 3), (20, 10))
        )
        assert len(one) == len(other) == 99
        assert len(one - other) <= spared


@pytest.mark.parametrize(("rule", "free"), [("opening", 27), ("safe", 35), ("any", 36)])
def test_every_cell_that_the_rule_allows_is_mined_equally_often(rule, free):
    mined = Counter()
    for number in range(1500):
        game = bots.play(starting_at((2, 2)), SMALL, seed="fair", number=number, first_dig=rule)
        mined.update(mines_of(game))
    expected = 1500 * 7 / free
    assert len(mined) == free
    assert all(abs(times - expected) < 4 * math.sqrt(expected) for times in mined.values())


def test_rates_and_gains_are_those_of_the_games_played_one_by_one():
    players = {"safest": bots.safest, "advice": bots.advice, "twin": bots.safest}
    result = bots.arena(players, SMALL, games=200, seed=3).players
    safest, advice = (
        np.array([bots.play(player, SMALL, seed=3, number=n).won for n in range(200)], float)
        for player in (bots.safest, bots.advice)
    )
    assert (result["advice"].games, result["advice"].wins) == (200, advice.sum())
    assert result["advice"].win_rate == advice.mean()
    assert result["advice"].margin == pytest.approx(1.96 * advice.std() / 200**0.5, rel=0.05)
    gains = advice - safest
    assert result["advice"].gain == gains.mean()
    assert result["advice"].gain_margin == pytest.approx(1.96 * gains.std() / 200**0.5, rel=0.15)
    assert (result["twin"].gain, result["twin"].gain_margin) == (0, 0)
    assert result["advice"].cpu_seconds_per_game > 0


def test_a_short_run_with_no_win_claims_no_certainty():
    result = bots.arena({"a": "random", "b": first_covered}, "expert", games=5, seed=1).players
    assert result["b"].wins == result["b"].gain == 0
    assert result["b"].margin > 0.2
    assert result["b"].gain_margin > 0.2


def test_a_player_is_told_the_rule_if_it_asks():
    told = set()

    def player(board, mines, first_dig):
        told.add(first_dig)
        return first_covered(board, mines)

    bots.arena({"player": player}, SMALL, games=1, seed=1, first_dig="safe")
    assert told == {"safe"}


def test_a_cell_that_the_same_answer_opened_is_skipped():
    answer = np.array([(4, 4), (4, 5), (4, 4)], np.int8)
    game = bots.play(starting_at(answer), BEGINNER, seed=1)
    assert (game.digs, game.fault) == ([(4, 4)], "named no cell")


def hang(board, mines):
    while True:
        try:
            time.sleep(60)
        except Exception:
            continue


@pytest.mark.parametrize(
    ("player", "detail"),
    [
        (lambda board, mines: 1 / 0, "raised ZeroDivisionError: division by zero (in <lambda>"),
        (lambda board, mines: sys.exit(), "raised SystemExit"),
        (lambda board, mines: (1 / 0 for _ in board), "raised ZeroDivisionError"),
        (lambda board, mines: (-1, 0), "named (-1, 0), which is off the board"),
        (lambda board, mines: (0, 0), "named (0, 0), which is already open"),
        (lambda board, mines: [], "named no cell"),
        (lambda board, mines: iter(lambda: (0, 0), None), "named endless cells"),
        (lambda board, mines: None, "answered None"),
        (lambda board, mines: (0.0, 1.0), "answered (0.0, 1.0)"),
        (lambda board, mines: [(0, 1, 2)], "answered [(0, 1, 2)]"),
        (lambda board, mines: {"x": 0, "y": 1}, "answered {'x': 0, 'y': 1}"),
    ],
)
def test_a_fault_loses_the_game_and_the_run_goes_on(player, detail):
    result = bots.arena({"bad": player, "good": "safest"}, BEGINNER, games=3, seed=1).players
    assert [fault.game for fault in result["bad"].faults] == [0, 1, 2]
    assert result["bad"].faults[0].detail.startswith(detail)
    assert (result["bad"].wins, result["good"].wins, result["good"].faults) == (0, 3, [])


def test_a_player_in_this_process_is_interrupted():
    [player] = bots.arena({"hang": hang}, SMALL, games=2, seed=1, timeout=0.05).players.values()
    assert [fault.detail for fault in player.faults] == ["gave no answer in 0.05 s"] * 2


def test_the_callers_random_numbers_are_left_alone():
    before = random.getstate()
    bots.arena({"random": "random"}, SMALL, games=2, seed=1)
    assert random.getstate() == before


def test_results_are_the_same_here_on_several_cores_and_on_a_cluster(tmp_path):
    def moody(board, mines):
        if np.random.random() < 0.05:
            raise ValueError("Not today.")
        return bots.safest(board, mines) if random.random() < 0.8 else bots.random(board, mines)

    def run(**where):
        return without_times(bots.arena({"moody": moody}, SMALL, games=40, seed=2, **where))

    here = run()
    assert 0 < here["moody"].wins < 40 - len(here["moody"].faults) < 40
    assert run(jobs=2) == here
    with LocalCluster(
        n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        assert run(dask=cluster.scheduler_address) == here
        options = ["dataset", "--mode=beginner", "--games=3", "--jobs=1"]
        assert main([*options, f"--out={tmp_path}/a", f"--dask={cluster.scheduler_address}"]) == 0
    assert main([*options, f"--out={tmp_path}/b"]) == 0
    remote, local = sorted(tmp_path.glob("*/*"))
    assert remote.read_bytes() == local.read_bytes()


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"players": {}}, "at least one"),
        ({"players": {"a": 3}}, "not a function"),
        ({"players": {"a": "best"}}, "Unknown player 'best'"),
        ({"players": {"a": "missing.py:play"}}, "Cannot load missing.py:play: FileNotFoundError"),
        ({"players": {"a": "math:pi"}}, "pi is not a function"),
        ({"size": "huge"}, "Unknown mode"),
        ({"games": 0}, "`games`"),
        ({"jobs": 0}, "`jobs`"),
        ({"timeout": 0}, "`timeout`"),
        ({"first_dig": "classic"}, "`first_dig`"),
        ({"dask": "nonsense://127.0.0.1"}, "Cannot reach a Dask scheduler"),
    ],
)
def test_a_wrong_argument_is_named(wrong, message):
    with pytest.raises(InvalidRequest, match=message):
        bots.arena(**{"players": {"a": "safest"}, "size": SMALL, "games": 1, "seed": 1} | wrong)


UNRULY = """
import itertools, os, pathlib
from app import bots

print("loading")

def play(board, mines):
    print("thinking", flush=True)
    games = pathlib.Path(__file__).with_name("games")
    if not "".join(board).strip("#"):
        games.write_text(games.read_text() + "x")
        return 2, 2
    if games.read_text() == "x":
        os._exit(7)
    if games.read_text() == "xx":
        sum(itertools.repeat(0))  # No signal interrupts this.
    return bots.safest(board, mines)
"""


def test_the_command_outlives_a_crash_and_a_hang_in_compiled_code(tmp_path, capfd):
    (tmp_path / "random.py").write_text(UNRULY)
    (tmp_path / "games").touch()
    name, losses = f"{tmp_path}/random.py:play", tmp_path / "lost"
    options = ["--mode=beginner", "--games=3", "--seed=1", "--jobs=1", "--timeout=3", "--json"]
    assert main(["arena", name, *options, f"--losses={losses}"]) == 0
    output, errors = capfd.readouterr()
    player = json.loads(output)["players"][name]
    assert player["wins"] == 1
    assert player["faults"] == [
        {"game": 0, "detail": "crashed with exit status 7"},
        {"game": 1, "detail": "gave no answer in 3 s"},
    ]
    assert "forfeited 2 of 3 games" in errors
    assert [main(["review", str(file)]) for file in losses.iterdir()] == [0, 0]


def test_each_loss_is_a_file_that_review_reads(tmp_path):
    players = {"../a": "random", "..:a": "safest"}
    result = bots.arena(players, SMALL, games=10, seed=1, first_dig="safe", losses=tmp_path)
    files = list(tmp_path.iterdir())
    assert len(files) == sum(10 - player.wins for player in result.players.values()) > 10
    for file in files:
        reading = formats.read(file.read_bytes())
        moves = [each.move for each in reading.moves]
        assert reading.first_dig == "safe"
        assert reading.layout[moves[-1].y][moves[-1].x] == "*"
        assert len(solver.review_layout(reading.layout, moves, first_dig="safe").moves) == len(
            moves
        )


def test_a_missing_extra_is_named():
    script = "import sys, app.cli; sys.modules['joblib'] = None; sys.exit(app.cli.main())"
    command = [sys.executable, "-c", script, "arena", "safest"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert ".[bots]" in done.stderr
