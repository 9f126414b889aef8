"""The daily board."""

import datetime as dt

from app.schemas.common import RequestModel, ResponseModel
from app.schemas.examples import DAILY, PLAYED_DATE, examples


class Daily(ResponseModel):
    model_config = examples(DAILY)

    date: dt.date
    width: int
    height: int
    mines: int
    board: list[str]
    """What every attempt starts from, with one region open."""
    opens_at: dt.datetime
    """When this date begins in the earliest time zone."""
    closes_at: dt.datetime
    """When it ends in the latest. A clear counts for a streak until then."""
    next_at: dt.datetime | None
    """When the next date begins in the zone that was asked for. Null if a date was asked for."""


class NewAttempt(RequestModel):
    model_config = examples({"offline": True})

    offline: bool = False
    """Get the `layout`, to play without a network and send the moves later. This and later
    attempts at the date are then unranked, but still count for the streak."""


class PlayedDate(ResponseModel):
    model_config = examples(PLAYED_DATE)

    date: dt.date
    attempts: int
    cleared: bool
    counted: bool
    """Cleared in time to count for the streak."""
    best_ms: int | None
    """The time on that date's leaderboard. Null without a ranked win."""
