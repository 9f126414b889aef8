"""A game as it is stored: one row, and the log of its clicks."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.db.statements import AnyRow
from app.engine import Action, FirstDig, GameState, Move, Status
from app.formats import TimedMove, WastedClick

MILLISECOND = dt.timedelta(milliseconds=1)
RULES = ("standard", "no_guess", "classic")


@dataclass(frozen=True, slots=True)
class SavedGame:
    # What the log's clicks have made of the board, kept so that a move need not read the log.
    state: GameState
    id: str
    player_id: str
    mode: str
    created_at: dt.datetime
    updated_at: dt.datetime
    version: int = 1
    seed: str | None = None
    no_guess: bool = False
    difficulty: str | None = None
    date: dt.date | None = None
    contest_id: str | None = None
    attempt: int | None = None
    # When the device was given the layout. Such a game has no times of the server's.
    offline_at: dt.datetime | None = None
    # During play, only what has happened to the game, such as `hint`. The end settles it for good.
    unranked_reason: str | None = None
    # Whether it counts for its player's records. None if release 1.1 or an earlier one began it.
    fair: bool | None = False
    # A fair game had a hint or an implausible speed, whatever `unranked_reason` says.
    disqualified: bool = False
    share_id: str | None = None
    started_at: dt.datetime | None = None
    finished_at: dt.datetime | None = None
    paused_at: dt.datetime | None = None
    paused_ms: int = 0
    wasted_clicks: int = 0
    last_click_ms: int = 0
    # How many changes have been stored. It numbers the rows of the log.
    requests: int = 0
    # Practice on a live contest's board stays out of shares until the contest is due to close.
    secret_until: dt.datetime | None = None
    # Read from the contest's row.
    closes_at: dt.datetime | None = None

    @property
    def status(self) -> Status:
        return self.state.status

    @property
    def challenge_id(self) -> str | None:
        return None if self.date else self.contest_id

    @property
    def rules(self) -> str:
        if self.no_guess:
            return "no_guess"
        return "classic" if self.state.first_dig is FirstDig.SAFE else "standard"

    @property
    def progress(self) -> float:
        """The share of the safe cells that are opened."""
        cells = self.state.cells
        return len(cells.translate(None, b"#FX")) / (len(cells) - self.state.mines)


def elapsed_ms(game: SavedGame | AnyRow, now: dt.datetime | None = None) -> int | None:
    """The game's clock at `now`, or at its last change. None before the start, and offline."""
    if game.started_at is None or game.offline_at:
        return None
    # The last change may have been made on a replica whose clock is ahead.
    end = game.finished_at or game.paused_at or max(now or game.updated_at, game.updated_at)
    return (end - game.started_at) // MILLISECOND - game.paused_ms


class Click(NamedTuple):
    """A move as the log holds it. A wasted one changed nothing."""

    move: Move
    at_ms: int | None
    is_wasted: bool

    def __str__(self) -> str:
        action, x, y = self.move
        time = "" if self.at_ms is None else f" {self.at_ms}"
        return f"{'-' * self.is_wasted}{action} {x} {y}{time}"

    @classmethod
    def parse(cls, text: str) -> "Click":
        action, x, y, *time = text.removeprefix("-").split()
        move = Move(Action(action), int(x), int(y))
        return cls(move, int(time[0]) if time else None, text.startswith("-"))


@dataclass(frozen=True, slots=True)
class ClickLog:
    """Each request's clicks, as in "dig 3 4 0,-chord 3 4 250", with the game's version after it.

    They are parsed only as they are read, which for a long log happens in a thread.
    """

    rows: Sequence[tuple[int, str]]

    def __iter__(self) -> Iterator[Click]:
        return (Click.parse(each) for _, text in self.rows for each in text.split(","))

    def up_to(self, version: int) -> "ClickLog":
        return ClickLog([row for row in self.rows if row[0] <= version])

    @property
    def size(self) -> int:
        """How many clicks it has."""
        return sum(text.count(",") + 1 for _, text in self.rows)

    @property
    def moves(self) -> Iterator[TimedMove]:
        """The clicks that changed the board."""
        return (TimedMove(*click.move, click.at_ms) for click in self if not click.is_wasted)

    @property
    def wasted(self) -> Iterator[WastedClick]:
        moves_before = 0
        for click in self:
            if click.is_wasted:
                yield WastedClick(*click.move, click.at_ms, moves_before)
            else:
                moves_before += 1
