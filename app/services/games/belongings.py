"""A player's games and keys, when the player is merged, erased or exported.

A merge or an erasure deals here only with what cannot wait. `player_data` moves or deletes the
other games afterwards, in batches.
"""

from collections.abc import AsyncIterator
from dataclasses import asdict

from sqlalchemy.ext.asyncio import AsyncConnection

from app.engine import Status
from app.runtime import Runtime, idempotency
from app.services.accounts import Account, Belongings, Piece
from app.services.games import bulk_store, store
from app.services.games.game import ClickLog
from app.services.games.views import GameView, show_rows


async def _merge(_: Runtime, connection: AsyncConnection, guest: Account, account: Account) -> None:
    await idempotency.hand_over(connection, guest.id, None, to=account.id)
    await bulk_store.move_current_games(connection, guest.id, to=account.id)


async def _erase(_: Runtime, connection: AsyncConnection, account: Account) -> None:
    await idempotency.erase(connection, account.id)


async def _export(runtime: Runtime, account: Account) -> AsyncIterator[Piece]:
    # A game that changes meanwhile only moves later in this order. So none is missed, but one
    # that was unfinished can be met again.
    met_unfinished: set[str] = set()
    for status in Status:
        after = None
        while True:
            async with runtime.db.read() as connection:
                rows = await bulk_store.list_oldest(connection, account.id, status, after)
            if not rows:
                break
            after = (rows[-1].updated_at, rows[-1].id)
            rows = [row for row in rows if row.id not in met_unfinished]
            met_unfinished.update(row.id for row in rows if row.finished_at is None)
            views = await show_rows(runtime, account.id, rows)
            logs = await store.read_logs(runtime.db, [row.id for row in rows])
            size = sum(view.cells + logs[view.id].size for view in views)
            yield Piece("game", map(_line, views, logs.values()), size)


def _line(view: GameView, log: ClickLog) -> dict[str, object]:
    log = log.up_to(view.version)
    return asdict(view) | {
        "ranked": view.ranked,
        "moves": (each._asdict() for each in log.moves),
        "wasted": (each._asdict() for each in log.wasted),
    }


BELONGINGS = Belongings(("games", "click_log"), _merge, _erase, _export)
