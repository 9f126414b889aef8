"""A finished game, move by move."""

from pydantic import Field

from app.engine import Action
from app.schemas.common import ResponseModel
from app.schemas.fields import Int64
from app.schemas.games import Game, Move
from app.schemas.open_sets import FirstDigRule
from app.schemas.players import Player

MAX_CLICKS = 25_000


class ReplayMove(ResponseModel):
    action: Action
    x: int
    y: int
    at_ms: Int64 | None
    """On the game's clock, and 0 until it starts. Null offline, unless the device gave it."""


class WastedClick(ReplayMove):
    """A click that changed nothing."""

    before_move: Int64
    """The index in `moves` of the click that came next."""


class Replay(ResponseModel):
    game: Game
    player: Player
    layout: list[str] | None
    """Rows of `*` (mine) and `.` (safe). Null if the game ended before its mines were placed."""
    first_dig: FirstDigRule
    opening: list[str]
    """The board before any move."""
    moves: list[ReplayMove]
    """Those that changed the board, in order."""
    wasted: list[WastedClick]
    """The other clicks, in order."""


class PlayedMove(Move):
    at_ms: Int64 | None = Field(default=None, gt=-(2**53), lt=2**53)
    """When it was clicked, counted from the click that started the clock."""


class PlayedWastedClick(PlayedMove):
    """A click that changed nothing."""

    before_move: int = Field(ge=0, le=MAX_CLICKS)
    """The index in `moves` of the click that came next."""
