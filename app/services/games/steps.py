"""The changes that a game can undergo, and what each makes of it. Nothing here does any I/O."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, TypeAlias

from app import engine
from app.engine import Action, GameState, Move, Status
from app.errors import GameOver, VersionConflict
from app.runtime.clock import TOLERANCE
from app.runtime.work import SMALL
from app.services.games.game import MILLISECOND, Click, SavedGame, elapsed_ms
from app.services.games.modes import mode_of

# A move costs about as much as handling this many cells.
_CELLS_A_MOVE = 10
_DIGGING = (Action.DIG, Action.CHORD)


@dataclass(frozen=True, slots=True)
class Play:
    moves: Sequence[Move]
    # When each move was clicked, by the device.
    times_ms: Sequence[int | None]
    expected_version: int | None = None
    # For moves that are too slow to apply under a lock: a state, and what they make of it.
    prepared: tuple[GameState, engine.Outcome] | None = None

    def size(self, state: GameState) -> int:
        return len(state.cells) + _CELLS_A_MOVE * len(self.moves)


@dataclass(frozen=True, slots=True)
class Pause:
    pass


@dataclass(frozen=True, slots=True)
class Resume:
    pass


@dataclass(frozen=True, slots=True)
class Resign:
    pass


@dataclass(frozen=True, slots=True)
class GoOffline:
    """The player is given the layout."""


@dataclass(frozen=True, slots=True)
class TakeHint:
    """The player is given a hint, which was worked out for this state."""

    state: GameState | None = None


Change: TypeAlias = Play | Pause | Resume | Resign | GoOffline | TakeHint


@dataclass(frozen=True, slots=True)
class Stepped:
    """The game after a change, the clicks to log, and how many moves were read."""

    game: SavedGame
    clicks: Sequence[Click] = ()
    applied: int = 0

    @property
    def has_moved(self) -> bool:
        return any(not click.is_wasted for click in self.clicks)


class Unprepared(Exception):
    """The change needs slow work on this game first. Do that, and submit it with the result."""

    def __init__(self, game: SavedGame) -> None:
        self.game = game


def step(game: SavedGame, change: Change, now: datetime) -> Stepped:
    """The game after one change. Raises the refusal that its player is to get, or Unprepared."""
    require_unfinished(game)
    now = max(now, game.updated_at)  # Another replica's clock may be ahead.
    changed: dict[str, Any] = {}
    match change:
        case Play():
            return _play(game, change, now)
        case Resign():
            changed = _with_state(game, engine.resign(game.state), now)
        case Pause() if not game.paused_at:
            changed = {"paused_at": now, "unranked_reason": game.unranked_reason or "paused"}
        case Resume() if game.paused_at:
            changed = _with_state(game, game.state, now)
        case GoOffline() if not game.offline_at:
            changed = {"offline_at": now}
        case TakeHint(state) if state != game.state:
            raise Unprepared(game)
        case TakeHint() if game.fair and not game.disqualified:
            changed = {"unranked_reason": game.unranked_reason or "hint", "disqualified": True}
        case TakeHint() if mode_of(game).unranked_reason(game, now) is None:
            changed = {"unranked_reason": "hint"}
    if changed:
        changed |= {"version": game.version + 1, "updated_at": now}
    return Stepped(_replaced(game, changed))


def with_clock_checked(game: SavedGame, now: datetime, stepped_back_to: datetime) -> SavedGame:
    """Unranks a game whose time has been shortened by a step back of the server's clock."""
    if game.started_at is None or game.unranked_reason:
        return game
    was_running = max(game.created_at, game.started_at) < stepped_back_to
    has_stepped_back = was_running or now < game.updated_at - TOLERANCE
    return replace(game, unranked_reason="clock_changed") if has_stepped_back else game


def require_unfinished(game: SavedGame) -> None:
    if game.state.is_over:
        raise GameOver(f"The game is over ({game.status}). Start a new one.")


def _play(game: SavedGame, play: Play, now: datetime) -> Stepped:
    if play.expected_version not in (None, game.version):
        raise VersionConflict(
            f"The game is at version {game.version}, not {play.expected_version}. "
            "Continue from `game`."
        )
    mode_of(game).check_move(game, now)
    outcome = _outcome(game, play)
    clicks = _timed_clicks(game, play, outcome.changed, now)
    changed: dict[str, Any] = {
        "wasted_clicks": game.wasted_clicks + outcome.changed.count(False),
        "last_click_ms": max(game.last_click_ms, *(click.at_ms or 0 for click in clicks)),
    }
    if outcome.recorded:
        changed |= _with_state(game, outcome.state, now)
        changed |= {"version": game.version + 1, "updated_at": now}
    return Stepped(_replaced(game, changed), _within_limit(game, clicks), outcome.applied)


def _outcome(game: SavedGame, play: Play) -> engine.Outcome:
    if play.prepared and play.prepared[0] == game.state:
        return play.prepared[1]
    if play.size(game.state) > SMALL or (game.no_guess and game.state.layout is None):
        raise Unprepared(game)
    return engine.apply_all(game.state, play.moves)


def _timed_clicks(
    game: SavedGame, play: Play, changed: Sequence[bool], now: datetime
) -> list[Click]:
    """A device's time is kept between that of the click before it and the server's own."""
    arrival = None if game.offline_at else elapsed_ms(game, now) or 0
    earliest, has_started = game.last_click_ms, game.started_at is not None
    clicks = []
    # Moves after the one that ended the game have no entry in `changed`.
    for move, sent, has_changed in zip(play.moves, play.times_ms, changed, strict=False):
        has_started = has_started or (has_changed and move.action in _DIGGING)
        at_ms = min((each for each in (sent, arrival) if each is not None), default=None)
        if at_ms is not None:
            at_ms = earliest = max(earliest, at_ms) if has_started else 0
        clicks.append(Click(move, at_ms, is_wasted=not has_changed))
    return clicks


def _within_limit(game: SavedGame, clicks: Sequence[Click]) -> list[Click]:
    """The log takes as many wasted clicks as the game takes moves. More are only counted."""
    room = engine.move_limit(game.state) - game.wasted_clicks
    kept = []
    for click in clicks:
        room -= click.is_wasted
        if room >= 0 or not click.is_wasted:
            kept.append(click)
    return kept


def _with_state(game: SavedGame, state: GameState, now: datetime) -> dict[str, Any]:
    """The first dig starts the clock, and any change to the board ends a pause."""
    has_dug = state.status not in (Status.READY, Status.RESIGNED)
    pause_ms = (now - game.paused_at) // MILLISECOND if game.paused_at and game.started_at else 0
    return {
        "state": state,
        "started_at": game.started_at or (now if has_dug else None),
        "paused_at": None,
        "paused_ms": game.paused_ms + pause_ms,
    }


def _replaced(game: SavedGame, changed: dict[str, Any]) -> SavedGame:
    return replace(game, requests=game.requests + 1, **changed)
