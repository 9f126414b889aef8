"""Finding, locking and renaming a player."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from app.db import Database
from app.errors import NameLocked, NotFound, Unauthorized
from app.runtime import Runtime, idempotency
from app.services.accounts import store
from app.services.accounts.player import Account, Player

NO_SUCH_PLAYER = "No player has this id."
_ERASED = "This player has been erased, with all their tokens."


async def get(runtime: Runtime, *, player_id: str) -> Account:
    async with runtime.db.read() as connection:
        account = await store.find(connection, player_id)
    if account is None:
        raise NotFound(NO_SUCH_PLAYER)
    return account


async def lock(connection: AsyncConnection, player_id: str) -> Account:
    """Hold the player's row until the transaction ends."""
    if account := await store.find(connection, player_id, lock=True):
        return account
    raise Unauthorized(_ERASED)


@asynccontextmanager
async def write_as(db: Database, player_id: str) -> AsyncIterator[tuple[AsyncConnection, Account]]:
    """A write transaction that begins by locking the caller.

    A guest may have been merged since their token was checked. The account is then that of the
    player who absorbed them, so use its id from here on.
    """
    while True:
        async with db.write() as connection:
            if account := await store.find(connection, player_id, lock=True):
                yield connection, account
                return
            successor = await store.merged_into(connection, player_id)
        # PostgreSQL keeps the lock on a row that it waited for, even if the row no longer matches.
        # Holding the guest while waiting for the successor could deadlock, so start afresh.
        if successor is None:
            raise Unauthorized(_ERASED)
        player_id = successor


@asynccontextmanager
async def write_for(
    db: Database, player: Player | None
) -> AsyncIterator[tuple[AsyncConnection, str]]:
    """`write_as` for what the host may do too. Gives the id that owns the caller's keys."""
    if player is None:
        async with db.write() as connection:
            yield connection, idempotency.HOST
    else:
        async with write_as(db, player.id) as (connection, account):
            yield connection, account.id


async def find_owner(connection: AsyncConnection, player_id: str) -> Account | None:
    """Whose a game with this `player_id` is. A merged guest's old games keep their id a while."""
    return await store.find(connection, await store.merged_into(connection, player_id) or player_id)


async def is_same_person(connection: AsyncConnection, one_id: str, other_id: str) -> bool:
    """Whether the ids are equal, or one is a guest that has been merged into the other."""
    return (
        one_id == other_id
        or await store.merged_into(connection, one_id) == other_id
        or await store.merged_into(connection, other_id) == one_id
    )


async def rename(runtime: Runtime, *, player: Player, name: str) -> Player:
    async with write_as(runtime.db, player.id) as (connection, account):
        if account.name_locked:
            raise NameLocked("The host has locked this name. Only the host can change it.")
        renamed = replace(account, name=name)
        await store.save(connection, renamed)
    return renamed
