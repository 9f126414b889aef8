"""A board of emoji, as people paste it into a chat: as characters, or by name, as in `:one:`."""

import re
from collections.abc import Sequence

from app.errors import InvalidBoard
from app.formats import text
from app.formats.reading import Reading
from app.formats.text.lines import TextFile
from app.formats.text.prose import split_off_prose

MEANINGS = {
    **dict.fromkeys("🔲❓❔", "#"),
    **dict.fromkeys("🚩❌⛳🏳🏴", "F"),
    **dict.fromkeys("💣💥", "*"),
}

_SQUARES = "⬜⬛🟦🟩🟫🟪🟨🟧🟥🔳◻◼◽◾"
_NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"]
_BY_NAME = {
    **{name: str(number) for number, name in enumerate(_NUMBERS)},
    "blue_square": "🟦",
    "green_square": "🟩",
    "white_medium_square": "◻",
    "black_medium_square": "◼",
    "white_square_button": "🔳",
    "white_large_square": "⬜",
    "black_large_square": "⬛",
    "black_square_button": "🔲",
    "triangular_flag_on_post": "🚩",
    "question": "❓",
    "grey_question": "❔",
    "bomb": "💣",
    "boom": "💥",
}
# A Discord server's own emoji is written <:name:id>.
NAMED = r"<a?:\w{1,32}:[0-9]{1,20}>|:\w{1,32}:"
_EMOJI = re.compile(f"[{''.join(MEANINGS)}{_SQUARES}]|:({'|'.join(_BY_NAME)}):")


def recognises(file: TextFile) -> bool:
    return bool(_EMOJI.search(file.text))


def read(file: TextFile) -> Reading:
    file = without_names(file)
    meanings = {**MEANINGS, **file.meanings}
    _, lines = split_off_prose(file.lines, meanings)
    symbols = {symbol for line in lines for symbol in line.text}
    squares = sorted(symbols.intersection(_SQUARES) - meanings.keys())
    # Chats use the same squares for covered cells and for zeros. A square must be covered if the
    # board writes its zeros as 0 and has no other symbol for covered. A leading 0 may be a label.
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
    rows = [[emoji_of(cell) for cell in row] for row in board]
    return with_title(len(board[0]), len(board), mines, rows)


def without_names(file: TextFile) -> TextFile:
    """The file with one character for each name that we know, or that the caller has mapped."""
    characters = {f":{name}:": character for name, character in _BY_NAME.items()} | {
        **file.meanings
    }
    text = re.sub(NAMED, lambda name: characters.get(name[0], name[0]), file.text)
    return TextFile(text, file.meanings)


def emoji_of(cell: str) -> str:
    return {"#": "🔲", "F": "🚩", "*": "💣"}.get(cell, f"{cell}\ufe0f\u20e3")


def with_title(width: int, height: int, mines: int | None, rows: Sequence[Sequence[str]]) -> bytes:
    total = "" if mines is None else f", {mines} {'mine' if mines == 1 else 'mines'}"
    lines = [f"{width}×{height}{total}", *map("".join, rows)]
    return "".join(line + "\n" for line in lines).encode()
