import math

import numpy as np
import pytest
from pyarrow import parquet

from app import bots, engine, solver
from app.cli import main
from app.errors import InvalidRequest

SMALL = engine.Size(6, 5, 6)


def safe_by_one_number(board):
    cells = {(x, y): shown for y, row in enumerate(board) for x, shown in enumerate(row)}
    covered = [cell for cell, shown in cells.items() if shown == "#"]
    clues = [
        (int(shown), {other for other in covered if math.dist(cell, other) < 2})
        for cell, shown in cells.items()
        if shown != "#"
    ]
    mines = {cell for number, around in clues if len(around) == number for cell in around}
    met = [around for number, around in clues if len(around & mines) == number]
    return {cell for around in met for cell in around - mines}


def test_the_rows_are_advices_games_wherever_no_single_number_helps(tmp_path):
    expected = []
    for number in range(30):
        boards = []

        def player(board, mines, boards=boards):
            if cells := safe_by_one_number(board):
                return cells
            boards.append(board)
            return solver.advise(board, mines).cell

        game = bots.play(player, SMALL, seed=5, number=number)
        expected += [(number, board, game.layout, game.won) for board in boards]

    assert bots.dataset(tmp_path, SMALL, games=30, seed=5) == len(expected) > 60
    rows = parquet.read_table(tmp_path).to_pylist()
    assert [(row["game"], row["board"], row["layout"], row["won"]) for row in rows] == expected
    for row in rows:
        chances = solver.analyze(row["board"], row["mines"]).probabilities.ravel()
        assert row["probabilities"] == [None if np.isnan(each) else each for each in chances]
        advice = solver.advise(row["board"], row["mines"]).as_dict()
        assert (row["advice"], row["win_estimate"]) == (advice["cell"], advice["win_estimate"])


def test_a_run_resumes_and_extends_to_the_same_files(tmp_path):
    whole, pieced = tmp_path / "whole", tmp_path / "pieced"
    bots.dataset(whole, SMALL, games=130, seed=1)
    bots.dataset(pieced, SMALL, games=110, seed=1)
    (pieced / "_part-000001-99.tmp").write_bytes(b"PAR1 and then a kill")
    first = (pieced / "part-000000.parquet").stat()
    bots.dataset(pieced, SMALL, games=130, seed="1")
    bots.dataset(pieced, SMALL, games=130, seed=1)
    assert (pieced / "part-000000.parquet").stat().st_ino == first.st_ino
    assert {file.name: file.read_bytes() for file in pieced.iterdir()} == {
        file.name: file.read_bytes() for file in whole.iterdir()
    }


def test_a_folder_with_other_things_is_refused_and_left_alone(tmp_path):
    bots.dataset(tmp_path, SMALL, games=2, seed=1)
    before = (tmp_path / "part-000000.parquet").read_bytes()
    with pytest.raises(InvalidRequest, match=r'other games: 6x5 .* seed "1"'):
        bots.dataset(tmp_path, SMALL, games=2, seed=2)
    with pytest.raises(InvalidRequest, match="more games"):
        bots.dataset(tmp_path, SMALL, games=1, seed=1)
    (tmp_path / "notes.txt").write_text("Mine.")
    with pytest.raises(InvalidRequest, match=r"notes\.txt is no whole shard"):
        bots.dataset(tmp_path, SMALL, games=3, seed=1)
    assert (tmp_path / "part-000000.parquet").read_bytes() == before


def test_the_command_says_what_it_wrote_or_why_it_could_not(tmp_path, capsys):
    options = ["dataset", "--mode=beginner", "--games=3", "--jobs=1"]
    assert main([*options, f"--out={tmp_path}"]) == 0
    assert f"{len(parquet.read_table(tmp_path))} positions from 3 games" in capsys.readouterr().out
    assert main([*options, f"--out={tmp_path}/part-000000.parquet"]) == 1
    assert "Cannot write" in capsys.readouterr().err
