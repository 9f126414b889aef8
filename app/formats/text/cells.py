"""Splitting lines into cells: at a separator, or by where each character stands."""

import re
from collections.abc import Sequence
from itertools import product
from math import gcd
from typing import TypeVar
from unicodedata import east_asian_width

from app.engine import MAX_SIDE
from app.formats.text.lines import QUOTED, SEPARATORS, Line, Meanings, content, too_large

T = TypeVar("T")

BLANK = " "

# Enough to tell how much too wide a board is, without splitting a line of any length.
MOST_CELLS = 2 * MAX_SIDE
_BOLD = re.compile(r"^\*\*([^*]+)\*\*$")
_DECIMAL = re.compile(r"-?[0-9]{1,9}(?=[.,e])(\.|[.,][0-9]+)?(e[+-][0-9]{1,2})?", re.IGNORECASE)


def separator_of(lines: Sequence[Line], meanings: Meanings) -> str:
    """What most lines have between their cells. Empty where each character is a cell."""
    contents = [inner for line in lines if (inner := content(line.text, meanings))]
    for separator in SEPARATORS:
        users = sum(separator in inner for inner in contents)
        if separator not in meanings and 2 * users >= max(len(contents), 1):
            return separator
    return ""


def split_lines(lines: Sequence[Line], meanings: Meanings) -> list[list[str]]:
    """Each line's cells. Blanks at a line's end are kept only if a blank has a meaning."""
    lines = _with_wide_cells_spaced(lines, meanings)
    separator = separator_of(lines, meanings)
    if not separator and BLANK in meanings:
        return split_by_column(lines, meanings)
    column = [content(line.text, meanings).strip('"') for line in lines]
    if not separator and set(column) <= {*meanings, ""}:  # One column, perhaps of "10".
        return [[cell] if cell else [] for cell in column]
    return [split(line, separator, meanings) for line in lines]


def split(line: Line, separator: str, meanings: Meanings) -> list[str]:
    text = line.text
    if not (separator and BLANK in meanings):
        text, inner = text.lstrip(" \t"), content(text, meanings)
        text = text[: text.find(inner) + len(inner)]
    fields = text.split(separator.strip(" ") or None, MOST_CELLS) if separator else list(text)
    cells = [cell_of(field, meanings) for field in few_enough(fields, line)] if text else []
    while BLANK not in meanings and cells[-1:] == [BLANK]:  # These were empty quotes.
        cells.pop()
    return cells


def split_by_column(lines: Sequence[Line], meanings: Meanings) -> list[list[str]]:
    """The cells of lines in which a blank is a cell too, so that only position tells them apart.

    >>> split_by_column([Line(1, "    #"), Line(2, "1 1 #")], {" ": "0", "1": "1", "#": "#"})
    [[' ', ' ', '#'], ['1', '1', '#']]
    """
    texts = [line.text.strip(",;\t") for line in lines]
    words = [
        {word.end() - 1: word[0] for word in re.finditer(r"\S+", text[: 8 * MOST_CELLS])}
        for text in texts
    ]
    columns = {column for row in words for column in row}
    first = min(columns, default=0)
    pitch = gcd(*(column - first for column in columns))
    if pitch < 2 or not _are_spaced({word for row in words for word in row.values()}, meanings):
        return [few_enough(list(text), line) for text, line in zip(texts, lines, strict=True)]
    return [
        few_enough([row.get(x, BLANK) for x in range(first % pitch, len(text), pitch)], line)
        for row, text, line in zip(words, texts, lines, strict=True)
    ]


def cell_of(field: str, meanings: Meanings) -> str:
    """A field without padding, quotes or bold type. 1.0 and 1e+01 become whole numbers."""
    if field in meanings:
        return field
    field = _BOLD.sub(r"\1", field.strip()).replace("\\#", "#")  # Markdown escapes a #.
    if quoted := QUOTED.fullmatch(field):
        field = quoted[1].strip()
    if _DECIMAL.fullmatch(field) and (value := float(field.replace(",", "."))).is_integer():
        return str(int(value))
    return field or BLANK


def _with_wide_cells_spaced(lines: Sequence[Line], meanings: Meanings) -> Sequence[Line]:
    """Where every cell is two columns wide, give the wide symbols the blank that the others have.

    A terminal draws an emoji two columns wide, so programs pad only the narrow symbols, on either
    side. Some symbols, such as □, are wide in East Asian fonts alone.

    >>> _with_wide_cells_spaced([Line(1, "🚩1 ")], {"🚩": "F", "1": "1"})
    [Line(number=1, text='🚩 1 ')]
    """
    used = {symbol for line in lines for symbol in line.text if symbol in meanings}
    for widths, spaced in product([("W",), ("W", "A")], ["{} ", " {}"]):
        wide = {ord(each): spaced.format(each) for each in used if east_asian_width(each) in widths}
        if not wide:
            continue
        texts = [line.text.translate(wide) for line in lines]
        parities = {found.start() % 2 for text in texts for found in re.finditer(r"\S", text)}
        if len(parities) == 1:
            return [line._replace(text=text) for line, text in zip(lines, texts, strict=True)]
    return lines


def _are_spaced(words: set[str], meanings: Meanings) -> bool:
    """Whether the blanks at regular steps separate the cells, rather than being cells."""
    # A 0 touches no covered cell, so covered blanks cannot stand around one.
    if meanings.get(BLANK) == "#" and "0" not in map(meanings.get, words):
        return False
    return all(len(word) == 1 or word in meanings for word in words)


def few_enough(cells: list[T], line: Line) -> list[T]:
    if len(cells) > MOST_CELLS:
        raise too_large(line.number)
    return cells
