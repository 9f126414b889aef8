"""Counts a game as it finishes."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from sqlalchemy.ext.asyncio import AsyncConnection

from app import engine
from app.engine import Status, Streak
from app.runtime.events import Events
from app.services import leaderboards, records
from app.services.accounts import Account
from app.services.games import GameFinished, SavedGame, Win, elapsed_ms, mode_of
from app.services.leaderboards import STREAK, WINS, Leaderboard, Score, WonGame, periods
from app.services.results import store
from app.services.results.totals import CountedDate, Totals

_DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class DateCounted:
    """Emitted when a date is added to a player's streaks. `game` is None if the host mended it."""

    account: Account
    date: date
    at: datetime
    game: SavedGame | None


async def record(events: Events, connection: AsyncConnection, finished: GameFinished) -> Win | None:
    """Listens for `GameFinished`."""
    account, game = finished.account, finished.game
    if game.started_at is None:
        return None
    mode, now = mode_of(game), game.updated_at
    won = game.state.status is Status.WON
    if not mode.is_counted:
        streak = _streak_after(game, await store.read_dates(connection, account.id))
        return Win(personal_best=False, streak=streak) if won else None
    ranked_ms = elapsed_ms(game) if won and game.unranked_reason is None else None

    before = (await store.read_totals(connection, account.id)).get(game.mode, Totals())
    after = before + Totals(played=1, won=int(won))
    # A contest's rules are the same for all its players. Other rules' times do not compare.
    if ranked_ms is not None and (game.contest_id or game.rules == "standard"):
        after += Totals.of_ranked_times(ranked_ms)
    await store.save_totals(connection, account.id, {game.mode: after})
    win = await records.count_game(connection, game, WonGame(game, ranked_ms) if won else None)
    if win is None:
        return None

    scores = leaderboards.scores_of(win)
    if mode.counts_wins and game.seed is None:
        scores += _one_win(now)
    improved = await leaderboards.add_scores(connection, account, scores) if scores else []
    new_records = _measures_among(improved)
    if day := mode.counted_date(game):
        await count_date(events, connection, DateCounted(account, day, now, game))
    is_best_in_mode = mode.compares_times and after.best_ms != before.best_ms
    return Win(
        personal_best=is_best_in_mode or "time" in new_records,
        streak=_streak_after(game, await store.read_dates(connection, account.id)),
        records=new_records,
    )


def _measures_among(scores: Iterable[Score]) -> tuple[str, ...]:
    """The measures of those that are on an all-time leaderboard of a size."""
    parts = (score.board.parts for score in scores if score.board.period == periods.ALL_TIME)
    return tuple(by for name, _, by in parts if name in engine.CLASSIC_SIZES)


def _streak_after(game: SavedGame, dates: Collection[date]) -> Streak:
    """A move names no time zone, so after a daily win the current run is the one with its date."""
    streak = engine.streak(dates, game.updated_at)
    if game.date is None or game.date not in dates:
        return streak
    first = last = game.date
    while first - _DAY in dates:
        first -= _DAY
    while last + _DAY in dates:
        last += _DAY
    return replace(streak, current=(last - first).days + 1)


async def count_date(events: Events, connection: AsyncConnection, counted: DateCounted) -> None:
    """Add a date to a locked player's streaks. Their first clear of it is also a win."""
    account, day, now = counted.account, counted.date, counted.at
    dates = await store.read_dates(connection, account.id)
    old = dates.get(day)
    dates[day] = CountedDate(day, now, won_at=now if counted.game else None).combined(old)
    await store.save_dates(connection, account.id, [dates[day]])

    scores = [streak_score(dates.values())]
    if counted.game and not (old and old.won_at):
        scores += _one_win(now)
    await leaderboards.add_scores(connection, account, scores)
    if old is None:
        await events.emit(connection, counted)


def streak_score(dates: Iterable[CountedDate]) -> Score:
    """The longest run, as of when a run of that length was first complete. Needs a date."""
    run_ending: dict[date, Score] = {}
    for day, counted_at, _ in sorted(dates):
        run = run_ending.pop(day - _DAY, Score(STREAK, 0, counted_at))
        run_ending[day] = Score(STREAK, run.value + 1, max(run.achieved_at, counted_at))
    return min(run_ending.values(), key=lambda run: (run.sort_key, run.achieved_at))


def _one_win(now: datetime) -> list[Score]:
    return [Score(board, 1, now) for board in Leaderboard.in_every_period(WINS.name, now)]
