"""Every refusal that the project makes. Each has a stable `code`; none knows HTTP.

MinesweeperError
  the caller      Unauthorized, NotFound, MethodNotAllowed
  the account     SignUpDisabled, NameLocked, CannotLink
  the input       InvalidRequest, BodyTooLarge, UnsupportedMediaType, OutOfBounds, InvalidBoard
  a file          UnsupportedFormat, UnreadablePicture
  the game        GameOver, GameNotFinished, VersionConflict, MoveLimitReached, TooManyGames,
                  IdempotencyKeyReused
  the daily       DailyNotOpen, DailyStillLive, SpareTooEarly
  a challenge     ChallengeNotStarted, ChallengeClosed, ChallengeFull, ChallengeStillLive,
                  NotTheCreator
  the solver      ImpossiblePosition, PositionTooComplex, NoGuessUnavailable
  try again       RateLimited, Overloaded, DatabaseUnavailable (each a TryAgainLater)
"""

from collections.abc import Sequence
from typing import ClassVar


class MinesweeperError(Exception):
    """A refusal. Its `detail` says what to change."""

    code: ClassVar[str] = "internal_error"

    def __init__(self, detail: str) -> None:
        super().__init__(detail)
        self.detail = detail


class Unauthorized(MinesweeperError):
    code = "unauthorized"

    @classmethod
    def unknown_token(cls) -> "Unauthorized":
        return cls(
            "This route takes a player's token, in the header Authorization: Bearer <token>, and "
            "that is missing, unknown or revoked. To be the same player again, use another of "
            "their tokens, their recovery code at POST /v1/players/recover, or the login of the "
            "site or app that they play on. POST /v1/players makes a new player."
        )


class NotFound(MinesweeperError):
    code = "not_found"


class MethodNotAllowed(MinesweeperError):
    code = "method_not_allowed"


class SignUpDisabled(MinesweeperError):
    code = "sign_up_disabled"


class NameLocked(MinesweeperError):
    code = "name_locked"


class CannotLink(MinesweeperError):
    code = "cannot_link"


class DailyNotOpen(MinesweeperError):
    code = "daily_not_open"


class InvalidRequest(MinesweeperError):
    """Blames one `field`, or several `fields`, each with its own message."""

    code = "invalid_request"

    def __init__(
        self, detail: str, *, field: str | None = None, fields: Sequence[tuple[str, str]] = ()
    ) -> None:
        super().__init__(detail)
        self.fields = [(field, detail)] if field else list(fields)


class BodyTooLarge(MinesweeperError):
    code = "body_too_large"


class UnsupportedMediaType(MinesweeperError):
    code = "unsupported_media_type"


class OutOfBounds(MinesweeperError):
    code = "out_of_bounds"


class InvalidBoard(MinesweeperError):
    code = "invalid_board"


class UnsupportedFormat(MinesweeperError):
    code = "unsupported_format"


class UnreadablePicture(MinesweeperError):
    code = "unreadable_picture"


class GameConflict(MinesweeperError):
    """A change that the game's present state refuses. The service attaches that `game`."""

    def __init__(self, detail: str, *, game: object = None) -> None:
        super().__init__(detail)
        self.game = game


class GameOver(GameConflict):
    code = "game_over"


class VersionConflict(GameConflict):
    code = "version_conflict"


class GameNotFinished(MinesweeperError):
    code = "game_not_finished"


class MoveLimitReached(MinesweeperError):
    code = "move_limit_reached"


class TooManyGames(MinesweeperError):
    code = "too_many_games"


class DailyStillLive(MinesweeperError):
    code = "daily_still_live"


class SpareTooEarly(MinesweeperError):
    code = "spare_too_early"


class ChallengeNotStarted(MinesweeperError):
    code = "challenge_not_started"


class ChallengeClosed(MinesweeperError):
    code = "challenge_closed"


class NotTheCreator(MinesweeperError):
    code = "not_the_creator"


class ChallengeFull(MinesweeperError):
    code = "challenge_full"


class ChallengeStillLive(MinesweeperError):
    code = "challenge_still_live"


class NoPuzzles(MinesweeperError):
    code = "no_puzzles"


class IdempotencyKeyReused(MinesweeperError):
    code = "idempotency_key_reused"


class ImpossiblePosition(MinesweeperError):
    """No layout fits.

    `reason` is `numbers` (those at `cells` cannot all be met), `flags` (they could be, but for
    the trusted flags) or `total` (only totals from `min_mines` to `max_mines` can fit). Without a
    grid, `constraints` holds the indices of the constraints in place of `cells`.
    """

    code = "impossible_position"

    def __init__(
        self,
        detail: str,
        *,
        reason: str = "numbers",
        cells: Sequence[tuple[int, int]] = (),
        constraints: Sequence[int] = (),
        min_mines: int | None = None,
        max_mines: int | None = None,
    ) -> None:
        super().__init__(detail)
        self.reason = reason
        self.cells = list(cells)
        self.constraints = list(constraints)
        self.min_mines = min_mines
        self.max_mines = max_mines


class PositionTooComplex(MinesweeperError):
    code = "position_too_complex"


class NoGuessUnavailable(MinesweeperError):
    code = "no_guess_unavailable"


class TryAgainLater(MinesweeperError):
    """The same request may succeed after `retry_after` seconds."""

    def __init__(self, detail: str, *, retry_after: int = 1) -> None:
        super().__init__(detail)
        self.retry_after = retry_after


class RateLimited(TryAgainLater):
    code = "rate_limited"


class Overloaded(TryAgainLater):
    code = "overloaded"


class DatabaseUnavailable(TryAgainLater):
    code = "database_unavailable"
