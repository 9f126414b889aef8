"""Starting, finding and playing games."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request

from app import engine, errors
from app.engine import Status
from app.routers.dependencies import (
    TAKES_IDEMPOTENCY_KEY,
    Clock,
    CurrentPlayer,
    Db,
    Paging,
    Token,
    idempotency_key,
)
from app.routers.problems import problems
from app.schemas.common import Page
from app.schemas.games import Game, MoveResult, Moves, NewGame
from app.services import games, playing

router = APIRouter(prefix="/v1/games", tags=["Games"])


@router.post(
    "",
    status_code=201,
    openapi_extra=TAKES_IDEMPOTENCY_KEY,
    responses=problems(errors.IdempotencyKeyReused, errors.InvalidBoard),
)
async def create_game(
    request: Request, body: NewGame, player: CurrentPlayer, db: Db, clock: Clock
) -> Game:
    """Start a game. Without `seed` or `layout`, the first dig and its neighbours are safe."""
    game = await games.create(
        db, player=player, setup=body.setup(), key=idempotency_key(request, body), clock=clock
    )
    return Game.model_validate(game)


@router.post(
    "/{game_id}/moves",
    openapi_extra=TAKES_IDEMPOTENCY_KEY,
    responses=problems(
        errors.NotFound,
        errors.GameOver,
        errors.VersionConflict,
        errors.MoveLimitReached,
        errors.IdempotencyKeyReused,
        errors.OutOfBounds,
        errors.NoGuessUnavailable,
        errors.Overloaded,
    ),
)
async def play_moves(request: Request, game_id: str, body: Moves, token: Token) -> MoveResult:
    """Dig, flag, unflag or chord. All the moves are stored before the answer, or none is.

    A move with nothing to do, such as a dig on a flag, succeeds and changes nothing.
    """
    state = request.app.state  # Each dependency costs time, and this is the busiest route.
    answer = await playing.play(
        state.db,
        token=token,
        game_id=game_id,
        moves=[engine.Move(move.action, move.x, move.y) for move in body.moves],
        expected_version=body.expected_version,
        key=idempotency_key(request, body),
        pool=state.solver,
        clock=state.clock,
    )
    return MoveResult.model_validate(answer)


@router.get("")
async def list_games(
    player: CurrentPlayer,
    paging: Paging,
    db: Db,
    clock: Clock,
    status: Annotated[list[Status], Query(default_factory=list, description="May be repeated.")],
    mode: Literal["beginner", "intermediate", "expert", "custom", "daily"] | None = None,
) -> Page[Game]:
    """The player's games, last changed first. `status=ready&status=playing` is a resume menu."""
    page = await games.list_all(
        db, player=player, statuses=status, mode=mode, paging=paging, clock=clock
    )
    return Page[Game].model_validate(page)


@router.get("/{game_id}", responses=problems(errors.NotFound))
async def get_game(game_id: str, player: CurrentPlayer, db: Db, clock: Clock) -> Game:
    """One of the player's games, as it is now."""
    return Game.model_validate(await games.get(db, player=player, game_id=game_id, clock=clock))


@router.post(
    "/{game_id}/resign",
    openapi_extra=TAKES_IDEMPOTENCY_KEY,
    responses=problems(errors.NotFound, errors.GameOver, errors.IdempotencyKeyReused),
)
async def resign_game(request: Request, game_id: str, token: Token, db: Db, clock: Clock) -> Game:
    """Give up. The game ends, and is shown as a loss with no `X`."""
    game = await playing.resign(
        db, token=token, game_id=game_id, key=idempotency_key(request), clock=clock
    )
    return Game.model_validate(game)
