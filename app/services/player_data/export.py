"""All of a player's own data, a piece at a time."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from time import monotonic
from typing import NamedTuple, TypeAlias

from app.engine import Status
from app.runtime import Runtime
from app.services import games, leaderboards, results
from app.services.accounts import Player
from app.services.games import GameView, MoveLog
from app.services.leaderboards import Score
from app.services.player_data import store
from app.services.results import CountedDate


@dataclass(frozen=True, slots=True)
class ExportedGame:
    game: GameView
    moves: MoveLog


Exported: TypeAlias = Player | ExportedGame | CountedDate | Score

# A line takes about as long to write out as this many cells.
_CELLS_A_LINE = 100
_MOST_REST_SECONDS = 0.5


class Piece(NamedTuple):
    items: Sequence[Exported]
    cells_and_moves: int = 0

    @property
    def size(self) -> int:
        return self.cells_and_moves + _CELLS_A_LINE * len(self.items)


async def export(runtime: Runtime, *, player: Player) -> AsyncIterator[Piece]:
    """No connection is held between pieces, so a slow reader holds up nobody."""
    yield Piece([player])
    started = monotonic()
    async for piece in _games(runtime, player):
        # As with any long job, rest for as long as the piece took, to leave room for others.
        await asyncio.sleep(min(monotonic() - started, _MOST_REST_SECONDS))
        yield piece
        started = monotonic()
    async with runtime.db.read() as connection:
        dates = await results.store.read_dates(connection, player.id)
        scores = await leaderboards.read_scores(connection, player.id)
    yield Piece([*sorted(dates.values()), *(scores[board] for board in sorted(scores))])


async def _games(runtime: Runtime, player: Player) -> AsyncIterator[Piece]:
    # A game that changes meanwhile only moves later in this order. So none is missed, but one
    # that was unfinished can be met again.
    met_unfinished: set[str] = set()
    for status in Status:
        after = None
        while True:
            async with runtime.db.read() as connection:
                rows = await store.list_oldest(connection, player.id, status, after)
            if not rows:
                break
            after = (rows[-1].updated_at, rows[-1].id)
            rows = [row for row in rows if row.id not in met_unfinished]
            met_unfinished.update(row.id for row in rows if row.finished_at is None)
            views = await games.show_rows(runtime, player.id, rows)
            logs = await games.store.read_logs(
                runtime.db, {row.id: not row.offline_at for row in rows}
            )
            exported = [ExportedGame(view, logs[view.id].up_to(view.version)) for view in views]
            yield Piece(exported, sum(games.store.cells_of(row) + row.clicks for row in rows))
