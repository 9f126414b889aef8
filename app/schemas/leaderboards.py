"""Leaderboards."""

from datetime import datetime

from app.schemas.common import Page, ResponseModel
from app.schemas.fields import Int64
from app.schemas.players import Player


class Entry(ResponseModel):
    rank: int
    """From 1, and never shared: of equal values, the earlier comes first."""
    player: Player
    value: Int64
    """Games on `wins`, `win_streak` and `mastery`, days on `streak`, thousandths on `speed` and
    `efficiency`, and otherwise milliseconds."""
    achieved_at: datetime
    game_id: str | None
    """The game, whose replay is public. Null where the value is of many games."""


class EntryPage(Page[Entry]):
    """A page of a leaderboard."""

    total: int
    """How many are ranked here."""


class Place(ResponseModel):
    entry: Entry | None
    """The caller's, or null if they are not on this leaderboard."""
    items: list[Entry]
    """That entry, with up to five above and five below. Empty without it."""
    total: int
    """How many are ranked here."""
