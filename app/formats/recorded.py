"""A game that was played anywhere: its layout, and its clicks with their times."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.engine import Action, GameState, Move, apply_all, layout_game, resumed_game
from app.errors import InvalidBoard, MoveLimitReached, OutOfBounds


class TimedMove(NamedTuple):
    """A move of a replay, `at_ms` milliseconds after the first dig."""

    action: Action
    x: int
    y: int
    at_ms: int | None

    @property
    def move(self) -> Move:
        return Move(self.action, self.x, self.y)


class WastedClick(NamedTuple):
    """A click that changed nothing. `before_move` is the index of the move that came next."""

    action: Action
    x: int
    y: int
    at_ms: int | None
    before_move: int


@dataclass(frozen=True)
class RecordedGame:
    """`opening` is the board before any move, if it was not all covered."""

    layout: Sequence[str]
    moves: Sequence[TimedMove]
    wasted: Sequence[WastedClick] = ()
    opening: Sequence[str] | None = None
    first_dig: str | None = None

    def start(self) -> GameState:
        return resumed_game(self.layout, self.opening) if self.opening else layout_game(self.layout)

    def end(self) -> GameState:
        """The game after its moves. Raises InvalidBoard if the clicks do not fit the layout."""
        start = self.start()
        try:
            played = apply_all(start, [each.move for each in self.moves])
        except OutOfBounds as refusal:
            raise InvalidBoard(refusal.detail) from None
        except MoveLimitReached:
            raise InvalidBoard(f"{len(self.moves):,} moves are too many for this game.") from None
        if played.applied < len(self.moves):
            raise InvalidBoard(
                f"Move {played.applied}, counting from 0, comes after the game was "
                f"{played.state.status}. Check the layout, and that x is the column and y the row."
            )
        for number, click in enumerate(self.wasted):
            is_on_board = 0 <= click.x < start.width and 0 <= click.y < start.height
            if not is_on_board or not 0 <= click.before_move <= len(self.moves):
                raise InvalidBoard(
                    f"Wasted click {number}, counting from 0, is off the board, or its "
                    f"`before_move` is not from 0 to {len(self.moves)}."
                )
        return played.state

    def clicks(self) -> list[TimedMove]:
        """The moves and the wasted clicks, in the order in which they were made."""
        placed = [(each.before_move, TimedMove(*each[:4])) for each in self.wasted]
        placed += enumerate(self.moves)
        # The sort is stable, so a wasted click stays ahead of the move that it names.
        return [click for _, click in sorted(placed, key=lambda pair: pair[0])]
