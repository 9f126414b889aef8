"""Alembic's entry point. `minesweeper migrate` passes in a connection that holds the lock."""

from alembic import context

connection = context.config.attributes.get("connection")
if connection is None:
    raise SystemExit("Run `minesweeper migrate`, which takes a lock first.")

context.configure(connection=connection)
with context.begin_transaction():
    context.run_migrations()
