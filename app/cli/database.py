"""`minesweeper migrate`, `backup` and `prune`, and how any command reaches the database."""

import argparse
import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from app.db import Database
    from app.runtime import Runtime

T = TypeVar("T")


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    migrate = commands.add_parser("migrate", help="create the database, or bring it up to date")
    migrate.set_defaults(run=_migrate)

    backup = commands.add_parser("backup", help="copy the SQLite database, even during play")
    backup.add_argument("file", type=Path, metavar="FILE", help="where to; it must not exist yet")
    backup.set_defaults(run=_back_up)

    prune = commands.add_parser("prune", help="delete expired data now")
    prune.set_defaults(run=_prune)


def _migrate(_: argparse.Namespace) -> None:
    with_database(lambda db: db.migrate())
    print("The database is up to date.")


def _back_up(args: argparse.Namespace) -> None:
    with_database(lambda db: db.back_up(args.file))
    print(f"Backed up to {args.file}: {args.file.stat().st_size:,} bytes.")


def _prune(_: argparse.Namespace) -> None:
    from app.services.upkeep import prune

    pruned = with_runtime(prune)
    print(f"Dropped idempotency records: {pruned.idempotency_records}. Games: {pruned.games}.")


def with_database(job: "Callable[[Database], Awaitable[T]]") -> T:
    """Run `job` on the database that the settings name, whatever tables that has."""
    from app.config import Settings
    from app.db import Database

    async def run() -> T:
        async with Database(Settings()) as db:
            return await job(db)

    return asyncio.run(run())


def with_runtime(use_case: "Callable[[Runtime], Awaitable[T]]") -> T:
    """Run a use case as a route would, with the same listeners."""
    from app.config import Settings
    from app.metrics import Metrics
    from app.runtime.clock import system_clock
    from app.services.wiring import open_runtime

    async def run() -> T:
        async with open_runtime(Settings(), system_clock, Metrics()) as runtime:
            await runtime.db.require_migrated()
            return await use_case(runtime)

    return asyncio.run(run())
