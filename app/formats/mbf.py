"""`.mbf`, a layout: width, height, the total in two bytes, and then each mine's x and y."""

import struct

from app.engine import Layout
from app.errors import InvalidBoard
from app.formats.reading import Reading

_HEADER = struct.Struct(">BBH")
# The format has no signature, and a text's byte order mark would pass for sides this long.
_LONGEST_SIDE = 0xFD


def recognises(data: bytes) -> bool:
    if len(data) <= _HEADER.size:
        return False
    width, height, mines = _HEADER.unpack_from(data)
    is_possible = max(width, height) <= _LONGEST_SIDE and mines <= width * height
    return bool(is_possible and len(data) == _HEADER.size + 2 * mines)


def read(data: bytes) -> Reading:
    width, height, mines = _HEADER.unpack_from(data)
    rows = [["."] * width for _ in range(height)]
    for x, y in struct.iter_unpack("BB", data[_HEADER.size :]):
        if x >= width or y >= height or rows[y][x] == "*":
            raise InvalidBoard(
                f"This .mbf file is damaged: its mine at ({x}, {y}) is repeated, or is off its "
                f"{width}×{height} board."
            )
        rows[y][x] = "*"
    layout = Layout.from_rows(["".join(row) for row in rows])
    return Reading(format="mbf", layout=layout.rows, mines=mines)


def write(layout: Layout) -> bytes:
    cells = [divmod(index, layout.width) for index, is_mine in enumerate(layout.mask) if is_mine]
    header = _HEADER.pack(layout.width, layout.height, layout.mines)
    return header + b"".join(bytes([x, y]) for y, x in cells)
