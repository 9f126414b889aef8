"""The tables. A change here needs a migration: a test compares the two.

To avoid deadlocks, every transaction locks games first, then players, then anything else. A move
that does not end its game locks only that game, so one bot's games do not wait for each other.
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
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    false,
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
    Column("name_locked", Boolean, nullable=False, server_default=false()),
    Column("recovery_digest", LargeBinary),
    # Null for a player who is still here. See `accounts.Departure`.
    Column("departure", Word),
    Column("merged_into", Word),
    Index(
        "players_by_code", "recovery_digest", unique=True, **_only("recovery_digest IS NOT NULL")
    ),
    Index("players_merged", "merged_into", **_only("merged_into IS NOT NULL")),
    Index("players_departing", "departure", **_only("departure IS NOT NULL")),
)

# What must outlive a host's erased user, such as that they were hidden.
erasure_marks = Table(
    "erasure_marks",
    metadata,
    Column("digest", LargeBinary, primary_key=True),  # A keyed hash of the `external_id`.
    Column("mark", Word, primary_key=True),
    Column("expires_at", Time),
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
    Column("label", Text),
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
    Column("paused_at", Time),
    Column("paused_ms", BigInteger, nullable=False, server_default="0"),
    Column("contest_id", Word),
    # Repeats the state's share of opened cells, for a challenge's standings.
    Column("progress", Double),
    Column("wasted_clicks", BigInteger, nullable=False, server_default="0"),
    Column("last_click_ms", BigInteger, nullable=False, server_default="0"),
    Column("requests", BigInteger, nullable=False, server_default="0"),
    # Repeats what `no_guess` and the state say, for queries.
    Column("rules", Word, nullable=False, server_default="standard"),
    Column("difficulty", Word),
    Column("fair", Boolean),
    Column("disqualified", Boolean, nullable=False, server_default=false()),
    Column("share_id", Word),
    Column("secret_until", Time),
    Column("import_digest", LargeBinary),  # Tells that a game has been imported before.
    Index("games_by_player", "player_id", "status", "updated_at", "id"),
    Index("games_by_mode", "player_id", "mode", "status", "rules", "updated_at", "id"),
    Index(
        "games_by_contest",
        *("player_id", "contest_id", "attempt"),
        unique=True,
        **_only("contest_id IS NOT NULL"),
    ),
    Index(
        "games_by_date", "player_id", "date", "attempt", unique=True, **_only("date IS NOT NULL")
    ),
    Index("games_by_share", "share_id", unique=True, **_only("share_id IS NOT NULL")),
    Index("games_shared", "player_id", "updated_at", "id", **_only("share_id IS NOT NULL")),
    Index("games_imported", "player_id", "import_digest", **_only("import_digest IS NOT NULL")),
    Index("games_never_played", "updated_at", **_only("clicks = 0")),
)

# One row for each request that brought clicks or an idempotency key.
click_log = Table(
    "click_log",
    metadata,
    # The game and its version afterwards. A request that changed no game has a new id, and 0.
    Column("subject_id", Word, primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("clicks", Text, nullable=False),  # See `games.ClickLog`.
    # The rest is null without a key, and once the key has been pruned.
    Column("player_id", Word),
    Column("key", LargeBinary),
    Column("fingerprint", LargeBinary),
    Column("receipt", LargeBinary),
    Column("keyed_at", Time),
    Index("click_log_by_key", "player_id", "key", unique=True, **_only("key IS NOT NULL")),
    Index("click_log_by_age", "keyed_at", **_only("keyed_at IS NOT NULL")),
)

# What insights need of a game's review, as JSON. A missing row is made again when it is needed.
game_summaries = Table(
    "game_summaries",
    metadata,
    _owner("game_id", "games", primary_key=True),
    Column("summary", LargeBinary, nullable=False),
)

installation = Table(
    "installation",
    metadata,
    Column("name", Word, primary_key=True),
    Column("value", Text, nullable=False),
)

contests = Table(
    "contests",
    metadata,
    Column("id", Word, primary_key=True),
    Column("mode", Word, nullable=False),
    Column("state", LargeBinary, nullable=False),
    Column("no_guess", Boolean, nullable=False),
    Column("opens_at", Time, nullable=False),
    Column("closes_at", Time, nullable=False),
    Column("is_race", Boolean, nullable=False),
    # The rest is a challenge's alone. It outlives its creator, since others' games belong to it.
    Column("creator_id", Word, ForeignKey("players.id", ondelete="SET NULL")),
    Column("created_at", Time),
    Column("size_name", Word),
    Column("width", Integer),
    Column("height", Integer),
    Column("mines", Integer),
    Column("is_unplayed", Boolean),
    Column("difficulty", Word),
    Column("seats", Integer),
    Column("rematch_of", Word),
    Column("is_official", Boolean, nullable=False, server_default=false()),
    Column("is_closing", Boolean, nullable=False, server_default=false()),
    Column("is_closed_early", Boolean, nullable=False, server_default=false()),
    Index("contests_by_earlier", "rematch_of", unique=True, **_only("rematch_of IS NOT NULL")),
    Index("contests_by_creator", "creator_id", "created_at", "id"),
    Index("contests_unplayed", "is_unplayed", "closes_at"),
)

challenge_players = Table(
    "challenge_players",
    metadata,
    _owner("challenge_id", "contests", primary_key=True),
    _owner("player_id", "players", primary_key=True),
    # The challenge's own, so that a player's challenges can be paged from this index.
    Column("created_at", Time, nullable=False),
    Index("challenge_players_by_player", "player_id", "created_at", "challenge_id"),
)

counted_dates = Table(
    "counted_dates",
    metadata,
    _owner("player_id", "players", primary_key=True),
    Column("date", Date, primary_key=True),
    Column("counted_at", Time),
    # Null for a date that the host has mended, which adds no win.
    Column("won_at", Time),
)

mode_totals = Table(
    "mode_totals",
    metadata,
    _owner("player_id", "players", primary_key=True),
    Column("mode", Word, primary_key=True),
    Column("played", BigInteger, nullable=False),
    Column("won", BigInteger, nullable=False),
    Column("best_ms", BigInteger),
    Column("ranked_wins", BigInteger, nullable=False),
    Column("ranked_ms", BigInteger, nullable=False, server_default="0"),  # Their sum.
)

# These two sum up a player's finished fair games, for each size and rules.
fair_totals = Table(
    "fair_totals",
    metadata,
    _owner("player_id", "players", primary_key=True),
    Column("mode", Word, primary_key=True),
    Column("rules", Word, primary_key=True),
    Column("played", BigInteger, nullable=False),
    Column("won", BigInteger, nullable=False),
    Column("runs", LargeBinary, nullable=False),  # See `records/runs.py`.
)
fair_days = Table(
    "fair_days",
    metadata,
    _owner("player_id", "players", primary_key=True),
    Column("mode", Word, primary_key=True),
    Column("rules", Word, primary_key=True),
    Column("date", Date, primary_key=True),
    Column("quarters", LargeBinary, nullable=False),  # See `records/days.py`.
)

# Each player's best on each leaderboard. `kind` and `hidden` repeat the player's, so that one
# index holds a leaderboard in order and ranks can be counted from it alone.
scores = Table(
    "scores",
    metadata,
    _owner("player_id", "players", primary_key=True),
    Column("leaderboard", Word, primary_key=True),
    # Empty for all time. Otherwise a week, a month, a daily's date or a challenge's id.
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


def _place_in_order() -> list[Column[Any]]:
    """The columns of `scores_in_order` that place a visible score, as a primary key."""
    return [
        Column("leaderboard", Word, primary_key=True),
        Column("period", Word, primary_key=True),
        Column("kind", Word, primary_key=True),
        Column("sort_key", BigInteger, primary_key=True),
        Column("achieved_at", Time, primary_key=True),
        Column("player_id", Word, primary_key=True),
    ]


# These two make a rank quick to count. `leaderboards/ranks.py` explains them.
score_ranges = Table(
    "score_ranges", metadata, *_place_in_order(), Column("size", Integer, nullable=False)
)
score_changes = Table(
    "score_changes", metadata, *_place_in_order(), Column("size", Integer, nullable=False)
)

# The host's feed. It refers to no other row, so that it can tell of a player who is erased.
host_events = Table(
    "host_events",
    metadata,
    # SQLite counts up only a key whose type is exactly INTEGER.
    Column("serial", BigInteger().with_variant(Integer(), "sqlite"), primary_key=True),
    # The place in the feed, which is given only after the event has committed.
    Column("number", BigInteger),
    Column("type", Word, nullable=False),
    Column("at", Time, nullable=False),
    Column("player_id", Word, nullable=False),
    Column("external_id", Word),
    Column("game_id", Word),
    Column("mode", Word),
    Column("status", Word),
    Column("ranked", Boolean),
    Column("elapsed_ms", BigInteger),
    Column("date", Date),
    Column("other_player_id", Word),
    Column("challenge_id", Word),
    Column("rules", Word),
    Index("host_events_in_order", "number", "serial"),
    Index("host_events_by_age", "at"),
)

puzzles = Table(
    "puzzles",
    metadata,
    Column("id", Word, primary_key=True),
    # Set for a player's own mistake, and null for a puzzle of the pool.
    Column("player_id", Word, ForeignKey("players.id", ondelete="CASCADE")),
    Column("technique", Word, nullable=False),
    Column("board", Text, nullable=False),  # The rows, with a space between them.
    Column("mines", Integer, nullable=False),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Index("puzzles_by_rating", "rating", **_only("player_id IS NULL")),
    Index("puzzles_by_technique_and_rating", "technique", "rating", **_only("player_id IS NULL")),
    Index("puzzles_by_technique", "technique", "id", **_only("player_id IS NULL")),
    Index("puzzles_by_player", "player_id", "id", **_only("player_id IS NOT NULL")),
)

# Each player's first answer to a puzzle.
puzzle_answers = Table(
    "puzzle_answers",
    metadata,
    _owner("player_id", "players", primary_key=True),
    # Not a foreign key, which would need an index: a puzzle goes only with its one player.
    Column("puzzle_id", Word, primary_key=True),
    Column("technique", Word, nullable=False),
    Column("x", Integer, nullable=False),
    Column("y", Integer, nullable=False),
    Column("correct", Boolean, nullable=False),
    Column("answered_at", Time, nullable=False),
)

puzzle_ratings = Table(
    "puzzle_ratings",
    metadata,
    _owner("player_id", "players", primary_key=True),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
)
