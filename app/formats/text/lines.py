"""A file as numbered lines of plain characters, and what its symbols mean."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

from app.engine import MAX_SIDE
from app.errors import InvalidBoard
from app.formats.rows import Symbols, symbol_meanings

# For each symbol of a file: #, F, 0 to 8, or * for a mine that the file shows.
Meanings: TypeAlias = Mapping[str, str]

# A comma may be a decimal sign, and a space may be padding, so the others are tried first.
SEPARATORS = ";|,\t "
QUOTED = re.compile("[\"'`“‘]([^\"'`“”‘’]*)[\"'`”’]")  # noqa: RUF001

# The largest board fits, with a rule and two spacers for each of its rows, and titles.
_MOST_LINES = 4 * MAX_SIDE + 50
_LONGEST_LINE = 64 * MAX_SIDE
_WIDEST_MARGIN = 4 * MAX_SIDE
_PLAIN_CHARACTERS = {
    # A byte that is not UTF-8 stands for its character in Windows-1252.
    **{0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)},
    # These are invisible. Without the last two, a keycap emoji is a digit.
    **dict.fromkeys([0x1A, 0x200B, 0xFEFF, 0xFE0E, 0xFE0F, 0x20E3], ""),
    **dict.fromkeys([0xA0, 0xDCA0, *range(0x2000, 0x200B), 0x202F, 0x3000], " "),
    **dict.fromkeys(map(ord, "\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"), "\n"),
    **dict.fromkeys(map(ord, "│┃║"), "|"),
    # East Asian keyboards type a wide form of each ASCII character.
    **{0xFEE0 + code: chr(code) for code in range(0x21, 0x7F)},
    0x2212: "-",
}
_PIECE = 32_768
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


class Line(NamedTuple):
    number: int
    text: str


@dataclass(frozen=True)
class TextFile:
    text: str
    meanings: Meanings

    @classmethod
    def decode(cls, data: bytes, symbols: Symbols | None) -> "TextFile":
        """Raises UnicodeDecodeError for some files that are not text."""
        text = data.decode(json.detect_encoding(data), "surrogateescape")
        return cls(plain(text), meanings_of(symbols))

    @cached_property
    def lines(self) -> list[Line]:
        """Every line but code fences. A line that is wholly in quotes loses them."""
        lines = []
        for number, text in enumerate(self.text.removesuffix("\n").split("\n", _MOST_LINES), 1):
            if number > _MOST_LINES and not text.strip(SEPARATORS + "\n"):
                break
            inner = content(text, self.meanings)
            indent = text.find(inner)
            if number > _MOST_LINES or len(inner) > _LONGEST_LINE or indent > _WIDEST_MARGIN:
                raise too_large(number)
            if quoted := QUOTED.fullmatch(inner):
                lines.append(Line(number, quoted[1]))
            elif not self._is_fence(inner):
                text = text[: indent + len(inner) + _WIDEST_MARGIN]
                lines.append(Line(number, text.replace("```", "")))
        return lines

    def _is_fence(self, text: str) -> bool:
        """A fence may name a language. In a chat it may also share its line with a row."""
        if not text.startswith(("```", "~~~")) or text[0] in self.meanings:
            return False
        rest = text[3:].lstrip("`")
        return not rest or (rest[0].isalpha() and not set(rest) <= {*self.meanings, *SEPARATORS})


@dataclass(frozen=True)
class Sheet:
    """The lines that may hold cells, and the size if a header, a ruler or a frame settles it."""

    lines: list[Line]
    meanings: Meanings
    width: int | None = None
    height: int | None = None
    warnings: tuple[str, ...] = ()

    @cached_property
    def filled_lines(self) -> list[Line]:
        return [line for line in self.lines if content(line.text, self.meanings)]


def meanings_of(symbols: Symbols | None) -> Meanings:
    """The caller's symbols and the usual ones. A letter means the same in either case."""
    given = {plain(symbol): meaning for symbol, meaning in symbol_meanings(symbols).items()}
    return {symbol.swapcase(): meaning for symbol, meaning in given.items()} | given


def content(text: str, meanings: Meanings) -> str:
    """A line without the separators at its ends. Empty if it has no cell, even in quotes."""
    separators = "".join(each for each in SEPARATORS if each == " " or each not in meanings)
    return text.strip(separators) if text.strip(separators + '"') else ""


def too_large(line_number: int) -> InvalidBoard:
    return InvalidBoard(
        f"The board is too large at line {line_number} of the file. "
        f"The most is {MAX_SIDE} cells a side."
    )


def plain(text: str) -> str:
    """Text without colours or invisible characters, and with one spelling of each other one."""
    text = _TERMINAL_COLOUR.sub("", text).replace("\r\n", "\n")
    # In pieces, because one call on a large file would hold up the other threads.
    pieces = (text[start : start + _PIECE] for start in range(0, len(text), _PIECE))
    return "".join(piece.translate(_PLAIN_CHARACTERS) for piece in pieces)
