"""Leaderboards."""

from datetime import datetime
from typing import Generic

from app.schemas import common
from app.schemas.common import Item, ResponseModel
from app.schemas.examples import ENTRY, examples
from app.schemas.players import Player


class Entry(ResponseModel):
    model_config = examples(ENTRY)

    rank: int
    """From 1, and never shared: of equal values, the earlier comes first."""
    player: Player
    value: int
    """Games on `wins`, days on `streak`, and otherwise milliseconds."""
    achieved_at: datetime
    game_id: str | None
    """The game, whose replay is public. Null on `wins` and `streak`."""


# Called Page like any other, because generated clients know this model as `Page_Entry_`.
class Page(common.Page[Item], Generic[Item]):
    total: int
    """How many are ranked here."""


EntryPage = Page[Entry]


class Place(ResponseModel):
    entry: Entry | None
    """The caller's, or null if they are not on this leaderboard."""
    items: list[Entry]
    """That entry, with up to five above and five below. Empty without it."""
    total: int
    """How many are ranked here."""
