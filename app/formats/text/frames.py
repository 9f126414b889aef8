"""Rules above, between and below the rows, and bars at their sides."""

import re
from dataclasses import replace

from app.formats.text.cells import BLANK, separator_of, split, split_lines
from app.formats.text.labels import is_ruler
from app.formats.text.lines import Line, Meanings, Sheet, content

_DASHES = "-=_~—–─-╿"
# A line of dashes, with any joints and corners.
RULE = re.compile(rf"(?=.*[{_DASHES}])[{_DASHES}+:|,;\s]+| *[/\\.'][{_DASHES}]+[/\\.'] *")

_EMPTY_HEADER = re.compile(r" *\|(?: *\|){2,} *")
_BRACKET = re.compile(r"\] *\[|[\[(]|\],?|\),?$")


def without_quote_marks(sheet: Sheet) -> Sheet:
    """Mail and Markdown put a > before each line that they quote."""
    if ">" in sheet.meanings or not all(line.text[0] == ">" for line in sheet.filled_lines):
        return sheet
    lines = [Line(number, re.sub("^> ?", "", text)) for number, text in sheet.lines]
    return replace(sheet, lines=lines)


def with_bars_for_brackets(sheet: Sheet) -> Sheet:
    """Brackets around each row, or around each cell, do what bars do."""
    if not set("[(").isdisjoint("".join(sheet.meanings)):
        return sheet
    lines = [Line(number, _BRACKET.sub("|", text)) for number, text in sheet.lines]
    return replace(sheet, lines=lines)


def with_bars_for_border(sheet: Sheet) -> Sheet:
    """A border of # or * is a frame if the board inside writes covered cells in another symbol."""
    rows = [line.text.strip() for line in sheet.filled_lines]
    inside = {symbol for row in rows[1:-1] for symbol in row[1:-1]}
    if "#" not in map(sheet.meanings.get, inside):
        return sheet
    border = set(rows[0] + rows[-1] + "".join(row[:1] + row[-1:] for row in rows)) - {BLANK}
    if border not in ({"#"}, {"*"}) or border <= inside or sheet.meanings.get("*") == "#":
        return sheet
    framed = [Line(number, f"|{text.strip()[1:-1]}|") for number, text in sheet.filled_lines]
    return replace(sheet, lines=framed[1:-1])


def without_rules(sheet: Sheet) -> Sheet:
    """Drop the lines of dashes. A dash may also be a symbol for a cell, and then its rows stay."""
    meanings = sheet.meanings
    rows = [line for line in sheet.filled_lines if not RULE.fullmatch(line.text)]
    separator = separator_of(rows or sheet.lines, meanings)
    has_bars = bool(rows) and all("|" in line.text for line in rows[1:] or rows)
    widths = {len(split(line, separator, meanings)) for line in rows}

    def is_rule(line: Line) -> bool:
        inner = content(line.text, meanings)
        cells = split(Line(line.number, inner), separator, meanings)
        if has_bars and "|" not in line.text:
            return True
        if inner in meanings or set(cells) <= {*meanings, BLANK}:
            return _is_markdown_rule(line, rows, meanings)
        # Dashes as wide as the board may be a row, in a symbol that `symbols` has yet to name.
        return has_bars or len(set(cells)) > 1 or widths != {len(cells)}

    kept = [line for line in sheet.lines if not (RULE.fullmatch(line.text) and is_rule(line))]
    return replace(sheet, lines=kept)


def without_empty_header(sheet: Sheet) -> Sheet:
    """Markdown needs a header above a table's rule, so people leave one empty."""
    lines = [line for line in sheet.lines if line.text.strip()]
    if len(lines) > 2 and _EMPTY_HEADER.fullmatch(lines[0].text) and RULE.fullmatch(lines[1].text):
        return replace(sheet, lines=lines[2:])
    return sheet


def without_sides(sheet: Sheet) -> Sheet:
    """Drop the bars that begin or end every row. Between two bars, even a blank line is a row."""
    lines = [line for line in sheet.lines if line.text.strip()]
    left = all(line.text.lstrip().startswith("|") for line in lines)
    right = all(line.text.rstrip().endswith("|") for line in lines)
    if "|" in sheet.meanings or not lines or not (left or right):
        return sheet
    if left:
        lines = [line._replace(text=line.text.lstrip()[1:]) for line in lines]
    if right:
        lines = [line._replace(text=line.text.rstrip()[:-1]) for line in lines]
    inside = replace(sheet, lines=lines, height=sheet.height or len(lines))
    if left and _is_padded(inside, right):
        lines = [line._replace(text=line.text[1 : -1 if right else None]) for line in lines]
    return replace(inside, lines=lines)


def _is_padded(sheet: Sheet, on_both_sides: bool) -> bool:
    """Whether the blank next to each bar is padding, and not a column of zeros."""
    edges = (0, -1) if on_both_sides else (0,)
    if not all(line.text and line.text[x] == BLANK for line in sheet.lines for x in edges):
        return False
    rows = split_lines(sheet.lines, sheet.meanings)
    if BLANK not in sheet.meanings or sheet.width:
        return max(map(len, rows)) > (sheet.width or 0)
    next_to_blanks = {row[1 if x == 0 else -2] for row in rows if len(row) > 1 for x in edges}
    meant = {sheet.meanings[BLANK], *map(sheet.meanings.get, next_to_blanks)}
    return {"0", "#"} <= meant  # These two never touch.


def _is_markdown_rule(line: Line, rows: list[Line], meanings: Meanings) -> bool:
    header = rows[0] if rows else line
    is_second = header.number + 1 == line.number and header.text.lstrip().startswith("|")
    return is_second and is_ruler(header.text, meanings)
