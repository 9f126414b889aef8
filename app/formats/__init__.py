"""Reads and writes the files that people keep boards in. Importing this does not load Numba."""

from app.engine import Position
from app.formats.reading import Reading, TimedMove
from app.formats.registry import MAX_BYTES, read, read_as_text, write
from app.formats.rows import Symbols, parse_symbols, read_position

__all__ = [
    "MAX_BYTES",
    "Reading",
    "TimedMove",
    "parse_symbols",
    "read",
    "read_position",
    "read_text",
    "read_text_board",
    "write",
]


def read_text(
    data: bytes,
    *,
    mines: int | None = None,
    trust_flags: bool = False,
    symbols: Symbols | None = None,
) -> Position:
    """The position in a text file, without the warnings that `read` gives. Raises InvalidBoard.

    >>> read_text(b"My game\\r\\n1;h;h\\r\\n1;h;f\\r\\n", mines=2).board
    ['1##', '1#F']
    """
    reading = read_as_text(data, symbols=symbols)
    return reading.amended(mines=mines, trust_flags=trust_flags).position()


def read_text_board(data: bytes, *, symbols: Symbols | None = None) -> tuple[list[str], int | None]:
    """A text file's board, and its total of mines if it states one."""
    reading = read_as_text(data, symbols=symbols)
    return reading.require_board(), reading.mines
