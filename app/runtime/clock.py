"""The service's only source of time."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta

# Gives the present moment, with a time zone.
Clock = Callable[[], datetime]

# Replicas' clocks differ a little, so only a step back of more than this counts as one.
TOLERANCE = timedelta(seconds=1)


def system_clock() -> datetime:
    return datetime.now(UTC)


class WatchedClock:
    """Gives the time in UTC, and remembers when its source last stepped back."""

    def __init__(self, source: Clock) -> None:
        self._source = source
        self._last = source()
        self.stepped_back_to = datetime.min.replace(tzinfo=UTC)

    def __call__(self) -> datetime:
        now = self._source().astimezone(UTC)
        if now < self._last - TOLERANCE:
            self.stepped_back_to = now
        self._last = now
        return now
