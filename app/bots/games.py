"""One player's game, on a layout that other players can meet too."""

import operator
import reprlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from numbers import Number
from random import Random
from typing import Any, TypeAlias

from app import engine
from app.bots.arguments import as_rule, as_size
from app.engine import Cell, FirstDig, GameState, Layout, Size, Status

Player: TypeAlias = Callable[[list[str], int], Sequence[int] | Iterable[Sequence[int]]]

# An answer may name a cell once for each number that proves it safe, but it must end.
_MOST_MENTIONS = 10


class Forfeit(Exception):
    """A player loses by a fault, and not by a mine. The message says what it did."""


@dataclass(frozen=True, slots=True)
class Game:
    """A finished game. `fault` says why it was forfeited, if it was."""

    won: bool
    layout: list[str]
    digs: list[Cell]
    fault: str | None


def play(
    player: Player,
    size: Size | str,
    *,
    seed: int | str,
    number: int = 0,
    first_dig: str = FirstDig.OPENING,
) -> Game:
    """Play the game that has this `number` in an arena with this `seed`.

    An illegal answer forfeits the game. Unlike the arena, this sets no time limit, and lets the
    player's exceptions through.

    >>> play(lambda board, mines: (9, 0), "beginner", seed=1).fault
    'named (9, 0), which is off the board'
    """
    size, rule = as_size(size), as_rule(first_dig)
    order = _order_of_cells(size, f"{seed} {number}")
    board = ["#" * size.width] * size.height
    state: GameState | None = None
    digs: list[Cell] = []
    fault = None
    try:
        while state is None or not state.is_over:
            cells = read_answer(player(list(board), size.mines), board)
            state = state or engine.layout_game(_layout(size, order, rule, cells[0]))
            played = engine.apply_all(state, [engine.dig(*cell) for cell in cells])
            state, board = played.state, played.state.board
            digs += [Cell(move.x, move.y) for move in played.recorded]
    except Forfeit as forfeit:
        fault = str(forfeit)
    if state is None or state.layout is None:
        return Game(False, _layout(size, order, FirstDig.ANY, Cell(0, 0)), digs, fault)
    return Game(state.status == Status.WON, state.layout.rows, digs, fault)


def read_answer(answer: Any, board: Sequence[str]) -> list[Cell]:
    """The distinct cells that an answer names. Raises Forfeit unless all of them are covered."""
    width, height = len(board[0]), len(board)
    most = _MOST_MENTIONS * width * height
    items = list(islice(answer, most + 1)) if isinstance(answer, Iterable) else [answer]
    if not items or len(items) > most:
        raise Forfeit("named endless cells" if items else "named no cell")
    try:
        pairs = [items] if isinstance(items[0], Number) else items
        cells = list(dict.fromkeys(Cell(*map(operator.index, pair)) for pair in pairs))
    except TypeError:
        raise Forfeit(
            f"answered {reprlib.repr(answer)}, and not (x, y) in integers or a list of them"
        ) from None
    for x, y in cells:
        if not (0 <= x < width and 0 <= y < height):
            raise Forfeit(f"named ({x}, {y}), which is off the board")
        if board[y][x] != "#":
            raise Forfeit(f"named ({x}, {y}), which is already open")
    return cells


def _order_of_cells(size: Size, seed: str) -> list[int]:
    # Python promises the same `random()` in every version, but not the same `shuffle`.
    draw = Random(seed).random
    return sorted(range(size.width * size.height), key=lambda _: draw())


def _layout(size: Size, order: list[int], rule: FirstDig, first: Cell) -> list[str]:
    """Mines on the first cells of the order that the first dig allows.

    So players who start alike meet the same layout, and the others differ by a few mines.
    """
    index = engine.index_of(first, size.width)
    spared = set() if rule == FirstDig.ANY else {index}
    if rule == FirstDig.OPENING:
        spared.update(engine.neighbours(index, size.width, size.height))
    mask = bytearray(len(order))
    for mine in islice((each for each in order if each not in spared), size.mines):
        mask[mine] = 1
    return Layout.from_mask(mask, size.width).rows
