"""Exact mine probabilities, and what follows from them."""

from app.solver.forms import parse_symbols, read_position
from app.solver.position import Position
from app.solver.text import read_text, read_text_board

__all__ = [
    "Position",
    "parse_symbols",
    "read_position",
    "read_text",
    "read_text_board",
]
