"""The messages of the socket."""

from typing import Literal

from pydantic import ConfigDict, Field

from app.engine import Status
from app.schemas.common import RequestModel, ResponseModel
from app.schemas.fields import Int64
from app.schemas.games import Change, Game, Moves, Win
from app.schemas.players import Player
from app.schemas.problems import Problem

MAX_KEY_LENGTH = 255


class SocketHello(RequestModel):
    """The client's first message on `/v1/socket`, within 5 seconds."""

    type: Literal["hello"]
    token: str


class SocketWelcome(ResponseModel):
    """The server's answer to `hello`. Its `type` is `welcome`."""

    type: str
    player: Player


class SocketMoves(Moves):
    """As `POST /v1/games/{game_id}/moves`. The client need not wait before it sends the next."""

    model_config = ConfigDict(json_schema_extra=None)

    type: Literal["moves"]
    id: str = Field(min_length=1, max_length=MAX_KEY_LENGTH)
    """The `Idempotency-Key`, which is shared with HTTP."""
    game_id: str


class SocketResult(ResponseModel):
    """Sent once a message's moves are committed. Its `type` is `result`."""

    type: str
    id: str
    game_id: str
    version: int
    status: Status
    elapsed_ms: Int64 | None
    mines_left: int
    applied: int
    changes: list[Change]
    game: Game | None
    """Null unless the moves ended the game."""
    outcome: Win | None


class SocketProblem(ResponseModel):
    """The problem that HTTP would give. Its `type` is `problem`."""

    type: str
    id: str | None
    """Null if the message had none."""
    problem: Problem
