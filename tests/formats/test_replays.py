import random

import pytest

from app.engine import apply, chord, dig, flag, layout_game, unflag
from app.errors import InvalidBoard, UnsupportedFormat
from app.formats import read
from tests.formats.recording import avf, evf, mvf, rmv

LAYOUT = ["*...", "....", "...*"]
WIN = [("left", 3, 0), ("left", 0, 2)]
in_each_format = pytest.mark.parametrize("write", [avf, evf, mvf, rmv])


def played(clicks, write=evf, **options):
    found = read(write(LAYOUT, clicks, **options))
    assert found.format == write.__name__
    assert (found.layout, found.mines, found.board) == (LAYOUT, 2, None)
    moves = [each.move for each in found.moves]
    return found, moves, apply(layout_game(found.layout), *moves).status


def test_the_clock_starts_at_the_first_dig_and_idle_clicks_are_no_moves():
    found, _, status = played([("right", 0, 0), WIN[0], WIN[0], ("left", 9, 1), WIN[1]])
    assert found.moves == [("flag", 0, 0, 0), ("dig", 3, 0, 0), ("dig", 0, 2, 1500)]
    assert (status, found.first_dig, found.warnings) == ("won", "safe", [])


@pytest.mark.parametrize("button", ["both", "middle"])
@pytest.mark.parametrize(("flagged", "end"), [((0, 0), "won"), ((1, 0), "lost")])
def test_a_chord_trusts_its_flag(button, flagged, end):
    _, moves, status = played([("left", 1, 1), ("right", *flagged), (button, 1, 1)])
    assert (moves, status) == ([dig(1, 1), flag(*flagged), chord(1, 1)], end)


@in_each_format
def test_a_game_is_lost_by_a_dig_or_by_a_chord(write):
    _, moves, status = played([WIN[0], ("left", 0, 0)], write)
    assert (moves, status) == ([dig(3, 0), dig(0, 0)], "lost")
    _, moves, status = played([("left", 1, 1), ("right", 1, 0), ("both", 1, 1)], write)
    assert (moves, status) == ([dig(1, 1), flag(1, 0), chord(1, 1)], "lost")


@in_each_format
@pytest.mark.parametrize("right_clicks", [2, 3], ids=["without", "with"])
def test_a_flag_comes_off_with_or_without_question_marks(right_clicks, write):
    _, moves, status = played([WIN[0], *[("right", 0, 2)] * right_clicks, WIN[1]], write)
    assert (moves, status) == ([dig(3, 0), flag(0, 2), unflag(0, 2), dig(0, 2)], "won")


def test_the_first_digs_rule_follows_from_the_game():
    assert played(WIN, mode=5)[0].first_dig == "opening"
    found, moves, status = played([("left", 0, 0)])
    assert (found.first_dig, moves, status) == ("any", [dig(0, 0)], "lost")


def test_an_unfinished_game_is_read_with_a_warning():
    found, _, status = played(WIN[:1])
    assert (status, len(found.warnings)) == ("playing", 1)


@pytest.mark.parametrize(
    "data",
    [
        evf(LAYOUT, WIN, player=b"\x1b[2J")[:-12],
        b"4\0\0\0\0\x03" + bytes(20) + b"[0|1.1.2026|1.1.2026|B3T1.00]",
        b"*rmv\0\x01" + random.Random(1).randbytes(200),
        b"\x11Minesweeper Clone\x092004-2005" + random.Random(1).randbytes(200),
    ],
    ids=["evf", "avf", "rmv", "mvf"],
)
def test_a_damaged_replay_is_refused_and_leaves_no_trace(data, capfd, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InvalidBoard, match="damaged"):
        read(data)
    assert (*capfd.readouterr(), list(tmp_path.iterdir())) == ("", "", [])


def test_without_the_extra_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setattr("app.formats.replays.find_spec", lambda _: None)
    with pytest.raises(UnsupportedFormat, match=r"\[replays\]"):
        read(evf(LAYOUT, WIN))
