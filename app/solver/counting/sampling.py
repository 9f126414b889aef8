"""Whole layouts, drawn at random from all those that fit a position."""

from collections.abc import Iterable
from numbers import Integral
from random import Random

import numpy as np

from app.arguments import whole_number
from app.engine import Position
from app.errors import InvalidRequest
from app.formats.rows import Board, Symbols
from app.solver.counting import count as counting
from app.solver.counting.budget import Budget
from app.solver.kernels.samples import draw_layouts

# These also cover the memory of the answer, which the budget keeps to about 200 MB.
_STEPS_PER_CELL = 30
_STEPS_PER_ROW = 700


def sample_layouts(
    board: Board | Position,
    mines: int | None = None,
    count: int = 1,
    *,
    seed: int | str | None = None,
    density: float | None = None,
    cropped: Iterable[str] = (),
    trust_flags: bool = False,
    symbols: Symbols | None = None,
    budget: Budget | None = None,
) -> list[list[str]]:
    """`count` independent layouts, as rows of `*` and `.`. The same `seed` gives the same ones.

    With a total, every layout that fits is equally likely. With a density, each is as likely as
    the density makes it. Takes and raises what `analyze` does.

    >>> sample_layouts(["1#", "11"], 1, count=2)
    [['.*', '..'], ['.*', '..']]
    """
    position = counting.as_position(board, mines, trust_flags, symbols, density, cropped)
    count = whole_number("count", count, least=1)
    if not isinstance(seed, str | Integral | None):
        raise InvalidRequest(
            "`seed` must be an integer or a string. From a generator, pass a number that it draws.",
            field="seed",
        )
    budget = budget or Budget()
    width, height = position.width, position.height
    budget.spend(count * ((height + 1) * _STEPS_PER_ROW + width * height * _STEPS_PER_CELL))
    counted = counting.count(position, budget)
    tables, layouts = counted.tables, np.empty((count, height, width), np.uint8)
    state = Random(None if seed is None else str(seed)).getrandbits(63)
    status, steps_left = draw_layouts(
        tables.counter, tables.grid, tables.sampler, state, budget.left, layouts
    )
    tables.charge(budget, status, steps_left)
    # A row of 32-bit character codes is laid out as one NumPy string.
    rows: list[list[str]] = layouts.astype(np.uint32).view(f"U{width}")[:, :, 0].tolist()
    return rows
