"""The tables. A change here needs a migration: a test compares the two.

Transactions take their locks in one order: a game, then its player, then an idempotency record.
So a move that does not end its game locks only that game, and a bot's games do not queue.
"""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    text,
)


class _SqliteUtc(TypeDecorator[datetime]):
    """SQLite drops a time's offset, so times go in as UTC and get it back on the way out."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


Time = DateTime(timezone=True).with_variant(_SqliteUtc(), "sqlite")
# Compared byte by byte, whatever the database's locale: quicker, and the same order everywhere.
Word = Text().with_variant(Text(collation="C"), "postgresql")

metadata = MetaData(
    naming_convention={
        "pk": "%(table_name)s_pkey",
        "fk": "%(table_name)s_%(column_0_name)s_fkey",
        "uq": "%(table_name)s_%(column_0_name)s_key",
    }
)


def _owner(name: str, owner: str, *, primary_key: bool = False) -> Column[str]:
    """A reference to the row that this one is erased with."""
    reference = ForeignKey(f"{owner}.id", ondelete="CASCADE")
    return Column(name, Word, reference, primary_key=primary_key, nullable=False)


def _only(condition: str) -> dict[str, Any]:
    return {"postgresql_where": text(condition), "sqlite_where": text(condition)}


players = Table(
    "players",
    metadata,
    Column("id", Word, primary_key=True),
    Column("name", Text, nullable=False),
    Column("kind", Word, nullable=False),
    Column("created_at", Time, nullable=False),
    Column("external_id", Word, unique=True),
    Column("hidden", Boolean, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", LargeBinary, primary_key=True),
    Column("id", Word, nullable=False),
    _owner("player_id", "players"),
    # Counts up for each player. Replicas' clocks may differ, so `created_at` gives no order.
    Column("number", Integer, nullable=False),
    Column("created_at", Time, nullable=False),
    Index("tokens_by_player", "player_id", "number", unique=True),
)

games = Table(
    "games",
    metadata,
    Column("id", Word, primary_key=True),
    _owner("player_id", "players"),
    Column("mode", Word, nullable=False),
    # `engine.pack`: the board and the layout. The next two columns repeat it for queries.
    Column("state", LargeBinary, nullable=False),
    Column("status", Word, nullable=False),
    Column("clicks", Integer, nullable=False),
    Column("version", Integer, nullable=False),
    Column("seed", Text),
    Column("no_guess", Boolean, nullable=False),
    Column("date", Date),
    Column("attempt", Integer),
    Column("offline_at", Time),
    Column("unranked_reason", Word),
    Column("created_at", Time, nullable=False),
    Column("updated_at", Time, nullable=False),
    Column("started_at", Time),
    Column("finished_at", Time),
    Index("games_by_player", "player_id", "status", "updated_at", "id"),
    Index(
        "games_by_date", "player_id", "date", "attempt", unique=True, **_only("date IS NOT NULL")
    ),
    Index("games_never_played", "updated_at", **_only("clicks = 0")),
)

# Append-only. One row a request: `moves` reads "dig 3 4,flag 0 1".
move_log = Table(
    "move_log",
    metadata,
    _owner("game_id", "games", primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("at_ms", BigInteger, nullable=False),
    Column("moves", Text, nullable=False),
)

idempotency_records = Table(
    "idempotency_records",
    metadata,
    Column("player_id", Word, primary_key=True),
    Column("key", LargeBinary, primary_key=True),
    _owner("game_id", "games"),
    Column("fingerprint", LargeBinary, nullable=False),
    Column("answer", LargeBinary, nullable=False),
    Column("created_at", Time, nullable=False),
    Index("idempotency_records_by_game", "game_id"),
    Index("idempotency_records_by_age", "created_at"),
)

installation = Table(
    "installation",
    metadata,
    Column("name", Word, primary_key=True),
    Column("value", Text, nullable=False),
)

daily_boards = Table(
    "daily_boards",
    metadata,
    Column("date", Date, primary_key=True),
    Column("state", LargeBinary, nullable=False),
)

counted_dates = Table(
    "counted_dates",
    metadata,
    _owner("player_id", "players", primary_key=True),
    Column("date", Date, primary_key=True),
)

mode_totals = Table(
    "mode_totals",
    metadata,
    _owner("player_id", "players", primary_key=True),
    Column("mode", Word, primary_key=True),
    Column("played", BigInteger, nullable=False),
    Column("won", BigInteger, nullable=False),
    Column("best_ms", BigInteger),
)

# Each player's best on each leaderboard. `kind` and `hidden` repeat the player's, so that one
# index holds a leaderboard in order and ranks can be counted from it alone.
scores = Table(
    "scores",
    metadata,
    _owner("player_id", "players", primary_key=True),
    Column("leaderboard", Word, primary_key=True),
    # Empty for all time, or a daily's date. A weekly leaderboard would put its week here.
    Column("period", Word, primary_key=True),
    Column("kind", Word, nullable=False),
    Column("hidden", Boolean, nullable=False),
    # Lower is better: the value, negated where more is better.
    Column("sort_key", BigInteger, nullable=False),
    Column("achieved_at", Time, nullable=False),
    Column("game_id", Word),
    Index(
        "scores_in_order",
        *("leaderboard", "period", "kind", "hidden"),
        *("sort_key", "achieved_at", "player_id"),
    ),
)
