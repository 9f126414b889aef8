"""`minesweeper analyze`."""

import argparse
import json
import sys

from app.cli.files import add_file_arguments, naming_options, print_warnings, read_file
from app.cli.solving import short_solver_run
from app.engine import FirstDig


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("analyze", help="print every cell's chance of a mine")
    add_file_arguments(parser, "a board as text, or a screenshot")
    total = parser.add_mutually_exclusive_group()
    total.add_argument("--mines", type=int, metavar="N", help="the total, flags included")
    total.add_argument(
        "--density", type=float, metavar="D", help="without a total, a cell's chance of a mine"
    )
    parser.add_argument(
        "--cropped",
        type=_sides,
        action="extend",
        metavar="SIDES",
        help="where the board goes on, as in top,left; none says that it is whole",
    )
    parser.add_argument("--trust-flags", action="store_true", help="count flags as mines")
    parser.add_argument(
        "--candidates", type=int, default=0, metavar="N", help="with --advice, list N digs"
    )
    parser.add_argument(
        "--first-dig",
        choices=list(map(str, FirstDig)),
        default=FirstDig.OPENING,
        help="with --advice, what protects the first dig",
    )
    parser.add_argument("--advice", action="store_true", help="add the best dig, and why")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print what POST /v1/analysis answers")
    output.add_argument("--svg", action="store_true", help="print the heatmap as an SVG")
    parser.set_defaults(run=run)


@naming_options()
@short_solver_run()
def run(args: argparse.Namespace) -> None:
    reading = read_file(args).amended(
        mines=args.mines, density=args.density, cropped=args.cropped, trust_flags=args.trust_flags
    )
    print_warnings(reading)
    position = reading.position()
    # Nothing may be proven from a cell that could be misread, so it counts as covered.
    for cell in reading.uncertain_cells:
        position = position.showing(cell, "#")

    from app import solver

    analysis = solver.analyze(position)
    advice = None
    if (args.advice or args.candidates) and not args.svg:
        advice = solver.advise(position, candidates=args.candidates, first_dig=args.first_dig)
    if args.json:
        answer = analysis.as_dict() | {"warnings": reading.warnings}
        print(json.dumps(answer | ({"advice": advice.as_dict()} if advice else {})))
    elif args.svg:
        sys.stdout.buffer.write(solver.heatmap_svg(analysis).encode())
    else:
        from app.cli.terminal_heatmap import print_advice, print_heatmap

        print_heatmap(analysis, reading.uncertain_cells)
        if advice:
            print_advice(advice)


def _sides(text: str) -> list[str]:
    return [side for side in text.replace(",", " ").split() if side != "none"]
