"""Shared games."""

from app.engine import Status
from app.schemas.common import ResponseModel
from app.schemas.fields import Date, Int64
from app.schemas.open_sets import GameMode
from app.schemas.players import Player
from app.schemas.replays import Replay


class Share(ResponseModel):
    id: str
    """Anyone who has it can read `GET /v1/shares/{share_id}`."""
    text: str
    """A few lines to paste in a chat. They spoil nothing. Add your own link."""


class SharedGame(ResponseModel):
    id: str
    player: Player
    mode: GameMode
    date: Date | None
    status: Status
    elapsed_ms: Int64 | None
    ranked: bool
    text: str
    replay: Replay | None
    """Null while it would spoil a live daily board or challenge."""
