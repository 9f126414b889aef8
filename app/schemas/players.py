"""Players, their tokens and their stats."""

from datetime import date, datetime
from typing import Literal

from app.schemas.common import RequestModel, ResponseModel
from app.schemas.examples import PLAYER, PLAYER_STATS, TOKEN, examples
from app.schemas.fields import ExternalId, Name

Kind = Literal["human", "bot"]


class NewPlayer(RequestModel):
    model_config = examples({"name": "Ada"}, {"name": "Sweeper 3000", "kind": "bot"})

    name: Name | None = None
    """In any script, and not unique. Left out, one is generated."""
    kind: Kind = "human"
    """Bots are ranked apart from humans, which is the default. It never changes."""


class Rename(RequestModel):
    model_config = examples({"name": "Ada"})

    name: Name


class HostUser(RequestModel):
    model_config = examples({"external_id": "user-4711", "name": "Ada"})

    external_id: ExternalId
    """Your own id for this user. The same one always gives the same player. Never shown."""
    name: Name | None = None
    """Used only when the player is first made."""


class Player(ResponseModel):
    model_config = examples(PLAYER)

    id: str
    name: str
    """Chosen by the player: show it as text, never as markup."""
    kind: Kind
    created_at: datetime


class Credentials(ResponseModel):
    model_config = examples({"player": PLAYER, "token": TOKEN})

    player: Player
    token: str
    """Send it as `Authorization: Bearer <token>`. It is shown this once."""


class NewToken(ResponseModel):
    id: str
    token: str
    """Shown this once."""


class Token(ResponseModel):
    id: str
    created_at: datetime


class Streak(ResponseModel):
    """Runs of consecutive dates whose daily board was cleared in time."""

    current: int
    """The longest run that can still grow, or 0."""
    best: int
    last_cleared: date | None


class ModeStats(ResponseModel):
    mode: str
    played: int
    """Finished games whose clock started."""
    won: int
    best_ms: int | None
    """The fastest ranked win."""


class PlayerStats(ResponseModel):
    model_config = examples(PLAYER_STATS)

    games_won: int
    """As on the `wins` leaderboard: custom and seeded games are left out."""
    streak: Streak
    modes: list[ModeStats]
    """One for each mode that has been played."""
