"""Moves, and what they do to a game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from app.engine.grid import Cell, Size, neighbours
from app.engine.layout import COVERED, FLAG, MINE, ZERO, count_bbbv, flood
from app.engine.placement import layout_around
from app.engine.state import GameState, Status
from app.errors import GameOver, InvalidRequest, MoveLimitReached, OutOfBounds

_DUG_MINE = ord("X")
_LEAST_MOVE_LIMIT = 5000
_MOVES_A_CELL = 4


class Action(StrEnum):
    DIG = "dig"
    FLAG = "flag"
    UNFLAG = "unflag"
    CHORD = "chord"


_ACTIONS = frozenset(Action)
_MARKINGS = {Action.FLAG: (COVERED, FLAG), Action.UNFLAG: (FLAG, COVERED)}


class Move(NamedTuple):
    action: Action
    x: int
    y: int


class Outcome(NamedTuple):
    """`applied` counts the moves that were read; `recorded` are those that changed the board."""

    state: GameState
    applied: int
    recorded: list[Move]


def dig(x: int, y: int) -> Move:
    return Move(Action.DIG, x, y)


def flag(x: int, y: int) -> Move:
    return Move(Action.FLAG, x, y)


def unflag(x: int, y: int) -> Move:
    return Move(Action.UNFLAG, x, y)


def chord(x: int, y: int) -> Move:
    return Move(Action.CHORD, x, y)


def apply(state: GameState, *moves: Move) -> GameState:
    """The game after the moves. Raises as `apply_all` does.

    >>> from app.engine import layout_game
    >>> apply(layout_game(["*..", "...", "..*"]), dig(2, 0), flag(0, 0)).board
    ['F10', '#21', '###']
    """
    return apply_all(state, moves).state


def apply_all(state: GameState, moves: Sequence[Move]) -> Outcome:
    """Apply moves in order, up to the one that ends the game.

    Raises GameOver, OutOfBounds or MoveLimitReached before any is applied.
    """
    _check(state, moves)
    table = _Table(state)
    applied = 0
    for move in moves:
        applied += 1
        table.play(move)
        if table.is_over:
            break
    return Outcome(table.state(), applied, table.recorded)


def resign(state: GameState) -> GameState:
    _check(state, ())
    return _ended(replace(state, status=Status.RESIGNED))


def first_dig(state: GameState, moves: Sequence[Move]) -> Cell | None:
    """Where these moves would have the mines placed, if they would. Raises as `apply_all` does."""
    _check(state, moves)
    if state.layout is None:
        for number, _, _ in trace_digs(state, moves):
            return Cell(moves[number].x, moves[number].y)
    return None


def trace_digs(
    state: GameState, moves: Sequence[Move]
) -> Iterator[tuple[int, list[int], bytearray]]:
    """Play moves as `apply_all` does, pausing before each one that digs.

    Yields its place in `moves`, the indices that it digs (flood fill aside), and the game's
    `cells` until then, which are lent and not copied.
    """
    _check(state, moves)
    table = _Table(state)
    for number, move in enumerate(moves):
        if indices := table.dug_by(move):
            yield number, indices, table.cells
        table.play(move)
        if table.is_over:
            return


def _check(state: GameState, moves: Sequence[Move]) -> None:
    if state.is_over:
        raise GameOver(f"The game is over ({state.status}). Start a new one.")
    for number, (action, x, y) in enumerate(moves):
        if action not in _ACTIONS:
            raise InvalidRequest(f"The action of move {number} must be dig, flag, unflag or chord.")
        if not (0 <= x < state.width and 0 <= y < state.height):
            raise OutOfBounds(
                f"Move {number}, counting from 0, is off the board: x goes from 0 to "
                f"{state.width - 1} and y from 0 to {state.height - 1}. No move was applied."
            )
    limit = max(_LEAST_MOVE_LIMIT, _MOVES_A_CELL * len(state.cells))
    if state.clicks + len(moves) > limit:
        raise MoveLimitReached(
            f"This game takes {limit} moves and has had {state.clicks}. Send fewer, or resign."
        )


def _ended(state: GameState) -> GameState:
    if state.layout is None:
        return state
    bbbv, cleared = count_bbbv(state.layout, state.cells)
    return replace(state, bbbv=bbbv, bbbv_cleared=cleared)


class _Table:
    """A game while moves are played on it, so that a thousand moves copy the board once."""

    def __init__(self, before: GameState) -> None:
        self.before = before
        self.cells = bytearray(before.cells)
        self.layout = before.layout
        self.status = before.status
        self.flagless = before.flagless
        self.safe_left = self.cells.count(COVERED) + self.cells.count(FLAG) - before.mines
        self.recorded: list[Move] = []

    @property
    def is_over(self) -> bool:
        return self.status in (Status.WON, Status.LOST)

    def dug_by(self, move: Move) -> list[int]:
        cells, width = self.cells, self.before.width
        index = move.y * width + move.x
        if move.action == Action.DIG:
            return [index] if cells[index] == COVERED else []
        if move.action == Action.CHORD and ZERO <= cells[index] <= ZERO + 8:
            around = neighbours(index, width, self.before.height)
            if [cells[near] for near in around].count(FLAG) == cells[index] - ZERO:
                return [near for near in around if cells[near] == COVERED]
        return []

    def play(self, move: Move) -> None:
        if move.action in _MARKINGS:
            old, new = _MARKINGS[move.action]
            index = move.y * self.before.width + move.x
            if self.cells[index] == old:
                self.cells[index] = new
                self.flagless = False
                self.recorded.append(move)
        elif indices := self.dug_by(move):
            self._dig(indices)
            self.recorded.append(move)

    def _dig(self, indices: list[int]) -> None:
        if self.layout is None:
            size = Size(self.before.width, self.before.height, self.before.mines)
            self.layout = layout_around(size, self.before.key, indices[0])
        self.status = Status.PLAYING
        for index in indices:
            if self.layout.numbers[index] == MINE:
                self.cells[index] = _DUG_MINE
                self.status = Status.LOST
            elif self.cells[index] == COVERED:  # A chord's earlier cell may have flooded it.
                self.safe_left -= len(flood(self.layout, self.cells, index))
        if self.safe_left == 0:
            self.status = Status.WON

    def state(self) -> GameState:
        before = self.before
        if not self.recorded:
            return before
        state = GameState(
            before.width,
            before.height,
            before.mines,
            cells=bytes(self.cells),
            layout=self.layout,
            key=b"" if self.layout else before.key,
            start=before.start,
            safe_first_dig=before.safe_first_dig,
            status=self.status,
            clicks=before.clicks + len(self.recorded),
            flagless=self.flagless,
        )
        return _ended(state) if state.is_over else state
