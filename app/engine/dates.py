"""When a daily board is live, which clears count, and the streaks that they make."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from app.errors import DailyNotOpen, InvalidRequest

_FIRST_DATE = date(2026, 1, 1)
_DAY = timedelta(days=1)
_EARLIEST_ZONE = timedelta(hours=14)
_LATEST_ZONE = timedelta(hours=-12)
_OFFLINE_GRACE = timedelta(days=7)


@dataclass(frozen=True, slots=True)
class Streak:
    current: int
    best: int
    last_cleared: date | None


def opens_at(day: date) -> datetime:
    """When the date begins in the earliest time zone."""
    return datetime.combine(day, time(), UTC) - _EARLIEST_ZONE


def closes_at(day: date) -> datetime:
    """When the date ends in the latest time zone."""
    return datetime.combine(day + _DAY, time(), UTC) - _LATEST_ZONE


def is_live(day: date, now: datetime) -> bool:
    """Whether it is that date anywhere on Earth."""
    # The zones are added to `now`. Adding to `day` would overflow at the ends of the calendar.
    now = _in_zone(now, UTC)
    return (now + _LATEST_ZONE).date() <= day <= (now + _EARLIEST_ZONE).date()


def require_open(day: date, now: datetime) -> None:
    """Raise DailyNotOpen unless the date is live or in the archive."""
    if is_live(day, now):
        return
    if day > now.astimezone(UTC).date():
        raise DailyNotOpen(f"The board of {day} opens at 10:00 UTC on the day before.")
    if day < _FIRST_DATE:
        raise DailyNotOpen(f"The archive goes back to {_FIRST_DATE}. Choose a later date.")


def next_date_at(now: datetime, zone: tzinfo) -> datetime:
    """The first instant of the zone's next date, in UTC."""
    # A skipped midnight is read with the offset from before the jump, which gives the jump itself.
    return datetime.combine(_in_zone(now, zone).date() + _DAY, time(), zone).astimezone(UTC)


def clear_counts(day: date, *, won_at: datetime, created_at: datetime, offline: bool) -> bool:
    """Whether a won attempt counts towards streaks and wins."""
    if offline and is_live(day, created_at):
        return won_at <= closes_at(day) + _OFFLINE_GRACE
    return won_at < closes_at(day)


def streak(counted: Iterable[date], now: datetime, zone: tzinfo | None = None) -> Streak:
    """The streaks of the counted dates, given in any order.

    The current one is the longest that can still grow somewhere on Earth. With the player's
    `zone`, it is their latest run, if that reaches their yesterday.
    """
    run_ending: dict[date, int] = {}
    for day in sorted(set(counted)):
        run_ending[day] = run_ending.pop(day - _DAY, 0) + 1
    if zone is None:
        alive = [length for last, length in run_ending.items() if now < closes_at(last + _DAY)]
    else:
        yesterday = _in_zone(now, zone).date() - _DAY
        alive = [length for last, length in run_ending.items() if last >= yesterday][-1:]
    return Streak(
        current=max(alive, default=0),
        best=max(run_ending.values(), default=0),
        last_cleared=max(run_ending, default=None),
    )


def _in_zone(now: datetime, zone: tzinfo) -> datetime:
    if now.tzinfo is None:  # Python would take it for this machine's local time.
        raise InvalidRequest("`now` needs a time zone, as in `datetime.now(UTC)`.", field="now")
    return now.astimezone(zone)
