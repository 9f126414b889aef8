"""Reads and writes the files that people keep boards in. Importing this does not load Numba."""

from app.formats.reading import Reading
from app.formats.recorded import TimedMove, WastedClick
from app.formats.registry import MAX_BYTES, read, write
from app.formats.rows import parse_symbols, read_position

__all__ = [
    "MAX_BYTES",
    "Reading",
    "TimedMove",
    "WastedClick",
    "parse_symbols",
    "read",
    "read_position",
    "write",
]
