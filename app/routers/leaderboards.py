"""Leaderboards: the five named ones, and each date's."""

from typing import Annotated

from fastapi import APIRouter, Path

from app import engine
from app.errors import DailyNotOpen
from app.routers.callers import CurrentPlayer
from app.routers.dependencies import App, Paging
from app.routers.problems import problems
from app.schemas.common import Page
from app.schemas.fields import Date
from app.schemas.leaderboards import Entry, Place
from app.schemas.players import Kind
from app.services import games, leaderboards
from app.services.leaderboards import NAMES, Leaderboard

router = APIRouter(prefix="/v1", tags=["Leaderboards"])

# Listed for clients, but checked by the service, so that an unknown name is a 404 and not a 422.
LeaderboardName = Annotated[str, Path(json_schema_extra={"enum": list(NAMES)})]


@router.get("/leaderboards/{name}")
async def get_leaderboard(
    name: LeaderboardName, paging: Paging, app: App, kind: Kind = "human"
) -> Page[Entry]:
    """Most games won, the fastest ranked win of a size, or the longest streak."""
    page = await leaderboards.page(
        app, board=Leaderboard.named(name), kind=kind, friend_ids=(), paging=paging
    )
    return Page[Entry].model_validate(page)


@router.get("/leaderboards/{name}/me")
async def get_my_place(name: LeaderboardName, player: CurrentPlayer, app: App) -> Place:
    """The caller's place among their kind, with the five above and below."""
    board = Leaderboard.named(name)
    return Place.model_validate(
        await leaderboards.place(app, board=board, player=player, friend_ids=())
    )


@router.get("/daily/{date}/leaderboard", responses=problems(DailyNotOpen))
async def get_daily_leaderboard(
    date: Date, paging: Paging, app: App, kind: Kind = "human"
) -> Page[Entry]:
    """That date's fastest ranked clears."""
    engine.require_open(date, app.clock())
    board = Leaderboard.of_contest(games.DAILY.name, date)
    page = await leaderboards.page(app, board=board, kind=kind, friend_ids=(), paging=paging)
    return Page[Entry].model_validate(page)


@router.get("/daily/{date}/leaderboard/me", responses=problems(DailyNotOpen))
async def get_my_daily_place(date: Date, player: CurrentPlayer, app: App) -> Place:
    """The caller's place on that date among their kind, with the five above and below."""
    engine.require_open(date, app.clock())
    board = Leaderboard.of_contest(games.DAILY.name, date)
    return Place.model_validate(
        await leaderboards.place(app, board=board, player=player, friend_ids=())
    )
