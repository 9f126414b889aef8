"""Reads the files that people keep boards in. Importing this does not load Numba."""

from app.formats.rows import parse_symbols, read_position
from app.formats.text import read_text, read_text_board

__all__ = ["parse_symbols", "read_position", "read_text", "read_text_board"]
