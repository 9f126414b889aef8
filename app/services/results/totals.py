"""The sums that are kept for each player."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class Totals:
    """Of one player's finished games in one mode. `ranked_ms` is the sum of the ranked times."""

    played: int = 0
    won: int = 0
    best_ms: int | None = None
    ranked_wins: int = 0
    ranked_ms: int = 0

    @classmethod
    def of_ranked_times(cls, *times_ms: int) -> "Totals":
        return cls(0, 0, min(times_ms, default=None), len(times_ms), sum(times_ms))

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(
            self.played + other.played,
            self.won + other.won,
            min((ms for ms in (self.best_ms, other.best_ms) if ms is not None), default=None),
            self.ranked_wins + other.ranked_wins,
            self.ranked_ms + other.ranked_ms,
        )


class CountedDate(NamedTuple):
    """A date in a player's streaks. One that the host mended has no `won_at`, and adds no win."""

    date: date
    counted_at: datetime
    won_at: datetime | None

    def combined(self, other: "CountedDate | None") -> "CountedDate":
        """A date counts once, at the earlier of the two times."""
        if other is None:
            return self
        won_at = min(filter(None, (self.won_at, other.won_at)), default=None)
        return CountedDate(self.date, min(self.counted_at, other.counted_at), won_at)
