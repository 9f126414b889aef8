"""A game's hint, replay and review."""

from typing import Literal

from fastapi import APIRouter, Request, Response

from app import errors
from app.routers.answering import write_json
from app.routers.callers import (
    TAKES_IDEMPOTENCY_KEY,
    CurrentPlayer,
    UncheckedToken,
    Viewer,
    idempotency_key,
)
from app.routers.dependencies import App, only_known_query
from app.routers.files import FILE, download
from app.routers.problems import problems
from app.schemas.coaching import Hint
from app.schemas.common import content
from app.schemas.replays import Replay
from app.schemas.reviews import Review
from app.services import coaching
from app.services.analysis import files

router = APIRouter(prefix="/v1/games/{game_id}", tags=["Games"])

NOT_REVEALED = (errors.GameNotFinished, errors.DailyStillLive, errors.ChallengeStillLive)


@router.post(
    "/hint",
    response_model=Hint,
    openapi_extra=TAKES_IDEMPOTENCY_KEY,
    responses=problems(errors.GameOver, errors.IdempotencyKeyReused, errors.PositionTooComplex),
)
async def request_hint(request: Request, game_id: str, token: UncheckedToken, app: App) -> Response:
    """What to dig and why, from the board alone. The game is no longer ranked afterwards."""
    key = idempotency_key(request)
    hint = await coaching.hint(app.groups, token=token, game_id=game_id, key=key)
    return await write_json(app, hint.game.cells, lambda: content(Hint, hint))


@router.get(
    "/replay",
    response_model=Replay,
    dependencies=[only_known_query()],
    responses={
        200: {"content": {"text/plain": FILE}},
        **problems(errors.Unauthorized, *NOT_REVEALED),
    },
    openapi_extra={"security": [{}, {"PlayerToken": []}]},
)
async def get_replay(
    game_id: str, viewer: Viewer, app: App, format: Literal["json", "rawvf"] = "json"
) -> Response:
    """A finished game, move by move. No token is needed for a game that is on a leaderboard.

    `format=rawvf` gives it as RAW video, which other programs play. That needs every click's time.
    """
    replay = await coaching.replay(app, viewer=viewer, game_id=game_id)
    if format == "rawvf":
        return download(await files.write_video(app, replay), format, replay.game.id)
    return await write_json(app, replay.size, lambda: content(Replay, replay))


@router.get("/review", response_model=Review, responses=problems(*NOT_REVEALED))
async def get_review(game_id: str, player: CurrentPlayer, app: App) -> Response:
    """Each dig and chord of a finished game, judged by what could be known at the time."""
    review = await coaching.review(app, player=player, game_id=game_id)
    return await write_json(app, 10 * len(review.moves), lambda: content(Review, review))
