"""A finished game, move by move."""

from app.engine import Action
from app.schemas.common import ResponseModel
from app.schemas.fields import Int64
from app.schemas.games import Game
from app.schemas.open_sets import FirstDigRule
from app.schemas.players import Player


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
