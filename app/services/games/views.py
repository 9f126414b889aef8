"""What a caller may see of a game. Every game that leaves the service passes through here."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import AnyRow
from app.engine import Stats, Status
from app.runtime import Runtime
from app.services.games import store
from app.services.games.game import SavedGame
from app.services.games.modes import mode_of

_SHOWS_MINES = (Status.LOST, Status.RESIGNED)


@dataclass(frozen=True, slots=True)
class GameView:
    """Idempotency records hold these for a day, across upgrades, so a new field needs a default."""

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
    first_dig: str = "opening"
    paused: bool = False
    challenge_id: str | None = None

    @property
    def ranked(self) -> bool:
        return self.unranked_reason is None

    @property
    def cells(self) -> int:
        return self.width * self.height


async def show(connection: AsyncConnection, game: SavedGame, now: dt.datetime) -> GameView:
    """The game as its own player sees it."""
    conceal = game.state.status in _SHOWS_MINES and await is_spoiler(
        connection, game, viewer_id=game.player_id, now=now
    )
    return _view(game, now, conceal=conceal)


async def show_rows(runtime: Runtime, player_id: str, rows: Sequence[AnyRow]) -> list[GameView]:
    """Like `show` for many of one player's games, which are unpacked in a thread if large."""
    contest_ids = {row.challenge_id or row.date for row in rows if row.status in _SHOWS_MINES}
    async with runtime.db.read() as connection:
        cleared = await store.cleared_among(connection, player_id, contest_ids - {None})
    now = runtime.clock()

    def view(game: SavedGame) -> GameView:
        is_secret = _is_live(game, now) and game.contest_id not in cleared
        return _view(game, now, conceal=is_secret and game.state.status in _SHOWS_MINES)

    size = sum(map(store.cells_of, rows))
    return await runtime.work.run(lambda: [view(store.game_of(row)) for row in rows], size=size)


async def is_spoiler(
    connection: AsyncConnection, game: SavedGame, *, viewer_id: str | None, now: dt.datetime
) -> bool:
    """Whether the game's mines are those of a live contest that the viewer has not cleared."""
    if game.contest_id is None or not _is_live(game, now):
        return False
    return not (viewer_id and await store.cleared_among(connection, viewer_id, {game.contest_id}))


def _is_live(game: SavedGame, now: dt.datetime) -> bool:
    return now < (mode_of(game).hidden_until(game) or now)


def _view(game: SavedGame, now: dt.datetime, *, conceal: bool) -> GameView:
    state = game.state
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
        unranked_reason=mode_of(game).unranked_reason(game, now),
        created_at=game.created_at,
        updated_at=game.updated_at,
        started_at=game.started_at if timed else None,
        finished_at=game.finished_at if timed else None,
        elapsed_ms=elapsed_ms,
        stats=None if conceal else state.stats(elapsed_ms),
        # A game whose region is open from the start shows `opening` too.
        first_dig=state.first_dig.value if state.start is None else "opening",
        paused=game.paused_at is not None,
        challenge_id=game.challenge_id,
    )
