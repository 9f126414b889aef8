"""Merging, erasing and exporting a player, each as a loop over the features' `Belongings`."""

import asyncio
from collections.abc import AsyncIterator, Collection
from dataclasses import replace
from time import monotonic

from sqlalchemy.ext.asyncio import AsyncConnection

from app.errors import Overloaded
from app.runtime import Runtime
from app.services import (
    accounts,
    challenges,
    contests,
    feed,
    games,
    insights,
    leaderboards,
    puzzles,
    records,
    results,
    shares,
)
from app.services.accounts import Account, Piece, Player
from app.services.player_data.departures import finish_departure, finish_departures

# Order matters in three places. Attempts are renumbered before their games move. Results are
# recounted after games and scores have moved. The feed reads counted dates before they are erased.
FEATURES = [
    accounts.BELONGINGS,
    contests.BELONGINGS,
    games.BELONGINGS,
    shares.BELONGINGS,
    challenges.BELONGINGS,
    insights.BELONGINGS,
    puzzles.BELONGINGS,
    feed.BELONGINGS,
    leaderboards.BELONGINGS,
    records.BELONGINGS,
    results.BELONGINGS,
]

_MOST_REST_SECONDS = 0.5


class TryAgain(Exception):
    """Another request changed one of the players meanwhile. Roll back and start over."""


async def lock_with_games(
    connection: AsyncConnection, player_ids: Collection[str]
) -> dict[str, Account]:
    """Lock these players, by id, with every game of theirs that a move could still change."""
    await games.bulk_store.lock_unfinished(connection, player_ids)
    locked = {}
    for player_id in sorted(player_ids):
        account = await accounts.store.find(connection, player_id, lock=True)
        if account is None:
            raise TryAgain
        locked[player_id] = account
    # A game may have begun between those locks. Its move would wait for us, so we must not wait.
    if not await games.bulk_store.try_to_lock_unfinished(connection, player_ids):
        raise TryAgain
    return locked


async def save_account(connection: AsyncConnection, old: Account, new: Account) -> None:
    """Change a locked player, and with that whether their scores are shown."""
    await leaderboards.set_hidden(connection, old, hidden=new.hidden)
    await accounts.store.save(connection, new)


async def merge(
    runtime: Runtime, connection: AsyncConnection, guest: Account, account: Account
) -> Account:
    """Move all that counts, for two players from `lock_with_games`. Old games follow later."""
    merged = replace(
        account,
        hidden=account.hidden or guest.hidden,
        name_locked=account.name_locked or guest.name_locked,
    )
    await save_account(connection, account, merged)
    for feature in FEATURES:
        if feature.merge:
            await feature.merge(runtime, connection, guest, merged)
    return merged


async def erase(runtime: Runtime, *, player_id: str) -> None:
    """The player, their tokens and their scores go at once. Their games follow in batches."""
    async with accounts.write_as(runtime.db, player_id) as (connection, account):
        guest_ids = await accounts.store.list_merged(connection, account.id)
        for feature in FEATURES:
            if feature.erase:
                await feature.erase(runtime, connection, account)
    for erased_id in *guest_ids, account.id:
        await finish_departure(runtime, erased_id)


async def export(runtime: Runtime, *, player: Player) -> AsyncIterator[Piece]:
    """No connection is held between pieces, so a slow reader holds up nobody.

    Raises Overloaded after the last piece, if a merge or an erasure has moved rows meanwhile.
    """
    before = await _identity(runtime, player.id)
    await finish_departures(runtime, merged_into=player.id)
    account, started = before[0], monotonic()
    for feature in FEATURES:
        if account and feature.export:
            async for piece in feature.export(runtime, account):
                # Rest for as long as the piece took to read, to leave room for other clients.
                await asyncio.sleep(min(monotonic() - started, _MOST_REST_SECONDS))
                yield piece
                started = monotonic()
    after = await _identity(runtime, player.id)
    if after[0] is None or after[1] != before[1]:
        raise Overloaded("The player was merged or erased during this export. Ask for it again.")


async def _identity(runtime: Runtime, player_id: str) -> tuple[Account | None, set[str]]:
    """The player unless they are gone, and the guests that they have absorbed."""
    async with runtime.db.read() as connection:
        account = await accounts.store.find(connection, player_id)
        return account, set(await accounts.store.list_merged(connection, player_id))
