"""Replays of Arbiter (.avf), Metasweeper (.evf), Viennasweeper (.rmv) and Clone (.mvf).

ms-toollib parses them. It aborts its process on a damaged file, so it runs only in a child.
"""

import json
import re
import struct
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from app.engine import Action, apply_all, layout_game
from app.errors import InvalidBoard, MoveLimitReached, UnsupportedFormat
from app.formats.reading import Reading, TimedMove

_CHILD = Path(__file__).with_name("child.py")
_MOST_BYTES = 4 * 1024 * 1024
# The child limits its own CPU time. This ends one that a busy machine never gets to.
_MOST_SECONDS = 20
_AVF_TIMESTAMP = re.compile(rb"\[[0-3]\|[^]]{5,200}\]")
_EVF_HEADER = struct.Struct(">BBHBH")
_EVF_VERSIONS = 5
# From this mode on, the program promises an opening at the first dig.
_FIRST_OPENING_MODE = 4


def recognises(data: bytes) -> bool:
    return _format_of(data) is not None


def read(data: bytes) -> Reading:
    name = _format_of(data)
    assert name
    if len(data) > _MOST_BYTES:
        raise InvalidBoard(f"The file is too large: a replay takes {_MOST_BYTES:,} bytes.")
    parsed = _parse_in_child(name, data)
    start = next((seconds for action, _, _, seconds in parsed["moves"] if action == "dig"), 0)
    moves = [
        TimedMove(Action(action), x, y, max(0, round(1000 * (seconds - start))))
        for action, x, y, seconds in parsed["moves"]
    ]
    try:
        end = apply_all(layout_game(parsed["layout"]), [each.move for each in moves]).state
    except MoveLimitReached:
        raise InvalidBoard(f"This replay has {len(moves):,} moves, too many for a game.") from None
    if (end.status if end.is_over else None) != parsed["status"]:
        raise InvalidBoard(f"This .{name} replay does not follow the rules of Minesweeper.")
    return Reading(
        format=name,
        mines=end.mines,
        layout=parsed["layout"],
        first_dig=_first_dig(parsed["layout"], moves, parsed["mode"]),
        moves=moves,
        warnings=[] if end.is_over else ["The replay stops before its game is won or lost."],
    )


def _format_of(data: bytes) -> str | None:
    if data.startswith(b"*rmv"):
        return "rmv"
    if data.startswith(b"\x11Minesweeper Clone"):
        return "mvf"
    # The other two have no signature. An .avf has its level, and a timestamp after its mines.
    if len(data) > 16 and 3 <= data[5] <= 6 and _AVF_TIMESTAMP.search(data, 0, 1 << 17):
        return "avf"
    if len(data) > 16 and data[0] < _EVF_VERSIONS:
        height, width, mines, pixels, mode = _EVF_HEADER.unpack_from(data, 2 if data[0] < 3 else 3)
        return "evf" if 0 < mines < width * height and pixels >= 5 and mode < 256 else None
    return None


def _parse_in_child(name: str, data: bytes) -> Any:
    if not find_spec("ms_toollib"):
        raise UnsupportedFormat(
            f"This is a .{name} replay. Reading it needs the `replays` extra: in the project's "
            'folder, run pip install ".[replays]".'
        )
    try:
        # ms-toollib reports a crash on standard error and in a file in its working directory.
        # Either may quote the replay, so neither is kept.
        with TemporaryDirectory() as scratch:
            child = subprocess.run(
                [sys.executable, "-P", _CHILD, name],
                input=data,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                cwd=scratch,
                timeout=_MOST_SECONDS,
                check=True,
            )
        return json.loads(child.stdout)
    except (subprocess.SubprocessError, ValueError):
        raise InvalidBoard(
            f"This .{name} replay cannot be read. It is damaged, cut short or too long, or comes "
            "from an unknown version of its program."
        ) from None


def _first_dig(layout: list[str], moves: list[TimedMove], mode: int) -> str:
    """The first dig's rule: what the game's mode promises, unless the dig shows otherwise."""
    for action, x, y, _ in moves:
        if action == Action.DIG:
            around = "".join(row[max(x - 1, 0) : x + 2] for row in layout[max(y - 1, 0) : y + 2])
            if layout[y][x] == "*":
                return "any"
            return "opening" if mode >= _FIRST_OPENING_MODE and "*" not in around else "safe"
    return "safe"
