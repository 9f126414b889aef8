"""Every format, and how a file finds its own: by its content, never by its name."""

from collections.abc import Callable, Sequence
from operator import index
from typing import Protocol, TypeVar

from app.engine import Action, FirstDig, Layout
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
from app.formats.recorded import RecordedGame, TimedMove, WastedClick
from app.formats.replays import rawvf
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
_TEXT_FORMATS: list[Format[TextFile]] = [request, rawvf, metasweeper, discord, lists, mine, emoji]

_BOARD_WRITERS: dict[str, Callable[[Sequence[str], int | None], bytes]] = {
    "mine": mine.write,
    "emoji": emoji.write,
}
_LAYOUT_WRITERS: dict[str, Callable[[Layout], bytes]] = {
    "mbf": mbf.write,
    "discord": discord.write,
}
WRITTEN_FORMATS = [*_BOARD_WRITERS, *_LAYOUT_WRITERS, "rawvf"]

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
    moves: Sequence[TimedMove] | None = None,
    wasted: Sequence[WastedClick] = (),
    opening: Sequence[str] | None = None,
    first_dig: str | None = None,
) -> bytes:
    """A file that `read` reads back, of a board, a layout, or a game with its times.

    >>> write("mine", board=["1#", "1F"], mines=1)
    b'2x2x1\\n1H\\n1F\\n'
    """
    if format not in WRITTEN_FORMATS:
        raise InvalidRequest(f"`format` is one of {', '.join(WRITTEN_FORMATS)}.", field="format")
    if format in _BOARD_WRITERS:
        if board is None or len(board) == 0:
            raise InvalidRequest(f"The {format} format is written from a `board`.", field="board")
        position = read_position(board, 0 if mines is None else mines)
        return _BOARD_WRITERS[format](position.board, None if mines is None else position.mines)
    if not layout:
        raise InvalidRequest(f"The {format} format is written from a `layout`.", field="layout")
    if format in _LAYOUT_WRITERS:
        return _LAYOUT_WRITERS[format](Layout.from_rows(layout))
    if not moves:
        raise InvalidRequest("The rawvf format is written from timed `moves`.", field="moves")
    if first_dig not in (None, *FirstDig):
        raise InvalidRequest("`first_dig` must be opening, safe or any.", field="first_dig")
    timed = [_click(each) for each in moves]
    idle = [WastedClick(*_click(each), index(each[4])) for each in wasted]
    return rawvf.write(RecordedGame(layout, timed, idle, opening, first_dig))


def _click(given: TimedMove | WastedClick) -> TimedMove:
    """A caller's click with Python's own integers, since NumPy's small ones wrap around."""
    action, x, y, *rest = given
    if action not in list(Action):
        raise InvalidRequest("An action must be dig, flag, unflag or chord.", field="moves")
    at_ms = index(rest[0]) if rest and rest[0] is not None else None
    return TimedMove(Action(action), index(x), index(y), at_ms)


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
