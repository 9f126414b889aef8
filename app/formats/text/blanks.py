"""Blanks are cells in some files and padding in others, and editors trim them.

Where a blank has a meaning, it is kept, and restored where it was trimmed. Where it has none, it
is dropped, with a warning if that may have moved the board.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice, pairwise

from app.errors import InvalidBoard
from app.formats.text.cells import BLANK, separator_of, split_by_column, split_lines
from app.formats.text.lines import Line, Sheet, content

Rows = list[list[str]]

MAP_THE_BLANK = 'If blanks are opened cells, add " :0" (a space, a colon and 0) to `symbols`.'
_STATE_THE_SIZE = "To settle it, state the size in a first line, such as 9x9."

_MOST_ROWS_NAMED = 4


def settle_blanks(sheet: Sheet) -> tuple[Sheet, Rows]:
    """The sheet with only the lines that are rows, and their cells."""
    all_rows = dict(zip(sheet.lines, split_lines(sheet.lines, sheet.meanings), strict=True))
    if sheet.height == len(sheet.lines):
        lines = sheet.lines
    else:
        lines = _with_blank_rows(sheet, all_rows) if BLANK in sheet.meanings else sheet.filled_lines
    kept, rows = replace(sheet, lines=lines), [all_rows[line] for line in lines]
    if not any(rows):
        return kept, rows
    if BLANK in sheet.meanings:
        doubts = [] if sheet.width else list(_doubts_of_width(kept, rows))
        width = max(sheet.width or 0, *map(len, rows))
        rows = [row + [BLANK] * (width - len(row)) for row in rows]
        for side in () if sheet.width else ("left", "right"):
            if inner := _without_padding(sheet, rows, side):
                rows = inner
                doubts.append(f"A blank {side} column was dropped, as it cannot be cells there.")
        advice = _STATE_THE_SIZE
    else:
        _refuse_empty_cells(sheet, kept, rows)
        doubts = [] if sheet.width else list(_dropped_columns(kept, rows))
        advice = MAP_THE_BLANK
    doubts += islice(_dropped_rows(sheet, kept, rows), _MOST_ROWS_NAMED)
    warnings = *sheet.warnings, *(f"{each} {advice}" for each in doubts), *_joined_boards(kept)
    return replace(kept, warnings=warnings), rows


def shows_zeros(sheet: Sheet, rows: Rows) -> bool:
    return "0" in map(sheet.meanings.get, {cell for row in rows for cell in row} - {BLANK})


def _could_border_blanks(sheet: Sheet, cells: Sequence[str]) -> bool:
    """Whether blank cells could lie beside these. A 0 never touches a covered cell."""
    clash = "0" if sheet.meanings.get(BLANK) == "#" else "#"
    return clash not in map(sheet.meanings.get, cells)


def _with_blank_rows(sheet: Sheet, rows: dict[Line, list[str]]) -> list[Line]:
    """Decide which empty lines are rows of trimmed blanks, and which only space the file out."""
    written = [line for line in sheet.lines if line.text]
    if not written:
        return sheet.lines
    if not sheet.height and sheet.filled_lines:
        # A line of spaces is no row where it would put a 0 beside a covered cell.
        first, last = sheet.filled_lines[0], sheet.filled_lines[-1]
        if not _could_border_blanks(sheet, rows[first]):
            written = [line for line in written if line >= first]
        if not _could_border_blanks(sheet, rows[last]):
            written = [line for line in written if line <= last]
    inside = [line for line in sheet.lines if written[0] <= line <= written[-1]]
    gaps = [pair for pair in pairwise(inside) if not all(line.text for line in pair)]
    beside_gaps = [cell for pair in gaps for line in pair for cell in rows[line]]
    is_double_spaced = len(gaps) == len(inside) - 1 and len(inside) != sheet.height
    are_rows = _could_border_blanks(sheet, beside_gaps) and len(written) != sheet.height
    lines = inside if are_rows and not is_double_spaced else written
    missing = (sheet.height or 0) - len(lines)
    if missing > 0 and _could_border_blanks(sheet, rows[lines[0]]):
        lines = [line for line in sheet.lines if line < lines[0]][-missing:] + lines
    missing = (sheet.height or 0) - len(lines)
    if missing > 0 and _could_border_blanks(sheet, rows[lines[-1]]):
        lines = lines + [line for line in sheet.lines if line > lines[-1]][:missing]
    return lines


def _doubts_of_width(sheet: Sheet, rows: Rows) -> Iterator[str]:
    """Short rows are filled to the longest. That is sure if the blanks fit where they come."""
    width = max(map(len, rows))
    last_column = [row[-1] for row in rows if len(row) == width]
    is_trimmed = not any(line.text.endswith((BLANK, ",", ";")) for line in sheet.lines)
    if is_trimmed and not sheet.height and _could_border_blanks(sheet, last_column):
        yield "A blank right column may have been trimmed off the rows."
    for y, row in enumerate(rows):
        beside = [cell for near in rows[max(y - 1, 0) : y + 2] for cell in near[len(row) - 1 :]]
        if len(row) < width and not _could_border_blanks(sheet, beside):
            yield f"The blanks added to line {sheet.lines[y].number} put a 0 beside a covered cell."
            break
    has_blank_edges = all(len(row) > 1 and row[0] == row[-1] == BLANK for row in rows)
    if sheet.height and has_blank_edges and width == len(sheet.lines[0].text):
        yield "The blank left and right columns were read as cells, but may pad the frame."


def _without_padding(sheet: Sheet, rows: Rows, side: str) -> Rows | None:
    """The rows without one side's blank columns, if those would put a 0 beside a covered cell."""
    filled = [x for x, column in enumerate(zip(*rows, strict=True)) if set(column) != {BLANK}]
    if not filled:
        return None
    edge = filled[0] if side == "left" else filled[-1]
    inner = [row[edge:] if side == "left" else row[: edge + 1] for row in rows]
    is_padding = inner != rows and not _could_border_blanks(sheet, [row[edge] for row in rows])
    return inner if is_padding else None


def _refuse_empty_cells(sheet: Sheet, kept: Sheet, rows: Rows) -> None:
    """Some people leave zeros blank and others covered cells, so a blank cannot be read."""
    separator = separator_of(kept.lines, sheet.meanings).strip(" ")
    width = max(sheet.width or 0, *map(len, rows)) if separator else 0
    row_of = dict(zip(kept.lines, rows, strict=True))
    y = 0
    for line in sheet.lines:
        fields = line.text.count(separator) + 1 if separator else 0
        row = row_of.get(line, [])
        if line in row_of or (0 < y < len(rows) and fields >= max(width, 2)):
            if (separator and BLANK in row) or not row or len(row) < width <= fields:
                starts_blank = separator and line.text.startswith(separator)
                x = row.index(BLANK) if BLANK in row else 0 if starts_blank else len(row)
                raise InvalidBoard(
                    f"Empty cell at row {y} (line {line.number} of the file), column {x}, counting "
                    "from 0. Write 0 for an opened cell with no mine around it, or # for a covered "
                    "cell."
                )
            y += 1


def _dropped_rows(sheet: Sheet, kept: Sheet, rows: Rows) -> Iterator[str]:
    if sheet.height or (BLANK not in sheet.meanings and shows_zeros(sheet, rows)):
        return
    y = 0
    for is_row, group in groupby(sheet.lines, set(kept.lines).__contains__):
        lines = list(group)
        beside = [cell for row in rows[max(y - 1, 0) : y + 1] for cell in row]
        if is_row:
            y += len(lines)
        elif any(line.text for line in lines) or _could_border_blanks(sheet, beside):
            edge = "top row" if y == 0 else "bottom row" if y == len(rows) else "row"
            yield f"A blank {edge} (line {lines[0].number} of the file) was dropped."


def _joined_boards(sheet: Sheet) -> Iterator[str]:
    """A program's log prints one board after another."""
    runs = groupby(line.number - y for y, line in enumerate(sheet.lines))
    heights = [len(list(run)) for _, run in runs]
    if len(heights) > 1 and min(heights) > 2 and not sheet.height:
        yield (
            f"The file has {len(heights)} blocks of rows, which were read as one board. "
            "If they are several boards, keep one."
        )


def _dropped_columns(sheet: Sheet, rows: Rows) -> Iterator[str]:
    separator = separator_of(sheet.lines, sheet.meanings).strip(" ")
    if separator:
        if all(line.text.rstrip(' "').endswith(separator) for line in sheet.lines):
            yield "An empty last column, on the right, was dropped."
        if separator == "\t" and all(line.text.startswith("\t") for line in sheet.lines):
            yield "An empty left column was dropped."
    elif not shows_zeros(sheet, rows) and all(len(cell) == 1 for row in rows for cell in row):
        aligned = ["".join(row) for row in split_by_column(sheet.lines, sheet.meanings)]
        if all(row.startswith(BLANK) for row in aligned):
            yield "A blank left column was dropped."
        if all(row.endswith(BLANK) for row in aligned):
            yield "A blank right column was dropped."
        indents = {len(row) - len(row.lstrip()) for row in aligned}
        if len(indents) > 1 or any(BLANK in content(row, {}) for row in aligned):
            yield "A blank inside the board was dropped."
