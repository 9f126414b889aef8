"""`minesweeper arena` and `minesweeper dataset`, which need the `bots` extra."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import TYPE_CHECKING

from app.cli.solving import compiling_announced
from app.engine import CLASSIC_SIZES, FirstDig
from app.errors import InvalidRequest

if TYPE_CHECKING:
    from app.bots import ArenaResult

_FAULTS_SHOWN = 3


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("arena", help="compare bots on the same layouts")
    parser.add_argument(
        "players",
        nargs="+",
        metavar="PLAYER",
        help="advice, safest, random, file.py:function or module:function; gains are against the "
        "first",
    )
    _add_game_arguments(parser)
    parser.add_argument(
        "--timeout", type=float, default=10, metavar="SECONDS", help="for one answer; default: 10"
    )
    parser.add_argument("--losses", metavar="DIR", help="save lost games, for `minesweeper review`")
    parser.add_argument("--json", action="store_true", help="print the results as JSON")
    parser.set_defaults(run=_arena)

    parser = commands.add_parser("dataset", help="write labelled positions as Parquet")
    _add_game_arguments(parser)
    parser.add_argument(
        "--out", required=True, metavar="DIR", help="the shards' folder; a second run resumes"
    )
    parser.set_defaults(run=_dataset)


def _add_game_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--mode", choices=CLASSIC_SIZES, default="expert", help="default: expert")
    parser.add_argument("--games", type=_count, default=1000, metavar="N", help="default: 1000")
    parser.add_argument("--seed", default="0", help="names the set of layouts; default: 0")
    parser.add_argument(
        "--first-dig",
        choices=list(map(str, FirstDig)),
        default=FirstDig.OPENING,
        help="what protects the first dig; default: opening",
    )
    parser.add_argument(
        "--jobs", type=int, default=-1, metavar="N", help="processes; default: -1, all cores"
    )
    parser.add_argument("--dask", metavar="ADDRESS", help="play on this Dask scheduler's workers")


@contextmanager
def _bots_run() -> Iterator[None]:
    """Turn a missing extra, or a folder that cannot be written, into a one-line refusal."""
    try:
        import_module("app.bots")
    except ModuleNotFoundError as error:
        raise InvalidRequest(str(error)) from None
    try:
        with compiling_announced():
            yield
    except OSError as error:
        if error.filename is None:
            raise
        raise InvalidRequest(f"Cannot write {error.filename}: {error.strerror}.") from None


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number, 1 or more")
    return int(text)


@_bots_run()
def _dataset(args: argparse.Namespace) -> None:
    from app import bots

    rows = bots.dataset(
        args.out,
        args.mode,
        games=args.games,
        seed=args.seed,
        first_dig=args.first_dig,
        jobs=args.jobs,
        dask=args.dask,
        progress=True,
    )
    print(f"{args.out} holds {rows:,} positions from {args.games:,} games.")


@_bots_run()
def _arena(args: argparse.Namespace) -> None:
    from app import bots

    result = bots.arena(
        dict(zip(_distinct(args.players), args.players, strict=True)),
        args.mode,
        games=args.games,
        seed=args.seed,
        first_dig=args.first_dig,
        jobs=args.jobs,
        dask=args.dask,
        timeout=args.timeout,
        isolate=True,
        losses=args.losses,
        progress=True,
    )
    print(json.dumps(result.as_dict()) if args.json else "\n".join(_table(result)))
    for line in _faults(result):
        print(line, file=sys.stderr)


def _distinct(names: list[str]) -> Iterator[str]:
    seen: Counter[str] = Counter()
    for name in names:
        seen[name] += 1
        yield name if seen[name] == 1 else f"{name} ({seen[name]})"


def _table(result: "ArenaResult") -> Iterator[str]:
    width = max(map(len, ["player", *result.players]))
    yield f"{'player':{width}}{'wins':>16}{'win rate, %':>17}{'gain, points':>17}{'ms a game':>12}"
    for place, (name, player) in enumerate(result.players.items()):
        wins = f"{player.wins}/{player.games}"
        rate = f"{100 * player.win_rate:.2f} ± {100 * player.margin:.2f}"
        gain = f"{100 * player.gain:+.2f} ± {100 * player.gain_margin:.2f}" if place else ""
        yield f"{name:{width}}{wins:>16}{rate:>17}{gain:>17}{1000 * player.seconds_per_game:12.1f}"


def _faults(result: "ArenaResult") -> Iterator[str]:
    for name, player in result.players.items():
        if player.faults:
            yield f"warning: {name} forfeited {len(player.faults)} of {player.games} games."
        for fault in player.faults[:_FAULTS_SHOWN]:
            yield f"  In game {fault.game} it {fault.detail}."
