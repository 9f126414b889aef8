"""Looking at any player, and changing them. The routes and the commands both call these."""

from dataclasses import replace
from datetime import date

from pydantic import TypeAdapter
from sqlalchemy.ext.asyncio import AsyncConnection

from app import engine, solver
from app.errors import NotFound
from app.runtime import Runtime
from app.runtime.paging import IdPart, Page, Pager, Paging
from app.services import accounts, coaching, games, player_data, results
from app.services.accounts import Account
from app.services.games import Replay, SavedGame
from app.services.results import DateCounted

_KEYS: TypeAdapter[str] = TypeAdapter(IdPart)


async def list_players(
    runtime: Runtime, *, external_id: str | None, paging: Paging
) -> Page[Account]:
    pager = Pager(paging, _KEYS, "players", external_id)
    async with runtime.db.read() as connection:
        found = await accounts.store.list_accounts(
            connection, external_id=external_id, after=pager.after or "", limit=pager.fetch
        )
    return pager.page(found, lambda account: account.id)


async def edit_player(
    runtime: Runtime,
    *,
    player_id: str,
    name: str | None = None,
    name_locked: bool | None = None,
    hidden: bool | None = None,
) -> Account:
    """What is None stays as it is."""
    async with runtime.db.write() as connection:
        old = await _lock(connection, player_id)
        new = replace(
            old,
            name=name or old.name,
            name_locked=old.name_locked if name_locked is None else name_locked,
            hidden=old.hidden if hidden is None else hidden,
        )
        await player_data.save_account(connection, old, new)
    return new


async def mend_date(runtime: Runtime, *, player_id: str, day: date) -> None:
    """Count a date for the player's streaks, as if they had cleared it. It adds no win."""
    engine.require_open(day, runtime.clock())
    async with runtime.db.write() as connection:
        counted = DateCounted(await _lock(connection, player_id), day, runtime.clock(), game=None)
        await results.count_date(runtime.events, connection, counted)


async def read_replay(runtime: Runtime, *, game_id: str) -> Replay:
    """The host sees what the game's own player may see, and no more."""
    game = await _get_game(runtime, game_id)
    return await games.read_replay(runtime, game, viewer_id=game.player_id)


async def review(runtime: Runtime, *, game_id: str) -> solver.Review:
    """The review that the game's own player would get."""
    game = await _get_game(runtime, game_id)
    async with runtime.db.read() as connection:
        owner = await accounts.find_owner(connection, game.player_id)
    if owner is None:
        raise NotFound("This game's player has been erased.")
    return await coaching.review(runtime, player=owner, game_id=game_id)


async def _get_game(runtime: Runtime, game_id: str) -> SavedGame:
    async with runtime.db.read() as connection:
        game = await games.store.find(connection, game_id)
    if game is None:
        raise NotFound("No game has this id.")
    return game


async def _lock(connection: AsyncConnection, player_id: str) -> Account:
    account = await accounts.store.find(connection, player_id, lock=True)
    if account is None:
        raise NotFound(accounts.NO_SUCH_PLAYER)
    return account
