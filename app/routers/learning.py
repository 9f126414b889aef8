"""Practice, games played elsewhere, and insights."""

from typing import Annotated

from fastapi import APIRouter, Body, Request, Response

from app import errors
from app.routers.answering import read_json_as
from app.routers.callers import (
    TAKES_IDEMPOTENCY_KEY,
    CurrentPlayer,
    UncheckedToken,
    idempotency_key,
)
from app.routers.coaching import NOT_REVEALED
from app.routers.dependencies import App, only_known_query
from app.routers.openapi import json_body
from app.routers.problems import problems
from app.schemas.games import Game, ModeName
from app.schemas.learning import Insights, NewPractice
from app.schemas.reviews import PlayedGame
from app.services import imports, insights, practice

router = APIRouter(prefix="/v1", tags=["Learning"])


@router.post(
    "/games/{game_id}/practice",
    status_code=201,
    openapi_extra=TAKES_IDEMPOTENCY_KEY,
    responses=problems(
        *NOT_REVEALED, errors.IdempotencyKeyReused, errors.TooManyGames, errors.PositionTooComplex
    ),
)
async def practise_game(
    request: Request,
    game_id: str,
    body: Annotated[NewPractice, Body(default_factory=NewPractice)],
    player: CurrentPlayer,
    token: UncheckedToken,
    app: App,
) -> Game:
    """A new game from the board as it stood before a move. It counts for nothing.

    It is refused wherever the replay is, except that a practice game need not be finished.
    """
    game = await practice.from_game(
        app,
        player=player,
        game_id=game_id,
        before_move=body.before_move,
        reshuffle=body.reshuffle,
        key=idempotency_key(request, body),
    )
    await practice.resign_abandoned(app.groups, player=player, token=token)
    return Game.model_validate(game)


@router.post(
    "/games/import",
    status_code=201,
    openapi_extra=json_body(PlayedGame) | TAKES_IDEMPOTENCY_KEY,
    responses={
        200: {"model": Game, "description": "The caller had imported this game before."},
        **problems(errors.InvalidBoard, errors.OutOfBounds, errors.IdempotencyKeyReused),
    },
)
async def import_game(
    request: Request, response: Response, player: CurrentPlayer, app: App
) -> Game:
    """Keep a game that was won or lost elsewhere, for its replay, its review and insights.

    Its times are the moves' own, and it counts for nothing.
    """
    recorded, key = await read_json_as(
        app, request, PlayedGame, lambda body: (body.read(), idempotency_key(request, body))
    )
    answer = await imports.import_game(app, player=player, recorded=recorded, key=key)
    response.status_code = 201 if answer.created else 200
    return Game.model_validate(answer.game)


@router.get("/players/me/insights", dependencies=[only_known_query()])
async def get_insights(player: CurrentPlayer, app: App, mode: ModeName | None = None) -> Insights:
    """How the caller's last 100 games were lost, and which techniques they miss or are slow at.

    Practice games are left out unless `mode` names them. One request reviews games for about two
    seconds, so ask again while some are `pending`.
    """
    found, pending = await insights.read(app, player=player, mode=mode)
    return Insights.model_validate(found.as_dict() | {"pending": pending})
