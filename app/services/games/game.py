"""A game as it is stored: one row, and a log of its moves."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self, TypeAlias

from app.engine import Action, GameState, Move

# Names a layout that many players attempt: a daily board by its date, a challenge by its id.
ContestId: TypeAlias = dt.date | str

_MILLISECOND = dt.timedelta(milliseconds=1)


@dataclass(frozen=True, slots=True)
class SavedGame:
    state: GameState
    id: str
    player_id: str
    mode: str
    created_at: dt.datetime
    updated_at: dt.datetime
    version: int = 1
    seed: str | None = None
    no_guess: bool = False
    date: dt.date | None = None
    challenge_id: str | None = None
    closes_at: dt.datetime | None = None
    attempt: int | None = None
    offline_at: dt.datetime | None = None
    # During play this holds only `hint` or `paused`. The end of the game settles it for good.
    unranked_reason: str | None = None
    started_at: dt.datetime | None = None
    finished_at: dt.datetime | None = None
    paused_at: dt.datetime | None = None
    paused_ms: int = 0

    @property
    def contest_id(self) -> ContestId | None:
        return (self.challenge_id or self.date) if self.attempt else None

    @property
    def progress(self) -> float:
        """The share of the safe cells that are opened."""
        cells = self.state.cells
        return len(cells.translate(None, b"#FX")) / (len(cells) - self.state.mines)

    def time(self, now: dt.datetime) -> dt.datetime:
        """`now`, but never before the last change: another replica's clock may be ahead."""
        return max(now, self.updated_at)

    def elapsed_ms(self, now: dt.datetime) -> int | None:
        if self.started_at is None:
            return None
        end = self.finished_at or self.paused_at or self.time(now)
        return (end - self.started_at) // _MILLISECOND - self.paused_ms

    def resumed(self, now: dt.datetime) -> Self:
        """With the clock running again, if it was paused."""
        if self.paused_at is None:
            return self
        pause_ms = (now - self.paused_at) // _MILLISECOND if self.started_at else 0
        return replace(self, paused_at=None, paused_ms=self.paused_ms + pause_ms)


class LoggedMove(NamedTuple):
    action: Action
    x: int
    y: int
    at_ms: int | None


class LogLine(NamedTuple):
    """The moves of one request, as in "dig 3 4,flag 0 1", and the version that they led to."""

    version: int
    at_ms: int | None
    text: str

    @property
    def moves(self) -> list[Move]:
        words = map(str.split, self.text.split(","))
        return [Move(Action(action), int(x), int(y)) for action, x, y in words]


@dataclass(frozen=True, slots=True)
class MoveLog:
    """A game's moves. They are parsed only as they are read, which a long log does in a thread."""

    lines: list[LogLine] = field(default_factory=list)

    def __iter__(self) -> Iterator[LoggedMove]:
        return (LoggedMove(*move, line.at_ms) for line in self.lines for move in line.moves)

    def up_to(self, version: int) -> "MoveLog":
        return MoveLog([line for line in self.lines if line.version <= version])

    def moves(self) -> list[Move]:
        return [move for line in self.lines for move in line.moves]
