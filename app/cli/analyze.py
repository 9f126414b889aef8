"""`minesweeper analyze`."""

import argparse
import json
import re
import sys
from pathlib import Path

from app.errors import InvalidRequest

# Far more than any board's file, so that a wrong file is refused without being read whole.
_MAX_BYTES = 4 * 1024 * 1024


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("analyze", help="print every cell's chance of a mine")
    parser.add_argument(
        "file", metavar="FILE", help="rows of characters, a CSV or a .mine file; - reads stdin"
    )
    parser.add_argument("--mines", type=int, metavar="N", help="the total, flags included")
    parser.add_argument(
        "--symbols", default="", metavar="MAP", help="your characters and ours, as in x:H,.:0"
    )
    parser.add_argument("--trust-flags", action="store_true", help="count flags as mines")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print what POST /v1/analysis answers")
    output.add_argument("--svg", action="store_true", help="print the heatmap as an SVG")
    # Or `--symbols -1:H` would be taken for two options.
    parser._negative_number_matcher = re.compile(r"-[\d:]")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from app import solver
    from app.cli.terminal_heatmap import print_heatmap

    position = solver.read_text(
        _read(args.file),
        mines=args.mines,
        trust_flags=args.trust_flags,
        symbols=solver.parse_symbols(args.symbols),
    )
    if not solver.is_compiled():
        print("Compiling the solver, once.", file=sys.stderr)
    analysis = solver.analyze(position)
    if args.json:
        print(json.dumps(analysis.as_dict()))
    elif args.svg:
        sys.stdout.buffer.write(solver.heatmap_svg(analysis).encode())
    else:
        print_heatmap(analysis)


def _read(name: str) -> bytes:
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise InvalidRequest(f"Cannot read {name}: {error.strerror}.") from None
    if len(data) > _MAX_BYTES:
        raise InvalidRequest(f"{name} has more than {_MAX_BYTES:,} bytes: it cannot be a board.")
    return data
