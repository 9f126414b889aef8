"""Damaged samples give a reading or a clear refusal. FUZZ_CASES=300000 makes this a long run."""

import os
import random
import subprocess
import sys
from pathlib import Path

from app.errors import InvalidBoard, UnsupportedFormat
from app.formats import read, read_position

SAMPLES = [path.read_bytes() for path in sorted(Path(__file__).with_name("files").iterdir())]
PIECES = [
    *" \n\t,;|-+[](){}\"'#0139xA*?:\r\x1b⬜💣🚩─",
    *["||", "\n\n", "[view]\n", "[real]\n", "9x9x9\n", "1x1\n", "Mines: 1\n", "0 1 2 3\n", "null"],
]
SYMBOLS = [{}, {}, {" ": "0"}, {" ": "#"}, {".": "#", "-": "0", "x": "F"}, {"|": "#", ",": "0"}]


def damaged(rng):
    data = bytearray(rng.choice(SAMPLES)[:600])
    for _ in range(rng.randint(1, 4)):
        start = rng.randint(0, len(data))
        piece, other = rng.choice(PIECES).encode(), rng.choice(SAMPLES)
        new = rng.choice([b"", piece, piece * 9, rng.randbytes(1), other[start : start + 30]])
        data[start : start + rng.choice([0, 1, 1, 8, 400])] = new
        if rng.random() < 0.2:
            data = data.replace(rng.choice(PIECES).encode(), piece)
    return bytes(data)


def test_any_file_gives_a_reading_or_a_clear_refusal():
    rng = random.Random(1)
    formats = set()
    for _ in range(int(os.environ.get("FUZZ_CASES", 3000))):
        data = damaged(rng)
        try:
            found = read(data, symbols=rng.choice(SYMBOLS))
        except (InvalidBoard, UnsupportedFormat) as refusal:
            messages = [refusal.detail]
        else:
            messages = found.warnings
            formats.add(found.format)
            assert found.layout or read_position(found.board, 0).board == found.board, data
        assert all(message.isprintable() and len(message) < 500 for message in messages), data
    assert formats >= {"text", "mine", "board", "lists", "emoji", "discord", "json", "rawvf"}


def test_reading_a_file_does_not_load_numba():
    code = "import sys, app.formats; app.formats.read(b'1#'); sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
