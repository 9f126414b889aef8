"""A game's hint, replay and review."""

from fastapi import APIRouter, Request

from app import errors
from app.routers.dependencies import (
    TAKES_IDEMPOTENCY_KEY,
    Clock,
    CurrentPlayer,
    Db,
    Token,
    Viewer,
    idempotency_key,
)
from app.routers.problems import problems
from app.schemas.coaching import Hint, Replay, Review
from app.services import coaching

router = APIRouter(prefix="/v1/games/{game_id}", tags=["Games"])

_NOT_REVEALED = (errors.NotFound, errors.GameNotFinished, errors.DailyStillLive)


@router.post(
    "/hint",
    openapi_extra=TAKES_IDEMPOTENCY_KEY,
    responses=problems(
        errors.NotFound,
        errors.GameOver,
        errors.IdempotencyKeyReused,
        errors.PositionTooComplex,
        errors.Overloaded,
    ),
)
async def request_hint(request: Request, game_id: str, token: Token, db: Db, clock: Clock) -> Hint:
    """What to dig and why, from the board alone. The game is no longer ranked afterwards."""
    game, hint = await coaching.hint(
        db,
        token=token,
        game_id=game_id,
        key=idempotency_key(request),
        pool=request.app.state.solver,
        clock=clock,
    )
    return Hint.model_validate({"game": game, **hint._asdict()})


@router.get(
    "/replay",
    responses=problems(errors.Unauthorized, *_NOT_REVEALED),
    openapi_extra={"security": [{}, {"PlayerToken": []}]},
)
async def get_replay(game_id: str, viewer: Viewer, db: Db, clock: Clock) -> Replay:
    """A finished game, move by move. No token is needed for a game that is on a leaderboard."""
    replay = await coaching.replay(db, viewer=viewer, game_id=game_id, clock=clock)
    return Replay.model_validate(replay)


@router.get("/review", responses=problems(*_NOT_REVEALED, errors.Overloaded))
async def get_review(
    request: Request, game_id: str, player: CurrentPlayer, db: Db, clock: Clock
) -> Review:
    """Each dig and chord of a finished game, judged by what could be known at the time."""
    pool = request.app.state.solver
    review = await coaching.review(db, player=player, game_id=game_id, pool=pool, clock=clock)
    return Review.model_validate(review)
