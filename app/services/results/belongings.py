"""A player's results, when they are merged, erased or exported.

A merge gives what a recount of both players' games would.
"""

from collections.abc import AsyncIterator
from dataclasses import replace
from datetime import date

from sqlalchemy.ext.asyncio import AsyncConnection

from app.runtime import Runtime
from app.services import leaderboards
from app.services.accounts import Account, Belongings, Piece
from app.services.games import CHALLENGE, DAILY, MODES, elapsed_ms
from app.services.leaderboards import STREAK, WINS, Leaderboard, Score, periods
from app.services.results import store
from app.services.results.recording import streak_score
from app.services.results.totals import CountedDate, Totals

_MODES_THAT_COUNT_WINS = [name for name, mode in MODES.items() if mode.counts_wins]


async def _merge(_: Runtime, connection: AsyncConnection, guest: Account, account: Account) -> None:
    totals = await store.read_totals(connection, account.id)
    for mode, theirs in (await store.read_totals(connection, guest.id)).items():
        totals[mode] = totals.get(mode, Totals()) + theirs
    await store.save_totals(connection, account.id, totals)

    dates = await store.read_dates(connection, account.id)
    counted_twice = set()
    for day, counted in (await store.read_dates(connection, guest.id)).items():
        own = dates.get(day)
        if own and own.won_at and counted.won_at:
            counted_twice.update(
                Leaderboard.in_every_period(WINS.name, max(own.won_at, counted.won_at))
            )
        dates[day] = counted.combined(own)
    await store.save_dates(connection, account.id, dates.values())
    await store.delete_results(connection, guest.id)

    if dates:
        player_ids = [guest.id, account.id]
        wins = [await _recount_wins(connection, player_ids, each, dates) for each in counted_twice]
        old = await leaderboards.read_scores(connection, account.id, [STREAK, *counted_twice])
        new = [streak_score(dates.values()), *filter(None, wins)]
        await leaderboards.replace_scores(connection, account, old, new)
    await recount_contests(connection, account)


async def _erase(_: Runtime, connection: AsyncConnection, account: Account) -> None:
    await store.delete_results(connection, account.id)


async def _export(runtime: Runtime, account: Account) -> AsyncIterator[Piece]:
    async with runtime.db.read() as connection:
        dates = await store.read_dates(connection, account.id)
    yield Piece("counted_date", (each._asdict() for each in sorted(dates.values())))


async def recount_contests(connection: AsyncConnection, account: Account) -> None:
    """Set a locked player's times at dailies and challenges anew, after attempts were unranked."""
    totals = await store.read_totals(connection, account.id)
    scores = await leaderboards.read_scores(connection, account.id)
    for mode in totals.keys() & {DAILY.name, CHALLENGE.name}:
        new = [
            Score(
                Leaderboard.of_contest(mode, win.contest_id),
                elapsed_ms(win) or 0,
                win.finished_at,
                win.id,
            )
            for win in await store.list_ranked_wins(connection, account.id, mode)
        ]
        old = {board: score for board, score in scores.items() if board.name == mode}
        await leaderboards.replace_scores(connection, account, old, new)
        ranked = Totals.of_ranked_times(*(score.value for score in new))
        totals[mode] = replace(ranked, played=totals[mode].played, won=totals[mode].won)
    await store.save_totals(connection, account.id, totals)


async def _recount_wins(
    connection: AsyncConnection,
    player_ids: list[str],
    board: Leaderboard,
    dates: dict[date, CountedDate],
) -> Score | None:
    span = periods.span(board.period) if board.period else None
    count, latest = await store.count_wins(connection, player_ids, _MODES_THAT_COUNT_WINS, span)
    clears = [
        each.won_at
        for each in dates.values()
        if each.won_at and board.period in periods.containing(each.won_at)
    ]
    latest = max(filter(None, [latest, *clears]), default=None)
    return Score(board, count + len(clears), latest) if latest else None


BELONGINGS = Belongings(("mode_totals", "counted_dates"), _merge, _erase, _export)
