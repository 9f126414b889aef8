"""A game as bytes, for one database row.

After the header comes one hexadecimal digit for each cell. The rest is the game's key while no
mines are placed or, in format 2, the cells that a resumed game began with. Stored games outlive
releases, so a change to this needs a new format number.
"""

import binascii
import struct

from app.engine.layout import Layout
from app.engine.state import FirstDig, GameState, Status, mined, overlay

_PLAIN, _RESUMED = 1, 2
# format, width, height, mines, start, first_dig, status, clicks, flagless, bbbv, cleared
_HEADER = struct.Struct("<BBBHHBBI?HH")
_NO_START = 0xFFFF
_FIRST_DIGS = (FirstDig.ANY, FirstDig.OPENING, FirstDig.SAFE)
_STATUSES = (Status.READY, Status.PLAYING, Status.WON, Status.LOST, Status.RESIGNED)

_TO_DIGIT = bytes.maketrans(b"#F" + mined(b"#FX"), b"abcde")
_TO_CELL = bytes.maketrans(b"abcde", b"#F#FX")
_TO_MASK = bytes(digit in b"cde" for digit in range(256))


def pack(state: GameState) -> bytes:
    """Everything about a game, its mines included: never send this to a player."""
    header = _HEADER.pack(
        _RESUMED if state.resumed_from else _PLAIN,
        state.width,
        state.height,
        state.mines,
        _NO_START if state.start is None else state.start,
        _FIRST_DIGS.index(state.first_dig),
        _STATUSES.index(state.status),
        state.clicks,
        state.flagless,
        state.bbbv,
        state.bbbv_cleared,
    )
    digits = overlay(state).translate(_TO_DIGIT) + b"0" * (len(state.cells) % 2)
    return header + binascii.unhexlify(digits) + (state.resumed_from or state.key)


def unpack(data: bytes) -> GameState:
    """The game that `pack` was given. The bytes are trusted."""
    if data[0] not in (_PLAIN, _RESUMED):
        raise ValueError(f"The game is stored in format {data[0]}, which a later release wrote.")
    _, width, height, mines, start, rule, status, *counts = _HEADER.unpack_from(data)
    clicks, flagless, bbbv, bbbv_cleared = counts
    end = _HEADER.size + (width * height + 1) // 2
    digits, rest = binascii.hexlify(data[_HEADER.size : end])[: width * height], bytes(data[end:])
    key, resumed_from = (rest, b"") if data[0] == _PLAIN else (b"", rest)
    return GameState(
        width,
        height,
        mines,
        cells=digits.translate(_TO_CELL),
        layout=None if key else Layout.from_mask(digits.translate(_TO_MASK), width),
        key=key,
        start=None if start == _NO_START else start,
        resumed_from=resumed_from,
        first_dig=_FIRST_DIGS[rule],
        status=_STATUSES[status],
        clicks=clicks,
        flagless=flagless,
        bbbv=bbbv,
        bbbv_cleared=bbbv_cleared,
    )
