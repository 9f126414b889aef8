"""The daily board, attempts at it, and a player's calendar."""

import hashlib
from datetime import date, datetime
from functools import lru_cache
from typing import Annotated, Any

from fastapi import APIRouter, Body, Query, Request, Response

from app import engine
from app.errors import DailyNotOpen, IdempotencyKeyReused, TooManyGames
from app.routers.callers import (
    TAKES_IDEMPOTENCY_KEY,
    CurrentPlayer,
    CurrentSession,
    idempotency_key,
)
from app.routers.dependencies import TZ_DESCRIPTION, App, Paging, only_known_query
from app.routers.problems import problems
from app.runtime.zones import read_zone
from app.schemas.daily import Daily, NewAttempt, NewSpares, PlayedDatePage, Spares
from app.schemas.fields import Date
from app.schemas.games import Game
from app.services import daily
from app.services.contests import Contest

router = APIRouter(prefix="/v1", tags=["Daily"])

_SECONDS_A_DAY = 86_400
_BOARD_RESPONSES: dict[int | str, dict[str, Any]] = {
    304: {"description": "`If-None-Match` names this board's `ETag`."},
    **problems(DailyNotOpen),
}


@router.get(
    "/daily", response_model=Daily, responses=_BOARD_RESPONSES, dependencies=[only_known_query()]
)
async def get_todays_board(
    request: Request, app: App, tz: Annotated[str, Query(description=TZ_DESCRIPTION)] = "UTC"
) -> Response:
    """Today's board in that time zone. Caches may keep it until the date changes there."""
    now, zone = app.clock(), read_zone(tz)
    today, next_at = now.astimezone(zone).date(), engine.next_date_at(now, zone)
    body, etag = _render(today, await app.daily_boards.get(today), next_at)
    return _cacheable(request, body, etag, seconds=int((next_at - now).total_seconds()))


@router.get("/daily/{date}", response_model=Daily, responses=_BOARD_RESPONSES)
async def get_daily_board(request: Request, date: Date, app: App) -> Response:
    """The board of a date that is live somewhere on Earth, or in the archive."""
    body, etag = _render(date, await app.daily_boards.get(date), None)
    return _cacheable(request, body, etag, seconds=_SECONDS_A_DAY)


@router.post(
    "/daily/{date}/games",
    status_code=201,
    openapi_extra=TAKES_IDEMPOTENCY_KEY,
    responses={
        200: {"model": Game, "description": "The player's unfinished attempt."},
        **problems(DailyNotOpen, IdempotencyKeyReused, TooManyGames),
    },
)
async def start_daily_game(
    request: Request,
    response: Response,
    date: Date,
    body: Annotated[NewAttempt, Body(default_factory=NewAttempt)],
    session: CurrentSession,
    app: App,
) -> Game:
    """Begin an attempt, or resume the unfinished one. Play it like any other game."""
    key, board = idempotency_key(request, body), await app.daily_boards.get(date)
    answer = await daily.start_attempt(
        app.groups, session=session, board=board, offline=body.offline, key=key
    )
    response.status_code = 201 if answer.created else 200
    return Game.model_validate(answer.game)


@router.post("/daily/spares", responses=problems(TooManyGames))
async def take_spares(body: NewSpares, player: CurrentPlayer, app: App) -> Spares:
    """For a trip without a network: a private board for each date, the same until it is lost.

    Play each on the device from its `layout`, and send the moves later. A clear counts its date
    for the streak, from when the date opens until 7 days after it closes.
    """
    return Spares.model_validate(
        {"items": await daily.take_spares(app, player=player, days=body.days)}
    )


@router.get("/players/me/daily")
async def list_played_dates(
    player: CurrentPlayer,
    paging: Paging,
    app: App,
    first: Annotated[Date | None, Query(alias="from")] = None,
    last: Annotated[Date | None, Query(alias="to")] = None,
) -> PlayedDatePage:
    """For a calendar: each date that the player has tried, earliest first, both ends included."""
    page = await daily.list_played_dates(app, player=player, first=first, last=last, paging=paging)
    return PlayedDatePage.model_validate(page)


def _cacheable(request: Request, body: bytes, etag: str, *, seconds: int) -> Response:
    headers = {"ETag": etag, "Cache-Control": f"public, max-age={seconds}, must-revalidate"}
    known = request.headers.get("if-none-match", "")
    if etag in known or known == "*":
        return Response(status_code=304, headers=headers)
    return Response(body, headers=headers, media_type="application/json")


@lru_cache(maxsize=256)
def _render(day: date, contest: Contest, next_at: datetime | None) -> tuple[bytes, str]:
    """The body and its ETag. Every player asks for the same few, so they are kept."""
    board = Daily(
        date=day,
        width=contest.state.width,
        height=contest.state.height,
        mines=contest.state.mines,
        board=contest.state.board,
        no_guess=contest.no_guess,
        opens_at=contest.opens_at,
        closes_at=contest.closes_at,
        next_at=next_at,
    )
    body = board.model_dump_json().encode()
    return body, f'"{hashlib.sha256(body).hexdigest()[:32]}"'
