"""Reviews, of this service's games and of those played anywhere else."""

from typing import Annotated

from pydantic import Field

from app.engine import Action, FirstDig
from app.formats.recorded import RecordedGame, TimedMove
from app.schemas.common import Cell, RequestModel, ResponseModel
from app.schemas.examples import examples
from app.schemas.fields import Int64
from app.schemas.games import Move
from app.schemas.open_sets import Verdict


class PlayedMove(Move):
    at_ms: Int64 | None = None
    """Ignored. It is allowed so that the moves of a replay or an import can be sent as they are."""


class PlayedGame(RequestModel):
    """A game from anywhere, finished or not."""

    model_config = examples(
        {
            "layout": ["*..", "...", "..*"],
            "moves": [
                {"action": "dig", "x": 2, "y": 0},
                {"action": "flag", "x": 0, "y": 0},
                {"action": "dig", "x": 0, "y": 2},
            ],
            "first_dig": "any",
        }
    )

    layout: list[str]
    """Rows of `*` (mine) and `.` (safe). At most 200 a side."""
    moves: Annotated[list[PlayedMove], Field(max_length=25_000)]
    """In order, up to the limit of a game of that size. A move that changes nothing is skipped.
    One that is off the board or after the end is refused, with its index."""
    opening: list[str] | None = None
    """The board before any move, if it was not all covered."""
    first_dig: FirstDig = Field(default=FirstDig.OPENING, strict=False)
    """`opening` or `safe` if the first dig could not hit a mine, and `any` if it could."""

    def read(self) -> RecordedGame:
        moves = [TimedMove(move.action, move.x, move.y, move.at_ms) for move in self.moves]
        return RecordedGame(self.layout, moves, (), self.opening, self.first_dig)


class JudgedMove(ResponseModel):
    index: int
    """Its place among all the game's moves, from 0."""
    action: Action
    x: int
    y: int
    mine_probability: float | None
    """The risk as it could be known then. For a chord, that of all the cells it dug."""
    verdict: Verdict | None
    """A `best_guess` gave up no chance of winning, a `needless_guess` passed over a proven safe
    cell, and a `blunder` was certain to hit a mine. Null once the solver's budget is spent."""
    better: Cell | None
    """The cell to have dug instead."""
    win_loss: float | None
    """The chance of winning that it gave up against the best dig, and 0 for a best one. Exact in
    an endgame, and an estimate before. Null where the solver's budget ran short."""
    text: str
    """The verdict in plain English."""
    hit_cells: list[Cell]
    """The mines that it dug."""
    wrong_flags: list[Cell]
    """The flags on safe cells that a chord relied on."""


class Difficulty(ResponseModel):
    """How much work a layout is."""

    bbbv: int
    """3BV: the fewest digs that clear it."""
    zini: int
    """Greedy ZiNi: the clicks that clear it with the help of flags and chords."""
    openings: int
    """Connected groups of zeros."""
    islands: int
    """Connected groups of numbers that touch no zero."""


class Review(ResponseModel):
    moves: list[JudgedMove]
    """Every dig and chord."""
    guesses: int
    survival_odds: float | None
    """The chance of getting through all the risks taken. Null if some move was not judged."""
    layout: Difficulty | None
    """Null if the game ended before its mines were placed."""
