"""Each dig and chord of a game, judged by what could be known when it was made."""

import math
from collections.abc import Sequence
from dataclasses import replace

from app import engine
from app.arguments import pair
from app.engine import Action, Cell, FirstDig, GameState, Layout, Move
from app.errors import InvalidRequest, MoveLimitReached, PositionTooComplex
from app.formats import TimedMove
from app.solver.coach.review.judge import Judge, Judgement
from app.solver.coach.review.results import JudgedMove, Review
from app.solver.coach.review.wording import describe
from app.solver.counting.budget import Budget

__all__ = ["JudgedMove", "Review", "review", "review_layout"]

_GUESSES = ("best_guess", "weaker_guess", "needless_guess")
_FLAG, _MINE = b"F*"


def review(game: GameState, moves: Sequence[Move], budget: Budget | None = None) -> Review:
    """Judge the moves that were made in a game. Luck changes no verdict.

    >>> from app.engine import dig, layout_game
    >>> found = review(layout_game(["*..", "...", "..."]), [dig(1, 0), dig(0, 1)])
    >>> found.moves[1].verdict, found.moves[1].mine_probability
    ('needless_guess', 0.2)
    """
    moves = [Move(action, *pair("moves", (x, y))) for action, x, y, *_ in moves]
    start = engine.restart(game)
    if start.layout is None:  # The first of these digs places the mines, if there is one.
        start = engine.restart(engine.apply(start, *moves))
    return _review(start, moves, budget or Budget())


def review_layout(
    layout: Sequence[str],
    moves: Sequence[Move | TimedMove],
    *,
    opening: Sequence[str] | None = None,
    first_dig: str = FirstDig.OPENING,
    budget: Budget | None = None,
) -> Review:
    """Judge a game that was played anywhere, on these rows of `*` and `.`.

    `opening` is the board before any move, if it was not all covered. Raises InvalidBoard, or
    OutOfBounds or InvalidRequest with the number of a move that does not fit the layout.
    """
    if first_dig not in list(FirstDig):
        raise InvalidRequest("`first_dig` must be opening, safe or any.", field="first_dig")
    start = engine.resumed_game(layout, opening) if opening else engine.layout_game(layout)
    start = replace(start, first_dig=FirstDig(first_dig))
    plain = [Move(move[0], *pair("moves", move[1:3])) for move in moves]
    _check_fit(start, plain)
    return _review(start, plain, budget or Budget())


def _check_fit(start: GameState, moves: Sequence[Move]) -> None:
    try:
        outcome = engine.apply_all(start, moves)
    except MoveLimitReached:
        raise InvalidRequest(
            f"A game of this size has at most {engine.move_limit(start):,} moves.", field="moves"
        ) from None
    end, applied = outcome.state, outcome.applied
    if start.first_dig != FirstDig.ANY and end.is_over and not end.cells.strip(b"#FX"):
        raise InvalidRequest(
            f"Move {applied - 1}, counting from 0, is the first dig and hits a mine. If that "
            "was possible in this game, set `first_dig` to any.",
            field=f"moves.{applied - 1}",
        )
    if applied < len(moves):
        raise InvalidRequest(
            f"Move {applied}, counting from 0, comes after the game was {end.status} on this "
            "layout. Check the layout, and that x is the column and y the row.",
            field=f"moves.{applied}",
        )


def _review(start: GameState, moves: Sequence[Move], budget: Budget) -> Review:
    if (layout := start.layout) is None:
        return Review([], 0, 1.0, None)
    judge, starts_covered = Judge(start, budget), not start.cells.strip(b"#F")
    judged: list[JudgedMove] = []
    for number, dug, cells in engine.trace_digs(start, moves):
        move = moves[number]
        try:
            is_opening = starts_covered and not judged
            found = judge.judge_opening(move) if is_opening else judge.judge(move, dug, cells)
        except PositionTooComplex:
            found = Judgement()
        hit = _mines_among(dug, layout)
        flags = _wrong_flags(move, cells, layout) if hit else []
        risk, verdict, better, win_loss, _ = found
        entry = JudgedMove(number, *move, risk, verdict, better, win_loss, "", hit, flags)
        judged.append(replace(entry, text=describe(entry, had_safe_cell=found.had_safe_cell)))
    risks = [entry.mine_probability for entry in judged if entry.mine_probability is not None]
    odds = math.prod((1 - risk for risk in risks), start=1.0)
    guesses = sum(entry.verdict in _GUESSES for entry in judged)
    return Review(
        judged, guesses, odds if len(risks) == len(judged) else None, engine.measure(layout)
    )


def _mines_among(dug: list[int], layout: Layout) -> list[Cell]:
    return [engine.cell_at(index, layout.width) for index in dug if layout.numbers[index] == _MINE]


def _wrong_flags(move: Move, cells: bytearray, layout: Layout) -> list[Cell]:
    if move.action != Action.CHORD:
        return []
    return [
        engine.cell_at(index, layout.width)
        for index in engine.neighbours(move.y * layout.width + move.x, layout.width, layout.height)
        if cells[index] == _FLAG and layout.numbers[index] != _MINE
    ]
