"""What the commands that take a file share: its arguments, reading it, and its warnings."""

import argparse
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from app.errors import InvalidRequest, MinesweeperError

if TYPE_CHECKING:
    from app.formats import Reading

_FIELD = re.compile(r"`(mines|density|cropped|symbols|candidates|first_dig)`")


def add_file_arguments(parser: argparse.ArgumentParser, holding: str) -> None:
    parser.add_argument("file", metavar="FILE", help=f"{holding}; - reads stdin")
    parser.add_argument(
        "--symbols", default="", metavar="MAP", help="your characters and ours, as in x:H,.:0"
    )
    # Otherwise `--symbols -1:H` would be taken for two options.
    parser._negative_number_matcher = re.compile(r"-[\d:]")


def read_file(args: argparse.Namespace, name: str | None = None) -> "Reading":
    """The file of that name, or else the command's FILE."""
    from app import formats

    name = name or args.file
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(formats.MAX_BYTES + 1)
    except OSError as error:
        raise InvalidRequest(f"Cannot read {name}: {error.strerror}.") from None
    if len(data) > formats.MAX_BYTES:
        raise InvalidRequest(f"{name} has more than {formats.MAX_BYTES:,} bytes: it is no board.")
    return formats.read(data, symbols=formats.parse_symbols(args.symbols))


def print_warnings(reading: "Reading") -> None:
    for warning in reading.warnings:
        print(f"warning: {_with_options(warning)}", file=sys.stderr)
    if reading.uncertain_cells:
        cells = " ".join(f"({x},{y})" for x, y in reading.uncertain_cells)
        print(f"warning: These cells may be misread, so check them: {cells}", file=sys.stderr)


@contextmanager
def naming_options() -> Iterator[None]:
    """Refusals name the API's fields, as in `mines`. Make them name options, as in --mines."""
    try:
        yield
    except MinesweeperError as refusal:
        refusal.detail = _with_options(refusal.detail)
        raise


def _with_options(message: str) -> str:
    return _FIELD.sub(lambda field: "--" + field[1].replace("_", "-"), message)
