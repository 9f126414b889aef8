"""Reading and writing files. Nothing is stored."""

from functools import partial
from typing import Any

from app import formats
from app.errors import InvalidRequest
from app.formats import Reading
from app.formats.registry import read_as_text
from app.runtime import Runtime
from app.runtime.work import SMALL
from app.services import games

# Playing a click and writing its two lines takes about as long as writing this many cells.
_CELLS_PER_CLICK = 10


async def read_file(runtime: Runtime, data: bytes, symbols: str) -> Reading:
    """Any file. Its size says nothing of its cost: a small picture can have many pixels."""
    return await runtime.work.run(
        partial(formats.read, data, symbols=formats.parse_symbols(symbols))
    )


async def read_board(runtime: Runtime, data: bytes, symbols: str) -> Reading:
    """A board as text. Any other file raises InvalidBoard."""
    read = partial(read_as_text, data, symbols=formats.parse_symbols(symbols))
    # No text counts as small, since a few bytes of trimmed blanks can be the largest board.
    return await runtime.work.run(read, size=SMALL + len(data))


async def write_file(runtime: Runtime, format: str, **parts: Any) -> bytes:
    """`parts` are the arguments of `formats.write`."""
    cells = sum(len(row) for name in ("board", "layout") for row in parts.get(name) or ())
    clicks = len(parts.get("moves", ())) + len(parts.get("wasted", ()))
    size = cells + _CELLS_PER_CLICK * clicks
    return await runtime.work.run(partial(formats.write, format, **parts), size=size)


async def write_video(runtime: Runtime, replay: games.Replay) -> bytes:
    """One of this service's games as RAW video."""
    if replay.layout is None:
        raise InvalidRequest(
            "This game ended before its first dig, so it has no video.", field="format"
        )

    def write() -> bytes:
        return formats.write(
            "rawvf",
            layout=replay.layout,
            moves=list(replay.moves),
            wasted=list(replay.wasted),
            opening=replay.opening,
            first_dig=replay.first_dig,
        )

    return await runtime.work.run(write, size=_CELLS_PER_CLICK * replay.size)
