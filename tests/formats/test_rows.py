import numpy as np
import pytest

from app.errors import InvalidBoard
from app.formats import parse_symbols, read_position

BOARD = ["01#", "02F"]
GRID = [[0, 1, -1], [0, 2, -2]]
GRID_SYMBOLS = {"-1": "#", "-2": "F"}


@pytest.mark.parametrize(
    ("board", "symbols"),
    [
        (BOARD, None),
        (("01H", "02f"), None),
        (["01u", "02F"], {}),
        ([".1x", ".2*"], {"x": "#", ".": "0", "*": "F"}),
        (["-1?", "-2*"], {"?": "H", "-": "0", "*": "F"}),
        (["01■", "02🚩"], {"■": "#", "🚩": "F"}),
        ([["0", "1", "#"], ["0", "2", "F"]], None),
        ([[0, 1, 10], [0, 2, 11]], {"10": "#", "11": "F"}),
        (GRID, GRID_SYMBOLS),
        (GRID, {-1: "#", -2: "F"}),
        (np.array(GRID), GRID_SYMBOLS),
        (np.array(GRID, dtype=np.float32), GRID_SYMBOLS),
        (np.asfortranarray(GRID), GRID_SYMBOLS),
        (list(np.array(GRID)), GRID_SYMBOLS),
        (np.array(GRID).astype(np.uint8), {255: "#", 254: "F"}),
        (np.array([[0, 1, np.nan], [0, 2, 9]]), {"nan": "#", "9": "F"}),
        (np.array(BOARD), None),
        (np.array([list(row) for row in BOARD], dtype="S1"), None),
    ],
)
def test_every_form_gives_the_same_position(board, symbols):
    assert read_position(board, 2, symbols=symbols) == read_position(BOARD, 2)
    assert read_position(board, 2, symbols=symbols).board == BOARD


def test_symbols_can_replace_a_usual_meaning():
    assert read_position(["10F"], 1, symbols={"0": "#", "F": "0"}).board == ["1#0"]


def test_a_numpy_integer_is_a_total():
    assert type(read_position(BOARD, np.int64(2)).mines) is int


@pytest.mark.parametrize("symbol", [*".x?*-9XW é\0\ud800"])
def test_nothing_else_is_guessed(symbol):
    with pytest.raises(InvalidBoard, match=r"row 1, column 2.*`symbols`") as raised:
        read_position(["###", "##" + symbol], 1)
    assert repr(symbol) in raised.value.detail
    assert raised.value.detail.isprintable()


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ([], "empty"),
        ([""], "empty"),
        (np.zeros((0, 3), int), "empty"),
        (["##", "#", "###"], "Too few cells at row 1, column 1"),
        ([[1], [1, 1]], "Too many cells at row 1, column 1"),
        (["#" * 201], "201 cells wide"),
        (["#"] * 201, "201 high"),
        (np.zeros((201, 1), int), "201 high"),
        ("1#\n1#", "list of rows"),
        (None, "list of rows"),
        (np.zeros(4, int), "Row 0"),
        (np.zeros((2, 2, 2), int), "row 0, column 0"),
        ([[0, -1]], "'-1' at row 0, column 1"),
        (np.array([[0, 256]]), "'256' at row 0, column 1"),
        ([[0, True]], "'True'"),
        (np.ones((1, 1), bool), "'True'"),
        ([[0.5]], "'0.5'"),
        (np.ma.masked_equal([[0, 1]], 1), "'None'"),
    ],
)
def test_a_faulty_board_is_refused_with_its_cause(board, cause):
    with pytest.raises(InvalidBoard, match=cause):
        read_position(board, 1)


@pytest.mark.parametrize("mines", [-1, True, 1.0, "1", None])
def test_the_total_is_a_whole_number(mines):
    with pytest.raises(InvalidBoard, match="`mines`"):
        read_position(BOARD, mines)


def test_symbols_map_only_to_our_characters():
    with pytest.raises(InvalidBoard, match="maps 'x' to '9'"):
        read_position(BOARD, 1, symbols={"x": "9"})


@pytest.mark.parametrize(
    ("text", "symbols"),
    [
        ("", {}),
        ("x:H,.:0", {"x": "H", ".": "0"}),
        ("-1:#, 11:F,", {"-1": "#", "11": "F"}),
        (",:0,::H, :1", {",": "0", ":": "H", " ": "1"}),
        (":tile::H, <:flag:123>:F", {":tile:": "H", "<:flag:123>": "F"}),
    ],
)
def test_symbols_as_text(text, symbols):
    assert parse_symbols(text) == symbols


@pytest.mark.parametrize("text", ["x", "x:", "x=H", "x:HH", "x:9", "x:H,x:F", "x:H .:0", "x,y:H"])
def test_faulty_symbols_as_text(text):
    with pytest.raises(InvalidBoard, match="`symbols`"):
        parse_symbols(text)
