"""Weeks and months, in UTC. A period is its name: `2027-W10`, `2027-03`, or empty for all time."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from app.errors import InvalidRequest

ALL_TIME = ""

_NAME = re.compile(r"(\d{4})-(W?)(\d\d)", re.ASCII)


def containing(moment: datetime) -> tuple[str, str, str]:
    """All time, and the week and the month of a moment in UTC."""
    year, week, _ = moment.isocalendar()
    return ALL_TIME, f"{year}-W{week:02}", f"{moment:%Y-%m}"


def read(text: str, now: datetime) -> str:
    """The period that a request asks for."""
    current = dict(zip(("all", "week", "month"), containing(now), strict=True))
    if text in current:
        return current[text]
    with suppress(ValueError, OverflowError):
        span(text)
        return text
    raise InvalidRequest(
        "`period` must be all, week, month, an ISO week such as 2027-W10, or a month such as "
        "2027-03.",
        field="period",
    )


def span(period: str) -> tuple[datetime, datetime]:
    """When a week or a month begins, and when the next does. Raises ValueError for no such one."""
    match = _NAME.fullmatch(period)
    if match is None:
        raise ValueError(period)
    year, number = int(match[1]), int(match[3])
    if match[2]:
        start = datetime.fromisocalendar(year, number, 1).replace(tzinfo=UTC)
        return start, start + timedelta(weeks=1)
    start = datetime(year, number, 1, tzinfo=UTC)
    return start, (start + timedelta(days=31)).replace(day=1)
