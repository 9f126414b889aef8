"""Rows that show mines, as `*`. They are covered on the board, and may give the layout away."""

import re
from collections.abc import Sequence
from contextlib import suppress

from app.engine import Layout
from app.errors import InvalidBoard
from app.formats.reading import Reading


def reading_of(name: str, rows: list[str], mines: int | None, warnings: list[str]) -> Reading:
    """A position. It has a layout too if every mine is shown or flagged, as after a loss."""
    cells, layout = "".join(rows), None
    known = cells.count("*") + cells.count("F")
    if "*" in cells and (mines == known or (mines is None and "#" not in cells)):
        with suppress(InvalidBoard):
            layout, mines = layout_of([row.replace("F", "*") for row in rows]), known
    board = [row.replace("*", "#") for row in rows]
    return Reading(format=name, board=board, mines=mines, layout=layout, warnings=warnings)


def layout_of(rows: Sequence[str]) -> list[str]:
    """The layout of rows that show every mine. Raises InvalidBoard if a number disagrees."""
    layout = Layout.from_rows([re.sub(r"[^*]", ".", row) for row in rows])
    for index, (cell, count) in enumerate(zip("".join(rows), layout.numbers.decode(), strict=True)):
        if cell.isdigit() and cell != count:
            y, x = divmod(index, layout.width)
            raise InvalidBoard(
                f"The cell at row {y}, column {x}, counting from 0, is a {cell}, but the mines "
                f"around it make it a {count}."
            )
    return layout.rows
