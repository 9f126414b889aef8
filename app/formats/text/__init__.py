"""A board as text, with whatever stands around it. Other formats reuse these steps."""

from contextlib import suppress

from app.errors import InvalidBoard
from app.formats.reading import Reading
from app.formats.shown_mines import reading_of
from app.formats.text.grid import Grid, read_grid
from app.formats.text.lines import TextFile
from app.formats.text.prose import as_part_of_title, split_off_prose, stated_sizes, stated_total


def read(file: TextFile, name: str = "text") -> Reading:
    prose, lines = split_off_prose(file.lines, file.meanings)
    mines, doubts = stated_total(prose)

    def grid() -> Grid:
        # A title's size helps to restore trimmed blanks. The rows may also be a part of that board.
        for size in stated_sizes(prose):
            with suppress(InvalidBoard):
                return read_grid(lines, file.meanings, size)
        return read_grid(lines, file.meanings)

    rows, warnings = grid()
    return as_part_of_title(reading_of(name, rows, mines, warnings + doubts), prose)
