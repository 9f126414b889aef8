"""The rules of Minesweeper, as frozen values and pure functions."""

from app.engine.grid import MAX_SIDE, Cell

__all__ = ["MAX_SIDE", "Cell"]
