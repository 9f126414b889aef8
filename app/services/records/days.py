"""A player's games summed by day, in any time zone.

Every zone's midnight falls on a quarter of an hour. So sums are kept for each quarter in which a
game started, and a day is the sum of its quarters. One UTC date's quarters are stored together as
an array, so a year is at most 368 rows to read, however many games it had.
"""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.services.leaderboards import MEASURES, WonGame

_QUARTER_SECONDS = 15 * 60
_NO_TIME = 2**62


class Sums(NamedTuple):
    """A row of the stored array, so a change to its fields needs a migration."""

    quarter: int
    started: int = 1
    won: int = 0
    # The rest is of ranked wins. Speed and efficiency are in thousandths.
    ranked_wins: int = 0
    best_ms: int = _NO_TIME
    ms: int = 0
    speed: int = 0
    efficiency: int = 0


_BEST_MS = Sums._fields.index("best_ms")


@dataclass(frozen=True, slots=True)
class Day:
    date: dt.date
    started: int
    won: int
    best_ms: int | None = None
    mean_ms: int | None = None
    mean_speed: float | None = None
    mean_efficiency: float | None = None


def sums_of(started_at: dt.datetime, won: WonGame | None = None) -> bytes:
    """One game, in the stored form."""
    sums = Sums(_quarter(started_at), won=int(won is not None))
    if won and won.ms:
        speed, efficiency = (MEASURES[by].value(won) or 0 for by in ("speed", "efficiency"))
        sums = Sums(sums.quarter, 1, 1, 1, won.ms, won.ms, speed, efficiency)
    return np.array(sums, "<i8").tobytes()


def added(*stored: bytes) -> bytes:
    """The same games, with one row for each quarter."""
    rows = _in_order(stored)
    return _summed(rows, np.unique(rows[:, 0], return_index=True)[1]).astype("<i8").tobytes()


def by_day(stored: Iterable[bytes], first: dt.date, last: dt.date, zone: dt.tzinfo) -> list[Day]:
    """Each day from `first` to `last` on which a game started."""
    dates = [first + dt.timedelta(days) for days in range((last - first).days + 2)]
    midnights = [_quarter(dt.datetime.combine(date, dt.time(), zone)) for date in dates]
    rows = _in_order(stored)
    starts = np.searchsorted(rows[:, 0], midnights)
    played = np.flatnonzero(np.diff(starts))
    sums = _summed(rows[: starts[-1]], starts[played])
    return [_day(dates[i], Sums(*row)) for i, row in zip(played, sums.tolist(), strict=True)]


def _quarter(moment: dt.datetime) -> int:
    return int(moment.timestamp() // _QUARTER_SECONDS)


def _in_order(stored: Iterable[bytes]) -> NDArray[np.int64]:
    rows = np.frombuffer(b"".join(stored), "<i8").reshape(-1, len(Sums._fields))
    return rows.take(rows[:, 0].argsort(kind="stable"), axis=0)


def _summed(rows: NDArray[np.int64], starts: NDArray[np.intp]) -> NDArray[np.int64]:
    """One row for each stretch of rows, from one of `starts` to the next."""
    sums = np.add.reduceat(rows, starts)
    sums[:, 0] = rows[starts, 0]
    sums[:, _BEST_MS] = np.minimum.reduceat(rows[:, _BEST_MS], starts)
    return sums


def _day(date: dt.date, sums: Sums) -> Day:
    if not sums.ranked_wins:
        return Day(date, sums.started, sums.won)
    return Day(
        *(date, sums.started, sums.won, sums.best_ms),
        mean_ms=round(sums.ms / sums.ranked_wins),
        mean_speed=round(sums.speed / sums.ranked_wins) / 1000,
        mean_efficiency=round(sums.efficiency / sums.ranked_wins) / 1000,
    )
