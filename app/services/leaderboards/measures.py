"""What the leaderboards of a size can rank by. A new measure is one entry in `MEASURES`."""

from collections.abc import Callable
from dataclasses import dataclass

from app.services.games import SavedGame


@dataclass(frozen=True, slots=True)
class WonGame:
    game: SavedGame
    # Its time if it is ranked, and otherwise None.
    ms: int | None
    # These two are None unless it is a win among the player's fair games.
    win_streak: int | None = None
    mastery: int | None = None


@dataclass(frozen=True, slots=True)
class Measure:
    # A win's score, or None if it has none.
    value: Callable[[WonGame], int | None]
    more_is_better: bool = False
    # A score that many games make together has no replay, and belongs to no week or month.
    is_of_one_game: bool = True


def _flagless(won: WonGame) -> int | None:
    return won.ms if won.game.state.flagless else None


def _speed(won: WonGame) -> int | None:
    return _thousandths(won.game.state.bbbv * 1000, won.ms) if won.ms else None


def _efficiency(won: WonGame) -> int | None:
    game = won.game
    # The releases that kept no `fair` did not count wasted clicks either.
    if won.ms is None or game.fair is None:
        return None
    return _thousandths(game.state.bbbv, game.state.clicks + game.wasted_clicks)


def _thousandths(dividend: int, divisor: int) -> int:
    """A half rounds up."""
    return (2000 * dividend + divisor) // (2 * divisor)


MEASURES = {
    "time": Measure(lambda won: won.ms),
    "flagless": Measure(_flagless),
    "speed": Measure(_speed, more_is_better=True),
    "efficiency": Measure(_efficiency, more_is_better=True),
    "win_streak": Measure(lambda won: won.win_streak, more_is_better=True, is_of_one_game=False),
    "mastery": Measure(lambda won: won.mastery, more_is_better=True, is_of_one_game=False),
}
