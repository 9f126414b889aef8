"""Writes replays from clicks. A click is (button, x, y), and they come half a second apart."""

import struct

PIXELS = 16
# Each button's presses and releases: left, right or middle, then d for down or u for up.
BUTTONS = {"left": "ld lu", "right": "rd ru", "middle": "md mu", "both": "ld rd lu ru"}
CODES = {"ld": 2, "lu": 3, "rd": 4, "ru": 5, "md": 6, "mu": 7}  # In .evf and .rmv.
AVF_CODES = {"ld": 3, "lu": 5, "rd": 9, "ru": 17, "md": 33, "mu": 65}
# An .mvf shuffles the 40 bits of an event by a key. This is where key 0 puts each.
MVF_BITS = sorted(range(40), key="3805676961293676978682708268795476293292".__getitem__)


def events(clicks):
    for number, (button, x, y) in enumerate(clicks):
        for event in BUTTONS[button].split():
            yield event, 500 * number, x * PIXELS, y * PIXELS


def mines(layout, first=0):
    """Each mine's column and row, counted from `first`."""
    rows = enumerate(layout, first)
    return [(x, y) for y, row in rows for x, cell in enumerate(row, first) if cell == "*"]


def board(layout, first):
    size = struct.pack(">BBH", len(layout[0]), len(layout), len(mines(layout)))
    return size + b"".join(map(bytes, mines(layout, first)))


def evf(layout, clicks, *, mode=0, marks=False, player=b"someone"):
    cells = "".join(layout)
    size = len(layout), len(layout[0]), cells.count("*")
    header = struct.pack(">3B2BHBHH3x", 3, 0, marks << 7, *size, PIXELS, mode, 1)
    names = b"\0".join([b"test", player, b"", b"", b"1", b"2", b"", b""]) + b"\0"
    bits = cells.translate({ord("*"): "1", ord("."): "0"}) + "0" * (-len(cells) % 8)
    body = b"".join(
        bytes([CODES[event]]) + ms.to_bytes(3) + struct.pack(">HH", x, y)
        for event, ms, x, y in events(clicks)
    )
    return header + names + int(bits, 2).to_bytes(len(bits) // 8) + body + b"\xff"


def avf(layout, clicks, *, marks=False):
    header = struct.pack(">B4x3BH", 52, 6, len(layout[0]) - 1, len(layout) - 1, len(mines(layout)))
    places = b"".join(bytes([y, x]) for x, y in mines(layout, 1))
    title = bytes(32) + (b"\x11" if marks else b"\x7f")
    title += b"9[3|W4H3M2|3.9.2025.17:00:08:6660|3.17:00:14:081|B2T2.00]\t\t"
    body = b"".join(
        bytes([AVF_CODES[event], 0, ms // 1000 + 1, x, ms % 1000 // 10, 0, 0, y])
        for event, ms, x, y in events(clicks)
    )
    footer = b"cs=" + bytes(17) + b"\rRealTime: 1.00\rSkin: 1\rsomeone\rMinesweeper Arbiter 0.52.3"
    return header + places + title + body + bytes(9) + footer.ljust(200)


def rmv(layout, clicks, *, mode=0, marks=False):
    """Version 1, which leaves out the first press."""
    body = b"".join(
        struct.pack(">BIHH", CODES[event], ms << 8, x + 12, y + 56)
        for event, ms, x, y in list(events(clicks))[1:]
    )
    settings = bytes([marks, 0, mode, 3])
    parts = [b"\n#\n", b"test", bytes(2), bytes(4) + board(layout, 0), b"", settings]
    body += b"\x10" + bytes(3)
    sizes = struct.pack(">6HIH", *map(len, parts), len(body), 0)
    rest = sizes + b"".join(parts) + body
    return b"*rmv\0\x01" + (10 + len(rest)).to_bytes(4) + rest


def mvf(layout, clicks, *, mode=1, marks=False):
    """Version 0.97, which records the state of the buttons and not their changes."""
    states, held = [], 0
    for event, ms, x, y in events(clicks):
        held ^= 1 << "rml".index(event[0])
        value = held | y << 3 | x << 12 | ms % 1000 // 10 << 21 | ms // 1000 << 28
        states.append(sum((value >> bit & 1) << place for bit, place in enumerate(MVF_BITS)))
    signature = b"\x11Minesweeper Clone\x092004-2005".ljust(74)
    header = signature + struct.pack(">BBH3x2B13xB", 1, 1, 2026, 4, mode, marks)
    header += board(layout, 1) + bytes(3)
    return header + len(states).to_bytes(3) + b"".join(s.to_bytes(5, "little") for s in states)


def rawvf(layout, clicks, *, mode="Classic", marks=False):
    """As the format's own parsers write it."""
    lines = ["RawVF_Version: Rev6", f"Width: {len(layout[0])}", f"Height: {len(layout)}"]
    lines += [f"Mines: {len(mines(layout))}", f"Marks: {'On' if marks else 'Off'}", f"Mode: {mode}"]
    lines += ["Board:", *(row.replace(".", "0") for row in layout), "Events:"]
    for event, ms, x, y in events(clicks):
        code = event[0] + {"d": "c", "u": "r"}[event[1]]
        lines.append(f"{ms / 1000:.3f} {code} {x // PIXELS + 1} {y // PIXELS + 1} ({x} {y})")
    return "".join(line + "\n" for line in lines).encode()
