"""Exact mine probabilities, and what follows from them."""

from app.solver.forms import parse_symbols, read_position
from app.solver.position import Position

__all__ = [
    "Position",
    "parse_symbols",
    "read_position",
]
