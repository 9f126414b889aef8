"""`minesweeper prune`."""

import argparse
from datetime import UTC, datetime

from app.cli.database import with_database


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "prune", help="drop expired idempotency records, and month-old games that had no move"
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from app.services.pruning import prune

    pruned = with_database(lambda db: prune(db, now=datetime.now(UTC)), migrated=True)
    print(f"Dropped idempotency records: {pruned.idempotency_records}. Games: {pruned.games}.")
