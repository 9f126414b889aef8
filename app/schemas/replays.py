"""A finished game, move by move."""

from collections.abc import Iterator

from app.engine import Action
from app.schemas.common import ResponseModel
from app.schemas.fields import Int64
from app.schemas.games import Game
from app.schemas.players import Player
from app.services import games


class ReplayMove(ResponseModel):
    action: Action
    x: int
    y: int
    at_ms: Int64 | None
    """On the game's clock: 0 until it starts, and null offline. One request's moves share it."""

    @staticmethod
    def list_content(log: games.MoveLog) -> Iterator[dict[str, object]]:
        """For `to_json`. A log can have too many moves to make a model of each."""
        return (move._asdict() for move in log)


class Replay(ResponseModel):
    game: Game
    player: Player
    layout: list[str] | None
    """Rows of `*` (mine) and `.` (safe). Null if the game ended before its mines were placed."""
    opening: list[str]
    """The board before any move."""
    moves: list[ReplayMove]
    """Those that changed the board, in order."""

    @staticmethod
    def content(replay: games.Replay) -> dict[str, object]:
        """For `to_json`."""
        return {
            "game": Game.model_validate(replay.game),
            "player": Player.model_validate(replay.player),
            "layout": replay.layout,
            "opening": replay.opening,
            "moves": ReplayMove.list_content(replay.moves),
        }
