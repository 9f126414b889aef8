from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.engine import (
    Streak,
    clear_counts,
    closes_at,
    is_live,
    next_date_at,
    opens_at,
    require_open,
    streak,
)
from app.errors import DailyNotOpen

DAY = date(2026, 3, 10)
OPENS, CLOSES = datetime(2026, 3, 9, 10, tzinfo=UTC), datetime(2026, 3, 11, 12, tzinfo=UTC)
TICK = timedelta(microseconds=1)
WEEK = timedelta(days=7)


def test_a_date_is_live_while_it_is_that_date_anywhere():
    assert (opens_at(DAY), closes_at(DAY)) == (OPENS, CLOSES)
    moments = [OPENS - TICK, OPENS, CLOSES - TICK, CLOSES]
    for zone in UTC, ZoneInfo("Asia/Tokyo"):
        assert [is_live(DAY, now.astimezone(zone)) for now in moments] == [False, True, True, False]


def test_only_live_and_archive_dates_are_open():
    for day in date(2026, 1, 1), DAY:
        require_open(day, OPENS)
    for day in date.min, date(2025, 12, 31), DAY, date.max:
        with pytest.raises(DailyNotOpen):
            require_open(day, OPENS - TICK)


@pytest.mark.parametrize(
    ("zone", "now", "next_at"),
    [
        ("UTC", "2026-03-10T00:00Z", "2026-03-11T00:00Z"),
        ("Pacific/Kiritimati", "2026-03-10T10:00Z", "2026-03-11T10:00Z"),
        ("America/New_York", "2026-03-08T05:00Z", "2026-03-09T04:00Z"),  # 23 hours
        ("America/New_York", "2026-11-01T04:00Z", "2026-11-02T05:00Z"),  # 25 hours
        ("America/Santiago", "2025-09-06T12:00Z", "2025-09-07T04:00Z"),  # No midnight
        ("America/Havana", "2025-11-01T12:00Z", "2025-11-02T04:00Z"),  # Two midnights
    ],
)
def test_the_next_date_begins(zone, now, next_at):
    found = next_date_at(datetime.fromisoformat(now), ZoneInfo(zone))
    assert found == datetime.fromisoformat(next_at)


@pytest.mark.parametrize(
    ("created_at", "won_at", "offline", "counts"),
    [
        (OPENS, CLOSES - TICK, False, True),
        (OPENS, CLOSES, False, False),
        (CLOSES - TICK, CLOSES + WEEK, True, True),
        (CLOSES - TICK, CLOSES + WEEK + TICK, True, False),
        (CLOSES, CLOSES, True, False),
    ],
)
def test_which_clears_count(created_at, won_at, offline, counts):
    assert clear_counts(DAY, won_at=won_at, created_at=created_at, offline=offline) is counts


def test_a_streak_lasts_until_the_following_date_closes():
    days = [DAY - timedelta(days=n) for n in (1, 2, 5, 6, 7)]
    assert streak(days, CLOSES - TICK) == Streak(2, 3, days[0])
    assert streak(days, CLOSES) == Streak(0, 3, days[0])
    assert streak([], CLOSES) == Streak(0, 0, None)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(-8, 1)), st.integers(0, 96))
def test_streaks_equal_a_naive_count(offsets, hours):
    now = OPENS + timedelta(hours=hours)
    runs = [
        (last - first + 1, closes_at(DAY + timedelta(days=last + 1)) > now)
        for first in offsets
        for last in offsets
        if first <= last and set(range(first, last)) <= set(offsets)
    ]
    found = streak([DAY + timedelta(days=offset) for offset in offsets], now)
    assert found.best == max((length for length, _ in runs), default=0)
    assert found.current == max((length for length, alive in runs if alive), default=0)
