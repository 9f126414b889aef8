"""Which leaderboards there are, and what a score on one is."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, Self

from app import engine
from app.errors import InvalidRequest, NotFound
from app.services.leaderboards import periods

_NAMES_WITH_PERIODS = ("wins", *engine.CLASSIC_SIZES)
NAMES = (*_NAMES_WITH_PERIODS, "streak")


class Leaderboard(NamedTuple):
    """A daily board or a challenge has a leaderboard of its own, under its mode and its id."""

    name: str
    period: str = periods.ALL_TIME

    @classmethod
    def named(cls, name: str) -> Self:
        if name not in NAMES:
            raise NotFound(f"No leaderboard has this name. There are {', '.join(NAMES)}.")
        return cls(name)

    @classmethod
    def of_contest(cls, mode: str, contest_id: str) -> Self:
        return cls(mode, contest_id)

    @classmethod
    def in_every_period(cls, name: str, moment: datetime) -> list[Self]:
        return [cls(name, period) for period in periods.containing(moment)]

    def during(self, period: str, now: datetime) -> Self:
        """This leaderboard in the period that a request asks for."""
        if period == "all":
            return self
        if self.name not in _NAMES_WITH_PERIODS:
            raise InvalidRequest("This leaderboard has no `period` but all.", field="period")
        return self._replace(period=periods.read(period, now))

    @property
    def sign(self) -> int:
        """Turns a value into its `sort_key`, in which lower is better, and back."""
        return -1 if self.name in ("wins", "streak") else 1


WINS = Leaderboard("wins")
STREAK = Leaderboard("streak")


@dataclass(frozen=True, slots=True)
class Score:
    board: Leaderboard
    value: int
    achieved_at: datetime
    game_id: str | None = None

    @property
    def sort_key(self) -> int:
        return self.board.sign * self.value

    def combined(self, other: "Score | None") -> "Score":
        """Wins add up. Any other score is a best, and of two equal ones the earlier stands."""
        if other is None:
            return self
        if self.board.name == WINS.name:
            latest = max(self.achieved_at, other.achieved_at)
            return Score(self.board, self.value + other.value, latest)
        return min(other, self, key=lambda score: (score.sort_key, score.achieved_at))


class Ladder(NamedTuple):
    """The scores that are ranked together: one kind of player's, on one leaderboard."""

    leaderboard: str
    period: str
    kind: str


class Rung(NamedTuple):
    """A score's place in its ladder's order. No two scores share one."""

    sort_key: int
    achieved_at: datetime
    player_id: str
