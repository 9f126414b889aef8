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

from app.errors import InvalidBoard, UnsupportedFormat
from app.formats.reading import Reading
from app.formats.replays.mouse import Controls, Event
from app.formats.replays.video import Mode, Video, reading_of

_CHILD = Path(__file__).with_name("child.py")
_MOST_BYTES = 4 * 1024 * 1024
# The child limits its own CPU time. This ends one that a busy machine never gets to.
_MOST_SECONDS = 20
_AVF_TIMESTAMP = re.compile(rb"\[[0-3]\|[^]]{5,200}\]")
_EVF_HEADER = struct.Struct(">BBHBH")
_EVF_VERSIONS = 5
_EVF_NO_RULES = 0xFFFF
_CLONE = b"\x11Minesweeper Clone"
# Clone 2006 and 2007 end their years with 6 or 7. Before 0.97, a file began with its board's size.
_OTHER_CLONES = re.compile(
    rb"\x11Minesweeper Clone.{9}[67]|\x08\x08\0\x0a.{60}|\x10\x10\0\x28.{120}|\x1e\x10\0\x63.{240}",
    re.DOTALL,
)
_CONVERT_IT = (
    "The parsers at github.com/thefinerminer/minesweeper-rawvf turn old replays into RAW video "
    "(.rawvf), which can be read."
)
# ms-toollib gives every format's mode by the numbers of .evf.
_MODES = {
    0: Mode.CLASSIC,
    1: Mode.KNOWN_BOARD,
    2: Mode.CHEAT,
    3: Mode.CLASSIC,  # With a chosen density.
    4: Mode.OPENING,  # Windows 7.
    5: Mode.OPENING,  # No-guess.
    6: Mode.NO_GUESSES_ALLOWED,
    **dict.fromkeys(range(7, 11), Mode.MOVING_MINES),  # To spare or to punish a guess.
    **dict.fromkeys(range(11, 17), Mode.OTHER_CLICKS),  # A chord or a flag sets off others.
    _EVF_NO_RULES: Mode.OTHER_CLICKS,
}


def recognises(data: bytes) -> bool:
    return _format_of(data) is not None


def read(data: bytes) -> Reading:
    name = _format_of(data)
    assert name
    if len(data) > _MOST_BYTES:
        raise InvalidBoard(f"The file is too large: a replay takes {_MOST_BYTES:,} bytes.")
    if _OTHER_CLONES.match(data):
        raise InvalidBoard(f"Of Minesweeper Clone's replays, only 0.97's are read. {_CONVERT_IT}")
    parsed = _parse_in_child(name, data)
    video = Video(
        format=name,
        layout=parsed["layout"],
        events=[Event(*event) for event in parsed["events"]],
        mode=_MODES.get(parsed["mode"], Mode.UNKNOWN),
        controls=_controls(name, data),
        counts_from_first_move=True,
    )
    return reading_of(video)


def _format_of(data: bytes) -> str | None:
    if data.startswith(b"*rmv"):
        return "rmv"
    if data.startswith(_CLONE) or _OTHER_CLONES.match(data):
        return "mvf"
    # The other two have no signature. An .avf has its level, and a timestamp after its mines.
    if len(data) > 16 and 3 <= data[5] <= 6 and _AVF_TIMESTAMP.search(data, 0, 1 << 17):
        return "avf"
    if len(data) > 16 and data[0] < _EVF_VERSIONS:
        height, width, mines, pixels, mode = _EVF_HEADER.unpack_from(data, 2 if data[0] < 3 else 3)
        has_mode = mode < 256 or mode == _EVF_NO_RULES
        return "evf" if 0 < mines < width * height and pixels >= 5 and has_mode else None
    return None


def _controls(name: str, data: bytes) -> list[Controls]:
    """The question-mark setting, which ms-toollib parses but does not give out."""
    if name == "avf":
        timestamp = _AVF_TIMESTAMP.search(data)
        assert timestamp
        return [Controls(question_marks=data[timestamp.start() - 2] == 17)]
    if name == "mvf":
        return [Controls(question_marks=data[96] != 0)]
    if name == "rmv":
        # The setting follows the header, and the parts whose lengths the header lists first.
        parts, start, header = (5, 10, 28) if data[5] == 1 else (4, 12, 30)
        setting = header + sum(struct.unpack_from(f">{parts}H", data, start))
        marks = data[setting : setting + 1] == b"\x01"
        # A player with keys of their own may chord with the left button.
        left_chords = [False, True] if b"vsweep_keybinds" in data else [False]
        return [Controls(marks, each) for each in left_chords]
    # Before version 3, .evf has no such bit. ms-toollib, which writes these files, sets it for
    # on, but the specification says that it means off. So the opposite is tried as well.
    marks = data[0] >= 3 and data[2] >= 0x80
    return [Controls(marks), Controls(not marks)]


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
            f"from an unknown version of its program. {_CONVERT_IT}"
        ) from None
