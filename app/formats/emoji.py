"""A board of emoji, as people paste it into a chat: as characters, or by name, as in `:one:`."""

import re
from collections.abc import Sequence

from app.errors import InvalidBoard
from app.formats import text
from app.formats.reading import Reading
from app.formats.text.lines import TextFile, meanings_of
from app.formats.text.prose import split_off_prose

MEANINGS = {"🔲": "#", "❓": "#", "❔": "#", "🚩": "F", "❌": "F", "💣": "*", "💥": "*"}

_SQUARES = "⬜⬛🟦🟩🟫🟪🟨🟧🟥🔳◻◼"
_NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"]
_BY_NAME = {
    **{name: str(number) for number, name in enumerate(_NUMBERS)},
    **{f"{colour}_square": square for colour, square in [("blue", "🟦"), ("green", "🟩")]},
    "white_large_square": "⬜",
    "black_large_square": "⬛",
    "black_square_button": "🔲",
    "triangular_flag_on_post": "🚩",
    "question": "❓",
    "bomb": "💣",
    "boom": "💥",
}
_NAME = re.compile(f":({'|'.join(_BY_NAME)}):")
_EMOJI = re.compile(f"[{''.join(MEANINGS)}{_SQUARES}]|{_NAME.pattern}")


def recognises(file: TextFile) -> bool:
    return bool(_EMOJI.search(file.text))


def read(file: TextFile) -> Reading:
    file = without_names(file)
    meanings = {**MEANINGS, **file.meanings}
    _, lines = split_off_prose(file.lines, meanings)
    symbols = {symbol for line in lines for symbol in line.text}
    squares = sorted(symbols.intersection(_SQUARES) - meanings.keys())
    # Chats use the same squares for covered cells and for zeros. A square is covered if zeros are
    # written out, not just in a label, and nothing else is.
    has_zeros = any("0" in line.text.strip()[1:] for line in lines)
    if len(squares) == 1 and has_zeros and "#" not in map(meanings.get, symbols - set("❓❔")):
        meanings[squares[0]] = "#"
    elif squares:
        raise InvalidBoard(
            f"Unknown symbol {squares[0]!r}: it can be a covered cell, or an opened one with no "
            f"mine around it. Say which with `symbols`: {squares[0]}:H or {squares[0]}:0."
        )
    return text.read(TextFile(file.text, meanings), "emoji")


def write(board: Sequence[str], mines: int | None) -> bytes:
    return with_title([[emoji_of(cell) for cell in row] for row in board], mines)


def without_names(file: TextFile) -> TextFile:
    """The file and the caller's symbols, with each emoji that we know as its character."""

    def as_characters(named: str) -> str:
        return _NAME.sub(lambda name: _BY_NAME[name[1]], named)

    meanings = {as_characters(symbol): meaning for symbol, meaning in file.meanings.items()}
    return TextFile(as_characters(file.text), meanings_of(meanings))


def emoji_of(cell: str) -> str:
    return {"#": "🔲", "F": "🚩", "*": "💣"}.get(cell, f"{cell}\ufe0f\u20e3")


def with_title(rows: Sequence[Sequence[str]], mines: int | None) -> bytes:
    total = "" if mines is None else f", {mines} {'mine' if mines == 1 else 'mines'}"
    lines = [f"{len(rows[0])}×{len(rows)}{total}", *map("".join, rows)]
    return "".join(line + "\n" for line in lines).encode()
