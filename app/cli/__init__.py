"""The `minesweeper` command. Each subcommand is a module with `add_to(commands)`."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from app.errors import MinesweeperError

SUBCOMMANDS = ["serve", "analyze", "review", "convert", "migrate", "backup", "players", "prune"]


def main(argv: Sequence[str] | None = None) -> int:
    args = _parse(sys.argv[1:] if argv is None else argv)
    try:
        args.run(args)
        sys.stdout.flush()
    except MinesweeperError as error:
        return _fail(error.detail)
    except ValueError as error:
        from pydantic import ValidationError

        if not isinstance(error, ValidationError) or error.title != "Settings":
            raise
        finding = error.errors()[0]
        name = str(finding["loc"][0]).upper().removeprefix("MINESWEEPER_")
        return _fail(f"MINESWEEPER_{name}: {finding['msg'].removeprefix('Value error, ')}")
    except BrokenPipeError:  # As after `| head`. Python would fail again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
    return 0


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    """Imports only the subcommand that is named, because imports are most of a short run."""
    parser = argparse.ArgumentParser(
        prog="minesweeper", description="The open backend for Minesweeper."
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    named = [name for name in argv[:1] if name in SUBCOMMANDS]
    if not named:
        from importlib.metadata import version

        parser.add_argument("--version", action="version", version=version("minesweeper-api"))
    for name in named or SUBCOMMANDS:
        import_module(f"app.cli.{name}").add_to(commands)
    return parser.parse_args(argv)


def _fail(message: str) -> int:
    print(f"minesweeper: {message}", file=sys.stderr)
    return 1
