"""`minesweeper convert`."""

import argparse
import sys

from app.cli.files import add_file_arguments, naming_options, print_warnings, read_file
from app.errors import InvalidRequest


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("convert", help="print a file in another format")
    add_file_arguments(parser, "any file that can be read")
    parser.add_argument(
        "--to",
        required=True,
        metavar="FORMAT",
        help="mine or emoji for a board, mbf or discord for a layout",
    )
    parser.add_argument("--mines", type=int, metavar="N", help="the total, flags included")
    parser.set_defaults(run=run)


@naming_options()
def run(args: argparse.Namespace) -> None:
    from app import formats

    reading = read_file(args).amended(mines=args.mines)
    print_warnings(reading)
    if reading.cropped:
        print("warning: The new file cannot say that the board is cut off.", file=sys.stderr)
    if args.to == "mbf" and sys.stdout.isatty():
        raise InvalidRequest("An .mbf file is binary. Send it to a file, as in > layout.mbf")
    data = formats.write(args.to, board=reading.board, mines=reading.mines, layout=reading.layout)
    sys.stdout.buffer.write(data)
