"""A player's challenges and seats, when they are merged, erased or exported."""

from collections.abc import AsyncIterator
from dataclasses import asdict

from sqlalchemy.ext.asyncio import AsyncConnection

from app.runtime import Runtime
from app.runtime.paging import Paging
from app.services.accounts import Account, Belongings, Piece
from app.services.challenges import closing, lobby, store


async def _merge(
    runtime: Runtime, connection: AsyncConnection, guest: Account, account: Account
) -> None:
    await _hand_over(runtime, connection, guest, to=account.id)


async def _hand_over(
    runtime: Runtime, connection: AsyncConnection, account: Account, to: str | None = None
) -> None:
    """A challenge that is closing may have waited only for this player."""
    waiting = await store.list_closing(connection, account.id)
    await store.hand_over(connection, account.id, to=to)
    for challenge_id in waiting:
        await closing.settle(connection, challenge_id, runtime.clock())


async def _export(runtime: Runtime, account: Account) -> AsyncIterator[Piece]:
    cursor = None
    while True:
        page = await lobby.list_challenges(runtime, player=account, paging=Paging(100, cursor))
        yield Piece("challenge", map(asdict, page.items))
        if not (cursor := page.next_cursor):
            return


BELONGINGS = Belongings(("contests", "challenge_players"), _merge, _hand_over, _export)
