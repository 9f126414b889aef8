"""Finding, locking and renaming a player."""

from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from app.errors import NameLocked, NotFound, Unauthorized
from app.runtime import Runtime
from app.services.accounts import store
from app.services.accounts.player import Account, Player

NO_SUCH_PLAYER = "No player has this id."


async def get(runtime: Runtime, *, player_id: str) -> Account:
    async with runtime.db.read() as connection:
        account = await store.find(connection, player_id)
    if account is None:
        raise NotFound(NO_SUCH_PLAYER)
    return account


async def lock(connection: AsyncConnection, player_id: str) -> Account:
    """Hold the caller's row until the transaction ends.

    A guest may have been merged since their token was checked. The result is then the player who
    absorbed them, so use its id from here on.
    """
    if account := await store.find(connection, player_id, lock=True):
        return account
    if successor := await store.merged_into(connection, player_id):
        return await lock(connection, successor)
    raise Unauthorized("This player has been erased, with all their tokens.")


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
    async with runtime.db.write() as connection:
        account = await lock(connection, player.id)
        if account.name_locked:
            raise NameLocked("The host has locked this name. Only the host can change it.")
        renamed = replace(account, name=name)
        await store.save(connection, renamed)
    return renamed
