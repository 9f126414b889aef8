"""What a caller may see of a game. Every game that leaves the service passes through here."""

import datetime as dt
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from app import engine
from app.db.tables import counted_dates
from app.engine import Stats, Status
from app.services import ranking
from app.services.saved_games import SavedGame


@dataclass(frozen=True, slots=True)
class GameView:
    """Idempotency records hold these for a day, across upgrades: give a new field a default."""

    id: str
    mode: str
    width: int
    height: int
    mines: int
    status: Status
    board: list[str]
    mines_left: int
    version: int
    seed: str | None
    no_guess: bool
    date: dt.date | None
    attempt: int | None
    layout: list[str] | None
    unranked_reason: str | None
    created_at: dt.datetime
    updated_at: dt.datetime
    started_at: dt.datetime | None
    finished_at: dt.datetime | None
    elapsed_ms: int | None
    stats: Stats | None

    @property
    def ranked(self) -> bool:
        return self.unranked_reason is None


async def show(connection: AsyncConnection, game: SavedGame, now: dt.datetime) -> GameView:
    """The game as its own player sees it."""
    state = game.state
    conceal = state.status in (Status.LOST, Status.RESIGNED) and await is_spoiler(
        connection, game, viewer_id=game.player_id, now=now
    )
    timed = game.offline_at is None
    elapsed_ms = game.elapsed_ms(now) if timed else None
    return GameView(
        id=game.id,
        mode=game.mode,
        width=state.width,
        height=state.height,
        mines=state.mines,
        status=state.status,
        board=state.concealed_board if conceal else state.board,
        mines_left=state.mines_left,
        version=game.version,
        seed=game.seed,
        no_guess=game.no_guess,
        date=game.date,
        attempt=game.attempt,
        layout=state.layout.rows if game.offline_at and state.layout else None,
        unranked_reason=ranking.unranked_reason(game, now),
        created_at=game.created_at,
        updated_at=game.updated_at,
        started_at=game.started_at if timed else None,
        finished_at=game.finished_at if timed else None,
        elapsed_ms=elapsed_ms,
        stats=None if conceal else state.stats(elapsed_ms),
    )


async def is_spoiler(
    connection: AsyncConnection, game: SavedGame, *, viewer_id: str | None, now: dt.datetime
) -> bool:
    """Whether the game's mines are those of a live date that the viewer has not cleared."""
    if game.date is None or now >= engine.closes_at(game.date):
        return False
    # While a date is live every clear counts, so the counted dates are the cleared ones.
    cleared = select(counted_dates.c.date).filter_by(player_id=viewer_id, date=game.date)
    return viewer_id is None or await connection.scalar(cleared) is None
