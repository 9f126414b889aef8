"""A player's records and history."""

from app.schemas.common import ResponseModel
from app.schemas.fields import Date, Int64
from app.schemas.open_sets import GameMode, Rules


class PlayerRecord(ResponseModel):
    """At one size, under one set of rules."""

    mode: GameMode
    rules: Rules
    started: int
    """Fair games whose clock started, finished or not. The win rate is `won` over this."""
    won: int
    """Those that were won with no hint, at a plausible speed."""
    best_ms: Int64 | None
    """This and the next three are of ranked wins, and null without one."""
    best_flagless_ms: Int64 | None
    best_speed: float | None
    """3BV a second."""
    best_efficiency: float | None
    """3BV a click, wasted clicks included."""
    win_streak: int
    """The current one. It leaves out the newest game while that is unfinished."""
    best_win_streak: int
    best_mastery: int
    """The most wins among 100 fair games in a row, or among all if there are fewer."""


class PlayerRecords(ResponseModel):
    items: list[PlayerRecord]
    """One for each size and rules at which the player has a fair game or a ranked win."""


class HistoryDay(ResponseModel):
    """The fair games whose clock started on one day."""

    date: Date
    started: int
    won: int
    best_ms: Int64 | None
    """This and the means are of the ranked wins among them, and null without one."""
    mean_ms: Int64 | None
    mean_speed: float | None
    """3BV a second."""
    mean_efficiency: float | None


class History(ResponseModel):
    items: list[HistoryDay]
    """One for each day played, earliest first."""
