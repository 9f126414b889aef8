"""The titles above a board and the notes below it, and the size and total that they state."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from app.engine import Position
from app.formats.reading import Reading
from app.formats.text.cells import BLANK, separator_of, split
from app.formats.text.frames import RULE
from app.formats.text.labels import is_ruler
from app.formats.text.lines import Line, Meanings, content

_WORD = re.compile(r"[^\W\d_]+")
_SIZE = re.compile(r"\b([0-9]{1,3}) ?[x×] ?([0-9]{1,3})(?: ?[x×/] ?([0-9]{1,5}))?\b", re.I)
_WIDTH = re.compile(r"\b(?:width|columns|cols) ?[:=] ?([0-9]{1,3})\b", re.I)
_HEIGHT = re.compile(r"\b(?:height|rows) ?[:=] ?([0-9]{1,3})\b", re.I)
_MINES = r"(?:mine|bomb)s?(?![a-z])"
# A whole number that is no part of a word, a fraction or a percentage.
_NUMBER = r"(?<![0-9][.,/])(?<![\w-])([0-9]{1,3}(?:,[0-9]{3})|[0-9]{1,5})(?!\w|[.,/][0-9]|%)"
# A count with one of these words beside it is not the total.
_PARTLY = r"(?:left|remain[a-z]{0,3}|to go|found|(?:un)?flagged|marked)"
# In "Flags: 3 Mines: 10", the word belongs to the number after it.
_NO_VALUE_FOLLOWS = r"(?! ?[:=]\W{0,9}[0-9])"
_THEN_PARTLY = rf"(?: (?:are )?{_PARTLY}{_NO_VALUE_FOLLOWS})?"
# As in "Mines: 10".
_COUNT_AFTER = re.compile(
    rf"(?:(?:{_PARTLY}[ _]|num|total|(?<![a-z])){_MINES}|minecount|^total(?= ?[:=]))"
    rf"(?:[ _](?:count|in total|\(?total\)?|is|{_PARTLY}))?"
    rf"[\s\"'*:=,;|-]{{1,12}}{_NUMBER}{_THEN_PARTLY}|💣 ?[:=×] ?{_NUMBER}",
    re.I,
)
# As in "10 mines".
_COUNT_BEFORE = re.compile(
    rf"(?:{_PARTLY}:? )?{_NUMBER}\**[ -]?(?:total |hidden )?{_MINES}"
    rf"{_NO_VALUE_FOLLOWS}{_THEN_PARTLY}",
    re.I,
)
_MOST_LINES = 16


def split_off_prose(
    lines: list[Line], meanings: Meanings, *, any_footer: bool = False
) -> tuple[list[Line], list[Line]]:
    """The lines of prose, and the board's lines between them.

    Words directly below the last row may be a damaged row, so they are a footer only if they
    count mines or have a colon, as a prompt does, or with `any_footer`.
    """
    filled = [line for line in lines if content(line.text, meanings)]
    prose = _prose_among(filled, meanings)
    others = [line for line in filled if line not in prose]
    rows = [line for line in others if not RULE.fullmatch(line.text)] or others
    if not rows and prose and BLANK in meanings:  # The board is all blanks.
        return prose, [line for line in lines if line > prose[-1]]
    if not rows:
        return [], lines
    above = [line for line in prose if line < rows[0]]
    below = [line for line in prose if line > rows[-1]]
    if below and below[0].number == rows[-1].number + 1 and not any_footer:
        below = below if ":" in below[0].text or _counts_in(below[0].text) else []
    start = lines.index(above[-1]) + 1 if above else 0
    end = lines.index(below[0]) if below else len(lines)
    return above + below, lines[start:end]


def _prose_among(lines: Sequence[Line], meanings: Meanings) -> list[Line]:
    """Those of the first and last lines that hold words or figures, and cannot be rows."""
    outer = sorted({*lines[:_MOST_LINES], *lines[-_MOST_LINES:]})
    wordy = [line for line in outer if has_words(line.text, meanings)]
    others = [line for line in outer if line not in wordy and not RULE.fullmatch(line.text)]
    separator = separator_of(others, meanings)
    widths = Counter(len(split(line, separator, meanings)) for line in others)
    usual_width = max(widths, key=widths.__getitem__, default=0)

    def could_be_row(line: Line) -> bool:
        cells = split(line._replace(text=line.text[:400]), separator, meanings)
        unknown = [cell for cell in cells if cell not in meanings]
        repeats_words = len(set(unknown)) < len(unknown) and max(map(len, unknown)) > 1
        return len(cells) == usual_width and (2 * len(unknown) <= len(cells) or repeats_words)

    return [
        line
        for line in outer
        if _states_figures(line.text, meanings)
        or (line in wordy and not could_be_row(line) and not is_ruler(line.text, meanings))
    ]


def has_words(text: str, meanings: Meanings) -> bool:
    """Whether a line has words. A row in unknown symbols, such as xxx1, must not pass for one."""
    words = _WORD.findall(text)
    unknown = {letter.lower() for letter in set("".join(words)) if letter not in meanings}
    return len(unknown) > 1 and any(
        len(set(word.lower())) > 2 or (len(set(word)) > 1 and not word.isascii())
        for word in words
        if word not in meanings
    )


def is_mostly_words(text: str, meanings: Meanings) -> bool:
    """Whether a text begins like a letter, a page or a program, and not like any board."""
    lines = [line for line in text[:2000].splitlines() if line.strip()]
    wordy = [line for line in lines if has_words(line, meanings)]
    words = [word for line in wordy for word in _WORD.findall(line)]
    return 3 * len(wordy) > 2 * len(lines) and len(set(words)) >= min(len(words) * 2 / 3, 8)


def stated_sizes(prose: Sequence[Line]) -> list[tuple[int, int]]:
    """The widths and heights that the lines may state. In 16x30, some write the rows first."""
    text = "\n".join(line.text for line in prose)
    if (width := _WIDTH.search(text)) and (height := _HEIGHT.search(text)):
        return [(int(width[1]), int(height[1]))]
    if size := _SIZE.search(text):
        sides = int(size[1]), int(size[2])
        return list(dict.fromkeys([sides, sides[::-1]]))
    return []


def as_part_of_title(reading: Reading, prose: Sequence[Line]) -> Reading:
    """Rows that are not the size that their title states are not the whole board."""
    board, sizes = reading.require_board(), stated_sizes(prose)
    width, height = len(board[0]), len(board)
    if not sizes or (width, height) in sizes:
        return reading
    stated = f"The file says {sizes[0][0]}×{sizes[0][1]}, but its board is {width}×{height}"
    if not any(width <= across and height <= down for across, down in sizes):
        return replace(reading, warnings=[*reading.warnings, f"{stated}."])
    warning = f"{stated}, so it is taken as a part that may go on past every side."
    return replace(reading, cropped=list(Position.SIDES), warnings=[*reading.warnings, warning])


def stated_total(prose: Sequence[Line]) -> tuple[int | None, list[str]]:
    """The total of mines that the lines state, or a warning that says why it is in doubt."""
    totals: set[int] = set()
    warnings = []
    for line in prose:
        for count in _counts_in(line.text):
            if re.search(_PARTLY, count[0], re.I):
                warnings.append(
                    f"Line {line.number} of the file counts only some of the mines, so it is not "
                    "taken as the total."
                )
            else:
                totals.add(int("".join(count.groups("")).replace(",", "")))
    if len(totals) > 1:
        return None, [f"The file states two totals of mines: {min(totals)} and {max(totals)}."]
    return (totals.pop(), []) if totals else (None, warnings[:1])


def _counts_in(text: str) -> list[re.Match[str]]:
    text = _SIZE.sub(lambda size: f" {size[3]} mines; ." if size[3] else " . ", text)
    # Those before the word go first, or "5 mines, 2 flags" would also state 2.
    return [*_COUNT_BEFORE.finditer(text), *_COUNT_AFTER.finditer(_COUNT_BEFORE.sub(".", text))]


def _states_figures(text: str, meanings: Meanings) -> bool:
    """Whether a line is only a size, or begins with a count of mines."""
    inner = content(text, meanings)
    if _SIZE.fullmatch(inner):
        return any(character not in meanings for character in inner if character in "xX×/")
    return "mine" not in meanings and "bomb" not in meanings and bool(_COUNT_AFTER.match(inner))
