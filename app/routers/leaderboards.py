"""Leaderboards: the five of all time, and each date's."""

from typing import Annotated

from fastapi import APIRouter, Path

from app.errors import DailyNotOpen, NotFound
from app.routers.dependencies import Clock, CurrentPlayer, Db, Paging
from app.routers.problems import problems
from app.schemas.common import Page
from app.schemas.fields import Date
from app.schemas.leaderboards import Entry, Place
from app.schemas.players import Kind
from app.services import leaderboards
from app.services.leaderboards import NAMES, Leaderboard

router = APIRouter(prefix="/v1", tags=["Leaderboards"])

# Listed for clients, but checked by the service: an unknown name is a 404 and not a 422.
LeaderboardName = Annotated[str, Path(json_schema_extra={"enum": list(NAMES)})]


@router.get("/leaderboards/{name}", responses=problems(NotFound))
async def get_leaderboard(
    name: LeaderboardName, paging: Paging, db: Db, kind: Kind = "human"
) -> Page[Entry]:
    """Most games won, the fastest ranked win of a size, or the longest streak."""
    page = await leaderboards.page(db, board=Leaderboard.named(name), kind=kind, paging=paging)
    return Page[Entry].model_validate(page)


@router.get("/leaderboards/{name}/me", responses=problems(NotFound))
async def get_my_place(name: LeaderboardName, player: CurrentPlayer, db: Db) -> Place:
    """The caller's place among their kind, with the five above and below."""
    board = Leaderboard.named(name)
    return Place.model_validate(await leaderboards.place(db, board=board, player=player))


@router.get("/daily/{date}/leaderboard", responses=problems(DailyNotOpen))
async def get_daily_leaderboard(
    date: Date, paging: Paging, db: Db, clock: Clock, kind: Kind = "human"
) -> Page[Entry]:
    """That date's fastest ranked clears."""
    board = Leaderboard.of_date(date, clock())
    page = await leaderboards.page(db, board=board, kind=kind, paging=paging)
    return Page[Entry].model_validate(page)


@router.get("/daily/{date}/leaderboard/me", responses=problems(DailyNotOpen))
async def get_my_daily_place(date: Date, player: CurrentPlayer, db: Db, clock: Clock) -> Place:
    """The caller's place on that date among their kind, with the five above and below."""
    board = Leaderboard.of_date(date, clock())
    return Place.model_validate(await leaderboards.place(db, board=board, player=player))
