"""`minesweeper review`."""

import argparse
import json
import math
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from app.cli.files import add_file_arguments, print_warnings, read_file
from app.cli.insights import print_insights
from app.cli.solving import short_solver_run
from app.engine import FirstDig
from app.errors import InvalidBoard, InvalidRequest

if TYPE_CHECKING:
    from app.formats import Reading, TimedMove
    from app.solver import GameSummary, Review

_KINDS = ".avf, .evf, .rmv, .mvf or .rawvf"
_CAUSES: dict[str | None, str] = {
    "blunder": ". It was no guess, but a blunder: it was certain to hit a mine",
    "needless_guess": ". It was a guess, while another cell was proven safe",
    "weaker_guess": ". It was a guess, and there was a better one",
    "best_guess": ". It was bad luck: no other move won more often",
}


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("review", help="judge every dig of a game, or sum up many games")
    add_file_arguments(parser, f"a replay ({_KINDS}), one saved from this API, or a folder of them")
    parser.add_argument("more", nargs="*", default=[], metavar="FILE", help="others, to sum up")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--all", action="store_true", help="list one game's proven safe digs too")
    output.add_argument(
        "--json", action="store_true", help="print the review or the insights as the API does"
    )
    parser.set_defaults(run=run)


@short_solver_run()
def run(args: argparse.Namespace) -> None:
    if args.more or Path(args.file).is_dir():
        if args.all:
            raise InvalidRequest("--all lists the digs of one game. Give one file.")
        print_insights([args.file, *args.more], partial(_summarize, args), as_json=args.json)
        return
    reading = read_file(args)
    print_warnings(reading)
    layout, moves, review = _review(reading)
    if args.json:
        print(json.dumps(review.as_dict()))
    else:
        print(*_summary(layout, moves, review), "", sep="\n")
        print(*_table(moves, review, args.all), sep="\n")


def _summarize(args: argparse.Namespace, name: str) -> "GameSummary":
    from app import solver

    _, moves, review = _review(read_file(args, name))
    return solver.summarize(review, moves)


def _review(reading: "Reading") -> "tuple[list[str], list[TimedMove], Review]":
    if reading.layout is None or reading.moves is None:
        raise InvalidBoard(f"This file has no moves. Give a replay: {_KINDS}.")

    from app import solver

    review = solver.review_layout(
        reading.layout,
        reading.moves,
        opening=reading.opening,
        wasted=reading.wasted or (),
        first_dig=reading.first_dig or FirstDig.OPENING,
    )
    return reading.layout, reading.moves, review


def _summary(layout: list[str], moves: "list[TimedMove]", review: "Review") -> Iterator[str]:
    result = review.status.capitalize() if review.status else "Unfinished"
    yield f"{result}{f' in {_seconds(review.elapsed_ms)}' if review.elapsed_ms else ''}."
    mines = sum(row.count("*") for row in layout)
    yield f"Board: {len(layout[0])}x{len(layout)}, mines: {mines}, moves: {len(moves)}."
    if found := review.layout:
        yield (
            f"3BV: {found.bbbv}, ZiNi: {found.zini}, openings: {found.openings}, "
            f"islands: {found.islands}."
        )
    if stats := review.stats:
        speed = "unknown" if stats.bbbv_per_second is None else f"{stats.bbbv_per_second:.2f}"
        yield (
            f"3BV cleared: {stats.bbbv_cleared}, 3BV/s: {speed}, "
            f"efficiency: {stats.efficiency or 0:.2f}, clicks: {stats.total_clicks}, "
            f"of which wasted: {stats.total_clicks - stats.clicks}."
        )
    yield from _risks(review)


def _risks(review: "Review") -> Iterator[str]:
    """A blunder and an unprotected first dig are no guesses, so each gets a line of its own."""
    from app.solver import percent_label

    guesses = [each for each in review.moves if "guess" in (each.verdict or "")]
    odds = percent_label(math.prod(1 - (each.mine_probability or 0) for each in guesses))
    if review.survival_odds is None:
        yield f"Guesses: {review.guesses} or more. The game is too long to judge every move."
    elif guesses:
        yield f"Guesses: {review.guesses}, chance of surviving them all: {odds}."
    else:
        yield "Guesses: 0."
    for each in review.moves:
        if each.verdict == "opening" and each.mine_probability:
            risk = percent_label(each.mine_probability)
            yield f"The first dig was not protected, and had a risk of {risk}."
        if each.hit_cells:
            yield f"Move {each.index} lost the game{_CAUSES.get(each.verdict, '')}."


def _table(moves: "list[TimedMove]", review: "Review", with_safe_digs: bool) -> Iterator[str]:
    shown = [each for each in review.moves if with_safe_digs or each.verdict != "safe"]
    for each in shown:
        move = f"{each.action} ({each.x},{each.y})"
        yield f"{each.index:>5} {_seconds(moves[each.index].at_ms):>9}  {move:<14} {each.text}"
        if each.lesson:
            x, y = each.lesson.cell
            yield f"{'':<32}The easiest safe cell was ({x},{y}), by the technique {each.technique}."
    if left_out := len(review.moves) - len(shown):
        yield f"Digs and chords that were proven safe: {left_out}. --all lists them."


def _seconds(milliseconds: int | None) -> str:
    return "" if milliseconds is None else f"{milliseconds / 1000:.2f} s"
