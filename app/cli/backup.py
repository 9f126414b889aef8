"""`minesweeper backup`."""

import argparse
from pathlib import Path

from app.cli.database import with_database


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("backup", help="copy the SQLite database, even during play")
    parser.add_argument("file", type=Path, metavar="FILE", help="where to; it must not exist yet")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    with_database(lambda db: db.back_up(args.file))
    print(f"Backed up to {args.file}: {args.file.stat().st_size:,} bytes.")
