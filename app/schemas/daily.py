"""The daily board."""

import datetime as dt

from pydantic import Field

from app.schemas.common import Page, RequestModel, ResponseModel
from app.schemas.examples import examples
from app.schemas.fields import Date, Int64
from app.schemas.games import Game


class Daily(ResponseModel):
    date: Date
    width: int
    height: int
    mines: int
    board: list[str]
    """What every attempt starts from, with one region open."""
    no_guess: bool
    """Whether it was made so that logic alone clears it."""
    opens_at: dt.datetime
    """When this date begins in the earliest time zone."""
    closes_at: dt.datetime
    """When it ends in the latest. A clear counts for a streak until then."""
    next_at: dt.datetime | None
    """When the next date begins in the zone that was asked for. Null if a date was asked for."""


class NewAttempt(RequestModel):
    model_config = examples({"offline": True})

    offline: bool = False
    """Get a game with its `layout`, to play without a network. It is unranked, and counts for the
    streak. For a live date it is the caller's spare, which has a layout of its own."""


class NewSpares(RequestModel):
    model_config = examples({"days": 7})

    days: int = Field(ge=1, le=14)
    """How many dates, from today in UTC."""


class Spares(ResponseModel):
    items: list[Game]
    """One for each date, earliest first."""


class PlayedDate(ResponseModel):
    date: Date
    attempts: int
    """At the date's own board. 0 if it has only a spare, or was mended by the host."""
    cleared: bool
    counted: bool
    """Cleared in time to count for the streak."""
    best_ms: Int64 | None
    """The time on that date's leaderboard. Null without a ranked win."""


class PlayedDatePage(Page[PlayedDate]):
    """A page of a player's calendar."""
