"""Clears up after a player who has been merged or erased.

One short transaction has already dealt with all that counts, and marked the player as departing.
What is left is old games, of which there can be very many. They go in batches, and the mark goes
with the last, so after a crash any replica can carry on.
"""

from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from app.runtime import Runtime
from app.runtime.batches import in_batches
from app.services import accounts, games
from app.services.accounts import Departure
from app.services.games import bulk_store


async def finish_departure(runtime: Runtime, player_id: str) -> None:
    await in_batches(runtime.db, partial(_batch, player_id))


async def finish_departures(runtime: Runtime, *, merged_into: str | None = None) -> None:
    """All that are unfinished, or only the merges into one player."""
    async with runtime.db.read() as connection:
        player_ids = await accounts.store.list_departing(connection, merged_into)
    for player_id in player_ids:
        await finish_departure(runtime, player_id)


async def _batch(player_id: str, connection: AsyncConnection) -> int:
    listed = await bulk_store.list_next_batch(connection, player_id)
    # Games before the player, as a move locks them. Another replica may have taken some meanwhile.
    game_ids = await bulk_store.lock_games(connection, listed, owner_id=player_id)
    # This lock keeps an erasure of the player that a guest was merged into from missing games that
    # are on their way there.
    departure, merged_into = await accounts.store.lock_departure(connection, player_id)
    if departure == Departure.MERGING and merged_into:
        await bulk_store.move_games(connection, player_id, game_ids, to=merged_into)
        if not listed:
            await accounts.store.end_merge(connection, player_id)
    elif departure == Departure.ERASING:
        await games.store.delete_games(connection, game_ids)
        if not listed:
            await accounts.store.delete_player(connection, player_id)
    return len(listed) if departure else 0
