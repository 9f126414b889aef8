"""The host's feed of events.

Transactions commit in another order than they insert, so a reader who paged by an id from the
insert would skip events. An event therefore gets its place only after it has committed: a reader
first numbers whatever is waiting, one reader at a time. A transaction that stays open delays only
its own event.
"""

from datetime import date, datetime, timedelta
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import lock_name
from app.runtime import Runtime, installation
from app.runtime.events import Events
from app.runtime.paging import IntPart, Page, Pager, Paging
from app.services import contests, results
from app.services.accounts import Account, Belongings, erasure_marks
from app.services.feed import store
from app.services.games import GameFinished, elapsed_ms, mode_of
from app.services.results import DateCounted

KEPT = timedelta(days=30)

_LAST_NUMBER = "last_host_event"
_KEYS: TypeAdapter[int] = TypeAdapter(IntPart)


def listen(events: Events) -> None:
    events.listen(GameFinished, _game_finished)
    events.listen(DateCounted, _date_counted)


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
    if not mode_of(game).is_counted:
        return
    # A player who makes a challenge chooses its size, and could farm rewards on a tiny one.
    counts = not game.challenge_id or await contests.store.is_official(
        connection, game.challenge_id
    )
    await _add(
        connection,
        "game_finished",
        event.account,
        game.updated_at,
        game_id=game.id,
        mode=game.mode,
        status=game.state.status.value,
        ranked=game.unranked_reason is None and counts,
        elapsed_ms=elapsed_ms(game),
        challenge_id=game.challenge_id,
        rules=game.rules,
        date=game.date,
    )


async def _date_counted(connection: AsyncConnection, event: DateCounted) -> None:
    told = await erasure_marks.read(connection, event.account.external_id, event.at)
    if _mark(event.date) not in told:
        game = {"game_id": event.game.id, "mode": event.game.mode} if event.game else {}
        await _add(connection, "date_counted", event.account, event.at, date=event.date, **game)


async def _merge(
    runtime: Runtime, connection: AsyncConnection, guest: Account, account: Account
) -> None:
    if runtime.settings.host_key:
        await _add(connection, "player_merged", account, runtime.clock(), other_player_id=guest.id)


async def _erase(runtime: Runtime, connection: AsyncConnection, account: Account) -> None:
    """Remember which dates the host was told of, so that a user who returns is not paid again."""
    if runtime.settings.host_key:
        now = runtime.clock()
        marks = {_mark(day): now + KEPT for day in await results.read_dates(connection, account.id)}
        await erasure_marks.leave(connection, account.external_id, marks)
        await _add(connection, "player_erased", account, now)


def _mark(day: date) -> str:
    return f"counted {day}"


async def _add(
    connection: AsyncConnection, kind: str, account: Account, at: datetime, **rest: object
) -> None:
    await store.add(
        connection, type=kind, at=at, player_id=account.id, external_id=account.external_id, **rest
    )


# Events are the host's record and not the player's, so they stay as they are.
BELONGINGS = Belongings(("host_events",), _merge, _erase)
