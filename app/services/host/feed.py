"""The host's feed of events.

Transactions commit in another order than they insert, so a reader who paged by an id from the
insert would skip events. An event therefore gets its place only after it has committed: a reader
first numbers whatever is waiting, one reader at a time. A transaction that stays open delays only
its own event.
"""

from datetime import datetime, timedelta
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import lock_name
from app.runtime import Runtime, installation
from app.runtime.events import Events
from app.runtime.paging import IntPart, Page, Pager, Paging
from app.services.accounts import Account
from app.services.games import GameFinished
from app.services.host import store
from app.services.player_data import PlayerErased, PlayerMerged
from app.services.results import DateCounted

KEPT = timedelta(days=30)

_LAST_NUMBER = "last_host_event"
_KEYS: TypeAdapter[int] = TypeAdapter(IntPart)


def listen(events: Events) -> None:
    events.listen(GameFinished, _game_finished)
    events.listen(DateCounted, _date_counted)
    events.listen(PlayerMerged, _player_merged)
    events.listen(PlayerErased, _player_erased)


async def read(runtime: Runtime, *, paging: Paging) -> Page[dict[str, Any]]:
    """Oldest first. There is always a next cursor, from which to ask for what comes later."""
    pager = Pager(paging, _KEYS, "events")
    after = pager.after or 0
    await _number_waiting_events(runtime, paging.limit)
    async with runtime.db.read() as connection:
        rows = await store.list_numbered(connection, after=after, limit=paging.limit)
    items = [{**row._asdict(), "id": str(row.number)} for row in rows]
    return Page(items, pager.cursor(rows[-1].number if rows else after))


async def _number_waiting_events(runtime: Runtime, limit: int) -> None:
    async with runtime.db.read() as connection:
        if not await store.list_waiting(connection, limit=1):
            return
    async with runtime.db.write() as connection:
        await lock_name(connection, _LAST_NUMBER)
        # Kept apart from the events, so that numbers go on rising after old events are pruned.
        last = int(await installation.find(connection, _LAST_NUMBER) or 0)
        # Numbers also keep up with the clock. A restored backup would otherwise give out numbers
        # that a reader's cursor has already passed.
        last = max(last, int(runtime.clock().timestamp() * 1_000_000))
        if serials := await store.list_waiting(connection, limit=limit):
            await store.set_numbers(connection, serials, first=last + 1)
            await installation.save(connection, _LAST_NUMBER, str(last + len(serials)))


async def _game_finished(connection: AsyncConnection, event: GameFinished) -> None:
    game = event.game
    await _add(
        connection,
        "game_finished",
        event.account,
        game.updated_at,
        game_id=game.id,
        mode=game.mode,
        status=game.state.status.value,
        ranked=game.unranked_reason is None,
        elapsed_ms=None if game.offline_at else game.elapsed_ms(game.updated_at),
        date=game.date,
    )


async def _date_counted(connection: AsyncConnection, event: DateCounted) -> None:
    game = {"game_id": event.game.id, "mode": event.game.mode} if event.game else {}
    await _add(connection, "date_counted", event.account, event.at, date=event.date, **game)


async def _player_merged(connection: AsyncConnection, event: PlayerMerged) -> None:
    await _add(connection, "player_merged", event.account, event.at, other_player_id=event.guest_id)


async def _player_erased(connection: AsyncConnection, event: PlayerErased) -> None:
    await _add(connection, "player_erased", event.account, event.at)


async def _add(
    connection: AsyncConnection, kind: str, account: Account, at: datetime, **rest: object
) -> None:
    await store.add(
        connection, type=kind, at=at, player_id=account.id, external_id=account.external_id, **rest
    )
