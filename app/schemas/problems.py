"""The body of every error: an RFC 9457 problem, and the status that each refusal gets."""

from http.client import responses
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field

from app import errors
from app.errors import MinesweeperError
from app.schemas.common import Cell, ResponseModel
from app.schemas.games import Game
from app.schemas.open_sets import Impossibility, known_values

_ERRORS_BY_STATUS: dict[int, list[type[MinesweeperError]]] = {
    401: [errors.Unauthorized],
    403: [errors.SignUpDisabled, errors.NameLocked, errors.NotTheCreator],
    404: [errors.NotFound, errors.DailyNotOpen],
    405: [errors.MethodNotAllowed],
    409: [
        errors.GameOver,
        errors.GameNotFinished,
        errors.VersionConflict,
        errors.DailyStillLive,
        errors.IdempotencyKeyReused,
        errors.MoveLimitReached,
        errors.TooManyGames,
        errors.CannotLink,
        errors.SpareTooEarly,
        errors.ChallengeNotStarted,
        errors.ChallengeClosed,
        errors.ChallengeFull,
        errors.ChallengeStillLive,
        errors.NoPuzzles,
    ],
    413: [errors.BodyTooLarge],
    415: [errors.UnsupportedMediaType, errors.UnsupportedFormat],
    422: [
        errors.InvalidRequest,
        errors.OutOfBounds,
        errors.InvalidBoard,
        errors.UnreadablePicture,
        errors.ImpossiblePosition,
        errors.PositionTooComplex,
        errors.NoGuessUnavailable,
    ],
    429: [errors.RateLimited],
    500: [MinesweeperError],
    503: [errors.Overloaded, errors.DatabaseUnavailable],
}
STATUS_BY_CODE = {
    error.code: status for status, kinds in _ERRORS_BY_STATUS.items() for error in kinds
}
_USUAL_CODES = {status: _ERRORS_BY_STATUS[status][0].code for status in (413, 422, 429, 500)}
# Python's names for these two depend on its version, so they are given as RFC 9110 has them.
_TITLES = {**responses, 413: "Content Too Large", 422: "Unprocessable Content"}


def _extension() -> Any:
    """A member that only some codes have, and that the others leave out."""
    return Field(default=None, exclude_if=lambda value: value is None)


class FieldError(ResponseModel):
    field: str
    """A path into the body, such as `moves.0.x`, or the name of a parameter or header."""
    message: str


class Problem(BaseModel):
    """Why a request was refused. Branch on `code`, and show or log `detail`."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    type: str
    """Always `about:blank`: `code` tells problems apart."""
    title: str
    status: int
    code: Annotated[str, known_values(*STATUS_BY_CODE)]
    """Its meaning never changes."""
    detail: str
    """What to change, in words."""
    errors: list[FieldError] | None = _extension()
    """With `invalid_request`: the fields at fault."""
    game: Game | None = _extension()
    """With `game_over` and `version_conflict`: the game as it is now."""
    reason: Impossibility | None = _extension()
    """With `impossible_position`: which part of the position is at fault."""
    cells: list[Cell] | None = _extension()
    """With `impossible_position`: numbers that cannot all be met."""
    constraints: list[int] | None = _extension()
    """With `impossible_position`: the indices of constraints that cannot all be met."""
    min_mines: int | None = _extension()
    """With `impossible_position`: the lowest total that fits."""
    max_mines: int | None = _extension()
    """With `impossible_position`: the highest total that fits."""

    @classmethod
    def of(cls, error: MinesweeperError) -> Self:
        return cls.of_status(
            STATUS_BY_CODE[error.code], error.detail, error.code, **_extensions(error)
        )

    @classmethod
    def of_status(cls, status: int, detail: str, code: str = "", **extensions: Any) -> Self:
        """A refusal that has no code of ours takes one from its title, such as `forbidden`."""
        title = _TITLES.get(status, "Error")
        return cls(
            type="about:blank",
            title=title,
            status=status,
            code=code or _USUAL_CODES.get(status) or title.lower().replace(" ", "_"),
            detail=_encodable(detail),
            **extensions,
        )


def _extensions(error: MinesweeperError) -> dict[str, Any]:
    match error:
        case errors.InvalidRequest(fields=fields) if fields:
            return {
                "errors": [
                    FieldError(field=_encodable(field), message=_encodable(message))
                    for field, message in fields
                ]
            }
        case errors.GameConflict():
            return {"game": error.game}
        case errors.ImpossiblePosition():
            return {
                "reason": error.reason,
                "cells": [Cell(x=x, y=y) for x, y in error.cells] or None,
                "constraints": error.constraints or None,
                "min_mines": error.min_mines,
                "max_mines": error.max_mines,
            }
    return {}


def _encodable(text: str) -> str:
    """Messages quote what callers sent, and JSON lets them send half a surrogate pair."""
    return text.encode(errors="backslashreplace").decode()
