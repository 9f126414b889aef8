"""Challenges and races, and their live standings."""

from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, Request, Response
from fastapi.sse import KEEPALIVE_COMMENT, format_sse_event
from pydantic_core import to_json

from app import errors
from app.routers.answering import write_json
from app.routers.callers import HOST_ONLY, TAKES_IDEMPOTENCY_KEY, CurrentPlayer, idempotency_key
from app.routers.dependencies import App, Paging
from app.routers.problems import problems
from app.routers.streaming import EventStream
from app.runtime.idempotency import Key
from app.schemas.challenges import Challenge, ChallengePage, NewChallenge, Rematch, Standings
from app.schemas.common import content
from app.schemas.games import Game
from app.services import challenges
from app.services.accounts import Player

router = APIRouter(prefix="/v1/challenges", tags=["Challenges"])
host_router = APIRouter(
    prefix="/v1/host/challenges",
    tags=["Host"],
    dependencies=[HOST_ONLY],
    responses=problems(errors.NotFound),
)

_EVENT = {
    "title": "StandingsEvent",
    "description": "Each event of the stream.",
    "type": "object",
    "required": ["event", "data"],
    "properties": {
        "event": {"type": "string", "description": "Today always `standings`."},
        "data": {
            "type": "string",
            "contentMediaType": "application/json",
            "contentSchema": {"$ref": "#/components/schemas/Standings"},
        },
    },
}
_CANNOT_JOIN = (errors.ChallengeClosed, errors.ChallengeFull)
_CANNOT_MAKE = (errors.TooManyGames, errors.NoGuessUnavailable, errors.IdempotencyKeyReused)
_CREATE: dict[str, Any] = {
    "status_code": 201,
    "openapi_extra": TAKES_IDEMPOTENCY_KEY,
    "responses": problems(*_CANNOT_MAKE),
}


@router.post("", **_CREATE)
async def create_challenge(
    request: Request, body: NewChallenge, player: CurrentPlayer, app: App
) -> Challenge:
    """A secret layout with one region open, the same for all who have its id.

    The creator has not seen it, and joins like anyone else.
    """
    return await _create(app, player, body, idempotency_key(request, body))


@host_router.post("", **_CREATE)
async def create_tournament(request: Request, body: NewChallenge, app: App) -> Challenge:
    """An `official` challenge. Its ranked games are `ranked` in your feed too."""
    return await _create(app, None, body, idempotency_key(request, body, of_host=True))


@router.post(
    "/{challenge_id}/close",
    openapi_extra=TAKES_IDEMPOTENCY_KEY,
    responses=problems(errors.NotTheCreator, errors.IdempotencyKeyReused),
)
async def close_challenge(
    request: Request, challenge_id: str, player: CurrentPlayer, app: App
) -> Challenge:
    """For its creator. It takes no more players, and closes once no other is in a first attempt."""
    key = idempotency_key(request)
    closed = await challenges.close(app, player=player, challenge_id=challenge_id, key=key)
    return Challenge.model_validate(closed)


@host_router.post(
    "/{challenge_id}/close",
    openapi_extra=TAKES_IDEMPOTENCY_KEY,
    responses=problems(errors.IdempotencyKeyReused),
)
async def close_host_challenge(request: Request, challenge_id: str, app: App) -> Challenge:
    """Close any challenge at once. Attempts that are under way become unranked."""
    key = idempotency_key(request, of_host=True)
    closed = await challenges.close(app, player=None, challenge_id=challenge_id, key=key)
    return Challenge.model_validate(closed)


@router.post(
    "/{challenge_id}/rematch",
    openapi_extra=TAKES_IDEMPOTENCY_KEY,
    responses=problems(*_CANNOT_MAKE, *_CANNOT_JOIN),
)
async def ask_for_rematch(
    request: Request,
    challenge_id: str,
    body: Annotated[Rematch, Body(default_factory=Rematch)],
    player: CurrentPlayer,
    app: App,
) -> Challenge:
    """For its players: join the one next challenge, with the same terms and a new layout."""
    key = idempotency_key(request, body)
    rematch = await challenges.rematch(
        app, player=player, challenge_id=challenge_id, starts_at=body.starts_at, key=key
    )
    return Challenge.model_validate(rematch)


@router.get("")
async def list_challenges(player: CurrentPlayer, paging: Paging, app: App) -> ChallengePage:
    """Those that the caller made or joined, newest first."""
    page = await challenges.list_challenges(app, player=player, paging=paging)
    return ChallengePage.model_validate(page)


@router.get("/{challenge_id}")
async def get_challenge(challenge_id: str, app: App) -> Challenge:
    """Its size and times. It shows no board."""
    return Challenge.model_validate(await challenges.get(app, challenge_id=challenge_id))


@router.post("/{challenge_id}/players", responses=problems(*_CANNOT_JOIN))
async def join_challenge(challenge_id: str, player: CurrentPlayer, app: App) -> Challenge:
    """Appear in the standings, so that a race's lobby can show who is waiting."""
    challenge = await challenges.join(app, player=player, challenge_id=challenge_id)
    return Challenge.model_validate(challenge)


@router.post(
    "/{challenge_id}/games",
    status_code=201,
    openapi_extra=TAKES_IDEMPOTENCY_KEY,
    responses={
        200: {"model": Game, "description": "The player's unfinished attempt."},
        **problems(
            *_CANNOT_JOIN,
            errors.ChallengeNotStarted,
            errors.IdempotencyKeyReused,
            errors.TooManyGames,
        ),
    },
)
async def start_challenge_game(
    request: Request, response: Response, challenge_id: str, player: CurrentPlayer, app: App
) -> Game:
    """Join and begin an attempt, or resume the unfinished one. Its clock is already running."""
    key = idempotency_key(request)
    answer = await challenges.start_attempt(app, player=player, challenge_id=challenge_id, key=key)
    response.status_code = 201 if answer.created else 200
    return Game.model_validate(answer.game)


@router.get("/{challenge_id}/standings", response_model=Standings)
async def get_standings(challenge_id: str, app: App) -> Response:
    """How far each player's first attempt has come."""
    standings = await challenges.read_standings(app, challenge_id=challenge_id)
    size = challenges.store.size_of(standings.items)
    return await write_json(app, size, lambda: content(Standings, standings))


async def _events(
    request: Request, challenge_id: str, app: App
) -> AsyncIterator[AsyncIterator[bytes]]:
    """As a dependency, it can refuse before the answer begins, and it ends with the answer."""
    await challenges.get(app, challenge_id=challenge_id)
    with app.watchers.watch(challenge_id, request.state.address, _event) as updates:
        yield (update or KEEPALIVE_COMMENT async for update in updates)


# FastAPI's own event routes encode each event for each watcher. Here it is encoded once for all.
@router.get(
    "/{challenge_id}/events",
    response_class=EventStream,
    responses={200: {"content": {EventStream.media_type: {"schema": _EVENT}}}},
)
async def watch_standings(events: Annotated[AsyncIterator[bytes], Depends(_events)]) -> Response:
    """Server-sent events. Each is `event: standings`, with `Standings` as its data.

    One comes on connecting, and then one on each change, at most five a second. The server ends a
    stream after 30 minutes or when it shuts down: just connect again.
    """
    return EventStream(events)


async def _create(
    app: App, player: Player | None, body: NewChallenge, key: Key | None
) -> Challenge:
    challenge = await challenges.create(
        app,
        player=player,
        terms=body.terms(),
        starts_at=body.starts_at,
        closes_at=body.closes_at,
        key=key,
    )
    return Challenge.model_validate(challenge)


def _event(standings: challenges.Standings) -> bytes:
    data = to_json(content(Standings, standings)).decode()
    return format_sse_event(event="standings", data_str=data)
