"""A challenge as anyone may see it, and a player's standing in one."""

from dataclasses import dataclass
from datetime import datetime

from app.engine import Size, Status
from app.services.accounts import Player

MAX_PLAYERS = 1000


@dataclass(frozen=True, slots=True)
class Terms:
    """What a challenge's maker chooses, and a rematch keeps."""

    mode: str
    size: Size
    no_guess: bool
    difficulty: str | None
    seats: int | None


@dataclass(frozen=True, slots=True)
class Challenge:
    id: str
    mode: str
    width: int
    height: int
    mines: int
    no_guess: bool
    difficulty: str | None
    seats: int | None
    official: bool
    created_at: datetime
    closes_at: datetime
    # It takes no new players, and closes when the first attempts that are under way end.
    closing: bool
    starts_at: datetime | None
    rematch_id: str | None
    players: int
    # Null if they are hidden, too.
    creator: Player | None = None

    @property
    def terms(self) -> Terms:
        size = Size(self.width, self.height, self.mines)
        return Terms(self.mode, size, self.no_guess, self.difficulty, self.seats)


@dataclass(frozen=True, slots=True)
class Standing:
    """A player's first attempt as of its last move. `status` is None while they have none."""

    player: Player
    status: Status | None = None
    progress: float = 0
    elapsed_ms: int | None = None
    ranked: bool = True

    def order(self) -> tuple[object, ...]:
        """Leaders first: ranked wins, other wins, and then by how much is opened and how soon."""
        is_unranked_win = self.status is Status.WON and not self.ranked
        return self.status is None, -self.progress, is_unranked_win, self.elapsed_ms, self.player.id


@dataclass(frozen=True, slots=True)
class Standings:
    items: list[Standing]
    closes_at: datetime
    rematch_id: str | None
