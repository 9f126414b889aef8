"""Rulers above or below the rows, and labels beside them, as programs print them.

No whole board has an edge of four or more cells that counts up from 0 or 1: the cell in its
corner would show more mines than it has covered neighbours. So such an edge is always labels.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from string import ascii_uppercase

from app.engine import MAX_SIDE
from app.formats.text.cells import cell_of
from app.formats.text.lines import Line, Meanings, Sheet

_SHORTEST = 4
_FIELD = re.compile(r"[^\s,;|]+")
# A corner of several words, such as the 'Unnamed: 0' of pandas.
_NAMED_CORNER = re.compile(r'^[\s|"]*[^\W\d]{2}[^,;|\t]*(?=[,;|\t])')
_PREFIX = re.compile(r"^[A-Za-z_]+(?=[0-9]+$)")
# A label such as 3, C, '3:' or 'Row 3', and the separator after it. A bar is left for the frame.
_ROW_LABEL = re.compile(
    r"[\s|]*(?P<field>[\"*]*(?:(?i:row[ _]?|r|y=?))?(?P<label>[0-9]{1,3}|[A-Za-z])[\"*:.)]*)"
    r"(?: *(?=\|)| *[,;\t]| |$)"
)
_BARE_LABEL = re.compile(r" ?(?P<field>(?P<label>\w+))")
_LAST_FIELD = re.compile(r"(?:(?<=\|) {0,3}|[ ,;\t])(\w{1,3}) *$")


def rulers_in(text: str, meanings: Meanings) -> dict[str | None, int]:
    """The ways to read a line as a ruler: its corner, if any, and how many columns it labels."""
    text = _NAMED_CORNER.sub("corner", text[: 8 * MAX_SIDE])
    fields = [cell_of(field, {}).strip("*") for field in _FIELD.findall(text)]
    if 1 <= len(fields) <= 2 and len(fields[-1]) > 1 + len(fields):  # As in 012345 or y 012345.
        fields = list(fields[-1])
    fields = [_PREFIX.sub("", field) for field in fields]
    ways = {None: fields, fields[0]: fields[1:]} if fields else {}
    return {corner: len(labels) for corner, labels in ways.items() if _count_up(labels, meanings)}


def is_ruler(text: str, meanings: Meanings) -> bool:
    return any(width > 2 for width in rulers_in(text, meanings).values())


def ways_without_labels(sheet: Sheet) -> Iterator[Sheet]:
    """The sheet without what may be labels, most labels first. A ruler sets its `width`."""
    meanings = sheet.meanings
    # Where digits mean something else, a row of cells can count up.
    digits_are_numbers = all(meanings[digit] == digit for digit in "012345678")
    shortest = _SHORTEST if digits_are_numbers else MAX_SIDE + 1
    for ruler, rest in _rulers_and_rest(sheet):
        labels, unlabelled = _split_off_row_labels(rest, ruler)
        ways = rulers_in(ruler.text, meanings)
        for corner, width in ways.items() if labels else ():
            if corner is None or not (corner in meanings or corner.isdigit()):
                is_sure = max(width, len(labels)) >= _SHORTEST - 1  # No board has such a corner.
            elif len(ways) == 1:
                is_sure = width >= shortest
            else:  # The corner may be the ruler's own 0, above a column of cells.
                is_sure = width + 1 >= shortest and labels[-1] not in ("0", "1", "2")
            if is_sure:
                yield replace(unlabelled, width=width)
        width = ways.get(None, 0)
        if width >= shortest or (width > 1 and _is_heading(ruler, rest)):
            warnings = (_two_readings(ruler),) if len(labels) > 1 and len(ways) == 2 else ()
            lines = _cut_margin(rest.lines, [0] * len(rest.lines), ruler)
            yield replace(rest, lines=lines, width=width, warnings=warnings)
    labels, unlabelled = _split_off_row_labels(sheet, None)
    if len(labels) >= shortest or (len(labels) > 1 and labels[0] not in meanings):
        yield unlabelled


def _rulers_and_rest(sheet: Sheet) -> Iterator[tuple[Line, Sheet]]:
    if len(sheet.filled_lines) < 2:
        return
    first, second, *_ = sheet.filled_lines
    last = sheet.filled_lines[-1]
    ends = {first, last}
    # A ruler of single digits may have its tens on a line above it.
    if re.fullmatch(r"[\s0]*1[\s0-9]*", first.text) and "7890" in second.text.replace(" ", ""):
        ends.add(second)
    rulers = sorted(line for line in ends if rulers_in(line.text, sheet.meanings))
    if rulers and rulers[0] != last:
        below = [line for line in sheet.lines if line > rulers[0]]
        if _FIELD.findall(last.text) == _FIELD.findall(rulers[0].text):
            yield rulers[0], replace(sheet, lines=[line for line in below if line < last])
        yield rulers[0], replace(sheet, lines=below)
    if last in rulers:
        yield last, replace(sheet, lines=[line for line in sheet.lines if line < last])


def _is_heading(ruler: Line, rest: Sheet) -> bool:
    """Whether a short ruler cannot be a row: it has letters, or a rule under it alone."""
    numbers = [line.number for line in [ruler, *rest.lines[:2]]]
    steps = [below - above for above, below in pairwise(numbers)]
    first = ruler.text.strip('\t |"')[0]
    return steps == [2, 1] or (first.isalpha() and first not in rest.meanings)


def _split_off_row_labels(sheet: Sheet, ruler: Line | None) -> tuple[list[str], Sheet]:
    """The labels as written, if every row begins with one, and the sheet without them."""
    lines = sheet.filled_lines  # Blank lines have no label: they only give a table its shape.
    found = [label for line in lines if (label := _row_label(line.text, ruler))]
    names = [label["label"] for label in found]
    is_ordered = _count_up(names, sheet.meanings) or _count_up(names[::-1], sheet.meanings)
    if len(found) < len(lines) or not is_ordered:
        return [], sheet
    lines = _cut_margin(lines, [label.end() for label in found], ruler)
    lines = _without_repeats(lines, names)
    rest = replace(sheet, lines=lines, height=len(lines))
    labels = [label["field"].strip('"') for label in found]
    return (labels, rest) if rest.filled_lines else ([], sheet)


def _row_label(text: str, ruler: Line | None) -> re.Match[str] | None:
    """A label needs no separator where it fills the blank corner of a ruler such as " 0123"."""
    corner = re.fullmatch(r"( {1,2})\w{4,} *", ruler.text) if ruler else None
    return _ROW_LABEL.match(text) or (corner and _BARE_LABEL.fullmatch(text, 0, len(corner[1])))


def _without_repeats(lines: list[Line], labels: list[str]) -> list[Line]:
    """Drop the labels from the right as well, if they stand there and cannot be cells."""
    cut = []
    for (number, text), label in zip(lines, labels, strict=True):
        repeat = _LAST_FIELD.search(text)
        is_framed = text.count("|") == 2
        if not repeat or repeat[1] != label or not (is_framed or len(lines) >= _SHORTEST):
            return lines
        cut.append(Line(number, text[: repeat.start()]))
    return cut


def _cut_margin(lines: list[Line], label_ends: list[int], ruler: Line | None) -> list[Line]:
    """Cut every line at one column if that cuts only blanks, so that the cells stay aligned."""
    ruler_start = len(ruler.text) - len(ruler.text.lstrip(" ")) if ruler else 0
    pairs = list(zip(lines, label_ends, strict=True))
    widest = max(label_ends, default=0)
    for margin in max(ruler_start, widest), widest:
        if not any(line.text[end:margin].strip(" ") for line, end in pairs):
            return [Line(line.number, line.text[margin:]) for line in lines]
    return [Line(line.number, line.text[end:]) for line, end in pairs]


def _count_up(labels: Sequence[str], meanings: Meanings) -> bool:
    if not labels:
        return False
    if labels[0] in ("a", "A"):
        letters = [label.upper() for label in labels[:26]]
        return labels[0] not in meanings and letters == list(ascii_uppercase[: len(letters)])
    return any(
        all(label in (str(n), f"{n:02}", str(n % 10)) for n, label in enumerate(labels, start))
        for start in (0, 1)
    )


def _two_readings(ruler: Line) -> str:
    return (
        f"The numbers that begin the rows below line {ruler.number} of the file were read as "
        "cells. If they are labels, leave the corner above them empty."
    )
