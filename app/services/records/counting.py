"""Counts a fair game as it finishes. Nothing is written when one starts, to keep moves cheap."""

from collections.abc import AsyncIterator
from dataclasses import asdict, replace
from datetime import UTC

from sqlalchemy.ext.asyncio import AsyncConnection

from app.runtime import Runtime
from app.services.accounts import Account, Belongings, Piece
from app.services.games import SavedGame
from app.services.leaderboards import WonGame
from app.services.records import days, store
from app.services.records.reading import read_records
from app.services.records.runs import Runs
from app.services.records.store import Track


async def count_game(
    connection: AsyncConnection, game: SavedGame, won: WonGame | None
) -> WonGame | None:
    """Returns `won`, with its win streak and mastery if it has any. The player must be locked."""
    if not game.fair or game.started_at is None:
        return won
    track = Track(game.player_id, game.mode, game.rules)
    date = game.started_at.astimezone(UTC).date()
    totals, quarters = await store.read_track(connection, track, date)
    if game.id not in totals.runs.unfinished:
        await _start_up_to(connection, track, totals.runs, game)

    totals.played += 1
    if won and not game.disqualified:
        totals.won += 1
        win_streak, mastery = totals.runs.win(game.id)
        won = replace(won, win_streak=win_streak, mastery=mastery)
        sums = days.sums_of(game.started_at, won)
    else:
        totals.runs.lose(game.id)
        sums = days.sums_of(game.started_at)
    totals.runs = totals.runs.trimmed()
    await store.save_track(connection, track, totals, date, days.added(quarters, sums))
    return won


async def _start_up_to(
    connection: AsyncConnection, track: Track, runs: Runs, game: SavedGame
) -> None:
    """Give the game its place, behind the unfinished ones that started before it.

    Games that start at the same moment go by their random ids, which no player can choose.
    """
    in_play = sorted(tuple(row[:2]) for row in await store.list_in_play_on(connection, track))
    for started_at, game_id in in_play:
        if (started_at, game_id) < (game.started_at, game.id) and game_id not in runs.unfinished:
            runs.start(game_id)
    runs.start(game.id)


async def _merge(_: Runtime, connection: AsyncConnection, guest: Account, __: Account) -> None:
    """The guest's games are not fair games of the user. Their bests move with their scores."""
    await store.delete_records(connection, guest.id)


async def _erase(_: Runtime, connection: AsyncConnection, account: Account) -> None:
    await store.delete_records(connection, account.id)


async def _export(runtime: Runtime, account: Account) -> AsyncIterator[Piece]:
    """The days are left out, since the export has every game that they sum."""
    yield Piece("record", map(asdict, await read_records(runtime, player=account)))


BELONGINGS = Belongings(("fair_totals", "fair_days"), _merge, _erase, _export)
