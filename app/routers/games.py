"""Starting, finding and playing games."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response

from app import errors
from app.engine import Status
from app.routers.answering import write_json
from app.routers.callers import (
    TAKES_IDEMPOTENCY_KEY,
    CurrentPlayer,
    UncheckedToken,
    idempotency_key,
)
from app.routers.dependencies import App, Paging
from app.routers.problems import problems
from app.schemas.common import content
from app.schemas.games import Game, GamePage, ModeName, MoveResult, Moves, NewGame, RulesName
from app.services import games, practice

router = APIRouter(prefix="/v1/games", tags=["Games"])


async def _wanted(
    status: Annotated[list[Status], Query(default_factory=list, description="May be repeated.")],
    mode: ModeName | None = None,
    rules: RulesName | None = None,
    shared: Annotated[bool | None, Query(description="Whether it has a `share_id`.")] = None,
) -> games.GameFilter:
    statuses = sorted({each.value for each in status or Status})
    return games.GameFilter(tuple(statuses), mode, rules, shared)


Wanted = Annotated[games.GameFilter, Depends(_wanted)]


@router.post(
    "/{game_id}/moves",
    response_model=MoveResult,
    openapi_extra=TAKES_IDEMPOTENCY_KEY,
    responses=problems(
        errors.GameOver,
        errors.VersionConflict,
        errors.MoveLimitReached,
        errors.IdempotencyKeyReused,
        errors.SpareTooEarly,
        errors.OutOfBounds,
        errors.NoGuessUnavailable,
    ),
)
async def play_moves(
    request: Request, game_id: str, body: Moves, token: UncheckedToken, app: App
) -> Response:
    """Dig, flag, unflag or chord. All the moves are stored before the answer, or none is.

    A move with nothing to do, such as a dig on a flag, succeeds. It is stored as a wasted click.
    """
    asked = games.Request(token, game_id, body.play(), idempotency_key(request, body))
    answer = await games.change(app.groups, asked)
    return await write_json(app, answer.game.cells, lambda: content(MoveResult, answer))


@router.post(
    "",
    status_code=201,
    openapi_extra=TAKES_IDEMPOTENCY_KEY,
    responses=problems(
        errors.IdempotencyKeyReused,
        errors.InvalidBoard,
        errors.TooManyGames,
        errors.ImpossiblePosition,
        errors.PositionTooComplex,
    ),
)
async def create_game(request: Request, body: NewGame, player: CurrentPlayer, app: App) -> Game:
    """Start a game. Without `seed`, `layout` or `opening`, the first dig is safe."""
    key = idempotency_key(request, body)
    if body.mode == games.PRACTICE.name:
        opening, mines = body.practice()
        game = await practice.from_position(
            app, player=player, opening=opening, mines=mines, key=key
        )
    else:
        game = await games.create(app, player=player, setup=body.setup(), key=key)
    return Game.model_validate(game)


@router.get("", response_model=GamePage)
async def list_games(player: CurrentPlayer, paging: Paging, app: App, wanted: Wanted) -> Response:
    """The player's games, last changed first. `status=ready&status=playing` is a resume menu."""
    page = await games.list_games(app, player=player, wanted=wanted, paging=paging)
    cells = sum(game.cells for game in page.items)
    return await write_json(app, cells, lambda: content(GamePage, page))


@router.get("/{game_id}")
async def get_game(game_id: str, player: CurrentPlayer, app: App) -> Game:
    """One of the player's games, as it is now."""
    return Game.model_validate(await games.get(app, player=player, game_id=game_id))


_CHANGE: dict[str, Any] = {
    "openapi_extra": TAKES_IDEMPOTENCY_KEY,
    "responses": problems(errors.GameOver, errors.IdempotencyKeyReused),
}


@router.post("/{game_id}/resign", **_CHANGE)
async def resign_game(request: Request, game_id: str, token: UncheckedToken, app: App) -> Game:
    """Give up. The game ends, and is shown as a loss with no `X`."""
    asked = games.Request(token, game_id, games.Resign(), idempotency_key(request))
    return Game.model_validate((await games.change(app.groups, asked)).game)


@router.post("/{game_id}/pause", **_CHANGE)
async def pause_game(request: Request, game_id: str, token: UncheckedToken, app: App) -> Game:
    """Stop the clock until a move changes the board, or `resume`. The game is no longer ranked."""
    asked = games.Request(token, game_id, games.Pause(), idempotency_key(request))
    return Game.model_validate((await games.change(app.groups, asked)).game)


@router.post("/{game_id}/resume", **_CHANGE)
async def resume_game(request: Request, game_id: str, token: UncheckedToken, app: App) -> Game:
    """Start a paused game's clock again. A game that is not paused stays as it is."""
    asked = games.Request(token, game_id, games.Resume(), idempotency_key(request))
    return Game.model_validate((await games.change(app.groups, asked)).game)
