"""What finished games add up to: totals, counted dates and scores."""

from dataclasses import dataclass
from datetime import date

from sqlalchemy import case, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app import engine
from app.db import Database
from app.db.statements import upsert
from app.db.tables import counted_dates, mode_totals, scores
from app.engine import Status, Streak
from app.services import players
from app.services.clock import Clock
from app.services.leaderboards import STREAK, WINS, Leaderboard
from app.services.players import Player
from app.services.saved_games import SavedGame

_MODES = [*engine.CLASSIC_SIZES, "custom", "daily"]


@dataclass(frozen=True, slots=True)
class ModeStats:
    mode: str
    played: int
    won: int
    best_ms: int | None


@dataclass(frozen=True, slots=True)
class PlayerStats:
    games_won: int
    streak: Streak
    modes: list[ModeStats]


async def stats(db: Database, *, player: Player, clock: Clock) -> PlayerStats:
    totals = select(*mode_totals.c["mode", "played", "won", "best_ms"])
    wins = select(scores.c.sort_key).where(WINS.holds(), scores.c.player_id == player.id)
    async with db.read() as connection:
        rows = await connection.execute(totals.filter_by(player_id=player.id))
        return PlayerStats(
            games_won=WINS.sign * (await connection.scalar(wins) or 0),
            streak=engine.streak(await _counted_dates(connection, player), clock()),
            modes=sorted((ModeStats(*row) for row in rows), key=lambda m: _MODES.index(m.mode)),
        )


async def record(connection: AsyncConnection, player: Player, game: SavedGame) -> None:
    """Count a game that has just ended, in the transaction that ended it."""
    if game.started_at is None:
        return
    # The lock puts two clears of one player in order, so that the second sees the first's date.
    hidden = await players.lock(connection, player)
    won, now = game.state.status is Status.WON, game.updated_at
    ranked_ms = game.elapsed_ms(now) if won and game.unranked_reason is None else None
    await _add_to_totals(connection, game, won=won, ranked_ms=ranked_ms)
    if not won:
        return

    async def score(board: Leaderboard, value: int, game_id: str | None = None) -> None:
        entry = upsert(connection.dialect, scores).values(
            player_id=player.id,
            leaderboard=board.name,
            period=board.period,
            kind=player.kind,
            hidden=hidden,
            sort_key=board.sign * value,
            achieved_at=now,
            game_id=game_id,
        )
        # Wins add up. Everything else is a best, which an equal value does not replace.
        new = entry.excluded.sort_key + scores.c.sort_key if board == WINS else board.sign * value
        await connection.execute(
            entry.on_conflict_do_update(
                index_elements=list(scores.primary_key),
                set_={"sort_key": new, "achieved_at": now, "game_id": game_id},
                where=scores.c.sort_key > new,
            )
        )

    if ranked_ms is not None:
        await score(Leaderboard.of_game(game), ranked_ms, game.id)
    if game.mode in engine.CLASSIC_SIZES and game.seed is None:
        await score(WINS, 1)
    elif game.date and await _count_date(connection, game, game.date):
        await score(WINS, 1)
        await score(STREAK, engine.streak(await _counted_dates(connection, player), now).best)


async def _add_to_totals(
    connection: AsyncConnection, game: SavedGame, *, won: bool, ranked_ms: int | None
) -> None:
    first = upsert(connection.dialect, mode_totals).values(
        player_id=game.player_id, mode=game.mode, played=1, won=int(won), best_ms=ranked_ms
    )
    old, new = mode_totals.c, first.excluded
    best = case((new.best_ms < old.best_ms, new.best_ms), else_=old.best_ms)
    await connection.execute(
        first.on_conflict_do_update(
            index_elements=list(mode_totals.primary_key),
            set_={
                "played": old.played + 1,
                "won": old.won + new.won,
                "best_ms": func.coalesce(best, new.best_ms),
            },
        )
    )


async def _count_date(connection: AsyncConnection, game: SavedGame, day: date) -> bool:
    """Whether this clear counts, and is the player's first of its date to do so."""
    # An attempt that went offline only after its date had closed gets no extra days.
    made_at, offline = game.offline_at or game.created_at, game.offline_at is not None
    if not engine.clear_counts(day, won_at=game.updated_at, created_at=made_at, offline=offline):
        return False
    count = upsert(connection.dialect, counted_dates).values(player_id=game.player_id, date=day)
    return (await connection.execute(count.on_conflict_do_nothing())).rowcount == 1


async def _counted_dates(connection: AsyncConnection, player: Player) -> list[date]:
    query = select(counted_dates.c.date).filter_by(player_id=player.id)
    return list(await connection.scalars(query))
