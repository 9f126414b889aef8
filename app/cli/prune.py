"""`minesweeper prune`."""

import argparse

from app.cli.database import with_runtime


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "prune",
        help="drop expired idempotency records and events, and month-old games that had no move",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from app.services.upkeep import prune

    pruned = with_runtime(prune)
    print(f"Dropped idempotency records: {pruned.idempotency_records}. Games: {pruned.games}.")
