"""Moves, and what they do to a game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from app.arguments import integer
from app.engine.difficulty import count_bbbv
from app.engine.grid import Cell, Size, neighbours
from app.engine.layout import COVERED, FLAG, MINE, NUMBERS, ZERO
from app.engine.placement import layout_around
from app.engine.state import GameState, Status
from app.engine.surface import Surface
from app.errors import GameOver, InvalidRequest, MoveLimitReached, OutOfBounds

_DUG_MINE = ord("X")
_LEAST_MOVE_LIMIT = 5000
_MOVES_PER_CELL = 4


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


@dataclass(frozen=True, slots=True)
class Outcome:
    """`applied` counts the moves that were read, and `recorded` are those that changed the board.

    `changed` says for each move that was read whether it did.
    """

    state: GameState
    applied: int
    recorded: list[Move]
    changed: list[bool]


def dig(x: int, y: int) -> Move:
    return _move(Action.DIG, x, y)


def flag(x: int, y: int) -> Move:
    return _move(Action.FLAG, x, y)


def unflag(x: int, y: int) -> Move:
    return _move(Action.UNFLAG, x, y)


def chord(x: int, y: int) -> Move:
    return _move(Action.CHORD, x, y)


def _move(action: Action, x: int, y: int) -> Move:
    return Move(action, integer("x", x), integer("y", y))


def apply(state: GameState, *moves: Move) -> GameState:
    """The game after the moves. Raises as `apply_all` does.

    >>> from app.engine import layout_game
    >>> apply(layout_game(["*..", "...", "..*"]), dig(2, 0), flag(0, 0)).board
    ['F10', '#21', '###']
    """
    return apply_all(state, moves).state


def apply_all(state: GameState, moves: Sequence[Move]) -> Outcome:
    """Apply moves in order, up to the one that ends the game.

    Raises GameOver, OutOfBounds or MoveLimitReached, and then none is applied.
    """
    moves = _checked(state, moves)
    table = Table(state)
    changed = []
    for move in moves:
        changed.append(table.play(move))
        if table.is_over:
            break
    return Outcome(table.state(), len(changed), table.recorded, changed)


def resign(state: GameState) -> GameState:
    _checked(state, ())
    return _ended(replace(state, status=Status.RESIGNED))


def first_dig(state: GameState, moves: Sequence[Move]) -> Cell | None:
    """The cell whose dig, among these moves, would place the game's mines, or None.

    Raises as `apply_all` does.
    """
    moves = _checked(state, moves)
    if state.layout is None:
        for number, _, _ in trace_digs(state, moves):
            return Cell(moves[number].x, moves[number].y)
    return None


def trace_digs(
    state: GameState, moves: Sequence[Move]
) -> Iterator[tuple[int, list[int], bytearray]]:
    """Play moves as `apply_all` does, pausing before each one that digs.

    Yields the move's number in `moves`, the indices that it digs (not those that it floods), and
    the game's `cells` before it. Later moves change that same array, so copy it to keep it.
    """
    moves = _checked(state, moves)
    table = Table(state)
    for number, move in enumerate(moves):
        if indices := table.dug_by(move):
            yield number, indices, table.surface.cells
        table.play(move)
        if table.is_over:
            return


def move_limit(state: GameState) -> int:
    """How many moves that change the board this game takes."""
    return max(_LEAST_MOVE_LIMIT, _MOVES_PER_CELL * len(state.cells))


def _checked(state: GameState, moves: Sequence[Move]) -> list[Move]:
    """The moves with plain ints as their coordinates, if the game is on and they fit its board."""
    if state.is_over:
        raise GameOver(f"The game is over ({state.status}). Start a new one.")
    moves = [move if type(move[1]) is type(move[2]) is int else _move(*move) for move in moves]
    for number, (action, x, y) in enumerate(moves):
        if action not in _ACTIONS:
            raise InvalidRequest(f"The action of move {number} must be dig, flag, unflag or chord.")
        if not (0 <= x < state.width and 0 <= y < state.height):
            raise OutOfBounds(
                f"Move {number}, counting from 0, is off the board: x goes from 0 to "
                f"{state.width - 1} and y from 0 to {state.height - 1}. No move was applied."
            )
    return moves


def _ended(state: GameState) -> GameState:
    if state.layout is None:
        return state
    bbbv, cleared = count_bbbv(state.layout, state.cells)
    return replace(state, bbbv=bbbv, bbbv_cleared=cleared)


class Table:
    """A game while moves are played on it, so that a thousand moves copy the board once.

    Unlike `apply`, it does not check that a move is on the board, or that the game is still on.
    """

    def __init__(self, before: GameState) -> None:
        self.before = before
        self.surface = Surface(before.cells, before.width)
        self.layout = before.layout
        self.status = before.status
        self.is_over = False
        self.flagless = before.flagless
        self.safe_left = before.cells.count(COVERED) + before.cells.count(FLAG) - before.mines
        self.moves_left = move_limit(before) - before.clicks
        self.recorded: list[Move] = []

    def shown(self, x: int, y: int) -> str:
        return chr(self.surface.shows(integer("y", y) * self.before.width + integer("x", x)))

    def dug_by(self, move: Move) -> list[int]:
        """The indices that a move would dig, without those that it would flood."""
        shows, width = self.surface.shows, self.before.width
        index = move.y * width + move.x
        if move.action == Action.DIG:
            return [index] if shows(index) == COVERED else []
        if move.action == Action.CHORD and shows(index) in NUMBERS:
            around = neighbours(index, width, self.before.height)
            shown = list(map(shows, around))
            if shown.count(FLAG) == shows(index) - ZERO:
                return [near for near, each in zip(around, shown, strict=True) if each == COVERED]
        return []

    def play(self, move: Move) -> bool:
        """Returns whether the move changed the board."""
        if not type(move.x) is type(move.y) is int:
            move = _move(*move)
        if move.action in _MARKINGS:
            old, new = _MARKINGS[move.action]
            index = move.y * self.before.width + move.x
            if self.surface.shows(index) != old:
                return False
            self.surface.mark(index, new)
            self.flagless = False
        elif indices := self.dug_by(move):
            self._dig(indices)
        else:
            return False
        self.recorded.append(move)
        if len(self.recorded) > self.moves_left:
            raise MoveLimitReached(
                f"This game takes {move_limit(self.before)} moves and has had "
                f"{self.before.clicks}. Send fewer, or resign."
            )
        return True

    def _dig(self, indices: list[int]) -> None:
        before, surface = self.before, self.surface
        if self.layout is None:
            size = Size(before.width, before.height, before.mines)
            self.layout = layout_around(size, before.key, indices[0], before.first_dig)
        self.status = Status.PLAYING
        for index in indices:
            if self.layout.numbers[index] == MINE:
                surface.mark(index, _DUG_MINE)
                self.status, self.is_over = Status.LOST, True
            elif surface.shows(index) == COVERED:  # A chord's earlier cell may have flooded it.
                self.safe_left -= surface.open(self.layout, index)
        if self.safe_left == 0:
            self.status, self.is_over = Status.WON, True

    def state(self) -> GameState:
        before, layout = self.before, self.layout
        if not self.recorded:
            return before
        state = replace(
            before,
            cells=bytes(self.surface.cells),
            layout=layout,
            key=b"" if layout else before.key,
            status=self.status,
            clicks=before.clicks + len(self.recorded),
            flagless=self.flagless,
        )
        return _ended(state) if self.is_over else state
