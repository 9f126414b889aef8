"""Positions with known answers, counted in whole numbers. One JSON object a line.

worked    small cases, each with a `note` on what it shows; some are `impossible`
expert    from expert games, each where no single number settles a safe cell
large     big or wide positions
beyond    harder still, with no known answer
endgames  `winning_layouts` of `layouts` under best play, and the `best_cells` that reach it

In `probabilities`, null is an opened cell, and a whole 0 or 1 is a proof.
"""

import gzip
import json
from functools import cache
from pathlib import Path


@cache
def positions(name):
    (path,) = (Path(__file__).parent / "positions").glob(f"{name}.jsonl*")
    data = path.read_bytes()
    lines = (gzip.decompress(data) if path.suffix == ".gz" else data).splitlines()
    return [json.loads(line) for line in lines]
