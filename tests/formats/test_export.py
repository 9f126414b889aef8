import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.engine import Action, Move, apply_all, layout_game
from app.errors import InvalidBoard, InvalidRequest
from app.formats import TimedMove, WastedClick, read, write

GAME = {"layout": ["*..", "..*"], "moves": [("dig", 1, 0, 5)]}


def rows_of(characters):
    return st.integers(1, 12).flatmap(
        lambda width: st.lists(
            st.text(characters, min_size=width, max_size=width), min_size=1, max_size=12
        )
    )


@settings(max_examples=200, derandomize=True, deadline=None)
@given(rows_of("#F012345678"), st.integers(0, 40_000), st.sampled_from(["mine", "emoji"]))
def test_a_written_board_reads_back(board, mines, format):
    found = read(write(format, board=board, mines=mines))
    assert (found.board, found.mines, found.warnings) == (board, mines, [])


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    rows_of("*..").filter(lambda rows: len(set("".join(rows))) == 2),
    st.sampled_from(["mbf", "discord"]),
)
def test_a_written_layout_reads_back(layout, format):
    found = read(write(format, layout=layout))
    assert (found.format, found.layout, found.mines) == (format, layout, "".join(layout).count("*"))


@pytest.mark.parametrize("format", ["mine", "emoji", "mbf", "discord"])
def test_the_largest_board_reads_back(format):
    board, layout = ["#" * 200] * 200, ["*." * 100] * 200
    found = read(write(format, board=board, mines=20_000, layout=layout))
    assert (found.format, found.mines) == (format, 20_000)
    assert found.board == board or found.layout == layout


@settings(max_examples=150, derandomize=True, deadline=None)
@given(rows_of("*.....").filter(lambda rows: len(set("".join(rows))) == 2), st.randoms())
def test_a_written_game_reads_back_with_every_click(layout, rng):
    state, moves, wasted = layout_game(layout), [], []
    at_ms = 0
    while not state.is_over and len(moves) + len(wasted) < 40:
        move = Move(
            rng.choice(list(Action)), rng.randrange(state.width), rng.randrange(state.height)
        )
        played = apply_all(state, [move])
        if played.recorded:
            moves.append(TimedMove(*move, at_ms))
        else:
            wasted.append(WastedClick(*move, at_ms, len(moves)))
        state = played.state
        at_ms += rng.randrange(2000) * (state.status != "ready")
    if moves:
        found = read(write("rawvf", layout=layout, moves=moves, wasted=wasted, first_dig="any"))
        assert (found.layout, found.moves, found.wasted) == (layout, moves, wasted)
        assert (found.first_dig, found.status) == ("any", state.status if state.is_over else None)


def test_an_opening_is_written_as_clicks_at_time_0():
    game = {"layout": ["*...", "....", "...*"], "opening": ["F100", "#111", "##1#"]}
    found = read(write("rawvf", **game, moves=[TimedMove(Action.DIG, 0, 2, 700)]))
    assert [(move.action, move.at_ms) for move in found.moves] == [
        *[("flag", 0), ("dig", 0), ("dig", 0)],
        ("dig", 700),
    ]
    assert (found.status, found.elapsed_ms) == ("won", 700)


def test_numpys_integers_are_taken_as_any_other():
    layout = ["." * 29 + "*"] * 16
    plain = [TimedMove(Action.DIG, 28, 15, 0), TimedMove(Action.FLAG, 29, 15, 200)]
    small = [TimedMove(move.action, *np.array(move[1:], np.uint8)) for move in plain]
    assert write("rawvf", layout=layout, moves=small) == write("rawvf", layout=layout, moves=plain)
    assert write("mine", board=np.array(["1#"]), mines=np.uint8(1)) == b"2x1x1\n1H\n"
    assert type(read(b"1#").amended(mines=np.uint8(1)).mines) is int
    assert read(b"1 9", symbols={np.int8(9): "#"}).board == ["1#"]


@pytest.mark.parametrize(("width", "height"), [(9, 11), (10, 10), (30, 16), (99, 3), (130, 3)])
def test_a_discord_game_is_split_into_messages_that_fit(width, height):
    layout = ["*".ljust(width, ".")] * height
    messages = write("discord", layout=layout).decode().split("\n\n")
    assert (len(messages) == 1) == (width * height <= 99)
    assert all(len(each) <= 2000 and each.count("||") <= 2 * 99 for each in messages)
    for between in "\n\n", "\n", "\nMira — Today at 12:01\n", "\n[12:01 PM]\n":
        found = read(between.join(messages).encode())
        assert (found.layout, found.warnings) == (layout, [])


def test_a_discord_game_that_lacks_a_message_is_refused():
    data = write("discord", layout=["*.........", *[".........."] * 9])
    with pytest.raises(InvalidBoard, match="10×10, but the file has 90 cells"):
        read(data.split(b"\n\n")[0])


def test_an_edge_that_counts_up_is_not_taken_for_a_ruler():
    assert read(write("emoji", board=["0123", "####"])).board == ["0123", "####"]


@pytest.mark.parametrize(
    ("format", "fields", "cause"),
    [
        ("png", {"board": ["1#"]}, "mine, emoji, mbf, discord"),
        ("mbf", {"board": ["1#"]}, "`layout`"),
        ("emoji", {"layout": [".*"]}, "`board`"),
        ("mine", {"board": ["1#"]}, "`mines`"),
        ("mine", {"board": ["1x"], "mines": 1}, "Unknown symbol"),
        ("rawvf", {"layout": [".*"]}, "timed `moves`"),
        ("rawvf", GAME | {"moves": [("dig", 1, 0, None)]}, "time of every click"),
        ("rawvf", GAME | {"moves": [("dig", 1, 0)]}, "time of every click"),
        ("rawvf", GAME | {"wasted": [("dig", 1, 0, 4, 1)]}, "never less"),
        ("rawvf", GAME | {"wasted": [("dig", 2, 0, 6, 1)]}, "changes the board"),
        ("rawvf", GAME | {"wasted": [("dig", 1, 0, 6, 2)]}, "`before_move`"),
        ("rawvf", GAME | {"moves": [("dig", 3, 0, 0)]}, "off the board"),
        ("rawvf", GAME | {"layout": ["*..."], "opening": ["###0"]}, "0 beside a covered"),
    ],
)
def test_what_cannot_be_written_is_refused(format, fields, cause):
    with pytest.raises((InvalidRequest, InvalidBoard), match=cause):
        write(format, **fields)
