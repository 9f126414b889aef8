"""`minesweeper review` and `minesweeper convert`."""

import json

import pytest

from app.cli import main
from tests.formats.recording import evf

LAYOUT = [".*..", "...."]
LOST = evf(LAYOUT, [("left", 3, 0), ("right", 0, 0), ("left", 1, 0)], player=b"\x1b[2J")


@pytest.fixture
def run(tmp_path, capsysbinary):
    def run(command, data, *options):
        file = tmp_path / "file"
        file.write_bytes(data)
        return main([command, str(file), *options]), *capsysbinary.readouterr()

    return run


def test_a_review_is_a_readable_report(run):
    status, output, _ = run("review", LOST)
    assert status == 0
    assert output.startswith(b"Lost in 1.00 s.\nBoard: 4x2, mines: 1, moves: 3.\n")
    assert b"    2    1.00 s  dig (1,0)      This took a risk of 50%" in output
    assert b"\x1b" not in output


def test_a_review_gives_the_speed_and_says_what_lost_the_game(run):
    clicks = [(0, 0, 0), (0, 0, 500), (2, 0, 2000)]
    moves = [{"action": "dig", "x": x, "y": y, "at_ms": at_ms} for x, y, at_ms in clicks]
    _, output, _ = run("review", json.dumps({"layout": ["..*.."], "moves": moves}).encode())
    assert output.decode().splitlines()[3:6] == [
        "3BV cleared: 1, 3BV/s: 0.50, efficiency: 0.33, clicks: 3, of which wasted: 1.",
        "Guesses: 0.",
        "Move 2 lost the game. It was no guess, but a blunder: it was certain to hit a mine.",
    ]
    assert b"The easiest safe cell was (3,0), by the technique mine_count." in output


def test_a_review_as_json(run):
    review = json.loads(run("review", LOST, "--json")[1])
    assert [(move["index"], move["hit_cells"]) for move in review["moves"]] == [
        (0, []),
        (2, [{"x": 1, "y": 0}]),
    ]


def test_a_replays_layout_converts(run):
    assert run("convert", LOST, "--to", "mbf") == (0, b"\x04\x02\x00\x01\x01\x00", b"")


def test_a_replay_converts_to_raw_video_and_is_reviewed_alike(run):
    _, raw, _ = run("convert", LOST, "--to", "rawvf")
    assert raw.startswith(b"RawVF_Version")
    assert run("review", raw) == run("review", LOST)


def test_a_part_of_a_board_is_not_converted_into_a_whole_one(run):
    status, output, error = run("convert", b"Expert 30x16/99\n1#", "--to=emoji")
    assert (status, output, b"give --cropped as none" in error) == (1, b"", True)
    assert run("convert", b"Expert 30x16/99\n1#", "--to=emoji", "--cropped=none")[0] == 0


def test_a_board_converts_and_its_warnings_are_printed(run):
    status, output, error = run("convert", b"1,x,\n", "--to=mine", "--mines=1", "--symbols=x:H")
    assert (status, output) == (0, b"2x1x1\n1H\n")
    assert error.startswith(b"warning: An empty last column")


@pytest.mark.parametrize(
    ("command", "data", "says"),
    [
        (["review"], b"2x1x1\n1H", b"no moves"),
        (["analyze"], LOST, b"a game to review"),
        (["convert", "--to=mine"], b"1#", b"Give --mines"),
        (["convert", "--to=mbf"], b"1#", b"layout"),
    ],
    ids=["review", "analyze", "mine", "mbf"],
)
def test_the_wrong_kind_of_file_is_named(run, command, data, says):
    status, output, error = run(command[0], data, *command[1:])
    assert (status, output) == (1, b"")
    assert says in error


def test_a_folder_is_summed_up_and_a_bad_file_is_skipped_with_its_cause(tmp_path, capsys):
    (tmp_path / "june").mkdir()
    files = {"a.evf": LOST, "june/b.evf": LOST, "\x1b[2J.txt": b"1#\n11", ".DS_Store": b"\0"}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    assert main(["review", str(tmp_path), str(tmp_path / "a.evf"), str(tmp_path / "gone")]) == 0
    output, errors = capsys.readouterr()
    assert output.startswith("Games: 2. Files skipped: 2.\nWon: 0, or ")
    assert "\\x1b[2J.txt: This file has no moves." in errors
    assert "No such file" in errors


def test_a_folder_with_no_replay_is_a_failure(tmp_path, capsys):
    assert main(["review", str(tmp_path)]) == 1
    assert "no replay" in capsys.readouterr().err
