"""Leaderboards by rules and by measure, fair games, and a share as a column of its game."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

Word = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")

_SIZES = "('beginner', 'intermediate', 'expert')"
_PLACE_IN_ORDER = "leaderboard, period, kind, sort_key, achieved_at, player_id"
# Where a packed state has its rule for the first dig, `flagless` and its two bytes of 3BV.
_FIRST_DIG_AT, _FLAGLESS_AT, _BBBV_AT = 7, 13, 14
_CLASSIC_FIRST_DIG = 2


def upgrade() -> None:
    _add_to_games()
    _move_shares_to_games()
    _make_records()
    _score_stored_wins()


def _add_to_games() -> None:
    op.drop_index("games_by_mode")
    op.add_column("games", sa.Column("rules", Word, nullable=False, server_default="standard"))
    op.add_column("games", sa.Column("difficulty", Word))
    op.add_column("games", sa.Column("fair", sa.Boolean))
    op.add_column(
        "games", sa.Column("disqualified", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.execute(f"""
        UPDATE games SET rules = CASE WHEN no_guess THEN 'no_guess' ELSE 'classic' END
        WHERE no_guess OR {_byte(_FIRST_DIG_AT)} = {_CLASSIC_FIRST_DIG}
    """)
    # These games were begun as unranked, by a reason that was not stored until they ended.
    op.execute(f"""
        UPDATE games
        SET unranked_reason = CASE WHEN no_guess THEN 'no_guess' ELSE 'classic_start' END
        WHERE rules != 'standard' AND finished_at IS NULL AND mode IN {_SIZES}
    """)
    columns = ["player_id", "mode", "status", "rules", "updated_at", "id"]
    op.create_index("games_by_mode", "games", columns)


def _move_shares_to_games() -> None:
    op.add_column("games", sa.Column("share_id", Word))
    op.execute("""
        UPDATE games SET share_id = (SELECT id FROM shares WHERE game_id = games.id)
        WHERE id IN (SELECT game_id FROM shares)
    """)
    op.drop_table("shares")
    is_shared = sa.text("share_id IS NOT NULL")
    only: dict[str, Any] = {"postgresql_where": is_shared, "sqlite_where": is_shared}
    op.create_index("games_by_share", "games", ["share_id"], unique=True, **only)
    op.create_index("games_shared", "games", ["player_id", "updated_at", "id"], **only)


def _make_records() -> None:
    _create_for_records(
        "fair_totals",
        [],
        sa.Column("played", sa.BigInteger, nullable=False),
        sa.Column("won", sa.BigInteger, nullable=False),
        sa.Column("runs", sa.LargeBinary, nullable=False),
    )
    _create_for_records(
        "fair_days",
        ["date"],
        sa.Column("date", sa.Date, nullable=False),
        sa.Column("quarters", sa.LargeBinary, nullable=False),
    )


def _create_for_records(table: str, more_key: list[str], *columns: sa.Column[Any]) -> None:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE", name=f"{table}_player_id_fkey")
    op.create_table(
        table,
        sa.Column("player_id", Word, owner, nullable=False),
        sa.Column("mode", Word, nullable=False),
        sa.Column("rules", Word, nullable=False),
        *columns,
        sa.PrimaryKeyConstraint("player_id", "mode", "rules", *more_key, name=f"{table}_pkey"),
    )


def _score_stored_wins() -> None:
    """Fill `flagless` and `speed`. The database does it all, so no game is held in memory here.

    Every stored ranked win of a size has the standard rules and no pause. A merged guest's old
    games may still be on their way to the player who absorbed them.
    """
    op.execute(f"""
        CREATE TEMPORARY TABLE ranked AS
        SELECT coalesce(merged_into, player_id) AS player_id, mode, games.id, finished_at,
            {_elapsed_ms()} AS ms, {_byte(_FLAGLESS_AT)} AS flagless,
            CAST({_byte(_BBBV_AT)} + 256 * {_byte(_BBBV_AT + 1)} AS bigint) AS bbbv
        FROM games JOIN players ON players.id = player_id
        WHERE status = 'won' AND unranked_reason IS NULL AND mode IN {_SIZES}
    """)
    measures = [
        ("flagless", "ms", "flagless = 1"),
        ("speed", "-((2000000 * bbbv + ms) / (2 * ms))", "ms > 0"),
    ]
    for name, sort_key, condition in measures:
        for period in "''", *_week_and_month():
            op.execute(f"""
                INSERT INTO scores
                    (player_id, leaderboard, period, kind, hidden, sort_key, achieved_at, game_id)
                SELECT player_id, mode || '/standard/{name}', period, kind, hidden, sort_key,
                    finished_at, best.id
                FROM (
                    SELECT *, row_number() OVER (
                        PARTITION BY player_id, mode, period ORDER BY sort_key, finished_at
                    ) AS place
                    FROM (
                        SELECT player_id, mode, id, finished_at, CAST({period} AS text) AS period,
                            {sort_key} AS sort_key
                        FROM ranked WHERE {condition}
                    ) scored
                ) best JOIN players ON players.id = player_id
                WHERE place = 1 AND departure IS NULL
            """)
    op.execute("DROP TABLE ranked")
    op.execute(f"""
        INSERT INTO score_ranges ({_PLACE_IN_ORDER}, size)
        SELECT {_PLACE_IN_ORDER}, 1000 FROM (
            SELECT {_PLACE_IN_ORDER}, row_number() OVER (
                PARTITION BY leaderboard, period, kind ORDER BY sort_key, achieved_at, player_id
            ) - 1 AS ahead
            FROM scores WHERE NOT hidden AND leaderboard LIKE '%/standard/%'
        ) numbered WHERE ahead > 0 AND ahead = ahead / 1000 * 1000
    """)


def _is_postgres() -> bool:
    return op.get_bind().dialect.name == "postgresql"


def _byte(offset: int) -> str:
    """SQL for one byte of a game's state, as a number."""
    if _is_postgres():
        return f"get_byte(state, {offset})"
    # SQLite cannot turn a byte into a number, but it can find it in a list of all 256.
    return f"(instr(x'{bytes(range(256)).hex()}', substr(state, {offset + 1}, 1)) - 1)"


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
