"""Each dig and chord of a game, judged by what could be known when it was made."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from app import engine
from app.arguments import integer, pair, whole_number
from app.engine import Action, Cell, FirstDig, GameState, Layout, Move, Outcome, Position
from app.errors import InvalidRequest, MoveLimitReached, PositionTooComplex
from app.formats import TimedMove, WastedClick
from app.solver.coach.explanation import lesson, technique_needed
from app.solver.coach.review.judge import Judge, Judgement
from app.solver.coach.review.results import JudgedMove, Review, describe
from app.solver.coach.review.single_numbers import SingleNumbers
from app.solver.counting.budget import Budget

__all__ = ["JudgedMove", "Review", "play_layout", "review", "review_layout"]

_GUESSES = ("best_guess", "weaker_guess", "needless_guess")
_FLAG, _MINE, _ZERO = b"F*0"
_MOST_STEPS_TO_TEACH = 500_000_000
_STEPS_PER_PROOF = 500_000
_STEPS_PER_CELL_OF_A_PROOF = 30


def review(
    game: GameState,
    moves: Sequence[Move | TimedMove],
    budget: Budget | None = None,
    *,
    wasted: Sequence[WastedClick] = (),
) -> Review:
    """Judge the moves that were made in a game. Luck changes no verdict.

    >>> from app.engine import dig, layout_game
    >>> found = review(layout_game(["*..", "...", "..."]), [dig(1, 0), dig(0, 1)])
    >>> found.moves[1].verdict, found.moves[1].mine_probability
    ('needless_guess', 0.2)
    """
    end = engine.apply(engine.restart(game), *_untimed(moves))
    if game.status == engine.Status.RESIGNED and not end.is_over:
        end = engine.resign(end)
    return _review(end, moves, wasted, budget or Budget())


def review_layout(
    layout: Sequence[str],
    moves: Sequence[Move | TimedMove],
    *,
    opening: Sequence[str] | None = None,
    first_dig: str = FirstDig.OPENING,
    wasted: Sequence[WastedClick] = (),
    budget: Budget | None = None,
) -> Review:
    """Judge a game that was played anywhere, on these rows of `*` and `.`.

    `opening` is the board before any move, if it was not all covered. Raises InvalidBoard, or
    OutOfBounds or InvalidRequest with the number of a click that does not fit the game.
    """
    end = play_layout(layout, moves, opening=opening, first_dig=first_dig, wasted=wasted).state
    return _review(end, moves, wasted, budget or Budget())


def play_layout(
    layout: Sequence[str],
    moves: Sequence[Move | TimedMove],
    *,
    opening: Sequence[str] | None = None,
    first_dig: str = FirstDig.OPENING,
    wasted: Sequence[WastedClick] = (),
) -> Outcome:
    """Check and play a game as `review_layout` does, without judging it."""
    if first_dig not in list(FirstDig):
        raise InvalidRequest("`first_dig` must be opening, safe or any.", field="first_dig")
    start = engine.resumed_game(layout, opening) if opening else engine.layout_game(layout)
    position = Position(start.cells, start.width, start.height, start.mines)
    for number, click in enumerate(wasted):
        position.checked(f"wasted.{number}", (click.x, click.y))
        whole_number(f"wasted.{number}.before_move", click.before_move, most=len(moves))
    return _played(replace(start, first_dig=FirstDig(first_dig)), _untimed(moves))


def _untimed(moves: Sequence[Move | TimedMove]) -> list[Move]:
    return [Move(move[0], *pair("moves", move[1:3])) for move in moves]


def _played(start: GameState, moves: Sequence[Move]) -> Outcome:
    """The game after moves that must all fit its layout."""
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
    return outcome


def _review(
    end: GameState,
    moves: Sequence[Move | TimedMove],
    wasted: Sequence[WastedClick],
    budget: Budget,
) -> Review:
    times = [_time_of(move) for move in moves]
    judged = _judge(engine.restart(end), _untimed(moves), _think_times(times, wasted), budget)
    risks = [entry.mine_probability for entry in judged if entry.mine_probability is not None]
    odds = math.prod((1 - risk for risk in risks), start=1.0)
    elapsed_ms = times[-1] if times and end.is_over else None
    return Review(
        moves=judged,
        guesses=sum(entry.verdict in _GUESSES for entry in judged),
        survival_odds=odds if len(risks) == len(judged) else None,
        layout=engine.measure(end.layout) if end.layout else None,
        status=end.status if end.is_over else None,
        elapsed_ms=elapsed_ms,
        stats=end.stats(elapsed_ms, wasted=len(moves) + len(wasted) - end.clicks),
    )


def _time_of(click: object) -> int | None:
    at_ms = getattr(click, "at_ms", None)
    return None if at_ms is None else max(0, integer("at_ms", at_ms))


def _think_times(times: list[int | None], wasted: Sequence[WastedClick]) -> list[int | None]:
    """For each move, the time since the click before it, or else since the clock started."""
    before = [0, *times]
    for click in wasted:
        before[min(click.before_move, len(times))] = _time_of(click)
    return [
        None if at is None or since is None else max(0, at - since)
        for at, since in zip(times, before, strict=False)
    ]


def _judge(
    start: GameState, moves: list[Move], think_times: list[int | None], budget: Budget
) -> list[JudgedMove]:
    if (layout := start.layout) is None:
        return []
    judge, starts_covered = Judge(start, budget), not start.cells.strip(b"#F")
    judged: list[tuple[JudgedMove, Judgement]] = []
    for number, dug, cells in engine.trace_digs(start, moves):
        move = moves[number]
        try:
            if starts_covered and not judged:
                found = judge.judge_opening(move, _true_rule(start, layout.numbers[dug[0]]))
            else:
                found = judge.judge(move, dug, cells)
        except PositionTooComplex:
            found = Judgement()
        hit = _mines_among(dug, layout)
        entry = JudgedMove(
            number,
            *move,
            mine_probability=found.mine_probability,
            verdict=found.verdict,
            better=found.better,
            win_loss=found.win_loss,
            text="",
            hit_cells=hit,
            wrong_flags=_wrong_flags(move, cells, layout) if hit else [],
            think_ms=think_times[number],
            win_estimate=found.win_estimate,
        )
        text = describe(entry, had_safe_cell=found.had_safe_cell)
        judged.append((replace(entry, text=text), found))
    # The game is played a second time for the proofs, so that they never cost a move its verdict.
    with budget.portion(_MOST_STEPS_TO_TEACH) as part:
        return list(_with_proofs(start, moves, judged, part))


def _true_rule(start: GameState, first_number: int) -> FirstDig:
    """A first dig that showed a number other than 0 cannot have been promised an opening."""
    is_disproved = start.first_dig == FirstDig.OPENING and first_number != _ZERO
    return FirstDig.SAFE if is_disproved else start.first_dig


def _with_proofs(
    start: GameState, moves: list[Move], judged: list[tuple[JudgedMove, Judgement]], budget: Budget
) -> Iterator[JudgedMove]:
    """Each entry with its technique and its lesson, as far as the budget reaches."""
    single_numbers = SingleNumbers(start, budget)
    for (entry, found), (_, _, cells) in zip(judged, engine.trace_digs(start, moves), strict=True):
        technique = "satisfied" if found.verdict == "safe" and not found.hard_cells else None
        missed = None
        is_miss = found.had_safe_cell and found.verdict in ("needless_guess", "blunder")
        if budget.left and (is_miss or found.hard_cells):
            position = Position(bytes(cells), start.width, start.height, start.mines)
            with suppress(PositionTooComplex):
                budget.spend(_STEPS_PER_PROOF + _STEPS_PER_CELL_OF_A_PROOF * len(cells))
                if is_miss:
                    missed = lesson(position, budget=budget)
                    technique = missed.technique if missed else None
                else:
                    settled = single_numbers.settled(cells)
                    technique = technique_needed(position, found.hard_cells, settled, budget)
        yield replace(entry, technique=technique, lesson=missed)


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
