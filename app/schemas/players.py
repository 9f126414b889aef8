"""Players, their tokens and their stats."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from app.schemas.common import Page, RequestModel, ResponseModel
from app.schemas.examples import RECOVERY_CODE, examples
from app.schemas.fields import Date, Int64, Label, Name
from app.schemas.open_sets import GameMode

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


class TokenRequest(RequestModel):
    model_config = examples({"label": "Tablet"})

    label: Label | None = None
    """To tell devices apart in the list of tokens."""


class Recovery(RequestModel):
    model_config = examples({"code": RECOVERY_CODE})

    code: str = Field(max_length=100)
    """Case, spaces and dashes do not matter."""


class RecoveryCode(ResponseModel):
    code: str
    """Shown this once. Whoever has it can become this player."""


class Player(ResponseModel):
    id: str
    name: str
    """Chosen by the player: show it as text, never as markup."""
    kind: Kind
    created_at: datetime


class Credentials(ResponseModel):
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
    label: str | None
    current: bool
    """Whether this request was sent with it."""


class TokenPage(Page[Token]):
    """A page of a player's tokens."""


class Streak(ResponseModel):
    """Runs of consecutive dates whose daily board was cleared in time."""

    current: int
    """The longest run that can still grow somewhere on Earth, or 0. With `tz`, the latest run if
    it reaches yesterday in that zone, or 0. After a daily win, the run that holds its date."""
    best: int
    last_cleared: Date | None


class ModeStats(ResponseModel):
    mode: GameMode
    started: Int64
    """Games whose clock started, finished or not. Abandoning games cannot raise `won` over this."""
    played: Int64
    """Finished games whose clock started."""
    won: Int64
    ranked_wins: Int64
    best_ms: Int64 | None
    """The fastest ranked win."""
    mean_ms: Int64 | None
    """The mean time of the ranked wins."""


class PlayerStats(ResponseModel):
    games_won: Int64
    """As on the `wins` leaderboard: custom and seeded games are left out."""
    streak: Streak
    modes: list[ModeStats]
    """One for each mode in which a game has been played to its end."""
