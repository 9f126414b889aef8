"""A player's statistics."""

from dataclasses import dataclass
from datetime import tzinfo

from app import engine
from app.engine import Streak
from app.runtime import Runtime
from app.services import leaderboards
from app.services.accounts import Player
from app.services.games import MODES
from app.services.leaderboards import WINS
from app.services.results import store
from app.services.results.totals import Totals


@dataclass(frozen=True, slots=True)
class ModeStats:
    mode: str
    started: int
    played: int
    won: int
    ranked_wins: int
    best_ms: int | None
    mean_ms: int | None


@dataclass(frozen=True, slots=True)
class PlayerStats:
    games_won: int
    streak: Streak
    modes: list[ModeStats]


async def read_stats(runtime: Runtime, *, player: Player, zone: tzinfo | None) -> PlayerStats:
    async with runtime.db.read() as connection:
        totals = await store.read_totals(connection, player.id)
        in_play = await store.count_in_play(connection, player.id)
        wins = await leaderboards.read_scores(connection, player.id, [WINS])
        dates = await store.read_dates(connection, player.id)
    return PlayerStats(
        games_won=wins[WINS].value if wins else 0,
        streak=engine.streak(dates, runtime.clock(), zone),
        modes=[
            _of_mode(mode, totals[mode], in_play.get(mode, 0)) for mode in MODES if mode in totals
        ],
    )


def _of_mode(mode: str, totals: Totals, in_play: int) -> ModeStats:
    return ModeStats(
        mode,
        started=totals.played + in_play,
        played=totals.played,
        won=totals.won,
        ranked_wins=totals.ranked_wins,
        best_ms=totals.best_ms,
        mean_ms=round(totals.ranked_ms / totals.ranked_wins) if totals.ranked_wins else None,
    )
