"""A player's games summed by day, in any time zone.

Every zone's midnight falls on a quarter of an hour. So sums are kept for each quarter in which a
game started, and a day is the sum of its quarters. One UTC date's quarters are stored together as
an array, so a year is at most 368 rows to read, however many games it had.
"""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from app.services.leaderboards import MEASURES, WonGame

_QUARTER_SECONDS = 15 * 60
_NO_TIME = 2**62

_Rows: TypeAlias = NDArray[np.int64]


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
    """The same games, in order, with one row for each quarter."""
    return _merged(_rows(stored)).astype("<i8").tobytes()


def by_day(
    stored: Iterable[bytes],
    unfinished: Iterable[dt.datetime],
    first: dt.date,
    last: dt.date,
    zone: dt.tzinfo,
) -> list[Day]:
    """Each day from `first` to `last` on which a game started. `stored` must be in order."""
    dates = [first + dt.timedelta(days) for days in range((last - first).days + 2)]
    midnights = [_quarter(dt.datetime.combine(date, dt.time(), zone)) for date in dates]

    def summed_by_day(rows: _Rows) -> _Rows:
        """The first column becomes an index of `dates`."""
        starts = np.searchsorted(rows[:, 0], midnights)
        played = np.flatnonzero(np.diff(starts))
        return _summed(rows[: starts[-1]], starts[played], keys=played)

    # These are summed apart, because sorting a few games into a year of quarters would copy it.
    both = _rows(stored), _rows(map(sums_of, sorted(unfinished)))
    sums = _merged(np.concatenate([summed_by_day(rows) for rows in both]))
    return [_day(dates[row[0]], Sums(*row)) for row in sums.tolist()]


def _quarter(moment: dt.datetime) -> int:
    return int(moment.timestamp() // _QUARTER_SECONDS)


def _rows(stored: Iterable[bytes]) -> _Rows:
    return np.frombuffer(b"".join(stored), "<i8").reshape(-1, len(Sums._fields))


def _merged(rows: _Rows) -> _Rows:
    """One row for each value of the first column, in its order."""
    rows = rows[rows[:, 0].argsort()]
    keys, starts = np.unique(rows[:, 0], return_index=True)
    return _summed(rows, starts, keys=keys)


def _summed(rows: _Rows, starts: NDArray[np.intp], *, keys: NDArray[np.integer]) -> _Rows:
    """One row for each stretch from one of `starts` to the next, with `keys` as first column."""
    sums = np.add.reduceat(rows, starts)
    sums[:, 0] = keys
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
