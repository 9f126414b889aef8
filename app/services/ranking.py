"""Why a game is not ranked."""

from dataclasses import replace
from datetime import datetime

from app import engine
from app.engine import Status
from app.services.saved_games import SavedGame

# The least 3BV that the community's rankings accept. A daily board is of intermediate size.
_LEAST_BBBV = {"beginner": 2, "intermediate": 30, "expert": 100, "daily": 30}
_FASTEST_HUMAN_BBBV_PER_SECOND = 15


def unranked_reason(game: SavedGame, now: datetime) -> str | None:
    """The first reason that applies. A finished game keeps the one that it ended with."""
    return game.unranked_reason if game.finished_at else _reason_in_play(game, game.time(now))


def finish(game: SavedGame, *, human: bool, in_one_request: bool) -> SavedGame:
    """A game whose last change ended it, with its end and its reason settled for good."""
    now = game.updated_at
    reason = _reason_in_play(game, now)
    if reason is None and game.state.status is Status.WON:
        bbbv, elapsed_ms = game.state.bbbv, game.elapsed_ms(now) or 0
        if bbbv < _LEAST_BBBV[game.mode]:
            reason = "low_3bv"
        elif in_one_request or (
            human and bbbv * 1000 > _FASTEST_HUMAN_BBBV_PER_SECOND * elapsed_ms
        ):
            reason = "implausible_speed"
    return replace(game, finished_at=now, unranked_reason=reason)


def _reason_in_play(game: SavedGame, now: datetime) -> str | None:
    if game.mode == "custom":
        return "custom"
    if game.seed is not None:
        return "seeded"
    if game.no_guess:
        return "no_guess"
    if game.offline_at:
        return "offline"
    # This holds for an attempt that was begun in time too: by now its date's replays are public.
    if game.date and now >= engine.closes_at(game.date):
        return "archive"
    if game.attempt and game.attempt > 1:
        return "retry"
    return game.unranked_reason  # A hint leaves its mark here.
