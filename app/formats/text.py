"""Positions from files as people save and type them. What could mean two things is refused."""

import codecs
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.engine import MAX_SIDE, Position
from app.errors import InvalidBoard
from app.formats.labels import without_labels
from app.formats.rows import Symbols, quoted, read_cells, read_position, symbol_meanings

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark it starts with.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Invisible characters go. Unusual spaces, full-width digits and the minus sign become plain ones.
_PLAIN_CHARACTERS = {
    **dict.fromkeys([0x1A, 0x200B, 0xFEFF], ""),
    **dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x3000], " "),
    **{0xFF10 + digit: str(digit) for digit in range(9)},
    0x2212: "-",
}
_QUOTED = re.compile("[\"'“‘]([^\"'“”‘’]*)[\"'”’]")  # noqa: RUF001
_HEADER = re.compile(r"([0-9]{1,9}) *[x×] *([0-9]{1,9}) *[x×] *([0-9]{1,9})", re.IGNORECASE)
_DECIMAL = re.compile(r"-?[0-9]{1,9}(?=[.,e])([.,][0-9]+)?(e[+-][0-9]{1,2})?", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]+")
# A comma may be a decimal sign, and a space may be padding, so the others are tried first.
_SEPARATORS = ";|,\t "
_MOST_TITLE_LINES = 8
_LONGEST_LINE = 64 * MAX_SIDE


class _Line(NamedTuple):
    number: int
    raw: str
    content: str  # Without indentation, and without separators or quotes at the ends.


class _Header(NamedTuple):
    width: int
    height: int
    mines: int


def read_text(
    data: bytes,
    *,
    mines: int | None = None,
    trust_flags: bool = False,
    symbols: Symbols | None = None,
) -> Position:
    """Read a file of rows, of separated cells, or in `.mine` form. Raises only InvalidBoard.

    >>> read_text(b"My game\\r\\n1;h;h\\r\\n1;h;f\\r\\n", mines=2).board
    ['1##', '1#F']
    """
    board, stated = read_text_board(data, symbols=symbols)
    total = stated if mines is None else mines
    if total is None:
        raise InvalidBoard(
            "The total of mines is missing. Give `mines`, or start the file with a line "
            f"WIDTHxHEIGHTxMINES, such as {len(board[0])}x{len(board)}x10."
        )
    if stated not in (None, total):
        raise InvalidBoard(
            f"`mines` is {total}, but the file's header says {stated}. Make them agree, "
            "or leave `mines` out."
        )
    return read_position(board, total, trust_flags=trust_flags)


def read_text_board(data: bytes, *, symbols: Symbols | None = None) -> tuple[list[str], int | None]:
    """A file's board, and its total of mines if it has a header."""
    meanings = symbol_meanings(symbols)
    meanings = {symbol.swapcase(): meaning for symbol, meaning in meanings.items()} | meanings
    separators = "".join(each for each in _SEPARATORS if each not in meanings)
    all_lines = _decode(data).splitlines()
    lines = _lines_with_content(all_lines, separators)
    header, lines = _split_off_heading(lines, separators, meanings)

    def name_row(y: int) -> str:
        return f"row {y} (line {lines[y].number} of the file)"

    separator = _separator(lines, separators)
    rows: Sequence[Sequence[str]] = [_split(line, separator, meanings) for line in lines]
    if separator:
        rows = without_labels(rows, meanings)
        lines = lines[len(lines) - len(rows) :]
    elif all(line.content in meanings for line in lines):
        rows = [[line.content] for line in lines]  # One column, where a symbol may be "10".
    if separator.strip(" "):
        _refuse_empty_cells(all_lines, lines, rows, separator)
    cells = read_cells(rows, meanings, name_row).decode()
    width = len(rows[0])
    if header and (header.width, header.height) != (width, len(rows)):
        raise InvalidBoard(
            f"The header says {header.width} columns and {header.height} rows, but the board "
            f"below it has {width} and {len(rows)}. A header is WIDTHxHEIGHTxMINES."
        )
    board = [cells[start : start + width] for start in range(0, len(cells), width)]
    return board, header.mines if header else None


def _decode(data: bytes) -> str:
    if data.startswith(_WORKBOOK_MARKS):
        raise InvalidBoard("This is a workbook or an archive. Save the board as CSV or as text.")
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and data.count(0) > len(data) // 4:
        encoding = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        # What cannot be decoded becomes an unknown symbol, which is then pointed at.
        text = data.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")
    return text.translate(_PLAIN_CHARACTERS)


def _lines_with_content(all_lines: Sequence[str], separators: str) -> list[_Line]:
    lines: list[_Line] = []
    for number, raw in enumerate(all_lines, 1):
        if not (content := raw.strip(separators)) or content.startswith("```"):
            continue
        if len(content) > _LONGEST_LINE or len(lines) > MAX_SIDE + _MOST_TITLE_LINES:
            raise InvalidBoard(
                f"The board is too large at line {number} of the file. "
                f"The most is {MAX_SIDE} cells a side."
            )
        if whole := _QUOTED.fullmatch(content):
            raw, content = whole[1], whole[1].strip(separators)
        if content.strip('"' + separators):
            lines.append(_Line(number, raw, content))
    return lines


def _split_off_heading(
    lines: list[_Line], separators: str, meanings: Mapping[str, str]
) -> tuple[_Header | None, list[_Line]]:
    header = None
    for _ in range(_MOST_TITLE_LINES):
        if len(lines) < 2:
            break
        line, *rest = lines
        separator = _separator(rest[-MAX_SIDE:], separators)
        cells, width = _split(line, separator, meanings), len(_split(rest[-1], separator, meanings))
        fits = len(cells) == width
        if header is None and (match := _HEADER.fullmatch(line.content)):
            stated = _Header(*map(int, match.groups()))
            if not fits or any(cell not in meanings for cell in cells):
                header = stated
            elif (stated.width, stated.height) == (width, len(rest)):
                raise InvalidBoard(
                    f"Line {line.number} of the file, {quoted(line.content)}, can be a header or "
                    "row 0, because `symbols` gives x a meaning. Write another symbol for x."
                )
            else:
                break
        elif not _has_words(line.content, meanings) or (fits and _could_be_row(cells, meanings)):
            break
        lines = rest
    return header, lines


def _has_words(text: str, meanings: Mapping[str, str]) -> bool:
    """Whether a line is prose. A row in unknown symbols, such as xxx1, must not pass for it."""
    words = _WORD.findall(text)
    unknown = {letter.lower() for word in words for letter in word if letter not in meanings}
    return len(unknown) > 1 and any(
        len(set(word.lower())) > 2 or (len(set(word)) > 1 and not word.isascii())
        for word in words
        if word not in meanings
    )


def _could_be_row(cells: Sequence[str], meanings: Mapping[str, str]) -> bool:
    unknown = [cell for cell in cells if cell not in meanings]
    repeats_words = len(set(unknown)) < len(unknown) and max(map(len, unknown)) > 1
    return 2 * len(unknown) <= len(cells) or repeats_words


def _separator(lines: Sequence[_Line], separators: str) -> str:
    """What most lines have between their cells; nothing where each character is a cell."""
    for separator in separators:
        if 2 * sum(separator in line.content for line in lines) >= max(len(lines), 1):
            return separator
    return ""


def _split(line: _Line, separator: str, meanings: Mapping[str, str]) -> Sequence[str]:
    """A line's cells. Empty ones are kept, but for those at the end and for indentation."""
    text = line.raw.lstrip(" \t" if " " not in meanings else "\t")
    text = text[: max(text.find(line.content), 0) + len(line.content)]
    if not separator:
        return text
    fields = text.split() if separator == " " else text.split(separator, _LONGEST_LINE)
    cells = [field if field in meanings else _plain(field) for field in fields]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _plain(field: str) -> str:
    field = field.strip()
    if match := _QUOTED.fullmatch(field):
        field = match[1].strip()
    # As pandas and NumPy's savetxt write whole numbers: 1.0, or 1.000e+01.
    if _DECIMAL.fullmatch(field) and (value := float(field.replace(",", "."))).is_integer():
        return str(int(value))
    return field


def _refuse_empty_cells(
    all_lines: Sequence[str], lines: Sequence[_Line], rows: Sequence[Sequence[str]], separator: str
) -> None:
    """Some people leave zeros blank and others covered cells, so a blank cannot be read."""
    width = max(map(len, rows))

    def refuse(y: int, x: int, number: int) -> InvalidBoard:
        return InvalidBoard(
            f"Empty cell at row {y} (line {number} of the file), column {x}, counting from 0. "
            "Write 0 for an opened cell with no mine around it, or # for a covered cell."
        )

    previous = lines[0].number
    for y, (line, row) in enumerate(zip(lines, rows, strict=True)):
        for number in range(previous + 1, line.number):
            if all_lines[number - 1].count(separator) >= max(width - 1, 1):
                raise refuse(y, 0, number)
        previous = line.number
        if "" in row:
            raise refuse(y, row.index(""), line.number)
        if len(row) < width <= line.raw.count(separator) + 1:
            raise refuse(y, 0 if line.raw.startswith(separator) else len(row), line.number)
