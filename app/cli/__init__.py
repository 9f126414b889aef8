"""The `minesweeper` command. Each module of subcommands has `add_to(commands)`."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from app.errors import MinesweeperError

_MODULE_BY_SUBCOMMAND = {
    "serve": "serve",
    "analyze": "analyze",
    "review": "review",
    "convert": "convert",
    "arena": "bots",
    "dataset": "bots",
    "migrate": "database",
    "backup": "database",
    "prune": "database",
    "players": "players",
}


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
    named = [_MODULE_BY_SUBCOMMAND[name] for name in argv[:1] if name in _MODULE_BY_SUBCOMMAND]
    if not named:
        from importlib.metadata import version

        parser.add_argument("--version", action="version", version=version("minesweeper-api"))
    for module in named or dict.fromkeys(_MODULE_BY_SUBCOMMAND.values()):
        import_module(f"app.cli.{module}").add_to(commands)
    return parser.parse_args(argv)


def _fail(message: str) -> int:
    print(f"minesweeper: {message}", file=sys.stderr)
    return 1
