"""Puzzles, players' answers to them, and players' puzzle ratings."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

Word = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "puzzles",
        sa.Column("id", Word, nullable=False),
        _reference("puzzles", "player_id", "players", nullable=True),
        sa.Column("technique", Word, nullable=False),
        sa.Column("board", sa.Text, nullable=False),
        sa.Column("mines", sa.Integer, nullable=False),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("deviation", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="puzzles_pkey"),
    )
    _index("puzzles_by_rating", ["rating"], "player_id IS NULL")
    _index("puzzles_by_technique_and_rating", ["technique", "rating"], "player_id IS NULL")
    _index("puzzles_by_technique", ["technique", "id"], "player_id IS NULL")
    _index("puzzles_by_player", ["player_id", "id"], "player_id IS NOT NULL")
    op.create_table(
        "puzzle_answers",
        _reference("puzzle_answers", "player_id", "players"),
        sa.Column("puzzle_id", Word, nullable=False),
        sa.Column("technique", Word, nullable=False),
        sa.Column("x", sa.Integer, nullable=False),
        sa.Column("y", sa.Integer, nullable=False),
        sa.Column("correct", sa.Boolean, nullable=False),
        sa.Column("answered_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "puzzle_id", name="puzzle_answers_pkey"),
    )
    op.create_table(
        "puzzle_ratings",
        _reference("puzzle_ratings", "player_id", "players"),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("deviation", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("player_id", name="puzzle_ratings_pkey"),
    )


def _reference(table: str, name: str, target: str, *, nullable: bool = False) -> sa.Column[str]:
    reference = sa.ForeignKey(f"{target}.id", ondelete="CASCADE", name=f"{table}_{name}_fkey")
    return sa.Column(name, Word, reference, nullable=nullable)


def _index(name: str, columns: list[str], condition: str) -> None:
    only = sa.text(condition)
    op.create_index(name, "puzzles", columns, postgresql_where=only, sqlite_where=only)
