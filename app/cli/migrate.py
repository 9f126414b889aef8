"""`minesweeper migrate`."""

import argparse

from app.cli.database import with_database


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("migrate", help="bring the database up to this release")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    with_database(lambda db: db.migrate())
    print("The database is up to date.")
