"""Nested lists, as JSON, Python, NumPy and most other languages print them."""

import json
import re
from contextlib import suppress

from app.errors import InvalidBoard
from app.formats import emoji
from app.formats.reading import Reading
from app.formats.shown_mines import reading_of
from app.formats.text.cells import MOST_CELLS, cell_of
from app.formats.text.grid import translated
from app.formats.text.lines import Line, TextFile, plain, too_large
from app.formats.text.prose import as_part_of_title, stated_total

_STRING = r"\"[^\"\n]*\"|'[^'\n]*'"
# A list that opens onto another, at the start of a line or after a name.
_NESTED = re.compile(r"(?:^|[=:(])[ \t]{0,20}([\[({])\s{0,200}[\[({]\s{0,200}[^\s\[({]", re.M)
_OF_STRINGS = re.compile(r"(\[)\s*[\"']")
_TOKEN = re.compile(rf"{_STRING}|np\.\w+\((?P<scalar>[^()]*)\)|[][(){{}}]|[^][(){{}}\s,;]+")
_OPENING, _CLOSING = set("[({"), set("])}")
_MOST_PROSE = 5000


def recognises(file: TextFile) -> bool:
    return _start(file.text) is not None and _OPENING.isdisjoint("".join(file.meanings))


def read(file: TextFile) -> Reading:
    start = _start(file.text)
    assert start is not None
    rows, numbers, end = _rows(file, start)
    board = translated(rows, numbers, {**emoji.MEANINGS, **file.meanings})
    above, below = file.text[:start], file.text[end : end + _MOST_PROSE]
    if _start(below) is not None:
        raise InvalidBoard("The file has more than one list of rows. Keep only the board's.")
    prose = [*enumerate(above.split("\n"), 1), *enumerate(below.split("\n"), numbers[-1])]
    lines = [Line(*line) for line in prose]
    return as_part_of_title(reading_of("lists", board, *stated_total(lines)), lines)


def _start(text: str) -> int | None:
    """Where the list of rows opens. Of several lists of strings, each is only a row."""
    found = _NESTED.search(text, 0, _MOST_PROSE)
    if not found and text.count("[") == 1:
        found = _OF_STRINGS.search(text, 0, _MOST_PROSE)
    return found.start(1) if found else None


def _rows(file: TextFile, start: int) -> tuple[list[list[str]], list[int], int]:
    """The rows of the list that opens at `start`, the line of each, and where the list ends."""
    rows: list[list[str]] = []
    numbers: list[int] = []
    depth, number, counted = 0, 1, 0
    for token in _TOKEN.finditer(file.text, start):
        text = _unescaped(token[0])
        number, counted = number + file.text.count("\n", counted, token.start()), token.start()
        depth += (text in _OPENING) - (text in _CLOSING)
        if depth == 0:
            return rows, numbers, token.end()
        if text == "...":
            raise InvalidBoard(
                f"Line {number} of the file leaves cells out with '...'. Print the whole array, "
                "as print(array.tolist()) does."
            )
        if depth == 2 and text not in _OPENING:
            rows[-1].append(cell_of(token["scalar"] or text, file.meanings))
        elif depth == 2 or (depth == 1 and len(text) > 1 and text[0] in "\"'"):
            rows.append(list(text[1:-1]))
            numbers.append(number)
        elif text not in _OPENING | _CLOSING or depth > 2:
            raise InvalidBoard(
                f"Line {number} of the file is not part of a list of rows. A row is a string, or "
                "a list of cells."
            )
        if rows and max(len(rows), len(rows[-1])) > MOST_CELLS:
            raise too_large(number)
    raise InvalidBoard("The list of rows is never closed. The file may have been cut short.")


def _unescaped(token: str) -> str:
    """JSON writers spell every character outside ASCII as an escape."""
    if token.startswith('"') and "\\u" in token:
        with suppress(ValueError):
            return f'"{plain(json.loads(token))}"'
    return token
