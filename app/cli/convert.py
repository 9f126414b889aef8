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
        help="mine or emoji for a board, mbf or discord for a layout, rawvf for a replay",
    )
    parser.add_argument("--mines", type=int, metavar="N", help="the total, flags included")
    parser.add_argument(
        "--cropped", choices=["none"], help="none says that a board that seems cut off is whole"
    )
    parser.set_defaults(run=run)


@naming_options()
def run(args: argparse.Namespace) -> None:
    from app import formats

    reading = read_file(args).amended(mines=args.mines, cropped=[] if args.cropped else None)
    print_warnings(reading)
    if reading.cropped:
        raise InvalidRequest(
            f"The board may be cut off ({', '.join(reading.cropped)}). The new file cannot say so, "
            "and would pass for a whole board. If it is whole, give `cropped` as none."
        )
    if args.to == "mbf" and sys.stdout.isatty():
        raise InvalidRequest("An .mbf file is binary. Send it to a file, as in > layout.mbf")
    data = formats.write(
        args.to,
        board=reading.board,
        mines=reading.mines,
        layout=reading.layout,
        moves=reading.moves,
        wasted=reading.wasted,
        opening=reading.opening,
        first_dig=reading.first_dig,
    )
    sys.stdout.buffer.write(data)
