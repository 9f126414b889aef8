"""The `minesweeper` command. Each subcommand is a module with `add_to(commands)`."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from pydantic import ValidationError

from app.cli import analyze, backup, convert, migrate, players, prune, review, serve
from app.errors import MinesweeperError

SUBCOMMANDS = [serve, analyze, review, convert, migrate, backup, players, prune]


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="minesweeper", description="The open backend for Minesweeper."
    )
    parser.add_argument("--version", action="version", version=version("minesweeper-api"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for subcommand in SUBCOMMANDS:
        subcommand.add_to(commands)
    args = parser.parse_args(argv)
    try:
        args.run(args)
        sys.stdout.flush()
    except MinesweeperError as error:
        return _fail(error.detail)
    except ValidationError as error:
        if error.title != "Settings":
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


def _fail(message: str) -> int:
    print(f"minesweeper: {message}", file=sys.stderr)
    return 1
