"""Erasing a player."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy.ext.asyncio import AsyncConnection

from app.runtime import Runtime
from app.services import accounts, challenges, leaderboards, results
from app.services.accounts import Account, erasure_marks
from app.services.player_data import store
from app.services.player_data.departures import finish_departure


@dataclass(frozen=True, slots=True)
class PlayerErased:
    account: Account
    at: datetime


async def erase(runtime: Runtime, *, player_id: str) -> None:
    """The player, their tokens and their scores go at once. Their games follow in batches."""
    async with accounts.write_as(runtime.db, player_id) as (connection, account):
        now = runtime.clock()
        await _leave_marks(connection, account, now)
        await leaderboards.remove_all(connection, account)
        await results.store.delete_results(connection, account.id)
        await challenges.store.hand_over(connection, account.id, to=None)
        erased_ids = await accounts.store.mark_erased(connection, account.id)
        await runtime.events.emit(connection, PlayerErased(account, now))
    for erased_id in erased_ids:
        await finish_departure(runtime, erased_id)


async def _leave_marks(connection: AsyncConnection, account: Account, now: datetime) -> None:
    if account.external_id is None:
        return
    live = await store.list_live_contests(connection, account.id, now)
    marks: dict[str, datetime | None] = {str(contest): end for contest, end in live.items()}
    if account.hidden:
        marks[erasure_marks.HIDDEN] = None
    await erasure_marks.leave(connection, account.external_id, marks)
