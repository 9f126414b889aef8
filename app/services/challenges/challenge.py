"""A challenge as anyone may see it, and a player's standing in one."""

from dataclasses import dataclass
from datetime import datetime

from app.engine import Status
from app.services.accounts import Player


@dataclass(frozen=True, slots=True)
class Challenge:
    id: str
    mode: str
    width: int
    height: int
    mines: int
    no_guess: bool
    created_at: datetime
    starts_at: datetime | None
    closes_at: datetime
    players: int
    creator: Player | None = None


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
