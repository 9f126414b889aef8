import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.errors import InvalidBoard, InvalidRequest
from app.formats import read, write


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
    ],
)
def test_what_cannot_be_written_is_refused(format, fields, cause):
    with pytest.raises((InvalidRequest, InvalidBoard), match=cause):
        write(format, **fields)
