"""What an arena finds: win rates and paired gains, with their intervals."""

import math
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

_Z = 1.96  # For 95% intervals.


@dataclass(frozen=True, slots=True)
class Fault:
    """A game that was lost by an exception, a hang, a crash or an illegal answer."""

    game: int
    detail: str


@dataclass(frozen=True, slots=True)
class PlayerResult:
    """Rates are fractions, and margins are 95%. `gain` is against the first player.

    The times are those spent inside the player's function.
    """

    games: int
    wins: int
    win_rate: float
    margin: float
    gain: float
    gain_margin: float
    seconds_per_game: float
    cpu_seconds_per_game: float
    faults: list[Fault]


@dataclass(frozen=True, slots=True)
class ArenaResult:
    players: dict[str, PlayerResult]

    def as_dict(self) -> dict[str, Any]:
        """What `minesweeper arena --json` prints."""
        return asdict(self)


class Score(NamedTuple):
    """One player's part in one game. `review_request` is set for a loss that is to be saved."""

    won: bool
    same_as_first: bool  # Whether it made the very digs that the first player made.
    fault: str | None
    seconds: float
    cpu_seconds: float
    review_request: str | None


@dataclass
class Tally:
    """One player's running totals."""

    games: int = 0
    wins: int = 0
    ahead: int = 0  # Games that it won and the first player lost.
    behind: int = 0
    same_as_first: bool = True
    seconds: float = 0.0
    cpu_seconds: float = 0.0
    faults: list[Fault] = field(default_factory=list)

    def add(self, number: int, score: Score, first: Score) -> None:
        self.games += 1
        self.wins += score.won
        self.ahead += score.won > first.won
        self.behind += score.won < first.won
        self.same_as_first &= score.same_as_first
        self.seconds += score.seconds
        self.cpu_seconds += score.cpu_seconds
        if score.fault:
            self.faults.append(Fault(number, score.fault))

    def result(self) -> PlayerResult:
        return PlayerResult(
            games=self.games,
            wins=self.wins,
            win_rate=self.wins / self.games,
            margin=self._margin(),
            gain=(self.ahead - self.behind) / self.games,
            gain_margin=0.0 if self.same_as_first else self._gain_margin(),
            seconds_per_game=self.seconds / self.games,
            cpu_seconds_per_game=self.cpu_seconds / self.games,
            faults=self.faults,
        )

    # Both intervals add a few imagined games. Without them, a short run with no loss, or with no
    # difference between two players, would claim a margin of 0.

    def _margin(self) -> float:
        """Agresti and Coull's interval."""
        games = self.games + _Z**2
        rate = (self.wins + _Z**2 / 2) / games
        return _Z * math.sqrt(rate * (1 - rate) / games)

    def _gain_margin(self) -> float:
        """Agresti and Min's interval for matched pairs."""
        games, differing = self.games + 2, self.ahead + self.behind + 1
        return _Z * math.sqrt(differing - (self.ahead - self.behind) ** 2 / games) / games
