"""The daily board, attempts at it, and a player's calendar."""

import hashlib
from datetime import date, datetime
from functools import cache, lru_cache
from typing import Annotated, Any
from zoneinfo import ZoneInfo, available_timezones

from fastapi import APIRouter, Body, Query, Request, Response

from app import engine
from app.errors import DailyNotOpen, IdempotencyKeyReused, InvalidRequest, OfflineDisabled
from app.routers.dependencies import (
    TAKES_IDEMPOTENCY_KEY,
    Clock,
    CurrentPlayer,
    Db,
    Paging,
    idempotency_key,
    refuse_unknown_query,
)
from app.routers.direct import DirectRoute
from app.routers.problems import problems
from app.schemas.common import Page
from app.schemas.daily import Daily, NewAttempt, PlayedDate
from app.schemas.fields import Date
from app.schemas.games import Game
from app.services import daily

router = APIRouter(prefix="/v1", tags=["Daily"], route_class=DirectRoute)

_SECONDS_A_DAY = 86_400
_BOARD_RESPONSES: dict[int | str, dict[str, Any]] = {
    304: {"description": "`If-None-Match` names this board's `ETag`."},
    **problems(DailyNotOpen),
}
_TZ = {
    "name": "tz",
    "in": "query",
    "description": "An IANA time zone, such as `Europe/Paris`.",
    "schema": {"type": "string", "default": "UTC"},
}
_zone_names = cache(available_timezones)


@router.get(
    "/daily", response_model=Daily, responses=_BOARD_RESPONSES, openapi_extra={"parameters": [_TZ]}
)
async def get_todays_board(request: Request) -> Response:
    """Today's board in that time zone. Caches may keep it until the date changes there."""
    refuse_unknown_query(request, "tz")
    now, zone = request.app.state.clock(), _zone(request.query_params.get("tz", "UTC"))
    return await _board(request, now.astimezone(zone).date(), now, engine.next_date_at(now, zone))


@router.get("/daily/{date}", response_model=Daily, responses=_BOARD_RESPONSES)
async def get_daily_board(request: Request, date: Date, clock: Clock) -> Response:
    """The board of a date that is live somewhere on Earth, or in the archive."""
    return await _board(request, date, clock(), None)


@router.post(
    "/daily/{date}/games",
    status_code=201,
    openapi_extra=TAKES_IDEMPOTENCY_KEY,
    responses={
        200: {"model": Game, "description": "The player's unfinished attempt."},
        **problems(DailyNotOpen, OfflineDisabled, IdempotencyKeyReused),
    },
)
async def start_daily_game(
    request: Request,
    response: Response,
    date: Date,
    body: Annotated[NewAttempt, Body(default_factory=NewAttempt)],
    player: CurrentPlayer,
    db: Db,
    clock: Clock,
) -> Game:
    """Begin an attempt, or resume the unfinished one. Play it like any other game."""
    answer = await daily.start(
        db,
        player=player,
        day=date,
        offline=body.offline,
        offline_allowed=request.app.state.settings.offline_daily,
        boards=request.app.state.daily_boards,
        key=idempotency_key(request, body),
        clock=clock,
    )
    response.status_code = 201 if answer.created else 200
    return Game.model_validate(answer.game)


@router.get("/players/me/daily")
async def list_played_dates(
    player: CurrentPlayer,
    paging: Paging,
    db: Db,
    first: Annotated[Date | None, Query(alias="from")] = None,
    last: Annotated[Date | None, Query(alias="to")] = None,
) -> Page[PlayedDate]:
    """For a calendar: each date that the player has tried, earliest first, both ends included."""
    page = await daily.calendar(db, player=player, first=first, last=last, paging=paging)
    return Page[PlayedDate].model_validate(page)


@cache
def _zone(name: str) -> ZoneInfo:
    # Only listed names: ZoneInfo would open any path below its folder.
    if name == "localtime" or name not in _zone_names():
        raise InvalidRequest(
            "`tz` must be an IANA time zone, such as Europe/Paris. Write a + as %2B.", field="tz"
        )
    return ZoneInfo(name)


async def _board(request: Request, day: date, now: datetime, next_at: datetime | None) -> Response:
    body, etag = _render(day, await request.app.state.daily_boards.get(day, now), next_at)
    max_age = int((next_at - now).total_seconds()) if next_at else _SECONDS_A_DAY
    headers = {"ETag": etag, "Cache-Control": f"public, max-age={max_age}, must-revalidate"}
    known = request.headers.get("if-none-match", "")
    if etag in known or known == "*":
        return Response(status_code=304, headers=headers)
    return Response(body, headers=headers, media_type="application/json")


@lru_cache(maxsize=256)
def _render(day: date, state: engine.GameState, next_at: datetime | None) -> tuple[bytes, str]:
    """The body and its ETag. Every player asks for the same few, so they are kept."""
    board = Daily(
        date=day,
        width=state.width,
        height=state.height,
        mines=state.mines,
        board=state.board,
        opens_at=engine.opens_at(day),
        closes_at=engine.closes_at(day),
        next_at=next_at,
    )
    body = board.model_dump_json().encode()
    return body, f'"{hashlib.sha256(body).hexdigest()[:32]}"'
