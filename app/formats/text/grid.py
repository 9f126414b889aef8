"""The steps from a board's lines to its cells: rules, labels, sides, blanks, symbols."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from app.engine import Position, cell_at, neighbours
from app.errors import InvalidBoard
from app.formats.rows import read_cells
from app.formats.text import blanks
from app.formats.text.cells import BLANK, split_lines
from app.formats.text.frames import (
    with_bars_for_border,
    with_bars_for_brackets,
    without_empty_header,
    without_quote_marks,
    without_rules,
    without_sides,
)
from app.formats.text.labels import ways_without_labels
from app.formats.text.lines import Line, Meanings, Sheet


class Grid(NamedTuple):
    """`rows` are in our characters, with `*` for a mine that the file shows."""

    rows: list[str]
    warnings: list[str]


def read_grid(lines: list[Line], meanings: Meanings, size: tuple[int, int] | None = None) -> Grid:
    """The cells of lines that hold a board and nothing else. `size` is its width and height."""
    if size:
        Position.check_size(*size)  # Rows are filled to this width.
    sheet = Sheet(lines, meanings, *size or ())
    try:
        kept, rows = _cells(sheet)
        grid = _grid(kept, rows, size)
    except InvalidBoard as refusal:
        if BLANK in meanings:
            raise
        return _with_blanks_as_zeros(sheet, size, refusal)
    if BLANK in meanings and not grid.warnings and not all(line.text.isascii() for line in lines):
        # Symbols of mixed widths may be padded in ways that the file no longer shows. One covered
        # cell beside a 0 proves nothing: a flag stood there when the 0 was opened.
        clashes = _covered_beside_zeros(grid.rows, rows)
        if len(clashes) > 1:
            x, y = cell_at(min(clashes), len(rows[0]))
            raise InvalidBoard(
                f"The blanks put a 0 beside the covered cell at row {y}, column {x}, counting from "
                "0, so some of them must be padding. Write a symbol for every cell."
            )
    return grid


def translated(
    rows: Sequence[Sequence[str]], lines: Sequence[int], meanings: Meanings
) -> list[str]:
    """Rows of symbols in our characters. A refusal names the row's line in the file."""
    cells = read_cells(rows, meanings, lambda y: f"row {y} (line {lines[y]} of the file)").decode()
    width = len(rows[0])
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _cells(sheet: Sheet) -> tuple[Sheet, blanks.Rows]:
    for step in (
        without_quote_marks,
        with_bars_for_brackets,
        with_bars_for_border,
        without_empty_header,
        without_rules,
        _without_margins,
    ):
        sheet = step(sheet)
    return blanks.settle_blanks(sheet)


def _without_margins(sheet: Sheet) -> Sheet:
    """The first way to take off labels and sides that leaves rows as wide as the ruler."""
    as_it_is = without_sides(sheet)
    if sheet.height == len(as_it_is.filled_lines) and _fits_width(as_it_is):
        return as_it_is
    ways = map(without_sides, ways_without_labels(sheet))
    return next(filter(_fits_width, ways), as_it_is)


def _fits_width(sheet: Sheet) -> bool:
    if not sheet.width:
        return True
    longest = max(map(len, split_lines(sheet.lines, sheet.meanings)), default=0)
    has_room = BLANK in sheet.meanings or any(
        line.text.count(separator) + 1 == sheet.width for line in sheet.lines for separator in ",;|"
    )
    return longest == sheet.width or (0 < longest < sheet.width and has_room)


def _grid(sheet: Sheet, rows: blanks.Rows, size: tuple[int, int] | None) -> Grid:
    board = translated(rows, [line.number for line in sheet.lines], sheet.meanings)
    if size and size != (len(board[0]), len(board)):
        raise InvalidBoard(
            f"The header says {size[0]} columns and {size[1]} rows, but the board below it has "
            f"{len(board[0])} and {len(board)}."
        )
    return Grid(board, list(sheet.warnings))


def _with_blanks_as_zeros(
    sheet: Sheet, size: tuple[int, int] | None, refusal: InvalidBoard
) -> Grid:
    """Read a blank as 0 if the board has no other 0, and the file settles where the board ends."""
    try:
        sheet, rows = _cells(replace(sheet, meanings={**sheet.meanings, BLANK: "0"}))
        grid = _grid(sheet, rows, size)
    except InvalidBoard:
        raise refusal from None
    if blanks.shows_zeros(sheet, rows):
        raise refusal
    is_bounded = (sheet.width or sheet.height) and not grid.warnings
    if is_bounded and "#" in "".join(grid.rows) and not _covered_beside_zeros(grid.rows, rows):
        return grid
    raise InvalidBoard(f"{refusal.detail} {blanks.MAP_THE_BLANK}")


def _covered_beside_zeros(board: list[str], rows: blanks.Rows) -> set[int]:
    """The covered cells that touch a 0, where either was a blank. A 0 opens all its neighbours."""
    cells, width = "".join(board), len(board[0])
    symbols = list(chain.from_iterable(rows))
    return {
        near
        for zero, cell in enumerate(cells)
        if cell == "0"
        for near in neighbours(zero, width, len(board))
        if cells[near] == "#" and BLANK in (symbols[zero], symbols[near])
    }
