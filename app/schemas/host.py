"""What the host's backend sends and is told."""

import datetime as dt

from pydantic import Field

from app.schemas.common import Page, RequestModel, ResponseModel
from app.schemas.examples import TOKEN, examples
from app.schemas.fields import Date, ExternalId, Int64, Name
from app.schemas.open_sets import Ending, EventType, GameMode, Rules
from app.schemas.players import Player


class HostUser(RequestModel):
    model_config = examples(
        {"external_id": "user-4711", "name": "Ada"},
        {"external_id": "user-4711", "guest_token": TOKEN},
    )

    external_id: ExternalId
    """Your own id for this user. The same one always gives the same player. Only you see it."""
    name: Name | None = None
    """Used only when a player is made. To follow a user who has renamed themselves, call
    `PATCH /v1/host/players/{player_id}`."""
    guest_token: str | None = Field(default=None, min_length=1, max_length=255)
    """A token of the guest that this user has played as. A new `external_id` adopts that guest,
    who keeps their id and name. A known one absorbs the guest. Either way the token goes on
    working, and repeating the request is harmless."""


class HostPlayer(Player):
    external_id: str | None
    """Null for a guest."""
    hidden: bool
    """Left out of leaderboards, standings and shares."""
    name_locked: bool
    """The player cannot rename themselves."""


class HostPlayerPage(Page[HostPlayer]):
    """A page of players, as the host sees them."""


class PlayerChange(RequestModel):
    """What is left out stays as it is."""

    model_config = examples({"name": "Player 4711", "name_locked": True}, {"hidden": True})

    name: Name | None = None
    name_locked: bool | None = None
    hidden: bool | None = None


class HostEvent(ResponseModel):
    """A field that does not apply to the event's `type` is null."""

    id: str
    """Never repeated. Store it with what you grant, to grant nothing twice."""
    type: EventType
    at: dt.datetime
    player_id: str
    external_id: str | None
    """As it was then. Null for a guest."""
    game_id: str | None
    """Null on a `date_counted` that you mended."""
    mode: GameMode | None
    status: Ending | None
    ranked: bool | None
    """False in a challenge that is not `official`, since its maker chose the size."""
    rules: Rules | None
    challenge_id: str | None
    elapsed_ms: Int64 | None
    date: Date | None
    other_player_id: str | None
    """The guest that `player_id` absorbed."""


class HostEvents(ResponseModel):
    items: list[HostEvent]
    """Oldest first. Empty when there is nothing new."""
    next_cursor: str
    """Store this, and send it as `cursor` for what comes next."""
