"""One log for clicks and idempotency keys, and one table for daily boards and challenges.

A replica of an earlier release that is still running can no longer read or store a game.
"""

import json
import secrets
import zlib
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

Time = sa.DateTime(timezone=True)
Word = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")

_RECORDS_AT_ONCE = 5000


def upgrade() -> None:
    _make_contests()
    _point_games_to_contests()
    log = _make_click_log()
    _convert_retry_records(log)
    _index_where_set("click_log_by_key", "click_log", ["player_id", "key"], "key", True)
    _index_where_set("click_log_by_age", "click_log", ["keyed_at"], "keyed_at", False)
    _add_to_host_events()


def _create(table: str, key: list[str], *parts: Any) -> sa.Table:
    return op.create_table(table, *parts, sa.PrimaryKeyConstraint(*key, name=f"{table}_pkey"))


def _required(name: str, kind: Any, default: Any = None) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, server_default=default)


def _reference(table: str, name: str, target: str, *, kept: bool = False) -> sa.Column[str]:
    action = "SET NULL" if kept else "CASCADE"
    reference = sa.ForeignKey(f"{target}.id", ondelete=action, name=f"{table}_{name}_fkey")
    return sa.Column(name, Word, reference, nullable=kept)


def _index_where_set(name: str, table: str, columns: list[str], of: str, unique: bool) -> None:
    only = sa.text(f"{of} IS NOT NULL")
    op.create_index(name, table, columns, unique=unique, postgresql_where=only, sqlite_where=only)


def _make_contests() -> None:
    contests = _create(
        "contests",
        ["id"],
        _required("id", Word),
        _required("mode", Word),
        _required("state", sa.LargeBinary),
        _required("no_guess", sa.Boolean),
        _required("opens_at", Time),
        _required("closes_at", Time),
        _required("is_race", sa.Boolean),
        _reference("contests", "creator_id", "players", kept=True),
        sa.Column("created_at", Time),
        sa.Column("size_name", Word),
        sa.Column("width", sa.Integer),
        sa.Column("height", sa.Integer),
        sa.Column("mines", sa.Integer),
        sa.Column("is_unplayed", sa.Boolean),
        sa.Column("difficulty", Word),
        sa.Column("seats", sa.Integer),
        sa.Column("rematch_of", Word),
        _required("is_official", sa.Boolean, sa.false()),
        _required("is_closing", sa.Boolean, sa.false()),
        _required("is_closed_early", sa.Boolean, sa.false()),
        sa.Index("contests_by_creator", "creator_id", "created_at", "id"),
        sa.Index("contests_unplayed", "is_unplayed", "closes_at"),
    )
    _index_where_set("contests_by_earlier", "contests", ["rematch_of"], "rematch_of", True)
    op.execute("""
        INSERT INTO contests (id, mode, state, no_guess, opens_at, closes_at, is_race,
            creator_id, created_at, size_name, width, height, mines, is_unplayed)
        SELECT id, 'challenge', state, no_guess, coalesce(starts_at, created_at), closes_at,
            starts_at IS NOT NULL, creator_id, created_at, mode, width, height, mines,
            played.challenge_id IS NULL
        FROM challenges LEFT JOIN (
            SELECT DISTINCT challenge_id FROM games WHERE challenge_id IS NOT NULL
        ) played ON played.challenge_id = challenges.id
    """)
    boards = sa.text("SELECT date, state, no_guess FROM daily_boards").columns(date=sa.Date)
    op.bulk_insert(contests, [_daily_contest(*row) for row in op.get_bind().execute(boards)])

    op.execute("CREATE TEMPORARY TABLE entrants AS SELECT * FROM challenge_players")
    for table in "challenge_players", "challenges", "daily_boards":
        op.drop_table(table)
    _create(
        "challenge_players",
        ["challenge_id", "player_id"],
        _reference("challenge_players", "challenge_id", "contests"),
        _reference("challenge_players", "player_id", "players"),
        _required("created_at", Time),
        sa.Index("challenge_players_by_player", "player_id", "created_at", "challenge_id"),
    )
    op.execute("INSERT INTO challenge_players SELECT * FROM entrants")
    op.execute("DROP TABLE entrants")


def _daily_contest(day: date, state: bytes, no_guess: bool) -> dict[str, object]:
    midnight = datetime.combine(day, time(), UTC)
    return {
        "id": day.isoformat(),
        "mode": "daily",
        "state": state,
        "no_guess": bool(no_guess),
        "opens_at": midnight - timedelta(hours=14),
        "closes_at": midnight + timedelta(hours=36),
        "is_race": False,
    }


def _point_games_to_contests() -> None:
    op.drop_index("games_by_challenge")
    op.execute("ALTER TABLE games RENAME COLUMN challenge_id TO contest_id")
    op.execute("ALTER TABLE games DROP COLUMN closes_at")
    for name in "wasted_clicks", "last_click_ms", "requests":
        op.add_column("games", _required(name, sa.BigInteger, "0"))
    is_postgres = op.get_bind().dialect.name == "postgresql"
    day = "to_char(date, 'YYYY-MM-DD')" if is_postgres else "date"
    op.execute(f"UPDATE games SET contest_id = {day} WHERE mode = 'daily'")
    attempt = ["player_id", "contest_id", "attempt"]
    _index_where_set("games_by_contest", "games", attempt, "contest_id", True)


def _make_click_log() -> sa.Table:
    log = _create(
        "click_log",
        ["subject_id", "version", "number"],
        _required("subject_id", Word),
        _required("version", sa.Integer),
        _required("number", sa.BigInteger),
        _required("clicks", sa.Text),
        sa.Column("player_id", Word),
        sa.Column("key", sa.LargeBinary),
        sa.Column("fingerprint", sa.LargeBinary),
        sa.Column("receipt", sa.LargeBinary),
        sa.Column("keyed_at", Time),
    )
    # Each click gets its request's time. An offline game's requests had no time to speak of.
    op.execute("""
        INSERT INTO click_log (subject_id, version, number, clicks)
        SELECT game_id, move_log.version, 0, CASE
            WHEN offline_at IS NULL THEN replace(moves, ',', ' ' || at_ms || ',') || ' ' || at_ms
            ELSE moves END
        FROM move_log JOIN games ON games.id = game_id
    """)
    op.execute("""
        UPDATE games SET last_click_ms = (SELECT max(at_ms) FROM move_log WHERE game_id = games.id)
        WHERE finished_at IS NULL AND offline_at IS NULL AND clicks > 0
    """)
    op.drop_table("move_log")
    return log


def _convert_retry_records(log: sa.Table) -> None:
    """Each becomes a row with no clicks. Pruning drops those that have expired."""
    records = sa.Table("idempotency_records", sa.MetaData(), autoload_with=op.get_bind())
    key = sa.tuple_(records.c.player_id, records.c.key)
    query = sa.select(records).order_by(*key.clauses).limit(_RECORDS_AT_ONCE)
    after = ("", b"")
    while rows := op.get_bind().execute(query.where(key > after)).all():
        converted = [
            {
                "subject_id": secrets.token_hex(16),
                "version": 0,
                "number": 0,
                "clicks": "",
                "player_id": row.player_id,
                "key": row.key,
                "fingerprint": row.fingerprint,
                "receipt": _receipt(json.loads(zlib.decompress(row.answer))),
                "keyed_at": row.created_at,
            }
            for row in rows
        ]
        op.bulk_insert(log, converted)
        after = (rows[-1].player_id, rows[-1].key)
    op.drop_table("idempotency_records")


def _receipt(answer: dict[str, Any]) -> bytes:
    """From an answer as 1.0 or 1.1 stored it. Only 1.1's has `paused` and `outcome`."""
    game, outcome = answer["game"], answer.get("outcome")
    if outcome:
        outcome["streak"] = dict(
            zip(("current", "best", "last_cleared"), outcome["streak"], strict=True)
        )
    kept = ("version", "status", "updated_at", "elapsed_ms", "unranked_reason")
    receipt = {name: game[name] for name in kept} | {
        "game_id": game["id"],
        "paused": game.get("paused", False),
        "showed_mines": game["stats"] is not None,
        "moved": answer["board_before"] is not None,
        "applied": answer["applied"],
        "outcome": outcome,
        "created": answer["created"],
    }
    return json.dumps(receipt).encode()


def _add_to_host_events() -> None:
    op.add_column("host_events", sa.Column("challenge_id", Word))
    op.add_column("host_events", sa.Column("rules", Word))
    # The eighth byte of a packed state is its rule for the first dig, and 2 is the classic one.
    fill = sa.text("""
        UPDATE host_events SET
            challenge_id = CASE WHEN games.mode = 'challenge' THEN contest_id END,
            rules = CASE
                WHEN no_guess THEN 'no_guess'
                WHEN substr(state, 8, 1) = :classic THEN 'classic'
                ELSE 'standard' END
        FROM games WHERE games.id = game_id AND type = 'game_finished'
    """)
    op.execute(fill.bindparams(sa.bindparam("classic", b"\x02", sa.LargeBinary)))
