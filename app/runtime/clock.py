"""The service's only source of time."""

from collections.abc import Callable
from datetime import UTC, datetime

# Gives the present moment, in UTC.
Clock = Callable[[], datetime]


def system_clock() -> datetime:
    return datetime.now(UTC)
