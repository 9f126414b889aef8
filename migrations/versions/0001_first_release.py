"""The tables of the first release."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

Time = sa.DateTime(timezone=True)
Word = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def _create(table: str, key: list[str], *parts: Any) -> None:
    op.create_table(table, *parts, sa.PrimaryKeyConstraint(*key, name=f"{table}_pkey"))


def _required(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _owner(table: str, name: str, owner: str) -> sa.Column[str]:
    reference = sa.ForeignKey(f"{owner}.id", ondelete="CASCADE", name=f"{table}_{name}_fkey")
    return sa.Column(name, Word, reference, nullable=False)


def _only(condition: str) -> dict[str, Any]:
    return {"postgresql_where": sa.text(condition), "sqlite_where": sa.text(condition)}


def upgrade() -> None:
    _create(
        "players",
        ["id"],
        _required("id", Word),
        _required("name", sa.Text),
        _required("kind", Word),
        _required("created_at", Time),
        sa.Column("external_id", Word),
        _required("hidden", sa.Boolean),
        sa.UniqueConstraint("external_id", name="players_external_id_key"),
    )
    _create(
        "tokens",
        ["digest"],
        _required("digest", sa.LargeBinary),
        _required("id", Word),
        _owner("tokens", "player_id", "players"),
        _required("number", sa.Integer),
        _required("created_at", Time),
    )
    op.create_index("tokens_by_player", "tokens", ["player_id", "number"], unique=True)

    _create(
        "games",
        ["id"],
        _required("id", Word),
        _owner("games", "player_id", "players"),
        _required("mode", Word),
        _required("state", sa.LargeBinary),
        _required("status", Word),
        _required("clicks", sa.Integer),
        _required("version", sa.Integer),
        sa.Column("seed", sa.Text),
        _required("no_guess", sa.Boolean),
        sa.Column("date", sa.Date),
        sa.Column("attempt", sa.Integer),
        sa.Column("offline_at", Time),
        sa.Column("unranked_reason", Word),
        _required("created_at", Time),
        _required("updated_at", Time),
        sa.Column("started_at", Time),
        sa.Column("finished_at", Time),
    )
    op.create_index("games_by_player", "games", ["player_id", "status", "updated_at", "id"])
    op.create_index(
        "games_by_date",
        "games",
        ["player_id", "date", "attempt"],
        unique=True,
        **_only("date IS NOT NULL"),
    )
    op.create_index("games_never_played", "games", ["updated_at"], **_only("clicks = 0"))
    _create(
        "move_log",
        ["game_id", "version"],
        _owner("move_log", "game_id", "games"),
        _required("version", sa.Integer),
        _required("at_ms", sa.BigInteger),
        _required("moves", sa.Text),
    )
    _create(
        "idempotency_records",
        ["player_id", "key"],
        _required("player_id", Word),
        _required("key", sa.LargeBinary),
        _owner("idempotency_records", "game_id", "games"),
        _required("fingerprint", sa.LargeBinary),
        _required("answer", sa.LargeBinary),
        _required("created_at", Time),
    )
    op.create_index("idempotency_records_by_game", "idempotency_records", ["game_id"])
    op.create_index("idempotency_records_by_age", "idempotency_records", ["created_at"])

    _create("installation", ["name"], _required("name", Word), _required("value", sa.Text))
    _create(
        "daily_boards", ["date"], _required("date", sa.Date), _required("state", sa.LargeBinary)
    )
    _create(
        "counted_dates",
        ["player_id", "date"],
        _owner("counted_dates", "player_id", "players"),
        _required("date", sa.Date),
    )

    _create(
        "mode_totals",
        ["player_id", "mode"],
        _owner("mode_totals", "player_id", "players"),
        _required("mode", Word),
        _required("played", sa.BigInteger),
        _required("won", sa.BigInteger),
        sa.Column("best_ms", sa.BigInteger),
    )
    _create(
        "scores",
        ["player_id", "leaderboard", "period"],
        _owner("scores", "player_id", "players"),
        _required("leaderboard", Word),
        _required("period", Word),
        _required("kind", Word),
        _required("hidden", sa.Boolean),
        _required("sort_key", sa.BigInteger),
        _required("achieved_at", Time),
        sa.Column("game_id", Word),
    )
    op.create_index(
        "scores_in_order",
        "scores",
        ["leaderboard", "period", "kind", "hidden", "sort_key", "achieved_at", "player_id"],
    )
