"""`minesweeper review`."""

import argparse
import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

from app.cli.files import add_file_arguments, print_warnings, read_file
from app.cli.solving import short_solver_run
from app.engine import FirstDig, apply, layout_game
from app.errors import InvalidBoard

if TYPE_CHECKING:
    from app.formats import TimedMove
    from app.solver import Review


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("review", help="judge every dig of a recorded game")
    add_file_arguments(parser, "a replay (.avf, .evf, .rmv or .mvf), or a saved review request")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--all", action="store_true", help="list the proven safe digs too")
    output.add_argument(
        "--json", action="store_true", help="print what POST /v1/analysis/review answers"
    )
    parser.set_defaults(run=run)


@short_solver_run()
def run(args: argparse.Namespace) -> None:
    reading = read_file(args)
    print_warnings(reading)
    if reading.layout is None or reading.moves is None:
        raise InvalidBoard("This file has no moves. Give a replay: .avf, .evf, .rmv or .mvf.")

    from app import solver

    review = solver.review_layout(
        reading.layout,
        [each.move for each in reading.moves],
        first_dig=reading.first_dig or FirstDig.OPENING,
    )
    if args.json:
        print(json.dumps(review.as_dict()))
    else:
        print(*_summary(reading.layout, reading.moves, review), "", sep="\n")
        print(*_table(reading.moves, review, args.all), sep="\n")


def _summary(layout: list[str], moves: "list[TimedMove]", review: "Review") -> Iterator[str]:
    from app.solver import percent_label

    end = apply(layout_game(layout), *(each.move for each in moves))
    result = end.status.capitalize() if end.is_over else "Unfinished"
    time = f" in {_seconds(moves[-1])}" if moves and moves[-1].at_ms else ""
    yield f"{result}{time}."
    yield f"Board: {end.width}x{end.height}, mines: {end.mines}, moves: {len(moves)}."
    if found := review.layout:
        yield (
            f"3BV: {found.bbbv}, ZiNi: {found.zini}, openings: {found.openings}, "
            f"islands: {found.islands}."
        )
    odds = "unknown" if review.survival_odds is None else percent_label(review.survival_odds)
    yield f"Guesses: {review.guesses}, chance of surviving them all: {odds}."


def _table(moves: "list[TimedMove]", review: "Review", with_safe_digs: bool) -> Iterator[str]:
    shown = [each for each in review.moves if with_safe_digs or each.verdict != "safe"]
    for each in shown:
        move = f"{each.action} ({each.x},{each.y})"
        yield f"{each.index:>5} {_seconds(moves[each.index]):>9}  {move:<14} {each.text}"
    if left_out := len(review.moves) - len(shown):
        yield f"Digs and chords that were proven safe: {left_out}. --all lists them."


def _seconds(move: "TimedMove") -> str:
    return "" if move.at_ms is None else f"{move.at_ms / 1000:.2f} s"
