"""Challenges and races, and their live standings."""

from collections.abc import AsyncIterator, Sequence
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.sse import KEEPALIVE_COMMENT, format_sse_event
from pydantic_core import to_json

from app import errors
from app.routers.answering import write_json
from app.routers.callers import TAKES_IDEMPOTENCY_KEY, CurrentPlayer, idempotency_key
from app.routers.dependencies import App, Paging
from app.routers.problems import problems
from app.routers.streaming import EventStream
from app.schemas.challenges import Challenge, ChallengePage, NewChallenge, Standing, Standings
from app.schemas.games import Game
from app.services import challenges

router = APIRouter(prefix="/v1/challenges", tags=["Challenges"])

_CANNOT_JOIN = (errors.ChallengeClosed, errors.ChallengeFull)


@router.post(
    "",
    status_code=201,
    openapi_extra=TAKES_IDEMPOTENCY_KEY,
    responses=problems(errors.TooManyGames, errors.NoGuessUnavailable, errors.IdempotencyKeyReused),
)
async def create_challenge(
    request: Request, body: NewChallenge, player: CurrentPlayer, app: App
) -> Challenge:
    """A secret layout with one region open, the same for all who have its id.

    The creator has not seen it, and joins like anyone else.
    """
    challenge = await challenges.create(
        app,
        player=player,
        mode=body.mode,
        size=body.size(),
        no_guess=bool(body.no_guess),
        starts_at=body.starts_at,
        closes_at=body.closes_at,
        key=idempotency_key(request, body),
    )
    return Challenge.model_validate(challenge)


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
    return await write_json(app, challenges.store.size_of(standings), lambda: _content(standings))


async def _events(
    request: Request, challenge_id: str, app: App
) -> AsyncIterator[AsyncIterator[bytes]]:
    """As a dependency, it can refuse before the answer begins, and it ends with the answer."""
    await challenges.get(app, challenge_id=challenge_id)
    with app.watchers.watch(challenge_id, request.state.address, _event) as updates:
        yield (update or KEEPALIVE_COMMENT async for update in updates)


# FastAPI's own event routes encode each event for each watcher. Here it is encoded once for all.
@router.get("/{challenge_id}/events", response_class=EventStream)
async def watch_standings(events: Annotated[AsyncIterator[bytes], Depends(_events)]) -> Response:
    """Server-sent events. Each is `event: standings`, with `Standings` as its data.

    One comes on connecting, and then one on each change, at most five a second. The server ends a
    stream after 30 minutes or when it shuts down: just connect again.
    """
    return EventStream(events)


def _content(standings: Sequence[challenges.Standing]) -> dict[str, object]:
    return {"items": (Standing.model_validate(each) for each in standings)}


def _event(standings: Sequence[challenges.Standing]) -> bytes:
    return format_sse_event(event="standings", data_str=to_json(_content(standings)).decode())
