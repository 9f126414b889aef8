"""The ways that a game begins."""

import hmac
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from random import Random

from app.arguments import pair
from app.engine.grid import INTERMEDIATE, Cell, Size
from app.engine.layout import Layout
from app.engine.placement import layout_with_opening
from app.engine.state import FirstDig, GameState
from app.engine.surface import opened_at
from app.errors import InvalidBoard, InvalidRequest, OutOfBounds

_KEY_BYTES = 32


def new_game(size: Size, rng: Random, first_dig: str = FirstDig.OPENING) -> GameState:
    """An ordinary game: its mines are placed at the first dig, never on or around it.

    With `first_dig="safe"`, the classic rule, they may be around it.
    Give `random.SystemRandom()` for real players, or `random.Random(n)` for a game that repeats.
    """
    if first_dig not in (FirstDig.OPENING, FirstDig.SAFE):
        raise InvalidRequest("A game's `first_dig` must be opening or safe.", field="first_dig")
    if isinstance(rng, type) or not hasattr(rng, "randbytes"):
        raise InvalidRequest(
            "`rng` must be a `random.Random`: pass `random.Random(seed)` for a game that repeats, "
            "or `random.SystemRandom()` for real players.",
            field="rng",
        )
    return GameState(
        size.width,
        size.height,
        size.mines,
        cells=b"#" * (size.width * size.height),
        key=rng.randbytes(_KEY_BYTES),
        first_dig=FirstDig(first_dig),
    )


def layout_game(rows: Sequence[str]) -> GameState:
    """A game on exactly these rows of `*` and `.`. The first dig can lose."""
    return _begin(Layout.from_rows(rows), None)


def opened_game(layout: Layout, cell: Cell) -> GameState:
    """A game that is handed out with one safe cell already dug, as a seeded game is."""
    x, y = pair("cell", cell)
    if not (0 <= x < layout.width and 0 <= y < layout.height):
        raise OutOfBounds(f"({x}, {y}) is off the {layout.width}×{layout.height} board.")
    start = y * layout.width + x
    if layout.numbers[start] == ord("*"):
        raise InvalidRequest(f"({x}, {y}) holds a mine. Open a safe cell.", field="cell")
    return _begin(layout, start)


def resumed_game(rows: Sequence[str], board: Sequence[str]) -> GameState:
    """A game on these rows of `*` and `.` that starts from a board of `#`, `F` and numbers."""
    layout = Layout.from_rows(rows)
    if len(board) != layout.height or any(len(row) != layout.width for row in board):
        raise InvalidBoard(f"The board must be {layout.width}×{layout.height}, like its layout.")
    for y, row in enumerate(board):
        for x, shown in enumerate(row):
            number = chr(layout.numbers[y * layout.width + x])
            if shown not in "#F" and (shown != number or number == "*"):
                has = "a mine" if number == "*" else f"the number {number}"
                raise InvalidBoard(
                    f"The board shows {shown!r} at (x, y) = ({x}, {y}), where the layout has "
                    f"{has}. Use # for a covered cell, F for a flag, or the cell's number."
                )
    cells = "".join(board).encode()
    if cells.count(b"#") + cells.count(b"F") == layout.mines:
        raise InvalidBoard("The board is already won. Give the board as it was before any move.")
    return _resume(layout, cells)


def seeded_game(size: Size, seed: str) -> GameState:
    """The same layout and open region for everyone. The transposed size gives the transpose."""
    return _begin(*layout_with_opening(size, b"seed:" + _encoded("seed", seed)))


def daily_game(day: date, secret: str) -> GameState:
    """A date's board, which nobody can work out without the installation's secret."""
    if isinstance(day, datetime) or not isinstance(day, date):
        raise InvalidRequest("`day` must be a `datetime.date`, with no time.", field="day")
    key = hmac.digest(_encoded("secret", secret), day.isoformat().encode(), "sha256")
    return _begin(*layout_with_opening(INTERMEDIATE, b"daily:" + key))


def with_layout(state: GameState, layout: Layout) -> GameState:
    """Give a game that has no mines yet a layout that was made for the cell of its first dig."""
    if state.layout is not None:
        raise ValueError("The game already has its mines.")
    if (layout.width, layout.height, layout.mines) != (state.width, state.height, state.mines):
        raise ValueError("The layout is not of the game's size.")
    return replace(state, layout=layout, key=b"")


def restart(state: GameState) -> GameState:
    """The game before any move, with the same mines. Applying its moves again replays it."""
    if state.layout is None:
        cells = b"#" * len(state.cells)
        fresh = GameState(state.width, state.height, state.mines, cells, key=state.key)
    elif state.resumed_from:
        fresh = _resume(state.layout, state.resumed_from)
    else:
        fresh = _begin(state.layout, state.start)
    return replace(fresh, first_dig=state.first_dig)


def _begin(layout: Layout, start: int | None) -> GameState:
    cells = opened_at(layout, start)
    return GameState(layout.width, layout.height, layout.mines, cells, layout, start=start)


def _resume(layout: Layout, cells: bytes) -> GameState:
    return replace(_begin(layout, None), cells=cells, resumed_from=cells)


def _encoded(field: str, text: object) -> bytes:
    if not isinstance(text, str):
        raise InvalidRequest(
            f'`{field}` must be a string, such as "friday". For a number, pass `str(number)`.',
            field=field,
        )
    return text.encode(errors="surrogatepass")
