"""Every format, and how a file finds its own: by its content, never by its name."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from app.engine import Layout
from app.errors import InvalidBoard, InvalidRequest, UnsupportedFormat
from app.formats import (
    discord,
    emoji,
    lists,
    mbf,
    metasweeper,
    mine,
    pictures,
    replays,
    request,
    text,
    unknown,
)
from app.formats.reading import Reading
from app.formats.rows import Symbols, read_position
from app.formats.text.lines import TextFile
from app.formats.text.prose import is_mostly_words

File_contra = TypeVar("File_contra", contravariant=True)


class Format(Protocol[File_contra]):
    """A module that reads one format."""

    def recognises(self, file: File_contra, /) -> bool: ...

    def read(self, file: File_contra, /) -> Reading: ...


# The first that recognises a file reads it. Text that none recognises is read as a plain grid.
_BINARY_FORMATS: list[Format[bytes]] = [pictures, mbf, replays]
_TEXT_FORMATS: list[Format[TextFile]] = [request, metasweeper, discord, lists, mine, emoji]

_BOARD_WRITERS: dict[str, Callable[[Sequence[str], int | None], bytes]] = {
    "mine": mine.write,
    "emoji": emoji.write,
}
_LAYOUT_WRITERS: dict[str, Callable[[Layout], bytes]] = {
    "mbf": mbf.write,
    "discord": discord.write,
}
WRITTEN_FORMATS = [*_BOARD_WRITERS, *_LAYOUT_WRITERS]

# Several times the largest board in any text form. Only a picture may be larger.
_MAX_TEXT_BYTES = 4 * 1024 * 1024
MAX_BYTES = 16 * 1024 * 1024


def read(data: bytes, *, symbols: Symbols | None = None) -> Reading:
    """What a file holds. Raises UnsupportedFormat, InvalidBoard or UnreadablePicture.

    >>> reading = read(b"Mines: 2\\n| 1 | x |\\n| 2 | x |\\n", symbols={"x": "#"})
    >>> reading.board, reading.mines
    (['1#', '2#'], 2)
    """
    for each in _BINARY_FORMATS:
        if each.recognises(data):
            return each.read(data)
    return _read_text(data, symbols)


def read_as_text(data: bytes, *, symbols: Symbols | None = None) -> Reading:
    """Like `read`, for callers that take only a board as text. Raises only InvalidBoard."""
    try:
        reading = _read_text(data, symbols)
    except UnsupportedFormat as refusal:
        if any(each.recognises(data) for each in _BINARY_FORMATS):
            raise InvalidBoard(
                "This is a picture, a layout or a replay, and not text. Import it instead."
            ) from None
        raise InvalidBoard(refusal.detail) from None
    reading.require_board()
    return reading


def write(
    format: str,
    *,
    board: Sequence[str] | None = None,
    mines: int | None = None,
    layout: Sequence[str] | None = None,
) -> bytes:
    """A file that `read` reads back: `mine` or `emoji` of a board, `mbf` or `discord` of a layout.

    >>> write("mine", board=["1#", "1F"], mines=1)
    b'2x2x1\\n1H\\n1F\\n'
    """
    if format in _BOARD_WRITERS and board:
        return _BOARD_WRITERS[format](read_position(board, mines or 0).board, mines)
    if format in _LAYOUT_WRITERS and layout:
        return _LAYOUT_WRITERS[format](Layout.from_rows(layout))
    if format not in WRITTEN_FORMATS:
        raise InvalidRequest(f"`format` is one of {', '.join(WRITTEN_FORMATS)}.", field="format")
    needed = "board" if format in _BOARD_WRITERS else "layout"
    raise InvalidRequest(f"The {format} format is written from a `{needed}`.", field=needed)


def _read_text(data: bytes, symbols: Symbols | None) -> Reading:
    unknown.refuse_other_kinds(data)
    try:
        file = TextFile.decode(data[:_MAX_TEXT_BYTES], symbols)
    except UnicodeDecodeError:
        raise unknown.refusal() from None
    if unknown.is_binary(file.text):
        raise unknown.refusal()
    if len(data) > _MAX_TEXT_BYTES:
        raise InvalidBoard(f"The file is too large: text takes {_MAX_TEXT_BYTES:,} bytes.")
    for each in _TEXT_FORMATS:
        if each.recognises(file):
            return each.read(file)
    try:
        return text.read(file)
    except InvalidBoard:
        if is_mostly_words(file.text, file.meanings):
            raise unknown.refusal() from None
        raise
