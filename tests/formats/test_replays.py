import random

import ms_toollib
import pytest

from app.engine import Layout, apply, chord, dig, flag, layout_game, unflag
from app.errors import InvalidBoard, UnsupportedFormat
from app.formats import read
from tests.formats.recording import avf, evf, mvf, rawvf, rmv

LAYOUT = ["*...", "....", "...*"]
WIN = [("left", 3, 0), ("left", 0, 2)]
in_each_format = pytest.mark.parametrize("write", [avf, evf, mvf, rmv, rawvf])


def played(clicks, write=evf, **options):
    found = read(write(LAYOUT, clicks, **options))
    assert found.format == write.__name__
    assert (found.layout, found.mines, found.board) == (LAYOUT, 2, None)
    moves = [each.move for each in found.moves]
    return found, moves, apply(layout_game(found.layout), *moves).status


def test_the_clock_starts_at_the_first_dig_and_wasted_clicks_are_kept_apart():
    found, _, _ = played([("right", 0, 0), WIN[0], WIN[0], ("left", 9, 1), WIN[1]])
    assert found.moves == [("flag", 0, 0, 0), ("dig", 3, 0, 0), ("dig", 0, 2, 1500)]
    assert found.wasted == [("dig", 3, 0, 500, 2), ("unflag", 3, 1, 1000, 2)]
    assert (found.status, found.elapsed_ms, found.first_dig) == ("won", 1500, "safe")
    assert (found.stats.clicks, found.stats.total_clicks, found.stats.efficiency) == (3, 5, 0.4)
    assert found.warnings == []


def test_clicks_are_counted_as_ms_toollib_counts_them():
    """Buttons go down and up in any order, on the board and off it."""
    rng = random.Random(1)
    layout = ["*.*..*", "......", ".*..*.", "...*..", "*....*"]
    numbers = [
        -1 if cell == "*" else int(cell) for cell in Layout.from_rows(layout).numbers.decode()
    ]
    header = rawvf(layout, []).decode()
    totals = []
    while len(totals) < 200:
        theirs = ms_toollib.MinesweeperBoard([numbers[at : at + 6] for at in range(0, 30, 6)])
        lines, held = [], set()
        for step in range(300):
            button = "l" if step < 2 else rng.choice("lr")
            x, y = (1, 1) if step < 2 else (rng.randrange(6), rng.randrange(5))
            x, y = (6, 5) if step > 1 and rng.random() < 0.1 else (x, y)
            held ^= {button}
            kind = button + ("c" if button in held else "r")
            theirs.step(kind, (y, x))
            lines.append(f"{step}.00 {kind} ({16 * x} {16 * y})")
            if theirs.game_board_state in (3, 4):
                found = read((header + "\n".join(lines)).encode())
                totals.append(theirs.left + theirs.right + theirs.double)
                assert found.status == {3: "won", 4: "lost"}[theirs.game_board_state]
                assert found.stats.total_clicks == totals[-1]
                assert found.stats.bbbv_cleared == theirs.bbbv_solved
                break
    assert max(totals) > 30


def test_a_classic_program_counts_no_click_before_its_game_begins():
    found, moves, _ = played([("both", 1, 1), ("right", 0, 0), ("right", 0, 0), *WIN])
    assert (moves, found.wasted) == ([dig(3, 0), dig(0, 2)], [])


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
@pytest.mark.parametrize(("marks", "third"), [(False, [flag(0, 0)]), (True, [])])
def test_the_files_setting_says_whether_a_flag_becomes_a_question_mark(write, marks, third):
    found, moves, _ = played([WIN[0], *[("right", 0, 0)] * 3, WIN[1]], write, marks=marks)
    assert moves == [dig(3, 0), flag(0, 0), unflag(0, 0), *third, dig(0, 2)]
    assert found.stats.total_clicks == 5


def test_an_evf_that_follows_its_specification_has_the_setting_the_other_way_round():
    _, moves, status = played([WIN[0], *[("right", 0, 2)] * 3, WIN[1]], marks=False)
    assert (moves, status) == ([dig(3, 0), flag(0, 2), unflag(0, 2), dig(0, 2)], "won")


@pytest.mark.parametrize(
    ("write", "mode", "cause"),
    [
        *((evf, mode, "mines move") for mode in (7, 8, 9, 10)),
        *((evf, mode, "click does not do") for mode in (11, 16, 65535)),
        (rawvf, "lucky", "mines move"),
        (rawvf, "cheat\nLives: 3", "click does not do"),
        (rawvf, "cheat\nAutoflag: on", "click does not do"),
    ],
)
def test_a_mode_that_would_give_a_false_review_is_refused(write, mode, cause):
    with pytest.raises(InvalidBoard, match=f"game mode.*{cause}"):
        read(write(LAYOUT, WIN, mode=mode))


@pytest.mark.parametrize(
    ("write", "mode", "cause"),
    [
        (evf, 1, "UPK"),
        (evf, 6, "every guess loses"),
        (evf, 40, "unknown"),
        (rmv, 2, "cheat"),
        (mvf, 3, "UPK"),
        (mvf, 4, "cheat"),
        (rawvf, "Cheat (hinted)", "cheat"),
        (rawvf, "Eff Boards", "unknown"),
    ],
)
def test_a_mode_that_changes_what_a_guess_means_is_named(write, mode, cause):
    (warning,) = played(WIN, write, mode=mode)[0].warnings
    assert cause in warning


@pytest.mark.parametrize(
    "data",
    [b"\x11Minesweeper Clone\x092004-2007" + bytes(200), b"\x08\x08\0\x0a" + bytes(300)],
    ids=["2007", "0.96"],
)
def test_another_clones_replay_is_pointed_to_raw_video(data):
    with pytest.raises(InvalidBoard, match=r"Clone.*RAW video"):
        read(data)


def test_the_first_digs_rule_follows_from_the_game():
    assert played(WIN, mode=5)[0].first_dig == "opening"
    found, moves, status = played([("left", 0, 0)])
    assert (found.first_dig, moves, status) == ("any", [dig(0, 0)], "lost")


def test_an_unfinished_game_is_read_with_a_warning():
    found, _, status = played(WIN[:1])
    assert (status, len(found.warnings)) == ("playing", 1)
    assert (found.status, found.elapsed_ms, found.stats) == (None, None, None)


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
