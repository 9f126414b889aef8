"""Writes an .evf replay, version 3, from clicks."""

import struct

PIXELS = 16
# The mouse events of each click, by their codes in the format.
BUTTONS = {"left": [2, 3], "right": [4, 5], "middle": [6, 7], "both": [2, 4, 3, 5]}


def evf(layout, clicks, *, mode=0, player=b"someone"):
    """`clicks` are (button, x, y), half a second apart."""
    cells = "".join(layout)
    size = len(layout), len(layout[0]), cells.count("*")
    header = struct.pack(">3B2BHBHH3x", 3, 0, 0, *size, PIXELS, mode, 1)
    names = b"\0".join([b"test", player, b"", b"", b"1", b"2", b"", b""]) + b"\0"
    bits = cells.translate({ord("*"): "1", ord("."): "0"}) + "0" * (-len(cells) % 8)
    events = [
        bytes([code]) + (500 * number).to_bytes(3) + struct.pack(">HH", x * PIXELS, y * PIXELS)
        for number, (button, x, y) in enumerate(clicks)
        for code in BUTTONS[button]
    ]
    return header + names + int(bits, 2).to_bytes(len(bits) // 8) + b"".join(events) + b"\xff"
