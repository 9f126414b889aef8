"""Starting games and finding them again."""

import random
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from pydantic import TypeAdapter
from sqlalchemy import select, tuple_, union_all

from app import engine
from app.db import Database
from app.db.tables import games
from app.engine import GameState, Size, Status
from app.services import idempotency, players, saved_games
from app.services.clock import Clock
from app.services.game_views import GameView, show
from app.services.idempotency import Answer, Key
from app.services.ids import new_id
from app.services.paging import IdPart, Page, Pager, Paging, TimePart
from app.services.players import Player
from app.services.saved_games import GAME_COLUMNS, SavedGame

_KEYS: TypeAdapter[tuple[datetime, str]] = TypeAdapter(tuple[TimePart, IdPart])


@dataclass(frozen=True, slots=True)
class Setup:
    """What to play on: a size to place mines in, or the rows of a layout."""

    mode: str
    board: Size | list[str]
    seed: str | None = None
    no_guess: bool = False


async def create(
    db: Database, *, player: Player, setup: Setup, key: Key | None, clock: Clock
) -> GameView:
    async def work() -> Answer:
        state, now = _first_state(setup), clock()
        game = SavedGame(
            state,
            id=new_id(),
            player_id=player.id,
            mode=setup.mode,
            created_at=now,
            updated_at=now,
            seed=setup.seed,
            no_guess=setup.no_guess,
        )
        async with db.write() as connection:
            await players.lock(connection, player)
            write = saved_games.inserting(game)
            return await idempotency.store(connection, key, game, now, write, created=True)

    return (await idempotency.once(db, key, clock, work)).game


async def get(db: Database, *, player: Player, game_id: str, clock: Clock) -> GameView:
    async with db.read() as connection:
        return await show(connection, await saved_games.get(connection, player, game_id), clock())


async def list_all(
    db: Database,
    *,
    player: Player,
    statuses: Collection[Status],
    mode: str | None,
    paging: Paging,
    clock: Clock,
) -> Page[GameView]:
    """Last changed first. No statuses means all."""
    wanted = sorted({status.value for status in statuses or Status})
    pager = Pager(paging, _KEYS, "games", player.id, wanted, mode)
    newest = (
        select(*GAME_COLUMNS)
        .where(games.c.player_id == player.id)
        .order_by(games.c.updated_at.desc(), games.c.id.desc())
        .limit(pager.fetch)
    )
    if mode:
        newest = newest.where(games.c.mode == mode)
    if pager.after:
        newest = newest.where(tuple_(games.c.updated_at, games.c.id) < pager.after)
    # A short walk of the index for each status, so that a resume menu never reads finished games.
    walks = union_all(*(newest.filter_by(status=status).subquery().select() for status in wanted))
    merged = walks.subquery()
    query = select(merged).order_by(merged.c.updated_at.desc(), merged.c.id.desc())
    async with db.read() as connection:
        rows = await connection.execute(query.limit(pager.fetch))
        now = clock()
        views = [await show(connection, SavedGame.of(row), now) for row in rows]
    return pager.page(views, lambda view: (view.updated_at, view.id))


def _first_state(setup: Setup) -> GameState:
    if not isinstance(setup.board, Size):
        return engine.layout_game(setup.board)
    if setup.seed is not None:
        return engine.seeded_game(setup.board, setup.seed)
    return engine.new_game(setup.board, random.SystemRandom())
