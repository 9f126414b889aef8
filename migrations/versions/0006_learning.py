"""Practice games, imported games, and the summaries that insights add up."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

Word = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.add_column("games", sa.Column("secret_until", sa.DateTime(timezone=True)))
    op.add_column("games", sa.Column("import_digest", sa.LargeBinary))
    imported = sa.text("import_digest IS NOT NULL")
    op.create_index(
        "games_imported",
        "games",
        ["player_id", "import_digest"],
        postgresql_where=imported,
        sqlite_where=imported,
    )
    game = sa.ForeignKey("games.id", ondelete="CASCADE", name="game_summaries_game_id_fkey")
    op.create_table(
        "game_summaries",
        sa.Column("game_id", Word, game, nullable=False),
        sa.Column("summary", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("game_id", name="game_summaries_pkey"),
    )
