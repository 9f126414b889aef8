"""Positions from the forms that programs hold: row strings, rows of integers, NumPy arrays."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from app.engine import MAX_SIDE, Position
from app.errors import InvalidBoard

Board: TypeAlias = Sequence[str] | Sequence[Sequence[int]] | Sequence[Sequence[str]] | NDArray[Any]
Symbols: TypeAlias = Mapping[str, str] | Mapping[int, str]

# Our character for each symbol that needs no mapping.
_DEFAULT_MEANINGS = dict(zip("012345678#HhUuFf", "012345678#####FF", strict=True))
_SHOWN_LENGTH = 20
# A symbol may itself be a colon or a comma, or be a chat emoji's name: `:tile:` or `<:tile:123>`.
_PAIR = re.compile(r"(.[^,:]*|\s*[:<][^,\s]+?):(.)(?:,|\Z)", re.DOTALL)


def read_position(
    board: Board,
    mines: int | None = None,
    *,
    density: float | None = None,
    cropped: Iterable[str] = (),
    trust_flags: bool = False,
    symbols: Symbols | None = None,
) -> Position:
    """Read a board with its total or density, or raise InvalidBoard. See `Position`.

    >>> read_position([[1, -1], [1, -1]], 1, symbols={-1: "#"}).board
    ['1#', '1#']
    """
    meanings = symbol_meanings(symbols) if symbols else _DEFAULT_MEANINGS
    cells = _read_clean(board, meanings)
    if cells:
        height = len(board)
    else:
        rows = _as_symbols(board)
        cells, height = read_cells(rows, meanings), len(rows)
    return Position(cells, len(cells) // height, height, mines, trust_flags, density, cropped)


def parse_symbols(text: str) -> dict[str, str]:
    """Read `symbols` as a query or a command line spells it.

    >>> parse_symbols("x:H,.:0")
    {'x': 'H', '.': '0'}
    """
    symbols: dict[str, str] = {}
    rest = text.rstrip()
    while rest:
        pair = _PAIR.match(rest)
        if not pair:
            raise InvalidBoard(
                f"Cannot read {quoted(rest)} in `symbols`. Write pairs such as x:H,.:0 "
                "(in a URL, write H for a covered cell, because # ends the query)."
            )
        symbol, meaning = pair[1].strip() or " ", pair[2]
        if symbols.setdefault(symbol, meaning) != meaning:
            raise InvalidBoard(f"`symbols` gives {quoted(symbol)} two meanings. Keep one.")
        rest = rest[pair.end() :]
    symbol_meanings(symbols)
    return symbols


def symbol_meanings(symbols: Symbols | None) -> dict[str, str]:
    """Our character for each symbol that can be read: the caller's, on top of the usual ones."""
    meanings = dict(_DEFAULT_MEANINGS)
    for symbol, meaning in (symbols or {}).items():
        if str(meaning) not in _DEFAULT_MEANINGS:
            raise InvalidBoard(
                f"`symbols` maps {quoted(str(symbol))} to {quoted(str(meaning))}. "
                "Map it to # or H (covered), F (flagged) or a number from 0 to 8."
            )
        meanings[_as_symbol(symbol)] = _DEFAULT_MEANINGS[str(meaning)]
    return meanings


def read_cells(
    rows: Sequence[Sequence[str]],
    meanings: Mapping[str, str],
    name_row: Callable[[int], str] = "row {}".format,
) -> bytes:
    """The cells of rows of symbols, or an InvalidBoard that points at the first fault."""
    Position.check_size(max(map(len, rows), default=0), len(rows))
    width = len(rows[0])
    cells: list[str] = []
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            if symbol not in meanings:
                raise InvalidBoard(
                    f"Unknown symbol {quoted(symbol)} at {name_row(y)}, column {x}, counting from "
                    "0. Cells are 0-8, # (covered) and F (flagged): say what any other means with "
                    "`symbols`."
                )
            cells.append(meanings[symbol])
        if len(row) != width:
            raise InvalidBoard(
                f"Too {'few' if len(row) < width else 'many'} cells at {name_row(y)}, column "
                f"{min(len(row), width)}, counting from 0: it has {len(row)} and {name_row(0)} "
                f"has {width}. Make all rows the same length."
            )
    return "".join(cells).encode()


def quoted(text: str) -> str:
    """A caller's text, shortened and with unprintable characters escaped, to put in a message."""
    return repr(text[:_SHOWN_LENGTH]) + ("…" if len(text) > _SHOWN_LENGTH else "")


def _character_table(meanings: Mapping[str, str]) -> bytes:
    table = bytearray(256)
    for symbol, meaning in meanings.items():
        if len(symbol) == 1 and symbol.isascii():
            table[ord(symbol)] = ord(meaning)
    return bytes(table)


def _integer_table(meanings: Mapping[str, str]) -> bytes:
    signed = [*range(128), *range(-128, 0)]
    return "".join([meanings.get(str(value), "\0") for value in signed]).encode()


_DEFAULT_CHARACTERS = _character_table(_DEFAULT_MEANINGS)


def _read_clean(board: Any, meanings: Mapping[str, str]) -> bytes:
    """A fast path for valid ASCII rows and small integers. Returns b"" for any other board."""
    if type(board) is list or type(board) is tuple:
        try:
            raw = "".join(board).encode("ascii")
        except (TypeError, UnicodeEncodeError):
            return b""
        height = len(board)
        if not raw or len(set(map(len, board))) != 1:
            return b""
        table = _DEFAULT_CHARACTERS if meanings is _DEFAULT_MEANINGS else _character_table(meanings)
    elif type(board) is np.ndarray and board.ndim == 2 and board.dtype.kind in "iu" and board.size:
        if board.min() < -128 or board.max() > 127:
            return b""
        raw, height, table = board.astype(np.int8).tobytes(), len(board), _integer_table(meanings)
    else:
        return b""
    cells = raw.translate(table)
    return b"" if 0 in cells or height > MAX_SIDE or len(raw) > MAX_SIDE * height else cells


def _as_symbols(board: object) -> list[Sequence[str]]:
    rows = _as_sequence(board)
    if rows is None:
        raise InvalidBoard("A board is a list of rows: strings, or lists of integers.")
    checked: list[Sequence[Any]] = []
    for y, row in enumerate(rows[:MAX_SIDE]):  # More rows are refused below, unread.
        cells = row if isinstance(row, str) else _as_sequence(row)
        if cells is None:
            raise InvalidBoard(f"Row {y}, counting from 0, must be a string or a list of integers.")
        checked.append(cells)
    Position.check_size(max(map(len, checked), default=0), len(rows))
    return [row if isinstance(row, str) else list(map(_as_symbol, row)) for row in checked]


def _as_sequence(value: object) -> Sequence[Any] | None:
    if isinstance(value, np.ndarray):
        value = value.tolist()
    return value if isinstance(value, Sequence) and not isinstance(value, str | bytes) else None


def _as_symbol(value: object) -> str:
    # Arrays are often of floats only because that is NumPy's default.
    if isinstance(value, float | np.floating) and value.is_integer():
        return str(int(value))
    return value.decode("latin-1") if isinstance(value, bytes) else str(value)
