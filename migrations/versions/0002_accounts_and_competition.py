"""Accounts, the host's feed, challenges, shares, and leaderboards by week and month.

It only adds: no row of the first release is removed.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

Time = sa.DateTime(timezone=True)
Word = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")

_PLACE_IN_ORDER = {
    "leaderboard": Word,
    "period": Word,
    "kind": Word,
    "sort_key": sa.BigInteger,
    "achieved_at": Time,
    "player_id": Word,
}
_CLASSIC = "('beginner', 'intermediate', 'expert')"


def _create(table: str, key: list[str], *parts: Any) -> None:
    op.create_table(table, *parts, sa.PrimaryKeyConstraint(*key, name=f"{table}_pkey"))


def _required(name: str, kind: Any, default: Any = None) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, server_default=default)


def _reference(table: str, name: str, target: str, *, kept: bool = False) -> sa.Column[str]:
    action = "SET NULL" if kept else "CASCADE"
    reference = sa.ForeignKey(f"{target}.id", ondelete=action, name=f"{table}_{name}_fkey")
    return sa.Column(name, Word, reference, nullable=kept)


def _index_where_set(name: str, table: str, columns: list[str], of: str, unique: bool) -> None:
    only = sa.text(f"{of} IS NOT NULL")
    op.create_index(name, table, columns, unique=unique, postgresql_where=only, sqlite_where=only)


def upgrade() -> None:
    _add_columns()
    _add_tables()
    _fill_from_won_games()
    _cut_ladders_into_ranges()
    _stop_old_replicas_from_counting()


def _add_columns() -> None:
    added: dict[str, list[sa.Column[Any]]] = {
        "players": [
            _required("name_locked", sa.Boolean, sa.false()),
            sa.Column("recovery_digest", sa.LargeBinary),
            sa.Column("departure", Word),
            sa.Column("merged_into", Word),
        ],
        "tokens": [sa.Column("label", sa.Text)],
        "games": [
            sa.Column("paused_at", Time),
            _required("paused_ms", sa.BigInteger, "0"),
            sa.Column("challenge_id", Word),
            sa.Column("closes_at", Time),
            sa.Column("progress", sa.Double),
        ],
        "daily_boards": [_required("no_guess", sa.Boolean, sa.false())],
        "counted_dates": [sa.Column("counted_at", Time), sa.Column("won_at", Time)],
        "mode_totals": [
            _required("ranked_wins", sa.BigInteger, "0"),
            _required("ranked_ms", sa.BigInteger, "0"),
        ],
    }
    for table, columns in added.items():
        for column in columns:
            op.add_column(table, column)
    _index_where_set("players_by_code", "players", ["recovery_digest"], "recovery_digest", True)
    _index_where_set("players_merged", "players", ["merged_into"], "merged_into", False)
    _index_where_set("players_departing", "players", ["departure"], "departure", False)
    attempt = ["player_id", "challenge_id", "attempt"]
    _index_where_set("games_by_challenge", "games", attempt, "challenge_id", True)
    op.create_index("games_by_mode", "games", ["player_id", "mode", "status", "updated_at", "id"])


def _add_tables() -> None:
    _create(
        "erasure_marks",
        ["digest", "mark"],
        _required("digest", sa.LargeBinary),
        _required("mark", Word),
        sa.Column("expires_at", Time),
    )
    _create(
        "shares",
        ["game_id"],
        _reference("shares", "game_id", "games"),
        _required("id", Word),
        sa.UniqueConstraint("id", name="shares_id_key"),
    )
    _create(
        "challenges",
        ["id"],
        _required("id", Word),
        _reference("challenges", "creator_id", "players", kept=True),
        _required("mode", Word),
        _required("width", sa.Integer),
        _required("height", sa.Integer),
        _required("mines", sa.Integer),
        _required("no_guess", sa.Boolean),
        _required("created_at", Time),
        sa.Column("starts_at", Time),
        _required("closes_at", Time),
        _required("state", sa.LargeBinary),
        sa.Index("challenges_by_creator", "creator_id", "created_at", "id"),
    )
    _create(
        "challenge_players",
        ["challenge_id", "player_id"],
        _reference("challenge_players", "challenge_id", "challenges"),
        _reference("challenge_players", "player_id", "players"),
        _required("created_at", Time),
        sa.Index("challenge_players_by_player", "player_id", "created_at", "challenge_id"),
    )
    for table in "score_ranges", "score_changes":
        place = [_required(name, kind) for name, kind in _PLACE_IN_ORDER.items()]
        _create(table, list(_PLACE_IN_ORDER), *place, _required("size", sa.Integer))
    _create(
        "host_events",
        ["serial"],
        _required("serial", sa.BigInteger().with_variant(sa.Integer(), "sqlite")),
        sa.Column("number", sa.BigInteger),
        _required("type", Word),
        _required("at", Time),
        _required("player_id", Word),
        sa.Column("external_id", Word),
        sa.Column("game_id", Word),
        sa.Column("mode", Word),
        sa.Column("status", Word),
        sa.Column("ranked", sa.Boolean),
        sa.Column("elapsed_ms", sa.BigInteger),
        sa.Column("date", sa.Date),
        sa.Column("other_player_id", Word),
        sa.Index("host_events_in_order", "number", "serial"),
        sa.Index("host_events_by_age", "at"),
    )


def _fill_from_won_games() -> None:
    """Give the new columns and periods what they would hold, had they always been there."""
    op.execute("""
        UPDATE counted_dates SET won_at = (
            SELECT min(CASE WHEN status = 'won' THEN finished_at END) FROM games
            WHERE games.player_id = counted_dates.player_id AND games.date = counted_dates.date)
    """)
    # A date has no game only if an erasure was interrupted.
    op.execute("""
        UPDATE counted_dates SET counted_at = coalesce(
            won_at, (SELECT created_at FROM players WHERE id = counted_dates.player_id))
    """)
    op.execute(f"""
        CREATE TEMPORARY TABLE ranked AS
        SELECT player_id, mode, id, finished_at, {_elapsed_ms()} AS ms
        FROM games WHERE status = 'won' AND unranked_reason IS NULL
    """)
    op.execute("""
        UPDATE mode_totals SET ranked_wins = sums.wins, ranked_ms = sums.ms
        FROM (
            SELECT player_id, mode, count(*) AS wins, sum(ms) AS ms FROM ranked GROUP BY 1, 2
        ) sums
        WHERE sums.player_id = mode_totals.player_id AND sums.mode = mode_totals.mode
    """)
    scores = """
        INSERT INTO scores
            (player_id, leaderboard, period, kind, hidden, sort_key, achieved_at, game_id)
    """
    for period in _week_and_month():
        op.execute(f"""
            {scores}
            SELECT player_id, mode, period, kind, hidden, ms, finished_at, best.id
            FROM (
                SELECT *, row_number() OVER (
                    PARTITION BY player_id, mode, period ORDER BY ms, finished_at) AS place
                FROM (SELECT *, {period} AS period FROM ranked WHERE mode IN {_CLASSIC}) dated
            ) best JOIN players ON players.id = player_id WHERE place = 1
        """)
        op.execute(f"""
            {scores}
            SELECT player_id, 'wins', period, kind, hidden, -wins, latest, NULL
            FROM (
                SELECT player_id, {period} AS period, count(*) AS wins, max(finished_at) AS latest
                FROM (
                    SELECT player_id, finished_at FROM games
                    WHERE status = 'won' AND mode IN {_CLASSIC} AND seed IS NULL
                    UNION ALL SELECT player_id, won_at FROM counted_dates WHERE won_at IS NOT NULL
                ) won GROUP BY 1, 2
            ) sums JOIN players ON players.id = player_id
        """)
    op.execute("DROP TABLE ranked")


def _cut_ladders_into_ranges() -> None:
    place = ", ".join(_PLACE_IN_ORDER)
    op.execute(f"""
        INSERT INTO score_ranges ({place}, size)
        SELECT {place}, 1000 FROM (
            SELECT {place}, row_number() OVER (
                PARTITION BY leaderboard, period, kind ORDER BY sort_key, achieved_at, player_id
            ) - 1 AS ahead
            FROM scores WHERE NOT hidden
        ) numbered WHERE ahead > 0 AND ahead = ahead / 1000 * 1000
    """)


def _stop_old_replicas_from_counting() -> None:
    """A replica of 1.0 that is still running would leave its wins out of all that is new here.

    Without this default it cannot store a finished game, so its client retries on a new replica.
    """
    with op.batch_alter_table("mode_totals") as totals:
        totals.alter_column("ranked_wins", server_default=None)


def _is_postgres() -> bool:
    return op.get_bind().dialect.name == "postgresql"


def _elapsed_ms() -> str:
    if _is_postgres():
        return "CAST(extract(epoch FROM finished_at - started_at) * 1000000 AS bigint) / 1000"
    # SQLite holds "2026-06-15 12:00:00.123456", and its date functions round to milliseconds.
    finished, started = (
        f"(strftime('%s', substr({time}, 1, 19)) * 1000000 + substr({time}, 21))"
        for time in ("finished_at", "started_at")
    )
    return f"({finished} - {started}) / 1000"


def _week_and_month() -> tuple[str, str]:
    """SQL for the names of the periods of `finished_at`."""
    if _is_postgres():
        utc = "finished_at AT TIME ZONE 'UTC'"
        return f"""to_char({utc}, 'IYYY-"W"IW')""", f"to_char({utc}, 'YYYY-MM')"
    # An ISO week takes its year and its number from its Thursday.
    thursday = "substr(finished_at, 1, 10), '-3 days', 'weekday 4'"
    number = f"(strftime('%j', {thursday}) + 6) / 7"
    return f"printf('%s-W%02d', strftime('%Y', {thursday}), {number})", "substr(finished_at, 1, 7)"
