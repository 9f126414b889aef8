"""`.mine`, as JSMinesweeper and its Java original save it: WIDTHxHEIGHTxMINES, then the rows."""

import re
from collections.abc import Sequence

from app.errors import InvalidBoard
from app.formats.reading import Reading
from app.formats.rows import quoted
from app.formats.shown_mines import reading_of
from app.formats.text.grid import read_grid
from app.formats.text.lines import Line, Meanings, TextFile, content
from app.formats.text.prose import has_words, split_off_prose

_HEADER = re.compile(r"([0-9]{1,9}) *[x×] *([0-9]{1,9}) *[x×] *([0-9]{1,9})", re.IGNORECASE)
# The Java program writes M for a flagged mine and m for any other. Others write * and X.
_MINES = {"M": "F", **dict.fromkeys("m*X", "*")}


def recognises(file: TextFile) -> bool:
    return _header(file) is not None


def read(file: TextFile) -> Reading:
    header = _header(file)
    assert header
    line, (width, height, mines) = header
    lines = [each for each in file.lines if each > line]
    meanings = {**_MINES, **file.meanings}
    # JSMinesweeper writes ? for a mine after a loss. Such a board also has covered cells or
    # flags. In one that has neither, ? may be another program's covered cell.
    if any(re.search("[HhFf#]", each.text) for each in lines):
        meanings.setdefault("?", "*")
    _, lines = split_off_prose(_above_footer(lines, meanings, height), meanings, any_footer=True)
    rows, warnings = read_grid(lines, meanings, (width, height))
    return reading_of("mine", rows, mines, warnings)


def write(board: Sequence[str], mines: int | None) -> bytes:
    if mines is None:
        raise InvalidBoard("A .mine file states the total of mines. Give `mines`.")
    rows = "".join(row.replace("#", "H") + "\n" for row in board)
    return f"{len(board[0])}x{len(board)}x{mines}\n{rows}".encode()


def _header(file: TextFile) -> tuple[Line, tuple[int, int, int]] | None:
    """The header's line and figures. Only titles may stand above it."""
    lines = [Line(number, content(text, file.meanings)) for number, text in file.lines]
    lines = [line for line in lines if line.text]
    line = next((line for line in lines if not has_words(line.text, file.meanings)), None)
    if not line or not (match := _HEADER.fullmatch(line.text)):
        return None
    width, height, mines = map(int, match.groups())
    last = lines[-1].text
    if set(line.text + last) <= file.meanings.keys() and len(line.text) == len(last):
        if (width, height) != (len(line.text), sum(each > line for each in lines)):
            return None
        raise InvalidBoard(
            f"Line {line.number} of the file, {quoted(line.text)}, can be a header or row 0, "
            "because `symbols` gives x a meaning. Write another symbol for x."
        )
    return line, (width, height, mines)


def _above_footer(lines: list[Line], meanings: Meanings, height: int) -> list[Line]:
    """The lines without whatever follows the stated rows, unless that is one more row."""
    filled = [line for line in lines if line.text.strip()]
    are_rows = [set(line.text.strip()) <= meanings.keys() for line in filled[: height + 1]]
    if len(filled) > height and all(are_rows[:height]) and not are_rows[height]:
        return [line for line in lines if line < filled[height]]
    return lines
